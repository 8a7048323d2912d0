"""A comparison of two runs as plain text."""

from collections.abc import Iterator

from zerosize.report.text import brief, repro_command
from zerosize.report.wording import plural, shortened
from zerosize.results.comparison import KINDS, LOST, Comparison
from zerosize.results.reading import Results
from zerosize.verdicts import UNSUPPORTED

_MOST_SHOWN = {"added": 20, "removed": 20}  # two tiers differ by thousands of variants, which is no news


def _named(results: Results, column: str) -> str:
    info = results.columns[column]
    return shortened(f"{info.get('name', column)} {info.get('version', '')}")


def lines(comparison: Comparison, old: Results, new: Results) -> Iterator[str]:
    for kind in KINDS:
        found = [each for each in comparison.findings if each[0].kind == kind]
        if not found:
            continue
        variants = plural(sum(finding.count for _, finding, _ in found), "variant")
        yield f"{kind.capitalize()}: {plural(len(found), 'finding')}, {variants}"
        shown = found[: _MOST_SHOWN.get(kind)]
        for change, finding, results in shown:
            verdicts = " -> ".join(filter(None, (change.before, change.after)))
            yield from (f"  {line}" for line in brief(finding, results, verdicts))
        if len(shown) < len(found):
            yield f"  ... and {len(found) - len(shown):,} more"
        if kind == "regressed" and found[0][0].after not in (LOST, UNSUPPORTED):
            yield f"  script of the first: {repro_command(found[0][1], new)}"
        yield ""
    yield from (f"{_named(old, before)} -> {_named(new, after)}" for after, before in comparison.pairs.items())
    yield from (f"only in OLD, which fails the comparison: {_named(old, each)}" for each in comparison.gone)
    yield from (f"only in NEW: {_named(new, each)}" for each in new.columns if each not in comparison.pairs)
    yield "variants: " + ", ".join(f"{comparison.counts[kind]:,} {kind}" for kind in (*KINDS, "same"))
    yield from (f"INCOMPLETE: {shortened(gap)}" for gap in comparison.gaps)
    yield "PASSED" if comparison.passed else "FAILED"
