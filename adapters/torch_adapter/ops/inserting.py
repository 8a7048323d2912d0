"""Copies with a part replaced."""

import torch

from zerosize.adapter import Table

OPS: Table = {
    "select_scatter": "torch.select_scatter(x, source, axis, index)",
    "slice_scatter": "torch.slice_scatter(x, source, axis, start)",
}
