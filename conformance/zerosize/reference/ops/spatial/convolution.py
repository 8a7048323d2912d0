"""Convolution and its transpose. Each is the other's gradient."""

import itertools
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    PADDING,
    RANKS,
    STEP,
    Lengths,
    PerAxis,
    allow_refusal,
    longer_where_empty,
    margins,
    of_rank,
    per_axis,
    spatial_dims,
    steps,
    window_count,
)
from zerosize.reference.rulebook import allow, require, specified


class Sliding(NamedTuple):
    """How a filter slides over an `image`, giving a `response` with one element for each place. Both are batched."""

    kernel: Lengths
    stride: Lengths
    padding: Lengths
    dilation: Lengths
    groups: int

    @property
    def spans(self) -> Lengths:
        return tuple(step * (length - 1) + 1 for length, step in zip(self.kernel, self.dilation, strict=True))

    def taps(self, image: Array, response: Array) -> Iterator[tuple[Any, Any, Any]]:
        """For each group and filter element, the keys of the filter, image and response elements that meet."""
        inputs, outputs = image.shape[1] // self.groups, response.shape[1] // self.groups
        for offset in itertools.product(*map(range, self.kernel)):
            axes = zip(
                offset, self.stride, self.padding, self.dilation, image.shape[2:], response.shape[2:], strict=True
            )
            pixels, places = zip(*(_overlap(*axis) for axis in axes), strict=True)
            for group in range(self.groups):
                read, written = (slice(group * count, (group + 1) * count) for count in (inputs, outputs))
                yield (written, slice(None), *offset), (slice(None), read, *pixels), (slice(None), written, *places)


def _overlap(offset: int, stride: int, padding: int, dilation: int, length: int, count: int) -> tuple[slice, slice]:
    shift = offset * dilation - padding
    places = [place for place in range(count) if 0 <= place * stride + shift < length]
    if not places:
        return slice(0), slice(0)
    return slice(places[0] * stride + shift, places[-1] * stride + shift + 1, stride), slice(places[0], places[-1] + 1)


def _gather(xp: XP, sliding: Sliding, image: Array, weight: Array, shape: Lengths) -> Array:
    response = xp.zeros(shape, dtype=xp.result_type(image.dtype, weight.dtype))
    for tap, pixels, places in sliding.taps(image, response) if image.size and response.size else ():
        response[places] += xp.einsum("oc,nc...->no...", weight[tap], image[pixels])
    return response


def _scatter(xp: XP, sliding: Sliding, response: Array, weight: Array, shape: Lengths) -> Array:
    image = xp.zeros(shape, dtype=xp.result_type(response.dtype, weight.dtype))
    for tap, pixels, places in sliding.taps(image, response) if image.size and response.size else ():
        image[pixels] += xp.einsum("oc,no...->nc...", weight[tap], response[places])
    return image


def _filter_gradient(xp: XP, sliding: Sliding, image: Array, response: Array, shape: Lengths) -> Array:
    gradient = xp.zeros(shape, dtype=xp.result_type(image.dtype, response.dtype))
    summed = (0, *range(2, image.ndim))
    for tap, pixels, places in sliding.taps(image, response):
        gradient[tap] = xp.tensordot(response[places], image[pixels], (summed, summed))
    return gradient


def _sliding(weight: Array, stride: PerAxis, padding: PerAxis, dilation: PerAxis, groups: int) -> Sliding:
    rank = weight.ndim - 2
    specified(isinstance(groups, int), "groups is one integer")
    require(groups >= 1, book.WINDOW_PARAMETERS)
    require(weight.shape[0] % groups == 0, book.CHANNELS_DIVIDE)
    sliding = Sliding(weight.shape[2:], steps(stride, rank), margins(padding, rank), steps(dilation, rank), groups)
    specified(min(sliding.spans) >= 0, "a dilated filter of length 0 has no agreed span")
    return sliding


def _batched(x: Array, weight: Array) -> Array:
    return x if x.ndim == weight.ndim else x[None]


def _finished(result: Array, x: Array, weight: Array, bias: Array | None) -> Array:
    rank = weight.ndim - 2
    if bias is not None:
        specified(bias.ndim == 1 and (bias.size != 1 or result.shape[1] == 1), "some frameworks broadcast the bias")
        require(bias.shape == result.shape[1:2], core.SHAPES_MATCH)
        result = result + bias.reshape(bias.shape + (1,) * rank)
    if result.shape[1] and not _batched(x, weight).shape[1]:
        allow(book.NO_CHANNELS_OUT, result[:, :0] if x.ndim == weight.ndim else result[0, :0])
    allow_refusal(weight.shape[:2], x.shape[-rank:] + weight.shape[2:] + result.shape[2:])
    return result if x.ndim == weight.ndim else result[0]


