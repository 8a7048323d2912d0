"""Matrix and tensor products."""

import torch

from zerosize.adapter import Binding, Table

OPS: Table = {
    # No in-place spellings: they cannot broadcast `input`, and only sizes tell when that is needed.
    **{name: f"torch.{name}(input, x, y, alpha=alpha, beta=beta)" for name in ("addmm", "addmv", "baddbmm")},
    **{name: f"torch.{name}(x, y)" for name in ("matmul", "mm", "bmm", "mv", "dot", "inner", "kron")},
    "cdist": {
        "function": "torch.cdist(x, y, p)",
        "by-matmul": Binding("torch.cdist(x, y, p, 'use_mm_for_euclid_dist')", when="p == 2"),
    },
    "einsum": "torch.einsum(equation, *xs)",
    "tensordot": "torch.tensordot(x, y, axes)",
    "vecdot": "torch.linalg.vecdot(x, y, dim=axis)",
    "linalg.cross": "torch.linalg.cross(x, y, dim=axis)",
    "linalg.multi_dot": "torch.linalg.multi_dot(xs)",
    "linalg.outer": "torch.outer(x, y)",
    "pdist": "torch.nn.functional.pdist(x, p)",
}
