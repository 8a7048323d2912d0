"""Finds the law that each output follows along a dimension, from calls in which nothing is empty.

Rows a and b are given to the callable apart and together. An output follows `Rows` if f(a ++ b) = f(a) ++ f(b), and
`Sum` if f(a ++ b) = f(a) + f(b) - c. Either law, with no rows for a, says what the empty call must give.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.laws.example import Change, Dimension, Example

_LEAST_SPLITS = 3
_MOST_ROWS = 5  # different ones, from which the splits are made
_LONG = 40  # rows in each part of the split that confirms a sum of integers
_MARGIN = 8  # a sum must vary by this many tolerances, or a mean of similar rows would pass for one


class Value(NamedTuple):
    array: Any
    dtype: str


Outputs = Mapping[str, Value]
Probe = Callable[[Change], Outputs | None]  # None if the call fails
Split = tuple[tuple[int, ...], tuple[int, ...]]  # the rows of a, and those of b
# A triple is what a split gives: f(a), f(b) and f(a ++ b).


class Rows(NamedTuple):
    axis: int
    empty_shape: tuple[int, ...]


class Sum(NamedTuple):
    constant: Any
    allowed: float

    @property
    def empty_shape(self) -> tuple[int, ...]:
        return tuple(self.constant.shape)


class Unchanging(NamedTuple):
    """It was the same in every call. That may be chance, as with `any` of true values, so it predicts nothing."""


class Laws(NamedTuple):
    of_output: Mapping[str, Rows | Sum | Unchanging | None] = {}
    lists_rows: bool = False  # the outputs are a list with entries for each row

    @property
    def cover_the_call(self) -> bool:
        """Only then is a refusal a fault: one output with no law, such as a maximum, may be a reason to refuse."""
        laws = self.of_output.values()
        return self.lists_rows or (None not in laws and any(isinstance(law, Rows | Sum) for law in laws))


def allowed_error(arrays: Sequence[Any], dtype: str) -> float:
    """Half of the dtype's digits, as a kernel may add in another order at another length."""
    largest = max(float(np.abs(array[np.isfinite(array)]).max(initial=0)) for array in arrays)
    return float(dt.epsilon("float64" if dtype == "number" else dtype) ** 0.5 / 2 * largest)


def agree(one: Any, other: Any, allowed: float) -> bool:
    with np.errstate(all="ignore"):
        return one.shape == other.shape and np.allclose(_wide(one), _wide(other), 0, allowed, equal_nan=True)


def learn(example: Example, dimension: Dimension, probe: Probe) -> Laws:
    known: dict[tuple[int, ...], Outputs | None] = {}

    def outputs_of(rows: tuple[int, ...]) -> Outputs | None:
        if rows not in known:
            known[rows] = probe(example.taken(dimension, rows))
        return known[rows]

    triples: list[tuple[Outputs, Outputs, Outputs]] = []
    for a, b in _splits(example, dimension):
        # A refusal shows nothing: the rows may have to be sorted, or distinct.
        if (first := outputs_of(a)) and (second := outputs_of(b)) and (both := outputs_of(a + b)):
            triples.append((first, second, both))
            if not _may_hold(triples):
                return Laws()
    if len(triples) < _LEAST_SPLITS:
        return Laws()
    if not _have_same_names(triples):
        return Laws(lists_rows=True)
    usual = triples[0][0]
    found = {name: _law(_values_of(name, triples)) for name in usual}
    # Over a few short lengths, an integer such as a rounded square root can pass for a sum.
    if any(isinstance(law, Sum) and usual[name].array.dtype.kind in "iu" for name, law in found.items()):
        rows = tuple(row % dimension.length for row in range(_LONG))
        if (half := outputs_of(rows)) and (both := outputs_of(rows * 2)) and half.keys() == both.keys() == usual.keys():
            found = {name: _law(_values_of(name, [*triples, (half, half, both)])) for name in usual}
    return Laws(found)


