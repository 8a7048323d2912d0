"""What the page shows, gathered in one pass over the results.

Each variant's id is stored once. A backend's verdicts are a string with a letter for each variant:
`a` is the first of `verdicts`, and a space means that it did not run.
"""

from collections import Counter, defaultdict
from typing import Any

from zerosize.gate.status import BREACHES
from zerosize.report.html.contrasts import Contrasts
from zerosize.report.html.findings import finding_data
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import Result
from zerosize.verdicts import DIVERGENT, FAULTS, PASS, PHASES, WORST_FIRST

_LETTERS = {verdict: ord("a") + n for n, verdict in enumerate(WORST_FIRST)}
_VERDICTS = {letter: verdict for verdict, letter in _LETTERS.items()}


class _Column:
    def __init__(self) -> None:
        self.letters = bytearray()
        self.by_op: dict[str, Counter[str]] = defaultdict(Counter)
        self.by_rule: dict[str, Counter[str]] = defaultdict(Counter)
        self.alternatives: dict[str, Counter[str]] = defaultdict(Counter)  # by rule
        self.gate: Counter[str] = Counter()
        self.cases: set[str] = set()

    def add(self, result: Result, variant: int) -> None:
        self.letters += b" " * (variant + 1 - len(self.letters))
        self.letters[variant] = _LETTERS[result["verdict"]]
        self.by_op[result["op"]][result["verdict"]] += 1
        if "gate" in result:
            self.gate[result["gate"]] += 1
        if rule := result.get("rule"):
            self.by_rule[rule][result["verdict"]] += 1
            if result["verdict"] == DIVERGENT:
                self.alternatives[rule][result.get("alternative", DIVERGENT)] += 1

    def verdict(self, variant: int) -> str | None:
        return _VERDICTS.get(self.letters[variant]) if variant < len(self.letters) else None


def _limits(files: list[ResultsFile], cases_run: int, cases_in_all: int) -> list[str]:
    """How a backend's run fell short of the whole matrix."""
    limits = []
    if not all(file.complete for file in files):
        limits.append("Incomplete: the run did not finish")
    if all(file.header.get("selectors") for file in files):
        selectors = dict.fromkeys(each for file in files for each in file.header["selectors"])
        limits.append(f"Partial: only {', '.join(selectors)}")
    elif 0 < cases_run < cases_in_all:
        limits.append(f"Partial: {cases_run:,} of {cases_in_all:,} cases")
    if paths := dict.fromkeys(path for file in files for path in file.header.get("cases", [])):
        limits.append(f"Cases from {', '.join(paths)}")
    return limits


def _backend(results: Results, name: str, column: _Column, contrasts: Contrasts) -> dict[str, Any]:
    files = results.files_of(name)
    cases_in_all = sum(op.get("cases", 0) for op in results.ops.values())
    info = results.columns[name]
    notes = info.get("notes", [])
    if info.get("name") == "reference":  # it skips cases by design, which is no cause for a warning
        notes = [*notes, f"Ran {len(column.cases):,} of {cases_in_all:,} cases: it runs only those with an expect."]
        cases_in_all = 0
    return info | {
        "notes": notes,
        "column": name,
        "tiers": sorted({file.header["tier"] for file in files if file.header.get("tier")}),
        "limits": [*_limits(files, len(column.cases), cases_in_all), *results.overlaps(name)],
        "counts": sum(column.by_op.values(), Counter()),
        "ops": column.by_op,
        "rules": column.by_rule,
        "alternatives": column.alternatives,
        "has_peers": bool(contrasts.peers[name]),
        "older": contrasts.older.get(name),
        "newer": contrasts.newer.get(name),
        "gate": column.gate,
        "letters": column.letters.decode(),
    }


def _packed(ids: list[str]) -> dict[str, list[Any]]:
    """Ids are most of the data, so each is how many parts it shares with the one before, and the rest."""
    shared, rests = [], []
    previous: list[str] = []
    for parts in (each.split("/") for each in ids):
        count = 0
        while count < min(len(parts) - 1, len(previous)) and parts[count] == previous[count]:
            count += 1
        shared.append(count)
        rests.append("/".join(parts[count:]))
        previous = parts
    return {"shared": shared, "rests": rests}


def page_data(results: Results) -> dict[str, Any]:
    variants: dict[str, int] = {}
    columns = {name: _Column() for name in results.columns}
    found = Findings(results)
    members: dict[Finding, list[int]] = defaultdict(list)
    rules: dict[Finding, set[str]] = defaultdict(set)
    for file, record in results.records():
        column = columns[record["backend"]]
        try:
            if "verdict" in record:
                variant = variants.setdefault(record["id"], len(variants))
                column.add(record, variant)
                if finding := found.add(record, file):
                    members[finding].append(variant)
                    rules[finding].add(record.get("rule") or "")
            elif "case" in record:
                column.cases.add(record["case"])
        except (KeyError, TypeError, AttributeError) as error:
            raise file.malformed(record, error) from None
    contrasts = Contrasts(results.columns, lambda name, variant: columns[name].verdict(variant))
    findings = [
        finding_data(each, members[each], results.columns[each.example["backend"]]["label"])
        | {
            "rules": sorted(rules[each]),
            "contrasts": contrasts.of(each.example["backend"], each.verdict, members[each]),
        }
        for each in found.worst_first()
        if each.verdict != PASS
    ]
    ops = sorted({op for column in columns.values() for op in column.by_op})
    return {
        "created": max((file.header.get("created", "") for file in results.files), default=""),
        "verdicts": WORST_FIRST,
        "faults": FAULTS,
        "phases": PHASES,
        "breaches": BREACHES,
        "gaps": results.gaps(),
        "rules": results.rules,
        "ops": [{"name": op, "family": results.ops.get(op, {}).get("family", "other")} for op in ops],
        "backends": [_backend(results, name, column, contrasts) for name, column in columns.items()],
        "packed_ids": _packed(list(variants)),
        "findings": findings,
    }
