"""Files of zerosize 0.1 open whole. That version wrote released/results.jsonl and baseline.yaml, with

zerosize run -b adapter.py --cases cases.yaml --tier full --results results.jsonl
zerosize baseline results.jsonl -o baseline.yaml
"""

import base64
import json
import re
import shutil
import zlib
from pathlib import Path

import pytest

from zerosize.gate.baseline import read_baseline
from zerosize.results.reading import Results

RELEASED = Path(__file__).with_name("released")
RUN = ("run", "-b", "adapter.py", "--cases", "cases.yaml", "--tier", "full")
BASELINE, RESULTS = Path("baseline.yaml"), Path("results.jsonl")
STORED = [line for line in map(json.loads, (RELEASED / RESULTS).read_text().splitlines()) if "verdict" in line]


@pytest.fixture(autouse=True)
def copies(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


def meanings(path):
    keys = ("verdict", "phase", "why", "subject", "anyway", "severity")
    return {result["id"]: [result.get(key) for key in keys] for result in Results([path])}


def test_the_adapter_cases_and_baseline_give_the_same_run(here):
    done = here(*RUN, "--baseline", BASELINE)
    assert done.status == 0 and "note" not in done.out
    assert done.verdicts == {line["id"]: line["verdict"] for line in STORED}
    assert {each["reason"] for each in done.results if each["known"]} == {
        entry.reason for entry in read_baseline(BASELINE).entries
    }
    assert meanings(RESULTS) == meanings(done.results_path)
    compared = here("diff", RESULTS, done.results_path)
    assert compared.status == 0 and f"0 changed, 0 added, 0 removed, {len(STORED)} same" in compared.out


def test_the_results_keep_every_key_and_gain_the_frameworks_words(here):
    read = list(Results([RESULTS]))
    assert all(now.items() >= then.items() for then, now in zip(STORED, read, strict=True))
    said = {result["op"]: result["said"] for result in read if "said" in result}
    assert said == {
        "abs": "the process exited with status 3",
        "cos": "RuntimeError: no kernel for 0 elements",
        "negative": "no halves",
        "sum": "not keepdims",
    }


@pytest.mark.parametrize("kind", ["text", "markdown", "html"])
def test_a_report_has_every_fault(here, kind):
    done = here("report", RESULTS, "--format", kind, "-o", "-")
    assert done.status == 0 and "INCOMPLETE" not in done.out
    shown = done.out
    if kind == "html":
        shown = zlib.decompress(base64.b64decode(re.search(r'id="data"[^>]*>([^<]*)', shown)[1])).decode()
    for text in ("no kernel for 0 elements", "status 3", "the gradient of x is missing", "not float32", "all nan"):
        assert text in shown


def test_the_results_give_the_same_baseline(here):
    assert here("baseline", RESULTS, "-o", "again.yaml").status == 0
    then, now = (read_baseline(Path(name)).entries for name in (BASELINE, "again.yaml"))
    assert {(each.select, each.words) for each in now} == {(each.select, each.words) for each in then}


def test_failed_reruns_the_results_faults(here):
    assert here("run", "--failed", RESULTS).gates == {line["id"]: line["gate"] for line in STORED if "gate" in line}


def test_an_upgrade_of_the_baseline_loses_only_a_quoted_condition(here):
    before = BASELINE.read_text().splitlines()
    assert here("baseline", here(*RUN).results_path, "-o", BASELINE).status == 0
    after = BASELINE.read_text().splitlines()
    assert set(before) - set(after) == {'    reason: "the framework\'s call needs: not keepdims"'}
    assert "    reason: the framework has this call only when keepdims is off" in after
    assert '    error: "RuntimeError: no kernel for # elements"' in after
    assert here(*RUN, "--baseline", BASELINE).status == 0
