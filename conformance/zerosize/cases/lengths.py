"""Reads and changes the lengths of a call: those of its tensors (also in lists and keys), shapes and sizes.

Each function takes an op and a full set of its arguments, and returns new ones. The lengths may still be named.
"""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from zerosize.cases.model import Args
from zerosize.catalogue import Op
from zerosize.catalogue.specs import Lengths

Place = tuple[int, int]  # which of the call's shapes, and which axis of it

_MOST_MIXTURES = 200


def has_zero(op: Op, args: Args) -> bool:
    """Whether an argument is empty. An output may be empty without one."""
    return any(args[name] is not None and kind.is_empty(args[name]) for name, kind in op.args_with_shapes)


def named_shapes(op: Op, args: Args) -> list[tuple[str, Lengths]]:
    """Each shape with the argument that holds it. A Size counts as a shape with one axis."""
    return [
        (name, shape)
        for name, kind in op.args_with_shapes
        if args[name] is not None
        for shape in kind.shapes(args[name])
    ]


def shapes(op: Op, args: Args) -> list[Lengths]:
    return [shape for _, shape in named_shapes(op, args)]


def places(op: Op, args: Args) -> dict[Place, int]:
    """Every length, by its place."""
    return {(n, axis): length for n, shape in enumerate(shapes(op, args)) for axis, length in enumerate(shape)}


def map_shapes(op: Op, args: Args, change: Callable[[Lengths], Lengths]) -> Args:
    """`change` sees the shapes in the order of `shapes`. A tensor loses written values that no longer fit it."""
    return {name: None if args[name] is None else kind.map_shapes(args[name], change) for name, kind in op.args.items()}


def map_lengths(op: Op, args: Args, change: Callable[[int], int]) -> Args:
    """`map_lengths(op, args, lambda length: length or 1)` turns the zeros into ones."""
    return map_shapes(op, args, lambda shape: tuple(map(change, shape)))


def with_shapes(op: Op, args: Args, new: Iterable[Lengths]) -> Args:
    remaining = iter(new)
    return map_shapes(op, args, lambda _: next(remaining))


def with_length(op: Op, args: Args, chosen: Collection[Place], length: int) -> Args:
    new = [
        tuple(length if (n, axis) in chosen else old for axis, old in enumerate(shape))
        for n, shape in enumerate(shapes(op, args))
    ]
    return with_shapes(op, args, new)


def without_axes(op: Op, args: Args, chosen: Collection[Place]) -> Args:
    new = [
        tuple(length for axis, length in enumerate(shape) if (n, axis) not in chosen)
        for n, shape in enumerate(shapes(op, args))
    ]
    return with_shapes(op, args, new)


def with_axis(op: Op, args: Args, chosen: Collection[int], position: int, length: int) -> Args:
    """The chosen shapes get one more axis."""
    new = [
        (*shape[:position], length, *shape[position:]) if n in chosen else shape
        for n, shape in enumerate(shapes(op, args))
    ]
    return with_shapes(op, args, new)


def with_whole_slices(op: Op, args: Args) -> Args:
    """A slice's bounds may be what empties the result. Its step stays, since a framework may refuse that."""
    return {name: kind.with_whole_slices(args[name]) for name, kind in op.args.items()}


def with_zeros_as(op: Op, args: Args, sizes: Iterable[int]) -> Args:
    """Each zero length in turn becomes the next of `sizes`."""
    remaining = iter(sizes)
    return map_lengths(op, args, lambda length: length or next(remaining))


def filled(op: Op, args: Args, smallest: int = 1, keep_broadcasts: bool = True) -> Iterator[Args]:
    """`args` with sizes in place of the zeros: first the same size for all, then mixtures, small ones first.

    A zero that becomes 1 beside another 1 takes away a broadcast, so with `keep_broadcasts` it starts at 2 there.
    """
    lengths = list(places(op, args).values())
    if keep_broadcasts and 1 in lengths:
        smallest = 2
    for sizes in sizes_for_zeros(lengths, smallest):
        yield with_zeros_as(op, args, sizes)


def sizes_for_zeros(lengths: Sequence[int], smallest: int) -> Sequence[tuple[int, ...]]:
    """Each has a size for every zero among `lengths`: a small one, or one of the other lengths."""
    sizes = sorted({smallest, 2, 3, 4, *(length for length in lengths if length > smallest)})
    return _mixtures(tuple(sizes), lengths.count(0))


@lru_cache(maxsize=256)
def _mixtures(sizes: tuple[int, ...], zeros: int) -> Sequence[tuple[int, ...]]:
    uniform = [(size,) * zeros for size in sizes]
    return list(dict.fromkeys([*uniform, *itertools.islice(itertools.product(sizes, repeat=zeros), _MOST_MIXTURES)]))
