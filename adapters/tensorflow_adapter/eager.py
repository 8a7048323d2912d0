"""Tensors in and out of TensorFlow, and its eager gradients."""

import os
from collections.abc import Sequence
from typing import Any

from zerosize.adapter import Call, Unsupported

DEVICE = "CPU:0"  # `load` sets it


def import_tensorflow() -> Any:
    """Each module calls this for itself, as a script cannot copy a module that is imported from another."""
    # Unset, the CPU's model decides whether oneDNN's kernels run, and a finding would not repeat on another machine.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
    import tensorflow

    return tensorflow


tf = import_tensorflow()


def chosen_device() -> str:
    return DEVICE


def setup() -> None:
    tf.config.experimental.enable_tensor_float_32_execution(False)  # it rounds the float32 operands of products
    tf.config.set_soft_device_placement(False)
    if DEVICE == "CPU:0":
        tf.config.set_visible_devices([], "GPU")
    for gpu in tf.config.get_visible_devices("GPU"):
        tf.config.experimental.set_memory_growth(gpu, True)  # or the first worker takes all of it


def to_tensor(array: Any, dtype: str) -> Any:
    with tf.device(DEVICE):
        return tf.constant(array.astype(tf.as_dtype(dtype).as_numpy_dtype))


def to_numpy(tensor: Any) -> Any:
    return tensor.numpy().astype("float32") if tensor.dtype == tf.bfloat16 else tensor.numpy()


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tuple(tensor.shape), tensor.dtype.name


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    with tf.device(DEVICE):
        return call(*tensors)


def taped_gradients(
    call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]
) -> Any:
    sources = [tensors[n] for n in wrt]
    with tf.device(DEVICE):
        with tf.GradientTape() as tape:
            tape.watch(sources)
            outputs = call(*tensors)
        try:
            gradients = tape.gradient([outputs[n] for n in cotangents], sources, list(cotangents.values()))
        except NotImplementedError as gap:  # a declared gap, which may depend on lengths that a control lacks
            raise Unsupported(str(gap).partition(". ")[0]) from None
        # A gather's gradient is IndexedSlices.
        return [None if gradient is None else tf.convert_to_tensor(gradient) for gradient in gradients]


def empty(size: int) -> Any:
    with tf.device(DEVICE):
        return tf.raw_ops.Empty(shape=[size // 4], dtype=tf.float32, init=False)


def synchronise(tensors: Sequence[Any]) -> None:
    tf.test.experimental.sync_devices()


def dirty_pool() -> None:
    """The device's allocator hands these blocks to the next small tensors."""
    with tf.device(DEVICE):
        blocks = [tf.fill([2**16], tf.constant(0x5A5A5A5A5A5A5A5A, tf.int64)) for _ in range(4)]
    del blocks
