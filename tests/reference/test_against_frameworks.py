"""With nothing empty, the reference and an independent implementation must agree: shapes, values and gradients."""

from contextlib import closing

import pytest
from hypothesis import given, settings

from reference import samples
from support import toy
from zerosize.backend import Backend
from zerosize.cases.calls import OpCall
from zerosize.cases.controls import example
from zerosize.cases.variants import Variant
from zerosize.driver.worker import Worker
from zerosize.judge.blame import Judge
from zerosize.judge.samples import is_full, smooth_inputs
from zerosize.reference import find_op
from zerosize.verdicts import PASS

BACKENDS = ["torch", "numpy"]
# The ops that torch and NumPy lack, by a framework that has them.
ELSEWHERE = {
    "paddle": ["deform_conv2d", "gather_nd", "nms", "roi_align", "scatter_nd", "sparse_segment_reduce"],
    "jax:jit": ["fft.dct", "fft.idct", "linalg.tridiagonal_solve"],
}


@pytest.fixture(scope="module", params=BACKENDS)
def judge(request):
    worker = Worker(Backend.parse(request.param))
    yield Judge(worker)
    worker.close()


def bound_op(judge, name):
    if name not in judge.worker.info.ops:
        pytest.skip("the adapter has no binding")
    return find_op(name)


def agrees(judge, outcome, dtype):
    """True if the call passes, and False if the backend refuses it or follows a listed alternative."""
    like = Variant("", outcome, dtype, smooth_inputs(outcome))
    control = judge.run(like, outcome, with_step=True)
    if control.refuses and like.wrt:  # it may lack only the gradient
        control = judge.run(like._replace(wrt=()), outcome, with_step=False)
    found = control.assessment
    assert control.works or control.refuses, f"{control.variant.id}: {found.verdict}: {found.message}"
    return found.verdict == PASS


@pytest.mark.parametrize("name", samples.OPS)
def test_example_and_controls_agree(judge, name):
    op = bound_op(judge, name)
    passes = [agrees(judge, *sample) for sample in samples.examples(op) + samples.case_controls(op)]
    assert any(passes), "the backend refuses, or diverges on, every call with nothing empty"


def drawn_sizes_agree(judge, op):
    """Drawing goes on past the usual few calls only while none has been compared."""
    for count in (6, 100):
        if any(drawn_agreements(judge, op, count)):
            return
    raise AssertionError("the backend refuses, or diverges on, every drawn call")


def drawn_agreements(judge, op, count):
    passes = []

    @settings(max_examples=count)
    @given(samples.resized_calls(op))
    def check(call):
        outcome, dtype = samples.sharpest_outcome(call)
        if is_full(outcome):
            passes.append(agrees(judge, outcome, dtype))

    check()
    return passes


@pytest.mark.parametrize("name", samples.OPS)
def test_drawn_sizes_agree(judge, name):
    drawn_sizes_agree(judge, bound_op(judge, name))


@pytest.mark.parametrize("name", ELSEWHERE)
def test_ops_that_only_another_framework_has_agree(framework, name):
    with closing(Worker(Backend.parse(f"{name}@{framework(name.partition(':')[0])}"))) as worker:
        judge = Judge(worker)
        for op in map(find_op, ELSEWHERE[name]):
            passes = [agrees(judge, *sample) for sample in samples.examples(op) + samples.case_controls(op)]
            assert any(passes), op.name
            drawn_sizes_agree(judge, op)


def test_a_backend_that_refuses_every_drawn_call_is_noticed():
    worker = Worker(Backend.parse(toy("unexpected-error", "always")))
    with closing(worker), pytest.raises(AssertionError, match="every drawn call"):
        drawn_sizes_agree(Judge(worker), find_op("mean"))


def test_a_wrong_reference_value_is_noticed(judge):
    op = find_op("subtract")
    outcome = OpCall(op, example(op).args).outcome("float64")
    outcome.outputs = [outcome.outputs[0] + 1e-9]
    with pytest.raises(AssertionError, match="wrong-value"):
        agrees(Judge(judge.worker), outcome, "float64")
