"""Cases that follow from an op's signature and its written cases."""

import pytest

from zerosize.bundled import CASES
from zerosize.cases.controls import control
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.errors import UsageError
from zerosize.tiers import TIERS


@pytest.fixture
def derived(load):
    """The variants that one derivation makes of one written case."""

    def variants(op, body, derivation, tier="full"):
        cases = load(f"op: {op}\ncases:\n  d: {{derive: {derivation}}}\n  c: {{{body}}}\n")
        return expand(next(case for case in cases if case.name == "d"), tier)

    return variants


@pytest.mark.parametrize(
    ("op", "args", "call", "rule"),
    [
        ("sum", "x: [N, 3], axis: 0", "x:0x3/axis:2", "axis-in-range"),
        ("sum", "x: [N, 3], axis: 0", "x:0x3/axis:0,0", "axes-distinct"),
        ("embedding", "index: [N], weight: [3, 4]", "index:0/weight:2x3x4", "rank"),
        ("mv", "x: [M, 3], y: [3]", "x:0x3/y:scalar", "rank"),
        ("mm", "x: [M, 3], y: [3, 4]", "x:0x4/y:3x4", "contracted-lengths"),
        ("index_select", "x: [3, N], index: [2]", "x:3x0/index:2=3", "index-out-of-bounds"),
        ("zeros", "shape: [N, 3]", "shape:0x-1", "size-not-negative"),
    ],
)
def test_each_way_to_be_invalid_is_in_quick(derived, op, args, call, rule):
    broken = {v.call.id: v.outcome.rule.id for v in derived(op, f"args: {{{args}}}", "near-misses", "quick")}
    assert broken[call] == rule


@pytest.mark.parametrize(("op", "args"), [("addmm", "input: [N], x: [M, K], y: [K, N]"), ("concat", "xs: [[A], [B]]")])
def test_a_near_miss_must_raise_and_has_a_valid_control(derived, op, args):
    variants = derived(op, f"args: {{{args}}}", "near-misses")
    assert len(variants) > 10
    assert all(v.outcome.outputs is None and v.outcome.is_zero_size for v in variants)
    assert all(control(v.outcome, v.dtype) for v in variants)


def test_a_near_miss_has_one_mistake(derived):
    """With `x` and `y` both wrong, a backend that checks only one would pass."""
    for variant in derived("mm", "args: {x: [M, K], y: [K, N]}", "near-misses"):
        x, y = (leaf.value.shape for leaf in variant.call.leaves)
        assert len(x) == 2 or len(y) == 2


def test_each_rule_is_broken_at_several_ranks_in_each_dtype_and_with_each_option(derived):
    variants = derived("sum", "args: {x: [N, 3], axis: 0}", "near-misses")
    bad_axis = [variant for variant in variants if variant.outcome.rule.id == "axis-in-range"]
    shapes = {variant.call.args["x"].shape for variant in bad_axis}
    assert {(len(shape), shape.index(0)) for shape in shapes} >= {(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)}
    assert {variant.dtype for variant in bad_axis} == set(bad_axis[0].call.op.main_dtypes)
    assert {variant.call.args["keepdims"] for variant in bad_axis} == {False, True}
    assert {variant.wrt for variant in bad_axis} == {(), ("x",)}


def test_each_optional_argument_is_left_out_in_turn(derived):
    body = "args: {x: [0, 1, 4], weight: [2, 1, 2], bias: [2], stride: 2}, expect: {shape: [0, 2, 2]}"
    calls = [variant.call.id for variant in derived("conv1d", body, "left-out", "quick")]
    assert calls == ["x:0x1x4/weight:2x1x2/stride:2", "x:0x1x4/weight:2x1x2/bias:2"]


def test_a_line_that_is_written_is_not_derived_again(derived):
    assert derived("sum", "args: {x: [N, 3]}, matrix: {axis: [null, 0]}", "left-out") == []


def test_other_forms_are_valid_and_broadcast(derived):
    variants = derived("add", "args: {x: [N], y: [N]}", "other-forms")
    assert all(variant.outcome.outputs is not None for variant in variants)
    assert any(variant.call.args["x"].size and not variant.call.args["y"].size for variant in variants)


def test_the_control_of_another_form_has_that_form(derived):
    """Else a backend that never broadcasts would get a zero-size fault."""
    for variant in derived("mse_loss", "args: {x: [N, C], target: [N, C]}", "other-forms"):
        usual = control(variant.outcome, variant.dtype).call
        assert [leaf.value.ndim for leaf in usual.leaves] == [leaf.value.ndim for leaf in variant.call.leaves]


def test_more_dtypes_run_only_when_derived_or_named(derived, ids):
    assert {v.dtype for v in derived("sigmoid", "args: {x: [N]}", "more-dtypes", "quick")} == {"int64", "int32", "bool"}
    assert not [name for name in ids("sigmoid", "args: {x: [N]}, dtype: all") if "int" in name or "bool" in name]
    assert ids("sigmoid", "args: {x: [N]}, dtype: int32") == ["x:0/int32"]


@pytest.mark.parametrize("derivation", ["near-misses", "other-forms", "left-out", "more-dtypes"])
def test_each_tier_is_part_of_the_next(derived, derivation):
    body = "args: {x: [A, B, C], axis: 1, keepdims: true}"
    smoke, quick, full = ({variant.id for variant in derived("var", body, derivation, tier)} for tier in TIERS)
    assert smoke <= quick < full


def test_a_file_derives_nothing_unless_it_asks(load):
    assert [case.name for case in load("op: sum\ncases:\n  c: {args: {x: [N], axis: 0}}\n")] == ["c"]


@pytest.mark.parametrize(
    ("body", "message"),
    [("derive: near-miss", r":3: derive: near-miss is unknown.*near-misses"), ("derive: left-out, args: {}", ":3: ")],
)
def test_a_bad_derivation_is_refused(case, body, message):
    with pytest.raises(UsageError, match=message):
        case("sum", body)


def test_a_bundled_file_gives_the_same_variants_alone():
    def variant_ids(path):
        (case,) = (case for case in load_cases([path]) if case.id == "mm/derived.near-misses")
        return [[variant.id for variant in expand(case, tier)] for tier in TIERS]

    alone = variant_ids(CASES / "derived.yaml")
    assert all(alone)
    assert alone == variant_ids(CASES)
