"""A program's own arrays."""

import cupy

from zerosize.objects import Objects

OBJECTS = Objects(
    is_tensor=lambda value: isinstance(value, cupy.ndarray),
    seed=lambda: cupy.random.seed(0),
    device=lambda array: f"cuda{array.device.id or ''}",
)
