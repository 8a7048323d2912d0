"""Makes plain calls from the names and annotations in a signature. Most of them will not work."""

import inspect
import math
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from zerosize.protocol.expressions import names_in
from zerosize.worker.sweep.call_source import Code, Invocation, SweptFunction, Unwritable
from zerosize.worker.sweep.library import Library, is_method, resolve
from zerosize.worker.sweep.parameters import AXIS, SHAPE, Parameter, instance_parameters, parameters_of

_FEATURES = 4  # what a layer is built for, so most of these shapes have it as their second or last length
TENSORS = (
    ((3, 4), "f"), ((3, 3), "f"), ((2, 4, 6), "f"), ((2, 4, 5, 6), "f"), ((2, 4, 3, 5, 6), "f"), ((4,), "f"),
    ((2, 3, 4), "f"), ((2, 5, 6, 4), "f"), ((2, 3, 5, 6, 4), "f"), ((3, 4), "i"), ((4,), "i"), ((3, 4), "b"),
    ((3, 4), "c"), ((2, 5, 6, 3), "f"),
)  # fmt: skip
_WAYS = 4  # to fill the other parameters, for each of those tensors

_NO_PLAIN_VALUE = re.compile(
    r"f|fn|fun|func|function|\w+_(?:fn|fun|func)|\w*(?:file|path|dir|name|device|module|layer)s?"
)
_INDEX = re.compile(r"\w*(?:index|indices|idx|ids|pivots|lengths)|labels?|targets?|ind")
_MASK = re.compile(r"\w*mask|cond|condition|pred")
_SEVERAL = re.compile(r"tensors|arrays|arys|tup|xs|operands|matrices|values|inputs")
_WIDTH = re.compile(r"\w*(?:features|channels|_dims?|_size|embeddings)|dims|d_model|normalized_shape")
_COUNT = re.compile(
    r"[nkmNM]|num\w*|n_\w+|\w+_(?:size|length|len|count|factor)|\w*(?:groups|heads?|sections|bins)|"
    r"depth|length|steps|repeats?|chunks|shifts?|deg|order|high|stop|end|rows?|cols?|count|width"
)
_FRACTION = re.compile(
    r"p|q|alpha|beta|gamma|eps|epsilon|rate|scale|\w*(?:value|threshold|delta|factor|prob)|lambd|max"
)
_PLAIN_TYPES = {"int", "float", "any", "scalar", "arraylike"}
_STARTS_AT_ZERO = re.compile(r"min|low|start|offset|seed")


def guesses(library: Library, dotted: str, position: int) -> Iterator[Invocation]:
    """Calls whose first tensor is the one at this position in `TENSORS`. Raises Unwritable if none can be made."""
    function = resolve(dotted)
    parameters = parameters_of(function, is_method(dotted))
    if parameters is None and inspect.isclass(function):
        parameters = []
    shape, kind = TENSORS[position]
    for way in range(_WAYS):
        guess = _Guess(library, shape, kind, way)
        unknown = [Parameter("x"), Parameter("y"), Parameter("z")][: way + 1]
        try:
            if inspect.isclass(function):
                made = Invocation(SweptFunction(dotted), *guess.arguments(parameters or [], for_layer=True))
                yield Invocation(made, *guess.arguments(instance_parameters(function) or unknown))
            else:
                yield Invocation(SweptFunction(dotted), *guess.arguments(unknown if parameters is None else parameters))
        except Unwritable:
            if not way:  # the first way has a value for the most names
                raise


