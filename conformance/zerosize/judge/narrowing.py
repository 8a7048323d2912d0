"""A framework may compute float16 in float32. Poison is then rounded to an infinity, which hides what it is."""

from collections.abc import Callable

import numpy as np

from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import Assessment
from zerosize.protocol.messages import Stage
from zerosize.verdicts import Why


def as_in_float32(
    variant: Variant, seen: Observation, found: Assessment, assessed: Callable[[Variant], Assessment]
) -> Assessment:
    """`found`, unless it is a wrong infinity in a tensor that is left unwritten in float32."""
    if found.why is not Why.VALUES or variant.dtype != "float16":
        return found
    tensors = (seen.step_outputs if found.stage is Stage.STEP else seen.outputs) or ()
    has_infinity = any(each and each.data and np.isinf(each.array).any() for each in tensors)
    if not (outcome := variant.call.outcome("float32") if has_infinity else None):
        return found
    wide = assessed(variant._replace(outcome=outcome, dtype="float32"))
    if (wide.why, wide.subject) != (Why.UNWRITTEN, found.subject):
        return found
    message = f"{found.message}; in float32 it holds unwritten memory"
    return found._replace(verdict=wide.verdict, why=wide.why, message=message)
