"""The hooks of the checks that transform a call, or hand it Python numbers."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from zerosize.adapter import Call, Unsupported

from .eager import chosen_device, import_tensorflow

tf = import_tensorflow()


@contextmanager
def without_python_stack() -> Iterator[None]:
    """An error in a transform's own graph starts with the worker's whole stack. What went wrong comes last."""
    try:
        yield
    except tf.errors.OpError as error:
        if not error.message.startswith("Graph execution error"):
            raise
        raise type(error)(None, None, error.message.rpartition("\n\n")[2]) from None


def vmap(call: Call, batches: list[Any]) -> Any:
    """Without the loop that stands in for a missing converter, which would only repeat the plain call."""
    with tf.device(chosen_device()), without_python_stack():
        try:
            return tf.vectorized_map(lambda each: call(*each), batches, fallback_to_while_loop=False)
        except ValueError as error:
            if re.search("no registered converter|No converter defined|No pfor vectorization defined", str(error)):
                raise Unsupported("vectorized_map has no converter for the op") from error
            raise


def jvp(call: Call, tensors: list[Any], tangents: dict[int, Any], positions: list[int]) -> Any:
    with tf.device(chosen_device()), without_python_stack():
        with tf.autodiff.ForwardAccumulator([tensors[n] for n in tangents], list(tangents.values())) as pushed:
            outputs = call(*tensors)
        return [pushed.jvp(outputs[n], unconnected_gradients="zero") for n in positions]


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    def gradients(tape: Any, roots: list[Any], sources: list[Any], seeds: list[Any]) -> list[Any]:
        return [
            tf.convert_to_tensor(each) for each in tape.gradient(roots, sources, seeds, unconnected_gradients="zero")
        ]

    inputs, seeds = [tensors[n] for n in weights], list(cotangents.values())
    with tf.device(chosen_device()):
        try:
            with tf.GradientTape() as outer:
                outer.watch(inputs + seeds)
                with tf.GradientTape() as inner:
                    inner.watch(inputs)
                    outputs = call(*tensors)
                first = gradients(inner, [outputs[n] for n in cotangents], inputs, seeds)
            return gradients(outer, first, inputs + seeds, list(weights.values()))
        except (LookupError, NotImplementedError) as error:
            if type(error) in (LookupError, NotImplementedError):  # an IndexError is no declared gap
                raise Unsupported("TensorFlow has no derivative of the op's backward pass") from error
            raise


def with_numbers(call: Call, operands: list[Any]) -> Any:
    with tf.device(chosen_device()):
        return call(*operands)


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "vmap": vmap,
    "jvp": jvp,
    "second_backward": second_backward,
    "with_numbers": with_numbers,
}
