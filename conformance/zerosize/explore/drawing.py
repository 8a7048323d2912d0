"""One Hypothesis strategy for every op: a line with named dimensions, sizes for them, then a few mutations."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import hypothesis
from hypothesis import strategies as st

from zerosize.cases import lengths
from zerosize.cases.calls import OpCall
from zerosize.cases.controls import example
from zerosize.cases.model import Args, Case, at_sizes, dimension_names, usual_sizes
from zerosize.cases.variants import Variant, wrt_sets
from zerosize.catalogue import Op, TensorSpec
from zerosize.catalogue.kinds import Setting
from zerosize.catalogue.specs import Lengths
from zerosize.reference.tensors import Leaf, leaves, map_leaves, with_tuples

RANK = 6
ELEMENTS = 400  # in one tensor; central differences evaluate the reference twice for each
EMPTY_ELEMENTS = 5_000  # counting each zero length as 1
FUZZ_BYTES = 1024  # a draw that needs more is dropped

# An option that is listed twice is drawn twice as often.
_LENGTHS = st.sampled_from((1, 0, 2, 3, 1, 2, 4, 0, 3, 5))
_NEW_LENGTHS = st.sampled_from((0, 1, 0, 1, 2, 3, 7))
_BATCH_AXES = st.sampled_from((0, 1, 2, 2, 3, 4))
_MUTATIONS = st.sampled_from((0, 0, 0, 1, 1, 2))
_CHANGES = st.sampled_from(("length", "length", "drop axis", "add axis"))
_SELDOM = st.sampled_from((False, False, False, True))
_MOSTLY = st.sampled_from((False, True, True, True))
_WRT = st.sampled_from((*range(11), -1, -1))


class Draft(NamedTuple):
    """A call that the reference has not seen yet."""

    args: Args
    dtype: str
    wrt: int  # which of the call's `wrt` sets, from none at 0 to all inputs at -1


def variant_of(op: Op, draft: Draft) -> Variant | None:
    """None if the call is too large, has no zero, or no rule covers it. Raises ReferenceFailure."""
    if not _is_small(op, draft.args):
        return None
    outcome = OpCall(op, draft.args).outcome(draft.dtype)
    if outcome is None or not outcome.is_zero_size:
        return None
    if any(output.size > EMPTY_ELEMENTS for output in outcome.outputs or ()):
        return None
    sets = sorted(wrt_sets(outcome), key=len)
    return Variant(f"{op.name}/explored", outcome, draft.dtype, sets[draft.wrt % len(sets)])


def _is_small(op: Op, args: Args) -> bool:
    return all(min(leaf.value.shape, default=0) >= 0 for leaf in leaves(op, args)) and all(
        len(shape) <= RANK and math.prod(shape) <= ELEMENTS and math.prod(n or 1 for n in shape) <= EMPTY_ELEMENTS
        for shape in lengths.shapes(op, args)
    )


def draw_drafts(strategy: st.SearchStrategy[Draft], seed: str) -> Iterator[Draft]:
    """Without end, and each independent of the last.

    Hypothesis's own search varies its earlier draws, which gives a third fewer distinct calls. So it is run as a
    fuzzer would run it, on random bytes.
    """
    drawn: list[Draft] = []

    @hypothesis.settings(database=None, deadline=None)
    @hypothesis.given(strategy)
    def collect(draft: Draft) -> None:
        drawn.append(draft)

    source = random.Random(seed)
    while True:
        collect.hypothesis.fuzz_one_input(source.randbytes(FUZZ_BYTES))  # type: ignore[attr-defined]
        if drawn:
            yield drawn.pop()


def drafts(op: Op, cases: Sequence[Case] = ()) -> st.SearchStrategy[Draft]:
    """The lines of the op's `cases` are starting points too: they show relations that `dims` cannot state."""
    written = [[_with_drawn_data(op, line) for line in case.lines] for case in cases]
    written = [[line for line in lines if _is_small(op, at_sizes(line, usual_sizes(line)))] for lines in written]
    return _drafts(op, [[example(op).args], *filter(None, written)])


def _with_drawn_data(op: Op, line: Args) -> Args:
    """Written numbers suit their own call; in another they may tie, or sit on a kink. Indices and masks may stay."""

    def plain(leaf: Leaf) -> TensorSpec:
        return leaf.value if leaf.kind.dtype else TensorSpec(leaf.value.shape)

    return with_tuples(map_leaves(op, line, plain))


@st.composite
def _drafts(draw: st.DrawFn, op: Op, starts: list[list[Args]]) -> Draft:
    from_a_start = draw(st.booleans())
    line = draw(st.sampled_from(draw(st.sampled_from(starts)))) if from_a_start else _declared_line(draw, op)
    args = at_sizes(line, {name: draw(_LENGTHS) for name in dimension_names(line)})
    first_shape = next((leaf.value.shape for leaf in leaves(op, args)), ())
    for name, kind in op.args.items():
        # A written line's parameters suit each other, so most of them stay.
        if not kind.holds_lengths and draw(_SELDOM if from_a_start else _MOSTLY):
            args[name] = draw(_strategy(op, name, first_shape=first_shape))
    changed: Args = args
    for _ in range(draw(_MUTATIONS)):
        changed = _mutated(draw, op, changed)
    dtype = draw(st.sampled_from(op.dtypes)) if draw(st.booleans()) else op.dtypes[0]
    return Draft(_with_a_zero(draw, op, changed), dtype, draw(_WRT))


@lru_cache(maxsize=1024)
def _strategy(op: Op, name: str, batch: tuple[str, ...] = (), first_shape: Lengths = ()) -> st.SearchStrategy[Any]:
    """Kept, since making a strategy costs more than drawing from it."""
    return op.args[name].strategy(Setting(name, example(op).args[name], batch, first_shape))


def _declared_line(draw: st.DrawFn, op: Op) -> Args:
    batch = tuple(f"BATCH{n}" for n in range(draw(_BATCH_AXES)))
    drawn = {name: draw(_strategy(op, name, batch)) for name, kind in op.args.items() if kind.holds_lengths}
    return {**example(op).args, **drawn}


def _with_a_zero(draw: st.DrawFn, op: Op, args: Args) -> Args:
    """Equal lengths are probably one dimension, so they are emptied together."""
    present = list(lengths.places(op, args).values())
    if not present or 0 in present:
        return args
    emptied = draw(st.sampled_from(present))
    return lengths.map_lengths(op, args, lambda length: 0 if length == emptied else length)


def _mutated(draw: st.DrawFn, op: Op, args: Args) -> Args:
    """One change, to one shape or to all alike. In one shape alone, it often makes the call invalid, or a broadcast."""
    shapes, places = lengths.shapes(op, args), lengths.places(op, args)
    if not shapes:
        return args
    change, alike = draw(_CHANGES), draw(st.booleans())
    if change == "add axis" or not places:
        which = draw(st.integers(0, len(shapes) - 1))
        chosen = [n for n, shape in enumerate(shapes) if n == which or (alike and len(shape) == len(shapes[which]))]
        position = draw(st.sampled_from((0, 0, len(shapes[which]))))
        return lengths.with_axis(op, args, chosen, position, draw(_LENGTHS))
    place = draw(st.sampled_from(list(places)))
    same = [at for at in places if places[at] == places[place]] if alike else [place]
    if change == "drop axis":
        return lengths.without_axes(op, args, [at for at in same if at[1] == place[1]])
    return lengths.with_length(op, args, same, draw(_NEW_LENGTHS))
