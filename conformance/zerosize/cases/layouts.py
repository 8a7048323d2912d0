"""Empty tensors as real programs get them: as views of other tensors."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

# Each layout is made by the backend's own binding of an op.
LAYOUTS = {"sliced": "getitem", "transposed": "permute_dims", "expanded": "broadcast_to"}


class View(NamedTuple):
    shape: tuple[int, ...]  # of the tensor that the op is applied to
    op: str
    arguments: dict[str, Any]

    def base(self, dtype: str, viewed: Any = None) -> Any:
        """Not zeros, so that a kernel which reads past the view shows. Within the view it holds `viewed`."""
        base = _filling(self.shape).astype(dtype)
        if viewed is None or not viewed.size:
            return base
        if "key" in self.arguments:
            base[self.arguments["key"]] = viewed
        else:
            base[...] = viewed.T if "axes" in self.arguments else viewed.flat[0]
        return base


@lru_cache(maxsize=32)
def _filling(shape: tuple[int, ...]) -> Any:
    return (np.arange(math.prod(shape)) % 7 + 1).reshape(shape).astype(np.uint8)


@lru_cache(maxsize=256)
def view_of(shape: tuple[int, ...], layout: str) -> View | None:
    """How to make a tensor of `shape` in a layout. None if the layout leaves it as it is."""
    if layout == "sliced":
        key = tuple(slice(1, 1 + length) for length in shape)
        return View(tuple(length + 2 for length in shape), LAYOUTS[layout], {"key": key})
    if layout == "expanded":
        return View((1,) * len(shape), LAYOUTS[layout], {"shape": shape})
    if layout == "transposed" and len(shape) > 1:
        return View(shape[::-1], LAYOUTS[layout], {"axes": tuple(reversed(range(len(shape))))})
    return None
