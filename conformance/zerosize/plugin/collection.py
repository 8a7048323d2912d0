"""Case files as pytest items: one for each op, case and backend, with its variants sent as a batch."""

import gc
import json
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from zerosize.bundled import CASES, RETIRED_CASES, is_bundled_case_file, is_retired
from zerosize.cases.loading import case_files, is_case_file, is_named, join_suite, load_cases
from zerosize.cases.model import Case
from zerosize.engine.header import header, suite_of
from zerosize.engine.plan import Plan
from zerosize.engine.session import Session
from zerosize.errors import UsageError
from zerosize.plugin.failure import failure_text
from zerosize.selection import named_cases
from zerosize.verdicts import PASS, UNSUPPORTED

# `ops` and `case` count too, so that such a slip is reported and the file is not passed over.
_KEY = re.compile(rb"""(?:^(?:\xef\xbb\xbf)?|[{,]\s*)["']?(op|case)s?["']? *:""", re.MULTILINE)


class Matrix:
    """Collects and runs the cases, in whichever process pytest runs tests."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.cases: list[Case] = []
        self.header: dict[str, Any] = {}
        self._header_sent = False
        self._session: Session | None = None
        self._refusal: UsageError | None = None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        """Other people's YAML is left alone, unless it is named on the command line."""
        if is_case_file(file_path) and is_retired(file_path) and not self.retired_names(parent.session, file_path):
            return None
        if is_case_file(file_path) and (
            is_bundled_case_file(file_path)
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

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        config = session.config
        if config.getoption("zerosize_bundled"):
            items += self._bundled_items(session)
        if clashes := join_suite(self.cases):
            self._refusal = UsageError("\n".join(map(str, clashes)))
        unwanted = {item for item in items if isinstance(item, CaseItem) and not self.plan.wants_case(item.case)}
        if unwanted:
            config.hook.pytest_deselected(items=list(unwanted))
            items[:] = [item for item in items if item not in unwanted]

    def _bundled_items(self, session: pytest.Session) -> Iterator[pytest.Item]:
        """Not collected as a path, or pytest would load any conftest.py above where zerosize is installed."""
        collected = {case.path.resolve() for case in self.cases}
        retired = [path for path in case_files([RETIRED_CASES]) if self.retired_names(session, path)]
        for path in (*case_files([CASES]), *retired):
            if path.resolve() not in collected:
                name = f"zerosize/cases/{path.relative_to(CASES).as_posix()}"
                yield from session.genitems(CaseFile.from_parent(session, path=path, nodeid=name, matrix=self))

    def session(self) -> Session:
        if self._refusal:
            raise self._refusal
        if self._session is None:
            try:
                self._session = Session(self.plan)
                own = {case.path for case in self.cases if not is_bundled_case_file(case.path)}
                backends = self._session.backends(any(is_bundled_case_file(case.path) for case in self.cases))
            except UsageError as error:
                self._refusal = error
                raise
            self.header = header(replace(self.plan, case_paths=tuple(sorted(own))), backends, suite_of(self.cases))
            gc.freeze()  # the cases and items last to the end, so no collection need walk them
        return self._session

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        """Results ride on the test report, which xdist carries from any machine."""
        report = yield
        if isinstance(item, CaseItem) and call.when == "call":
            report.zerosize, item.payload = item.payload, {}
            if self.header and not self._header_sent:
                report.zerosize["header"], self._header_sent = json.dumps(self.header), True
        return report

    def pytest_unconfigure(self) -> None:
        if self._session:
            self._session.close()


class CaseFile(pytest.File):
    def __init__(self, *, matrix: Matrix, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.matrix = matrix

    def collect(self) -> Iterator["CaseItem"]:
        try:
            cases = load_cases([self.path])
        except UsageError as error:
            raise self.CollectError(f"zerosize: {error}") from None
        if is_retired(self.path):
            cases = [case for case in cases if is_named(case, self.matrix.retired_names(self.session, self.path))]
        self.matrix.cases = [case for case in self.matrix.cases if case.path != self.path] + cases
        for case in cases:
            for backend in self.matrix.plan.backends:
                if case.expect or backend.name != "reference":
                    name = f"{case.id}[{backend.label}]"
                    yield CaseItem.from_parent(self, name=name, case=case, label=backend.label, matrix=self.matrix)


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
            report = self.matrix.session().run_case(self.case, [self.label])
        except UsageError as error:
            self.payload = {"refusal": str(error)}
            raise pytest.fail.Exception(f"zerosize: {error}", pytrace=False) from None
        self.payload = dict(report)
        counts = report["counts"].get(self.label, {})
        if '"gate":' in report["lines"]:
            results = [result for result in map(json.loads, report["lines"].splitlines()) if "gate" in result]
            paths = [] if is_bundled_case_file(self.path) else [str(self.path)]
            pytest.fail(failure_text(results, counts["results"], self.matrix.header["rules"], paths), pytrace=False)
        if known := counts.get("results", 0) - counts.get(PASS, 0) - counts.get(UNSUPPORTED, 0):
            pytest.xfail(f"{known} of {counts['results']} variants are listed in the baseline")
        if not counts.get(PASS):
            pytest.skip("unsupported" if counts.get("results") else "no variant selected")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)
