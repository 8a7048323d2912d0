"""Ops that make and convert tensors."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow
from ..traced import PATH

tf = import_tensorflow()

_SOURCE = "x if source == 'tensor' else x.numpy() if source == 'numpy' else x.numpy().tolist()"
_DLPACK = "tf.experimental.dlpack.to_dlpack(x) if source == 'tensor' else x.numpy().__dlpack__()"

OPS: Table = {
    **{name: f"tf.{name}(shape, dtype)" for name in ("ones", "zeros")},
    **{f"{name}_like": f"tf.{name}_like(x)" for name in ("ones", "zeros")},
    **{name: f"tf.experimental.numpy.{name}(x, k)" for name in ("tril", "triu")},
    "empty": "tf.raw_ops.Empty(shape=tf.constant(shape, tf.int32), dtype=dtype)",
    "empty_like": "tf.experimental.numpy.empty_like(x)",
    "full": "tf.fill(tf.constant(shape, tf.int32), tf.cast(fill_value, dtype))",
    "full_like": "tf.experimental.numpy.full_like(x, fill_value)",
    "eye": {
        "function": Binding("tf.eye(n_rows, n_cols, dtype=dtype)", when="k == 0", gap="tf.eye takes no offset"),
        "numpy": "tf.experimental.numpy.eye(n_rows, n_cols, k, tf.as_dtype(dtype))",
    },
    "arange": "tf.range(*((0, start) if stop is None else (start, stop)), step, dtype=tf.as_dtype(dtype))",
    "linspace": {
        "function": Binding(
            "tf.linspace(tf.cast(start, dtype), tf.cast(stop, dtype), num)",
            when="endpoint",
            gap="tf.linspace always includes the end",
        ),
        "numpy": "tf.experimental.numpy.linspace(start, stop, num, endpoint, dtype=tf.as_dtype(dtype))",
    },
    "meshgrid": "tf.meshgrid(*xs, indexing=indexing)",
    "asarray": Binding(
        f"tf.convert_to_tensor({_SOURCE}, x.dtype)",
        when="not copy and (source == 'tensor' or PATH == 'eager')",
        gap="tf.convert_to_tensor takes no copy flag, and a traced tensor has no values to convert",
    ),
    "from_dlpack": Binding(
        f"tf.experimental.dlpack.from_dlpack({_DLPACK})",
        when="PATH == 'eager'",
        gap="DLPack works on eager tensors only",
    ),
    "astype": "tf.cast(x, to)",
}
