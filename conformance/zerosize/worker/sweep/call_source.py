"""Writes a call that has been seen as source, with a name in place of each tensor and each integer."""

import builtins
import inspect
import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter
from zerosize.protocol.expressions import Name, source
from zerosize.protocol.recorded import LAYER
from zerosize.worker.sweep.library import Library, is_method, resolve, root_of
from zerosize.worker.sweep.parameters import AXIS, SHAPE, instance_parameters, parameters_of, positional_names

_DROPPED_KEYWORDS = ("device", "place", "requires_grad", "stop_gradient", "name", "out", "stream")
_SCRIPT_NAMES = ("out", "grad", "grads", "tape", "call", "result", "error", "pull_back", "sys", "os", LAYER)
_MOST_ITEMS = 64  # of a list that is written out
_MOST_TENSORS = 4  # of a list, where the call can do without the rest


class Unwritable(Exception):
    """An argument has no source."""


class SweptFunction(NamedTuple):
    """Stands for the function that is being swept."""

    dotted: str


class Invocation(NamedTuple):
    """A call of `callee`, or of its method. The callee, like any argument, may be an invocation too."""

    callee: Any
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    method: str = ""


class Code(NamedTuple):
    """A function that an example defines."""

    text: str
    imports: list[str]
    definitions: list[str]


class Tensor(NamedTuple):
    array: Any
    dtype: str
    is_native: bool = True
    needs_gradient: bool = False  # in the call that was seen


@dataclass
class Written:
    function: str = ""
    expression: str = ""
    imports: list[str] = field(default_factory=list)
    setup: list[str] = field(default_factory=list)
    tensors: dict[str, Tensor] = field(default_factory=dict)
    integers: dict[str, int] = field(default_factory=dict)
    sizes: list[str] = field(default_factory=list)  # the integers that may be emptied
    group: str = ""


