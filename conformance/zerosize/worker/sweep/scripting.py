"""Writes a recorded call in the adapter's idiom. It is not told what the script will assert."""

import ast
import re

from zerosize.adapter import Adapter
from zerosize.idiom import Idiom, ScriptCall, ScriptInput, Values
from zerosize.protocol.messages import Failed, ScriptParts
from zerosize.protocol.recorded import AskRecordedScript, Shown
from zerosize.protocol.scripts import CallText
from zerosize.public import Public
from zerosize.worker.definitions import Definitions
from zerosize.worker.inlining import parsed, substituted
from zerosize.worker.scripting import is_fit, terms_of

_NO_VALUES = Values((), "", "", False, "", "")


def recorded_script(adapter: Adapter, public: Public, asked: AskRecordedScript) -> ScriptParts | Failed:
    idiom = adapter.idiom
    if not idiom or not is_fit(adapter, "backward" * bool(asked.shown[0].roots)):
        return Failed("the adapter has no idiom in which to write a recorded call on this path")
    if not public.parameter and not set(asked.parameters).isdisjoint(asked.shown[0].wrt):
        return Failed("the adapter cannot write the gradient of a layer's parameter")
    calls = [_call_text(idiom, public, asked, each) for each in asked.shown]
    found, poison = Definitions(given=("np",)), idiom.poison()
    if poison is None and adapter.poison:
        found.add_function(adapter.poison, "poison")
    text = "\n".join([*asked.call.setup, *(line for each in calls for line in (*each.inputs, *each.lines))])
    return ScriptParts(
        calls=calls,
        terms=terms_of(adapter, idiom, is_lazy=False),
        preamble=[*idiom.preamble(text), *asked.call.imports, *found.imports],
        definitions=found.blocks,
        setup=asked.call.setup,
        poison=["poison()"] * bool(adapter.poison) if poison is None else poison,
        with_hooks=False,
        needs_child=idiom.needs_child,
    )


def _call_text(idiom: Idiom, public: Public, asked: AskRecordedScript, shown: Shown) -> CallText:
    numbers: dict[str, ast.expr] = {name: ast.Constant(value) for name, value in shown.integers.items()}
    expression = ast.unparse(substituted(parsed(asked.call.expression), numbers))
    inputs = []
    for each in asked.call.tensors:
        values = shown.values[each.name]
        made = idiom.tensor(values) if each.is_native else values.array
        inputs.append(ScriptInput(each.name, made, each.name in shown.wrt, values))
    call = ScriptCall(inputs, [], expression, False, {}, {}, list, asked.is_poisoned)
    if not shown.roots:
        return CallText(idiom.inputs(call), idiom.forward(call), 0, False, [], [])
    made_inputs = idiom.inputs(call)
    for name in (each for each in shown.wrt if each in asked.parameters):
        layer, _, own = name.partition(".")
        text = public.parameter.format(layer=layer, name=own, position=asked.parameters.index(name))
        call = call._replace(inputs=[*call.inputs, ScriptInput(text, "", True, _NO_VALUES)])
    call, positions = _from_roots(call, [each.removeprefix("output") for each in shown.roots])
    if len(positions) > 1:  # with an input that needs no gradient, an idiom allows for an output that has none
        call = call._replace(inputs=[*call.inputs, ScriptInput("", "", False, _NO_VALUES)])
    step = idiom.backward(call, positions)  # type: ignore[attr-defined]
    return CallText(made_inputs, step.lines, 0, call.is_sequence, step.results, [])


def _from_roots(call: ScriptCall, paths: list[str]) -> tuple[ScriptCall, list[int]]:
    """An idiom takes one output, or a flat sequence of them."""
    if paths == [""]:
        return call, [0]
    if len(paths) == 1:
        return call._replace(expression=call.expression + paths[0]), [0]
    if all(re.fullmatch(r"\[\d+\]", each) for each in paths):
        return call._replace(is_sequence=True), [int(each[1:-1]) for each in paths]
    listed = f"[{', '.join(f'result{each}' for each in paths)}]"
    steps = [f"result = {call.expression}"]
    return call._replace(steps=steps, expression=listed, is_sequence=True), list(range(len(paths)))
