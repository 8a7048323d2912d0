"""Variant ids: readable, safe in a shell, and silent about whatever is at its default."""

from collections.abc import Collection

from zerosize.cases.model import Args
from zerosize.catalogue import Op


def arguments_id(op: Op, args: Args, always: Collection[str] = ()) -> str:
    """An argument that equals its default is left out, unless it is in `always`."""
    shown = (name for name, kind in op.args.items() if args[name] != kind.default or name in always)
    return "/".join(f"{name}:{op.args[name].id_text(args[name])}" for name in shown)


def variant_id(case_id: str, arguments: str, dtype: str, wrt: tuple[str, ...], spelling: str, layout: str) -> str:
    text = f"{case_id}/{arguments}/{dtype}" if arguments else f"{case_id}/{dtype}"
    if wrt:
        text += "/wrt:" + ",".join(wrt)
    if spelling:
        text += f"/via:{spelling}"
    return f"{text}/layout:{layout}" if layout else text
