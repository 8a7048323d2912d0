"""A call with concrete shapes: its data, and what the reference makes of it."""

import copy
import zlib
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases import cost, limits
from zerosize.cases.ids import arguments_id
from zerosize.cases.lengths import has_zero
from zerosize.cases.model import Args
from zerosize.catalogue import Op
from zerosize.catalogue.domains import EXACT, Draw
from zerosize.cotangents import cotangent
from zerosize.errors import UsageError
from zerosize.reference.evaluation import as_outputs, evaluate
from zerosize.reference.gradient import gradient
from zerosize.reference.rulebook import RAISES, Alternative, Citations, Invalid, Rule, Unspecified
from zerosize.reference.tensors import Leaf, leaves, map_leaves


class OpCall:
    """`without_zeros` is the case's line at its usual sizes, and `sizes` are this call's named dimensions.

    `line` still has their names, if the call comes straight from one.
    """

    def __init__(
        self,
        op: Op,
        args: Args,
        without_zeros: Args | None = None,
        sizes: Mapping[str, int] | None = None,
        out_of_range: bool = False,
        line: Args | None = None,
    ) -> None:
        self.op = op
        self.args = args
        self.without_zeros = without_zeros or args
        self.sizes = sizes or {}
        self.line = line
        self.out_of_range = out_of_range
        self.id = arguments_id(op, args)
        self.leaves = leaves(op, args)
        self.viewed = {leaf.name for leaf in self.leaves if 0 in leaf.value.shape}  # the tensors that get a layout
        self.has_zero = bool(self.viewed) or has_zero(op, args)  # an output may be empty without one
        self.data_key: object = out_of_range  # tells calls apart that have the same id and other values
        self._outcomes: dict[str, Outcome | None] = {}
        self._has_written_values = any(leaf.value.values is not None for leaf in self.leaves)

    def told_apart_from(self, twin: "OpCall") -> "OpCall":
        """An id leaves out both 1 and 1.0 where either is the default. This call with an id that says which it has."""
        differing = [name for name, value in self.args.items() if repr(value) != repr(twin.args[name])]
        call = OpCall(self.op, self.args, self.without_zeros, self.sizes, self.out_of_range, self.line)
        call.id = arguments_id(self.op, self.args, always=differing)
        return call

    @cached_property
    def may_be_huge(self) -> bool:
        return cost.may_be_huge(self.op, self.args, self.leaves)

    def leaf_dtype(self, leaf: Leaf, dtype: str) -> str:
        written: str | None = leaf.value.dtype
        return written or leaf.kind.dtype or dtype

    def outcome(self, dtype: str) -> "Outcome | None":
        """None if no rule covers the call. Drawn data is exact in every float dtype, so those share an outcome."""
        key = dtype if self._has_written_values else dt.kind(dtype)
        if key not in self._outcomes:
            if self.may_be_huge and (excess := cost.trial(lambda: Outcome(self, dtype).outputs or ())):
                raise TooLarge(self, excess)
            try:
                self._outcomes[key] = Outcome(self, dtype)
            except Unspecified:
                self._outcomes[key] = None
            except Exception as error:
                raise ReferenceFailure(self, dtype, error) from error
        return self._outcomes[key]

    def arrays(self, dtype: str) -> dict[str, Any]:
        offset = zlib.crc32(f"{self.op.name}/{self.id}".encode()) % 65_536
        arrays = {}
        for leaf in self.leaves:
            arrays[leaf.name] = self._array(leaf, self.leaf_dtype(leaf, dtype), offset)
            offset += leaf.value.size
        return arrays

    def _array(self, leaf: Leaf, dtype: str, offset: int) -> Any:
        spec, wide = leaf.value, dt.wide(dtype)
        if 0 in spec.shape:
            return np.zeros(spec.shape, wide)
        kind = dt.kind(dtype)
        if spec.values is not None and not (self.out_of_range and leaf.kind.dtype == "int64"):
            return _written(spec.values, dtype, spec.shape)
        drawn = leaf.kind.domain(Draw(leaf.name, spec.shape, kind, offset, self.args, self.out_of_range))
        if leaf.kind.domain in EXACT:
            return np.array(drawn, wide)
        if kind == "c":
            drawn = dt.stored(np.real(drawn), "bfloat16") + 1j * dt.stored(np.imag(drawn), "bfloat16")
        return np.array(dt.stored(drawn, "bfloat16") if kind == "f" else drawn, wide)


