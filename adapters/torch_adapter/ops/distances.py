"""Distances within a set of points."""

import torch

from zerosize.adapter import Table

OPS: Table = {"pdist": "torch.nn.functional.pdist(x, p)"}
