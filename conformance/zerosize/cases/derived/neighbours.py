"""Calls that differ from a valid one in one argument. The invalid ones are near misses, and the rest other forms.

There are far too many to run. One is kept if it shows a feature that no earlier call with its class of result has,
and the written cases come first. `quick` looks at the roles of a zero; `full` goes on to ranks, options and dtypes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from zerosize.cases import features, lengths
from zerosize.cases.calls import OpCall, Outcome
from zerosize.cases.derived.starts import declared_calls, has_drawn_data, judged
from zerosize.cases.features import Coverage, Feature, result_class
from zerosize.cases.model import Args, Case
from zerosize.cases.variants import Variant, quick_calls, wrt_sets
from zerosize.catalogue import Op
from zerosize.catalogue.kinds.mistakes import Surroundings

_TRIES = 12  # of one mistake in one argument, after which it is taken to give no further class of result

Describe = Callable[[Op, Args], set[Feature]]


class Pick(NamedTuple):
    outcome: Outcome
    dtype: str
    wrt: tuple[str, ...]


def near_misses(case: Case, tier: str) -> Iterator[Variant]:
    return (each for each in _variants(case, tier) if each.outcome.outputs is None)


def other_forms(case: Case, tier: str) -> Iterator[Variant]:
    return (each for each in _variants(case, tier) if each.outcome.outputs is not None)


def more_dtypes(case: Case, tier: str) -> Iterator[Variant]:
    if written := case.written_peers():
        yield from (Variant(case.id, *pick) for pick in _search(written).in_more_dtypes(tier))


def _variants(case: Case, tier: str) -> Iterator[Variant]:
    if written := case.written_peers():
        search = _search(written)
        by_call: dict[OpCall, list[Pick]] = defaultdict(list)  # a backend adds its spellings after each run of a call
        for pick in search.full if tier == "full" else search.quick:
            by_call[pick.outcome.call].append(pick)
        yield from (Variant(case.id, *pick) for of_call in by_call.values() for pick in of_call)


class Search:
    """Through the neighbours of one op's calls, in a fixed order."""

    def __init__(self, cases: tuple[Case, ...]) -> None:
        self.op = cases[0].op
        self.dtype = self.op.dtypes[0]
        self._coverage = Coverage()  # by class of result
        self._calls: dict[str, OpCall] = {}  # so that each is judged once
        self._results_of: dict[Feature, list[Feature]] = defaultdict(list)  # by mistake, each time that it was made
        self._written: list[Outcome] = []  # with something empty
        self._starts: list[Outcome] = []  # valid, with at most one dimension emptied
        for case in cases:
            for call, dtypes, _ in quick_calls(case):
                if has_drawn_data(call) and self.dtype in dtypes and (outcome := self._judged(call)):
                    self._note_written(outcome, dtypes)
        self._written_ids = set(self._calls)
        self._declared = list(filter(None, map(self._judged, declared_calls(self.op))))
        self._starts += _valid(self._declared)

    def _judged(self, call: OpCall) -> Outcome | None:
        return judged(self._calls.setdefault(call.id, call), self.dtype)

    def _note_written(self, outcome: Outcome, dtypes: tuple[str, ...]) -> None:
        call = outcome.call
        if self._is_new(outcome, features.in_detail(self.op, call.args) | _dtypes(dtypes)):
            self._written.append(outcome)
        if outcome.outputs is not None and list(call.sizes.values()).count(0) <= 1:
            self._starts.append(outcome)

    def _is_new(self, outcome: Outcome, shown: set[Feature]) -> bool:
        return outcome.is_zero_size and self._coverage.add(result_class(outcome), shown)

    def _new(self, outcomes: Iterable[Outcome], describe: Describe) -> list[Outcome]:
        return [each for each in outcomes if self._is_new(each, describe(self.op, each.call.args))]

    @cached_property
    def quick(self) -> list[Pick]:
        picked = self._new(self._declared, features.roles) + self._neighbours(self._starts, features.roles)
        return [_pick(outcome, self.dtype) for outcome in picked]

    @cached_property
    def full(self) -> list[Pick]:
        picked = [pick.outcome for pick in self.quick]
        self._new(picked, features.in_detail)
        picked += self._new(self._declared, features.in_detail)
        picked += self._neighbours(self._starts + _valid(picked), features.in_detail)
        for outcome in _first_of_each_class(self._written + picked, features.roles):
            picked += self._new(self._with_another_option(outcome), features.in_detail)
        picks = [Pick(each, self.dtype, wrt) for each in _valid(picked) for wrt in wrt_sets(each)]
        picks += [_pick(each, self.dtype) for each in picked if each.outputs is None]
        met = picked + self._written
        return [*picks, *self._invalid_with_gradients(met), *self._in_other_dtypes(met)]

    def _neighbours(self, starts: list[Outcome], describe: Describe) -> list[Outcome]:
        """Also kept is the first call in which each mistake in each argument breaks each rule."""
        picked = []
        used = Coverage()
        for start in (each.call for each in starts if used.add("starts", describe(self.op, each.call.args))):
            for mistake, args in _with_one_mistake(start):
                shown, results = describe(self.op, args), self._results_of[mistake]
                if len(results) >= _TRIES and all(self._coverage.has(each, shown) for each in set(results)):
                    continue
                call = OpCall(self.op, args)
                if call.id not in self._written_ids and (outcome := self._judged(call)):
                    if outcome.outputs is None:  # its control is the valid call; that of another form keeps the form
                        call.without_zeros = start.without_zeros
                    results.append(result_class(outcome))
                    if self._is_new(outcome, shown | {mistake} if outcome.outputs is None else shown):
                        picked.append(outcome)
        return picked

    def _with_another_option(self, outcome: Outcome) -> Iterator[Outcome]:
        call = outcome.call
        for name, kind in self.op.args.items():
            for value in kind.variations():
                if not self._coverage.has(result_class(outcome), {features.option(self.op, name, value)}):
                    other = OpCall(self.op, {**call.args, name: value}, {**call.without_zeros, name: value})
                    yield from filter(None, [self._judged(other)])

    def _invalid_with_gradients(self, outcomes: list[Outcome]) -> Iterator[Pick]:
        """Asking for a gradient may lead to another forward pass. Once for each rule and set of inputs will do."""
        for each in outcomes:
            if each.outputs is None and each.differentiable and self._is_new(each, {("wrt", each.differentiable)}):
                yield Pick(each, self.dtype, each.differentiable)

    def _in_other_dtypes(self, outcomes: list[Outcome]) -> Iterator[Pick]:
        for outcome in _first_of_each_class(outcomes, features.roles):
            lacking = [
                name
                for name in self.op.main_dtypes[1:]
                if not self._coverage.has(result_class(outcome), _dtypes([name]))
            ]
            for pick in _in_dtypes(outcome, lacking):
                self._coverage.add(result_class(outcome), _dtypes([pick.dtype]))
                yield pick

    def in_more_dtypes(self, tier: str) -> Iterator[Pick]:
        """In `quick` one valid call, with values if any has them. In `full`, one for each role and class of result."""
        valid = sorted(_valid(self._written), key=lambda each: not any(output.size for output in each.outputs or ()))
        outcomes = valid[:1]
        if tier == "full":
            outcomes += _first_of_each_class(valid, features.roles)
            met = [pick.outcome for pick in self.full if pick.dtype == self.dtype] + self._written
            outcomes += _first_of_each_class(met)
        for outcome in dict.fromkeys(outcomes):
            yield from _in_dtypes(outcome, self.op.more_dtypes)


