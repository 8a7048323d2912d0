"""Hooks, and parts of hooks, that are the same in several frameworks."""

from collections.abc import Collection
from typing import Any

from zerosize.adapter import Call, Unsupported


def chosen_outputs(call: Call, tensors: list[Any], wrt: Collection[int], positions: Collection[int]) -> Call:
    """The outputs at `positions`, as a function of the inputs in `wrt`."""

    def function(*varying: Any) -> list[Any]:
        given = dict(zip(wrt, varying, strict=True))
        outputs = call(*(given.get(n, tensor) for n, tensor in enumerate(tensors)))
        return [outputs[n] for n in positions]

    return function


def into(call: Call, tensors: list[Any], buffers: list[Any]) -> None:
    try:
        call(buffers[0] if len(buffers) == 1 else tuple(buffers), *tensors)
    except TypeError as error:
        if "argument 'out'" in str(error):
            raise Unsupported("the call takes no out=") from error
        raise


def with_numbers(call: Call, operands: list[Any]) -> Any:
    """For a framework that takes a Python number wherever it takes a tensor."""
    return call(*operands)
