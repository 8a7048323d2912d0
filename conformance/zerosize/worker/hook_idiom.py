"""The idiom of an adapter that has none: a script calls copies of its hooks, as a worker does."""

from zerosize.adapter import Adapter
from zerosize.idiom import OUT, Idiom, ScriptCall, Values


class HookIdiom(Idiom):
    """It leaves the names `call`, `inputs` and `out`, a list, for a check's own lines."""

    shape_of = "tuple(describe({})[0])"
    dtype_of = "describe({})[1]"
    array_of = "np.asarray(to_numpy({}))"
    list_of = f"{array_of}.tolist()"
    gives_list = needs_child = True

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter

    def dtype(self, name: str) -> str:
        return repr(name)

    def tensor(self, values: Values) -> str:
        return f"to_tensor({values.array}, {values.dtype!r})"

    def forward(self, call: ScriptCall) -> list[str]:
        names = ", ".join(call.names)
        wrt = [position for position, each in enumerate(call.inputs) if each.needs_gradient]
        return [
            f"def call({names}):",
            *(f"    {line}" for line in call.lines),
            f"    return list({OUT}) if isinstance({OUT}, (tuple, list)) else [{OUT}]",
            *_program(call, wrt),
            f"inputs = [{names}]",
            f"{OUT} = forward(call, inputs, {wrt})",
            *[f"synchronise({OUT})"] * bool(self.adapter.synchronise),
        ]


def _program(call: ScriptCall, wrt: list[int]) -> list[str]:
    if not call.example:
        return []
    examples = ", ".join(each.source for each in call.example.inputs)
    return [f"call = build(call, [{examples}], {call.example.unknown}, {wrt})"]
