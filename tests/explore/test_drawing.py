from itertools import islice

import pytest

from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.explore.case_text import case_text
from zerosize.explore.drawing import drafts, draw_drafts, variant_of
from zerosize.explore.faults import DrawnTrial
from zerosize.reference import all_ops, find_op


def drawn(op, seed, count, cases=()):
    """The reference raises nothing but Invalid and Unspecified, or this raises ReferenceFailure."""
    variants = (variant_of(op, draft) for draft in islice(draw_drafts(drafts(op, cases), str(seed)), count))
    return list(filter(None, variants))


def trial(variant, message=""):
    return DrawnTrial(variant, "crash", "forward", message, ("", "", None, ""), ())


def test_every_op_gets_valid_zero_size_calls_from_its_declaration_alone():
    def has_valid_call(op):
        rounds = (drawn(op, f"{op.name}/{seed}", 8) for seed in range(50))
        return any(variant.outcome.outputs is not None for variants in rounds for variant in variants)

    assert [name for name, op in all_ops().items() if not has_valid_call(op)] == []


def test_draws_vary_in_rank_parameters_dtype_wrt_and_validity():
    variants = drawn(find_op("mean"), 0, 150)
    assert all(0 in variant.call.args["x"].shape for variant in variants)
    assert {variant.call.args["x"].ndim for variant in variants} >= {1, 2, 3, 4}
    assert {type(variant.call.args["axis"]) for variant in variants} == {int, tuple, type(None)}
    assert len({variant.dtype for variant in variants}) > 2
    assert {variant.wrt for variant in variants} == {(), ("x",)}
    assert {variant.outcome.outputs is None for variant in variants} == {True, False}


def test_the_seed_decides_the_draws():
    first, again, other = ([variant.id for variant in drawn(find_op("addmm"), seed, 20)] for seed in (1, 1, 2))
    assert first == again != other


@pytest.fixture(scope="module")
def bundled():
    return load_cases([CASES])


@pytest.mark.parametrize("name", ["setitem", "einsum", "concat", "conv2d", "linalg.vector_norm", "index_put", "eye"])
def test_a_printed_case_reads_back_as_the_same_variant(name, bundled, tmp_path):
    op = find_op(name)
    variants = list({v.id: v for v in drawn(op, 0, 40, [case for case in bundled if case.op is op])}.values())
    message = 'said (2, 0)\n---\nop: "x"\r\x00\x85\u2028 \udcff'
    (tmp_path / "found.yaml").write_text("\n".join(case_text(trial(variant, message), "toy") for variant in variants))
    read = [variant for case in load_cases([tmp_path / "found.yaml"]) for variant in expand(case)]
    assert len(variants) > 5
    assert [(v.call.id, v.dtype, v.wrt) for v in read] == [(v.call.id, v.dtype, v.wrt) for v in variants]
