"""Gathers the items' results into the results file, the report and the exit status."""

import json
from typing import Any, cast

import pytest

from zerosize.engine.opening import Ledger
from zerosize.engine.plan import Plan
from zerosize.engine.session import CaseReport
from zerosize.errors import UsageError
from zerosize.escapes import without_escapes
from zerosize.gate.status import RESULTS, SELECTED
from zerosize.plugin.options import output_path
from zerosize.report import terminal
from zerosize.results.writing import ResultsWriter


class Recorder:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self.config = config
        self.plan = plan
        self.refusal = ""  # why the run could not be made
        self._writer = ResultsWriter(output_path(config, "results"))
        self._ledger: Ledger | None = None
        self._finished: set[str] = set()
        self._lost_a_worker = False

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.refusal = self.refusal or getattr(report, "zerosize", {}).get("refusal", "")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._finished.add(report.nodeid)
        self._lost_a_worker |= report.when not in ("setup", "call", "teardown")  # xdist's report of a crash
        payload: dict[str, Any] = vars(report).pop("zerosize", {})  # pytest keeps every report to the end
        try:
            if "refusal" in payload:
                raise UsageError(payload["refusal"])
            if "opening" in payload and not self._ledger and not self.refusal:
                header, opening = json.loads(payload["opening"])
                self._writer.begin(header)
                self._ledger = Ledger(self.plan, opening)
            if "lines" in payload and self._ledger:
                self._writer.write(payload["lines"])
                self._ledger.add(cast(CaseReport, payload))
        except UsageError as error:
            self.refusal = self.refusal or str(error)
            stopping: Any = self.config.pluginmanager.get_plugin("dsession") or self._session
            stopping.shouldstop = "the run cannot be made"

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._asked_for_cases() and not self.refusal and self._nothing_ran(session):
            self.refusal = "nothing selected"
        try:
            if self.refusal:
                self._writer.undo()
            elif self._ledger:
                self._finish(self._ledger, session)
        except UsageError as error:
            self.refusal = str(error)
        if self.refusal:
            session.exitstatus = 2
        elif self._ledger and not self._ledger.run.passed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _asked_for_cases(self) -> bool:
        return bool(self._ledger or self.config.option.zerosize_backends or self.config.option.zerosize_selectors)

    def _nothing_ran(self, session: pytest.Session) -> bool:
        none_collected = session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
        return none_collected or (self._ledger is not None and not self._ledger.run.tally.total(SELECTED))

    def _finish(self, ledger: Ledger, session: pytest.Session) -> None:
        stopped = session.exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED) or self._lost_a_worker
        if not stopped and len(self._finished) >= session.testscollected:
            self._writer.finish(ledger.run.tally.total(RESULTS))
            ledger.finish()
        if html := output_path(self.config, "html"):
            from zerosize.report.html import write_report  # Jinja2 is slow to import

            write_report([self._writer.readable], html)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.refusal:
            lines = [without_escapes(self.refusal)]
        elif self._ledger:
            lines = list(terminal.totals(self._ledger.run, self._writer.path if self._writer.is_kept else None))
        else:
            return
        terminalreporter.section("zerosize")
        for line in lines:
            terminalreporter.line(line)

    def pytest_unconfigure(self) -> None:
        self._writer.close()
