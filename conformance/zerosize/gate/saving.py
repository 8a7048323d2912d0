"""Writes or updates a baseline file from results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import merge
from pathlib import Path

from packaging.version import InvalidVersion, Version

from zerosize.backend import canonical
from zerosize.errors import UsageError
from zerosize.files import replace_text, require_writable
from zerosize.gate.applying import same_release
from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.document import Block, Document, read_document
from zerosize.gate.observed import choose_column, observe
from zerosize.gate.updating import disagreements, updated
from zerosize.results.reading import Results, ResultsFile

_SELECTION = "a selection"
_SHOWN = 20
_COUNTED = {
    "listed": "newly listed",
    "changed": "with another verdict",
    "fixed": "taken out, as they now pass",
    "unconfirmed": "not listed, as they did not repeat alone; they still fail the gate",
}


def write_baseline(paths: Sequence[Path], output: Path, backend: str | None = None) -> list[str]:
    """Returns lines that say what was done."""
    require_writable([output], kept=paths)
    results = Results(paths)
    column = choose_column(results, backend)
    name = canonical(results.columns[column].get("name", column))
    version = _public(results.columns[column].get("version", ""))
    old = read_document(output) if output.is_file() and output.stat().st_size else Document(Baseline(output))
    before = old.baseline
    if before.backend and canonical(before.backend) != name:
        raise UsageError(f"{output} is the baseline of {before.backend}, but the results are of {name}")
    runs = observe(results, column)
    entries, counts = updated(before.entries, runs)

    pairs = list(zip(old.blocks, entries, strict=False))
    kept = [block.holding(entry) for block, entry in pairs if entry.select]
    added = sorted((Block(entry) for entry in entries[len(pairs) :] if entry.select), key=lambda block: block.order)
    dropped = []
    for block in (block for block, entry in pairs if not entry.select):
        heirs = (n for n, heir in enumerate(added) if heir.entry.words == block.entry.words)
        if (n := next(heirs, None)) is None:
            dropped.append(block)
        else:  # it moved to another tier
            added[n] = Block(added[n].entry, added[n].comments + block.comments)
    same_version = same_release(before.version, version)
    new = old.rewritten(
        list(merge(kept, added, key=lambda block: block.order)),
        before.backend or name,
        before.version if same_version else version,
        _covers(before.covers, results.files_of(column)),
    )
    if wrong := disagreements(new.baseline, runs):
        raise UsageError(f"{output} was not changed: its entries cannot be made to agree with {wrong[0]}")
    if new is not old:
        replace_text(output, new.source)

    changed = [entry for block, entry in pairs if entry.select and entry != block.entry]
    lines = list(_changes([block.entry for block in added], changed, dropped, counts))
    if before.version and not same_version:
        lines.append(f"version {before.version} is now {version}; entries that this run did not cover are as they were")
    state = "unchanged" if new is old else "updated" if old.source else "written"
    return [*lines, f"{output}: {state}, for {name} {version}; entries: {len(new.blocks):,}"]


def _public(version: str) -> str:
    try:
        return Version(version).public
    except InvalidVersion:
        return version


def _covers(before: str, files: Sequence[ResultsFile]) -> str:
    """The widest run so far. Words that a person wrote stay."""
    widening = ["", *(f"{part} {tier} tier" for part in (f"{_SELECTION} of the", "the") for tier in ("quick", "full"))]
    if before not in widening:
        return before
    now = [
        f"{f'{_SELECTION} of ' * bool(file.header.get('selectors'))}the {file.header['tier']} tier" for file in files
    ]
    return max(before, *now, key=widening.index)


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
