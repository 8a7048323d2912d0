"""Ops that make and convert arrays."""

import mlx.core as mx
import numpy as np

from zerosize.adapter import Binding, Table

from ..arrays import dtype_of

_DTYPE = "dtype=dtype_of(dtype)"
_NUMPY_HAS_IT = "source != 'numpy' or dtype != 'bfloat16'"
_NUMPY_LACKS_IT = "NumPy has no bfloat16"
_SOURCE = "x if source == 'tensor' else np.array(x) if source == 'numpy' else x.tolist()"

OPS: Table = {
    **{name: f"mx.{name}(shape, {_DTYPE})" for name in ("empty", "ones", "zeros")},
    **{f"{name}_like": f"mx.{name}_like(x)" for name in ("empty", "ones", "zeros")},
    **{name: f"mx.{name}(x, k)" for name in ("tril", "triu")},
    "full": f"mx.full(shape, fill_value, {_DTYPE})",
    "full_like": "mx.full_like(x, fill_value)",
    "eye": f"mx.eye(n_rows, n_cols, k, {_DTYPE})",
    "arange": f"mx.arange(*((0, start) if stop is None else (start, stop)), step, {_DTYPE})",
    "linspace": f"mx.linspace(start, stop, num, endpoint=endpoint, {_DTYPE})",
    "meshgrid": "mx.meshgrid(*xs, indexing=indexing)",
    "asarray": Binding(f"mx.asarray({_SOURCE}, dtype=x.dtype, copy=copy)", when=_NUMPY_HAS_IT, gap=_NUMPY_LACKS_IT),
    "from_dlpack": Binding(
        "mx.from_dlpack(x if source == 'tensor' else np.array(x))", when=_NUMPY_HAS_IT, gap=_NUMPY_LACKS_IT
    ),
    "astype": "x.astype(dtype_of(to))",
}
