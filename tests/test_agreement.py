"""The benchmark that checks "agreement" against results."""

import runpy
from pathlib import Path

from support.results import result, write_results
from zerosize.results.reading import Results

claims = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "agreement.py"))["claims"]
RULES = {name: {"basis": "agreement"} for name in ("rank", "gradient")} | {"broadcast": {"basis": "standard"}}


def judged(tmp_path, *results):
    path = write_results(tmp_path / "results.jsonl", results, rules=RULES)
    return {claim.rule: (claim.is_shown, claim.is_opposed) for claim in claims(Results([path]))}


def test_two_frameworks_show_an_agreement_and_two_paths_of_one_do_not(tmp_path):
    assert judged(tmp_path, *(result("a", backend=name, rule="rank") for name in ("torch", "jax"))) == {
        "rank": (True, False)
    }
    assert judged(tmp_path, *(result("a", backend=name, rule="rank") for name in ("jax", "jax:jit", "reference"))) == {
        "rank": (False, False)
    }


def test_a_rule_that_most_frameworks_break_is_opposed(tmp_path):
    verdicts = {"a": "pass", "b": "pass", "c": "missing-error", "d": "wrong-shape", "e": "crash", "f": "unsupported"}
    results = [result("a", verdict, backend=name, rule="rank") for name, verdict in verdicts.items()]
    assert judged(tmp_path, *results) == {"rank": (False, True)}
    assert judged(tmp_path, *results[:4], results[5]) == {"rank": (True, False)}


def test_a_pass_with_gradients_speaks_for_the_rule_on_gradients(tmp_path):
    results = [result("a", backend=name, rule="broadcast", wrt=["x"]) for name in ("torch", "jax")]
    assert judged(tmp_path, *results) == {"gradient": (True, False)}
