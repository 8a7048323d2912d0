"""Reductions over groups of rows."""

from typing import Any

import torch

from zerosize.adapter import Table, Unsupported


def lengths_of(ids: Any, count: int | None) -> Any:
    """torch takes the length of each segment."""
    if (ids[1:] < ids[:-1]).any():
        raise Unsupported("torch's segments are runs of rows, so the ids must be in order")
    return torch.bincount(ids, minlength=count or 0)


OPS: Table = {
    "embedding_bag": "torch.nn.functional.embedding_bag(index, weight, offsets, mode=mode, per_sample_weights=factors)",
    "segment_reduce": "torch.segment_reduce(x, reduce, lengths=lengths_of(ids, count))",
}
