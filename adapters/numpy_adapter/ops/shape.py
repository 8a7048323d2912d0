"""Ops that rearrange, join, split and pad."""

from zerosize.adapter import Binding, Table

_PAD_MODE = "{'reflect': 'reflect', 'replicate': 'edge', 'circular': 'wrap'}[mode]"

OPS: Table = {
    "reshape": "xp.reshape(x, shape)",
    "flatten": {
        name: Binding(
            call,
            when="start_axis == 0 and end_axis in (-1, x.ndim - 1)",
            gap="flattening takes every axis, and no range",
        )
        for name, call in (("ravel", "xp.ravel(x)"), ("method", "x.flatten()"))
    },
    **{name: f"xp.{name}(x, axis)" for name in ("squeeze", "expand_dims", "flip")},
    "clone": "xp.copy(x)",
    "permute_dims": "xp.transpose(x, axes)",
    "matrix_transpose": Binding("xp.matrix_transpose(x)", needs="xp.matrix_transpose"),
    "moveaxis": "xp.moveaxis(x, source, destination)",
    "rot90": "xp.rot90(x, k, axes)",
    "roll": "xp.roll(x, shift, axis)",
    "concat": "xp.concatenate(xs, axis)",
    "stack": "xp.stack(xs, axis)",
    **{name: f"xp.{name}(xs)" for name in ("hstack", "vstack", "dstack")},
    "chunk": "xp.split(x, chunks, axis)",
    "tensor_split": "xp.array_split(x, sections, axis)",
    "unstack": Binding("xp.unstack(x, axis=axis)", needs="xp.unstack"),
    "unfold": Binding(
        "xp.lib.stride_tricks.sliding_window_view(x, size, axis)",
        when="step == 1",
        gap="sliding_window_view has no step",
    ),
    "broadcast_to": "xp.broadcast_to(x, shape)",
    "broadcast_arrays": "xp.broadcast_arrays(*xs)",
    "tile": "xp.tile(x, repetitions)",
    "repeat": "xp.repeat(x, repeats if counts is None else counts, axis)",
    "diag": "xp.diag(x, offset)",
    "pad": Binding(
        "xp.pad(x, pad_widths(pad, x.ndim), constant_values=value) if mode == 'constant' "
        f"else xp.pad(x, pad_widths(pad, x.ndim), {_PAD_MODE})",
        when="len(pad) % 2 == 0",
        gap="pad takes its widths in pairs, so it cannot be given an odd number of them",
    ),
    "diagflat": "xp.diagflat(x, offset)",
    "bitcast": "x.copy().view(to)",  # to another width, it needs a packed last axis
    "unpackbits": "xp.unpackbits(x.astype('uint8'), axis, count, bitorder)",
}
