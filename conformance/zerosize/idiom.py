"""How a framework's own users write tensors, calls and gradients. With an idiom, a finding's script is a few lines.

Everything here is Python source, as text. A name in it comes from `preamble`, from the binding's module or from the
idiom's own, out of which its definition is copied.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from zerosize.protocol.expressions import with_keyword
from zerosize.protocol.scripts import OUT, Values, Written

__all__ = ["OUT", "Idiom", "ScriptCall", "ScriptExample", "ScriptInput", "Values", "Written", "listed"]


class ScriptInput(NamedTuple):
    name: str
    source: str  # an expression that makes it
    needs_gradient: bool
    values: Values  # for a view, those of the tensor that it is cut from


class ScriptExample(NamedTuple):
    """What a program with dynamic shapes is built from."""

    inputs: list[ScriptInput]
    unknown: list[list[int]]  # the axes of each
    works: bool  # the program takes it, which a script should show first


class ScriptCall(NamedTuple):
    """One call. Its binding has the arguments written in, so that it names only the inputs."""

    inputs: list[ScriptInput]
    steps: list[str]  # statements that come before `expression`; mostly none
    expression: str
    is_sequence: bool  # whether `expression` gives a list or tuple of outputs
    # Weights for the input or output at a position, as in `ForwardPass`. One that is left out may be all ones.
    input_weights: Mapping[int, str]
    output_weights: Mapping[int, str]
    bound: Callable[..., list[Any]]  # the call as hooks get it, for a binding that describes a graph
    is_poisoned: bool  # the script poisons the C library's memory, so it must not come from a pool
    example: ScriptExample | None = None  # on a path with dynamic shapes
    cotangents: Mapping[int, ScriptInput] = {}  # every output's weights, ones too, for a program to take as inputs

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.inputs]

    @property
    def wrt(self) -> list[str]:
        return [each.name for each in self.inputs if each.needs_gradient]

    @property
    def lines(self) -> list[str]:
        """They make the call, and leave its result in `out`."""
        return [*self.steps, *[f"{OUT} = {self.expression}"] * (self.expression != OUT)]

    def declared_shapes(self, unknown: int | None) -> list[list[int | None]]:
        """Those of the inputs, with this in place of each length that the program is not told."""
        hidden = self.example.unknown if self.example else [[] for _ in self.inputs]
        return [
            [unknown if axis in axes else length for axis, length in enumerate(each.values.shape)]
            for each, axes in zip(self.inputs, hidden, strict=True)
        ]

    def output(self, position: int) -> str:
        return f"{OUT}[{position}]" if self.is_sequence else OUT

    def function(self, parameters: Sequence[str], positions: Sequence[int] | None = None) -> tuple[list[str], str]:
        """The call as a function: any lines that define it, and an expression for it.

        With `positions`, a call that has several outputs gives a list of only those.
        """
        result = self.expression
        if positions is not None and self.is_sequence:
            leading = list(positions) == list(range(len(positions)))
            chosen = f"[each for n, each in enumerate({result}) if n in {list(positions)}]"
            result = f"list({result})[:{len(positions)}]" if leading else chosen
        if not self.steps:
            return [], f"{' '.join(['lambda', ', '.join(parameters)]).strip()}: {result}"
        body = [f"    {line}" for line in (*self.steps, f"return {result}")]
        return [f"def call({', '.join(parameters)}):", *body], "call"

    def weights_of_inputs(self, ones: str) -> list[str]:
        """For those that need a gradient. `ones` makes a tensor like the one that stands in place of `{}`."""
        needed = ((n, each) for n, each in enumerate(self.inputs) if each.needs_gradient)
        return [self.input_weights.get(n, ones.format(each.name)) for n, each in needed]

    def weights_of_outputs(self, positions: Sequence[int], ones: str) -> list[str]:
        return [self.output_weights.get(n, ones.format(self.output(n))) for n in positions]

    def into(self, count: int, buffer: str) -> Written:
        """The call, and then the same with `out=`. `buffer` makes one for the output that stands in place of `{}`."""
        if count == 1:
            made, results = buffer.format(self.output(0)), ["buffer"]
        else:
            made = f"tuple({buffer.format('each')} for each in {OUT})"
            results = [f"buffer[{n}]" for n in range(count)]
        again = with_keyword(self.expression, "out", "buffer") or self.expression
        return Written([*self.lines, f"buffer = {made}", again], results)

    def with_numbers(self, positions: Sequence[int]) -> "ScriptCall":
        """The call with these inputs, which have no axes, written in as Python numbers."""
        texts = [*self.steps, self.expression]
        for each in (self.inputs[n] for n in positions):
            number = each.values.literal
            number = f"({number})" if number.startswith("-") else number
            texts = [re.sub(rf"(?<![\w.']){each.name}\b(?!=)", number, text) for text in texts]
        return self._replace(steps=texts[:-1], expression=texts[-1])

    def results(self, name: str, count: int) -> list[str]:
        """Each tensor of `name`, which is put together as the call's outputs are."""
        return [f"{name}[{n}]" for n in range(count)] if self.is_sequence else [name]


