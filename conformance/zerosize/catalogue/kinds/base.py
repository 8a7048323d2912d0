"""What every kind of argument can do. The defaults here suit a plain parameter, which holds no tensor or length."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from zerosize import scalars
from zerosize.catalogue.kinds.mistakes import Mistake, Surroundings
from zerosize.catalogue.kinds.text import in_words, plain_id, plain_yaml
from zerosize.catalogue.specs import Lengths
from zerosize.errors import Problem

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from zerosize.catalogue.kinds.tensors import Leaf

REQUIRED: Any = type("Required", (), {"__repr__": lambda self: "REQUIRED"})()
BATCH = ("B1", "B2")  # what "..." stands for in an example

Schema = dict[str, Any]
ChangeShape = Callable[[Lengths], Lengths]


class Setting(NamedTuple):
    """What a kind knows of the call for which it draws a value."""

    name: str  # of the argument
    example: Any  # its value in the op's example
    batch: tuple[str, ...] = BATCH
    first_shape: Lengths = ()  # of the call's first tensor; known only to parameters, which are drawn last


@dataclass(frozen=True)
class Kind:
    """A `node` is text, or a list or mapping of nodes. A `value` is what `parse` makes of one.

    An optional argument that is absent has the value None. The methods on tensors and lengths are not asked about it.
    """

    default: Any = field(default=REQUIRED, kw_only=True)
    options: tuple[Any, ...] = field(default=(), init=False, repr=False)  # all its values, if they are few
    samples: tuple[Any, ...] = field(default=(), init=False, repr=False)  # some of its values, if they are many

    is_tensor: ClassVar[bool] = False  # a tensor or a list of them
    is_index: ClassVar[bool] = False  # an index key, which JSON cannot hold
    holds_lengths: ClassVar[bool] = False  # it is made of lengths, and so is no parameter

    # Reading

    @property
    def is_optional(self) -> bool:
        return self.default is not REQUIRED

    @property
    def nullable(self) -> bool:
        return self.default is None

    def parse(self, node: Any, what: str) -> Any:
        """Raises Problem, whose message starts with `what`."""
        if node == "":
            raise Problem(node, f"{what}: no value (inside braces, a list needs its brackets)")
        return self._parse_null(node, what) if scalars.is_none(node) else self._parse(node, what)

    def _parse_null(self, node: Any, what: str) -> Any:
        if not self.nullable:
            raise Problem(node, f"{what} cannot be null")
        return None

    def _parse(self, node: Any, what: str) -> Any:
        raise NotImplementedError

    def is_one_value(self, nodes: list[Any]) -> bool:
        """Whether a list in `matrix` is one value of this kind, where alternatives are wanted."""
        return False

    def usual(self, name: str, batch: Sequence[str] = BATCH) -> Any:
        """The value that the declared dimensions give, with `batch` for "...". REQUIRED if there are none."""
        return REQUIRED

    @property
    def usual_dims(self) -> str | None:
        """The declared names of the axes of its shapes, such as "..., M, K"."""
        return None

    # Writing

    def id_text(self, value: Any) -> str:
        """For a variant's id. Baselines hold ids, so this text must never change."""
        return plain_id(value) if value is None else self._id_text(value)

    def _id_text(self, value: Any) -> str:
        return plain_id(value)

    def written(self, value: Any) -> str:
        """As YAML, which `parse` reads back."""
        return plain_yaml(value) if value is None else self._written(value)

    def _written(self, value: Any) -> str:
        return plain_yaml(value)

    def describe(self) -> str:
        """For `zerosize list OP` and an editor's hints."""
        text = type(self).__name__ + self._details()
        return text if self.default is REQUIRED else f"{text}; default {in_words(self.default)}"

    def _details(self) -> str:
        return ""

    def schema(self, tensor: Schema) -> Schema:
        """Its JSON Schema, given that of a tensor."""
        return {"description": self.describe()}

    def trait(self, name: str, value: Any) -> str | None:
        """In words, if the value may send a backend down another path than the op's plainest call takes."""
        return None

    # Tensors and lengths

    def map_leaves(self, name: str, value: Any, change: Callable[["Leaf"], Any]) -> Any:
        """The value with each tensor in it replaced by what `change` makes of it."""
        return value

    def shapes(self, value: Any) -> list[Lengths]:
        return []

    def map_shapes(self, value: Any, change: ChangeShape) -> Any:
        """The value with each of its `shapes` changed, in order."""
        return value

    def is_empty(self, value: Any) -> bool:
        return any(0 in shape for shape in self.shapes(value))

    def with_whole_slices(self, value: Any) -> Any:
        return value

    # Exploring. Workers have no Hypothesis, so each `strategy` imports it when it is called.

    def strategy(self, setting: Setting) -> "SearchStrategy[Any]":
        """Values to try, plainest first. Lengths are drawn as names, so that they agree across arguments."""
        raise NotImplementedError

    def _or_default(self, values: "SearchStrategy[Any]") -> "SearchStrategy[Any]":
        from hypothesis import strategies as st

        return values if self.default is REQUIRED else st.just(self.default) | values

    def shortened(self, value: Any) -> Iterator[Any]:
        """The value without each of its items in turn, if it is a list of any length."""
        return iter(())

    def plain_values(self) -> Sequence[Any]:
        """Values that may replace a more unusual one in a call that is being shrunk."""
        return self.samples

    def after_dropped_axis(self, value: Any) -> Any:
        """The value that means the same once an axis of the first tensor is gone."""
        return value

    # Limits

    def magnitudes(self, value: Any) -> Any:
        """The numbers in it, other than a tensor's lengths, that the reference's work may grow with."""
        return ()

    def limited_shapes(self, value: Any) -> list[Lengths]:
        """What is held to the limits on a tensor's shape, though it is no tensor."""
        return []

    # Deriving other calls

    def variations(self) -> tuple[Any, ...]:
        """Values to try in any call, whatever its other arguments."""
        return (*(self.options or self.samples), *([self.default] if self.is_optional else []))

    def mistakes(self, value: Any, around: Surroundings) -> Iterator[Mistake]:
        """Values to put in place of a valid one, each wrong in one way. An absent argument may be given one."""
        return iter(())


def without_each(items: Any) -> Iterator[Any]:
    if isinstance(items, tuple):
        yield from (items[:n] + items[n + 1 :] for n in range(len(items)))
