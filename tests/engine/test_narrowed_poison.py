"""A framework that computes float16 in float32 rounds what it never wrote to an infinity."""

import pytest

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
