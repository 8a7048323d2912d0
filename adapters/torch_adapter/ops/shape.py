"""Ops that rearrange, join, split and pad."""

import torch

from shared_helpers import shift_for_each
from zerosize.adapter import Binding, Table

# view_as_complex and a view as another dtype document strides that a layout need not have, and `contiguous` leaves
# an empty tensor's alone.
_PACKED = "x.clone(memory_format=torch.contiguous_format)"
_ONE_AXIS = "isinstance(axis, int)"

# The in-place spellings change the shape, which `in_place` does not allow for, so they work on a clone.
OPS: Table = {
    "reshape": {"function": "torch.reshape(x, shape)", "view": "x.view(shape)"},
    "unflatten": "torch.unflatten(x, axis, shape)",
    "flatten": "torch.flatten(x, start_axis, end_axis)",
    "squeeze": {
        "function": "torch.squeeze(x) if axis is None else torch.squeeze(x, axis)",
        "in-place": "x.clone().squeeze_() if axis is None else x.clone().squeeze_(axis)",
    },
    "expand_dims": {
        "function": Binding("torch.unsqueeze(x, axis)", when=_ONE_AXIS, gap="unsqueeze adds one axis"),
        "in-place": Binding("x.clone().unsqueeze_(axis)", when=_ONE_AXIS, gap="unsqueeze adds one axis"),
    },
    "clone": "torch.clone(x)",
    "view_as_complex": f"torch.view_as_complex({_PACKED})",
    "view_as_real": "torch.view_as_real(x)",
    "permute_dims": "torch.permute(x, axes)",
    "matrix_transpose": "x.mT",
    "moveaxis": "torch.moveaxis(x, source, destination)",
    "flip": f"torch.flip(x, tuple(range(x.ndim)) if axis is None else (axis,) if {_ONE_AXIS} else axis)",
    "rot90": "torch.rot90(x, k, axes)",
    "roll": "torch.roll(x, shift) if axis is None else torch.roll(x, shift_for_each(shift, axis), axis)",
    "concat": Binding("torch.cat(xs, axis)", when="axis is not None", gap="torch.cat needs an axis"),
    "stack": "torch.stack(xs, axis)",
    **{name: f"torch.{name}(xs)" for name in ("hstack", "vstack", "dstack")},
    "split": "torch.split(x, sizes, axis)",
    "chunk": "torch.chunk(x, chunks, axis)",
    "tensor_split": "torch.tensor_split(x, sections, axis)",
    "unstack": "torch.unbind(x, axis)",
    "narrow": {
        "function": "torch.narrow(x, axis, start, length)",
        "narrow_copy": "torch.narrow_copy(x, axis, start, length)",
    },
    "unfold": "x.unfold(axis, size, step)",
    "broadcast_to": "torch.broadcast_to(x, shape)",
    "broadcast_arrays": "torch.broadcast_tensors(*xs)",
    "tile": "torch.tile(x, repetitions)",
    "repeat": "torch.repeat_interleave(x, repeats if counts is None else counts, axis)",
    "diag": "torch.diag(x, offset)",
    "diag_embed": "torch.diag_embed(x, offset, axis1, axis2)",
    "block_diag": "torch.block_diag(*xs)",
    "pad": "torch.nn.functional.pad(x, pad, mode, value)",
    "diagflat": "torch.diagflat(x, offset)",
    "bitcast": f"{_PACKED}.view(getattr(torch, to))",
}