class _Guess:
    def __init__(self, library: Library, shape: tuple[int, ...], kind: str, way: int) -> None:
        self.library, self.shape, self.kind, self.way = library, shape, kind, way
        self._tensors = self._axes = 0

    def arguments(self, parameters: list[Parameter], for_layer: bool = False) -> tuple[list[Any], dict[str, Any]]:
        needed = [each for each in parameters if each.is_required]
        # A sampler or a constructor has nothing to empty unless it is given its shape.
        needed += [each._replace(by_keyword=True) for each in parameters if not each.is_required
                   and each.name in ("shape", "size") and not for_layer and self.way % 2 == 0]  # fmt: skip
        values = [(each, self._layer_value(each) if for_layer else self._value(each)) for each in needed]
        args = [value for each, value in values if not each.by_keyword and not (each.is_starred and for_layer)]
        return args, {each.name: value for each, value in values if each.by_keyword}

    def _one_of(self, *values: Any) -> Any:
        return values[self.way % len(values)]

    def _layer_value(self, parameter: Parameter) -> Any:
        name = parameter.name
        if _WIDTH.fullmatch(name) and not re.search("kernel|out(put)?_size|pool", name):
            return _FEATURES
        return 2 if SHAPE.fullmatch(name) or parameter.is_starred else self._value(parameter)

    def _value(self, parameter: Parameter) -> Any:
        name, shape = parameter.name, self.shape
        types = set(re.findall(r"[a-z]+", parameter.annotation.lower()))
        may_be_tensor = not types or any(re.search("tensor|array|any", word) for word in types)
        if text := self.library.public.guesses.get(name):
            aliases = (self.library.aliases[each] for each in names_in(text) if each in self.library.aliases)
            return Code(text, [self.library.spelt(each)[1] for each in aliases], [])
        if may_be_tensor and types and not types & _PLAIN_TYPES and len(name) == 1:  # as `k` is in attention
            name = "x"
        if name == "m" and not self._tensors and self.way < 2:  # a matrix, or else a count
            name = "x"
        if AXIS.fullmatch(name):
            self._axes += 1
            axis = self._axes - 1
            return (axis,) if name.endswith("s") and self.way % 2 == 0 else self._one_of(axis, axis, -1 - axis)
        if SHAPE.fullmatch(name) and not _COUNT.fullmatch(name):
            return self._one_of(list(shape), 2, [2] * max(1, len(shape) - 2), [1] * len(shape))
        if _COUNT.fullmatch(name) or (not may_be_tensor and "int" in types and "float" not in types):
            return [1] * len(shape) if self.way == 2 and types & {"sequence", "tuple", "list"} else self._one_of(2, 3)
        if _STARTS_AT_ZERO.fullmatch(name) and self.way % 2 == 0:
            return 0
        if (_FRACTION.fullmatch(name) and self.way % 2 == 0) or (not may_be_tensor and "float" in types):
            return 0.5
        if not may_be_tensor and "bool" in types:
            return False
        if not may_be_tensor or _NO_PLAIN_VALUE.fullmatch(name):
            raise Unwritable(f"there is no plain value for its parameter {name}")
        if _MASK.fullmatch(name):
            return self._tensor(self._one_of(shape, shape[:1]), "b")
        if _INDEX.fullmatch(name):
            return self._tensor(*self._one_of((shape[:1], "i"), (shape, "i"), (shape, "f"), ((shape[0], 1), "i")))
        is_several = types & {"list", "sequence", "iterable"} and not types & {"union", "float"}
        if (is_several or _SEVERAL.fullmatch(name)) and not parameter.is_starred and self.way % 2 == 0:
            return [self._tensor(shape, self.kind), self._tensor(shape, self.kind)]
        if not self._tensors:
            return self._tensor(shape, self.kind)
        filters = (_FEATURES, _FEATURES, *[2] * (len(shape) - 2))
        return self._tensor(self._one_of(shape, shape[::-1], shape[-1:], filters), self.kind)

    def _tensor(self, shape: tuple[int, ...], kind: str) -> Any:
        """Floats lie between 0 and 1, which most domains hold. A square matrix is positive definite."""
        self._tensors += 1
        counted = np.arange(math.prod(shape)).reshape(shape)
        if kind in "ib":
            is_sorted = len(shape) == 1
            values = counted * 2 // counted.size if is_sorted else (counted // 2 + counted // 3) % 2
            return values.astype(self.library.public.integer if kind == "i" else bool)
        values = ((counted * 7 + 5 * self._tensors) % 29 + 1) / 32
        if len(shape) == 2 and shape[0] == shape[1]:
            values = (values + values.T) / 16 + np.eye(shape[0]) * 0.75
        return values.astype("float32") if kind == "f" else (values + 0.5j * values[::-1]).astype("complex64")
