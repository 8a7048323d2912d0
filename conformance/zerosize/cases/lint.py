"""What is wrong with cases that could be read: it shows only once the reference has seen their variants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from zerosize.cases.model import Case, Expect
from zerosize.cases.variants import Variant, expand
from zerosize.cases.written import contradiction
from zerosize.errors import FileProblem, UsageError


def case_problems(cases: Iterable[Case]) -> Iterator[FileProblem]:
    """A case that several ops share is judged as one."""
    shared: dict[tuple[str, str], list[Case]] = defaultdict(list)
    for case in cases:
        if not case.derivation:  # which has nothing written to get wrong
            shared[case.where, case.name].append(case)
    for group in shared.values():
        yield from _problems(group)


def _problems(group: Sequence[Case]) -> Iterator[FileProblem]:
    variants: list[Variant] = []
    problems: list[FileProblem] = []
    for case in group:
        try:
            own = expand(case)
        except FileProblem as problem:
            problems.append(problem)
            continue
        variants += own
        problems += _contradictions(case, own)
    yield from problems
    case = group[0]
    if case.expect and variants:
        yield from (case.problem(text, case.expect.line) for text in _cannot_fail(case.expect, variants))
    elif not problems and all(variant.outcome.outputs is None for variant in variants):
        rule = variants[0].outcome.rule
        advice = "mend the arguments, or add `expect: {raises: true}`"
        yield case.problem(f"{case.name} always raises; {advice} ({rule.id}: {rule.text})")


def _contradictions(case: Case, variants: Sequence[Variant]) -> list[FileProblem]:
    """The first variant of each kind of disagreement stands for the rest."""
    if not case.expect:
        return []
    first: dict[tuple[str, str], FileProblem] = {}
    for variant in variants:
        try:
            found = contradiction(case.expect, variant)
        except UsageError as error:
            return [*first.values(), case.problem(str(error), case.expect.line)]
        if found:
            first.setdefault(found[:2], case.problem(f"{found[2]}, for {variant.id}", case.expect.line))
    return list(first.values())


def _cannot_fail(expect: Expect, variants: Sequence[Variant]) -> Iterator[str]:
    gradients = dict.fromkeys([*expect.grad_shapes, *expect.grad_values])
    if not expect.raises and expect.shapes is None and expect.value is None and not gradients:
        yield "`expect` says nothing of the result; give a shape, value or grad, or leave it out"
    valid = [variant for variant in variants if variant.outcome.outputs is not None]
    if not valid:
        return
    if expect.value is not None and len(expect.value) == 1:
        if not any(variant.outcome.outputs and variant.outcome.outputs[0].size for variant in valid):
            yield "`value` cannot fail, as the output is always empty; expect its `shape` instead"
        elif all(variant.call.op.unwritten for variant in valid):
            yield "`value` cannot fail, as the op leaves its output unwritten; expect its `shape` instead"
    for name in gradients:
        reached = [variant.outcome.arrays[name] for variant in valid if name in variant.wrt]
        if not reached:
            yield f"`grad` of {name} cannot fail, as no variant takes that gradient; check `wrt` and `dtype`"
        elif len(expect.grad_values.get(name, ())) == 1 and not any(array.size for array in reached):
            yield f"`grad` of {name} cannot fail, as {name} is always empty; write {name}: {{shape: [...]}} instead"
