"""Products and linear algebra."""

from functools import reduce

from zerosize.adapter import Binding, Table

from ..values import ints, node

_ANY_RANK = "MatMul takes more ranks than this op does, so it could not refuse the others"
_RANKS = {"bmm": (3, 3), "mm": (2, 2), "mv": (2, 1), "dot": (1, 1)}

OPS: Table = {
    "matmul": "node('MatMul', x, y)",
    **{
        name: Binding("node('MatMul', x, y)", when=f"(x.ndim, y.ndim) == {ranks}", gap=_ANY_RANK)
        for name, ranks in _RANKS.items()
    },
    "addmm": "node('Gemm', x, y, input, alpha=alpha, beta=beta)",
    "addmv": Binding(
        "node('Squeeze', node('Gemm', x, node('Unsqueeze', y, ints(-1)), node('Unsqueeze', input, ints(-1)), "
        "alpha=alpha, beta=beta), ints(1))",
        when="y.ndim == 1",
        gap="Gemm gets the vector as a column, so it could not refuse another rank",
    ),
    "einsum": "node('Einsum', *xs, equation=equation)",
    "inner": Binding("node('Gemm', x, y, transB=1)", when="x.ndim == y.ndim == 2", gap="Gemm takes only matrices"),
    "linalg.outer": Binding(
        "node('MatMul', node('Unsqueeze', x, ints(1)), node('Unsqueeze', y, ints(0)))",
        when="x.ndim == y.ndim == 1",
        gap=_ANY_RANK,
    ),
    "linalg.multi_dot": Binding(
        "reduce(lambda x, y: node('MatMul', x, y), xs)",
        when="len(xs) > 1 and all(x.ndim == 2 for x in xs)",
        gap="a chain of MatMul nodes is multi_dot only for two or more matrices",
    ),
    "linalg.det": "node('Det', x)",
}
