"""Puts the data, style and scripts into one page."""

import base64
import hashlib
import json
import zlib
from collections.abc import Sequence
from pathlib import Path

from jinja2 import StrictUndefined, Template

from zerosize.bundled import TEMPLATES
from zerosize.files import replace_text
from zerosize.report.html.data import page_data
from zerosize.results.reading import Results

# Joined in this order into one module, since a page on disk cannot import others.
SCRIPTS = (
    "dom.js",
    "state.js",
    "gate.js",
    "overview.js",
    "heatmap.js",
    "contested.js",
    "evidence.js",
    "search.js",
    "filters.js",
    "findings.js",
    "keyboard.js",
    "navigation.js",
    "main.js",
)


def _template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def render(results: Results) -> str:
    data = json.dumps(page_data(results), separators=(",", ":"))
    script = "\n".join(map(_template, SCRIPTS))
    page: str = Template(_template("report.html"), autoescape=True, undefined=StrictUndefined).render(
        style=_template("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=base64.b64encode(zlib.compress(data.encode())).decode(),
    )
    return page


def write_report(results_paths: Sequence[Path], output: Path) -> None:
    replace_text(output, render(Results(results_paths)))
