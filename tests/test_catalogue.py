"""The bundled ops, rules and cases, taken together."""

import subprocess
import sys
from pathlib import Path

import pytest

from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.reference import all_ops, all_rules
from zerosize.reference.rules_page import rules_page


@pytest.fixture(scope="module")
def quick():
    return [variant for case in load_cases([CASES]) for variant in expand(case, "quick")]


def test_every_op_has_a_valid_variant(quick):
    assert {variant.call.op.name for variant in quick if variant.outcome.outputs is not None} == set(all_ops())
    assert len(all_ops()) >= 319


def test_ids_are_unique(quick):
    assert len({variant.id for variant in quick}) == len(quick)


def test_an_alternative_names_its_followers_and_its_source():
    listed = [alternative for rule in all_rules().values() for alternative in rule.alternatives]
    assert [f"{each.rule.id}/{each.name}" for each in listed if not (each.followers and each.source)] == []


def test_a_contested_rule_lists_an_alternative():
    assert [rule.id for rule in all_rules().values() if rule.basis == "contested" and not rule.alternatives] == []


def test_a_rule_of_the_standard_names_its_source():
    assert [rule.id for rule in all_rules().values() if rule.basis == "standard" and not rule.source] == []


def test_the_rules_page_is_current():
    page = Path(__file__).parents[1] / "docs" / "rules.md"
    assert page.read_text() == rules_page(), "run: zerosize rules > docs/rules.md"


def test_the_catalogue_imports_neither_the_reference_nor_what_a_worker_lacks():
    code = "import sys, zerosize.catalogue; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"yaml", "hypothesis", "zerosize.reference", "zerosize.cases"} & set(loaded)
