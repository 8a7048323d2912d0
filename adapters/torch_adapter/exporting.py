"""`torch.export`: a call is exported from an example with dynamic lengths, and the graph is run as a module."""

import re
from functools import cached_property
from typing import Any

import torch
import torch.fx.experimental._config

from zerosize.adapter import Call, Unsupported

from .devices import forward_on_device

_GUARD = r"Guard failed: |Expected input at |Runtime assertion failed for expression"


class AsModule(torch.nn.Module):  # type: ignore[misc]
    """The modules that the call uses are parts of this one, so that export lifts their parameters and buffers."""

    def __init__(self, call: Call, examples: list[Any]) -> None:
        super().__init__()
        self.call = call
        self.parts = torch.nn.ModuleList(getattr(call, "modules", ()))
        own = set(map(id, self.parameters()))
        self.fed = [n for n, each in enumerate(examples) if id(each) not in own]

    def forward(self, *tensors: Any) -> list[Any]:
        return self.call(*tensors)


class Exported:
    def __init__(self, call: Call, examples: list[Any], unknown: list[list[int]]) -> None:
        self.whole = AsModule(call, examples)
        self.examples = tuple(examples[n] for n in self.whole.fed)
        self.dynamic = tuple(dict.fromkeys(unknown[n], torch.export.Dim.AUTO) for n in self.whole.fed)
        self.module = self._export()

    def _export(self) -> Any:
        dynamic = (self.dynamic,) if self.dynamic else None
        return torch.export.export(self.whole, self.examples, dynamic_shapes=dynamic).module()

    @cached_property
    def _for_any_length(self) -> Any:
        with torch.fx.experimental._config.patch(backed_size_oblivious=True):
            return self._export()

    def __call__(self, *tensors: Any) -> list[Any]:
        fed = [tensors[n] for n in self.whole.fed]
        try:
            outputs = with_inferred_shapes(self.module, fed)
        except ZeroDivisionError:  # in the graph's own arithmetic on lengths
            if self._is_out_of_range(fed):
                raise Unsupported("the program's formulas hold only in its declared range, which starts at 2") from None
            raise
        if not are_as_inferred(outputs) and self._is_out_of_range(fed):
            for output in outputs:  # so that only the run is judged
                output.inferred_shape = tuple(output.shape)
        return outputs

    def _is_out_of_range(self, fed: list[Any]) -> bool:
        """Export takes a length to be at least 2 and says so, but lets 0 in. Does the fault go without that?"""
        try:
            return are_as_inferred(with_inferred_shapes(self._for_any_length, fed))
        except Exception as error:
            return bool(re.match(_GUARD, str(error)))


def with_inferred_shapes(module: Any, fed: list[Any]) -> list[Any]:
    inferred = inferred_shapes(module.graph, fed)
    outputs: list[Any] = module(*fed)
    for output, shape in zip(outputs, inferred, strict=True):
        if len(shape) == output.ndim:  # a length that depends on values is known only now
            shape = [ran if length is None else length for length, ran in zip(shape, output.shape, strict=True)]
        output.inferred_shape = tuple(shape)
    return outputs


def are_as_inferred(outputs: list[Any]) -> bool:
    return all(each.inferred_shape == each.shape for each in outputs)


def inferred_shapes(graph: Any, tensors: list[Any]) -> list[list[int | None]]:
    """Those of the graph's outputs, with these inputs' lengths in place of its symbols."""
    lengths: dict[Any, int] = {}
    for node, tensor in zip(graph.find_nodes(op="placeholder"), tensors, strict=True):
        pairs = zip(node.meta["val"].shape, tensor.shape, strict=True)
        lengths |= {symbol.node.expr: length for symbol, length in pairs if isinstance(symbol, torch.SymInt)}
    return [[value_of(length, lengths) for length in node.meta["val"].shape] for node in graph.output_node().args[0]]


def value_of(length: Any, lengths: dict[Any, int]) -> int | None:
    if not isinstance(length, torch.SymInt):
        return int(length)
    try:
        value = length.node.expr.subs(lengths)
    except (AssertionError, ZeroDivisionError):  # the formula has no value here, and so infers nothing
        return None
    return int(value) if value.is_Integer else None


def build_exported(call: Call, examples: list[Any], unknown: list[list[int]], wrt: list[int]) -> Any:
    for n in wrt:
        examples[n].requires_grad_()
    return Exported(call, examples, unknown)


def run_exported(program: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    try:
        return forward_on_device(program, tensors, wrt)
    except (AssertionError, RuntimeError) as error:
        if re.match(_GUARD, str(error)):
            raise Unsupported("a guard of the program refuses these lengths") from None
        raise


def describe_exported(tensor: Any) -> tuple[tuple[int, ...], str]:
    """An output declares the shape that the graph gives it, so that shape inference is judged too."""
    return tuple(getattr(tensor, "inferred_shape", tensor.shape)), str(tensor.dtype).removeprefix("torch.")
