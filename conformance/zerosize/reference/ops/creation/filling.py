"""Tensors that hold one value, or a pattern of ones."""

from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Scalar, Shape, Size, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import creation as book
from zerosize.reference.checks import integer, require_sizes
from zerosize.reference.rulebook import require, specified

FILL_VALUE = Scalar(samples=(0, 1, -3, 0.5))
DIAGONAL = Ints(default=0, samples=(0, 1, -1, 5, -5))


def require_representable(value: complex, dtype: str) -> None:
    kind = dt.kind(dtype)
    fits = kind == "c" or (not isinstance(value, complex) and (kind == "f" or float(value.real).is_integer()))
    specified(fits and (kind != "b" or value in (0, 1)), "frameworks differ on a number that the dtype cannot hold")


def filled(xp: XP, shape: tuple[int, ...], value: complex, dtype: str) -> Array:
    require_sizes(shape)
    require_representable(value, dtype)
    return xp.full(shape, value, dtype=dtype)


def _declare_constant(name: str, value: int, unwritten: bool = False) -> None:
    @op(name, {"shape": Shape()}, rule=core.CREATION, dtypes=dt.ALL, unwritten=unwritten)
    def of_shape(xp: XP, shape: tuple[int, ...], dtype: str) -> Array:
        return filled(xp, shape, value, dtype)

    @op(f"{name}_like", {"x": Tensor(grad=False)}, rule=core.CREATION, dtypes=dt.ALL, unwritten=unwritten)
    def like(xp: XP, x: Array) -> Array:
        return filled(xp, x.shape, value, x.dtype.name)


_declare_constant("zeros", 0)
_declare_constant("ones", 1)
_declare_constant("empty", 0, unwritten=True)


@op("full", {"shape": Shape(), "fill_value": FILL_VALUE}, rule=core.CREATION, dtypes=dt.ALL, example={"fill_value": 1})
def full(xp: XP, shape: tuple[int, ...], fill_value: complex, dtype: str) -> Array:
    return filled(xp, shape, fill_value, dtype)


@op(
    "full_like",
    {"x": Tensor(grad=False), "fill_value": FILL_VALUE},
    rule=core.CREATION,
    dtypes=dt.ALL,
    example={"fill_value": 1},
)
def full_like(xp: XP, x: Array, fill_value: complex) -> Array:
    return filled(xp, x.shape, fill_value, x.dtype.name)


def _diagonal_numbers(xp: XP, rows: int, columns: int) -> Array:
    return xp.arange(columns)[None, :] - xp.arange(rows)[:, None]


@op("eye", {"n_rows": Size(), "n_cols": Size(default=None), "k": DIAGONAL}, rule=core.CREATION, dtypes=dt.ALL)
def eye(xp: XP, n_rows: int, n_cols: int | None, k: Any, dtype: str) -> Array:
    shape = (n_rows, n_rows if n_cols is None else n_cols)
    specified(n_cols != -1, "Paddle's kernel reads -1 columns as the number of rows")
    require_sizes(shape)
    return (_diagonal_numbers(xp, *shape) == integer(k)).astype(dtype)


def _declare_triangle(name: str, side: int) -> None:
    @op(name, {"x": Tensor("..., M, N"), "k": DIAGONAL}, rule=book.TRIANGLE, dtypes=dt.ALL, example={"x": [2, 3, 4]})
    def triangle(xp: XP, x: Array, k: Any) -> Array:
        require(x.ndim >= 2, core.RANK)
        return xp.where(side * (_diagonal_numbers(xp, *x.shape[-2:]) - integer(k)) >= 0, x, xp.zeros_like(x))


_declare_triangle("tril", -1)
_declare_triangle("triu", 1)
