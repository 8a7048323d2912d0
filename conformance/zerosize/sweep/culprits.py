"""Names the inner layer or kernel in which a call failed, so that all the functions which use it give one finding."""

import linecache
import re

from zerosize.driver.examples import Frame
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import EmptyTrial
from zerosize.protocol.messages import Stage
from zerosize.protocol.places import is_ours
from zerosize.protocol.recorded import LAYER, Recorded
from zerosize.verdicts import DEATHS, Why

_OF_A_LAYER = ("forward", "call", "__call__")


def culprit(trial: EmptyTrial, found: Assessment, call: Recorded, kernel: str) -> str:
    """It is "" if the function itself is all that can be named. `kernel` is as in `Public`."""
    frames = [each for each in trial.sight.frames if not is_ours(each.file)]
    if found.stage is not Stage.FORWARD:
        return ""
    if found.verdict in DEATHS:
        lines = (linecache.getline(each.file, each.line) for each in reversed(frames))
        return next((named[1] for line in lines if kernel and (named := re.search(kernel, line))), "")
    layers = [each for each in frames if each.function in _OF_A_LAYER]
    if found.why is not Why.RAISED or not layers or not call.expression.startswith(f"{LAYER}("):
        return ""
    is_nested = len({each for each in layers if each.function == layers[-1].function}) > 1
    return _class_of(layers[-1]) if is_nested else ""


def _class_of(frame: Frame) -> str:
    classes = re.findall(r"^class (\w+)", "".join(linecache.getlines(frame.file)[: frame.line]), re.MULTILINE)
    return classes[-1] if classes else ""
