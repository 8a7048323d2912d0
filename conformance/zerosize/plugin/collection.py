"""Case files as pytest items: one for each op, case and backend, with its variants sent as a batch."""

import gc
import json
import os
import re
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from zerosize.bundled import BUNDLED, CASES, RETIRED, RETIRED_CASES, bundled_original, is_retired
from zerosize.cases.loading import case_files, is_case_file, is_named, join_suite, load_cases
from zerosize.cases.model import Case
from zerosize.engine.header import header
from zerosize.engine.opening import open_run
from zerosize.engine.plan import Plan
from zerosize.engine.preflight import require_cases, require_variants
from zerosize.engine.session import Session
from zerosize.engine.suite import Suite, case_sources
from zerosize.errors import UsageError
from zerosize.extensions import active
from zerosize.gate.status import FAILING, KNOWN, RESULTS
from zerosize.plugin.failure import failure_text
from zerosize.results.result import fails_gate
from zerosize.selection import named_cases
from zerosize.verdicts import PASS, UNSUPPORTED

# A case file has `op` and `cases`. A misspelt `ops` or `case` matches too, so that the file is collected and reported.
_KEY = re.compile(rb"""(?:^(?:\xef\xbb\xbf)?|[{,]\s*)["']?(op|case)s?["']? *:""", re.MULTILINE)


class Matrix:
    """Collects and runs the cases, in whichever process pytest runs tests."""

    def __init__(self, plan: Plan, refusal: UsageError | None) -> None:
        self.plan = plan
        self.backends_refusal = refusal
        self.cases: list[Case] = []
        self.header: dict[str, Any] = {}
        self._opening = ""  # as JSON, until it has been sent
        self._session: Session | None = None
        self._refusal: UsageError | None = None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        """Other people's YAML is left alone, unless it is named on the command line."""
        if active().file_at(file_path):
            return CaseFile.from_parent(parent, path=file_path, matrix=self)
        if is_case_file(file_path) and is_retired(file_path) and not self.retired_names(parent.session, file_path):
            return None
        if is_case_file(file_path) and (
            bundled_original(file_path)
            or parent.session.isinitpath(file_path)
            or set(_KEY.findall(file_path.read_bytes())) == {b"op", b"case"}
        ):
            return CaseFile.from_parent(parent, path=file_path, matrix=self)
        return None

    def retired_names(self, session: pytest.Session, path: Path) -> list[str]:
        """Selectors for the retired cases in `path` that were asked for: by their file, `--select` or `-k`."""
        if session.isinitpath(path) or session.isinitpath(path.parent):
            return ["*/*"]
        words = re.findall(r"[^\s()\[\]]+", session.config.getoption("keyword"))
        return named_cases([*self.plan.selectors, *(f"{word}*" if "/" in word else f"*/{word}*" for word in words)])

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        report = yield
        if isinstance(collector, CaseFile) and report.failed:
            report.zerosize = {"refusal": str(self.backends_refusal or "a case file has problems")}
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        config = session.config
        if config.getoption("zerosize_bundled"):
            items += self._further_items(session, case_sources([]))
        elif self.plan.case_paths and config.args_source != config.ArgsSource.ARGS:
            items += self._further_items(session, case_sources(self.plan.case_paths))
        elif config.args_source != config.ArgsSource.ARGS:
            items += self._further_items(session, [file.path for file in active().files])
        try:
            if clashes := join_suite(self.cases):
                raise UsageError("\n".join(map(str, clashes)))
            if self.cases and not config.getoption("lf", False):  # which leaves whole files uncollected
                require_cases(self.plan, self.cases)
        except UsageError as error:
            self._refusal = error  # the first item reports it, so none is deselected
            return
        unwanted = {item for item in items if isinstance(item, CaseItem) and not self.plan.wants_case(item.case)}
        if unwanted:
            config.hook.pytest_deselected(items=list(unwanted))
            items[:] = [item for item in items if item not in unwanted]

    def _further_items(self, session: pytest.Session, sources: list[Path]) -> Iterator[pytest.Item]:
        """Not collected as paths, or pytest would load any conftest.py above where zerosize is installed."""
        collected = {bundled_original(path) or path.resolve() for path in {case.path for case in self.cases}}
        for source in sources:
            try:
                paths = [path.resolve() for path in case_files([source])]
            except UsageError:
                paths = [source.resolve()]  # collecting it reports the problem
            if source == CASES:
                paths += [path for path in case_files([RETIRED_CASES]) if self.retired_names(session, path)]
            for path in paths:
                if (bundled_original(path) or path) not in collected:
                    collected.add(bundled_original(path) or path)
                    name = _node_name(path, session.config.rootpath)
                    yield from session.genitems(CaseFile.from_parent(session, path=path, nodeid=name, matrix=self))

    def session(self, tests: pytest.Session) -> Session:
        if self._refusal:
            raise self._refusal
        if self._session is None:
            try:
                self._session = Session(self.plan)
                self._open(self._session, tests)
            except UsageError as error:
                self._refusal = error
                raise
            gc.freeze()  # the cases and items last to the end, so no collection need walk them
        return self._session

    def _open(self, session: Session, tests: pytest.Session) -> None:
        suite = Suite.of(self.cases)
        items = [item for item in tests.items if isinstance(item, CaseItem)]
        labels = Counter(item.case for item in items)
        on_every_backend = [case for case, count in labels.items() if count == len(self.labels_for(case))]
        opening = open_run(session, suite, list(labels), on_every_backend)
        if not tests.config.getoption("lf", False):
            require_variants(session, [case for case in self.cases if self.plan.wants_case(case)])
        wanted = [case for case in (*suite.cases, *suite.others) if self.plan.wants_case(case)]
        is_filtered = len(items) < sum(len(self.labels_for(case)) for case in wanted)
        own = sorted(Path(each) for each in suite.origins if each not in (BUNDLED, RETIRED))
        paths = (*[Path(BUNDLED)] * (len(own) < len(suite.origins)), *own) if own else ()
        self.header = header(replace(self.plan, case_paths=paths), opening["backends"], suite, is_filtered)
        self._opening = json.dumps([self.header, opening])

    def labels_for(self, case: Case) -> list[str]:
        return [backend.label for backend in self.plan.backends if case.expect or backend.name != "reference"]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        """Results ride on the test report, which xdist carries from any machine."""
        report = yield
        if isinstance(item, CaseItem) and call.when == "call":
            report.zerosize, item.payload = item.payload, {}
            if self._opening:
                report.zerosize["opening"], self._opening = self._opening, ""
        return report

    def pytest_unconfigure(self) -> None:
        if self._session:
            self._session.close()


