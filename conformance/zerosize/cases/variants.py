"""Expands a case: every subset of its dimensions set to zero, in each dtype and `wrt`."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zerosize.cases import cost, limits
from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure, TooLarge
from zerosize.cases.ids import variant_id
from zerosize.cases.layouts import View, view_of
from zerosize.cases.model import Args, Case, at_sizes, usual_sizes
from zerosize.cases.smoke import smoke_ids
from zerosize.reference.rulebook import Rule
from zerosize.reference.standard import cited
from zerosize.reference.tensors import leaves, map_leaves, with_tuples

SUITE_REVISION = 3  # goes up with each release that adds variants to the bundled suite


class Variant(NamedTuple):
    case_id: str
    outcome: Outcome
    dtype: str
    wrt: tuple[str, ...] = ()
    spelling: str = ""
    layout: str = ""
    added_in: int = 1  # the first revision of the suite that had it; a baseline of an earlier one does not cover it
    check: str = ""  # a kind in `zerosize.checks`; with none, a `wrt` means reverse-mode gradients
    is_derived: bool = False  # its case has no written lines

    @property
    def call(self) -> OpCall:
        return self.outcome.call

    @property
    def id(self) -> str:
        plain = variant_id(self.case_id, self.outcome.call.id, self.dtype, self.wrt, self.spelling, self.layout)
        return f"{plain}/check:{self.check}" if self.check else plain

    @property
    def rule(self) -> Rule:
        """The rule that a result names."""
        outcome, call = self.outcome, self.outcome.call
        return cited(outcome.rule, call.op, call.args, self.dtype, must_raise=outcome.outputs is None)

    def view(self, name: str) -> View | None:
        """How the layout makes this input. It applies to the empty ones, and in a control to those that were."""
        if not self.layout or name not in self.outcome.call.viewed:
            return None
        return view_of(self.outcome.arrays[name].shape, self.layout)

    @property
    def wrt_positions(self) -> list[int]:
        wrt = self.wrt
        return [position for position, leaf in enumerate(self.outcome.call.leaves) if leaf.name in wrt] if wrt else []


def expand(case: Case, tier: str = "full") -> list[Variant]:
    """The case's variants, in their usual spelling and layout."""
    if tier == "smoke":
        chosen = _smoke_ids(tuple(case.peers()) or (case,)).get(case.id)
        return [variant for variant in expand(case, "quick") if variant.id in chosen] if chosen else []
    try:
        variants = list(itertools.islice(_variants(case, tier), limits.VARIANTS_IN_A_CASE + 1))
    except ReferenceFailure as failure:
        raise case.problem(str(failure)) from failure
    if len(variants) > limits.VARIANTS_IN_A_CASE:
        raise case.problem(f"more than the limit of {limits.VARIANTS_IN_A_CASE:,} variants in a case")
    if not variants and not case.derivation and (tier == "full" or not expand(case)):
        raise case.problem(f"{case.id} gives no variant: nothing in it is empty, or no rule covers it")
    return variants


@lru_cache(maxsize=1024)
def _smoke_ids(of_one_op: tuple[Case, ...]) -> dict[str, set[str]]:
    ids = smoke_ids(variant for case in of_one_op for variant in expand(case, "quick"))
    return {case.id: {name for name in ids if name.startswith(f"{case.id}/")} for case in of_one_op}


def _variants(case: Case, tier: str) -> Iterator[Variant]:
    """Lines that differ only in where their dtype is written give the same variants, which are merged here."""
    seen, added_in = set(), case.added_in
    if case.derivation:  # it came no earlier than its op
        added_in = max(added_in, min((peer.added_in for peer in case.written_peers()), default=1))
    for variant in (case.derivation.variants if case.derivation else _variants_of_calls)(case, tier):
        if (key := (variant.call.id, variant.dtype, variant.wrt)) not in seen:
            seen.add(key)
            is_plain = added_in == 1 and not case.derivation
            yield variant if is_plain else variant._replace(added_in=added_in, is_derived=bool(case.derivation))


