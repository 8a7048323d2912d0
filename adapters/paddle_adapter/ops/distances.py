"""Distances within a set of points."""

import paddle  # noqa: F401 (the binding uses it)

from zerosize.adapter import Table

OPS: Table = {"pdist": "paddle.pdist(x, p)"}
