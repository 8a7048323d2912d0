"""One Hypothesis strategy for every op: a line with named dimensions, sizes for them, then a few mutations."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import hypothesis
from hypothesis import strategies as st

from zerosize.cases import lengths as edits
from zerosize.cases.calls import OpCall
from zerosize.cases.controls import example
from zerosize.cases.model import Args, Case, at_sizes, dimension_names, usual_sizes
from zerosize.cases.variants import Variant, wrt_sets
from zerosize.catalogue import REQUIRED, Axis, Choice, Key, Kind, Op, Shape, Size, Tensor, Tensors, TensorSpec
from zerosize.catalogue.kinds import Sampled
from zerosize.reference.tensors import Leaf, leaves, map_leaves

RANK = 6
ELEMENTS = 400  # in one tensor; central differences evaluate the reference twice for each
EMPTY_ELEMENTS = 5_000  # counting each zero length as 1

_CHOICES = 80  # more than a call needs
_LENGTHS = (1, 2, 0, 3, 1, 2, 4, 0, 3, 5)
_BOUNDS = (None, 0, 1, 2, -1, 5)
Item = TypeVar("Item")


class Draft(NamedTuple):
    """A call that the reference has not seen yet."""

    args: Args
    dtype: str
    wrt: int  # counts back from the last of the call's `wrt` sets, which is all inputs


def variant_of(op: Op, draft: Draft) -> Variant | None:
    """None if the call is too large, has no zero, or no rule covers it. Raises ReferenceFailure."""
    if not _is_small(op, draft.args):
        return None
    outcome = OpCall(op, draft.args).outcome(draft.dtype)
    if outcome is None or not outcome.is_zero_size:
        return None
    if any(output.size > EMPTY_ELEMENTS for output in outcome.outputs or ()):
        return None
    sets = sorted(wrt_sets(outcome), key=len, reverse=True)
    return Variant(f"{op.name}/explored", outcome, draft.dtype, sets[draft.wrt % len(sets)])


def _is_small(op: Op, args: Args) -> bool:
    return all(min(leaf.value.shape, default=0) >= 0 for leaf in leaves(op, args)) and all(
        len(shape) <= RANK and math.prod(shape) <= ELEMENTS and math.prod(n or 1 for n in shape) <= EMPTY_ELEMENTS
        for shape in edits.shapes(op, args)
    )


def draw_drafts(strategy: st.SearchStrategy[Draft], seed: str, count: int) -> list[Draft]:
    drawn: list[Draft] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        phases=[hypothesis.Phase.generate],
        database=None,
        derandomize=False,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def collect(draft: Draft) -> None:
        drawn.append(draft)

    collect()
    return drawn


def drafts(op: Op, cases: Sequence[Case] = ()) -> st.SearchStrategy[Draft]:
    """The lines of the op's `cases` are starting points too: they show relations that `dims` cannot state."""
    written = [[_with_drawn_data(op, line) for line in case.lines] for case in cases]
    written = [[line for line in lines if _is_small(op, at_sizes(line, usual_sizes(line)))] for lines in written]
    starts = [[example(op).args], *filter(None, written)]

    # All of a call's choices are drawn at once. One by one costs several times as much, and gives runs of near copies.
    choices = st.binary(min_size=_CHOICES, max_size=_CHOICES)
    return choices.map(lambda drawn: Drawer(drawn, op).draft(starts))


def _with_drawn_data(op: Op, line: Args) -> Args:
    """Written numbers suit their own call; in another they may tie, or sit on a kink. Indices and masks may stay."""

    def plain(leaf: Leaf) -> TensorSpec:
        return leaf.value if leaf.kind.dtype else TensorSpec(leaf.value.shape)

    return {
        name: tuple(value) if isinstance(value, list) else value for name, value in map_leaves(op, line, plain).items()
    }


