"""What an adapter is made of: a table of native calls, and hooks for conversion, gradients and versions.

An adapter is a file, or a package folder, with `load(options) -> Adapter`. It runs in a worker, where only the
standard library, NumPy and the framework can be imported. Bindings and hooks are copied into repro scripts.
"""

import importlib
import pkgutil
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import reduce
from typing import Any, NamedTuple

from zerosize.common_code import CommonCode
from zerosize.conventions import Convention, Follows, Refuses, Undefined
from zerosize.idiom import Idiom
from zerosize.objects import Objects
from zerosize.protocol.expressions import missing_members
from zerosize.public import Public

__all__ = [
    "Adapter", "Binding", "Bound", "Call", "CommonCode", "Convention", "Device", "Follows", "Refuses", "Table",
    "Undefined", "Unsupported", "bind", "bind_package", "eagerly", "forward", "read_options",
]  # fmt: skip

Call = Callable[..., list[Any]]


class Unsupported(Exception):
    """Raised by a hook when this call does not take the backend's path, so that it would show nothing."""


@dataclass(frozen=True)
class Binding:
    """A native call, as a Python expression over the op's argument names and `dtype`, the variant's dtype name.

    when:     an expression that is false for arguments which this call cannot express. It sees the parameters, and
              of a tensor only `ndim` and `dtype`, so it cannot branch on a size.
    in_place: the call overwrites its first tensor. It runs without gradients.
    needs:    a dotted name that some releases of the framework lack. Without it the binding is left out.
    gap:      a sentence that says what `when` rules out, where that is too involved to be put in words by itself.
    added_in: for a spelling of a bundled adapter, the first revision of the suite that had it.
    """

    expression: str
    when: str = ""
    in_place: bool = False
    needs: str = ""
    namespace: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    gap: str = ""
    added_in: int = 1


# For each op: one call, or several by the name of their spelling, the usual one first.
Table = Mapping[str, str | Binding | Mapping[str, str | Binding]]
Bound = dict[str, dict[str, Binding]]


def bind(table: Table, namespace: dict[str, Any], *, strict: bool = True) -> Bound:
    """`table` with its expressions tied to the names of a module: `bind(OPS, globals())`.

    A binding that names something which a module lacks, such as `torch.meen`, raises ValueError. Without `strict` it
    is left out, which suits a release of the framework that the table was not written for.
    """
    bound: Bound = {}
    for op, entry in table.items():
        for spelling, given in entry.items() if isinstance(entry, Mapping) else [("", entry)]:
            binding = replace(Binding(given) if isinstance(given, str) else given, namespace=namespace)
            if binding.needs and not _exists(binding.needs, namespace):
                continue
            try:
                missing = missing_members([binding.expression, binding.when], namespace)
            except SyntaxError as error:
                raise ValueError(f"the binding of {op} is not a Python expression: {error.msg}") from None
            if missing and strict:
                advice = "if only some releases have it, say so with `needs`"
                raise ValueError(f"the binding of {op} names {missing[0]}, which does not exist; {advice}")
            if not missing:
                spellings = bound.setdefault(op, {})
                spellings[spelling if spellings else ""] = binding
    return bound


def bind_package(name: str, *, strict: bool = True) -> Bound:
    """The `OPS` table of every module in a package."""
    bound: Bound = {}
    for found in pkgutil.iter_modules(importlib.import_module(name).__path__, f"{name}."):
        namespace = vars(importlib.import_module(found.name))
        table = bind(namespace.get("OPS", {}), namespace, strict=strict)
        if twice := bound.keys() & table.keys():
            raise ValueError(f"{found.name} binds {', '.join(sorted(twice))} a second time")
        bound |= table
    return bound


def _exists(dotted: str, namespace: dict[str, Any]) -> bool:
    root, *attributes = dotted.split(".")
    return reduce(lambda owner, name: getattr(owner, name, None), attributes, namespace.get(root)) is not None


class Device(NamedTuple):
    """As a backend's options name it: `cuda1` is the kind `cuda` with the number 1."""

    kind: str = "cpu"
    number: int | None = None

    def __str__(self) -> str:
        return self.kind if self.number is None else f"{self.kind}{self.number}"


