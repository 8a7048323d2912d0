"""The bundled ops, rules and cases, taken together."""

import hashlib
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import array_api_strict
import pytest

from zerosize.bundled import CASES, RETIRED_CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.reference import all_ops, all_rules, standard
from zerosize.reference.rules_page import rules_page


@pytest.fixture(scope="module")
def tiers():
    """Both are made in one pass, since an op's smoke tier is picked from its quick one."""
    found = {"smoke": [], "quick": []}
    for case in load_cases([CASES]):
        for tier, variants in found.items():
            variants += expand(case, tier)
    return found


@pytest.fixture
def quick(tiers):
    return tiers["quick"]


def test_the_first_revision_keeps_its_ids(quick):
    """If this fails after a case was added, give the case's document `added_in`."""
    retired = [variant for case in load_cases([RETIRED_CASES]) for variant in expand(case, "quick")]
    ids = sorted(variant.id for variant in quick + retired if variant.added_in == 1)
    assert (len(ids), hashlib.sha256(" ".join(ids).encode()).hexdigest()[:16]) == (28_953, "04e48b7135c948e5")
    assert not {variant.case_id for variant in quick} & {variant.case_id for variant in retired}


def test_smoke_is_small_and_has_each_op_and_each_broken_rule(tiers):
    def broken(variants):
        first = (variant for variant in variants if variant.dtype == variant.call.op.dtypes[0])
        return {(each.call.op, each.outcome.rule) for each in first if each.outcome.outputs is None}

    smoke = tiers["smoke"]
    assert len(smoke) <= 5_000
    assert {variant.id for variant in smoke} < {variant.id for variant in tiers["quick"]}
    assert {variant.call.op.name for variant in smoke if variant.outcome.outputs is not None} == set(all_ops())
    assert broken(smoke) == broken(tiers["quick"])


def test_a_convolution_with_no_room_runs_without_a_bias(quick):
    assert "x:1x1x6x1/weight:1x1x3x3/stride:2" in {v.call.id for v in quick if v.call.op.name == "conv2d"}


def test_every_op_has_a_valid_variant(quick):
    assert {variant.call.op.name for variant in quick if variant.outcome.outputs is not None} == set(all_ops())
    assert len(all_ops()) >= 385


def test_ids_are_unique(quick):
    assert len({variant.id for variant in quick}) == len(quick)


def test_an_alternative_names_its_followers_and_its_source():
    listed = [alternative for rule in all_rules().values() for alternative in rule.alternatives]
    assert [f"{each.rule.id}/{each.name}" for each in listed if not (each.followers and each.source)] == []


def test_a_contested_rule_lists_an_alternative():
    assert [rule.id for rule in all_rules().values() if rule.basis == "contested" and not rule.alternatives] == []


def test_a_rule_of_the_standard_names_its_source():
    assert [rule.id for rule in all_rules().values() if rule.basis == "standard" and not rule.source] == []


def test_only_ops_and_dtypes_of_the_standard_cite_it(quick):
    cited = {(variant.call.op.name, variant.dtype) for variant in quick if variant.rule.basis == "standard"}
    names = {"getitem": "asarray", "setitem": "asarray", "index_select": "take"}
    for op, dtype in cited:
        assert attrgetter(names.get(op, op), dtype)(array_api_strict)
    assert len({op for op, _ in cited}) > 140
    assert standard.DTYPE_CLASSES.keys() <= all_ops().keys()


@pytest.mark.parametrize(
    ("op", "rule", "bases"),
    [
        ("sum", "axis-in-range", {"standard"}),
        *((op, "axis-in-range", {"agreement"}) for op in ("fft.fft", "vecdot", "linalg.cross", "linalg.vector_norm")),
        ("matmul", "contracted-lengths", {"standard"}),
        ("addmm", "contracted-lengths", {"agreement"}),
        ("erf", "elementwise", {"agreement"}),
        ("concat", "joined-shape", {"standard", "agreement"}),  # it forbids shapes that differ, but asks for no error
        ("getitem", "key-shape", {"standard", "agreement"}),  # it has no slice beside an index tensor
    ],
)
def test_the_standard_is_cited_only_for_what_it_demands(quick, op, rule, bases):
    own = [each for each in quick if each.call.op.name == op and each.dtype == each.call.op.dtypes[0]]
    assert {each.rule.basis for each in own if each.outcome.rule.id == rule} == bases


def test_the_rules_page_is_current():
    page = Path(__file__).parents[1] / "docs" / "rules.md"
    assert page.read_text() == rules_page(), "run: zerosize rules > docs/rules.md"


def test_the_catalogue_imports_neither_the_reference_nor_what_a_worker_lacks():
    code = "import sys, zerosize.catalogue; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"yaml", "hypothesis", "zerosize.reference", "zerosize.cases"} & set(loaded)