def _variants_of_calls(case: Case, tier: str) -> Iterator[Variant]:
    valid: list[tuple[Outcome, tuple[str, ...]]] = []
    for call, dtypes, written in quick_calls(case) if tier == "quick" else calls_of(case, tier):
        for dtype in dtypes:
            try:
                outcome = call.outcome(dtype)
            except TooLarge:
                if call.has_zero or not call.sizes:
                    raise
                break  # the line at its usual sizes, which is no variant
            if outcome is None or not outcome.is_zero_size:
                continue
            if any(output.size > limits.OUTPUT_ELEMENTS for output in outcome.outputs or ()):
                raise TooLarge(call, cost.OUTPUT_EXCESS)
            sets = wrt_sets(outcome, case)
            if slow := [name for name in outcome.slow_gradients if any(name in wrt for wrt in sets)]:
                excess = f"the gradient of {slow[0]} is past the limit for central differences"
                raise TooLarge(call, excess, "use smaller sizes, or leave it out of `wrt`")
            yield from (Variant(case.id, outcome, dtype, wrt) for wrt in sets)
            if tier == "quick" and not written:
                if outcome.outputs is not None:
                    valid.append((outcome, dtypes[dtypes.index(dtype) + 1 :]))
                break
    if case.leads and valid:
        # An output with elements shows more than an empty one.
        lead, others = max(valid, key=lambda item: any(output.size for output in item[0].outputs or ()))
        for dtype in others:
            if (outcome := lead.call.outcome(dtype)) and outcome.is_zero_size:
                yield from (Variant(case.id, outcome, dtype, wrt) for wrt in wrt_sets(outcome, case)[-1:])


@lru_cache(maxsize=32)
def quick_calls(case: Case) -> list[tuple[OpCall, tuple[str, ...], bool]]:
    """Kept with their outcomes, as the op's smoke tier and its derived cases are made from them too."""
    return list(calls_of(case, "quick"))


@lru_cache(maxsize=32)
def _made_for_quick(case: Case) -> dict[tuple[int, tuple[str, ...]], OpCall]:
    """By line and zeroed dimensions. `full` has these calls too, and need not ask the reference again."""
    return {}


def calls_of(case: Case, tier: str) -> Iterator[tuple[OpCall, tuple[str, ...], bool]]:
    """Each distinct call, its dtypes, and whether `quick` runs all of those."""
    seen: dict[tuple[str, str | None], OpCall] = {}
    made = _made_for_quick(case)
    for position, line in enumerate(case.lines):
        line, written = _without_written_dtype(case, line)
        dtypes = (written,) if written else case.dtypes or case.op.main_dtypes
        usual = usual_sizes(line)
        without_zeros = at_sizes(line, usual)
        for count in range(len(usual) + 1):
            is_quick = count <= 1 or count == len(usual)
            if tier == "quick" and not is_quick:
                continue
            for zeroed in itertools.combinations(usual, count):
                if not (call := made.get((position, zeroed))):
                    sizes = usual | dict.fromkeys(zeroed, 0)
                    call = OpCall(case.op, at_sizes(line, sizes), without_zeros, sizes, line=line)
                    if is_quick:
                        made[position, zeroed] = call
                negative = any(length < 0 for leaf in call.leaves for length in leaf.value.shape)
                if twin := seen.get((call.id, written)):
                    call = call.told_apart_from(twin)
                if not negative and seen.setdefault((call.id, written), call) is call:
                    yield call, dtypes, bool(case.dtypes) and not usual


def _without_written_dtype(case: Case, line: Args) -> tuple[Args, str | None]:
    """A dtype written on a tensor is the variant's, unless the case names its own."""
    written = next(
        (leaf.value.dtype for leaf in leaves(case.op, line) if leaf.value.dtype and not leaf.kind.dtype), None
    )
    if case.dtypes or written is None:
        return line, None
    if written not in case.op.dtypes:
        raise case.problem(f"{case.op.name} takes {', '.join(case.op.dtypes)}, not {written}")
    plain = map_leaves(
        case.op,
        line,
        lambda leaf: (
            replace(leaf.value, dtype=None) if leaf.value.dtype == written and not leaf.kind.dtype else leaf.value
        ),
    )
    return with_tuples(plain), written


def wrt_sets(outcome: Outcome, case: Case | None = None) -> list[tuple[str, ...]]:
    """By default none, each alone, all but one, and all. An invalid call never reaches its backward pass."""
    inputs = outcome.differentiable
    if case and case.wrt is not None:
        sets = [inputs if names is None else tuple(name for name in inputs if name in names) for names in case.wrt]
    elif outcome.outputs is None:
        sets = [(), inputs]
    else:
        sets = [(), *((name,) for name in inputs), *(tuple(n for n in inputs if n != left) for left in inputs), inputs]
    return list(dict.fromkeys(sets))
