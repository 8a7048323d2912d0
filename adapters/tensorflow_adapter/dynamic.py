"""A `tf.function` that is traced once, with some lengths None. A concrete function is never traced again."""

from collections.abc import Callable
from typing import Any

from zerosize.adapter import Call, Unsupported

from .eager import chosen_device, import_tensorflow, taped_gradients
from .traced import compiles, run_on_path, with_inferred_shapes

tf = import_tensorflow()


class Program:
    def __init__(self, call: Call, examples: list[Any], unknown: list[list[int]]) -> None:
        self.call = call
        self.specs = list(map(spec_of, examples, unknown))
        self.forward = traced_once(lambda inputs: call(*inputs), self.specs)
        self.backward: dict[tuple[int, ...], Any] = {}  # by the outputs that have a cotangent


def spec_of(example: Any, unknown: list[int]) -> Any:
    if isinstance(example, tf.Variable) and not unknown:  # a parameter, which the tape must know again
        return example
    return tf.TensorSpec([None if axis in unknown else n for axis, n in enumerate(example.shape)], example.dtype)


def traced_once(body: Callable[..., Any], *specs: Any) -> Any:
    with tf.device(chosen_device()):
        concrete = tf.function(body, autograph=False, jit_compile=compiles()).get_concrete_function(*specs)
    if compiles() and not concrete.function_def.attr["_XlaMustCompile"].b:
        raise Unsupported("XLA is not bound to compile this call")
    return concrete


def run_concrete(concrete: Any, *arguments: Any) -> list[Any]:
    with tf.device(chosen_device()):
        return with_inferred_shapes(run_on_path(concrete, *arguments), concrete)


def build_program(call: Call, examples: list[Any], unknown: list[list[int]], wrt: list[int]) -> Any:
    return Program(call, examples, unknown)


def run_forward(program: Any, tensors: list[Any], wrt: list[int]) -> list[Any]:
    return run_concrete(program.forward, tensors)


def run_backward(
    program: Any, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]
) -> Any:
    if (key := tuple(cotangents)) not in program.backward:
        weights = {n: tf.TensorSpec.from_tensor(program.forward.structured_outputs[n]) for n in key}
        try:
            program.backward[key] = traced_once(
                lambda inputs, given: taped_gradients(program.call, inputs, wrt, [], given), program.specs, weights
            )
        except Unsupported:
            raise
        except Exception as error:  # tracing has seen no zero
            raise Unsupported(f"the gradient cannot be traced with these lengths unknown: {error}") from None
    return run_concrete(program.backward[key], tensors, cotangents)
