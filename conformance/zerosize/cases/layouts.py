"""Empty tensors as real programs get them: as views of other tensors."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

# Each layout is made by the backend's own binding of an op.
LAYOUTS = {"sliced": "getitem", "transposed": "permute_dims", "expanded": "broadcast_to"}
SAMPLED_LAYOUTS = {"channels-last": "permute_dims", "offset": "getitem", "stepped": "getitem"}  # on some calls only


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
        elif "axes" in self.arguments:
            base.transpose(self.arguments["axes"])[...] = viewed
        else:
            base[...] = viewed.flat[0]
        return base


@lru_cache(maxsize=512)
def _filling(shape: tuple[int, ...]) -> Any:
    return (np.arange(math.prod(shape)) % 7 + 1).reshape(shape).astype(np.uint8)


@lru_cache(maxsize=4096)
def view_of(shape: tuple[int, ...], layout: str) -> View | None:
    """How to make a tensor of `shape` in a layout. None if the layout leaves it as it is."""
    if layout == "sliced":
        key = tuple(slice(1, 1 + length) for length in shape)
        return View(tuple(length + 2 for length in shape), LAYOUTS[layout], {"key": key})
    if layout == "expanded":
        return View((1,) * len(shape), LAYOUTS[layout], {"shape": shape})
    if layout == "transposed" and len(shape) > 1:
        return View(shape[::-1], LAYOUTS[layout], {"axes": tuple(reversed(range(len(shape))))})
    if layout == "channels-last" and len(shape) in (4, 5):
        last = len(shape) - 1
        return View((shape[0], *shape[2:], shape[1]), SAMPLED_LAYOUTS[layout], {"axes": (0, last, *range(1, last))})
    if layout == "offset" and shape:  # the last rows of a batch, so none at all start where its memory ends
        key = (slice(2, None), *(slice(None) for _ in shape[1:]))  # the Array API wants an entry for every axis
        return View((shape[0] + 2, *shape[1:]), SAMPLED_LAYOUTS[layout], {"key": key})
    if layout == "stepped" and shape:  # if empty it counts as contiguous, so `contiguous()` keeps these strides
        key = tuple(slice(0, 2 * length, 2) for length in shape)
        return View(tuple(2 * length + 1 for length in shape), SAMPLED_LAYOUTS[layout], {"key": key})
    return None
