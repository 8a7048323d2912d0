"""Writes a script that needs only the framework and NumPy, and exits non-zero while a variant fails."""

import ast
import re
import textwrap
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.variants import Variant
from zerosize.catalogue import Tensor
from zerosize.checks import check_of
from zerosize.checks.expectation import Expected, expected_outputs, invariant_arguments
from zerosize.cotangents import cotangent
from zerosize.driver.observation import Observation
from zerosize.driver.requests import input_array, source
from zerosize.driver.worker import Worker
from zerosize.judge.blame import Judgement
from zerosize.judge.flaws import Usual, accepted_dtypes, allowed_error, expected_invariants
from zerosize.protocol.wire import FREED
from zerosize.reference.book import core
from zerosize.reference.tensors import Leaf
from zerosize.repro.folding import folded
from zerosize.repro.literals import WIDTH, argument_source, array_source, values_source, wrapped
from zerosize.verdicts import BAD_CONTROL, Why
from zerosize.worker.definitions import Definitions

# These cannot be mistaken for a pass in a plain process. The others need a child, poisoned memory, or both.
_PLAIN_VERDICTS = ("unexpected-error", "missing-error", "wrong-shape", "wrong-dtype", "missing-grad", "divergent")

_EXPECT = """\
def expect(name, tensor, shape, dtypes{more}):
    assert tensor is not None, f"{{name}} is missing"
    got_shape, got_dtype = describe(tensor)
    assert tuple(got_shape) == shape, f"{{name}} has shape {{tuple(got_shape)}}, not {{shape}}"
    assert got_dtype in dtypes, f"{{name}} is {{got_dtype}}, not {{dtypes[0]}}\""""
_EXPECT_EXPORT = """
    array = np.asarray(to_numpy(tensor))
    assert array.shape == shape, f"{name} exports as {array.shape}, not {shape}\""""
_EXPECT_BYTES = """
    array = array.view("uint8") if array.dtype == bool else array  # a byte above 1 is not True"""
_EXPECT_VALUES = """
    np.testing.assert_allclose(array, np.broadcast_to(values, shape), rtol=0, atol=atol, err_msg=name)"""

_GUARD = """\
import os, subprocess, sys

CHECK = {check}

# In a child, since a crash may exit with status 0, and with glibc filling new memory with 0x5A bytes.
env = os.environ | {{"MALLOC_PERTURB_": "{freed}", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}}
child = subprocess.run([sys.executable, "-c", CHECK], env=env, stdout=subprocess.PIPE, timeout={seconds:g})
if child.returncode or b"as expected" not in child.stdout:
    sys.exit(f"the check did not get to its end (exit status {{child.returncode}})")
print("as expected")
"""
# The clock starts once the framework has loaded. The watchdog is a C thread, so a kernel cannot block it.
_WATCHDOG = "faulthandler.dump_traceback_later({seconds:g}, exit=True)"
_LOADING_SECONDS = 60
_MANY = 32  # values


def script(variant: Variant, judgement: Judgement, worker: Worker, title: str) -> str:
    """Raises ValueError if the adapter's source cannot be copied, or there is no call to show."""
    names = [variant.id]
    if judgement.assessment.verdict == BAD_CONTROL:
        if not judgement.control:
            raise ValueError(judgement.assessment.message)
        variant = judgement.control.variant
        judgement = Judgement(judgement.control.assessment, judgement.control)
        names.append(f"The fault is not the zero's (bad-control), so this is the control, {variant.id}")
    body = _body(variant, judgement, worker)
    if judgement.assessment.verdict not in _PLAIN_VERDICTS:
        check = repr(body) if "'''" in body else f"r'''\n{body}'''"
        body = _GUARD.format(check=check, freed=FREED, seconds=worker.timeout + _LOADING_SECONDS)
    return _heading(variant, judgement, [f"zerosize, {title}", *names]) + body


