"""Joins baselines of one backend that were made for different ops."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from zerosize.backend import canonical
from zerosize.errors import UsageError
from zerosize.files import replace_text
from zerosize.gate.applying import same_release
from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.coverage import joined
from zerosize.gate.document import Block, Document, read_document
from zerosize.verdicts import UNSUPPORTED


def merge_baselines(paths: Sequence[Path], output: Path, covers: str | None = None) -> Baseline:
    """`output` is replaced, and may be one of `paths`. A file's entries keep their order: the first match wins."""
    documents = [read_document(path) for path in paths]
    if not documents:
        raise UsageError("there is no baseline to merge")
    first = documents[0].baseline
    owners: dict[str | None, Path] = {}
    for baseline in (document.baseline for document in documents):
        if canonical(baseline.backend) != canonical(first.backend) or not same_release(baseline.version, first.version):
            made_on = [f"{each.path} is for {each.backend} {each.version}" for each in (first, baseline)]
            raise UsageError(", but ".join(made_on))
        for op in dict.fromkeys(op for entry in baseline.entries for op in entry.by_op):
            if op is None and len(documents) > 1:
                raise UsageError(f"{baseline.path} has a selector that names no single op, so it cannot be merged")
            if op in owners:
                raise UsageError(f"both {owners[op]} and {baseline.path} list {op}")
            owners[op] = baseline.path
    blocks: list[Block] = []
    for block in heapq.merge(*(document.blocks for document in documents), key=lambda block: block.order):
        if blocks and _joinable(blocks[-1].entry, block.entry):
            last = blocks.pop()
            select = tuple(sorted(last.entry.select + block.entry.select))
            excepted = tuple(sorted(last.entry.excepted + block.entry.excepted))
            block = Block(replace(block.entry, select=select, excepted=excepted), last.comments + block.comments)
        blocks.append(block)
    comments = tuple(line for lines in dict.fromkeys(document.comments for document in documents) for line in lines)
    if covers is None:
        covers = "; ".join(dict.fromkeys(filter(None, (document.baseline.covers for document in documents))))
    covered = []
    if any(document.baseline.covered for document in documents):
        covered = joined([], [item for document in documents for item in document.baseline.coverage(())])
    empty = Document(Baseline(output), comments=comments)
    merged = empty.rewritten(blocks, first.backend, first.version, covers, covered)
    replace_text(output, merged.source)
    return merged.baseline


def _joinable(one: Entry, other: Entry) -> bool:
    alike = one.verdict == UNSUPPORTED and one.words == other.words and one.tier == other.tier
    return alike and one.by_op.keys().isdisjoint(other.by_op)
