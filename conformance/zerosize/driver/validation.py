"""Mistakes in an adapter that only the host can see, since a worker knows neither the ops nor the rules."""

import fnmatch
import re
from collections.abc import Iterator, Sequence

from zerosize.common_code import CommonCode
from zerosize.conventions import Convention, Follows, Undefined
from zerosize.errors import suggestion
from zerosize.protocol.messages import Description
from zerosize.reference import all_ops, all_rules
from zerosize.verdicts import FAULTS


def mistakes(description: Description) -> Iterator[str]:
    for op in (all_ops()[name] for name in description.ops if name in all_ops()):
        for name in (name for spelling in description.ops[op.name].values() for name in spelling.free_names):
            if name != "dtype" and name not in op.args:
                what = "is neither an argument of the op nor defined in the binding's module"
                yield f"the binding of {op.name} uses {name}, which {what}; {suggestion(name, op.args)}"
    for convention in description.conventions or ():
        yield from (f"{type(convention).__name__} in its conventions: {text}" for text in _in_convention(convention))
    for common in description.common_code:
        yield from (f"in its common_code: {text}" for text in _in_common_code(common))


def _in_ops(ops: Sequence[str]) -> Iterator[str]:
    if isinstance(ops, str):
        yield f'`ops` is a tuple; write ("{ops}",)'
    for pattern in ops:
        if pattern not in all_ops() and not fnmatch.filter(all_ops(), pattern):
            yield f"no op matches {pattern}; {suggestion(pattern, all_ops())}"


def _in_common_code(common: CommonCode) -> Iterator[str]:
    yield from _in_ops(common.ops)
    yield from _in_expression(common.error)
    if common.verdict not in FAULTS:
        yield f"{common.verdict} is not the verdict of a fault; {suggestion(common.verdict, FAULTS)}"


def _in_convention(convention: Convention) -> Iterator[str]:
    yield from _in_ops(convention.ops)
    if isinstance(convention, Undefined):
        if convention.rule not in all_rules():
            yield f"there is no rule {convention.rule}; {suggestion(convention.rule, all_rules())}"
        return
    listed = [each.id for rule in all_rules().values() for each in rule.alternatives]
    if isinstance(convention, Follows) and convention.alternative not in listed:
        yield f"there is no alternative {convention.alternative}; {suggestion(convention.alternative, listed)}"
    yield from _in_expression(convention.refusal)


def _in_expression(pattern: str) -> Iterator[str]:
    try:
        re.compile(pattern)
    except re.error as error:
        yield f"{pattern!r} is not a regular expression: {error}"
