"""For `speed.py`: torch, with a segmentation fault at the end of each backward pass that has an empty input."""

import ctypes
from dataclasses import replace
from typing import Any

import torch_adapter
from zerosize.adapter import Adapter, Call


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    gradients = torch_adapter.eager.backward(call, tensors, wrt, outputs, cotangents)
    if any(not tensor.numel() for tensor in tensors):
        ctypes.string_at(0)
    return gradients


def load(options: list[str]) -> Adapter:
    return replace(torch_adapter.load(options), backward=backward)
