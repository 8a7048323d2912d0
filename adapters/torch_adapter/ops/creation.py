"""Ops that make and convert tensors."""

import torch

from zerosize.adapter import Binding, Table

from ..eager import chosen_device

_OPTIONS = "dtype=getattr(torch, dtype), device=chosen_device()"
_NUMPY_HAS_IT = "source != 'numpy' or dtype != 'bfloat16'"
_NO_BFLOAT16 = "NumPy has no bfloat16 array to convert"
_SOURCE = "x if source == 'tensor' else x.numpy(force=True) if source == 'numpy' else x.tolist()"

OPS: Table = {
    **{name: f"torch.{name}(shape, {_OPTIONS})" for name in ("empty", "ones", "zeros")},
    **{f"{name}_like": f"torch.{name}_like(x)" for name in ("empty", "ones", "zeros")},
    "full": f"torch.full(shape, fill_value, {_OPTIONS})",
    "full_like": "torch.full_like(x, fill_value)",
    "eye": Binding(
        f"torch.eye(*((n_rows,) if n_cols is None else (n_rows, n_cols)), {_OPTIONS})",
        when="k == 0",
        gap="torch.eye takes no offset",
    ),
    **{
        name: {"function": f"torch.{name}(x, k)", "in-place": Binding(f"x.{name}_(k)", in_place=True)}
        for name in ("tril", "triu")
    },
    "arange": f"torch.arange(*((0, start) if stop is None else (start, stop)), step, {_OPTIONS})",
    "linspace": Binding(
        f"torch.linspace(start, stop, num, {_OPTIONS})", when="endpoint", gap="torch.linspace always includes its end"
    ),
    "meshgrid": "torch.meshgrid(*xs, indexing=indexing)",
    "asarray": Binding(
        f"torch.asarray({_SOURCE}, dtype=x.dtype, device=x.device, copy=copy)", when=_NUMPY_HAS_IT, gap=_NO_BFLOAT16
    ),
    "from_dlpack": Binding(
        "torch.from_dlpack(x) if source == 'tensor' else torch.from_dlpack(x.numpy(force=True)) if x.is_cpu "
        "else torch.from_dlpack(x.numpy(force=True), device=x.device)",
        when=_NUMPY_HAS_IT,
        gap=_NO_BFLOAT16,
    ),
    "astype": "x.to(getattr(torch, to))",
}
