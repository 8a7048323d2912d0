"""What a worker saw of one variant."""

import re
from dataclasses import dataclass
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
        fields: dict[str, Any] = report  # type: ignore[assignment]  # changed in place, as this runs for every variant
        start = 0
        for key in ("outputs", "step_outputs"):
            tensors = fields.get(key, ())
            for position, entry in enumerate(tensors):
                if entry:
                    shape, dtype, exported, carrier, size = entry
                    tensors[position] = Seen(
                        tuple(shape), dtype, tuple(exported), carrier, payload[start : start + size]
                    )
                    start += size
        if "stage" in fields:
            fields["stage"] = _STAGES[fields["stage"]]
            for key in fields.keys() & _TEXTS:
                fields[key] = without_escapes(fields[key])
        return cls(**fields)

    @property
    def device_asserted(self) -> bool:
        """A kernel checked its input and stopped on purpose. That breaks the device just as an illegal access does."""
        return bool(self.device_fault and _DEVICE_ASSERTION.search(f"{self.error}\n{self.device_fault}\n{self.log}"))
