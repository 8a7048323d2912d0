"""Variant ids: readable, safe in a shell, and silent about whatever is at its default."""

from collections.abc import Collection

from zerosize.cases.model import Args
from zerosize.catalogue import REQUIRED, Op


def arguments_id(op: Op, args: Args, always: Collection[str] = ()) -> str:
    """An argument that equals its default is left out, unless it is in `always`."""
    shown = []
    for name, kind in op.args.items():
        if kind.default is REQUIRED or args[name] != kind.default or name in always:
            shown.append(f"{name}:{kind.id_text(args[name])}")
    return "/".join(shown)


def variant_id(case_id: str, arguments: str, dtype: str, wrt: tuple[str, ...], spelling: str, layout: str) -> str:
    text = f"{case_id}/{arguments}/{dtype}" if arguments else f"{case_id}/{dtype}"
    if wrt:
        text += "/wrt:" + ",".join(wrt)
    if spelling:
        text += f"/via:{spelling}"
    return f"{text}/layout:{layout}" if layout else text
