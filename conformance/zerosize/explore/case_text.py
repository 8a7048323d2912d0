"""Writes a fault as a document of a case file."""

import zlib

from zerosize.explore.faults import Trial
from zerosize.results.causes import gist


def case_text(fault: Trial, backend: str, remark: str = "") -> str:
    variant = fault.variant
    op, args = variant.call.op, variant.call.args
    unusual = [name for name, kind in op.args.items() if repr(args[name]) != repr(kind.default)]  # 1.0 is not 1
    given = [f"{name}: {op.args[name].written(args[name])}" for name in unusual]
    lines = [
        "---",
        _comment(f"{fault.verdict}{f' in {fault.phase}' if fault.phase else ''} on {backend}: {gist(fault.message)}"),
        *([_comment(remark)] if remark else []),
        f"op: {op.name}",
        "cases:",
        f"  explored-{zlib.crc32(variant.id.encode()):08x}:",
        f"    args: {{{', '.join(given)}}}",
        f"    dtype: {variant.dtype}",
        f"    wrt: [{', '.join(variant.wrt)}]" if variant.wrt else "    wrt: none",
        *([] if fault.is_valid else ["    expect: {raises: true}"]),
    ]
    return "\n".join(lines)


def _comment(text: str) -> str:
    """One line of ASCII, so that nothing a framework says can end the comment."""
    line = " ".join(text.split())[:300]
    return "# " + "".join(char if " " <= char <= "~" else ascii(char)[1:-1] for char in line)
