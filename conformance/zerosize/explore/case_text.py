"""Writes a fault as a document of a case file."""

import json
import zlib
from typing import Any

from zerosize.cases.model import TensorSpec
from zerosize.catalogue import Key
from zerosize.explore.faults import Trial
from zerosize.results.causes import gist


def case_text(fault: Trial, backend: str, remark: str = "") -> str:
    variant = fault.variant
    op, args = variant.call.op, variant.call.args
    given = [
        f"{name}: {_value(args[name], isinstance(kind, Key))}"
        for name, kind in op.args.items()
        if args[name] != kind.default
    ]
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


def _value(value: Any, in_key: bool = False) -> str:
    if isinstance(value, TensorSpec):
        parts = {"shape": value.shape, "dtype": value.dtype, "values": value.values if value.size else None}
        written = [f"{key}: {_value(part)}" for key, part in parts.items() if part is not None]
        return f"{{{', '.join(written)}}}" if in_key or len(written) > 1 else _value(value.shape)
    if isinstance(value, tuple):
        return f"[{', '.join(_value(item, in_key) for item in value)}]"
    if isinstance(value, slice):
        return f"{{slice: {_value((value.start, value.stop, value.step)[: 2 if value.step is None else 3])}}}"
    if value is Ellipsis:
        return '"..."'
    if isinstance(value, str):
        return value if value.isidentifier() else json.dumps(value)
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value).strip("()")
