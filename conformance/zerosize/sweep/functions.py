"""Gets working calls of one function, and judges each with its lengths emptied."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from zerosize.driver.examples import DoesNotWork
from zerosize.driver.sweeping import SweepWorker
from zerosize.engine.examples import record, start
from zerosize.gate.coverage import FIRST_SUITE
from zerosize.gate.marking import CaseGate
from zerosize.judge.emptying import EmptyingJudge, Judged, Scope
from zerosize.judge.working import Working
from zerosize.protocol.recorded import Calls, Functions, Origin, Recorded
from zerosize.reference.book import laws
from zerosize.repro.draft import Draft, as_script
from zerosize.repro.recorded import recorded_draft
from zerosize.repro.script import Care
from zerosize.results.ranking import plainness
from zerosize.results.result import Result
from zerosize.results.sharing import shared_cause
from zerosize.sweep.culprits import culprit
from zerosize.sweep.excuses import Excuses
from zerosize.sweep.weighing import weighed
from zerosize.verdicts import BAD_CONTROL, FAULTS, UNSUPPORTED, Why

UNREACHED = "unreached"  # the case of a function that has no other
CASE = re.compile(rf"(?:{'|'.join(each.value for each in Origin)})\d+|{UNREACHED}")
_SCOPE = Scope(sizes=True, thrifty=True)


class Swept(NamedTuple):
    """A result, and what it takes to write its script. A function that was not reached has only the result."""

    result: Result
    call: Recorded | None = None
    judged: Judged | None = None


def _plainest_faults(found: list[Swept]) -> list[Swept]:
    """One for each cause and gate."""
    faults = [each for each in found if each.result["verdict"] in FAULTS]
    faults.sort(key=lambda each: plainness(each.result), reverse=True)
    return list({(shared_cause(each.result, ""), each.result.get("gate")): each for each in faults}.values())


class Sweeper:
    """What it finds for a function does not depend on which others are swept."""

    def __init__(self, worker: SweepWorker, library: Functions) -> None:
        self.worker, self.library = worker, library
        self.title = f"{worker.backend.name} {worker.info.version}"

    def results(
        self, function: str, wanted: Callable[[str], bool], gate_of: Callable[[str], CaseGate]
    ) -> dict[str, list[Result]]:
        """By case. The plainest fault of each cause has a script, and a new one is not shown by a known one."""
        cases: dict[str, list[Result]] = {}
        for case, found in self.cases(function):
            found = [each for each in found if wanted(each.result["id"])]
            gate = gate_of(case)
            for each in found:
                gate.mark(each.result, FIRST_SUITE)
            for each in _plainest_faults(found):
                with suppress(ValueError):  # `zerosize repro` says why there is no script
                    each.result["script"] = as_script(self.draft(each))
            cases[case] = [each.result for each in found]
        return cases

    def draft(self, swept: Swept, care: Care = Care.PLAIN) -> Draft:
        """Ask before the next case is taken, which replaces this one in the worker."""
        assert swept.call and swept.judged
        trial, found, _ = swept.judged
        return recorded_draft(swept.call, trial, found, swept.result["id"], self.title, self.worker, care)

    def cases(self, function: str) -> Iterator[tuple[str, list[Swept]]]:
        """Examples and tables come first. A namesake's calls, and then guesses, stand in if those give no tensor."""
        self.worker.preload()
        reasons: dict[Origin, str] = {}
        counts = dict.fromkeys(Origin, 0)
        has_tensors = is_broken = False
        asks = [(Origin.DOC, 0), (Origin.TABLE, 0), (Origin.LIKE, 0)]
        for origin, guess in (*asks, *((Origin.PLAIN, n) for n in range(self.library.most_guesses))):
            if origin is Origin.LIKE and (has_tensors or is_broken):
                break
            if (counts[Origin.LIKE] and has_tensors) or counts[Origin.PLAIN] >= self.library.most_calls:
                break
            answer, payload = self._calls(function, origin, guess)
            is_broken |= answer.is_broken
            reason = answer.reason
            for call in answer.calls:
                if origin is Origin.PLAIN and not call.tensors and any(counts.values()):
                    continue  # each guess would give the same
                case = f"{function}/{origin.value}{counts[origin] + 1}"
                try:
                    found = self._judged(function, case, call, payload)
                except DoesNotWork as error:
                    found, reason = [], str(error)
                if found:
                    counts[origin] += 1
                    has_tensors |= any(each.shape for each in call.tensors)
                    yield case, found
            if reason:
                reasons.setdefault(origin, reason)
            if origin is Origin.PLAIN and answer.is_hopeless:
                break
        if not any(counts.values()):
            yield f"{function}/{UNREACHED}", [Swept(self._unreached(function, reasons, is_broken))]

    def _calls(self, function: str, origin: Origin, guess: int) -> tuple[Calls, bytes]:
        answer, payload = self.worker.calls(function, origin, guess)
        if answer.ran_examples:  # which may have changed a setting that a script would not
            self.worker.preload()
        return answer, payload

    def _judged(self, function: str, case: str, call: Recorded, payload: bytes) -> list[Swept]:
        working = self._start(call, payload)
        if working.without_gradients and call.wrt[1:]:  # the others may be statistics, or weights of classes
            call = call._replace(wrt=call.wrt[:1])
            working = self._start(call, payload)
        found: dict[str, Swept] = {}
        excuses = Excuses(self.library, function, call)
        for each in EmptyingJudge(working, _SCOPE).judged():
            judged, result = self._excused_and_weighed(each, excuses, call, case)
            if "call" in result:
                result["call"] = "; ".join([*(line for line in call.setup if "\n" not in line), call.expression])
            found.setdefault(result["id"], Swept(result, call, judged))
        return list(found.values())

    def _start(self, call: Recorded, payload: bytes) -> Working:
        return start(self.worker, self.worker.source(call, payload), self.worker.timeout)

    def _excused_and_weighed(
        self, judged: Judged, excuses: Excuses, call: Recorded, case: str
    ) -> tuple[Judged, Result]:
        (trial, found, _), function = judged, case.partition("/")[0]
        if found.verdict in (*FAULTS, BAD_CONTROL) and (excuse := excuses.for_fault(trial, found)):
            judged = Judged(trial, excuse, [])
        if judged.assessment.verdict not in FAULTS:
            return judged, record(judged, function, case)
        judged, level, is_invalid = weighed(judged, excuses.ruling_out(trial))
        result = record(judged, function, case)
        result["severity"] = level
        if is_invalid:
            result["expected"] = {"raises": True}
        if name := culprit(trial, judged.assessment, call, self.library.kernel):
            result["within"] = name
        return judged, result

    def _unreached(self, function: str, reasons: dict[Origin, str], is_broken: bool) -> Result:
        if is_broken:
            message = f"its example does not run: {reasons[Origin.DOC]}"
        elif recorded := reasons.get(Origin.DOC) or reasons.get(Origin.TABLE):
            message = f"neither its examples nor a plain call can be used: {recorded}"
        else:
            message = f"it has no example, and no plain call works: {reasons.get(Origin.PLAIN, 'none has a length')}"
        return {
            "id": f"{function}/{UNREACHED}",
            "op": function,
            "backend": self.worker.backend.label,
            "verdict": UNSUPPORTED,
            "phase": None,
            "known": False,
            "inputs": {},
            "params": {},
            "message": self.worker.without_folder(message)[:1000],
            "dtype": "",
            "wrt": [],
            "rule": laws.NO_HARM.id,
            "why": Why.EXAMPLE_FAILS if is_broken else Why.NO_WORKING_CALL,
            "expected": {},
            "observed": {},
            "call": None,
            "control": None,
        }
