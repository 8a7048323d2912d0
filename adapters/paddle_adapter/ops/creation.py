"""Ops that make and convert tensors."""

import paddle

from zerosize.adapter import Binding, Table

_NUMPY_HAS_IT = "source != 'numpy' or dtype != 'bfloat16'"
_SOURCE = "x if source == 'tensor' else x.numpy() if source == 'numpy' else x.tolist()"

OPS: Table = {
    **{name: f"paddle.{name}(shape, dtype)" for name in ("empty", "ones", "zeros")},
    **{f"{name}_like": f"paddle.{name}_like(x)" for name in ("empty", "ones", "zeros")},
    "full": "paddle.full(shape, fill_value, dtype)",
    "full_like": "paddle.full_like(x, fill_value)",
    "eye": Binding("paddle.eye(n_rows, n_cols, dtype)", when="k == 0", gap="paddle.eye has no offset"),
    **{
        name: {"function": f"paddle.{name}(x, k)", "in-place": Binding(f"paddle.{name}_(x, k)", in_place=True)}
        for name in ("tril", "triu")
    },
    "arange": "paddle.arange(start, stop, step, dtype)",
    "linspace": Binding(
        "paddle.linspace(start, stop, num, dtype)", when="endpoint", gap="paddle.linspace always includes its end"
    ),
    "meshgrid": Binding(
        "paddle.meshgrid(xs, indexing=indexing)",
        when="indexing == 'ij' or 'indexing' in paddle.meshgrid.__doc__",
        gap="this release's meshgrid ignores `indexing`",
    ),
    # to_tensor always copies.
    "asarray": Binding(
        f"paddle.to_tensor({_SOURCE}, dtype)",
        when="source == 'tensor' or dtype != 'bfloat16'",
        gap="NumPy has no bfloat16, and Tensor.tolist gives its bits",
    ),
    "from_dlpack": Binding(
        "paddle.from_dlpack(x if source == 'tensor' else x.numpy())", when=_NUMPY_HAS_IT, gap="NumPy has no bfloat16"
    ),
    "astype": {"method": "x.astype(to)", "cast": "paddle.cast(x, to)"},
}
