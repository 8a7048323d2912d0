"""Writes calls as source, in the adapter's idiom or with its hooks. It is not told what a script will assert."""

import ast
import sys
from typing import Any

from zerosize import dtypes
from zerosize.adapter import Adapter, Binding
from zerosize.idiom import OUT, Idiom, ScriptCall, ScriptExample, ScriptInput, Written
from zerosize.protocol.expressions import names_in
from zerosize.protocol.messages import AskScript, ScriptParts, ScriptTrial
from zerosize.protocol.scripts import CallText, Terms
from zerosize.worker.call_text import compiled, function_text
from zerosize.worker.definitions import Definitions
from zerosize.worker.hook_idiom import HookIdiom
from zerosize.worker.inlining import Helpers, inlined, parsed, substituted, without_defaults
from zerosize.worker.user_imports import with_user_imports_last

_CALLING_HOOKS = ("setup", "to_tensor", "to_numpy", "describe", "build", "forward", "synchronise")
_DTYPES = (*dtypes.ALL, "complex128", "int8", "int16", "uint8", "uint16", "uint32", "uint64")


def script_parts(adapter: Adapter, asked: AskScript) -> ScriptParts:
    hooks = adapter.all_hooks()
    own = adapter.idiom if not asked.with_hooks and is_fit(adapter, asked.hook) else None
    idiom = own or HookIdiom(adapter)
    writer = _Writer(adapter, idiom, is_own=own is not None)
    calls = [writer.call_text(trial, asked.hook, asked.is_poisoned) for trial in asked.trials]
    text = "\n".join(line for each in calls for line in (*each.inputs, *each.lines))
    preamble = idiom.preamble(text)
    poison = idiom.poison()
    copied = ["poison"] * (poison is None)
    found = Definitions(given=_imported(preamble) if own else ())
    if own:
        found.add_names(names_in(text) - writer.tensors, vars(sys.modules[type(own).__module__]))
    else:
        copied += [hook for hook in (*_CALLING_HOOKS, asked.hook) if adapter.values or hook != "to_numpy"]
    for hook in filter(hooks.__contains__, copied):
        found.add_function(hooks[hook], hook)
    for names, namespace in writer.needed:
        found.add_names(names, namespace)
    return ScriptParts(
        preamble=[*preamble, *with_user_imports_last(found.imports)],
        definitions=found.blocks,
        setup=["setup()"] * ("setup" in hooks and not own),
        poison=["poison()"] * ("poison" in hooks) if poison is None else poison,
        calls=calls,
        terms=terms_of(adapter, idiom, is_lazy=adapter.lazy and not own),
        with_hooks=not own,
        needs_child=idiom.needs_child,
    )


def is_fit(adapter: Adapter, hook: str) -> bool:
    """An adapter that extends another inherits its idiom, which is untrue once a hook has been replaced."""
    if not adapter.idiom or (hook and not hasattr(adapter.idiom, hook)):
        return False
    now, then = adapter.all_hooks(), adapter.idiom.stands_for or {}
    is_check_the_same = hook not in then or then[hook] is now.get(hook)
    return is_check_the_same and all(now.get(name) is then.get(name) for name in _CALLING_HOOKS)


def terms_of(adapter: Adapter, idiom: Idiom, is_lazy: bool) -> Terms:
    return Terms(
        idiom.shape_of,
        idiom.dtype_of,
        {name: idiom.dtype(name) for name in _DTYPES},
        idiom.array_of * adapter.values,
        idiom.list_of,
        idiom.as_float32,
        idiom.assert_close,
        is_lazy and adapter.values,
        idiom.inferred_fits,
    )


def _imported(lines: list[str]) -> set[str]:
    aliases = (node for node in ast.walk(ast.parse("\n".join(lines))) if isinstance(node, ast.alias))
    return {each.asname or each.name.partition(".")[0] for each in aliases}


