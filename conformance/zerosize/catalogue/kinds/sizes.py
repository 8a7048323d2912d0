"""The kinds that are lengths with no tensor: a zero in one makes something empty."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from zerosize import scalars
from zerosize.catalogue.dims import parse_length
from zerosize.catalogue.kinds import mistakes
from zerosize.catalogue.kinds.base import BATCH, ChangeShape, Kind, Setting
from zerosize.catalogue.kinds.mistakes import Mistake, Surroundings
from zerosize.catalogue.kinds.text import shape_id
from zerosize.catalogue.specs import Lengths, parse_shape

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def usual_shape(dims: str, batch: Sequence[str], what: str) -> Lengths:
    return parse_shape([dim for dim in dims.replace("...", ",".join(batch)).split(",") if dim.strip()], what)


def is_length(node: Any) -> bool:
    """`[N, 0]` is one shape, whereas `[Nx0, null]` is two alternatives."""
    return isinstance(node, str) and not scalars.is_none(node) and not {"x", "\u00d7"} & set(node)


@dataclass(frozen=True)
class Size(Kind):
    """A count whose zero makes something empty: k, repeats, num. `dims` ties it to the tensors' dimensions."""

    dims: str = ""

    holds_lengths = True

    def _parse(self, node: Any, what: str) -> Any:
        return parse_length(node, what)

    def usual(self, name: str, batch: Sequence[str] = BATCH) -> Any:
        return parse_length(self.dims or "2", name)

    def shapes(self, value: Any) -> list[Lengths]:
        return [(value,)]

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        """It has exactly one axis: it takes the last of several, and stays as it is when given none."""
        return (change((value,)) or (value,))[-1]

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return self._or_default(st.just(parse_length(self.dims or f"SIZE_{setting.name.upper()}", setting.name)))

    def magnitudes(self, value: Any) -> Any:
        return value

    def limited_shapes(self, value: Any) -> list[Lengths]:
        return [] if value is None else [(value,)]

    def variations(self) -> tuple[Any, ...]:
        return (2, *super().variations())

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        yield from ((mistakes.NEGATIVE, size) for size in (-1, -2))  # to some ops, -1 means "work it out"
        yield from ((mistakes.OUT_OF_RANGE, size) for size in (0, around.longest + 1))


@dataclass(frozen=True)
class Shape(Kind):
    """A list of sizes."""

    dims: str = "..."

    holds_lengths = True

    def _parse(self, node: Any, what: str) -> Any:
        return parse_shape(node, what)

    def is_one_value(self, nodes: list[Any]) -> bool:
        return any(map(is_length, nodes))

    def usual(self, name: str, batch: Sequence[str] = BATCH) -> Any:
        return usual_shape(self.dims, batch, name)

    @property
    def usual_dims(self) -> str:
        return self.dims

    def _id_text(self, value: Any) -> str:
        return shape_id(value)

    def _details(self) -> str:
        return f" [{self.dims}]"

    def shapes(self, value: Any) -> list[Lengths]:
        return [value]

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        return change(value)

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return self._or_default(st.just(self.usual(setting.name, setting.batch)))

    def magnitudes(self, value: Any) -> Any:
        return value

    def limited_shapes(self, value: Any) -> list[Lengths]:
        return [] if value is None else [value]

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        if value is not None:
            yield from mistakes.of_shape(value)
            for axis, size in itertools.product(range(len(value)), (-1, -2)):
                yield mistakes.NEGATIVE, mistakes.with_item(value, axis, size)
