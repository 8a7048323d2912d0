"""An adapter for zerosize 0.1, on NumPy, with a fault planted in most ops."""

import os

import numpy as np

from zerosize.adapter import Adapter, Binding, Unsupported, bind


def on_empty(x, wrong, right):
    return wrong() if x.size == 0 else right


def refuse():
    raise RuntimeError("no kernel for 0 elements")


def to_tensor(array, dtype):
    if dtype == "float16":
        raise Unsupported("no halves")
    return array.copy()


def backward(call, tensors, wrt, outputs, cotangents):
    return [None if tensors[n].size == 0 else -cotangents[0] for n in wrt]


OPS = {
    "abs": "on_empty(x, lambda: os._exit(3), np.abs(x))",
    "cos": "on_empty(x, refuse, np.cos(x))",
    "exp": "on_empty(x, x.ravel, np.exp(x))",
    "floor": "on_empty(x, lambda: x.astype('int8'), np.floor(x))",
    "max": "np.max(x, axis, keepdims=keepdims, initial=-np.inf)",
    "mean": "np.nan_to_num(np.mean(x, axis, keepdims=keepdims))",
    "negative": {"function": "-x", "in-place": Binding("np.negative(x, out=x)", in_place=True)},
    "sin": "np.sin(x)[None]",
    "subtract": "x if x.size == 0 else x - y",
    "sum": Binding("np.sum(x, axis)", when="not keepdims"),
}


def load(options):
    return Adapter(
        version="1.0",
        ops=bind(OPS, {"os": os, **globals()}),
        to_tensor=to_tensor,
        to_numpy=np.asarray,
        describe=lambda tensor: (tensor.shape, tensor.dtype.name),
        backward=backward,
        fork_safe=True,
    )
