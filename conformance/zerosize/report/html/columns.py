"""What the page knows of one backend: its verdicts, its counts, and how much was run.

Its verdicts are a string with a letter for each variant: `a` is the first of WORST_FIRST, and a space means that it did
not run.
"""

from collections import Counter, defaultdict
from typing import Any

from zerosize.bundled import SWEEP
from zerosize.gate.status import count
from zerosize.results.comparison import is_refused_anyway
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import CaseLine, Result
from zerosize.verdicts import DIVERGENT, PASS, WORST_FIRST, Why

_LETTERS = {verdict: ord("a") + n for n, verdict in enumerate(WORST_FIRST)}
_VERDICTS = {letter: verdict for verdict, letter in _LETTERS.items()}
_UNREACHED = (Why.EXAMPLE_FAILS, Why.NO_WORKING_CALL)
_BATCH = 500

CountsByOp = defaultdict[str, Counter[str]]


def _counts_by_op() -> CountsByOp:
    return defaultdict(Counter)


class Column:
    def __init__(self, results: Results, name: str) -> None:
        self._results, self._name = results, name
        # A run and a sweep of one backend each have their own baseline and notes.
        label = results.columns[name]["label"]
        infos = [file.header["backends"].get(label, results.columns[name]) for file in results.files_of(name)]
        self.baseline: str | None = next((info["baseline"] for info in infos if info.get("baseline")), None)
        self._notes = list(dict.fromkeys(note for info in infos for note in info.get("notes", ())))
        self._letters = bytearray()
        self._tally: Counter[str] = Counter()
        self._untallied: list[Result] = []
        self._cases: set[str] = set()
        self._swept: set[str] = set()
        self._unreached: set[str] = set()
        self.refused_anyway: set[int] = set()
        self.by_op = _counts_by_op()
        self.by_check: dict[str, CountsByOp] = defaultdict(_counts_by_op)
        self.by_rule: dict[str, CountsByOp] = defaultdict(_counts_by_op)
        self.alternatives: dict[str, CountsByOp] = defaultdict(_counts_by_op)  # by rule

    def add(self, result: Result, variant: int) -> None:
        op, verdict = result["op"], result["verdict"]
        self._letters += b" " * (variant + 1 - len(self._letters))
        self._letters[variant] = _LETTERS[verdict]
        self.by_op[op][verdict] += 1
        if check := result.get("check"):
            self.by_check[check][op][verdict] += 1
        if rule := result.get("rule"):
            self.by_rule[rule][op][verdict] += 1
            if verdict == DIVERGENT:
                self.alternatives[rule][op][result.get("alternative", "refuses")] += 1
        if verdict != PASS and is_refused_anyway(result):
            self.refused_anyway.add(variant)
        if result.get("why") in _UNREACHED:
            self._unreached.add(op)
        self._untallied.append(result)
        if len(self._untallied) == _BATCH:
            self.tally()

    def add_case(self, line: CaseLine) -> None:
        if line.get("origin") == SWEEP:
            self._swept.add(line["op"])
        else:
            self._cases.add(line["case"])

    def verdict(self, variant: int) -> str | None:
        return _VERDICTS.get(self._letters[variant]) if variant < len(self._letters) else None

    def tally(self) -> Counter[str]:
        """The gate's own counts. They are made in batches, as one result at a time is slow."""
        self._tally.update(count(self._untallied, selected=0))
        self._untallied.clear()
        return self._tally

    def data(self, contested: set[str]) -> dict[str, Any]:
        info, files = self._results.columns[self._name], self._results.files_of(self._name)
        runs = [file for file in files if "sweep" not in file.header]
        ops = {name: op for file in runs for name, op in file.header.get("ops", {}).items()}
        cases_in_all = sum(op.get("cases", 0) for op in ops.values())
        notes = list(self._notes)
        if info.get("name") == "reference":  # it skips cases by design, which is no cause for a warning
            notes.append(f"Ran {len(self._cases):,} of {cases_in_all:,} cases: it runs only those with an expect.")
            cases_in_all = 0
        if self._swept:
            notes.append(f"The sweep judged {len(self._swept - self._unreached):,} of {len(self._swept):,} functions.")
        limits = [] if all(file.complete for file in files) else ["Incomplete: the run did not finish"]
        return {key: info.get(key) for key in ("name", "version", "versions", "device", "poisoned")} | {
            "column": self._name,
            "baseline": self.baseline,
            "notes": notes,
            "scopes": sorted(set(filter(None, map(_scope, files)))),
            "limits": [*limits, *_limits(runs, len(self._cases), cases_in_all), *self._results.overlaps(self._name)],
            "counts": sum(self.by_op.values(), Counter()),
            "ops": self.by_op,
            "checks": self.by_check,
            "rules": {rule: counts for rule, counts in self.by_rule.items() if rule in contested},
            "alternatives": self.alternatives,
            "letters": self._letters.decode(),
        }


def _scope(file: ResultsFile) -> str | None:
    return "sweep" if "sweep" in file.header else file.header.get("tier") and f"{file.header['tier']} tier"


def _limits(runs: list[ResultsFile], cases_run: int, cases_in_all: int) -> list[str]:
    """How a backend's runs fell short of the whole matrix."""
    limits = []
    if runs and all(file.header.get("selectors") for file in runs):
        selectors = list(dict.fromkeys(each for file in runs for each in file.header["selectors"]))
        more = f" and {len(selectors) - 5:,} more" if selectors[5:] else ""
        limits.append(f"Partial: only {', '.join(selectors[:5])}{more}")
    elif 0 < cases_run < cases_in_all:
        limits.append(f"Partial: {cases_run:,} of {cases_in_all:,} cases")
    if paths := dict.fromkeys(path for file in runs for path in file.header.get("cases", [])):
        limits.append(f"Cases from {', '.join(paths)}")
    return limits
