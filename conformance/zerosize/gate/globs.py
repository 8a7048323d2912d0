"""Describes a set of one op's variants by a few globs. A set is an integer, with a bit for each variant."""

import glob
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from zerosize.selection import Selectors, is_literal

_SHAPE = re.compile(r"\d+(?:x\d+)+")
_DTYPE_KINDS = ("int*", "float*", "*float16", "complex*")
_CASE = 1  # the position of a case's name in an id


class Scope(NamedTuple):
    """Where every variant is known, so that a glob claims none that was not run."""

    cases: Collection[str]
    whole_op: bool


class _Feature(NamedTuple):
    position: int
    pattern: str
    members: int
    ends: bool = False


def positions(members: int) -> Iterator[int]:
    while members:
        lowest = members & -members
        yield lowest.bit_length() - 1
        members ^= lowest


class Variants:
    def __init__(self, op: str, ids: Iterable[str]) -> None:
        self.op = op
        self.ids = sorted(ids)
        self.all = (1 << len(self.ids)) - 1
        self.bit = {name: 1 << n for n, name in enumerate(self.ids)}
        self.of_case: dict[str, int] = defaultdict(int)
        self._with: dict[str, int] = defaultdict(int)
        self._ending: dict[str, int] = defaultdict(int)
        self._matched: dict[str, int] = {}
        for name, bit in self.bit.items():
            segments = name.split("/")
            self.of_case[segments[_CASE]] |= bit
            self._ending[segments[-1]] |= bit
            for segment in segments:
                self._with[segment] |= bit

    def matching(self, selectors: Iterable[str]) -> int:
        members = 0
        for selector in selectors:
            if selector not in self._matched:
                self._matched[selector] = self._match(selector.rstrip("/"))
            members |= self._matched[selector]
        return members

    def _match(self, selector: str) -> int:
        candidates = self.all
        for segment in filter(is_literal, selector.split("/")):
            candidates &= self._with.get(segment, 0)
        match = Selectors([selector]).match
        return sum(1 << n for n in positions(candidates) if match(self.ids[n]))

    def describe(self, members: int, scope: Scope, already: int = 0) -> tuple[list[str], list[str]]:
        """`select` and `except` for exactly these variants, of which other selectors `already` match some."""
        needed = members & ~already
        best: tuple[list[str], list[str]] = self.cover(needed, members, scope), []
        if len(best[0]) > 2:
            for select in (self._broadest(needed, scope), self.cover(needed, members, scope, loose=True)):
                if not needed & ~(matched := self.matching(select)):
                    excepted = self.cover(matched & ~members, self.all & ~members, scope)
                    if len(select) + 2 * len(excepted) < len(best[0]) + 2 * len(best[1]):  # exceptions read worse
                        best = select, excepted
        return best

    def _broadest(self, members: int, scope: Scope) -> list[str]:
        """One glob of what all the variants share, if the scope allows one."""
        seed = next(positions(members))
        case = self.ids[seed].split("/")[_CASE]
        if not scope.whole_op and (case not in scope.cases or members & ~self.of_case[case]):
            return []
        shared = {each.position: each for each in reversed(self._features(seed)) if not members & ~each.members}
        return [self._glob(self._needed(list(shared.values()), 0, scope))]

    def cover(self, members: int, allowed: int, scope: Scope, loose: bool = False) -> list[str]:
        """Selectors that match all of `members` and nothing outside `allowed`.

        Only a narrow glob can say that a segment is absent. With `loose`, a wide one matches too much instead.
        """
        chosen = []
        left = members
        while left:
            chosen.append(self._around(next(positions(left)), left, allowed, scope, loose))
            left &= ~self.matching(chosen[-1:])
        kept, later = [], 0
        before = [0]
        for selector in chosen:
            before.append(before[-1] | self.matching([selector]))
        for selector, earlier in reversed(list(zip(chosen, before, strict=False))):
            if self.matching([selector]) & members & ~(earlier | later):
                kept.append(selector)
                later |= self.matching([selector])
        return sorted(kept)

    def _around(self, seed: int, wanted: int, allowed: int, scope: Scope, loose: bool) -> str:
        """Narrows from the whole op towards one variant, each time by the feature that gains most information."""
        name = self.ids[seed]
        if name.split("/")[_CASE] not in scope.cases:
            return glob.escape(name)
        features = self._features(seed)
        chosen = [] if scope.whole_op else features[:1]
        matched = self._common(chosen)
        while wrong := matched & ~allowed:
            taken = {each.position for each in chosen}
            useful = [each for each in features if each.position not in taken and wrong & ~each.members]
            if not useful:
                if loose:
                    break
                return self._start_of(name, allowed)
            chosen.append(_most_telling(useful, matched & wanted, wrong))
            matched &= chosen[-1].members
        chosen = self._needed(chosen, allowed, scope)
        if len(chosen) > 2 and self._common(chosen).bit_count() == 1:
            return glob.escape(name)
        return self._glob(chosen)

    def _start_of(self, name: str, allowed: int) -> str:
        """The shortest start of the id that will do. With no `**` between its segments, it says which are absent."""
        segments = glob.escape(name).split("/")
        for end in range(_CASE + 1, len(segments)):
            for last in (*_wider(segments[end]), segments[end]):
                matched = self.matching([start := "/".join([*segments[:end], last, "**"])])
                if not matched & ~allowed and matched.bit_count() > 1:
                    return start
        return glob.escape(name)

    def _needed(self, features: list[_Feature], allowed: int, scope: Scope) -> list[_Feature]:
        allowed |= self._common(features)
        for feature in sorted(features):
            rest = [each for each in features if each is not feature]
            if (scope.whole_op or feature.position != _CASE) and not self._common(rest) & ~allowed:
                features = rest
        return features

    def _common(self, features: Iterable[_Feature]) -> int:
        members = self.all
        for feature in features:
            members &= feature.members
        return members

    def _features(self, seed: int) -> list[_Feature]:
        """What a glob can say about the variant; its case comes first."""
        segments = self.ids[seed].split("/")
        features = [_Feature(_CASE, glob.escape(segments[_CASE]), self.of_case[segments[_CASE]])]
        for position, segment in enumerate(segments[2:], 2):
            features.append(_Feature(position, glob.escape(segment), self._with[segment]))
            for pattern in _wider(glob.escape(segment)):
                features.append(_Feature(position, pattern, self.matching([f"{self.op}/**/{pattern}/**"])))
        return [*features, _Feature(len(segments) - 1, glob.escape(segments[-1]), self._ending[segments[-1]], True)]

    def _glob(self, features: Sequence[_Feature]) -> str:
        ordered = sorted(features)
        text = self.op + "".join(f"/{'' if each.position == _CASE else '**/'}{each.pattern}" for each in ordered)
        return text + "/**" if ordered and ordered[-1].position != _CASE and not ordered[-1].ends else text


def _most_telling(features: Sequence[_Feature], right: int, wrong: int) -> _Feature:
    def purity(within: int) -> float:
        good = (right & within).bit_count()
        return math.log(good / (good + (wrong & within).bit_count()))

    start = purity(-1)
    return max(features, key=lambda each: (right & each.members).bit_count() * (purity(each.members) - start))


def _wider(segment: str) -> Iterator[str]:
    yield from (kind for kind in _DTYPE_KINDS if fnmatchcase(segment, kind))
    key, colon, value = segment.partition(":")
    if colon:
        yield f"{key}:*"
    if _SHAPE.fullmatch(value):
        first, *middle, last = value.split("x")
        zeros = {"0x*": first == "0", "*x0x*": "0" in middle, "*x0": last == "0"}
        yield from (f"{key}:{pattern}" for pattern, holds in zeros.items() if holds)
