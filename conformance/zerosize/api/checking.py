"""`zerosize.check`"""

import operator
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from zerosize.errors import UsageError
from zerosize.platforms import require_supported_system
from zerosize.protocol.parcel import IN_WORKER
from zerosize.results.result import Result
from zerosize.verdicts import FAULTS


class CheckFailed(AssertionError):
    """`results` has a line for each call that was made, and `faults` those that failed, the worst first."""

    def __init__(self, message: str, results: Iterable[Result] = ()) -> None:
        super().__init__(message)
        self.results = list(results)
        self.faults = _faults(self.results)


def check(
    function_or_module: Callable[..., Any],
    args: Any,
    kwargs: Mapping[str, Any] | None = None,
    *,
    reference: Callable[..., Any] | None = None,
    lengths: int | Iterable[int] | None = None,
    allow_nan: bool = False,
    backend: str | None = None,
) -> list[Result]:
    """Empties each length of one working call in turn, in a worker process, and judges what comes.

    args:      the positional arguments of a call that works, with nothing empty.
    reference: a callable whose outputs, gradients and errors this one's must agree with.
    lengths:   the lengths to empty, such as `[5]` for the batch of a 5 by 8 input. By default, all.
    allow_nan: NaN and infinity are no fault, as in a mean of nothing.
    backend:   another path of the tensors' framework, such as `torch:compile`.

    Raises AssertionError if it finds a fault, and `zerosize.UsageError` if the check cannot be made.
    Otherwise it returns the result of each call.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    if os.environ.get(IN_WORKER) == str(os.getpid()):  # the worker imports a module that checks as it loads
        return []
    require_supported_system()
    from zerosize.api import explaining, sending

    if not callable(function_or_module):
        raise UsageError(f"the first argument must be a function or a module, not {type(function_or_module).__name__}")
    if reference is not None and not callable(reference):
        raise UsageError(f"reference must be a function or a module, not {type(reference).__name__}")
    if not isinstance(kwargs, Mapping | None):
        raise UsageError(f"kwargs must be a dict, not {type(kwargs).__name__}")
    name = _name(function_or_module)
    positional = tuple(args) if isinstance(args, tuple | list) else (args,)
    call = sending.OwnCall(function_or_module, reference, positional, dict(kwargs or {}))
    caller = sys._getframe(1).f_globals.get("__name__", "")
    try:
        title, results = sending.results(name, call, caller, _lengths(lengths), not allow_nan, backend)
    except UsageError as error:
        raise error.with_traceback(None) from None
    if faults := _faults(results):
        raise CheckFailed(explaining.failure_text(name, title, faults, len(results)), results)
    return results


def _name(function: Any) -> str:
    inner = getattr(function, "_init_fn", None) or getattr(function, "func", function)  # a custom op, or a partial
    return str(getattr(inner, "__name__", type(inner).__name__))


def _faults(results: list[Result]) -> list[Result]:
    return sorted(
        (each for each in results if each["verdict"] in FAULTS), key=lambda each: FAULTS.index(each["verdict"])
    )


def _lengths(given: int | Iterable[int] | None) -> list[int] | None:
    if given is None:
        return None
    try:
        return list(map(operator.index, given if isinstance(given, Iterable) else [given]))
    except TypeError:
        raise UsageError(f"lengths must be whole numbers, not {given!r}") from None
