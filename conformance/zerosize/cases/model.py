"""What a case file holds, once it is read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zerosize.catalogue import Op, TensorSpec
from zerosize.catalogue.dims import Dim
from zerosize.errors import FileProblem
from zerosize.scalars import Number

if TYPE_CHECKING:
    from zerosize.cases.variants import Variant

Args = Mapping[str, Any]


@dataclass(frozen=True)
class Expect:
    """A written expectation. `value` and each gradient's `values` are flat; a single one fills the shape."""

    line: int
    raises: bool = False
    shapes: tuple[tuple[Any, ...], ...] | None = None
    value: tuple[Number, ...] | None = None
    grad_shapes: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    grad_values: Mapping[str, tuple[Number, ...]] = field(default_factory=dict)


class Derivation(NamedTuple):
    """How a case with no lines gets its variants."""

    variants: Callable[["Case", str], Iterable["Variant"]]  # given the case and the tier
    suits: Callable[[Op], bool]  # false if the op's signature leaves nothing to derive


@dataclass(eq=False)
class Case:
    """A named case, for one op. Each line is a full set of arguments, in which dimensions may still be named."""

    op: Op
    name: str
    lines: list[Args]
    path: Path = Path()
    line: int = 0
    source: str = ""
    dtypes: tuple[str, ...] | None = None
    wrt: tuple[tuple[str, ...] | None, ...] | None = None  # None within it stands for all inputs
    expect: Expect | None = None
    leads: bool = False  # gives `quick` its one variant for each other dtype of the op
    added_in: int = 1  # the first revision of the suite that had it
    derivation: Derivation | None = None
    peers: Callable[[], Sequence["Case"]] = tuple  # the op's cases in the same suite, which may be read on demand

    def written_peers(self) -> tuple["Case", ...]:
        return tuple(case for case in self.peers() if not case.derivation)

    @property
    def id(self) -> str:
        return f"{self.op.name}/{self.name}"

    @property
    def where(self) -> str:
        return f"{self.path}:{self.line}"

    def problem(self, message: str, line: int = 0) -> FileProblem:
        return FileProblem(self.path, line or self.line, message)


def map_dims(value: Any, change: Callable[[Dim], Any]) -> Any:
    if isinstance(value, Dim):
        return change(value)
    if isinstance(value, tuple):
        return tuple([change(item) if isinstance(item, Dim) else map_dims(item, change) for item in value])
    if isinstance(value, TensorSpec):
        return TensorSpec(map_dims(value.shape, change), value.dtype, value.values)
    if isinstance(value, slice):
        return slice(*map_dims((value.start, value.stop, value.step), change))
    return value


def dimension_names(line: Args) -> list[str]:
    """In order of first appearance."""
    names: list[str] = []
    map_dims(tuple(line.values()), lambda dim: names.extend(dim.names))
    return list(dict.fromkeys(names))


def usual_sizes(line: Args) -> dict[str, int]:
    """Each name has a size of its own, so that two swapped dimensions cannot go unseen."""
    return {name: size for size, name in enumerate(dimension_names(line), 2)}


def at_sizes(line: Args, sizes: Mapping[str, int]) -> dict[str, Any]:
    length = methodcaller("at", sizes)
    return {name: map_dims(value, length) for name, value in line.items()}
