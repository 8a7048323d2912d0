"""Which call a real model is likeliest to make. That orders findings, and chooses the variant that shows each."""

import math
from enum import IntEnum

from zerosize.results.result import Result, must_raise
from zerosize.verdicts import DEATHS, WORST_FIRST, Severity, Verdict

_SEVERITIES = (*Severity, None)
_USUAL_RANKS = range(2, 6)
_SHAPE_PARAMETERS = ("shape", "size", "output_size")


class Rarity(IntEnum):
    ORDINARY = 0  # an empty batch, or a selection of nothing
    UNUSUAL = 1  # such as no channels, a size argument of 0, or integers
    CONTRIVED = 2  # several zeros in one shape, a NaN among the inputs, or an invalid call


def _most_zeros(result: Result) -> int:
    """In any one shape, whether an input has it or a parameter asks for it."""
    shapes: list[object] = [each["shape"] for each in result["inputs"].values()]
    shapes += map(result["params"].get, _SHAPE_PARAMETERS)
    return max([each.count(0) for each in shapes if isinstance(each, (list, tuple))], default=0)


def _has_a_second_zero(result: Result) -> bool:
    """In its result, as when the signals of an empty batch are also too short for one frame."""
    return any(each["shape"].count(0) > 1 for each in result.get("expected", {}).get("outputs", ()))


def rarity(result: Result) -> Rarity:
    inputs = list(result["inputs"].values())
    empty = [each for each in inputs if 0 in each["shape"]]
    if result.get("not_finite") or must_raise(result) or _most_zeros(result) > 1:
        return Rarity.CONTRIVED
    is_batch = bool(empty) and empty[0] is inputs[0] and all(each["shape"][0] == 0 for each in empty)
    is_selection = any(each["dtype"].startswith(("int", "bool")) and each is not inputs[0] for each in empty)
    # A weight with no rows also starts with a zero, but then the input is not empty.
    is_ordinary = is_batch or (is_selection and 0 not in inputs[0]["shape"])
    return Rarity.ORDINARY if is_ordinary and "float" in result.get("dtype", "float") else Rarity.UNUSUAL


def plainness(result: Result) -> tuple[object, ...]:
    """Orders variants, the most convincing first: `0x3x4` comes before `0`, `0x1x1` and `0x0x0`."""
    shapes = [tensor["shape"] for tensor in result["inputs"].values()]
    lengths = [length for shape in shapes for length in shape]
    return (
        result.get("severity") == Severity.LOW,  # in a sweep, one cause may do harm in one call and none in another
        any(key in result for key in ("spelling", "layout", "check")),
        rarity(result),
        _most_zeros(result),
        _has_a_second_zero(result),
        result.get("dtype") != "float32",
        bool(shapes) and len(shapes[0]) not in _USUAL_RANKS,
        sum(0 in shape for shape in shapes),
        len(result.get("wrt", ())),
        result["id"].count("/"),  # an argument at its default is not in the id
        lengths.count(1),
        sum(math.prod(length or 1 for length in shape) for shape in shapes),
        result["id"],
    )


def urgency(example: Result, how_rare: Rarity) -> tuple[int, ...]:
    """Orders findings for a reader. A refused empty batch comes before a wrong answer that few models can meet."""
    severity, verdict = example.get("severity"), example["verdict"]
    is_unsafe = verdict in (*DEATHS, Verdict.UNINITIALISED)
    if severity in (Severity.HIGH, Severity.MEDIUM):
        band = 0 if is_unsafe else 1 if how_rare is Rarity.ORDINARY else 2
    else:
        band = 3
    return band, _SEVERITIES.index(severity), how_rare if band < 3 else 0, WORST_FIRST.index(verdict)