_search = lru_cache(maxsize=1)(Search)  # an op's derived cases follow each other


def _valid(outcomes: Iterable[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.outputs is not None]


def _first_of_each_class(outcomes: list[Outcome], describe: Describe = lambda op, args: {()}) -> list[Outcome]:
    """And those that add a feature to their class."""
    seen = Coverage()
    return [each for each in outcomes if seen.add(result_class(each), describe(each.call.op, each.call.args))]


def _dtypes(names: Iterable[str]) -> set[Feature]:
    return {("dtype", name) for name in names}


def _pick(outcome: Outcome, dtype: str) -> Pick:
    return Pick(outcome, dtype, () if outcome.outputs is None else outcome.differentiable)


def _in_dtypes(like: Outcome, dtypes: Iterable[str]) -> Iterator[Pick]:
    for dtype in dtypes:
        if (outcome := judged(like.call, dtype)) and outcome.is_zero_size:
            yield _pick(outcome, dtype)


def _with_one_mistake(call: OpCall) -> Iterator[tuple[Feature, Args]]:
    """Those that have an empty argument, which the mistake itself may have made."""
    op = call.op
    rank = call.leaves[0].value.ndim if call.leaves else 0
    around = Surroundings(rank, max(lengths.places(op, call.args).values(), default=0))
    for name, kind in op.args.items():
        for way, value in kind.mistakes(call.args[name], around):
            if lengths.has_zero(op, args := {**call.args, name: value}):
                yield ("mistake", name, way), args