def _body(variant: Variant, judgement: Judgement, worker: Worker) -> str:
    parts, found = worker.script_parts(variant), judgement.assessment
    own = Definitions(copied=("zerosize",))
    has_values = worker.info.values
    control = judgement.control.seen if judgement.control else Observation()
    steps = [f"{hook}()" for hook in ("setup", "poison") if hook in parts.hooks]
    if found.verdict == "timeout":
        own.imports.append("import faulthandler")
        steps.append(_WATCHDOG.format(seconds=worker.timeout))
    steps += _inputs(variant)
    if found.basis(variant) is core.CREATION:
        steps += _input_checks(variant, check_values=False, skipped=())
    if variant.outcome.outputs is None:
        steps += _must_raise(variant, has_values and found.why is not Why.NEGATIVE_LENGTH)
    else:
        steps += _checks(variant, judgement, control, has_values, own)
    if "synchronise" in parts.hooks:
        steps = [each for step in steps for each in (step, *_synchronised(step))]
    if found.rule is core.INPUTS_UNCHANGED:
        in_place = worker.info.ops[variant.call.op.name][variant.spelling].in_place
        leaves = variant.call.leaves
        skipped = tuple(n for n, leaf in enumerate(leaves) if leaf.kind.updated or (in_place and n == 0))
        steps += _input_checks(variant, has_values, skipped)
    dtypes = {variant.call.leaf_dtype(leaf, variant.dtype) for leaf in variant.call.leaves}
    for n, output in enumerate(expected_outputs(variant.outcome, variant.dtype)):
        dtypes.update(accepted_dtypes(output, n, control.outputs))
    own.blocks += _expect_function(steps, has_values)
    _require_distinct_names([*parts.definitions, *own.blocks])
    imports = sorted({"import numpy as np", *parts.imports, *own.imports}, key=lambda line: (line[0] == "f", line))
    last = "\n".join([*map(wrapped, steps), 'print("as expected")'])
    return "\n\n".join(["\n".join(imports), *folded(parts.definitions, dtypes), *own.blocks, last]) + "\n"


def _synchronised(step: str) -> list[str]:
    """A device reports a kernel's error only when it is waited for."""
    made = re.match(r"(\w+) = \w+\(call, ", step)
    return [f"synchronise({made[1]})"] if made else []


def _require_distinct_names(blocks: list[str]) -> None:
    """Definitions from several modules share the script's one namespace."""
    seen: dict[str, str] = {}
    for block in blocks:
        match ast.parse(block).body[0]:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                if seen.setdefault(name, block) != block:
                    raise ValueError(f"the script would need two definitions of {name}; rename one")


def _expect_function(steps: list[str], has_values: bool) -> list[str]:
    """With only the parts that the steps use."""
    calls = [step for step in steps if step.startswith("expect(")]
    compared = [call for call in calls if "values=" in call]
    if not calls:
        return []
    default = "" if compared == calls else "=None"
    text = _EXPECT.format(more=f", values{default}, atol=0" if compared else "") + _EXPECT_EXPORT * has_values
    comparison = _EXPECT_BYTES * any("'bool'" in call for call in compared) + _EXPECT_VALUES * bool(compared)
    if comparison and default:
        comparison = "\n    if values is not None:" + textwrap.indent(comparison, "    ")
    return [text + comparison]


def _heading(variant: Variant, judgement: Judgement, names: list[str]) -> str:
    found = judgement.assessment
    paragraphs = [f"Rule: {found.basis(variant).text}"]
    if found.message:
        paragraphs.append(f"Seen ({found.verdict}): {textwrap.shorten(found.message, 300)}")
    rows = [line for text in paragraphs for line in textwrap.wrap(text, WIDTH - 2)]
    lines = [*names, *rows, "Exits with 0 only if the rule is kept."]
    # Python takes `coding:` in either of the first two lines for the file's encoding.
    lines[:2] = [line.replace("coding:", "coding :").replace("coding=", "coding =") for line in lines[:2]]
    return "".join(f"# {''.join(c if c.isprintable() else ' ' for c in line)}\n" for line in lines)


def _input(variant: Variant, leaf: Leaf) -> Any:
    """Where every output is empty, free values reach no result, so a few of them stand for a large input."""
    array = input_array(variant, leaf.name, variant.call.leaf_dtype(leaf, variant.dtype))
    outputs = variant.outcome.outputs
    free = leaf.kind.domain == Tensor().domain and leaf.value.values is None and array.dtype.kind in "fc"
    if array.size > _MANY and free and outputs is not None and not any(output.size for output in outputs):
        return np.resize(array.reshape(-1)[:7], array.shape)
    return array


def _inputs(variant: Variant) -> list[str]:
    lines = []
    for leaf in variant.call.leaves:
        dtype = variant.call.leaf_dtype(leaf, variant.dtype)
        tensor = f"to_tensor({array_source(_input(variant, leaf))}, {dtype!r})"
        viewed = variant.view(leaf.name)
        lines.append(f"    view_{leaf.name}({tensor})[0]," if viewed else f"    {tensor},  # {leaf.name}")
    return ["inputs = [", *lines, "]"] if lines else ["inputs = []"]


def _input_checks(variant: Variant, check_values: bool, skipped: tuple[int, ...]) -> list[str]:
    lines = []
    for position, leaf in enumerate(variant.call.leaves):
        if position not in skipped:
            dtype, shape = variant.call.leaf_dtype(leaf, variant.dtype), leaf.value.shape
            same = f", values={values_source(_input(variant, leaf), 0)}" if check_values and 0 not in shape else ""
            lines.append(f"expect({leaf.name!r}, inputs[{position}], {source(shape)}, {[dtype]}{same})")
    return lines


