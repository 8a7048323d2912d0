"""Scripts as torch's users write them."""

import re
from collections.abc import Sequence

from zerosize.idiom import Idiom, ScriptCall, Written, listed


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


def _with_gradient(source: str) -> str:
    is_new = re.fullmatch(r"torch\.(ones|zeros|full|tensor)\([^()]*(\([^()]*\)[^()]*)*\)", source)
    return f"{source[:-1]}, requires_grad=True)" if is_new else f"{source}.requires_grad_()"
