"""Writes a fault as a document of a case file."""

import zlib

from zerosize.cases.case_file import case_file_lines
from zerosize.explore.faults import DrawnTrial
from zerosize.results.causes import gist


def case_text(fault: DrawnTrial, backend: str, remark: str = "") -> str:
    lines = [
        "---",
        _comment(f"{fault.verdict}{f' in {fault.phase}' if fault.phase else ''} on {backend}: {gist(fault.message)}"),
        *([_comment(remark)] if remark else []),
        *case_file_lines(fault.variant, f"explored-{zlib.crc32(fault.variant.id.encode()):08x}"),
    ]
    return "\n".join(lines)


def _comment(text: str) -> str:
    """One line of ASCII, so that nothing a framework says can end the comment."""
    line = " ".join(text.split())[:300]
    return "# " + "".join(char if " " <= char <= "~" else ascii(char)[1:-1] for char in line)
