"""The optional part of an adapter that names its framework's public functions, for `zerosize sweep`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zerosize.conventions import Refuses


class Sample(NamedTuple):
    """Arguments that a function accepts. For a layer, `built_with` holds those of its class."""

    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    built_with: "Sample | None" = None
    group: str = ""  # a sample of each group is judged, as each may reach another kernel


class Intends(NamedTuple):
    """Another result than the laws ask for, which the framework documents or tests. `why` is as in the results.

    With `emptied`, an argument and one of its axes, it holds only where that length is the one made 0.
    """

    ops: tuple[str, ...]
    why: str
    reason: str
    source: str
    emptied: Sequence[str | int] = ()


class RulesOut(NamedTuple):
    """These functions are not meant to take an empty `argument`, so an accidental error there is of low severity."""

    ops: tuple[str, ...]
    argument: str
    reason: str
    source: str


class Unchecked(NamedTuple):
    """The framework says that these functions check no index, so an index into nothing may crash or read stray memory.

    `call` is a regular expression that the call's source must hold, if it is an option that turns the check off.
    """

    ops: tuple[str, ...]
    reason: str
    source: str
    call: str = ""


@dataclass(frozen=True, kw_only=True)
class Public:
    """Only `modules` is required.

    modules:     dotted names of modules, and of the tensor class. Their submodules are not looked into.
    left_out:    globs of dotted names that must not be called: those for files, devices and global settings.
    aliases:     the short names that examples assume and scripts use, such as `F` for `torch.nn.functional`.
    guesses:     by a parameter's name, the source of a value for it, where no plain number or tensor will do.
    tables:      a module, whose `samples(dotted name)` gives groups of the `Sample`s that the framework ships.
    tables_need: packages without which that module cannot be imported.
    parameter:   the source of a layer's parameter, with `{layer}`, `{name}` and `{position}`.
    refusals:    valid calls that the framework refuses on purpose. Their `ops` are globs of dotted names.
    intended:    other outcomes that it has on purpose.
    ruled_out:   arguments that it does not mean to take empty.
    unchecked:   indices that it leaves unchecked on purpose.
    kernel:      a regular expression whose group is the kernel that a line of the framework's Python calls. Crashes in
                 one kernel are then one finding.
    most_calls:  how many calls of one function to take from each source.
    integer:     the dtype that the framework gives to a list of integers.
    """

    modules: Sequence[str]
    left_out: Sequence[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    guesses: Mapping[str, str] = field(default_factory=dict)
    tables: str = ""
    tables_need: Sequence[str] = ()
    parameter: str = ""
    refusals: Sequence[Refuses] = ()
    intended: Sequence[Intends] = ()
    ruled_out: Sequence[RulesOut] = ()
    unchecked: Sequence[Unchecked] = ()
    kernel: str = ""
    most_calls: int = 2
    integer: str = "int64"