class Drawer:
    def __init__(self, choices: bytes, op: Op) -> None:
        self.choices = itertools.cycle(choices)
        self.op = op

    def pick(self, options: Sequence[Item]) -> Item:
        choice = next(self.choices)
        if len(options) > 64:
            choice += 256 * next(self.choices)
        return options[choice % len(options)]

    def draft(self, starts: list[list[Args]]) -> Draft:
        declared = self.pick((True, False))
        line = self.declared_line() if declared else self.pick(self.pick(starts))
        args: Args = at_sizes(line, {name: self.pick(_LENGTHS) for name in dimension_names(line)})
        for name, kind in self.op.args.items():
            if isinstance(kind, Axis | Choice | Sampled | Key) and self.pick((False, True, declared, declared)):
                args = {**args, name: self.parameter(name, kind, args)}
        for _ in range(self.pick((0, 0, 0, 1, 1, 2))):
            args = self.mutated(args)
        lengths = edits.places(self.op, args)
        if lengths and 0 not in lengths.values():  # equal lengths are probably one dimension
            emptied = self.pick(list(lengths.values()))
            args = edits.with_length(self.op, args, [at for at in lengths if lengths[at] == emptied], 0)
        return Draft(args, self.pick(self.pick((self.op.dtypes[:1], self.op.dtypes))), self.pick((0, *range(12))))

    def declared_line(self) -> Args:
        batch = [f"BATCH{n}" for n in range(self.pick((1, 2, 0, 3, 2, 4)))]
        line = dict(example(self.op).args)
        for name, kind in self.op.args.items():
            if not isinstance(kind, Tensor | Shape | Size):
                continue
            if kind.default is not REQUIRED and self.pick((True, False)):
                line[name] = kind.default
            elif isinstance(kind, Size):
                line[name] = kind.parse(kind.dims or f"SIZE_{name.upper()}", name)
            elif isinstance(kind, Tensors):
                line[name] = kind.usual(name, batch)[:1] * self.pick((2, 1, 3))
            else:
                line[name] = kind.usual(name, batch)
        return line

    def parameter(self, name: str, kind: Kind, args: Args) -> Any:
        tensors = leaves(self.op, args)
        shape = tensors[0].value.shape if tensors else ()
        if isinstance(kind, Choice):
            return self.pick(kind.options)
        if isinstance(kind, Axis):
            return self.axis(kind, len(shape))
        if isinstance(kind, Sampled):
            return self.pick((example(self.op).args[name], *kind.samples))
        return tuple(self.key_item(shape[n:]) for n in range(self.pick(range(len(shape) + 2))))

    def axis(self, kind: Axis, rank: int) -> Any:
        axes = (*(*range(rank), *range(-rank, 0)) * 4, rank, -rank - 1)  # now and then just out of range
        form = self.pick(("one", "one", "many", "none"))
        if form == "many" and kind.many:
            return tuple(self.pick(axes) for _ in range(self.pick((1, 2, 2, 0, 3))))
        if form == "none" and (kind.optional or kind.default is None):
            return None
        return self.pick(axes)

    def key_item(self, axes_left: tuple[int, ...]) -> Any:
        form = self.pick(("slice", "slice", "integer", "indices", "mask", "new axis", "ellipsis"))
        if form == "slice":
            return slice(self.pick(_BOUNDS), self.pick(_BOUNDS), self.pick((None, None, 2, -1)))
        if form == "integer":
            return self.pick((0, -1, 1))
        if form == "indices":
            return TensorSpec(tuple(self.pick((0, 1, 2)) for _ in range(self.pick((1, 1, 2)))), values=(0,))
        if form == "mask":
            return TensorSpec(axes_left[: self.pick((1, 2))], "bool", (False,))
        return None if form == "new axis" else Ellipsis

    def mutated(self, args: Args) -> Args:
        """One change, to one shape or to all alike. The first kind often makes the call invalid, or a broadcast."""
        shapes, lengths = edits.shapes(self.op, args), edits.places(self.op, args)
        if not shapes:
            return args
        change, alike = self.pick(("length", "length", "add axis", "drop axis")), self.pick((False, True))
        if change == "add axis" or not lengths:
            which = self.pick(range(len(shapes)))
            chosen = [n for n, shape in enumerate(shapes) if n == which or (alike and len(shape) == len(shapes[which]))]
            return edits.with_axis(self.op, args, chosen, self.pick((0, 0, len(shapes[which]))), self.pick(_LENGTHS))
        place = self.pick(list(lengths))
        same = [at for at in lengths if lengths[at] == lengths[place]] if alike else [place]
        if change == "drop axis":
            return edits.without_axes(self.op, args, [at for at in same if at[1] == place[1]])
        return edits.with_length(self.op, args, same, self.pick((0, 1, 0, 1, 2, 3, 7)))
