"""Every command that zerosize prints for people to paste."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zerosize.bundled import BUNDLED


def _command(*words: object) -> str:
    """Spaces stay as they are. A character that could drive a terminal becomes a question mark."""
    return "".join(c if c.isprintable() else "?" for c in shlex.join(["zerosize", *map(str, words)]))


def variant_command(verb: str, variant_id: str, label: str, header: Mapping[str, Any]) -> str:
    """`zerosize run` or `zerosize repro` for one variant of the run with this first line of results."""
    flags = {"--cases": "cases", "--ops": "ops_files", "--bind": "bind"}
    words = [word for flag, key in flags.items() for value in header.get(key, []) for word in (flag, value)]
    if "sweep" in header:
        words = [word for name in header["sweep"]["modules"] * (verb == "run") for word in ("--module", name)]
    if verb == "run" and header.get("no_baseline"):
        words += ["--no-baseline"]
    elif verb == "run" and (baseline := header.get("backends", {}).get(label, {}).get("baseline_given")):
        words += ["--baseline", baseline]
    return _command("sweep" if verb == "run" and "sweep" in header else verb, variant_id, "-b", label, *words)


def listing_command(results: Path) -> str:
    return _command("report", results, "--format", "text", "-o", "-")


def failed_command(results: Path, verb: str = "run") -> str:
    return _command(verb, "--failed", results)


def baseline_command(results: Path, baseline: str | None, label: str, backends: int) -> str:
    """A bundled baseline is not the team's to change, so they get a file of their own."""
    output = baseline if baseline and baseline != BUNDLED else "zerosize-baseline.yaml"
    return _command("baseline", results, "-o", output, *(("-b", label) if backends > 1 else ()))
