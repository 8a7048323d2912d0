"""`zerosize report`"""

import sys
from argparse import Namespace

from zerosize.escapes import without_escapes
from zerosize.files import is_standard_output, replace_text, require_writable
from zerosize.report import findings_json, html, markdown, text
from zerosize.results.reading import Results

_RENDERERS = {"html": html.render, "markdown": markdown.render, "text": text.render, "json": findings_json.render}
_BY_SUFFIX = {".md": "markdown", ".txt": "text", ".json": "json"}


def main(options: Namespace) -> int:
    require_writable([options.output], kept=options.results)
    results = Results(options.results)
    report = _RENDERERS[options.format or _BY_SUFFIX.get(options.output.suffix.lower(), "html")](results)
    replace_text(options.output, report)
    for warning in (*results.gaps(), *results.overlaps()):
        print(f"zerosize: {without_escapes(warning)}", file=sys.stderr)
    if not is_standard_output(options.output):
        print(f"report: {options.output}")
    return 0
