"""Reductions and scans."""

import mlx.core as mx

from zerosize.adapter import Binding, Table

_PLAIN = "all any argmax argmin count_nonzero logsumexp max mean median min prod sum"

OPS: Table = {
    **{name: f"mx.{name}(x, axis=axis, keepdims=keepdims)" for name in _PLAIN.split()},
    **{name: f"mx.{name}(x, axis=axis, keepdims=keepdims, correction=correction)" for name in ("std", "var")},
    **{
        f"cumulative_{name}": Binding(
            f"mx.cum{name}(x, 0 if axis is None else axis)",
            when="not include_initial",
            gap="MLX's scans cannot add the initial value",
        )
        for name in ("sum", "prod")
    },
    "aminmax": "mx.minmax(x, axis=axis, keepdims=keepdims)",
    "diff": Binding(
        "mx.diff(x, n, axis)", when="prepend is None and append is None", gap="mx.diff has no prepend and no append"
    ),
    "logcumsumexp": "mx.logcumsumexp(x, axis)",
}
