"""What a worker saw of one variant."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from zerosize.escapes import without_escapes
from zerosize.protocol.messages import Report, Stage
from zerosize.verdicts import Verdict

_STAGES = tuple(Stage)
_TEXTS = {"error", "unsupported", "device_fault"}
# In CUDA's words, or in those that a kernel prints before it traps.
_DEVICE_ASSERTION = re.compile(r"device-side assert|cudaErrorAssert|CUDA_ERROR_ASSERT|Assertion `.*` failed")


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
    step_outputs: list[Seen | None] | None = None  # of the variant's check, such as gradients
    error: str | None = None
    death: Verdict | None = None  # crash or timeout; `error` says how
    bad_access: bool = False  # the crash is for touching memory that is not the process's
    stage: Stage | None = None  # of the error or death
    device_fault: str | None = None  # what the device answers, now that the call has broken it
    unreadable: str | None = None  # the error from exporting a result that the call did give
    unsupported: str | None = None  # a hook's reason, or what the binding's `when` rules out
    inapplicable: bool = False  # the binding's `when` is false
    unbuilt: bool = False  # the error came from building a program with dynamic shapes
    unknown: dict[str, list[int]] | None = None  # the axes of each input that such a program was not told
    misshapen: tuple[str, list[int]] | None = None  # an input that was not made with its shape
    changed: tuple[str, int] | None = None  # an input that the op overwrote, and at which Stage
    log: str = ""
    ran_before: list[str] | None = None  # set if the death did not repeat alone

    @classmethod
    def read(cls, report: Report, payload: bytes) -> "Observation":
        return cls._with_data(_outline(report), payload)

    @classmethod
    def of_frame(cls, text: bytes, payload: bytes) -> "Observation":
        return cls._with_data(_outline_of_text(text), payload)

    @classmethod
    def _with_data(cls, outline: "_Outline", payload: bytes) -> "Observation":
        fields = outline.fields.copy()
        for key, tensors in outline.tensors:
            fields[key] = list(tensors)
        for key, position, start, end in outline.slices:
            shape, dtype, exported, carrier, _ = fields[key][position]
            fields[key][position] = Seen(shape, dtype, exported, carrier, payload[start:end])
        return cls(**fields)

    @property
    def device_asserted(self) -> bool:
        """A kernel checked its input and stopped on purpose. That breaks the device just as an illegal access does."""
        return bool(self.device_fault and _DEVICE_ASSERTION.search(f"{self.error}\n{self.device_fault}\n{self.log}"))


class _Outline(NamedTuple):
    """A report without its payload."""

    fields: dict[str, Any]
    tensors: list[tuple[str, list[Seen | None]]]  # by key, and with no data yet
    slices: list[tuple[str, int, int, int]]  # of each tensor that has data: its key, position, start and end


def _outline(report: Report) -> _Outline:
    outline = _Outline(dict(report), [], [])
    fields, start = outline.fields, 0
    for key in filter(fields.__contains__, ("outputs", "step_outputs")):
        tensors: list[Seen | None] = []
        for position, entry in enumerate(fields.pop(key)):
            if not entry:
                tensors.append(None)
                continue
            shape, dtype, exported, carrier, size = entry
            tensors.append(Seen(tuple(shape), dtype, tuple(exported), carrier, b""))
            if size:
                outline.slices.append((key, position, start, start + size))
                start += size
        outline.tensors.append((key, tensors))
    if "stage" in fields:
        fields["stage"] = _STAGES[fields["stage"]]
        for key in fields.keys() & _TEXTS:
            fields[key] = without_escapes(fields[key])
    return outline


@lru_cache(maxsize=4096)
def _outline_of_text(text: bytes) -> _Outline:
    """Most reports differ from an earlier one only in their payload."""
    return _outline(json.loads(text.decode()))