def listed(sources: Sequence[str]) -> str:
    """One alone, or several in a list."""
    return sources[0] if len(sources) == 1 else f"[{', '.join(sources)}]"


class Idiom:
    """The defaults suit an eager framework whose tensors are made and read as NumPy's are.

    A check's step is written by a method with the name of its hook, such as `backward(call, positions) -> Written`.
    It gets the check's `step_argument`, and its lines make the call too. Without it, the hooks are copied.
    """

    module = "np"  # has `ones`, `zeros`, `full`, `arange` and the dtypes
    constructor = "array"  # its function that takes nested lists
    usual_dtype = "float64"  # which need not be named
    renamed: Mapping[str, str] = {}  # names in the bindings for which users have another

    # Templates for assertions. `Terms` says what each must do.
    shape_of = "{}.shape"
    dtype_of = "{}.dtype"
    array_of = "{}"
    list_of = "{}.tolist()"
    as_float32 = "{}"
    assert_close = ""
    inferred_fits = ""
    gives_list = False  # `out` is a list, even of one output
    needs_child = False  # its small tensors are not poisoned unless the process starts with glibc's cache off

    stands_for: Mapping[str, Callable[..., Any]] | None = None  # the hooks of the first `Adapter` that is given it

    def preamble(self, text: str) -> list[str]:
        """Imports, and whatever of the adapter's `setup` matters to these calls. Unused imports are dropped."""
        return ["import numpy as np"]

    def poison(self) -> list[str] | None:
        """Lines that dirty the framework's own pool of memory. With None, the adapter's `poison` is copied."""
        return None

    def dtype(self, name: str) -> str:
        return f"{self.module}.{name}"

    def shape(self, lengths: Sequence[int]) -> str:
        return repr(tuple(lengths))

    def made(self, function: str, arguments: str, dtype: str) -> str:
        return f"{self.module}.{function}({arguments}{f', dtype={self.dtype(dtype)}' * (dtype != self.usual_dtype)})"

    def literal(self, values: Values) -> str:
        return f"{self.module}.{self.constructor}({values.literal}, dtype={self.dtype(values.dtype)})"

    def counted(self, values: Values) -> str:
        made = f"{self.module}.arange(1, {values.size + 1}, dtype={self.dtype(values.dtype)})"
        return made if len(values.shape) == 1 else f"{made}.reshape({self.shape(values.shape)})"

    def tensor(self, values: Values) -> str:
        if values.fill in ("0", "1"):
            return self.made("ones" if values.fill == "1" else "zeros", self.shape(values.shape), values.dtype)
        if values.fill and values.size > 1:
            return f"{self.module}.full({self.shape(values.shape)}, {values.fill}, dtype={self.dtype(values.dtype)})"
        return self.counted(values) if values.counts else self.literal(values)

    def inputs(self, call: ScriptCall) -> list[str]:
        """A line for each, and then any others."""
        return [f"{each.name} = {each.source}" for each in call.inputs]

    def built(self, call: ScriptCall) -> list[str]:
        """Lines before the call that build a model. The failing call reuses it if its own lines are the same."""
        return []

    def forward(self, call: ScriptCall) -> list[str]:
        """They leave the result in `out`, with any lazy work done."""
        return call.lines

    def with_numbers(self, call: ScriptCall, argument: tuple[Sequence[int], int]) -> Written:
        positions, count = argument
        return Written(self.forward(call.with_numbers(positions)), call.results(OUT, count))
