"""Sparse tensors, made from dense ones and read back as dense ones."""

import torch

from zerosize.adapter import Table

OPS: Table = {
    "sparse.softmax": "torch.sparse.softmax(x.to_sparse(), -1).to_dense()",
    "sparse.mask": "x.sparse_mask(pattern.to_sparse()).to_dense()",
    "sparse.sampled_addmm": (
        "torch.sparse.sampled_addmm(input.to_sparse_csr(), x, y, beta=beta, alpha=alpha).to_dense()"
    ),
}
