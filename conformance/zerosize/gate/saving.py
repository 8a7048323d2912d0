"""Writes or updates a baseline file from results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import merge
from pathlib import Path

from packaging.version import InvalidVersion, Version

from zerosize.backend import canonical, is_bundled_backend
from zerosize.errors import UsageError
from zerosize.files import is_standard_output, replace_text, require_writable
from zerosize.gate.applying import same_release
from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.coverage import FIRST_SUITE
from zerosize.gate.covering import EarlierCoverage
from zerosize.gate.document import Block, Document, read_document
from zerosize.gate.observed import choose_column, observe
from zerosize.gate.unmatched import IsRetired
from zerosize.gate.updating import disagreements, updated
from zerosize.results.reading import Results, ResultsFile
from zerosize.tiers import TIERS

_SHOWN = 20
_COUNTED = {
    "listed": "newly listed",
    "changed": "with another verdict, phase or error",
    "fixed": "taken out, as they now pass",
    "unconfirmed": "not listed, as they did not repeat alone; they still fail the gate",
}


def _never(selector: str) -> bool:
    return False


def write_baseline(
    paths: Sequence[Path],
    output: Path,
    backend: str | None = None,
    is_retired: IsRetired = _never,
    prune: bool = False,
) -> list[str]:
    """Returns lines that say what was done.

    With `prune`, the run's cases of an op are taken to be all that it has, so entries for others are dropped.
    """
    require_writable([output], kept=paths)
    results = Results(paths)
    column = choose_column(results, backend)
    name = canonical(results.columns[column].get("name", column))
    version = _public(results.columns[column].get("version", ""))
    exists = output.is_file() and output.stat().st_size and not is_standard_output(output)
    old = read_document(output) if exists else Document(Baseline(output))
    before = old.baseline
    if before.backend and canonical(before.backend) != name:
        moved = "; if the adapter has moved, edit `backend` in the file" * (not is_bundled_backend(name))
        raise UsageError(f"{output} is the baseline of {before.backend}, but the results are of {name}{moved}")
    runs, now_covered = observe(results, column)
    files = results.files_of(column)
    whole_cases = {f"{op}/{case}" for op, run in runs.items() for case in run.scope(TIERS[0]).cases}
    earlier = EarlierCoverage(before, files, now_covered, whole_cases)
    for op, run in runs.items():
        if not prune and not earlier.lies_within_run(op):
            run.cases = 0
    covers_retired = bool(before.covered or before.covers) and FIRST_SUITE in (
        each.suite for each in before.coverage(())
    )
    entries, counts = updated(before.entries, runs, _never if prune else is_retired, covers_retired)
    whole_ops = {op for op, run in runs.items() if run.scope(TIERS[0]).whole_op}
    # An old file of a selection only seems to cover every op. One of a whole tier does, whatever this run had.
    forget_unrecorded = prune and before.covers not in (f"the {tier} tier" for tier in TIERS)
    covered = earlier.updated(whole_ops, forget_unrecorded)

    pairs = list(zip(old.blocks, entries, strict=False))
    kept = [block.holding(entry) for block, entry in pairs if entry.select]
    added = sorted((Block(entry) for entry in entries[len(pairs) :] if entry.select), key=lambda block: block.order)
    dropped = _move_comments([block for block, entry in pairs if not entry.select], added)
    same_version = same_release(before.version, version)
    new = old.rewritten(
        list(merge(kept, added, key=lambda block: block.order)),
        before.backend or name,
        before.version if same_version else version,
        _covers(before, files, forget_unrecorded),
        covered,
    )
    if wrong := disagreements(new.baseline, runs):
        raise UsageError(f"{output} was not changed: its entries cannot be made to agree with {wrong[0]}")
    if new is not old:
        replace_text(output, new.source)

    surviving = list(zip((block.entry for block, entry in pairs if entry.select), (b.entry for b in kept), strict=True))
    changed = [now for was, now in surviving if (was.select, was.excepted) != (now.select, now.excepted)]
    lines = [*results.overlaps(), *_changes([block.entry for block in added], changed, dropped, counts)]
    if pinned := sum(now.is_pinned and not was.is_pinned for was, now in surviving):
        lines.append(f"entries that now hold their phase and error too: {pinned:,}")
    if before.version and not same_version:
        lines.append(f"version {before.version} is now {version}; entries that this run did not cover are as they were")
    state = "unchanged" if new is old else "updated" if old.source else "written"
    return [*lines, f"{output}: {state}, for {name} {version}; entries: {len(new.blocks):,}"]


def _move_comments(emptied: Sequence[Block], added: list[Block]) -> list[Block]:
    """An entry that moved to another tier or error takes its comments along. Returns the others, which are dropped."""
    dropped = []
    for block in emptied:
        same_words = (n for n, other in enumerate(added) if other.entry.words == block.entry.words)
        if (n := next(same_words, None)) is None:
            dropped.append(block)
        else:
            added[n] = Block(added[n].entry, added[n].comments + block.comments)
    return dropped


def _public(version: str) -> str:
    try:
        return Version(version).public
    except InvalidVersion:
        return version


def _covers(before: Baseline, files: Sequence[ResultsFile], forget_unrecorded: bool) -> str:
    """The widest run so far, for people to read. Words that a person wrote stay."""
    usual = {f"{part}the {tier} tier" for part in ("", "a selection of ") for tier in TIERS}
    if before.covers and before.covers not in usual:
        return before.covers
    if any("sweep" in file.header for file in files):
        return before.covers or "a sweep"
    phrases = [
        f"{'a selection of ' * bool(f.is_filtered or f.header.get('selectors'))}the {f.header['tier']} tier"
        for f in files
    ]
    phrases += [before.covers] if before.covers and not forget_unrecorded else []
    return max(phrases, key=lambda phrase: (phrase.startswith("the"), TIERS.index(phrase.split()[-2])), default="")


def _changes(
    added: Sequence[Entry], changed: Sequence[Entry], dropped: Sequence[Block], counts: Counter[str]
) -> Iterator[str]:
    for action, entries in (("added", added), ("changed", changed)):
        yield from (f"{action:8}{_summary(entry)}" for entry in entries[:_SHOWN])
        if len(entries) > _SHOWN:
            yield f"{action:8}{len(entries) - _SHOWN:,} more"
    for block in dropped:  # all of them, so that nobody's words vanish unseen
        yield f"dropped {_summary(block.entry)}"
        yield from (f"        {line}" for line in (block.entry.link, *block.comments) if line)
    yield from (f"variants {meaning}: {counts[key]:,}" for key, meaning in _COUNTED.items() if counts[key])


def _summary(entry: Entry) -> str:
    more = f" and {len(entry.select) - 1:,} more" if len(entry.select) > 1 else ""
    return f"{entry.verdict} {entry.select[0]}{more}: {entry.reason}"
