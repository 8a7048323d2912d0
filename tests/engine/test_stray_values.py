"""Results in which stray memory is hard to see."""

import numpy as np
import pytest

from zerosize.judge.values import contrast

ADAPTER = """
def load(options):
    ops = bind({{"sum": "x.sum(axis) if x.size else ({}).astype(x.dtype)"}}, globals())
    hooks = dict(to_tensor=lambda a, _: a.copy(), to_numpy=np.asarray, describe=lambda a: (a.shape, a.dtype.name))
    return Adapter(version="1", ops=ops, fork_safe=True, **hooks)
"""
CASES = "op: sum\ncases: {a: {args: {x: [0, 3], axis: 0}, dtype: float16, wrt: none}}"


@pytest.mark.parametrize(
    ("result", "verdict"), [("np.empty(4096, 'f')[:3]", "uninitialised"), ("np.full(3, np.inf)", "wrong-value")]
)
def test_an_infinity_is_unwritten_memory_if_float32_shows_that(judged, result, verdict):
    (found,) = judged("", cases=CASES, source=ADAPTER.format(result))
    assert (found["verdict"], found["observed"]["outputs"][0]["values"]) == (verdict, "all inf")


@pytest.mark.parametrize(("row", "said"), [(0, "[0, 7, 0, 0, 0, 0, ...], not all 0"), (2, "7 at [2, 1], not 0")])
def test_a_message_shows_an_element_that_is_wrong(row, said):
    got = np.zeros((3, 4))
    got[row, 1] = 7
    assert contrast(got, np.zeros((3, 4)), got != 0) == said