def conv(rank: int, xp: XP, x: Array, weight: Array, bias: Array | None, **options: Any) -> Array:
    require_rank(x, rank + 1, rank + 2)
    require_rank(weight, rank + 2)
    sliding, image = _sliding(weight, **options), _batched(x, weight)
    require(image.shape[1] == weight.shape[1] * sliding.groups, core.SHAPES_MATCH)
    counts = map(window_count, image.shape[2:], sliding.spans, sliding.stride, sliding.padding)
    return _finished(_gather(xp, sliding, image, weight, (image.shape[0], weight.shape[0], *counts)), x, weight, bias)


def conv_transpose(
    rank: int, xp: XP, x: Array, weight: Array, bias: Array | None, output_padding: PerAxis, **options: Any
) -> Array:
    require_rank(x, rank + 1, rank + 2)
    require_rank(weight, rank + 2)
    sliding, response = _sliding(weight, **options), _batched(x, weight)
    require(response.shape[1] == weight.shape[0], core.SHAPES_MATCH)
    lengths = []
    for count, span, stride, padding, extra in zip(
        response.shape[2:], sliding.spans, sliding.stride, sliding.padding, margins(output_padding, rank), strict=True
    ):
        specified(extra < stride, "frameworks bound the output padding differently")
        lengths.append(max((count - 1) * stride - 2 * padding + span + extra, 0))
    shape = (response.shape[0], weight.shape[1] * sliding.groups, *lengths)
    return _finished(_scatter(xp, sliding, response, weight, shape), x, weight, bias)


def _vjp(
    xp: XP, cotangents: Mapping[int, Array], x: Array, weight: Array, bias: Array | None, **options: Any
) -> dict[str, Array]:
    transposed = options.pop("output_padding", None) is not None
    sliding, given, cotangent = _sliding(weight, **options), _batched(x, weight), _batched(cotangents[0], weight)
    image, response = (cotangent, given.conj()) if transposed else (given.conj(), cotangent)
    back = _gather if transposed else _scatter
    return {
        "x": back(xp, sliding, cotangent, weight.conj(), given.shape).reshape(x.shape),
        "weight": _filter_gradient(xp, sliding, image, response, weight.shape),
        "bias": cotangent.sum(axis=(0, *range(2, cotangent.ndim))),
    }


def _with_wider_filter(rank: int, args: Mapping[str, Any]) -> dict[str, Any]:
    shape = tuple(length or 1 for length in args["weight"].shape)
    return {"weight": args["weight"].resized(shape[:2] + longer_where_empty(args["x"].shape, shape[2:], (1,) * rank))}


def _with_more_cropped(rank: int, args: Mapping[str, Any]) -> dict[str, Any]:
    """One more position adds a stride to the result, and the padding is taken off both of its ends."""
    halves = tuple((step + 1) // 2 for step in per_axis(args["stride"], rank))
    return {"padding": longer_where_empty(args["x"].shape, per_axis(args["padding"], rank), halves)}


def _declare(name: str, function: Any, near: Any, rank: int, channels: str, **further: Ints) -> None:
    args = {
        "x": Tensor(f"N, C, {spatial_dims(rank)}"),
        "weight": Tensor(f"{channels}, {spatial_dims(rank, 'K')}"),
        "bias": Tensor("O", default=None),
        "stride": STEP,
        "padding": PADDING,
        **further,
        "dilation": STEP,
        "groups": STEP,
    }
    example = {"x": [2, 2] + [3] * rank, "weight": [2, 2] + [2] * rank}
    op(name, args, rule=book.EMPTY_BATCH, dtypes=dt.INEXACT, example=example, vjp=_vjp, near=partial(near, rank))(
        function
    )


for _rank in RANKS:
    _declare(f"conv{_rank}d", of_rank(conv, _rank), _with_wider_filter, _rank, "O, C")
    _declare(
        f"conv_transpose{_rank}d",
        of_rank(conv_transpose, _rank),
        _with_more_cropped,
        _rank,
        "C, O",
        output_padding=PADDING,
    )
