"""The kinds whose zero empties nothing: axes, numbers, text and choices."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from zerosize import scalars
from zerosize.catalogue.dims import parse_length
from zerosize.catalogue.kinds import mistakes
from zerosize.catalogue.kinds.base import Kind, Schema, Setting, without_each
from zerosize.catalogue.kinds.mistakes import Mistake, Surroundings
from zerosize.catalogue.kinds.text import in_words
from zerosize.catalogue.specs import Lengths

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Axis(Kind):
    """An axis of the first tensor. It may be None if that is its default, or if `optional`."""

    many: bool = False  # a list is accepted too
    optional: bool = False

    @property
    def nullable(self) -> bool:
        return self.optional or self.default is None

    def _parse(self, node: Any, what: str) -> Any:
        if isinstance(node, list) and self.many:
            return tuple(scalars.integer(item, what) for item in node)
        return scalars.integer(node, what)

    def _details(self) -> str:
        return " or a list of them" * self.many + " or null" * self.optional

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        rank = len(setting.first_shape)
        in_range = [*range(rank), *range(-rank, 0)]
        axis = st.sampled_from([*in_range * 4, rank, -rank - 1])  # now and then just out of range
        forms: list[SearchStrategy[Any]] = [axis, axis]
        if self.many:
            forms.append(st.sampled_from((1, 2, 2, 0, 3)).flatmap(lambda count: st.tuples(*[axis] * count)))
        if self.nullable:
            forms.insert(0, st.none())
        return st.sampled_from(forms).flatmap(lambda form: form)  # `one_of` would drop the repeat

    def shortened(self, value: Any) -> Iterator[Any]:
        return without_each(value)

    def plain_values(self) -> Sequence[Any]:
        return 0, 1, -1, 2

    def after_dropped_axis(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self.after_dropped_axis, value))
        return value if value in (None, 0, -1) else value - 1 if value > 0 else value + 1

    def variations(self) -> tuple[Any, ...]:
        return (0, -1, *super().variations())

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        """An op that adds an axis has one more in range, so each end is passed by one and by two."""
        is_list = isinstance(value, tuple) and bool(value)
        for axis in (around.rank, -around.rank - 1, around.rank + 1, -around.rank - 2):
            yield mistakes.AXIS_OUT_OF_RANGE, mistakes.with_item(value, -1, axis) if is_list else axis
        if self.many:
            first = value[0] if is_list else value or 0
            for same in (first, first - around.rank if first >= 0 else first + around.rank):
                yield mistakes.REPEATED, (first, same, *(value[2:] if is_list else ()))
        if is_list:
            yield from mistakes.of_count(value)


@dataclass(frozen=True)
class Sampled(Kind):
    """Any value of a type is accepted; `samples` are the ones that explore draws."""

    samples: tuple[Any, ...] = ()

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return st.sampled_from((setting.example, *self.samples))


@dataclass(frozen=True)
class Scalar(Sampled):
    """A number."""

    def _parse(self, node: Any, what: str) -> Any:
        return scalars.number(node, what)

    def magnitudes(self, value: Any) -> Any:
        return value


@dataclass(frozen=True)
class Ints(Sampled):
    """An integer or (nested) list of them whose zero empties nothing: a stride, padding, offset or shift."""

    def _parse(self, node: Any, what: str) -> Any:
        return tuple(self._parse(item, what) for item in node) if isinstance(node, list) else parse_length(node, what)

    def magnitudes(self, value: Any) -> Any:
        return value

    def limited_shapes(self, value: Any) -> list[Lengths]:
        if isinstance(value, tuple):
            return [shape for item in value for shape in self.limited_shapes(item)]
        return [] if value is None else [(value,)]

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        if not isinstance(value, tuple):
            beyond = max(around) + 1
            yield from ((mistakes.NEGATIVE, number) for number in (-1, -beyond))
            yield from ((mistakes.OUT_OF_RANGE, number) for number in (0, beyond))
        elif value:
            yield from ((way, mistakes.with_item(value, -1, last)) for way, last in self.mistakes(value[-1], around))
            yield from mistakes.of_count(value)
            yield mistakes.REPEATED, mistakes.with_item(value, -1, value[0])


@dataclass(frozen=True)
class String(Sampled):
    """Free text, such as an einsum equation."""

    def _parse(self, node: Any, what: str) -> Any:
        return str(scalars.text(node, what))


@dataclass(frozen=True, init=False)
class Choice(Kind):
    """One of a few values. The first is the default."""

    options: tuple[Any, ...]

    def __init__(self, *options: Any) -> None:
        object.__setattr__(self, "options", options)
        object.__setattr__(self, "default", options[0])

    def _parse(self, node: Any, what: str) -> Any:
        return scalars.choice(node, self.options, what)

    _parse_null = _parse  # `none` may be an option's name

    def _details(self) -> str:
        return f" {' | '.join(map(in_words, self.options))}"

    def schema(self, tensor: Schema) -> Schema:
        """JSON has no infinity, so that is offered as text."""
        offered = [str(each) if isinstance(each, float) and not math.isfinite(each) else each for each in self.options]
        return {"description": self.describe(), "enum": offered}

    def trait(self, name: str, value: Any) -> str | None:
        return None if value == self.default else f"{name}={value}"

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return st.sampled_from(self.options)


class Flag(Choice):
    def __init__(self, default: bool = False) -> None:
        super().__init__(default, not default)
