"""What results say of one backend: each variant's verdict and likely cause, and how much of each op was run."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from zerosize.backend import canonical
from zerosize.bundled import RETIRED
from zerosize.errors import UsageError
from zerosize.escapes import without_escapes
from zerosize.gate.coverage import Covered
from zerosize.gate.covering import CoverageOfRun
from zerosize.gate.globs import Scope
from zerosize.results.causes import cause
from zerosize.results.pins import Pin, pin_of
from zerosize.results.ranking import plainness
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import Result
from zerosize.tiers import TIERS, includes
from zerosize.verdicts import PASS, UNSUPPORTED, Why


@dataclass(eq=False)
class Explanation:
    verdict: str
    reason: str


@dataclass
class OpRun:
    causes: dict[str, Explanation | None] = field(default_factory=dict)  # by id; None for an unconfirmed crash
    pins: dict[str, Pin] = field(default_factory=dict)  # by id; of the faults
    tiers: dict[str, str] = field(default_factory=dict)  # by id: the smallest tier that it is known to be in
    whole: dict[str, set[str]] = field(default_factory=lambda: {tier: set() for tier in TIERS})  # cases, by tier
    retired: set[str] = field(default_factory=set)  # cases that were run, but do not count towards `cases`
    cases: int = 0  # how many the op has; 0 if that is not known

    def in_tier(self, variant_id: str, tier: str) -> bool:
        return includes(tier, self.tiers[variant_id])

    def scope(self, tier: str) -> Scope:
        """Where every variant of this tier was run."""
        cases = {case for wider, whole in self.whole.items() if includes(wider, tier) for case in whole}
        return Scope(cases, 0 < self.cases <= len(cases - self.retired))


def choose_column(results: Results, wanted: str | None) -> str:
    columns = results.columns
    if wanted:
        found = [name for name, info in columns.items() if wanted in (name, info["label"])] or [
            name for name, info in columns.items() if canonical(info.get("name", name)) == canonical(wanted)
        ]
    else:
        found = [name for name, info in columns.items() if info.get("name") != "reference"] or list(columns)
    if len(found) != 1:
        raise UsageError(f"a baseline is for one backend; choose one with -b: {', '.join(map(repr, columns))}")
    return found[0]


def observe(results: Results, column: str) -> tuple[dict[str, OpRun], list[Covered]]:
    """The run by op, and what it covers. Incomplete results are refused."""
    observer = _Observer()
    coverage = CoverageOfRun(results.columns[column].get("features", ()))
    for file, record in results.records():
        if record["backend"] != column:
            continue
        try:
            if "verdict" in record:
                observer.add_result(record, file)
                coverage.add_result(record, file)
            else:
                observer.add_case(record, file)
                coverage.add_case(record, file)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise UsageError(f"{file.path}: a line is not as `zerosize run` writes it ({error!r})") from None
    if gaps := results.gaps() or _unmatched_shards(results, column):
        raise UsageError("\n".join([*gaps, "the baseline was not changed"]))
    if not any(run.causes for run in observer.runs.values()):
        raise UsageError(f"the results hold no variant of {column}")
    observer.name_missing_dtypes()
    return dict(observer.runs), coverage.items()


class _Observer:
    def __init__(self) -> None:
        self.runs: dict[str, OpRun] = defaultdict(OpRun)
        self._passing = Explanation(PASS, "")
        self._explanations: dict[tuple[object, str], Explanation] = {}
        self._smallest: dict[Explanation, tuple[Any, ...]] = {}
        self._refused: dict[Explanation, tuple[str, str, bool]] = {}  # with nothing empty too
        self._working: set[tuple[str, str, bool]] = set()  # op, dtype, and whether with a gradient

    def add_case(self, line: Any, file: ResultsFile) -> None:
        run, name = self.runs[line["op"]], line["case"].partition("/")[2]
        if file.knows_all_cases:
            run.cases = max(run.cases, line.get("cases", 0), file.header["ops"].get(line["op"], {}).get("cases", 0))
        if line["whole"]:
            run.whole[file.header["tier"]].add(name)
        if line.get("origin") == RETIRED:
            run.retired.add(name)

    def add_result(self, result: Any, file: ResultsFile) -> None:
        run, name = self.runs[result["op"]], result["id"]
        run.tiers[name] = TIERS[TIERS.index(result.get("tier") or file.header["tier"])]
        if result["verdict"] == PASS:
            run.causes[name] = self._passing
            self._working.add((result["op"], result["dtype"], bool(result["wrt"])))
        elif result.get("unconfirmed"):
            run.causes[name] = None
        else:
            run.causes[name] = self._explanation(result)
            run.pins[name] = pin_of(result)

    def _explanation(self, result: Result) -> Explanation:
        is_refused = result["verdict"] == UNSUPPORTED and result.get("why") == Why.CONTROL_REFUSED
        key = (cause(result), result["dtype"] if is_refused else "")
        found = self._explanations.setdefault(key, Explanation(str(result["verdict"]), ""))
        if (rank := plainness(result)) < self._smallest.setdefault(found, rank) or not found.reason:
            self._smallest[found], found.reason = rank, _shortened(result["message"]) or str(result["verdict"])
        if is_refused:
            self._refused[found] = (result["op"], result["dtype"], result["phase"] == "backward")
        return found

    def name_missing_dtypes(self) -> None:
        """The framework's own words differ from op to op, and would give hundreds of entries for one missing dtype."""
        for found, (op, dtype, with_gradient) in self._refused.items():
            if (op, dtype, with_gradient) not in self._working:
                found.reason = f"no {dtype} {'gradient' if with_gradient else 'support'}, even with nothing empty"


def _shortened(message: str) -> str:
    first = without_escapes(message).strip().partition("\n")[0]
    line = " ".join("".join(c if c.isprintable() else " " for c in first).split())
    return line if len(line) <= 180 else textwrap.wrap(line, 176)[0] + " ..."


def _unmatched_shards(results: Results, column: str) -> list[str]:
    """Shards make a whole only if they split the same selection."""
    parts: dict[tuple[str, int], set[int]] = defaultdict(set)
    for file in results.files_of(column):
        if shard := file.header.get("shard"):
            selection = [file.header.get(key) for key in ("tier", "selectors", "ops", "suite")]
            parts[repr(selection), shard[1]].add(shard[0])
    incomplete = any(len(found) < total for (_, total), found in parts.items())
    return [f"{column} is incomplete: its shards are of different selections or tiers"] if incomplete else []
