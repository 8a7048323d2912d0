"""Scripts for Paddle's static graphs: a program, an executor, and NumPy arrays to feed it."""

from collections.abc import Sequence
from textwrap import indent

from zerosize.idiom import OUT, Idiom, ScriptCall, Values, Written


class Static(Idiom):
    usual_dtype = "float64"
    # Results stay Paddle's own tensors: NumPy would refuse a negative length, and so hide it.
    shape_of, dtype_of = "tuple({}.shape())", "np.array({}).dtype"
    array_of, list_of = "np.array({})", "np.array({}).tolist()"
    as_float32 = "(np.array({}).astype('uint32') << 16).view('float32')"
    inferred_fits = (
        "inferred = fetched[{position}].shape\n"
        "assert all(a in (-1, b) for a, b in zip(inferred, {shape}, strict=True)), inferred"
    )

    def preamble(self, text: str) -> list[str]:
        return ["import numpy as np", "import paddle", "paddle.enable_static()", "paddle.set_device('cpu')"]

    def dtype(self, name: str) -> str:
        """Paddle takes and gives the bits of bfloat16 as uint16."""
        return {"bool": "bool", "bfloat16": "np.uint16"}.get(name, f"np.{name}")

    def tensor(self, values: Values) -> str:
        if values.dtype != "bfloat16":
            return super().tensor(values)
        return f"np.asarray({super().tensor(values._replace(dtype='float32'))}.view('uint32') >> 16, 'uint16')"

    def inputs(self, call: ScriptCall) -> list[str]:
        """The inputs' own names are for the program's values."""
        return [f"{each.name}_np = {each.source}" for each in call.inputs]

    def called(self, call: ScriptCall) -> list[str]:
        return call.lines

    def forward(self, call: ScriptCall) -> list[str]:
        fetched = f"fetched = list({OUT})" if call.is_sequence else f"fetched = [{OUT}]"
        return self._run(call, [*self.called(call), fetched], OUT if call.is_sequence else f"({OUT},)", {})

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        given = {n: call.output_weights[n] for n in positions if n in call.output_weights}
        roots = [call.output(n) for n in positions]
        weights = [
            f"paddle.static.data('weight{n}', {root}.shape, {root}.dtype)" if n in given else "None"
            for n, root in zip(positions, roots, strict=True)
        ]
        arguments = [roots, call.wrt, *[weights] * bool(given)]
        body = [
            f"{''.join(f'{name}.stop_gradient = ' for name in call.wrt)}False",
            *self.called(call),
            f"fetched = paddle.static.gradients({', '.join(f'[{_joined(each)}]' for each in arguments)})",
        ]
        lines = self._run(call, body, "grads", {f"weight{n}": each for n, each in given.items()})
        return Written(lines, [f"grads[{n}]" for n in range(len(call.wrt))], leaves_out=False)

    def _run(self, call: ScriptCall, body: list[str], result: str, weights: dict[str, str]) -> list[str]:
        """Each call has a program of its own, or the executor would run the working call's ops on the empty feed."""
        pairs = zip(call.inputs, call.declared_shapes(-1), strict=True)
        lines = [
            *(
                f"{each.name} = paddle.static.data({each.name!r}, {shape}, {each.values.dtype!r})"
                for each, shape in pairs
            ),
            *body,
        ]
        if call.example and call.example.works and not weights:  # weights fit only one call
            lines.append(f"{_execution({each.name: each.source for each in call.example.inputs})}  # works")
        lines.append(f"{result} = {_execution({name: f'{name}_np' for name in call.names} | weights)}")
        return ["with paddle.static.program_guard(paddle.static.Program()):", *(indent(each, "    ") for each in lines)]


class Prim(Static):
    def preamble(self, text: str) -> list[str]:
        return [*super().preamble(text), "paddle.base.core._set_prim_all_enabled(True)"]

    def called(self, call: ScriptCall) -> list[str]:
        target, outputs = (OUT, f"list({OUT})") if call.is_sequence else (f"({OUT},)", f"[{OUT}]")
        program = "paddle.static.default_main_program()"
        return [*call.lines, f"{target} = paddle.decomposition.decompose({program}, {outputs})"]


class OneDnn(Static):
    def preamble(self, text: str) -> list[str]:
        return [*super().preamble(text), "paddle.set_flags({'FLAGS_use_mkldnn': True})"]


def _joined(sources: Sequence[str]) -> str:
    return ", ".join(sources)


def _execution(sources: dict[str, str]) -> str:
    feed = _joined([f"{name}={source}" for name, source in sources.items()])
    return f"paddle.static.Executor().run(feed=dict({feed}), fetch_list=fetched, return_numpy=False)"
