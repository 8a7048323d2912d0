"""Ops that rearrange, join, split and pad."""

import paddle

from shared_helpers import shift_for_each
from zerosize.adapter import Binding, Table

_ALL_GIVEN = "min(shape, default=0) >= 0"
_ONE_AXIS = "isinstance(axis, int)"
_IN_ORDER = f"{_ONE_AXIS} or (list(axis) == sorted(set(axis)) and min(axis, default=-1) >= 0)"
_ORDER_GAP = "paddle.unsqueeze inserts axes one after another, which is the same only for ascending axes from 0 up"
# With a pair for each axis, Paddle's widths start at the first axis unless it is told otherwise.
_PAD = "paddle.nn.functional.pad(x, list(pad), mode, value, pad_from_left_axis=False)"

# The in-place spellings change the shape, which `in_place` does not allow for, so they work on a clone.
OPS: Table = {
    "reshape": {
        "function": "paddle.reshape(x, shape)",
        "in-place": "paddle.reshape_(x.clone(), shape)",
        "view_as": Binding("paddle.view_as(x, paddle.empty(shape))", when=_ALL_GIVEN, added_in=3),
    },
    "unflatten": "paddle.unflatten(x, axis, shape)",
    "flatten": {
        "function": "paddle.flatten(x, start_axis, end_axis)",
        "in-place": "paddle.flatten_(x.clone(), start_axis, end_axis)",
    },
    "squeeze": {"function": "paddle.squeeze(x, axis)", "in-place": "paddle.squeeze_(x.clone(), axis)"},
    "expand_dims": {
        "function": Binding("paddle.unsqueeze(x, axis)", when=_IN_ORDER, gap=_ORDER_GAP),
        "in-place": Binding("paddle.unsqueeze_(x.clone(), axis)", when=_IN_ORDER, gap=_ORDER_GAP),
    },
    "clone": "paddle.clone(x)",
    "view_as_complex": "paddle.as_complex(x)",
    "view_as_real": "paddle.as_real(x)",
    "permute_dims": "paddle.transpose(x, list(axes))",
    "matrix_transpose": "paddle.matrix_transpose(x)",
    "moveaxis": "paddle.moveaxis(x, source, destination)",
    "flip": f"paddle.flip(x, list(range(x.ndim)) if axis is None else axis if {_ONE_AXIS} else list(axis))",
    "rot90": "paddle.rot90(x, k, list(axes))",
    "roll": "paddle.roll(x, shift_for_each(shift, axis), axis)",
    "concat": Binding("paddle.concat(xs, axis)", when="axis is not None", gap="paddle.concat needs an axis"),
    "stack": "paddle.stack(xs, axis)",
    **{name: f"paddle.{name}(xs)" for name in ("hstack", "vstack", "dstack")},
    "split": Binding(
        "paddle.compat.split(x, sizes, axis) if isinstance(sizes, int) else paddle.split(x, list(sizes), axis)",
        when="not isinstance(sizes, int) or hasattr(getattr(paddle, 'compat', None), 'split')",
        gap="this release cannot split by a common size",
    ),
    "chunk": "paddle.chunk(x, chunks, axis)",
    "tensor_split": "paddle.tensor_split(x, sections, axis)",
    "unstack": {"function": "paddle.unstack(x, axis)", "unbind": "paddle.unbind(x, axis)"},
    "narrow": Binding("paddle.narrow(x, axis, start, length)", needs="paddle.narrow"),
    "unfold": "paddle.unfold(x, axis, size, step)",
    "broadcast_to": {
        "function": "paddle.broadcast_to(x, shape)",
        "expand_as": Binding("paddle.expand_as(x, paddle.empty(shape, x.dtype))", when=_ALL_GIVEN, added_in=3),
    },
    "broadcast_arrays": "paddle.broadcast_tensors(xs)",
    "tile": "paddle.tile(x, repetitions)",
    "repeat": "paddle.repeat_interleave(x, repeats if counts is None else counts, axis)",
    "diag": "paddle.diag(x, offset)",
    "diag_embed": "paddle.diag_embed(x, offset, axis1, axis2)",
    "block_diag": "paddle.block_diag(xs)",
    "pad": _PAD,
    "diagflat": "paddle.diagflat(x, offset)",
    "bitcast": "paddle.view(x.contiguous(), to)",  # to another width, it needs a packed last axis
}
