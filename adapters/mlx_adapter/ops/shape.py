"""Ops that rearrange, join, split and pad."""

import mlx.core as mx

from zerosize.adapter import Binding, Table


def widths(pad: tuple[int, ...], rank: int) -> list[tuple[int, ...]]:
    """A pair for each axis, from pairs that start at the last."""
    pairs = [pad[n : n + 2] for n in range(0, len(pad), 2)]
    return [*[(0, 0)] * (rank - len(pairs)), *reversed(pairs)]


OPS: Table = {
    "reshape": "mx.reshape(x, shape)",
    "unflatten": "mx.unflatten(x, axis, shape)",
    "flatten": "mx.flatten(x, start_axis, end_axis)",
    **{name: f"mx.{name}(x, axis=axis)" for name in ("squeeze", "expand_dims", "flip", "unstack")},
    "clone": {"array": "mx.array(x)", "contiguous": "mx.contiguous(x)"},
    "permute_dims": "mx.permute_dims(x, axes)",
    "matrix_transpose": "mx.matrix_transpose(x)",
    "moveaxis": Binding(
        "mx.moveaxis(x, source, destination)",
        when="isinstance(source, int) and isinstance(destination, int)",
        gap="mx.moveaxis moves one axis",
    ),
    "roll": "mx.roll(x, shift, axis)",
    "concat": "mx.concatenate(list(xs), axis)",
    "stack": "mx.stack(list(xs), axis)",
    "chunk": "mx.split(x, chunks, axis)",
    "tensor_split": Binding(
        "mx.split(x, sections, axis)",
        when="not isinstance(sections, int)",
        gap="given a number of pieces, mx.split makes them all one size",
    ),
    "broadcast_to": "mx.broadcast_to(x, shape)",
    "broadcast_arrays": "mx.broadcast_arrays(*xs)",
    "tile": "mx.tile(x, repetitions)",
    "repeat": Binding(
        "mx.repeat(x, repeats, axis)", when="counts is None", gap="mx.repeat takes one count for all elements"
    ),
    "diag": "mx.diag(x, offset)",
    "pad": Binding(
        "mx.pad(x, widths(pad, x.ndim), 'edge' if mode == 'replicate' else mode, value)",
        when="mode != 'circular' and min(pad, default=0) >= 0",
        gap="mx.pad has no circular mode, and does not crop",
    ),
    "bitcast": "mx.view(x, getattr(mx, to))",
}