class _Writer:
    def __init__(self, adapter: Adapter, idiom: Idiom, is_own: bool) -> None:
        self.adapter = adapter
        self.idiom = idiom
        self.is_own = is_own
        self.tensors: set[str] = set()
        self.needed: list[tuple[frozenset[str], dict[str, Any]]] = []  # names in the text, and whose they are

    def call_text(self, trial: ScriptTrial, hook: str, is_poisoned: bool) -> CallText:
        setup, idiom = trial.setup, self.idiom
        shapes = {each.name: each.shape for each in setup.inputs}
        self.tensors |= shapes.keys()
        inputs = []
        for position, (each, values) in enumerate(zip(setup.inputs, trial.values, strict=True)):
            source = idiom.tensor(values)
            if each.view:
                view = self.adapter.ops[each.view.op][""]
                _, viewed = self.written(view, each.view.arguments, {"x": values.shape}, as_expression=True)
                source = ast.unparse(substituted(parsed(viewed), {"x": parsed(source)}))
            inputs.append(ScriptInput(each.name, source, position in trial.wrt, values))
        binding = self.adapter.ops[setup.op][setup.spelling]
        steps, expression = self.written(binding, setup.arguments, shapes, as_expression=not self.is_own)
        is_sequence = idiom.gives_list or trial.is_sequence
        if is_sequence is None:
            steps, expression = _only_output(steps, expression)
        of_inputs, of_outputs = (
            {n: idiom.tensor(values) for n, values in each} for each in (trial.input_weights, trial.output_weights)
        )
        bound = compiled(function_text("call", binding.expression, list(shapes), setup.arguments), binding.namespace)
        call = ScriptCall(inputs, steps, expression, bool(is_sequence), of_inputs, of_outputs, bound, is_poisoned)
        weights = dict([*trial.output_ones, *trial.output_weights]).items()
        call = call._replace(
            cotangents={n: ScriptInput(f"cotangent_{n}", idiom.tensor(each), False, each) for n, each in weights}
        )
        if setup.program:
            pairs = zip(inputs, trial.examples, strict=True)
            examples = [each._replace(source=idiom.tensor(values), values=values) for each, values in pairs]
            call = call._replace(example=ScriptExample(examples, setup.program.unknown, trial.example_works))
        step = getattr(idiom, hook)(call, trial.argument) if hook and self.is_own else Written(idiom.forward(call), [])
        for_outputs = [] if step.leaves_out else idiom.forward(call)
        built = idiom.built(call)
        reusable = 0 if names_in("\n".join(built)) & shapes.keys() else len(built)
        return CallText(
            idiom.inputs(call), [*built, *step.lines], reusable, call.is_sequence, step.results, for_outputs
        )

    def written(
        self, binding: Binding, arguments: dict[str, str], shapes: dict[str, Any], as_expression: bool
    ) -> tuple[list[str], str]:
        """The binding with these arguments written in: any statements, and then an expression."""
        helpers = Definitions()
        if self.is_own:
            helpers.add_names(names_in(binding.expression) - {*arguments, *shapes}, binding.namespace)
        steps, result = inlined(binding.expression, arguments, shapes, Helpers(helpers.blocks), as_expression)
        renamed = {old: parsed(new) for old, new in self.idiom.renamed.items()}
        texts = []
        for tree in (*steps, result):
            if self.is_own:
                without_defaults(tree, binding.namespace)
            texts.append(ast.unparse(substituted(tree, renamed)))
        names = names_in("\n".join(texts)) - shapes.keys()
        self.needed += [(names, namespace) for namespace in (binding.namespace, *helpers.namespaces)]
        return texts[:-1], texts[-1]


def _only_output(steps: list[str], expression: str) -> tuple[list[str], str]:
    """For a call with one output, of an op that may have several: frameworks give that bare or in a sequence."""
    match parsed(expression):
        case ast.List([only]) | ast.Tuple([only]) if not isinstance(only, ast.Starred):
            return steps, ast.unparse(only)
    steps = [*steps, *[f"{OUT} = {expression}"] * (expression != OUT)]
    return steps, f"{OUT}[0] if isinstance({OUT}, (tuple, list)) else {OUT}"
