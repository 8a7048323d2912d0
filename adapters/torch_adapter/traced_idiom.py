"""Scripts for `torch.compile` and `torch.export`."""

from zerosize.idiom import OUT, ScriptCall, ScriptExample

from .idiom import Eager


class Compiled(Eager):
    def forward(self, call: ScriptCall) -> list[str]:
        lines, function = call.function(call.names)
        lines.append(f"program = torch.compile({function}, fullgraph=True)")
        run = f"{OUT} = program({', '.join(call.names)})"
        if not (example := call.example):
            return [*lines, run]
        marks = [
            f"torch._dynamo.decorators.mark_unbacked(examples[{n}], {axes})"
            for n, axes in enumerate(example.unknown)
            if axes
        ]
        first = ["with contextlib.suppress(Exception):", "    program(*examples)"]
        if example.works:
            first = ["program(*examples)  # works"]
        same = "with torch.compiler.set_stance('fail_on_recompile'):"
        return [*lines, _examples(self, call, example), *marks, *first, same, f"    {run}"]

    def preamble(self, text: str) -> list[str]:
        return ["import contextlib", *super().preamble(text)]


class Exported(Eager):
    inferred_fits = (
        "declared = [S(n) for node in program.graph.find_nodes(op='placeholder') for n in node.meta['val'].shape]\n"
        "lengths = {{a: b for a, b in zip(declared, [n for each in inputs for n in each.shape]) if a.free_symbols}}\n"
        "inferred = [S(n).subs(lengths) for n in program.graph.output_node().args[0][{position}].meta['val'].shape]\n"
        "assert all(a.free_symbols or a == b for a, b in zip(inferred, {shape})), inferred"
    )

    def forward(self, call: ScriptCall) -> list[str]:
        assert call.example
        names = ", ".join(call.names)
        shapes = ", ".join(f"{{{', '.join(f'{axis}: Dim.AUTO' for axis in axes)}}}" for axes in call.example.unknown)
        return [
            "class Model(torch.nn.Module):",
            f"    def forward(self, {names}):",
            *(f"        {line}" for line in (*call.steps, f"return {call.expression}")),
            _examples(self, call, call.example),
            f"program = torch.export.export(Model(), tuple(examples), dynamic_shapes=[{shapes}]).module()",
            *["program(*examples)  # works"] * call.example.works,
            f"inputs = [{names}]",
            f"{OUT} = program(*inputs)",
        ]

    def preamble(self, text: str) -> list[str]:
        return [*super().preamble(text), "from sympy import S", "from torch.export import Dim"]


def _examples(idiom: Eager, call: ScriptCall, example: ScriptExample) -> str:
    lines = idiom.inputs(call._replace(inputs=example.inputs))
    return f"examples = [{', '.join(line.partition(' = ')[2] for line in lines)}]"
