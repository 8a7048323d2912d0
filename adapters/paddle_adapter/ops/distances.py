"""Distances within a set of points."""

import paddle

from zerosize.adapter import Table

OPS: Table = {"pdist": "paddle.pdist(x, p)"}