def read_options(options: Sequence[str], paths: Collection[str] = ()) -> tuple[list[str], Device | None]:
    """The options that are among `paths`, and the device that another one names. Raises ValueError for two devices."""
    named = [option for option in options if option not in paths]
    if len(named) > 1:
        raise ValueError(f"name one device, not {' and '.join(named)}")
    parts = re.fullmatch(r"(.+?)([0-9]{0,4})", named[0]) if named else None
    device = Device(parts[1], int(parts[2]) if parts[2] else None) if parts else None
    return [option for option in options if option in paths], device


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    return call(*tensors)


def eagerly(call: Call, tensors: list[Any]) -> list[Any]:
    return call(*tensors)


@dataclass(frozen=True, kw_only=True)
class Adapter:
    """Hooks are plain functions at the top level of a module.

    to_tensor: (NumPy array, dtype name) -> a tensor with its own memory. bfloat16 comes as float32.
    to_numpy:  tensor -> array, which forces any lazy work. bfloat16 goes as float32.
    describe:  tensor -> (shape, dtype name), as the tensor itself declares them.
    forward:   (call, tensors, wrt) -> outputs. `wrt` lists the positions of the tensors that need a gradient.
    backward:  (call, tensors, wrt, outputs, cotangents) -> a gradient, or None, for each of `wrt`. `cotangents`
               maps output positions to tensors. Without this hook, variants with a `wrt` are left out.
    build:     (call, examples, unknown, wrt) -> a program, for a path with dynamic shapes. `examples` have nothing
               empty, and `unknown` lists for each the axes that the program must take at any length. `forward` and
               `backward` then get the program in place of the call.
    eager:     (call, tensors) -> outputs, made in the eager mode that a compiled path must agree with.
    setup:     runs once in each process that makes calls, after any fork.
    poison:    runs before each variant, to dirty memory that the C library does not hand out, as on a GPU.
    empty:     (bytes) -> an unwritten tensor from the framework's own allocator, to see whether it is poisoned.
    synchronise: (tensors) runs after each pass, on what the pass made. It waits for the device, and raises the error
               of any kernel. If it still raises when it is called again, the device counts as broken.
    hooks:     those of further checks, by name.
    idiom:     how the framework's users write calls. Scripts are then in it, and not made of copies of the hooks.
    """

    version: str  # of the framework; a bundled baseline is tied to it
    ops: Bound
    to_tensor: Callable[[Any, str], Any]
    to_numpy: Callable[[Any], Any]
    describe: Callable[[Any], tuple[Sequence[int], str]]
    forward: Callable[[Call, list[Any], list[int]], list[Any]] = forward
    backward: Callable[[Call, list[Any], list[int], list[Any], dict[int, Any]], Sequence[Any]] | None = None
    build: Callable[[Call, list[Any], list[list[int]], list[int]], Any] | None = None
    eager: Callable[[Call, list[Any]], list[Any]] | None = None
    setup: Callable[[], None] | None = None
    poison: Callable[[], None] | None = None
    empty: Callable[[int], Any] | None = None
    synchronise: Callable[[Sequence[Any]], None] | None = None
    hooks: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    objects: Objects | None = None  # what `zerosize.check` needs
    public: Public | None = None  # what `zerosize sweep` needs besides
    device: str = "cpu"
    versions: Mapping[str, str] = field(default_factory=dict)  # of anything else worth recording
    fork_safe: bool = False  # a process that has run `load`, and no op, can fork
    strided: bool = False  # views share memory, so layouts are worth running
    values: bool = True  # False if tensors have only a shape and a dtype
    lazy: bool = True  # `to_numpy` may be what runs the call, so an error there can be the call's refusal
    conventions: Sequence[Convention] | None = None  # with None, any alternative of a rule is `divergent`
    common_code: Sequence[CommonCode] = ()
    oracle: bool = False  # it is the CPU reference, so only written expectations can test it
    timeout: float = 30.0  # seconds for one variant
    idiom: Idiom | None = None

    def __post_init__(self) -> None:
        if self.idiom and self.idiom.stands_for is None:
            self.idiom.stands_for = self.all_hooks()

    def all_hooks(self) -> dict[str, Callable[..., Any]]:
        own = {each.name: value for each in fields(self) if callable(value := getattr(self, each.name))}
        return own | dict(self.hooks)
