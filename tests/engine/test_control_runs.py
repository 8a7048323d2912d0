"""Controls that run together give the verdicts that they give one by one."""

from contextlib import closing
from itertools import chain

from zerosize.backend import parse_backends
from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.driver.worker import Worker
from zerosize.judge.blame import Judge


class Counting:
    def __init__(self, worker):
        self.info, self.worker, self.batches = worker.info, worker, []

    def observe(self, variants, *arguments):
        self.batches.append([(each.id, arguments[0]) for each in variants])
        return self.worker.observe(variants, *arguments)


def test_a_case_sends_its_controls_in_a_few_batches_and_each_once():
    cases = [case for case in load_cases([CASES / "reductions"]) if case.op.name == "max"]
    variants = [each for case in cases for each in expand(case) if not each.wrt]
    with closing(Worker(*parse_backends(["numpy"]))) as worker:
        seen = worker.observe(variants)
        singly, together = Counting(worker), Counting(worker)
        one_by_one = list(map(Judge(singly).judge, variants, seen))
        at_once = Judge(together).judge_all(variants, seen)

    assert [each.assessment for each in at_once] == [each.assessment for each in one_by_one]
    assert sorted(chain(*together.batches)) == sorted(chain(*singly.batches))
    assert len(together.batches) <= 6 < len(singly.batches) / 4
