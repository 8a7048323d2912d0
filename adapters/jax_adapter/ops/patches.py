"""Patches of images."""

from typing import Any

import jax

from zerosize.adapter import Binding, Table


def columns(x: Any, kernel_size: Any, *window: Any) -> Any:
    """JAX keeps the rows and columns of windows apart."""
    stride, padding, dilation = (each if isinstance(each, tuple) else (each, each) for each in window)
    margins = [(each, each) for each in padding]
    patches = jax.lax.conv_general_dilated_patches(x, kernel_size, stride, margins, rhs_dilation=dilation)
    return jax.lax.collapse(patches, 2)


OPS: Table = {
    "unfold_image": Binding(
        "columns(x, kernel_size, stride, padding, dilation)",
        when="x.ndim != 3",
        gap="conv_general_dilated_patches takes a batch, not a single image",
    ),
}
