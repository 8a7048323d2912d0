"""The reference of one op with one plant, as an adapter. The options are the op, kind, rule and condition."""

import os
import signal
from dataclasses import dataclass, field
from typing import Any

from zerosize import __version__, reference
from zerosize import dtypes as dt
from zerosize.adapter import Adapter, Call, bind
from zerosize.cases.lengths import has_zero
from zerosize.catalogue import Op
from zerosize.reference.tensors import leaves, map_leaves

from . import faults
from .conditions import of_arguments, of_trial
from .faults import Fault, Held


@dataclass
class Value:
    held: Held
    needs_gradient: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.held.array.shape)

    @property
    def dtype(self) -> str:
        return self.held.dtype


@dataclass
class Planted:
    op: Op
    fault: Fault
    condition: str
    arrays: dict[str, Any] = field(default_factory=dict)  # of the last call, as is `kind`
    kind: str = ""  # of the fault, if it fired

    def evaluate(self, dtype: str, /, **args: Any) -> list[Value]:
        op = self.op
        wrt = [leaf.name for leaf in leaves(op, args) if leaf.value.needs_gradient]
        meets = self.condition in of_arguments(op, args) | of_trial(op, dtype, wrt)
        self.arrays = map_leaves(op, args, lambda leaf: leaf.value.held.array)
        self.arrays |= {"dtype": dtype} if op.takes_dtype else {}
        try:
            arrays = reference.call(op.name, **self.arrays)
        except reference.Invalid as invalid:
            if meets and has_zero(self.op, args) and invalid.rule.id == self.fault.rule:
                return [Value(faults.early_return(dtype))]
            raise
        zero_size = has_zero(self.op, args) or not arrays or any(not array.size for array in arrays)
        self.kind = self.fault.kind if meets and zero_size else ""
        if self.kind == faults.CRASH:
            os.kill(os.getpid(), signal.SIGKILL)
        if self.kind == faults.REFUSAL:
            raise ValueError("refused")
        names = op.output_dtypes("".join(array.dtype.kind for array in arrays), dtype, args)
        damage = faults.OF_OUTPUTS.get(self.kind, faults.unharmed)
        return [Value(damage(Held(dt.stored(array, name), name))) for array, name in zip(arrays, names, strict=True)]

    def backward(
        self, call: Call, tensors: list[Value], wrt: list[int], outputs: list[Value], cotangents: dict[int, Value]
    ) -> list[Value | None]:
        weights = {n: each.held.array.astype(dt.wide(each.held.dtype)) for n, each in cotangents.items()}
        gradients = reference.gradients(self.op.name, weights, **self.arrays)
        names = [leaf.name for leaf in leaves(self.op, self.arrays)]
        damage = faults.OF_GRADIENTS.get(self.kind, faults.unharmed)
        held = [Held(dt.stored(gradients[names[n]], tensors[n].held.dtype), tensors[n].held.dtype) for n in wrt]
        return [each and Value(each) for each in map(damage, held)]


def forward(call: Call, tensors: list[Value], wrt: list[int]) -> list[Value]:
    for position in wrt:
        tensors[position].needs_gradient = True
    return call(*tensors)


def load(options: list[str]) -> Adapter:
    name, kind, rule, condition = options
    planted = Planted(reference.find_op(name), Fault(kind, rule), condition)
    arguments = ", ".join(f"{argument}={argument}" for argument in planted.op.args)
    return Adapter(
        version=__version__,
        ops=bind({name: f"planted.evaluate(dtype, {arguments})"}, {"planted": planted}),
        to_tensor=lambda array, dtype: Value(Held(array, dtype)),
        to_numpy=lambda value: value.held.array,
        describe=lambda value: (value.shape, value.dtype),
        forward=forward,
        backward=planted.backward,
        fork_safe=True,
    )
