import json

import pytest

from support import CASES, TOY, toy, toy_with
from zerosize.backend import parse_backends
from zerosize.engine.plan import Plan
from zerosize.engine.run import run


@pytest.fixture
def judged(tmp_path):
    """Runs the engine in this process, on the toy with `options` and any added `source`, and gives the results."""

    def results(options, *selectors, source="", cases="", timeout=None, python=None, **planned):
        backend = toy(*options.split(), adapter=toy_with(tmp_path, source) if source else TOY)
        case_file = tmp_path / "cases.yaml"
        case_file.write_text(cases or CASES.read_text())
        backends = parse_backends([f"{backend}@{python}" if python else backend])
        path = tmp_path / "results.jsonl"
        assert run(
            Plan(backends, selectors, timeout=timeout, case_paths=(case_file,), **planned), path, jobs=1
        ).complete
        return [line for line in map(json.loads, path.read_text().splitlines()) if "verdict" in line]

    return results
