"""Matrix and tensor products."""

import mlx.core as mx

from zerosize.adapter import Binding, Table

_ADDMM = "mx.addmm(input, x, y, alpha, beta)"


def _at_ranks(call: str, **ranks: tuple[int, int]) -> Table:
    """One function serves for ops that differ only in the ranks that they accept."""
    gap = "MLX has one function for operands of every rank, so other ranks are no mistake there"
    return {name: Binding(call, when=f"(x.ndim, y.ndim) == {pair}", gap=gap) for name, pair in ranks.items()}


OPS: Table = {
    **{name: f"mx.{name}(x, y)" for name in ("matmul", "inner", "kron")},
    **_at_ranks("mx.matmul(x, y)", mm=(2, 2), mv=(2, 1), dot=(1, 1), bmm=(3, 3)),
    **_at_ranks(_ADDMM, addmm=(2, 2), addmv=(2, 1), baddbmm=(3, 3)),
    **_at_ranks("mx.outer(x, y)", **{"linalg.outer": (1, 1)}),
    "einsum": "mx.einsum(equation, *xs)",
    "tensordot": "mx.tensordot(x, y, axes if isinstance(axes, int) else [list(each) for each in axes])",
    "vecdot": "mx.vecdot(x, y, axis=axis)",
    "linalg.cross": "mx.linalg.cross(x, y, axis)",
}
