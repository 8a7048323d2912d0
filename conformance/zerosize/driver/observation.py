"""What a worker saw of one variant."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np


class Seen(NamedTuple):
    """An output or a gradient."""

    shape: tuple[int, ...]
    dtype: str
    exported_shape: tuple[int, ...]
    carrier: str | None  # the NumPy dtype of `data`; None if the backend has no values
    data: bytes

    @property
    def array(self) -> Any:
        return np.ndarray(self.exported_shape, self.carrier, self.data)


@dataclass(slots=True)
class Observation:
    outputs: list[Seen] | None = None
    gradients: list[Seen | None] | None = None
    error: str | None = None
    death: str | None = None  # the verdict crash or timeout; `error` says how
    phase: str | None = None  # of the error or death
    unsupported: str | None = None
    inapplicable: bool = False  # the binding's `when` is false
    misshapen: tuple[str, list[int]] | None = None  # an input that was not made with its shape
    changed: tuple[str, str] | None = None  # an input that the op overwrote, and in which phase
    log: str = ""
    ran_before: list[str] | None = None  # set if the death did not repeat alone

    @classmethod
    def read(cls, frame: dict[str, Any], payload: bytes) -> "Observation":
        start = 0
        for key in ("outputs", "gradients"):
            tensors = frame.get(key, ())
            for position, entry in enumerate(tensors):
                if entry:
                    shape, dtype, exported, carrier, size = entry
                    tensors[position] = Seen(
                        tuple(shape), dtype, tuple(exported), carrier, payload[start : start + size]
                    )
                    start += size
        return cls(**frame)
