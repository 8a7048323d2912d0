"""The summary at the end of a run."""

from collections.abc import Iterator
from pathlib import Path

from zerosize.escapes import without_escapes
from zerosize.gate.status import BREACHES, FAILING, KNOWN, NOT_COVERED, Run
from zerosize.report.commands import baseline_command, failed_command, listing_command
from zerosize.report.text import brief, by_severity, overview, repro_command, verdict_counts
from zerosize.report.wording import plural, shortened
from zerosize.results.findings import Findings
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.writing import ResultsWriter
from zerosize.verdicts import PASS, UNSUPPORTED

_MOST_SHOWN = 10


def summary(run: Run, writer: ResultsWriter) -> Iterator[str]:
    kept = writer.path if writer.is_kept else None
    if any(map(run.tally.total, (*BREACHES, KNOWN))):
        yield from findings(writer.readable, kept)
    if kept and run.tally.total(FAILING):
        verb = "sweep" if "sweep" in ResultsFile(writer.readable).header else "run"
        yield f"to run only what failed: {failed_command(kept, verb)}"
    yield from totals(run, kept)


def findings(path: Path, kept: Path | None = None) -> Iterator[str]:
    """Those that differ from the baseline, then a line on the known ones. `kept` is the user's results file."""
    results = Results([path])
    found = Findings.for_summary(results).worst_first()
    failing = sorted((each for each in found if each.gate), key=lambda each: "tolerated" in each.example)
    if failing:
        yield f"{by_severity(failing)}; worst first\n"
    for finding in failing[:_MOST_SHOWN]:
        yield from brief(finding, results)
        yield ""
    if rest := failing[_MOST_SHOWN:]:
        yield f"{len(rest):,} more: {overview(rest)}"
    if known := [each for each in found if not each.gate and each.verdict != UNSUPPORTED]:
        yield f"{by_severity(known, 'known finding')}: {overview(known)}"
    if failing and failing[0].verdict not in (PASS, UNSUPPORTED):
        yield f"script of the first: {repro_command(failing[0], results)}"
    if rest or known:
        yield f"all findings: {listing_command(kept) if kept else 'run again with --html report.html'}"
    if failing or known:
        yield ""


def totals(run: Run, kept: Path | None = None) -> Iterator[str]:
    for label in run.backends:
        yield from map(without_escapes, _of_backend(run, label, kept))
    yield from map(without_escapes, run.objections())
    if tolerated := sum(map(run.tally.total, BREACHES)) - run.tally.total(FAILING):
        yield f"with --fail-on {run.fail_on}, {tolerated:,} of these do{'es' * (tolerated == 1)} not fail the run"
    yield "PASSED" if run.passed else "FAILED" if run.complete else "INCOMPLETE: the run was stopped"


def _of_backend(run: Run, label: str, kept: Path | None) -> Iterator[str]:
    info, counts = run.backends[label], run.tally.counts[label]
    known = f" ({counts[KNOWN]:,} listed in {info['baseline']})" if counts[KNOWN] else ""
    yield f"{label} {info['version']}: {verdict_counts(counts) or 'nothing to run'}{known}"
    yield from (f"  note: {note}" for note in (*info["notes"], *run.notes.get(label, ())))
    if counts[NOT_COVERED]:
        covers = f", which covers {shortened(info['baseline_covers'], 200)}" if info["baseline_covers"] else ""
        yield f"  note: {plural(counts[NOT_COVERED], 'variant')} not covered by {info['baseline']}{covers}"
        first = "" if kept else "run again with --results run.jsonl, then "
        command = baseline_command(kept or Path("run.jsonl"), info["baseline_given"], label, len(run.backends))
        yield f"  to cover them: {first}{command}"
    elif info["baseline_covers"] and (counts["new"] or counts["lost"]):
        yield f"  note: the baseline covers {shortened(info['baseline_covers'], 200)}"
    yield from (f"  {counts[kind]:,} {kind}, {advice}" for kind, advice in BREACHES.items() if counts[kind])