def _splits(example: Example, dimension: Dimension) -> Iterator[Split]:
    """No part has one row, as `squeeze` and batch statistics make that length special. Few lengths are used."""
    pool = example.different_rows(dimension, _MOST_ROWS)
    if len(pool) < 2:  # as with a batch of one, or of all ones
        pool = [0, dimension.length, 2 * dimension.length]
    first, last = (pool[0],) * 2, (pool[-1],) * 2
    if example.row_bytes(dimension, pool[0]) == example.row_bytes(dimension, pool[-1]):
        return
    if (half := dimension.length // 2) >= 2:
        yield tuple(range(half)), tuple(range(half, dimension.length))
    # A row that comes twice counts twice in a sum, and once in a maximum, a mean or a set.
    yield from ((first, last), (first, first), (last, last), (last, first))
    shuffled = tuple(random.Random(0).sample(pool, len(pool))) * 3
    yield from ((shuffled[:2], shuffled[2:5]), (shuffled[2:5], shuffled[:2]))


def _have_same_names(triples: Sequence[Sequence[Outputs]]) -> bool:
    return all(each.keys() == triples[0][0].keys() for triple in triples for each in triple)


def _values_of(name: str, triples: Sequence[Sequence[Outputs]]) -> list[list[Value]]:
    return [[each[name] for each in triple] for triple in triples]


def _may_hold(triples: Sequence[Sequence[Outputs]]) -> bool:
    """Whether more calls are worth making."""
    if _have_same_names(triples):
        each = (_values_of(name, triples) for name in triples[0][0])
        return any(_rows(values) or _constant(values) is not None for values in each)
    return all(
        len(both) == len(first) + len(second)
        and all(
            agree(part.array, whole.array, allowed_error([whole.array], whole.dtype))
            for part, whole in zip((*first.values(), *second.values()), both.values(), strict=True)
        )
        for first, second, both in triples
    )


def _law(triples: Sequence[Sequence[Value]]) -> Rows | Sum | Unchanging | None:
    if rows := _rows(triples):
        return rows
    if (constant := _constant(triples)) is None:
        return None
    arrays, allowed = _arrays(triples), _allowed(triples)
    if all(agree(array, arrays[0], allowed) for array in arrays):
        return Unchanging()
    if arrays[0].dtype.kind == "b" or all(agree(array, arrays[0], _MARGIN * allowed) for array in arrays):
        return None
    if all(agree(both.array, triples[0][2].array, allowed) for *_, both in triples):  # one total fits any constant
        return None
    return Sum(np.where(np.abs(constant) <= allowed, 0, constant), 2 * allowed)


def _arrays(triples: Sequence[Sequence[Value]]) -> list[Any]:
    return [value.array for triple in triples for value in triple]


def _allowed(triples: Sequence[Sequence[Value]]) -> float:
    return allowed_error(_arrays(triples), triples[0][0].dtype)


def _rows(triples: Sequence[Sequence[Value]]) -> Rows | None:
    shapes = [array.shape for array in _arrays(triples)]
    if len(set(map(len, shapes))) > 1:
        return None
    varying = [axis for axis, lengths in enumerate(zip(*shapes, strict=True)) if len(set(lengths)) > 1]
    if len(varying) != 1:
        return None
    axis, allowed = varying[0], _allowed(triples)
    if all(agree(np.concatenate([a.array, b.array], axis), both.array, allowed) for a, b, both in triples):
        return Rows(axis, (*shapes[0][:axis], 0, *shapes[0][axis + 1 :]))
    return None


def _constant(triples: Sequence[Sequence[Value]]) -> Any:
    """The c of a sum, if every split gives the same one. Otherwise None."""
    if len({array.shape for array in _arrays(triples)}) > 1:
        return None
    with np.errstate(all="ignore"):
        found = [np.asarray(_wide(a.array) + _wide(b.array) - _wide(both.array)) for a, b, both in triples]
    allowed = _allowed(triples)
    return found[0] if all(np.isfinite(each).all() and agree(each, found[0], allowed) for each in found) else None


def _wide(array: Any) -> Any:
    return array.astype(complex if array.dtype.kind == "c" else float)
