"""Distances within a set of points."""

import torch  # noqa: F401 (the binding uses it)

from zerosize.adapter import Table

OPS: Table = {"pdist": "torch.nn.functional.pdist(x, p)"}
