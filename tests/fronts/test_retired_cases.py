"""Retired cases are in no tier, but their names and ids still select them."""

import subprocess
import sys

import pytest

from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cli import main

CASE = "add/corner-broadcast"
VARIANT = f"{CASE}/x:0/y:1x0x2/float32"


@pytest.mark.parametrize("selector", [CASE, VARIANT, "add/corner*/**"])
def test_a_name_or_an_id_runs(selector, capsys):
    assert main(["run", selector, "-b", "reference", "--results", "r.jsonl"]) == 0
    with open("r.jsonl") as results:
        assert f'"id":"{VARIANT}"' in results.read()


def test_a_selector_that_names_no_case_leaves_them_out():
    assert CASE not in {case.id for case in load_cases([CASES], ["add", "add/*", "*/float32", "add/**/x:0/**"])}


@pytest.mark.parametrize(
    ("words", "collected"),
    [([CASES / "retired", "--select=add"], True), ([CASES, f"--select={VARIANT}"], True), ([CASES], False)],
)
def test_pytest_collects_them_only_when_named(words, collected):
    command = [sys.executable, "-m", "pytest", "-q", "--collect-only", "--backend=reference", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (f"{CASE}[reference]" in done.stdout) == collected
