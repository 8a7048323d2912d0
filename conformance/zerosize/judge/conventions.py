"""Which departures from a rule a backend has declared, so that they are no faults."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from zerosize.conventions import BEYOND_STANDARD, Convention, Follows, Refuses, Undefined, covers
from zerosize.reference.rulebook import Alternative, Rule

Kind = TypeVar("Kind", Follows, Refuses, Undefined)


class Conventions:
    """With None, the adapter has declared nothing, and then an alternative excuses it unless that must be declared."""

    def __init__(self, declared: Sequence[Convention] | None) -> None:
        self._declared, self.are_declared = declared, declared is not None
        self._by_op_and_kind: dict[tuple[str, type], list[Any]] = {}

    def _for(self, op: str, kind: type[Kind]) -> list[Kind]:
        if (op, kind) not in self._by_op_and_kind:
            found = [each for each in self._declared or () if isinstance(each, kind) and covers(each.ops, op)]
            self._by_op_and_kind[op, kind] = found
        return self._by_op_and_kind[op, kind]

    def follows(self, op: str, alternative: Alternative, error: str | None = None) -> bool:
        """`error` is given if the alternative is to raise."""
        if self._declared is None:
            return not alternative.must_be_declared
        return any(
            each.alternative == alternative.id and (error is None or _matches(each.refusal, error))
            for each in self._for(op, Follows)
        )

    def refusal(self, op: str, error: str) -> Refuses | None:
        return next((each for each in self._for(op, Refuses) if _matches(each.refusal, error)), None)

    def undefined(self, op: str, rule: Rule) -> Undefined | None:
        names = (rule.id, rule.id.removesuffix(BEYOND_STANDARD))
        return next((each for each in self._for(op, Undefined) if each.rule in names), None)


UNDECLARED = Conventions(None)


def _matches(refusal: str, error: str) -> bool:
    return bool(refusal and re.search(refusal, error))