class Writer:
    """Writes one call. `origins` has, by id, how an example made each object that is not plain data.

    With `converts`, NumPy's arrays and lists that look like data become tensors of the framework.
    """

    def __init__(self, adapter: Adapter, library: Library, origins: Mapping[int, Any], converts: bool) -> None:
        assert adapter.objects
        self.adapter, self.objects, self.library = adapter, adapter.objects, library
        self.origins, self.converts = origins, converts
        self.written = Written()
        self._names: dict[int, str] = {}  # of tensors, by id
        self._is_in_layer = False

    def write(self, call: Invocation) -> Written:
        self.written.expression = self._call(call)
        return self.written

    def _call(self, call: Invocation) -> str:
        callee, args = self.origins.get(id(call.callee), call.callee), list(call.args)
        made_by = _function(callee.callee) if isinstance(callee, Invocation) else None
        if inspect.isclass(made_by):
            text, parameters = self._instance(callee), instance_parameters(made_by, call.method)
        elif call.method:
            text, parameters = self._value(callee, "x", False), instance_parameters(type(callee), call.method)
        elif isinstance(callee, SweptFunction) and is_method(callee.dotted):
            text = f"{self._value(args.pop(0), 'x', False)}.{callee.dotted.rpartition('.')[2]}"
            parameters = (parameters_of(_function(callee), is_method=True) or [])[1:]
        else:
            text, parameters = self._value(callee, "function", False), parameters_of(_function(callee))
        positional = list(zip(positional_names(parameters, len(args)), args, strict=True))
        keywords = [(name, value) for name, value in call.kwargs.items() if name not in _DROPPED_KEYWORDS]
        has_data = any(self._is_array(value) for _, value in (*positional, *keywords))
        texts = [self._argument(value, name, has_data) for name, value in positional]
        texts += [f"{name}={self._argument(value, name, has_data)}" for name, value in keywords]
        return f"{text}{f'.{call.method}' * bool(call.method)}({', '.join(texts)})"

    def _instance(self, made: Invocation) -> str:
        """It is made before the call, so that its parameters get gradients, unless it is made of tensors."""
        count, was_in_layer, self._is_in_layer = len(self.written.tensors), self._is_in_layer, True
        text = self._call(made)
        self._is_in_layer = was_in_layer
        has_layer = any(f"{LAYER} = " in each for each in self.written.setup)
        if was_in_layer or has_layer or len(self.written.tensors) > count:
            return text
        self.written.setup.append(f"{LAYER} = {text}")
        return LAYER

    def _argument(self, value: Any, name: str, has_data: bool) -> str:
        is_axis = bool(AXIS.fullmatch(name))
        if self.converts and type(value) is list and not (is_axis or SHAPE.fullmatch(name)):
            array = _numbers(value)
            # A flat list of integers, beside a tensor or given to a layer's class, is more often a setting.
            may_be_setting = has_data or self._is_in_layer
            if array is not None and not (may_be_setting and array.dtype.kind == "i" and array.ndim == 1):
                return self._tensor(value, name, self._converted(array))
        return self._value(value, name, may_be_size=not (is_axis or self._is_in_layer))

    def _value(self, value: Any, name: str, may_be_size: bool) -> str:
        if self.objects.is_tensor(value):
            return self._tensor(value, name, self._native(value))
        if self._is_array(value):
            return self._tensor(value, name, Tensor(value.copy(), value.dtype.name, self.converts))
        if isinstance(value, np.generic) and value.dtype.kind in "biufc":
            value = value.item()
        if type(value) is int and value > 0:
            name = self._new_name(name)
            self.written.integers[name] = value
            self.written.sizes += [name] * may_be_size
            return name
        if value is None or value is Ellipsis or type(value) in (bool, int, float, complex, str, bytes, slice, range):
            return source(value)
        value = self.origins.get(id(value), value)
        if isinstance(value, Invocation):
            return self._call(value)
        if isinstance(value, Code):
            self.written.imports += value.imports
            self.written.setup += [each for each in value.definitions if each not in self.written.setup]
            return value.text
        if isinstance(value, SweptFunction):
            self.written.function = self._dotted(value.dotted)
            return self.written.function
        return self._collection(value, name, may_be_size) or self._constant(value)

    def _collection(self, value: Any, name: str, may_be_size: bool) -> str | None:
        if not (isinstance(value, list | tuple) or type(value) is dict) or len(value) > _MOST_ITEMS:
            return None
        if isinstance(value, dict):
            items = {key: Name(self._value(each, str(key), may_be_size)) for key, each in value.items()}
            return source(items)
        if self.converts and len(value) > _MOST_TENSORS and all(map(self._is_array, value)):
            value = value[:_MOST_TENSORS]
        parts = [Name(self._value(each, f"{name}{n}", may_be_size)) for n, each in enumerate(value)]
        return source(parts if isinstance(value, list) else tuple(parts))

    def _constant(self, value: Any) -> str:
        if getattr(builtins, name := str(getattr(value, "__name__", "")), None) is value:
            return name
        if isinstance(value, np.dtype) and value.kind in "biufc":
            return self._dotted(f"numpy.{value.type.__name__}")
        if dotted := self.library.name_of(value):
            return self._dotted(dotted)
        raise Unwritable(f"an argument of type {type(value).__name__} cannot be written as code")

    def _dotted(self, dotted: str) -> str:
        text, statement = self.library.spelt(dotted)
        self.written.imports.append(statement)
        return text

    def _is_array(self, value: Any) -> bool:
        return self.objects.is_tensor(value) or (type(value) is np.ndarray and value.dtype.kind in "biufc")

    def _native(self, tensor: Any) -> Tensor:
        adopted = self.objects.adopt(tensor)
        dtype = str((self.objects.describe or self.adapter.describe)(adopted)[1])
        try:
            array = np.array(self.adapter.to_numpy(adopted), order="C")
        except Exception:
            raise Unwritable(f"a tensor of {dtype} cannot be read") from None
        if array.dtype.name != dtypes.storage(dtype):
            raise Unwritable(f"NumPy has no {dtype}")
        return Tensor(array, dtype, True, self.objects.needs_gradient(tensor))

    def _converted(self, array: Any) -> Tensor:
        """In the dtype that the framework gives a list of such numbers."""
        if not self.objects.is_tensor(array) and array.dtype.kind in "fc":
            array = array.astype("float32" if array.dtype.kind == "f" else "complex64")
        elif array.dtype.kind == "i":
            array = array.astype(self.library.public.integer)
        return Tensor(array, array.dtype.name)

    def _tensor(self, value: Any, name: str, tensor: Tensor) -> str:
        if id(value) not in self._names:
            self._names[id(value)] = name = self._new_name(name)
            self.written.tensors[name] = tensor
        return self._names[id(value)]

    def _new_name(self, wanted: str) -> str:
        wanted = "x" if wanted == "self" or not re.fullmatch(r"[A-Za-z]\w*", wanted, re.ASCII) else wanted
        taken = {*self.written.tensors, *self.written.integers, *self.library.aliases, *_SCRIPT_NAMES}
        taken.update(root_of(each.split()[1]) for each in self.written.imports)

        def is_free(name: str) -> bool:
            is_pythons = keyword.iskeyword(name) or (hasattr(builtins, name) and name != "input")
            return name not in taken and not is_pythons

        return next(filter(is_free, (wanted + (str(n) if n > 1 else "") for n in range(1, 10_000))))


def _function(callee: Any) -> Any:
    return resolve(callee.dotted) if isinstance(callee, SweptFunction) else callee


def _numbers(items: list[Any]) -> Any:
    """The array that nested lists of Python's numbers stand for, or None."""

    def is_plain(each: Any) -> bool:
        return all(map(is_plain, each)) if type(each) is list else type(each) in (bool, int, float, complex)

    try:
        array = np.array(items) if is_plain(items) else None
    except ValueError:  # ragged
        return None
    return array if array is not None and array.size and array.dtype.kind in "bifc" else None
