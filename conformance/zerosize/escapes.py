"""Keeps a framework's text from driving a terminal."""

import re

_ESCAPES = re.compile(
    r"""(?:\x1b\[|\x9b) [0-?]* [ -/]* [@-~]        # colours and cursor movements
    | \x1b[\]PX^_] [^\x07\x1b\n]* (?:\x07|\x1b\\)  # titles, links and the clipboard
    | \x1b [ -/]* [0-~]
    | [\x00-\x08\x0b-\x1f\x7f-\x9f]""",
    re.VERBOSE,
)


def without_escapes(text: str) -> str:
    """Tabs and line breaks stay."""
    return _ESCAPES.sub("", text)
