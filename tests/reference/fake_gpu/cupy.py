"""Stands in for CuPy where there is no GPU. NumPy does the sums, behind arrays that are as strict as a device's.

They never turn into host arrays unasked, never mix with them, and are 0-D arrays where NumPy gives scalars.
"""

from types import ModuleType, SimpleNamespace

import numpy as np
from fake_device import DEVICE

__version__ = "0+fake"


USED = set()  # (dotted name, keyword or None), to be looked up in the real CuPy
_UPLOADS = ("asarray", "array")

cuda = SimpleNamespace(
    set_allocator=DEVICE.set_allocator,
    runtime=SimpleNamespace(
        getDeviceProperties=lambda device: {"name": b"Fake GPU"},
        setDevice=lambda device: None,
        deviceSynchronize=DEVICE.synchronise,
    ),
)


def get_default_memory_pool():
    return DEVICE


def empty(shape, dtype=float):
    USED.add(("empty", None))
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    return ndarray(np.frombuffer(DEVICE.allocate(size), dtype).reshape(shape))


class ndarray:
    __array_ufunc__ = None  # so that `host + device` comes to __radd__, which refuses it
    __hash__ = None

    def __init__(self, host):
        self._host = host

    def get(self):
        if self._host.size:  # there is nothing to copy otherwise, so nothing is waited for
            DEVICE.synchronise()
        return self._host.copy()

    def __array__(self, *args, **keywords):
        raise TypeError("implicit conversion of a device array to a host array")

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return _member(self._host, name, f"ndarray.{name}")

    def __iter__(self):
        return (self[n] for n in range(len(self)))

    def __repr__(self):
        return f"device({self._host!r})"


def _to_host(value):
    if isinstance(value, np.ndarray):
        raise TypeError("a host array is mixed with device arrays")
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_to_host, value))
    return value._host if isinstance(value, ndarray) else value


def _to_device(value):
    if isinstance(value, np.ndarray | np.generic):
        return ndarray(np.asarray(value))
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_to_device, value))
    return value


class _Function:
    def __init__(self, function, name):
        self._function, self._name = function, name

    def __call__(self, *args, **keywords):
        USED.update((self._name, keyword) for keyword in keywords)
        if isinstance(self._function, np.ufunc) and any(isinstance(arg, list | tuple) for arg in args):
            raise TypeError(f"{self._name} takes device arrays and numbers, not a list")
        if self._name in _UPLOADS and isinstance(args[0], np.ndarray):
            args = (ndarray(args[0].copy()), *args[1:])
        args, keywords = _to_host(args), {key: _to_host(each) for key, each in keywords.items()}
        if self._name not in _UPLOADS:
            DEVICE.launch(self._name, [arg for arg in args if isinstance(arg, np.ndarray)])
        return _to_device(self._function(*args, **keywords))

    def __getattr__(self, name):
        return _member(self._function, name, f"{self._name}.{name}")


class _Module:
    def __init__(self, module, name):
        self._module, self._name = module, name

    def __getattr__(self, name):
        return _member(self._module, name, f"{self._name}.{name}")


def _member(owner, name, dotted):
    value = getattr(owner, name)
    USED.add((dotted, None))
    if isinstance(value, ModuleType):
        return _Module(value, dotted)
    return _Function(value, dotted) if callable(value) and not isinstance(value, type) else _to_device(value)


def _operator(name):
    def apply(self, *args):
        USED.add((f"ndarray.{name}", None))
        DEVICE.launch(name, [self._host])
        return _to_device(getattr(self._host, name)(*_to_host(args)))

    return apply


_BINARY = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "and", "or", "xor", "lshift", "rshift")
_OTHERS = ("lt", "le", "gt", "ge", "eq", "ne", "neg", "pos", "abs", "invert", "divmod", "len", "getitem", "setitem")
_CONVERSIONS = ("bool", "int", "float", "complex")
for _name in (*(side + name for name in _BINARY for side in ("", "r", "i")), *_OTHERS, *_CONVERSIONS):
    setattr(ndarray, f"__{_name}__", _operator(f"__{_name}__"))


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    return _member(np, name, name)
