"""Scripts as torch's users write them."""

import re
from collections.abc import Sequence

from zerosize.idiom import OUT, Idiom, ScriptCall, Written, listed


class Eager(Idiom):
    module, constructor, usual_dtype = "torch", "tensor", "float32"
    as_float32 = "{}.float()"
    array_of = "{}.numpy(force=True)"
    assert_close = "torch.testing.assert_close({got}, {got}.new_tensor({wanted}), rtol=0, atol={atol}, equal_nan=True)"

    def preamble(self, text: str) -> list[str]:
        return ["import torch"]

    def made(self, function: str, arguments: str, dtype: str) -> str:
        return super().made(function, arguments.strip("(,)") or "()", dtype)

    def inputs(self, call: ScriptCall) -> list[str]:
        return [
            f"{each.name} = {_with_gradient(each.source) if each.needs_gradient else each.source}"
            for each in call.inputs
        ]

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        roots = [call.output(n) for n in positions]
        weights = [call.output_weights.get(n, f"torch.ones_like({call.output(n)})") for n in positions]
        if len(roots) == 1:
            step = [f"{roots[0]}.backward({weights[0]})"]
        elif call.wrt != call.names:  # an output may then depend on none of them
            step = [
                f"pairs = zip({listed(roots)}, {listed(weights)})",
                "torch.autograd.backward(*zip(*[pair for pair in pairs if pair[0].requires_grad]))",
            ]
        else:
            step = [f"torch.autograd.backward({listed(roots)}, {listed(weights)})"]
        return Written([*self.forward(call), *step], [f"{name}.grad" for name in call.wrt])

    def vmap(self, call: ScriptCall, argument: tuple[int, int]) -> Written:
        batch, count = argument
        lines, function = call.function(call.names)
        made = f"torch.stack([{{0}}] * {batch})" if batch else "{0}.new_ones(0, *{0}.shape)"
        step = f"{OUT} = torch.vmap({function})({', '.join(map(made.format, call.names))})"
        return Written([*lines, step], call.results(OUT, count), leaves_out=False)

    def jvp(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        primals, tangents = ", ".join(call.wrt), ", ".join(call.weights_of_inputs("torch.ones_like({})"))
        step = f"_, tangent = torch.func.jvp({function}, ({primals},), ({tangents},))"
        return Written([*lines, step], call.results("tangent", len(positions)), leaves_out=False)

    def second_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        roots, inputs = [call.output(n) for n in positions], ", ".join(call.wrt)
        seeds = ", ".join(
            f"{each}.requires_grad_()" for each in call.weights_of_outputs(positions, "torch.ones_like({})")
        )
        lines = [
            f"cotangents = [{seeds}]",
            f"grads = torch.autograd.grad({listed(roots)}, [{inputs}], cotangents, create_graph=True)",
            "total = sum(grad.real.sum() for grad in grads)",
            f"second = torch.autograd.grad(total, [{inputs}, *cotangents], materialize_grads=True)",
        ]
        return Written([*call.lines, *lines], [f"second[{n}]" for n in range(len(call.wrt) + len(positions))])

    def expanded_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        expanded = {n: f"{call.output(n)}.new_ones(()).expand({call.output(n)}.shape)" for n in positions}
        return self.backward(call._replace(output_weights=expanded), positions)

    def into(self, call: ScriptCall, argument: tuple[int, bool, int]) -> Written:
        count, is_resized, _ = argument
        return call.into(count, "{}.new_empty(0)" if is_resized else "torch.full_like({}, 7)")

    into_resized = into


def _with_gradient(source: str) -> str:
    is_new = re.fullmatch(r"torch\.(ones|zeros|full|tensor)\([^()]*(\([^()]*\)[^()]*)*\)", source)
    return f"{source[:-1]}, requires_grad=True)" if is_new else f"{source}.requires_grad_()"
