"""The kind that is an index key."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from zerosize import scalars
from zerosize.catalogue.dims import parse_length
from zerosize.catalogue.domains import Domain, anything
from zerosize.catalogue.kinds import mistakes
from zerosize.catalogue.kinds.base import ChangeShape, Kind, Setting, without_each
from zerosize.catalogue.kinds.mistakes import Mistake, Surroundings
from zerosize.catalogue.kinds.tensors import Leaf, Tensor
from zerosize.catalogue.kinds.text import plain_id, plain_yaml, tensor_id, tensor_yaml
from zerosize.catalogue.specs import Lengths, TensorSpec, parse_tensor
from zerosize.errors import Problem

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Key(Kind):
    """An index key: a tuple of integers, None, Ellipsis, slices and tensors."""

    domain: Domain = anything  # of its tensors

    is_index = True

    @cached_property
    def _tensor_kind(self) -> Tensor:
        return Tensor(dtype="int64", domain=self.domain, grad=False)

    def _parse(self, node: Any, what: str) -> Any:
        return tuple(_parse_item(item, what) for item in (node if isinstance(node, list) else [node]))

    def _id_text(self, value: Any) -> str:
        return "+".join(map(_item_id, value)) or "empty"

    def _written(self, value: Any) -> str:
        return f"[{', '.join(map(_item_yaml, value))}]"

    def map_leaves(self, name: str, value: Any, change: Callable[[Leaf], Any]) -> Any:
        return tuple(
            change(Leaf(f"{name}_{n}", item, self._tensor_kind)) if _is_tensor(item) else item
            for n, item in enumerate(value)
        )

    def shapes(self, value: Any) -> list[Lengths]:
        return [item.shape for item in value if _is_tensor(item)]

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        return tuple(item.resized(change(item.shape)) if _is_tensor(item) else item for item in value)

    def with_whole_slices(self, value: Any) -> Any:
        return value and tuple(slice(None, None, item.step) if isinstance(item, slice) else item for item in value)

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        shape = setting.first_shape
        items = [_items(shape[n:]) for n in range(len(shape) + 1)]  # one more than there are axes
        return st.integers(0, len(items)).flatmap(lambda count: st.tuples(*items[:count]))

    def shortened(self, value: Any) -> Iterator[Any]:
        return without_each(value)

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        for position, item in enumerate(value):
            if _is_tensor(item):
                for way, wrong in self._tensor_kind.mistakes(item, around):
                    yield way, mistakes.with_item(value, position, wrong)
            elif item is not None and item is not Ellipsis:
                for index in (around.longest, -around.longest - 1):
                    yield mistakes.INDEX_OUT_OF_RANGE, mistakes.with_item(value, position, index)
        yield mistakes.COUNT_DIFFERS, (*value, *[slice(None)] * max(around.rank + 1 - len(value), 1))


def _items(axes_left: Lengths) -> "SearchStrategy[Any]":
    from hypothesis import strategies as st

    bound = st.sampled_from((None, 0, 1, 2, -1, 5))
    index_shapes = st.lists(st.integers(0, 2), min_size=1, max_size=2)
    return st.one_of(
        st.builds(slice, bound, bound),
        st.builds(slice, bound, bound, st.sampled_from((2, -1))),
        st.sampled_from((0, -1, 1)),
        index_shapes.map(lambda shape: TensorSpec(tuple(shape), values=(0,))),
        st.integers(1, 2).map(lambda rank: TensorSpec(axes_left[:rank], "bool", (False,))),
        st.none(),
        st.just(Ellipsis),
    )


def _is_tensor(item: Any) -> bool:
    """A TensorSpec, or any framework's tensor."""
    return hasattr(item, "shape")


def _bounds(item: slice) -> tuple[Any, ...]:
    return (item.start, item.stop) if item.step is None else (item.start, item.stop, item.step)


def _parse_item(node: Any, what: str) -> Any:
    if isinstance(node, dict) and list(node) == ["slice"]:
        bounds = node["slice"]
        if not isinstance(bounds, list) or len(bounds) not in (2, 3):
            raise Problem(node, f"{what}: a slice is [start, stop] or [start, stop, step]; null leaves one out")
        return slice(*(None if scalars.is_none(bound) else parse_length(bound, what) for bound in bounds))
    if isinstance(node, dict):
        return parse_tensor(node, what)
    if isinstance(node, list) or ":" in node:
        raise Problem(node, f"{what}: write a slice as {{slice: [1, 1]}} and an index tensor as {{shape: [0]}}")
    if node.strip() in ("...", "Ellipsis"):
        return Ellipsis
    return None if scalars.is_none(node) else parse_length(node, what)


def _item_id(item: Any) -> str:
    if isinstance(item, slice):
        return ":".join("" if bound is None else str(bound) for bound in _bounds(item))
    if isinstance(item, TensorSpec):
        return tensor_id(replace(item, dtype=item.dtype or "int64"))
    return "..." if item is Ellipsis else plain_id(item)


def _item_yaml(item: Any) -> str:
    if isinstance(item, slice):
        return f"{{slice: {plain_yaml(_bounds(item))}}}"
    if isinstance(item, TensorSpec):
        return tensor_yaml(item, long_form=True)
    return '"..."' if item is Ellipsis else plain_yaml(item)
