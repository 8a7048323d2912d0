"""Ops that make and convert arrays."""

import jax.numpy as jnp
import numpy as np

from zerosize.adapter import Binding, Table

from ..jit import COMPILES

_SOURCE = "x if source == 'tensor' else np.asarray(x) if source == 'numpy' else x.tolist()"

OPS: Table = {
    **{name: f"jnp.{name}(shape, dtype)" for name in ("empty", "ones", "zeros")},
    **{f"{name}_like": f"jnp.{name}_like(x)" for name in ("empty", "ones", "zeros")},
    **{name: f"jnp.{name}(x, k)" for name in ("tril", "triu")},
    "full": "jnp.full(shape, fill_value, dtype)",
    "full_like": "jnp.full_like(x, fill_value)",
    "eye": "jnp.eye(n_rows, n_cols, k, dtype)",
    "arange": "jnp.arange(*((0, start) if stop is None else (start, stop)), step, dtype)",
    "linspace": "jnp.linspace(start, stop, num, endpoint, dtype=dtype)",
    "meshgrid": "jnp.meshgrid(*xs, indexing=indexing)",
    "asarray": f"jnp.asarray({_SOURCE}, x.dtype, copy=copy)",
    "from_dlpack": Binding(
        "jnp.from_dlpack(x if source == 'tensor' else np.array(x))",
        when="not COMPILES and (source != 'numpy' or dtype != 'bfloat16')",
        gap="DLPack takes no traced array, and NumPy cannot export bfloat16",
    ),
    "astype": "jnp.astype(x, to)",
}
