"""Matrix and tensor products."""

import paddle

from zerosize.adapter import Binding, Table

OPS: Table = {
    # No in-place spellings: they cannot broadcast `input`, and only sizes tell when that is needed.
    **{name: f"paddle.{name}(input, x, y, alpha=alpha, beta=beta)" for name in ("addmm", "baddbmm")},
    **{name: f"paddle.{name}(x, y)" for name in ("mm", "bmm", "mv", "dot", "inner", "kron")},
    "matmul": {
        "function": "paddle.matmul(x, y)",
        "transposed": Binding(
            "paddle.matmul(x.mT, y.mT, True, True)",
            when="x.ndim > 1 and y.ndim > 1",
            gap="only a matrix can be given transposed",
        ),
    },
    "cdist": {
        "function": "paddle.cdist(x, y, p)",
        "by-matmul": Binding(
            "paddle.cdist(x, y, p, 'use_mm_for_euclid_dist')",
            when="p == 2",
            gap="only the Euclidean distance has a form as a product",
        ),
    },
    "einsum": "paddle.einsum(equation, *xs)",
    "tensordot": "paddle.tensordot(x, y, axes)",
    "vecdot": "paddle.linalg.vecdot(x, y, axis=axis)",
    "linalg.cross": "paddle.cross(x, y, axis=axis)",
    "linalg.multi_dot": "paddle.linalg.multi_dot(list(xs))",
    "linalg.outer": "paddle.outer(x, y)",
    "pdist": "paddle.pdist(x, p)",
}
