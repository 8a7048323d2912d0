"""Ops that rearrange, join, split and pad."""

from typing import Any

import jax
import jax.numpy as jnp

from shared_helpers import pad_widths
from zerosize.adapter import Binding, Table


def padded(x: Any, widths: tuple[int, ...], mode: str, value: float) -> Any:
    pairs = pad_widths(widths, x.ndim)
    if mode == "constant":
        return jnp.pad(x, pairs, constant_values=value)
    return jnp.pad(x, pairs, {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}[mode])


OPS: Table = {
    **{name: f"jnp.{name}(x, axis)" for name in ("expand_dims", "flip", "squeeze")},
    **{name: f"jnp.{name}(x, shape)" for name in ("broadcast_to", "reshape")},
    **{name: f"jnp.{name}(xs, axis=axis)" for name in ("concat", "stack")},
    **{name: f"jnp.{name}(xs)" for name in ("dstack", "hstack", "vstack")},
    "flatten": Binding(
        "jnp.ravel(x) if (start_axis, end_axis) == (0, -1) else jax.lax.collapse(x, start_axis, end_axis + 1 or None)",
        when="(start_axis, end_axis) == (0, -1) or "
        "(-x.ndim <= min(start_axis, end_axis) and max(start_axis, end_axis) < x.ndim "
        "and start_axis % x.ndim <= end_axis % x.ndim)",
        gap="jax.lax.collapse reads its range as a slice, which may be empty or reach beyond the axes",
    ),
    "clone": "jnp.copy(x)",
    "permute_dims": "jnp.permute_dims(x, axes)",
    "matrix_transpose": "jnp.matrix_transpose(x)",
    "moveaxis": "jnp.moveaxis(x, source, destination)",
    "rot90": "jnp.rot90(x, k, axes)",
    "roll": "jnp.roll(x, shift, axis)",
    "split": Binding(
        "jax.lax.split(x, sizes, axis + x.ndim if axis < 0 else axis)",
        when="not isinstance(sizes, int)",
        gap="jax.lax.split takes a size for each piece, not a common one",
    ),
    "chunk": "jnp.split(x, chunks, axis)",
    "tensor_split": "jnp.array_split(x, sections, axis)",
    "unstack": "jnp.unstack(x, axis=axis)",
    "narrow": Binding(
        "jax.lax.slice_in_dim(x, start, start + length, axis=axis)",
        when="start >= 0 and length >= 0",
        gap="jax.lax.slice_in_dim takes an end and not a length, and counts a negative one from the back",
    ),
    "broadcast_arrays": "jnp.broadcast_arrays(*xs)",
    "tile": "jnp.tile(x, repetitions)",
    "repeat": "jnp.repeat(x, repeats if counts is None else counts, axis)",
    "diag": "jnp.diag(x, offset)",
    "block_diag": "jax.scipy.linalg.block_diag(*xs)",
    "pad": Binding(
        "padded(x, pad, mode, value)",
        when="len(pad) % 2 == 0",
        gap="jnp.pad takes its widths in pairs, so it cannot be given an odd number of them",
    ),
    "diagflat": "jnp.diagflat(x, offset)",
    "bitcast": "x.view(to)",
    "unpackbits": "jnp.unpackbits(x.astype('uint8'), axis, count, bitorder)",
}
