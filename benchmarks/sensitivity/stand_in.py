"""A correct backend with one plant, in this process: all that a Judge needs of a Worker."""

from collections.abc import Sequence
from functools import lru_cache

from zerosize import dtypes as dt
from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.checks.expectation import expected_outputs
from zerosize.checks.gradient import GRADIENT
from zerosize.driver.observation import Observation, Seen
from zerosize.judge.assessment import can_expect
from zerosize.protocol.messages import Description, Spelling, Stage
from zerosize.verdicts import Verdict

from . import faults
from .conditions import Plant, conditions
from .faults import Fault, Held


class StandIn:
    def __init__(self, op: Op) -> None:
        self.info = Description("", {op.name: {"": Spelling("", False, [])}}, {}, ["backward"])
        self.plant: Plant | None = None

    def observe(
        self, variants: Sequence[Variant], with_step: bool = True, like: Variant | None = None, eagerly: bool = False
    ) -> list[Observation]:
        return [observation(variant, self._fault_in(variant), with_step) for variant in variants]

    def _fault_in(self, variant: Variant) -> Fault | None:
        plant = self.plant
        fires = plant and plant.fault in possible_faults(variant) and plant.condition in conditions(variant)
        return plant.fault if plant and fires else None


def possible_faults(variant: Variant) -> list[Fault]:
    return faults.faults_of(variant.outcome.rule.id if variant.outcome.outputs is None else None)


def changes(variant: Variant, fault: Fault) -> bool:
    """Whether a backend with the fault can be told from one without it, in this call."""
    backward = fault.kind in faults.OF_GRADIENTS
    if backward and not variant.wrt:
        return False
    return observation(variant, fault, backward) != observation(variant, None, backward)


def observation(variant: Variant, fault: Fault | None, backward: bool) -> Observation:
    kind = fault.kind if fault else ""
    if kind == faults.SKIPPED_CHECK:
        return Observation([_seen(faults.early_return(variant.dtype))])
    if kind == faults.CRASH:
        return Observation(death=Verdict.CRASH, error="SIGKILL", stage=Stage.FORWARD)
    if kind == faults.REFUSAL or variant.outcome.outputs is None:
        return Observation(error="ValueError: refused", stage=Stage.FORWARD)
    outputs = _outputs(variant.outcome, variant.dtype)
    if kind in faults.OF_OUTPUTS:
        outputs = [faults.OF_OUTPUTS[kind](output) for output in outputs]
    seen = Observation([_seen(output) for output in outputs])
    if backward and variant.wrt and can_expect(variant, Stage.STEP):
        damage = faults.OF_GRADIENTS.get(kind, faults.unharmed)
        gradients = [damage(Held(dt.stored(e.array, e.dtype), e.dtype)) for e in GRADIENT.expected(variant)]
        seen.step_outputs = [gradient and _seen(gradient) for gradient in gradients]
    return seen


@lru_cache(maxsize=8)
def _outputs(outcome: Outcome, dtype: str) -> list[Held]:
    return [Held(dt.stored(each.array, each.dtype), each.dtype) for each in expected_outputs(outcome, dtype)]


def _seen(tensor: Held) -> Seen:
    array = tensor.array
    return Seen(array.shape, tensor.dtype, array.shape, array.dtype.str, array.tobytes())