def _node_name(path: Path, root: Path) -> str:
    if path.is_relative_to(CASES):
        return f"zerosize/cases/{path.relative_to(CASES).as_posix()}"
    return os.path.relpath(path, root)


class CaseFile(pytest.File):
    def __init__(self, *, matrix: Matrix, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.matrix = matrix

    def collect(self) -> Iterator["CaseItem"]:
        try:
            if self.matrix.backends_refusal:
                raise self.matrix.backends_refusal
            cases = load_cases([self.path])
        except UsageError as error:
            raise self.CollectError(f"zerosize: {error}") from None
        if is_retired(self.path):
            cases = [case for case in cases if is_named(case, self.matrix.retired_names(self.session, self.path))]
        self.matrix.cases = [case for case in self.matrix.cases if case.path != self.path] + cases
        for case in cases:
            for label in self.matrix.labels_for(case):
                name = f"{case.id}[{label}]"
                # Left to make the id, pytest 9.2 makes one that does not equal the same id read back for --lf.
                nodeid = f"{self.nodeid}::{name}"
                yield CaseItem.from_parent(self, name=name, nodeid=nodeid, case=case, label=label, matrix=self.matrix)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, label: str, matrix: Matrix, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.case = case
        self.label = label
        self.matrix = matrix
        self.payload: dict[str, Any] = {}

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.line - 1, self.name

    def runtest(self) -> None:
        try:
            report = self.matrix.session(self.session).run_case(self.case, [self.label])
        except UsageError as error:
            self.payload = {"refusal": str(error)}
            raise pytest.fail.Exception(f"zerosize: {error}", pytrace=False) from None
        self.payload = dict(report)
        counts = report["counts"].get(self.label, {})
        total = counts.get(RESULTS, 0)
        if counts.get(FAILING):
            failing = list(filter(fails_gate, map(json.loads, report["lines"].splitlines())))
            pytest.fail(failure_text(failing, total, self._header_for_commands()), pytrace=False)
        if faults := total - counts.get(PASS, 0) - counts.get(UNSUPPORTED, 0):
            listed = "are listed in the baseline" if counts[KNOWN] >= faults else "have faults that do not fail the run"
            pytest.xfail(f"{faults} of {total} variants {listed}")
        if not counts.get(PASS):
            pytest.skip("unsupported" if total else "no variant selected")

    def _header_for_commands(self) -> dict[str, Any]:
        """A command for one variant needs only this item's file."""
        if bundled_original(self.path):
            return self.matrix.header | {"cases": [BUNDLED] if self.matrix.plan.case_paths else []}
        return self.matrix.header | {"cases": [str(self.path)]}

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)