def _must_raise(variant: Variant, export: bool) -> list[str]:
    look = "to_numpy" if export else "describe"
    return [
        "try:",
        f"    outputs = [{look}(output) for output in forward(call, inputs, {variant.wrt_positions})]",
        "except Exception as error:",
        '    print("raised:", repr(error))',
        "else:",
        '    raise AssertionError(f"the call must raise, but it gives {outputs}")',
    ]


def _checks(
    variant: Variant, judgement: Judgement, control: Observation, has_values: bool, own: Definitions
) -> list[str]:
    op, wrt = variant.call.op, variant.wrt_positions
    outputs = expected_outputs(variant.outcome, variant.dtype)
    lines = [f"outputs = forward(call, inputs, {wrt})"]
    if len(outputs) != 1 or judgement.assessment.verdict == "wrong-shape":
        lines.append(f'assert len(outputs) == {len(outputs)}, f"there are {{len(outputs)}} outputs"')
    lines += _expects(variant, "outputs", outputs, control.outputs, has_values)
    if has_values and op.invariants and any(each.array.size for each in outputs):
        lines += _invariants(variant, outputs, own)
    if (check := check_of(variant)) and check.step_argument(variant) is not None:
        lines += check.script_lines(variant, _Terms(variant, control))
        lines += _expects(variant, check.results, check.expected(variant), control.step_outputs, has_values)
    return lines


class _Terms(NamedTuple):
    variant: Variant
    control: Observation

    def input_weights(self, position: int) -> str:
        leaf = self.variant.call.leaves[position]
        return _weights(leaf.value.shape, position, self.variant.call.leaf_dtype(leaf, self.variant.dtype))

    def output_weights(self, position: int) -> str:
        want = expected_outputs(self.variant.outcome, self.variant.dtype)[position]
        if len(accepted_dtypes(want, position, self.control.outputs)) == 1:
            return _weights(want.array.shape, position, want.dtype)
        array, dtype = array_source(cotangent(want.array.shape, position)), f"describe(outputs[{position}])[1]"
        return f"to_tensor({array}.astype({dtype}.replace('bfloat16', 'float32')), {dtype})"


def _weights(shape: tuple[int, ...], position: int, dtype: str) -> str:
    return f"to_tensor({array_source(cotangent(shape, position).astype(dt.storage(dtype)))}, {dtype!r})"


def _expects(
    variant: Variant,
    held: str,
    expected: list[Expected],
    usual: Usual,
    check_values: bool,
) -> list[str]:
    lines = []
    for position, want in enumerate(expected):
        dtypes = accepted_dtypes(want, position, usual)
        arguments = [repr(want.name), f"{held}[{position}]", source(want.array.shape), repr(dtypes)]
        if check_values and want.is_unique and want.array.size:
            allowed = max(allowed_error(variant, want, dtype) for dtype in dtypes)
            arguments.append(f"values={values_source(_representable(want), allowed)}")
            arguments += [f"atol={allowed:.3g}"] * bool(allowed)
        lines.append(f"expect({', '.join(arguments)})")
    return lines


def _representable(want: Expected) -> Any:
    """What overflows the dtype is expected as the dtype holds it."""
    if want.array.dtype.kind == "b":
        return want.array.astype("int64")
    if want.dtype not in dt.ALL or dt.kind(want.dtype) != want.array.dtype.kind:
        return want.array
    stored = dt.stored(want.array, want.dtype)
    return np.where(np.isinf(stored), stored, want.array) if dt.is_inexact(want.dtype) else stored


def _invariants(variant: Variant, outputs: list[Expected], own: Definitions) -> list[str]:
    assert variant.call.op.invariants
    own.add_function(variant.call.op.invariants, "invariants")
    arguments = "".join(f", {name}={argument_source(v)}" for name, v in invariant_arguments(variant.outcome).items())
    # Widened as the judge does: NumPy has no linear algebra in float16.
    arrays = [f"np.array(to_numpy(outputs[{n}]), {dt.wide(each.dtype)!r})" for n, each in enumerate(outputs)]
    lines = [f"found = invariants([{', '.join(arrays)}]{arguments})"]
    for position, (want, allowed) in enumerate(expected_invariants(variant, outputs, [each.dtype for each in outputs])):
        lines.append(f"assert np.shape(found[{position}]) == {source(want.shape)}")
        if want.size:
            wanted = f"np.broadcast_to({values_source(want, allowed)}, {source(want.shape)})"
            lines.append(f"np.testing.assert_allclose(found[{position}], {wanted}, rtol=0, atol={allowed:.3g})")
    return lines
