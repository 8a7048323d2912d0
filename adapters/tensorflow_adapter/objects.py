"""A program's own tensors, and its modules: those of Keras, and `tf.Module`."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

import tensorflow as tf

from zerosize.objects import Objects


def is_tensor(value: Any) -> bool:
    if not isinstance(value, tf.Tensor | tf.Variable):
        return False
    return bool(value.dtype.is_floating or value.dtype.is_integer or value.dtype.is_complex or value.dtype.is_bool)


def device(tensor: Any) -> str:
    found = tf.DeviceSpec.from_string(tensor.device)
    kind = {"CPU": "", "GPU": "cuda"}.get(found.device_type or "CPU", str(found.device_type).lower())
    return kind and f"{kind}{found.device_index or ''}"


def is_layer(value: Any) -> bool:
    return "keras" in sys.modules and isinstance(value, sys.modules["keras"].Layer)


def by_name(module: Any, variables: Iterable[Any]) -> dict[str, Any]:
    """Keras wraps TensorFlow's variables, and may give two of them one name."""
    found: dict[str, Any] = {}
    for variable in variables:
        name = variable.path if is_layer(module) else variable.name.removesuffix(":0")
        found[f"{name}_{len(found)}" if name in found else name] = variable.value if is_layer(module) else variable
    return found


def settings() -> list[Callable[[], object]]:
    is_soft = tf.config.get_soft_device_placement()
    applied: list[Callable[[], object]] = [lambda: tf.config.set_soft_device_placement(is_soft)]
    if keras := sys.modules.get("keras"):
        floatx, policy = keras.config.floatx(), keras.config.dtype_policy().name
        applied += [lambda: keras.config.set_floatx(floatx), lambda: keras.config.set_dtype_policy(policy)]
    return applied


def reduce(value: Any) -> Any:
    """Keras pickles a layer by saving it, which loses what `get_config` leaves out and needs its class registered."""
    if "keras" in sys.modules and isinstance(value, sys.modules["keras"].src.saving.keras_saveable.KerasSaveable):
        return object.__new__, (type(value),), vars(value), None, None, fill
    if type(value).__module__ == "keras.src.utils.tracking" and isinstance(value, list | dict | set):
        items = dict(value) if isinstance(value, dict) else list(value)
        return type(value), (), (items, vars(value)), None, None, fill_tracked
    return NotImplemented


def fill(value: Any, attributes: dict[str, Any]) -> None:
    vars(value).update(attributes)


def fill_tracked(container: Any, state: tuple[Any, dict[str, Any]]) -> None:
    """The items go in before the tracker does, which would count them as new."""
    items, attributes = state
    (container.extend if isinstance(container, list) else container.update)(items)
    vars(container).update(attributes)


OBJECTS = Objects(
    is_tensor=is_tensor,
    like=lambda new, old: tf.Variable(new) if isinstance(old, tf.Variable) else new,
    seed=lambda: tf.random.set_seed(0),
    is_module=lambda value: isinstance(value, tf.Module) or is_layer(value),
    parameters=lambda module: by_name(module, module.trainable_variables),
    state=lambda module: by_name(module, module.variables),
    is_unbuilt=lambda module: not (module.built if is_layer(module) else module.variables),
    device=device,
    settings=settings,
    reduce=reduce,
)
