"""Writes the step of a check, for a script that holds copies of the adapter's hooks."""

from typing import NamedTuple

from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import expected_outputs
from zerosize.cotangents import cotangent
from zerosize.driver.observation import Observation
from zerosize.driver.worker import Worker
from zerosize.judge.flaws import accepted_dtypes
from zerosize.protocol.expressions import with_keyword
from zerosize.protocol.scripts import OUT, CallText, Values
from zerosize.repro.literals import array_source
from zerosize.repro.trials import weights_of


def with_hook_step(text: CallText, variant: Variant, usual: Observation, worker: Worker) -> CallText:
    check = check_of(variant)
    assert check
    lines = [*text.lines, f"outputs = {OUT}", *check.script_lines(variant, _HookTerms(variant, usual, text.lines))]
    lines += [f"synchronise({check.results})"] * ("synchronise" in worker.info.hooks)
    return text._replace(lines=lines, results=[f"{check.results}[{n}]" for n in range(len(check.names(variant)))])


class _HookTerms(NamedTuple):
    variant: Variant
    usual: Observation
    lines: list[str]  # they define `call`

    def call_with(self, keyword: str) -> list[str]:
        expression = next(line for line in self.lines if line.startswith(f"    {OUT} = ")).partition(" = ")[2]
        names = ", ".join(["given", *(leaf.name for leaf in self.variant.call.leaves)])
        return [f"def call_with({names}):", f"    return {with_keyword(expression, keyword, 'given')}"]

    def input_weights(self, position: int) -> str:
        leaf = self.variant.call.leaves[position]
        return _converted(
            weights_of(leaf.value.shape, position, self.variant.call.leaf_dtype(leaf, self.variant.dtype))
        )

    def output_weights(self, position: int) -> str:
        want = expected_outputs(self.variant.outcome, self.variant.dtype)[position]
        if len(accepted_dtypes(want, position, self.usual.outputs)) == 1:
            return _converted(weights_of(want.array.shape, position, want.dtype))
        array, dtype = array_source(cotangent(want.array.shape, position)), f"describe(outputs[{position}])[1]"
        return f"to_tensor({array}.astype({dtype}.replace('bfloat16', 'float32')), {dtype})"


def _converted(values: Values) -> str:
    return f"to_tensor({values.array}, {values.dtype!r})"
