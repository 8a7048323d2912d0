"""The kinds that are tensors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from zerosize import scalars
from zerosize.catalogue.domains import Domain, anything
from zerosize.catalogue.kinds import mistakes
from zerosize.catalogue.kinds.base import BATCH, ChangeShape, Kind, Schema, Setting, without_each
from zerosize.catalogue.kinds.mistakes import Mistake, Surroundings
from zerosize.catalogue.kinds.sizes import is_length, usual_shape
from zerosize.catalogue.kinds.text import tensor_id, tensor_yaml
from zerosize.catalogue.specs import Lengths, TensorSpec, parse_tensor
from zerosize.errors import Problem

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class Leaf(NamedTuple):
    """One tensor among a call's arguments."""

    name: str  # `x`, or `xs_0` for the first of a list
    value: Any
    kind: "Tensor"

    @property
    def grad(self) -> bool:
        return self.kind.grad and not self.kind.updated


@dataclass(frozen=True)
class Tensor(Kind):
    """`dims` is the usual shape, such as "..., M, K". It guides examples and explore, and checks nothing."""

    dims: str = "..."
    dtype: str | None = None  # fixed, as for an index or a mask; None follows the variant
    domain: Domain = anything
    grad: bool = True
    updated: bool = False  # the op writes to it, and returns it as a further output

    is_tensor = True
    holds_lengths = True

    def _parse(self, node: Any, what: str) -> Any:
        return parse_tensor(node, what)

    def is_one_value(self, nodes: list[Any]) -> bool:
        return any(map(is_length, nodes))

    def usual(self, name: str, batch: Sequence[str] = BATCH) -> Any:
        return TensorSpec(usual_shape(self.dims, batch, name))

    @property
    def usual_dims(self) -> str:
        return self.dims

    def _id_text(self, value: Any) -> str:
        return tensor_id(value)

    def _written(self, value: Any) -> str:
        return tensor_yaml(value)

    def _details(self) -> str:
        notes = [f" [{self.dims}]", self.dtype, self.updated and "updated", not self.grad and "no gradient"]
        return ", ".join(note for note in notes if note)

    def schema(self, tensor: Schema) -> Schema:
        return {"description": self.describe(), "allOf": [tensor]}

    def trait(self, name: str, value: Any) -> str | None:
        return f"{name} given" if self.nullable and value is not None else None

    def map_leaves(self, name: str, value: Any, change: Callable[[Leaf], Any]) -> Any:
        return change(Leaf(name, value, self))

    def shapes(self, value: Any) -> list[Lengths]:
        return [value.shape]

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        return value.resized(change(value.shape))

    def is_empty(self, value: Any) -> bool:
        return 0 in value.shape

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return self._or_default(st.just(self.usual(setting.name, setting.batch)))

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        if value is None:
            return
        yield from ((way, value.resized(shape)) for way, shape in mistakes.of_shape(value.shape))
        if value.size and (value.dtype or self.dtype) == "int64":
            for index in (around.longest, -around.longest - 1):
                yield mistakes.INDEX_OUT_OF_RANGE, TensorSpec(value.shape, value.dtype, (index,))


@dataclass(frozen=True)
class Tensors(Tensor):
    """A list of tensors."""

    def _parse(self, node: Any, what: str) -> Any:
        if not isinstance(node, list) or any(is_length(item) or scalars.is_none(item) for item in node):
            raise Problem(node, f"{what}: expected a list of shapes, such as [[2, 0], [2, 3]]")
        return tuple(parse_tensor(item, what) for item in node)

    def usual(self, name: str, batch: Sequence[str] = BATCH) -> Any:
        return (super().usual(name, batch),) * 2

    def _id_text(self, value: Any) -> str:
        return "+".join(map(tensor_id, value)) or "empty"

    def _written(self, value: Any) -> str:
        return f"[{', '.join(map(tensor_yaml, value))}]"

    def schema(self, tensor: Schema) -> Schema:
        return {"description": self.describe(), "items": tensor}

    def map_leaves(self, name: str, value: Any, change: Callable[[Leaf], Any]) -> Any:
        return [change(Leaf(f"{name}_{n}", item, self)) for n, item in enumerate(value)]

    def shapes(self, value: Any) -> list[Lengths]:
        return [item.shape for item in value]

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        return tuple(item.resized(change(item.shape)) for item in value)

    def is_empty(self, value: Any) -> bool:
        return not value or any(0 in item.shape for item in value)

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        one = self.usual(setting.name, setting.batch)[:1]
        return self._or_default(st.integers(1, 3).map(lambda count: one * count))

    def shortened(self, value: Any) -> Iterator[Any]:
        return without_each(value)

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        for position, item in enumerate(value or ()):
            for way, wrong in super().mistakes(item, around):
                yield way, mistakes.with_item(value, position, wrong)
        if value:
            yield from mistakes.of_count(value)
            yield mistakes.COUNT_DIFFERS, (*value, value[-1])
