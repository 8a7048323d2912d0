"""A program's own arrays and modules."""

from collections.abc import Mapping
from typing import Any

import mlx.core as mx
from mlx import nn, utils

from zerosize.objects import Objects


def device(array: Any) -> str:
    """An array is on no device. Ops run on the default one."""
    return "gpu" if mx.default_device().type == mx.gpu else ""


def bind(module: Any, parameters: Mapping[str, Any]) -> None:
    module.update(utils.tree_unflatten(list(parameters.items())))


def reduce(value: Any) -> Any:
    if isinstance(value, mx.Dtype):
        name = str(value).removeprefix("mlx.core.")
        return getattr, (mx, "bool_" if name == "bool" else name)
    return NotImplemented


OBJECTS = Objects(
    is_tensor=lambda value: isinstance(value, mx.array),
    seed=lambda: mx.random.seed(0),
    is_module=lambda value: isinstance(value, nn.Module),
    parameters=lambda module: dict(utils.tree_flatten(module.trainable_parameters())),
    state=lambda module: {name: each for name, each in utils.tree_flatten(module.state) if isinstance(each, mx.array)},
    bind=bind,
    evaluate=lambda module: module.eval(),
    device=device,
    reduce=reduce,
)
