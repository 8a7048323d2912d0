"""What a framework does differently on purpose. An adapter lists these in `Adapter.conventions`.

`ops` holds names or globs, such as `conv*`; with none, the convention is for every op. `refusal` is a regular
expression that is searched for in `ErrorClass: message`.
"""

from fnmatch import fnmatchcase
from typing import NamedTuple

BEYOND_STANDARD = "-beyond-standard"  # ends the id of a standard rule's twin, for calls that the standard lacks


class Follows(NamedTuple):
    """An alternative of the rule book, as `rule/name`. One that raises holds only with its `refusal`."""

    alternative: str
    refusal: str = ""
    ops: tuple[str, ...] = ()


class Refuses(NamedTuple):
    """Valid calls that the framework refuses by design, in either pass. `source` is where it documents or tests so."""

    ops: tuple[str, ...]
    refusal: str
    reason: str
    source: str


class Undefined(NamedTuple):
    """The framework's own specification, at `source`, promises nothing for calls that rest on this rule.

    A crash is a fault all the same, unless the specification allows that too.
    """

    rule: str
    reason: str
    source: str
    ops: tuple[str, ...] = ()
    may_crash: bool = False


Convention = Follows | Refuses | Undefined


def covers(ops: tuple[str, ...], op: str) -> bool:
    return not ops or any(fnmatchcase(op, pattern) for pattern in ops)
