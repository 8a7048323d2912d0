"""Which causes are probably one fault of the framework's, although they show in several ops."""

import re
from functools import lru_cache
from typing import NamedTuple

from zerosize.conventions import BEYOND_STANDARD
from zerosize.results.causes import cause, normalised
from zerosize.results.result import Result, must_raise
from zerosize.verdicts import BAD_CONTROL, DEATHS, DIVERGENT, FAULTS, Phase, Verdict, Why

# A helper that is handed a bad length says one of these, and each op that does so needs a fix of its own.
_CALLERS_SLIP = re.compile(
    r"^(?:ZeroDivision|Index|Key|Attribute|Assertion|UnboundLocal|StopIteration|Memory|Overflow)\w*"
    r"|\b(?:ZeroDivision|Index)Error\b"  # also where a compiler wraps it in an error of its own
    r"|out of (?:range|bounds)|reshape|broadcast|null|NoneType|not (?:been )?initiali[sz]ed"
    r"|zero-size array to reduction|Expected reduction dim to be specified|step must be nonzero"
    r"|Dimensions must be equal",
    re.IGNORECASE,
)
_QUOTED_NAME = re.compile(r"'\w+'|`\w+`")
_RANK = re.compile(r"(?<=[a-z_])[1-3]d\b|(?<=[a-z_])[1-3]d(?=_)", re.IGNORECASE)
_FAMILIES_OF_ONE_KERNEL = ("elementwise",)
_CHECKS_OF_ONE_HELPER = ("vmap-empty",)  # the same code folds the empty batch into every op's input
_TWINS = [
    (re.compile(pattern), name)
    for pattern, name in (
        (r"min", "max"),
        (r"^(?:nan)?(?:median|quantile)$", "quantile"),
        (r"^corrcoef$", "cov"),
        (r"^diagflat$", "diag"),
        (r"^eigvals(h?)$", r"eig\1"),
        (r"^[irh]*fft[2n]?$", "fft"),
        (r"^b?addb?m[mv]$", "addmm"),
        (r"^(?:std|var)(?:mean)?$", "var"),
        (r"^unique(?:values|counts|inverse|all)$", "unique"),
        (r"^any$", "all"),
        (r"^(?:lazy|bidirectional)", ""),
        (r"^conv(?:olution|general)$", "conv"),
        (r"^trapz$", "trapezoid"),
        (r"^orgqr$", "householderproduct"),
        (r"^(?:poly|cheb|leg|herme?|lag)(?=vander)", "poly"),
        (r"^[hvd]?stack$", "concat"),
        (r"^(?:gru|lstm)(cell)?$", r"rnn\1"),
        (r"^multiheadattention$", "scaleddotproductattention"),
        (r"^(?:mm|inner|tensordot|linear)$", "matmul"),
    )
]


class SharedCause(NamedTuple):
    ops: str  # the name that the ops share, or "" for any op
    verdict: Verdict
    is_invalid: bool
    why: Why | None
    phase: Phase | None
    words: str  # the framework's if it said any, and otherwise the rule of an invalid call


def shared_cause(result: Result, family: str) -> SharedCause:
    """An error's words can join any ops. A crash or a wrong answer has none, and joins only twins.

    An adapter that knows better says so, as `common_code`.
    """
    op, verdict, phase, why, subject, words = cause(result)
    is_invalid = must_raise(result)
    if verdict is DIVERGENT:
        return SharedCause("", verdict, False, why, None, subject or words)
    if verdict not in (*FAULTS, BAD_CONTROL):
        return SharedCause(op, verdict, False, why, phase, f"{subject} {words}")
    if common := result.get("common_code"):
        return SharedCause("", verdict, is_invalid, None, None, common)
    twins = family if family in _FAMILIES_OF_ONE_KERNEL else stem(result.get("within", op))
    if result.get("in_check"):  # a batching rule, say, is other code than the kernel
        check = result["check"]
        twins = check if check in _CHECKS_OF_ONE_HELPER and verdict not in DEATHS else f"{twins} under {check}"
    wrong_anyway = result.get("anyway", "")
    if not words or verdict in DEATHS or wrong_anyway in DEATHS:
        skipped_check = result.get("rule", "").removesuffix(BEYOND_STANDARD) if is_invalid else ""
        if why is Why.SHAPE and _has_negative_length(result):  # a length that was never checked, not a wrong formula
            why = Why.NEGATIVE_LENGTH
        return SharedCause(twins, verdict, is_invalid, why, phase, f"{skipped_check} {wrong_anyway} {words}")
    words = _without_names(result["said"], op)
    return SharedCause(twins if _CALLERS_SLIP.search(words) else "", verdict, is_invalid, why, None, words)


def _has_negative_length(result: Result) -> bool:
    outputs = result.get("observed", {}).get("outputs") or ()
    return any(length < 0 for output in outputs if output for length in output["shape"])


@lru_cache(maxsize=4096)
def stem(op: str) -> str:
    """The same for ops that are usually one piece of code: `conv1d` and `nn.Conv3D`, or `argmax` and `argmin`."""
    name = _RANK.sub("", op.rpartition(".")[2]).lower().replace("_", "")
    for pattern, shared in _TWINS:
        name = pattern.sub(shared, name)
    return name


@lru_cache(maxsize=4096)
def _without_names(said: str, op: str) -> str:
    """Twins say the same, each with its own name, and of any of its arguments. Names go before the text is cut."""
    text = _RANK.sub("", _QUOTED_NAME.sub("NAME", said))
    text = re.sub(r"(?!std::)\b\w+", lambda word: stem(op) if stem(word[0]) == stem(op) else word[0], text)
    return normalised(text).lower().replace("min", "max")  # also in a kernel's name, such as ReduceMin
