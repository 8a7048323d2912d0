"""Ops that rearrange, join, split and pad."""

from typing import Any

from shared_helpers import shift_for_each
from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_ONE_AXIS = "isinstance(axis, int)"
_AXES = f"[axis] if {_ONE_AXIS} else axis"


def lengths(values: Any) -> Any:
    """As integers: an empty tuple would become float32."""
    return tf.constant(values, tf.int32)


def widths(pad: tuple[int, ...], ndim: int) -> Any:
    """A pair for each axis in order, from pairs that start at the last axis."""
    pairs = [pad[n : n + 2] for n in range(0, len(pad), 2)]
    return [(0, 0)] * (ndim - len(pairs)) + pairs[::-1]


OPS: Table = {
    "reshape": "tf.reshape(x, lengths(shape))",
    "squeeze": Binding("tf.squeeze(x, axis)", when="axis != ()", gap="tf.squeeze reads an empty list as every axis"),
    "expand_dims": Binding("tf.expand_dims(x, axis)", when=_ONE_AXIS, gap="tf.expand_dims takes one axis"),
    "flatten": Binding(
        "tf.experimental.numpy.ravel(x)",
        when="(start_axis, end_axis) == (0, -1)",
        gap="TensorFlow flattens only the whole tensor",
    ),
    "clone": {"function": "tf.identity(x)", "deep": "tf.raw_ops.DeepCopy(x=x)"},
    "permute_dims": "tf.transpose(x, lengths(axes))",
    "matrix_transpose": "tf.linalg.matrix_transpose(x)",
    "moveaxis": "tf.experimental.numpy.moveaxis(x, source, destination)",
    "flip": f"tf.reverse(x, lengths(list(range(x.ndim)) if axis is None else {_AXES}))",
    "rot90": "tf.experimental.numpy.rot90(x, k, axes)",
    "roll": "tf.experimental.numpy.roll(x, shift) if axis is None else tf.roll(x, shift_for_each(shift, axis), axis)",
    "concat": Binding("tf.concat(xs, axis)", when="axis is not None", gap="tf.concat needs an axis"),
    "stack": "tf.stack(xs, axis)",
    **{name: f"tf.experimental.numpy.{name}(xs)" for name in ("hstack", "vstack", "dstack")},
    "split": Binding(
        "tf.split(x, lengths(sizes), axis)",
        when="not isinstance(sizes, int)",
        gap="tf.split takes a size for each piece, not a common one",
    ),
    "chunk": "tf.split(x, chunks, axis)",
    "tensor_split": Binding(
        "tf.experimental.numpy.split(x, sections, axis)",
        when="not isinstance(sections, int)",
        gap="TensorFlow cannot split an axis into a number of uneven pieces",
    ),
    "unstack": "tf.unstack(x, axis=axis)",
    "narrow": Binding(
        "tf.slice(x, [start * (n == axis % x.ndim) for n in range(x.ndim)], "
        "[length if n == axis % x.ndim else -1 for n in range(x.ndim)])",
        when="-x.ndim <= axis < x.ndim and start >= 0 and length >= 0",
        gap="tf.slice names no axis, takes no negative start, and reads a length of -1 as the rest",
    ),
    "broadcast_to": "tf.broadcast_to(x, lengths(shape))",
    "broadcast_arrays": "tf.experimental.numpy.broadcast_arrays(*xs)",
    "tile": {
        "function": Binding(
            "tf.tile(x, lengths(repetitions))",
            when="len(repetitions) == x.ndim",
            gap="tf.tile needs one count for each axis",
        ),
        "numpy": "tf.experimental.numpy.tile(x, lengths(repetitions))",
    },
    "repeat": "tf.repeat(x, repeats if counts is None else counts, axis)",
    "diag": "tf.experimental.numpy.diag(x, offset)",
    "diag_embed": Binding(
        "tf.linalg.diag(x, k=offset)",
        when="(axis1, axis2) == (-2, -1)",
        gap="tf.linalg.diag fills the last two axes only",
    ),
    "pad": Binding(
        "tf.pad(x, widths(pad, x.ndim), mode, value)",
        when="mode in ('constant', 'reflect')",
        gap="tf.pad neither replicates nor wraps",
    ),
    "diagflat": "tf.experimental.numpy.diagflat(x, offset)",
    "bitcast": Binding(
        "tf.bitcast(x, to)", when="to == 'int32'", gap="to another width, tf.bitcast adds or removes an axis"
    ),
}
