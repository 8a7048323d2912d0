"""Which plants the suite catches: the real Judge gives a fault verdict on some variant."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from zerosize.backend import Backend
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.driver.worker import Worker
from zerosize.judge.blame import Judge
from zerosize.verdicts import FAULTS

from .conditions import Plant, conditions
from .faults import Fault
from .stand_in import StandIn, changes, possible_faults


def missed(op: Op, plants: Collection[Plant], variants: Iterable[Variant]) -> list[Plant]:
    """No plant fires in a control, so one verdict holds for all plants of a fault whose condition the variant meets."""
    backend = StandIn(op)
    judge = Judge(backend)
    left: dict[Fault, set[str]] = defaultdict(set)
    for plant in plants:
        left[plant.fault].add(plant.condition)
    for variant in variants if plants else ():
        meets = conditions(variant)
        for fault in possible_faults(variant):
            if (triggered := meets & left[fault]) and changes(variant, fault):
                backend.plant = Plant(op.name, fault, min(triggered))
                if _finds_fault(judge, variant):
                    left[fault] -= triggered
    return [plant for plant in plants if plant.condition in left[plant.fault]]


def caught_by_a_worker(plant: Plant, variants: Iterable[Variant]) -> bool:
    """The same with no short cut: every variant goes through a real worker, and an adapter that holds the plant."""
    backend = replace(Backend.parse(str(Path(__file__).parent)), options=(plant.op, *plant.fault, plant.condition))
    with closing(Worker(backend)) as worker:
        judge = Judge(worker)
        return any(_finds_fault(judge, variant) for variant in variants)


def _finds_fault(judge: Judge, variant: Variant) -> bool:
    (seen,) = judge.worker.observe([variant])
    return judge.judge(variant, seen).assessment.verdict in FAULTS
