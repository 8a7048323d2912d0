"""Selectors: an op's name, or a glob over variant ids. The same strings are the keys of a baseline.

`*` matches any text, slashes too, and a segment that is just `**` matches any number of segments, or none.
"""

import fnmatch
import re
from collections.abc import Iterable
from functools import lru_cache

EVERYTHING = "*"

_WILDCARD = re.compile(r"[*?\[]")


def wrapped(variant_id: str) -> str:
    """The form in which ids are matched: each segment between slashes of its own, so that `**` can vanish."""
    return "/" + variant_id.replace("/", "//") + "/"


def is_literal(selector: str) -> bool:
    return not _WILDCARD.search(selector)


def is_id(selector: str) -> bool:
    return is_literal(selector) and selector.rstrip("/").count("/") > 1


def case_of(variant_id: str) -> str:
    """`OP/CASE`"""
    return "/".join(variant_id.split("/", 2)[:2])


def named_case(selector: str) -> str | None:
    """`OP/CASE`, if the selector spells both out."""
    start = case_of(selector.rstrip("/"))
    return start if "/" in start and is_literal(start) else None


def named_op(selector: str) -> str | None:
    """The one op that the selector can match, if it spells one out."""
    first = selector.partition("/")[0]
    return first if is_literal(first) else None


def named_cases(selectors: Iterable[str]) -> list[str]:
    """Globs over `OP/CASE`, from the selectors that spell out a case's name or its start."""
    starts = (selector.split("/")[:2] for selector in selectors)
    return ["/".join(start) for start in starts if len(start) == 2 and start[1] and is_literal(start[1][0])]


@lru_cache(maxsize=65_536)
def _pattern(selector: str) -> re.Pattern[str]:
    segments = selector.split("/")
    return re.compile(fnmatch.translate("".join("*" if segment == "**" else f"/{segment}/" for segment in segments)))


def _clue(selector: str) -> str:
    """Text in every id that the selector matches. Its op and case are a poor clue, as many ids have them."""
    certain = selector.partition("[")[0]
    pieces = re.split(r"[*?/]", "/".join(certain.split("/")[2:]) or certain)
    return max(pieces, key=len)


class Selectors:
    """Matches what any of the selectors matches."""

    def __init__(self, selectors: Iterable[str]) -> None:
        self.selectors = [selector.rstrip("/") for selector in selectors]
        self._exact = {s for s in self.selectors if is_id(s)}
        self.ids_by_case: dict[str, set[str]] = {}
        for name in self._exact:
            self.ids_by_case.setdefault(case_of(name), set()).add(name)
        loose = [s for s in self.selectors if s not in self._exact]
        self._starts = {_WILDCARD.split(s, maxsplit=1)[0] + ("/" if is_literal(s) else "") for s in loose}
        self._broad = set(loose)
        self._whole = tuple(f"{s}/" for s in loose if is_literal(s))  # ops and cases
        self._globs = [(_clue(s), s) for s in loose if not is_literal(s)]  # a clue is far quicker to find than a match

    def match(self, variant_id: str) -> bool:
        for clue, selector in self._globs:
            if clue in variant_id and _pattern(selector).match(wrapped(variant_id)):
                return True
        return variant_id in self._exact or f"{variant_id}/".startswith(self._whole)

    def may_match_case(self, case_id: str) -> bool:
        """False only if none of the case's variants can match, so that it need not be expanded."""
        start = case_id + "/"
        return case_id in self.ids_by_case or any(
            start.startswith(fixed) or fixed.startswith(start) for fixed in self._starts
        )

    def match_all_of_case(self, case_id: str) -> bool:
        """True only if every variant that the case can have matches."""
        return not self._broad.isdisjoint((EVERYTHING, case_id, case_id.partition("/")[0]))
