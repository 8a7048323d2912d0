"""Whether a variant's move from one verdict to another is for the better or the worse."""

from zerosize.verdicts import BAD_CONTROL, DIVERGENT, FAULTS, PASS, UNSUPPORTED

# One kind of silent wrong answer is no worse than another. What is no fault does no harm.
_HARM: dict[str, int] = {**dict.fromkeys(FAULTS, 2), "crash": 3, "timeout": 3, "unexpected-error": 1}


def is_worse(before: str, after: str) -> bool:
    if before == after or after == PASS:
        return False
    # With these two the call fails with nothing empty too, which is worse than any fault of the zero alone.
    if after == BAD_CONTROL or (after == UNSUPPORTED and before != BAD_CONTROL):
        return True
    return before == PASS or _HARM.get(after, 0) > _HARM.get(before, 0)


def is_milder(before: str, after: str) -> bool:
    if before == after or is_worse(before, after):
        return False
    return after in (PASS, DIVERGENT) or _HARM.get(after, 0) < _HARM.get(before, 0)
