"""Reductions that have an identity."""

from collections.abc import Callable
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axes, Tensor, op
from zerosize.catalogue.domains import Domain, Draw, anything
from zerosize.reference.book import reductions as book
from zerosize.reference.ops.reductions.base import REDUCTION, reduce
from zerosize.reference.rulebook import Rule, cite


def factors(draw: Draw) -> Any:
    """Integers stay small, so that a product of dozens fits in 32 bits."""
    return draw.take(np.array([2, -1, 1, 3, -1, 1, -1])) if draw.kind == "i" else anything(draw)


def some_zeros(draw: Draw) -> Any:
    return anything(draw) * draw.take(np.array([True, True, True, False, True, False, False]))


def some_nan(draw: Draw) -> Any:
    return anything(draw) * draw.take(np.array([1, 1, np.nan, 1, 1])) if draw.kind == "f" else anything(draw)


def total(
    name: str,
    of_rows: Callable[[XP, Array], Array],
    identity: float,
    dtypes: tuple[str, ...],
    domain: Domain = anything,
    rule: Rule = book.IDENTITY,
    **declared: Any,
) -> None:
    @op(name, {**REDUCTION, "x": Tensor(domain=domain)}, rule=book.REDUCED_SHAPE, dtypes=dtypes, **declared)
    def apply(xp: XP, x: Array, axis: Axes, keepdims: bool) -> Array:
        def fold(rows: Array) -> Array:
            if rows.shape[-1]:
                return of_rows(xp, rows)
            cite(rule)
            return xp.full(rows.shape[:-1], identity, dtype=of_rows(xp, xp.ones(1, dtype=x.dtype)).dtype)

        return reduce(x, axis, keepdims, fold)


def widened(dtype: str, args: Any) -> tuple[str]:
    """Sums and products of integers and bools are in the default integer dtype."""
    return (dtype if dt.is_inexact(dtype) else "int64",)


def without_nan(xp: XP, rows: Array) -> Array:
    return xp.where(xp.isnan(rows), 0, rows).sum(axis=-1)


def log_of_exponentials(xp: XP, rows: Array) -> Array:
    """Each row's largest value is taken out first, so that no exponential overflows."""
    largest = xp.real(rows).max(axis=-1, keepdims=True)
    shift = xp.where(xp.isfinite(largest), largest, 0.0)
    return xp.log(xp.exp(rows - shift).sum(axis=-1)) + shift[..., 0]


total("sum", lambda xp, rows: rows.sum(axis=-1), 0, dt.ALL, returns=widened)
total("prod", lambda xp, rows: rows.prod(axis=-1), 1, dt.ALL, factors, returns=widened)
total("nansum", without_nan, 0, dt.REALS, some_nan, returns=widened)
total("all", lambda xp, rows: (rows != 0).all(axis=-1), True, dt.BOOL + dt.NUMBERS, some_zeros)
total("any", lambda xp, rows: (rows != 0).any(axis=-1), False, dt.BOOL + dt.NUMBERS, some_zeros)
total("count_nonzero", lambda xp, rows: (rows != 0).sum(axis=-1), 0, dt.ALL, some_zeros, returns=("int64",))
total("logsumexp", log_of_exponentials, float("-inf"), dt.FLOATS, rule=book.LOGSUMEXP_OF_NOTHING)
