"""Writes one variant as a case file."""

from zerosize.cases.variants import Variant


def case_file_lines(variant: Variant, name: str) -> list[str]:
    op, args = variant.call.op, variant.call.args
    unusual = [key for key, kind in op.args.items() if repr(args[key]) != repr(kind.default)]  # 1.0 is not 1
    given = [f"{key}: {op.args[key].written(args[key])}" for key in unusual]
    return [
        f"op: {op.name}",
        "cases:",
        f"  {name}:",
        f"    args: {{{', '.join(given)}}}",
        f"    dtype: {variant.dtype}",
        f"    wrt: [{', '.join(variant.wrt)}]" if variant.wrt else "    wrt: none",
        *["    expect: {raises: true}"] * (variant.outcome.outputs is None),
    ]
