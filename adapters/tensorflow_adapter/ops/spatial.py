"""Convolution, pooling and resampling. TensorFlow's CPU kernels take the channels last."""

from typing import Any

from zerosize.adapter import Binding, Table, Unsupported

from ..eager import import_tensorflow

tf = import_tensorflow()


def channels_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, x.ndim), 1])


def channels_first(x: Any) -> Any:
    return tf.transpose(x, [0, x.ndim - 1, *range(1, x.ndim - 1)])


def filters(weight: Any) -> Any:
    return tf.transpose(weight, [*range(2, weight.ndim), 1, 0])


def in_groups(weight: Any, x: Any, groups: int) -> Any:
    """TensorFlow infers the groups from the channels, which a `when` cannot see."""
    channels, per_group = x.shape[1], (weight.shape[1] if weight.ndim == x.ndim else 0)
    if channels and per_group and channels % per_group == 0 and channels // per_group != groups:
        raise Unsupported("TensorFlow takes no count of groups, and would infer another from the channels")
    return weight


def depthwise(x: Any, weight: Any, stride: Any, padding: Any, groups: int) -> Any:
    """Its filter is [height, width, channel, outputs of that channel]."""
    if x.shape[1] != groups or weight.shape[1] != 1 or weight.shape[0] % groups:
        raise Unsupported("tf.nn.depthwise_conv2d has a group for each channel")
    kernel = tf.reshape(filters(weight), [*weight.shape[2:], groups, weight.shape[0] // groups])
    return tf.nn.depthwise_conv2d(channels_last(x), kernel, [1, stride, stride, 1], explicit(padding, 2))


def per_axis(value: Any, rank: int) -> list[int]:
    return [value] * rank if isinstance(value, int) else list(value)


def explicit(padding: Any, rank: int) -> Any:
    widths = per_axis(padding, rank)
    return [[0, 0], *([width, width] for width in widths), [0, 0]] if any(widths) else "VALID"


def transposed_shape(x: Any, weight: Any, *settings: Any) -> list[int]:
    """A transposed convolution is told its output's shape, where others take `output_padding`.

    A weight of the wrong rank is left for TensorFlow to refuse.
    """
    axes = zip(x.shape[2:], weight.shape[2:], *(per_axis(each, x.ndim - 2) for each in settings), strict=False)
    lengths = [(n - 1) * stride - 2 * pad + gap * (k - 1) + extra + 1 for n, k, stride, pad, extra, gap in axes]
    if min(lengths, default=0) < 0:
        raise Unsupported("TensorFlow must be told the output's shape, and the formula gives a negative length")
    return [tf.shape(x)[0] if x.shape[0] is None else x.shape[0], *lengths, weight.shape[1]]


def _on_image(function: str, arguments: str, when: str, gap: str) -> Binding:
    return Binding(f"channels_first({function}(channels_last(x), {arguments}))", when=when, gap=f"{function} {gap}")


def _of_rank(n: int) -> Table:
    batched = f"x.ndim == {n + 2}"
    unpadded = f"{batched} and not any(per_axis(padding, {n}))"
    paddable = batched if n == 2 else unpadded  # only the 2-D ops take explicit padding
    padding = f"explicit(padding, {n})"
    window = f"kernel_size, kernel_size if stride is None else stride, {padding}"
    steps = f"stride, {padding}, dilations=dilation"
    every_axis = f"[1, *per_axis(stride, 3), 1], {padding}, dilations=[1, *per_axis(dilation, 3), 1]"
    undilated = f"set(per_axis(dilation, {n})) == {{1}}"
    lacks = "needs a batch axis, and takes no" + ("" if n == 2 else " explicit padding and no")
    return {
        f"conv{n}d": _on_image(
            f"tf.nn.conv{n}d",
            f"filters(in_groups(weight, x, groups)), {every_axis if n == 3 else steps}",
            f"{paddable} and bias is None and groups > 0",
            f"{lacks} bias and no count of groups",
        ),
        f"conv_transpose{n}d": _on_image(
            f"tf.nn.conv{n}d_transpose",
            f"filters(weight), transposed_shape(x, weight, stride, padding, output_padding, dilation), {steps}",
            f"{paddable} and bias is None and groups == 1",
            f"{lacks} bias and no groups",
        ),
        f"avg_pool{n}d": _on_image(
            f"tf.nn.avg_pool{n}d",
            window,
            f"{unpadded} and not ceil_mode",
            "needs a batch axis, and takes no explicit padding and no ceil mode",
        ),
        f"max_pool{n}d": _on_image(
            f"tf.nn.max_pool{n}d",
            window,
            f"{paddable} and {undilated} and not ceil_mode",
            f"{lacks} dilation and no ceil mode",
        ),
    }


_RESIZE = (
    "(tf.raw_ops.ResizeBilinear if mode == 'bilinear' else tf.raw_ops.ResizeNearestNeighbor)(images=channels_last(x), "
    "size=size, align_corners=align_corners, half_pixel_centers=mode != 'nearest' and not align_corners)"
)

_BY_RANK: dict[str, Any] = {name: entry for n in (1, 2, 3) for name, entry in _of_rank(n).items()}
_DEPTHWISE = Binding(
    "channels_first(depthwise(x, weight, stride, padding, groups))",
    when="x.ndim == weight.ndim == 4 and groups > 1 and bias is None and dilation == 1 and isinstance(stride, int)",
    gap="tf.nn.depthwise_conv2d is bound for a batch in several groups, with one stride, no dilation and no bias",
    added_in=3,
)

OPS: Table = {
    **_BY_RANK,
    "conv2d": {"function": _BY_RANK["conv2d"], "depthwise": _DEPTHWISE},
    "interpolate": Binding(
        f"channels_first({_RESIZE})",
        when="x.ndim == 4 and size is not None and mode in ('nearest', 'nearest-exact', 'bilinear')",
        gap="TensorFlow's resize kernels take 2-D images and a size, and share only the nearest and bilinear modes",
    ),
}
