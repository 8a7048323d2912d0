"""What the page shows. Each variant's id is stored once, and everything else names a variant by its number."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from zerosize.report.html.columns import Column
from zerosize.report.html.contrasts import Contrasts
from zerosize.report.html.findings import Members, PageFindings
from zerosize.report.html.gate import gate_data
from zerosize.report.text import by_severity
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.verdicts import PHASES, WORST_FIRST, Severity


def page_data(results: Results) -> dict[str, Any]:
    variants: dict[str, int] = {}
    columns = {name: Column(results, name) for name in results.columns}
    found = Findings(results)
    members: Members = {}
    for file, record in results.records():
        column = columns[record["backend"]]
        try:
            if "verdict" in record:
                variant = variants.setdefault(record["id"], len(variants))
                if finding := found.add(record, file):
                    members[record["backend"], record["id"]] = finding, variant
                column.add(record, variant)
            elif "case" in record:
                column.add_case(record)
        except (KeyError, TypeError, AttributeError) as error:
            raise file.malformed(record, error) from None
    contrasts = Contrasts(results.columns, columns)
    findings = found.worst_first()
    faults = [each for each in findings if each.severity]
    contested = {name for name, rule in results.rules.items() if rule.get("alternatives")}
    contested.update(*(column.alternatives for column in columns.values()))
    backends = [_backend(name, column.data(contested), faults, contrasts) for name, column in columns.items()]
    return {
        "created": max((file.header.get("created", "") for file in results.files), default=""),
        "headline": by_severity(faults) if faults else None,
        "gate": gate_data(results, columns),
        "verdicts": WORST_FIRST,
        "severities": list(Severity),
        "phases": PHASES,
        "rules": results.rules,
        "ops": _ops(results, sorted({op for column in columns.values() for op in column.by_op})),
        "backends": sorted(backends, key=_worst_first),
        "packed_ids": _packed(list(variants)),
        "findings": PageFindings(results, columns, contrasts, members).data(findings),
    }


def _backend(name: str, own: dict[str, Any], faults: Sequence[Finding], contrasts: Contrasts) -> dict[str, Any]:
    severities = Counter(each.severity for each in faults if each.example["backend"] == name)
    return own | {
        "findings": {level: severities[level] for level in Severity},
        "has_peers": bool(contrasts.peers[name]),
        "older": contrasts.older.get(name),
        "newer": contrasts.newer.get(name),
    }


def _worst_first(backend: dict[str, Any]) -> tuple[object, ...]:
    return *(-count for count in backend["findings"].values()), backend["name"] == "reference"


def _ops(results: Results, names: list[str]) -> list[dict[str, Any]]:
    swept = {name for file in results.files if "sweep" in file.header for name in file.header.get("ops", ())}
    return [
        {"name": name, "family": results.ops.get(name, {}).get("family", "other"), "swept": name in swept}
        for name in names
    ]


def _packed(ids: list[str]) -> dict[str, list[Any]]:
    """Ids are much of the data, so each is how many parts it shares with the one before, and the rest."""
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
