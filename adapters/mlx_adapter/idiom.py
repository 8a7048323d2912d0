"""Scripts as MLX's users write them."""

import ast
import re
from collections.abc import Sequence

from zerosize.idiom import OUT, Idiom, ScriptCall, Written


class Lazy(Idiom):
    module, usual_dtype = "mx", "float32"
    as_float32 = "{}.astype(mx.float32)"
    array_of = "np.array({})"
    assert_close = "assert mx.allclose({got}, mx.array({wanted}, {got}.dtype), 0, {atol}, equal_nan=True), {got}"

    def preamble(self, text: str) -> list[str]:
        uncompiled = ["mx.disable_compile()"] * bool(re.search(r"nn\.[a-z]", text))  # as the adapter runs them
        return ["import mlx.core as mx", "from mlx import nn", "mx.set_default_device(mx.cpu)", *uncompiled]

    def poison(self) -> list[str]:
        return ["mx.clear_cache()"]

    def dtype(self, name: str) -> str:
        return super().dtype("bool_" if name == "bool" else name)

    def forward(self, call: ScriptCall) -> list[str]:
        return [*(each for line in call.lines for each in _with_plain_layer(line)), f"mx.eval({OUT})"]

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        results = [f"grads[{n}]" for n in range(len(call.wrt))]
        is_real = not any("complex" in each.source for each in call.inputs) and "fft" not in function
        if len(results) == 1 and is_real and not (lines or call.is_sequence or call.output_weights):
            summed = f"lambda {call.wrt[0]}: mx.sum({call.expression})"
            return Written([f"grad = mx.grad({summed})({call.wrt[0]})", "mx.eval(grad)"], ["grad"], leaves_out=False)
        weights = ", ".join(call.output_weights.get(n, f"mx.ones_like({call.output(n)})") for n in positions)
        shaped = [f"{OUT} = call({', '.join(call.wrt)})"] if lines and not call.is_sequence else call.lines
        step = f"_, grads = mx.vjp({function}, [{', '.join(call.wrt)}], [{weights}])"
        return Written([*lines, *shaped * ("ones_like" in weights), step, "mx.eval(grads)"], results, leaves_out=False)

    def vmap(self, call: ScriptCall, argument: tuple[int, int]) -> Written:
        batch, count = argument
        lines, function = call.function(call.names)
        made = f"mx.stack([{{0}}] * {batch})" if batch else "mx.ones((0, *{0}.shape), {0}.dtype)"
        step = f"{OUT} = mx.vmap({function})({', '.join(map(made.format, call.names))})"
        return Written([*lines, step, f"mx.eval({OUT})"], call.results(OUT, count), leaves_out=False)

    def jvp(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        tangents = ", ".join(call.weights_of_inputs("mx.ones_like({})"))
        lines += [f"_, tangents = mx.jvp({function}, [{', '.join(call.wrt)}], [{tangents}])", "mx.eval(tangents)"]
        return Written(lines, [f"tangents[{n}]" for n in range(len(positions))], leaves_out=False)

    def second_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        count, ones = len(call.wrt), "mx.ones_like({})"
        given = ", ".join([*call.wrt, *call.weights_of_outputs(positions, ones)])
        lines += [
            *call.lines,
            f"grads = lambda *given: mx.vjp({function}, given[:{count}], given[{count}:])[1]",
            f"_, second = mx.vjp(grads, [{given}], [{', '.join(call.weights_of_inputs(ones))}])",
            "mx.eval(second)",
        ]
        return Written(lines, [f"second[{n}]" for n in range(count + len(positions))])


def _with_plain_layer(line: str) -> list[str]:
    """In place of a binding's `holding`, the layer is made and its weights are assigned."""
    for node in ast.walk(ast.parse(line)):
        match node:
            case ast.Call(ast.Name("holding"), [layer], keywords) if all(each.arg for each in keywords):
                given = {each.arg: text for each in keywords if (text := ast.unparse(each.value)) != "None"}
                if not given:
                    return [line.replace(ast.unparse(node), ast.unparse(layer))]
                assigned = f"{', '.join(f'layer.{name}' for name in given)} = {', '.join(given.values())}"
                return [f"layer = {ast.unparse(layer)}", assigned, line.replace(ast.unparse(node), "layer")]
    return [line]
