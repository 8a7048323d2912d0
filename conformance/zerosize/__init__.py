"""A conformance suite for tensors with a zero-length dimension."""

# Workers import this package in the framework's own environment, so it imports nothing until a name is asked for.
__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zerosize.api.checking import CheckFailed, check
    from zerosize.api.matrix import RunResults, run
    from zerosize.errors import UsageError
    from zerosize.results.result import Result
    from zerosize.verdicts import Phase, Verdict

__all__ = ["CheckFailed", "Phase", "Result", "RunResults", "UsageError", "Verdict", "check", "run"]

_MODULE_OF = {
    "check": "zerosize.api.checking",
    "CheckFailed": "zerosize.api.checking",
    "run": "zerosize.api.matrix",
    "RunResults": "zerosize.api.matrix",
    "Result": "zerosize.results.result",
    "Phase": "zerosize.verdicts",
    "Verdict": "zerosize.verdicts",
    "UsageError": "zerosize.errors",
}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'zerosize' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(_MODULE_OF[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULE_OF})