def _written(values: tuple[Any, ...], dtype: str, shape: tuple[int, ...]) -> Any:
    given = np.array(values)
    if given.dtype.kind == "c" and dt.kind(dtype) != "c":
        raise Unspecified("complex values in a real dtype")
    with np.errstate(all="ignore"):
        rounded = dt.stored(given, dtype)
    if not dt.is_inexact(dtype) and not (rounded == given).all():
        raise Unspecified("the values do not fit the dtype")
    return np.resize(rounded, shape).astype(dt.wide(dtype))


class ReferenceFailure(UsageError):
    def __init__(self, call: OpCall, dtype: str, error: Exception) -> None:
        what = f"{call.op.name} {call.id} in {dtype}"
        super().__init__(f"the reference cannot evaluate {what}: {type(error).__name__}: {error}")

    def __reduce__(self) -> tuple[Any, ...]:
        return UsageError, self.args


class TooLarge(ReferenceFailure):
    def __init__(self, call: OpCall, excess: str, advice: str = "use smaller sizes") -> None:
        UsageError.__init__(self, f"{call.op.name} {call.id}: {excess}; {advice}")


class Outcome:
    """What the reference makes of a call in one class of dtype. `outputs` is None if the call must raise."""

    def __init__(self, call: OpCall, dtype: str, is_specified: bool = True) -> None:
        self.is_specified = is_specified
        self.call = call
        self.dtype = dtype
        self.arrays = call.arrays(dtype)
        self.args = map_leaves(call.op, call.args, lambda leaf: self.arrays[leaf.name])
        if call.op.takes_dtype:
            self.args["dtype"] = dt.wide(dtype)
        self.outputs: list[Any] | None = None
        with Citations() as citations:
            try:
                self.outputs = evaluate(call.op, np, self.args) if is_specified else None
            except Invalid as invalid:
                citations.rule = invalid.rule
        self.rule: Rule = citations.rule or call.op.rule
        self.alternatives: list[tuple[Alternative, list[Any] | None]] = [
            (alternative, None if outcome is RAISES else as_outputs(np, outcome))
            for alternative, outcome in citations.allowed
        ]
        self.allowed_gradients = citations.allowed_gradients
        self.grad_outputs = self._grad_outputs()  # the positions of the outputs that get a cotangent
        self.differentiable = self._differentiable()
        self.is_zero_size = call.has_zero or self._has_empty_output()
        self._gradients: dict[str, Any] = {}

    @classmethod
    def unspecified(cls, call: OpCall, dtype: str, grad_outputs: tuple[int, ...]) -> "Outcome":
        """For a call that no rule covers, so that a backend can still be asked to make it."""
        outcome = cls(call, dtype, is_specified=False)
        outcome.grad_outputs = grad_outputs
        return outcome

    def narrowed(self, rule: Rule, outputs: list[Any] | None) -> "Outcome":
        """As if `rule` allowed nothing but these outputs."""
        narrowed = copy.copy(self)
        narrowed.rule, narrowed.outputs, narrowed.alternatives = rule, outputs, []
        return narrowed

    def _grad_outputs(self) -> tuple[int, ...]:
        if not self.outputs:
            return ()
        declared = self.call.op.grad_outputs
        chosen = declared(self.call.args) if callable(declared) else declared
        inexact = [position for position, output in enumerate(self.outputs) if output.dtype.kind in "fc"]
        return tuple(inexact if chosen is None else filter(chosen.__contains__, inexact))

    def _differentiable(self) -> tuple[str, ...]:
        if self.call.op.grad_outputs == () or (self.outputs is not None and not self.grad_outputs):
            return ()
        return tuple(
            [leaf.name for leaf in self.call.leaves if leaf.grad and self.arrays[leaf.name].dtype.kind in "fc"]
        )

    def _has_empty_output(self) -> bool:
        return self.outputs is not None and (not self.outputs or any(not output.size for output in self.outputs))

    @cached_property
    def slow_gradients(self) -> tuple[str, ...]:
        """The inputs that are too large for central differences, which run the op twice for each element."""
        if self.call.op.vjp or not self.outputs:
            return ()
        elements = sum(array.size for array in (*self.arrays.values(), *self.outputs))
        if elements**2 <= limits.DIFFERENCE_WORK or not any(self.outputs[n].size for n in self.grad_outputs):
            return ()
        return tuple(name for name in self.differentiable if self.arrays[name].size * elements > limits.DIFFERENCE_WORK)

    def gradient(self, name: str) -> Any:
        if name not in self._gradients:
            assert self.outputs is not None
            cotangents = {n: cotangent(self.outputs[n].shape, n) for n in self.grad_outputs}
            try:
                with np.errstate(all="ignore"):
                    self._gradients[name] = gradient(self.call.op, np, self.args, name, cotangents)
            except Exception as error:
                raise ReferenceFailure(self.call, self.dtype, error) from error
        return self._gradients[name]
