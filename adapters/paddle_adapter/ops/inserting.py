"""Copies with a part replaced."""

import paddle

from zerosize.adapter import Table

OPS: Table = {
    "select_scatter": "paddle.select_scatter(x, source, axis, index)",
    "slice_scatter": "paddle.slice_scatter(x, source, [axis], [start], [2**31 - 1], [1])",
}
