"""Layers that multiply by a weight and add a bias."""

from collections.abc import Mapping

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.reference.book import core, products
from zerosize.reference.book import layers as book
from zerosize.reference.checks import broadcast_shape, require_rank, unbroadcast
from zerosize.reference.rulebook import Unspecified, require, specified

BIAS = Tensor("O", default=None)


def _with_bias(product: Array, bias: Array | None) -> Array:
    if bias is None:
        return product
    if bias.shape != product.shape[-1:]:
        broadcast_shape(bias.shape, product.shape)
        raise Unspecified("only some frameworks broadcast a bias")
    return product + bias


def _linear_vjp(
    xp: XP, cotangents: Mapping[int, Array], x: Array, weight: Array, bias: Array | None
) -> dict[str, Array]:
    columns = cotangents[0][..., None]
    return {
        "x": (columns * weight.conj()).sum(axis=-2),
        "weight": unbroadcast(columns * x.conj()[..., None, :], weight.shape),
        "bias": unbroadcast(cotangents[0], weight.shape[:1]),
    }


@op(
    "linear",
    {"x": Tensor("..., K"), "weight": Tensor("O, K"), "bias": BIAS},
    rule=book.AFFINE_LAYER,
    dtypes=dt.NUMBERS,
    vjp=_linear_vjp,
)
def linear(xp: XP, x: Array, weight: Array, bias: Array | None) -> Array:
    require(x.ndim > 0 and weight.ndim > 0, core.RANK)
    specified(weight.ndim == 2, "only some frameworks take a weight that is not a matrix")
    require(x.shape[-1] == weight.shape[1], products.CONTRACTED_LENGTHS)
    return _with_bias((x[..., None, :] * weight).sum(axis=-1), bias)


@op(
    "bilinear",
    {"x": Tensor("N, A"), "y": Tensor("N, B"), "weight": Tensor("O, A, B"), "bias": BIAS},
    rule=book.AFFINE_LAYER,
)
def bilinear(xp: XP, x: Array, y: Array, weight: Array, bias: Array | None) -> Array:
    require(x.ndim > 0 and y.ndim > 0, core.RANK)
    require_rank(weight, 3)
    require(x.shape[:-1] == y.shape[:-1], core.SHAPES_MATCH)
    require(weight.shape[1:] == (x.shape[-1], y.shape[-1]), products.CONTRACTED_LENGTHS)
    terms = x[..., None, :, None] * weight * y[..., None, None, :]
    return _with_bias(terms.sum(axis=(-2, -1)), bias)
