"""Calls that run as a `tf.function`: a graph, or a program that XLA compiles."""

from collections.abc import Callable
from typing import Any

from zerosize.adapter import Call, Unsupported

from .eager import chosen_device, import_tensorflow, taped_gradients

tf = import_tensorflow()

PATH = "eager"


class Inferred:
    """A result that declares the shape which the graph inferred for it, so that shape inference is judged too."""

    def __init__(self, tensor: Any, inferred: Any) -> None:
        self.dtype, self.numpy = tensor.dtype, tensor.numpy
        self.shape = tensor.shape if inferred.is_compatible_with(tensor.shape) else inferred


def compiles() -> bool:
    return PATH == "xla"


def run_on_path(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except tf.errors.InvalidArgumentError as error:
        if "Detected unsupported operations when trying to compile" in error.message:
            raise Unsupported("XLA has no kernel for an op of this call") from None
        raise


def with_inferred_shapes(results: list[Any], concrete: Any) -> list[Any]:
    pairs = zip(results, concrete.structured_outputs, strict=True)
    return [None if result is None else Inferred(result, symbolic.shape) for result, symbolic in pairs]


def run_traced(body: Callable[..., Any], *arguments: Any) -> list[Any]:
    function = tf.function(body, autograph=False, jit_compile=compiles())
    with tf.device(chosen_device()):
        concrete = function.get_concrete_function(*arguments)
        results = run_on_path(function, *arguments)
        if tf.config.functions_run_eagerly():
            raise Unsupported("the function ran eagerly")
        if compiles() and not function.experimental_get_compiler_ir(*arguments)("hlo").startswith("HloModule"):
            raise Unsupported("XLA made no program of this call")
    return with_inferred_shapes(results, concrete)


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    return run_traced(lambda inputs: call(*inputs), tensors)


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    return run_traced(lambda inputs, weights: taped_gradients(call, inputs, wrt, outputs, weights), tensors, cotangents)


def run_eagerly(call: Call, tensors: list[Any]) -> list[Any]:
    with tf.device(chosen_device()):
        return call(*tensors)
