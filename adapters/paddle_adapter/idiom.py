"""Scripts as Paddle's users write them."""

from collections.abc import Sequence

import paddle

from zerosize.idiom import Idiom, ScriptCall, Values, Written, listed


class Eager(Idiom):
    module, constructor, usual_dtype = "paddle", "to_tensor", "float32"
    shape_of = "tuple({}.shape)"
    as_float32 = "{}.astype('float32')"
    array_of = "{}.numpy()"

    def preamble(self, text: str) -> list[str]:
        return ["import paddle", *["paddle.set_device('cpu')"] * _has_device()]

    def shape(self, lengths: Sequence[int]) -> str:
        return repr(list(lengths))

    def counted(self, values: Values) -> str:
        return super().counted(values) if values.dtype in _COUNTED else self.literal(values)

    def inputs(self, call: ScriptCall) -> list[str]:
        watched = "".join(f"{name}.stop_gradient = " for name in call.wrt)
        return [*super().inputs(call), *[f"{watched}False"] * bool(watched)]

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        weights = [call.output_weights.get(n, "") for n in positions]
        if len(positions) == 1:
            step = f"{call.output(positions[0])}.backward({weights[0]})"
        else:
            given = f", {listed([each or 'None' for each in weights])}" * any(weights)
            step = f"paddle.autograd.backward({listed([call.output(n) for n in positions])}{given})"
        return Written([*self.forward(call), step], [f"{name}.grad" for name in call.wrt])

    def second_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        roots, inputs = [call.output(n) for n in positions], ", ".join(call.wrt)
        lines = [
            f"cotangents = [{', '.join(call.weights_of_outputs(positions, 'paddle.ones_like({})'))}]",
            f"{''.join(f'cotangents[{n}].stop_gradient = ' for n in range(len(positions)))}False",
            f"grads = paddle.grad({listed(roots)}, [{inputs}], cotangents, create_graph=True)",
            f"second = paddle.grad(grads, [{inputs}, *cotangents], allow_unused=True)",
        ]
        return Written([*call.lines, *lines], [f"second[{n}]" for n in range(len(call.wrt) + len(positions))])

    def into(self, call: ScriptCall, argument: tuple[int, bool, int]) -> Written:
        count, is_resized, _ = argument
        return call.into(count, "paddle.empty([0], {}.dtype)" if is_resized else "paddle.full_like({}, 7)")

    into_resized = into


_COUNTED = ("float32", "float64", "int32", "int64")  # `arange` has no kernel for the others


def _has_device() -> bool:
    return bool(paddle.is_compiled_with_cuda() or paddle.is_compiled_with_xpu())
