"""Layers that scale a tensor by its own statistics."""

import math

from zerosize.catalogue import XP, Array, Flag, Scalar, Shape, Size, Tensor, op
from zerosize.catalogue.domains import positive
from zerosize.reference.book import core
from zerosize.reference.book import normalisation as book
from zerosize.reference.rulebook import RAISES, allow, allow_gradient, require, specified

EPS = Scalar((0, 1e-5, 0.5), default=1e-5)
PER_CHANNEL = Tensor("C", default=None)
_ONE_VALUE = "only some frameworks take statistics of one value"


def _require_shapes(shape: tuple[int, ...], *tensors: Array | None) -> None:
    for tensor in tensors:
        if tensor is not None:
            specified(tensor.shape == shape or tensor.size != math.prod(shape), "some frameworks check only the size")
            require(tensor.shape == shape, core.SHAPES_MATCH)


def _mean(x: Array, axes: tuple[int, ...]) -> Array:
    return x.sum(axis=axes, keepdims=True) / math.prod(x.shape[axis] for axis in axes)


def _standardised(xp: XP, x: Array, axes: tuple[int, ...], eps: float) -> Array:
    centred = x - _mean(x, axes)
    return centred / xp.sqrt(_mean(centred**2, axes) + eps)


def _along_channels(values: Array, x: Array) -> Array:
    return values.reshape(values.shape + (1,) * (x.ndim - 2))


def _channel_affine(x: Array, weight: Array | None, bias: Array | None) -> Array:
    _require_shapes(x.shape[1:2], weight, bias)
    x = x if weight is None else x * _along_channels(weight, x)
    return x if bias is None else x + _along_channels(bias, x)


def _trailing_axes(x: Array, shape: tuple[int, ...], *parameters: Array | None) -> tuple[int, ...]:
    specified(shape, "frameworks differ on normalising over no axis")
    require(x.shape[-len(shape) :] == shape, core.SHAPES_MATCH)
    _require_shapes(shape, *parameters)
    return tuple(range(x.ndim - len(shape), x.ndim))


@op(
    "batch_norm",
    {
        "x": Tensor("N, C, L"),
        "running_mean": Tensor("C", grad=False, updated=True, default=None),
        "running_var": Tensor("C", domain=positive, grad=False, updated=True, default=None),
        "weight": PER_CHANNEL,
        "bias": PER_CHANNEL,
        "training": Flag(),
        "momentum": Scalar((0, 0.25, 1), default=0.1),
        "eps": EPS,
    },
    rule=book.SAME_SHAPE,
    example={"x": [2, 3, 4], "running_mean": [3], "running_var": [3]},
    grad_outputs=(0,),
)
def batch_norm(
    xp: XP,
    x: Array,
    running_mean: Array | None,
    running_var: Array | None,
    weight: Array | None,
    bias: Array | None,
    training: bool,
    momentum: float,
    eps: float,
) -> Array | tuple[Array, ...]:
    require(x.ndim >= 2, core.RANK)
    _require_shapes(x.shape[1:2], running_mean, running_var)
    axes = (0, *range(2, x.ndim))
    count = math.prod(x.shape[axis] for axis in axes)
    specified(not training or count != 1, _ONE_VALUE)
    if running_mean is None or running_var is None:
        specified(training and running_mean is running_var, "only training does without both running statistics")
        return _channel_affine(_standardised(xp, x, axes, eps), weight, bias)
    if not training:
        scaled = (x - _along_channels(running_mean, x)) / xp.sqrt(_along_channels(running_var, x) + eps)
        return _channel_affine(scaled, weight, bias), running_mean, running_var
    result = _channel_affine(_standardised(xp, x, axes, eps), weight, bias)
    if not x.size:
        allow(book.NAN_STATISTICS, (result, running_mean * math.nan, running_var * math.nan))
        return result, running_mean, running_var
    mean = _mean(x, axes)
    squares = ((x - mean) ** 2).sum(axis=axes)
    moved_mean = running_mean + momentum * (mean.reshape(-1) - running_mean)
    biased, unbiased = (running_var + momentum * (squares / n - running_var) for n in (count, count - 1))
    allow(book.BIASED_VARIANCE, (result, moved_mean, biased))
    return result, moved_mean, unbiased


@op(
    "group_norm",
    {
        "x": Tensor("N, G*C, L"),
        "num_groups": Size("G"),
        "weight": Tensor("G*C", default=None),
        "bias": Tensor("G*C", default=None),
        "eps": EPS,
    },
    rule=book.SAME_SHAPE,
    example={"x": [2, 4, 3], "num_groups": 2},
)
def group_norm(xp: XP, x: Array, num_groups: int, weight: Array | None, bias: Array | None, eps: float) -> Array:
    require(x.ndim >= 2, core.RANK)
    require(num_groups >= 1 and x.shape[1] % num_groups == 0, book.GROUP_COUNT)
    groups = x.reshape(x.shape[0], num_groups, math.prod(x.shape[1:]) // num_groups)
    specified(not x.size or groups.shape[2] != 1, _ONE_VALUE)
    result = _channel_affine(_standardised(xp, groups, (2,), eps).reshape(x.shape), weight, bias)
    if not x.shape[1]:
        allow(book.MORE_GROUPS_THAN_CHANNELS, RAISES)
    elif weight is not None and x.shape[0] and not x.size:
        allow_gradient(book.NAN_WEIGHT_GRADIENT, "weight", xp.full(weight.shape, math.nan))
    return result


@op(
    "instance_norm",
    {"x": Tensor("N, C, L"), "weight": PER_CHANNEL, "bias": PER_CHANNEL, "eps": EPS},
    rule=book.SAME_SHAPE,
)
def instance_norm(xp: XP, x: Array, weight: Array | None, bias: Array | None, eps: float) -> Array:
    require(x.ndim >= 2, core.RANK)
    specified(math.prod(x.shape[2:]) != 1, _ONE_VALUE)
    return _channel_affine(_standardised(xp, x, tuple(range(2, x.ndim)), eps), weight, bias)


_TRAILING = {"x": Tensor("..., C"), "normalized_shape": Shape("C"), "weight": PER_CHANNEL}


@op("layer_norm", {**_TRAILING, "bias": PER_CHANNEL, "eps": EPS}, rule=book.SAME_SHAPE)
def layer_norm(
    xp: XP, x: Array, normalized_shape: tuple[int, ...], weight: Array | None, bias: Array | None, eps: float
) -> Array:
    result = _standardised(xp, x, _trailing_axes(x, normalized_shape, weight, bias), eps)
    result = result if weight is None else result * weight
    return result if bias is None else result + bias


@op("rms_norm", {**_TRAILING, "eps": EPS}, rule=book.SAME_SHAPE)
def rms_norm(xp: XP, x: Array, normalized_shape: tuple[int, ...], weight: Array | None, eps: float) -> Array:
    result = x / xp.sqrt(_mean(x**2, _trailing_axes(x, normalized_shape, weight)) + eps)
    return result if weight is None else result * weight
