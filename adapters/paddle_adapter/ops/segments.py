"""Segments, and rows of coordinates."""

import paddle

from zerosize.adapter import Binding, Table

OPS: Table = {
    "segment_reduce": Binding(
        "getattr(paddle.geometric, 'segment_' + reduce)(x, ids)",
        when="count is None and reduce != 'prod'",
        gap="Paddle's segment reductions take no count of segments, and have no product",
    ),
    "scatter_nd": "paddle.scatter_nd(index, updates, list(shape))",
    "gather_nd": "paddle.gather_nd(x, index)",
    "sparse_segment_reduce": "paddle.geometric.send_u_recv(x, index, ids, reduce, count)",
}
