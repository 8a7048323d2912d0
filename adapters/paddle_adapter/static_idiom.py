"""Scripts for Paddle's static graphs: a program, an executor, and NumPy arrays to feed it."""

from collections.abc import Sequence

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

    def forward(self, call: ScriptCall) -> list[str]:
        fetched = f"fetched = list({OUT})" if call.is_sequence else f"fetched = [{OUT}]"
        return self._run(call, [*call.lines, fetched], OUT if call.is_sequence else f"({OUT},)", {})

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
            *call.lines,
            f"fetched = paddle.static.gradients({', '.join(f'[{_joined(each)}]' for each in arguments)})",
        ]
        lines = self._run(call, body, "grads", {f"weight{n}": each for n, each in given.items()})
        return Written(lines, [f"grads[{n}]" for n in range(len(call.wrt))], leaves_out=False)

    def _run(self, call: ScriptCall, body: list[str], result: str, weights: dict[str, str]) -> list[str]:
        """The program's values take the names of the arrays, once those are in the feed."""
        pairs = zip(call.inputs, call.declared_shapes(-1), strict=True)
        lines = [
            f"feed = {_feed({name: name for name in call.names} | weights)}",
            *(
                f"{each.name} = paddle.static.data({each.name!r}, {shape}, {each.values.dtype!r})"
                for each, shape in pairs
            ),
            *body,
        ]
        if call.example and call.example.works and not weights:  # weights fit only one call
            fed = _feed({each.name: each.source for each in call.example.inputs})
            lines.append(f"paddle.static.Executor().run(feed={fed}, fetch_list=fetched)  # works")
        return [*lines, f"{result} = paddle.static.Executor().run(feed=feed, fetch_list=fetched, return_numpy=False)"]


def _joined(sources: Sequence[str]) -> str:
    return ", ".join(sources)


def _feed(sources: dict[str, str]) -> str:
    return f"dict({_joined([f'{name}={source}' for name, source in sources.items()])})"
