"""Ops that make and convert arrays."""

from zerosize.adapter import Binding, Table

_SOURCE = "x if source == 'tensor' else to_numpy(x) if source == 'numpy' else x.tolist()"

OPS: Table = {
    **{name: f"xp.{name}(shape, dtype=dtype)" for name in ("empty", "ones", "zeros")},
    **{f"{name}_like": f"xp.{name}_like(x)" for name in ("empty", "ones", "zeros")},
    "full": "xp.full(shape, fill_value, dtype=dtype)",
    "full_like": "xp.full_like(x, fill_value)",
    "eye": "xp.eye(n_rows, n_cols, k, dtype=dtype)",
    **{name: f"xp.{name}(x, k)" for name in ("tril", "triu")},
    "arange": "xp.arange(*((0, start) if stop is None else (start, stop)), step, dtype=dtype)",
    "linspace": "xp.linspace(start, stop, num, endpoint=endpoint, dtype=dtype)",
    "meshgrid": "xp.meshgrid(*xs, indexing=indexing)",
    "asarray": f"(xp.array if copy else xp.asarray)({_SOURCE}, dtype=x.dtype)",
    "from_dlpack": "xp.from_dlpack(x if source == 'tensor' else to_numpy(x))",
    "astype": Binding("x.astype(to)", when="to != 'bfloat16'", gap="NumPy has no bfloat16"),
}
