"""Convolution whose filter reads the image between its pixels, at offsets that are an input."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import PADDING, STEP, PerAxis, allow_refusal, margins, steps, window_count
from zerosize.reference.rulebook import require, specified


def _nearness(xp: XP, places: Array, length: int) -> Array:
    """The share of each pixel in a linear sample. Beyond the image there are zeros."""
    return xp.maximum(1 - abs(places[..., None] - xp.arange(length)), 0)


@op(
    "deform_conv2d",
    {
        "x": Tensor("N, C, H+1, W+1"),
        "offset": Tensor("N, 8, H, W"),  # for each element of the filter, how far down and then how far across
        "weight": Tensor("O, C, 2, 2"),
        "bias": Tensor("O", default=None),
        "mask": Tensor("N, 4, H, W", default=None),  # scales each sample
        "stride": STEP,
        "padding": PADDING,
    },
    rule=book.EMPTY_BATCH,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 2, 3, 3], "offset": [2, 8, 2, 2], "weight": [3, 2, 2, 2]},
    tolerance=4,
)
def deform_conv2d(
    xp: XP,
    x: Array,
    offset: Array,
    weight: Array,
    bias: Array | None,
    mask: Array | None,
    stride: PerAxis,
    padding: PerAxis,
) -> Array:
    for operand in (x, offset, weight):
        require_rank(operand, 4)
    require(x.shape[1] == weight.shape[1], core.SHAPES_MATCH)
    kernel, strides, pads = weight.shape[2:], steps(stride, 2), margins(padding, 2)
    batch, counts = x.shape[0], tuple(map(window_count, x.shape[2:], kernel, strides, pads))
    taps = kernel[0] * kernel[1]
    require(offset.shape == (batch, 2 * taps, *counts), core.SHAPES_MATCH)
    require(mask is None or mask.shape == (batch, taps, *counts), core.SHAPES_MATCH)
    if bias is not None:
        specified(bias.ndim == 1 and (bias.size != 1 or weight.shape[0] == 1), "some frameworks broadcast the bias")
        require(bias.shape == weight.shape[:1], core.SHAPES_MATCH)
    allow_refusal(weight.shape[:2], x.shape[2:] + kernel + counts)

    shifts = offset.reshape((batch, *kernel, 2, *counts))
    rows, columns = (
        xp.arange(size)[:, None] + xp.arange(count) * step - margin
        for size, count, step, margin in zip(kernel, counts, strides, pads, strict=True)
    )
    down = _nearness(xp, rows[:, None, :, None] + shifts[:, :, :, 0], x.shape[2])
    across = _nearness(xp, columns[None, :, None, :] + shifts[:, :, :, 1], x.shape[3])
    samples = xp.einsum("nchw,nijpqh,nijpqw->ncijpq", x, down, across)
    if mask is not None:
        samples = samples * mask.reshape((batch, 1, *kernel, *counts))
    result = xp.einsum("ocij,ncijpq->nopq", weight, samples)
    return result if bias is None else result + bias[:, None, None]
