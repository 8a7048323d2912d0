"""A program's own tensors and layers."""

from collections.abc import Callable
from typing import Any

import paddle

from zerosize.objects import Objects


def is_tensor(value: Any) -> bool:
    return isinstance(value, paddle.pir.Value) or (isinstance(value, paddle.Tensor) and value.is_dense())


def device(tensor: Any) -> str:
    kind, _, number = str(tensor.place).removeprefix("Place(").removesuffix(")").partition(":")
    return "" if kind in ("cpu", "gpu_pinned") else f"{'cuda' if kind == 'gpu' else kind}{int(number or 0) or ''}"


def state(layer: Any) -> dict[str, Any]:
    found = dict(layer.named_parameters()) | dict(layer.named_buffers())
    return {name: tensor for name, tensor in found.items() if tensor._is_initialized()}


def settings() -> list[Callable[[], object]]:
    dtype, has_gradients = paddle.get_default_dtype(), paddle.is_grad_enabled()
    return [lambda: paddle.set_default_dtype(dtype), lambda: paddle.set_grad_enabled(has_gradients)]


def reduce(value: Any) -> Any:
    """Paddle pickles its tensors only in `paddle.save`."""
    if isinstance(value, paddle.dtype):
        return getattr, (paddle, str(value).rpartition(".")[2].lower())
    if not isinstance(value, paddle.Tensor):
        return NotImplemented
    is_parameter = isinstance(value, paddle.base.framework.EagerParamBase)
    return rebuild, (value.numpy(), value.place.is_cpu_place(), value.stop_gradient, is_parameter)


def rebuild(array: Any, on_cpu: bool, stop_gradient: bool, is_parameter: bool) -> Any:
    with paddle.base.framework._dygraph_guard(paddle.base.framework._dygraph_tracer() or paddle.base.dygraph.Tracer()):
        tensor = paddle.to_tensor(array, place=paddle.CPUPlace() if on_cpu else None, stop_gradient=stop_gradient)
        if not is_parameter:
            return tensor
        return paddle.base.framework.EagerParamBase.from_tensor(tensor, trainable=not stop_gradient)


OBJECTS = Objects(
    is_tensor=is_tensor,
    needs_gradient=lambda tensor: not tensor.stop_gradient,
    seed=lambda: paddle.seed(0),
    is_module=lambda value: isinstance(value, paddle.nn.Layer),
    parameters=lambda layer: {name: each for name, each in layer.named_parameters() if not each.stop_gradient},
    state=state,
    evaluate=lambda layer: layer.eval(),
    device=device,
    settings=settings,
    reduce=reduce,
)
