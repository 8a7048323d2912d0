"""Arrays in and out of JAX, and its gradients, one op at a time."""

import os
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from shared_hooks import chosen_outputs
from zerosize.adapter import Call

PLATFORM = "cpu"
DEVICE_INDEX = 0


def setup() -> None:
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # several workers share a GPU
    if PLATFORM == "cpu":
        jax.config.update("jax_platforms", "cpu")
    else:
        jax.config.update("jax_default_matmul_precision", "highest")  # accelerators round float32 operands
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_default_device", jax.devices(PLATFORM)[DEVICE_INDEX])


def to_tensor(array: Any, dtype: str) -> Any:
    return jax.device_put(array.astype(jnp.dtype(dtype)))


def to_numpy(tensor: Any) -> Any:
    array = np.asarray(tensor)
    return array.astype(np.float32) if array.dtype == jnp.bfloat16 else array


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tensor.shape, tensor.dtype.name


def pulled_back(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    _, pull_back = jax.vjp(chosen_outputs(call, tensors, wrt, cotangents), *(tensors[n] for n in wrt))
    gradients = pull_back(list(cotangents.values()))
    # JAX's complex gradients are the conjugates of the reference's. The cotangents have no imaginary part.
    return [gradient.conj() if jnp.iscomplexobj(gradient) else gradient for gradient in gradients]


def empty(size: int) -> Any:
    return jax.lax.empty((size,), jnp.uint8)


def synchronise(tensors: Sequence[Any]) -> None:
    """An array holds the error of the program that made it. A new kernel shows whether the device still works."""
    jax.block_until_ready(tensors or jnp.ones(1) + 1)


def dirty_pool() -> None:
    """The allocator hands these blocks to the next small arrays."""
    for block in jax.block_until_ready([jnp.full(2**19, 0x5A, jnp.uint8) for _ in range(4)]):
        block.delete()
