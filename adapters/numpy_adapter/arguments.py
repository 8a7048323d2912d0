"""The hooks of the checks that hand a call its arguments in another way."""

import re
from collections.abc import Callable
from typing import Any

from zerosize.adapter import Call, Unsupported


def into(call: Call, tensors: list[Any], buffers: list[Any]) -> None:
    try:
        call(buffers[0] if len(buffers) == 1 else tuple(buffers), *tensors)
    except TypeError as error:
        if re.search(r"argument 'out'", str(error)):
            raise Unsupported("the call takes no out=") from error
        raise


def with_numbers(call: Call, operands: list[Any]) -> Any:
    return call(*operands)


HOOKS: dict[str, Callable[..., Any]] = {"into": into, "with_numbers": with_numbers}
