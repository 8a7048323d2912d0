"""What a run adds to a baseline's `covered`, and which of the baseline's ops it had all of."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zerosize.bundled import BUNDLED, RETIRED, SWEEP
from zerosize.files import from_here
from zerosize.gate.baseline import Baseline
from zerosize.gate.coverage import UNKNOWN_CASES, Covered, joined
from zerosize.results.features import features_of
from zerosize.results.reading import ResultsFile
from zerosize.selection import EVERYTHING, case_of, is_id, named_case
from zerosize.tiers import WIDEST_TIER, includes


class CoverageOfRun:
    """Is given one backend's lines, and describes them by as few selectors as it can."""

    def __init__(self, features: Iterable[str]) -> None:
        self._features = set(features)
        self._retired: set[str] = set()
        self._ids: dict[str, list[str]] = defaultdict(list)  # by case, until its line says that it is whole
        self._selects: dict[tuple[ResultsFile, str, str], set[str]] = defaultdict(set)  # by file, cases and tier

    def add_result(self, result: Any, file: ResultsFile) -> None:
        self._features.update(features_of(result))
        self._ids[case_of(result["id"])].append(result["id"])

    def add_case(self, line: Any, file: ResultsFile) -> None:
        ids, header = self._ids.pop(line["case"], []), file.header
        origin = line.get("origin") or next(iter(header.get("cases", [])), BUNDLED)
        cases = BUNDLED if origin == RETIRED else origin
        if cases in (BUNDLED, SWEEP) and not file.is_filtered and BUNDLED in (header.get("cases") or [BUNDLED]):
            if (file, cases, header["tier"]) not in self._selects:
                self._selects[file, cases, header["tier"]] = set()
                for selector in header.get("selectors") or [EVERYTHING]:
                    tier = WIDEST_TIER if is_id(selector) else header["tier"]
                    self._selects[file, cases, tier].add(selector.rstrip("/"))
        elif line["whole"]:
            self._retired.update([line["case"]] * (origin == RETIRED))
            self._selects[file, cases, header["tier"]].add(line["case"])
        else:
            self._selects[file, cases, WIDEST_TIER].update(ids)

    def items(self) -> list[Covered]:
        features = tuple(sorted(self._features))
        found = [
            Covered(
                _by_op(select, file, self._retired) if cases == BUNDLED else tuple(select),
                tier,
                file.suite,
                cases,
                features,
            )
            for (file, cases, tier), select in self._selects.items()
        ]
        return joined([], found)


def _by_op(select: Collection[str], file: ResultsFile, retired: set[str]) -> tuple[str, ...]:
    """An op's name in place of all its bundled cases. A team adds to its own cases, so those stay named."""
    if not file.knows_all_cases:
        return tuple(select)
    cases: dict[str, list[str]] = defaultdict(list)
    for selector in select:
        cases[selector.partition("/")[0]].append(selector)
    counts = {op: info.get("cases", 0) for op, info in file.header["ops"].items()}
    named = {op: sum(each == named_case(each) and each not in retired for each in own) for op, own in cases.items()}
    whole = {op for op in cases if 0 < counts.get(op, 0) <= named[op]}
    if whole == counts.keys():
        return (EVERYTHING,)
    return tuple(each for op, own in cases.items() for each in ([op] if op in whole else own))


class EarlierCoverage:
    """What the baseline covered before an update, set against the run that updates it."""

    def __init__(self, baseline: Baseline, files: Sequence[ResultsFile], now: Sequence[Covered], cases: set[str]):
        """`cases` are the ids of those that the run had whole."""
        self._baseline, self._files, self._now, self._cases = baseline, files, now, cases
        features = {feature for item in now for feature in item.features}
        # A file that people wrote from nothing never covered anything.
        self._items = baseline.coverage(features) if baseline.covered or baseline.covers else []
        self._paths = [from_here(Path(path)) for file in files for path in file.header.get("cases", [])]
        self._origins = {item.cases for item in now}
        self._suite = max(file.suite for file in files)
        self._is_of_the_same_cases = BUNDLED in self._origins or self._names_only_these_cases()

    def _names_only_these_cases(self) -> bool:
        """All that can be told of a file which does not record its cases."""
        ops = {op for file in self._files for op in file.header.get("ops", {})}
        run = {case.partition("/")[0] for case in self._cases}
        return all(
            op is None
            or (op in ops and (op not in run or self._cases.issuperset(filter(None, map(named_case, select)))))
            for entry in self._baseline.entries
            for op, (select, _) in entry.by_op.items()
        )

    def lies_within_run(self, op: str) -> bool:
        """False if the baseline may list variants of the op in cases that the run did not read."""
        return all(self._was_read(item, op) for item in self._items if item.may_cover_op(op))

    def _was_read(self, item: Covered, op: str) -> bool:
        if item.cases == UNKNOWN_CASES:
            return self._is_of_the_same_cases
        if item.cases in (BUNDLED, SWEEP):
            return item.cases in self._origins and item.suite <= self._suite
        own = (case_of(each) for each in item.select if each.partition("/")[0] == op)
        return any(Path(item.cases).is_relative_to(path) for path in self._paths) or self._cases.issuperset(own)

    def updated(self, whole_ops: Collection[str], forget_unrecorded: bool) -> list[Covered]:
        return joined(list(self._still_true(whole_ops, forget_unrecorded)), self._now)

    def _still_true(self, whole_ops: Collection[str], forget_unrecorded: bool) -> Iterator[Covered]:
        unselected = [
            file.header["tier"] for file in self._files if not (file.header.get("selectors") or file.is_filtered)
        ]
        unselected += [item.tier for item in self._now if EVERYTHING in item.select]
        for item in self._items:
            if item.cases == UNKNOWN_CASES:
                is_replaced = self._is_of_the_same_cases and any(includes(tier, item.tier) for tier in unselected)
                if not is_replaced and not forget_unrecorded:
                    yield item
            elif item.is_own:  # without the cases that have been deleted or renamed
                left = (s for s in item.select if s.partition("/")[0] not in whole_ops or case_of(s) in self._cases)
                yield replace(item, select=tuple(left))
            else:
                yield item
