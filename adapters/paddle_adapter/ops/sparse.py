"""Sparse tensors, made from dense ones and read back as dense ones."""

import paddle

from zerosize.adapter import Table

OPS: Table = {
    "sparse.softmax": {
        "csr": "paddle.sparse.nn.functional.softmax(x.to_sparse_csr()).to_dense()",
        "coo": "paddle.sparse.nn.functional.softmax(x.to_sparse_coo(x.ndim)).to_dense()",
    },
    "sparse.reshape": "paddle.sparse.reshape(x.to_sparse_coo(x.ndim), shape).to_dense()",
    "sparse.mask": {
        "csr": "paddle.sparse.mask_as(x, pattern.to_sparse_csr()).to_dense()",
        "coo": "paddle.sparse.mask_as(x, pattern.to_sparse_coo(pattern.ndim)).to_dense()",
    },
}
