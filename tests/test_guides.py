"""Follows docs/extending.md to the letter, in a copy of the repository."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_guides_work_as_written(tmp_path):
    for folder in ("conformance", "adapters", "reports/templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("docs", "cases/reductions"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(ROOT / "cases/reductions/literals.yaml", tmp_path / "cases/reductions")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "conformance"), "PATH": path}

    def shell(command):
        return subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)

    for language, body in BLOCK.findall((ROOT / "docs/extending.md").read_text()):
        if language == "sh":
            for command in body.splitlines():
                done = shell(command)
                assert done.returncode == 0, command + "\n" + done.stdout + done.stderr
        else:
            name, _, content = body.partition("\n")
            (tmp_path / name.removeprefix("# ")).write_text(content)

    assert "`moments-of-nothing` | arithmetic" in (tmp_path / "docs/rules.md").read_text()
    shell("zerosize run std_mean -b torch -j 1 --no-baseline --results r.jsonl")
    lines = map(json.loads, (tmp_path / "r.jsonl").read_text().splitlines())
    verdicts = {line["id"]: line["verdict"] for line in lines if "verdict" in line}
    assert verdicts["std_mean/of-nothing/x:2x0/float32"] == verdicts["std_mean/bad-axis/x:2x0/axis:2/float32"] == "pass"
    assert set(verdicts.values()) == {"pass"}
