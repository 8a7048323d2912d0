"""A program's own tensors, modules and custom ops."""

import io
from collections.abc import Callable
from typing import Any

import torch
from torch._library import custom_ops

from zerosize.objects import Objects


def is_tensor(value: Any) -> bool:
    if not isinstance(value, torch.Tensor):
        return False
    return value.layout == torch.strided and not (value.is_nested or value.is_quantized)


def device(tensor: Any) -> str:
    return "" if tensor.device.type == "cpu" else f"{tensor.device.type}{tensor.device.index or ''}"


def state(module: Any) -> dict[str, Any]:
    found = dict(module.named_parameters()) | dict(module.named_buffers())
    for path, part in module.named_modules():
        found |= {f"{path}.{name}".lstrip("."): value for name, value in vars(part).items() if is_tensor(value)}
    return found


def seed() -> None:
    """`torch.manual_seed` formats a stack trace for each kind of device, which takes longer than most calls."""
    (torch if torch.accelerator.current_accelerator() else torch.default_generator).manual_seed(0)


def is_unbuilt(module: Any) -> bool:
    return any(map(torch.nn.parameter.is_lazy, (*module.parameters(), *module.buffers())))


def settings() -> list[Callable[[], object]]:
    dtype, has_gradients, default_device = (
        torch.get_default_dtype(),
        torch.is_grad_enabled(),
        torch.get_default_device(),
    )
    autocast = {kind: torch.get_autocast_dtype(kind) for kind in ("cpu", "cuda") if torch.is_autocast_enabled(kind)}

    def apply() -> None:
        torch.set_default_dtype(dtype)
        torch.set_grad_enabled(has_gradients)
        if default_device.type != "cpu":
            torch.set_default_device(default_device)
        for kind, narrow in autocast.items():
            torch.set_autocast_enabled(kind, True)
            torch.set_autocast_dtype(kind, narrow)

    return [apply]


def reduce(value: Any) -> Any:
    if isinstance(value, torch._ops.OpOverload):
        return getattr, (value.overloadpacket, value._overloadname)
    if isinstance(value, torch._ops.OpOverloadPacket):
        namespace, name = value._qualified_op_name.split("::")
        return getattr, (getattr(torch.ops, namespace), name)
    if isinstance(value, torch._ops._OpNamespace):
        return getattr, (torch.ops, value.name)
    if isinstance(value, torch.jit.RecursiveScriptModule | torch.jit.TopLevelTracedModule | torch.jit.ScriptFunction):
        return lambda saved: torch.jit.load(io.BytesIO(saved)), (value.save_to_buffer(),)
    if isinstance(value, torch.nn.Module) and torch.nn.utils.parametrize.is_parametrized(value):  # which refuses
        return object.__new__, (type(value),), vars(value)
    if value is torch.ops:
        return getattr, (torch, "ops")
    return _custom_op(value) if isinstance(value, custom_ops.CustomOpDef) else NotImplemented


def _custom_op(op: Any) -> Any:
    """Its functions come second, as its state, since they may name the op itself."""
    functions = {name: getattr(op, name) for name in ("_init_fn", "_abstract_fn", "_setup_context_fn", "_backward_fn")}
    kernels = {kind: _kernel(wrapper) for kind, wrapper in op._backend_fns.items()}
    tags = [tag.name for tag in op._tags or ()]
    return define_op, (op._namespace, op._name, op._schema, tags), (functions, kernels), None, None, implement_op


def _kernel(wrapper: Any) -> Any:
    """The function that `register_kernel` was given, which only its wrapper's closure keeps."""
    inner = wrapper.__wrapped__
    return inner.__closure__[inner.__code__.co_freevars.index("fn")].cell_contents


def define_op(namespace: str, name: str, schema: str, tags: list[str]) -> Any:
    known = custom_ops.OPDEFS.get(f"{namespace}::{name}")
    return known or custom_ops.CustomOpDef(namespace, name, schema, None, [getattr(torch.Tag, tag) for tag in tags])


def implement_op(op: Any, state: tuple[dict[str, Any], dict[str | None, Any]]) -> None:
    functions, kernels = state
    vars(op).update(functions)
    for kind, kernel in kernels.items():
        op.register_kernel(kind, kernel)


class _Library:
    """A compiled library of ops, which is loaded when this is unpickled."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __reduce__(self) -> Any:
        return lambda path: torch.ops.load_library(path), (self.path,)


def registered() -> dict[str, Any]:
    ops = {op._name: op for op in list(custom_ops.OPDEFS.values()) if not op._init_fn.__module__.startswith("torch.")}
    return ops | {path: _Library(path) for path in torch.ops.loaded_libraries}


OBJECTS = Objects(
    is_tensor=is_tensor,
    needs_gradient=lambda tensor: bool(tensor.requires_grad),
    describe=lambda tensor: (tuple(tensor.shape), str(tensor.dtype).removeprefix("torch.")),
    like=lambda new, old: new.to(old.device),
    dense=lambda tensor: tensor.to_dense() if tensor.is_sparse else tensor,
    seed=seed,
    is_module=lambda value: isinstance(value, torch.nn.Module),
    parameters=lambda module: {name: each for name, each in module.named_parameters() if each.requires_grad},
    state=state,
    is_unbuilt=is_unbuilt,
    evaluate=lambda module: module.eval(),
    device=device,
    settings=settings,
    reduce=reduce,
    registered=registered,
)
