"""The names by which a case may give an op's arguments."""

from zerosize.catalogue import Op
from zerosize.errors import Problem, suggestion

_SYNONYMS = [("axis", "axes", "dim", "dims"), ("keepdims", "keepdim", "keep_dims"), ("index", "indices")]


def argument_names(op: Op) -> dict[str, str]:
    """Each accepted spelling, with the argument that it means."""
    names = {name: name for name in op.args}
    for group in _SYNONYMS:
        if len(declared := [name for name in group if name in op.args]) == 1:
            names |= dict.fromkeys(group, declared[0])
    return names


def argument_name(op: Op, key: str) -> str:
    if key in op.args:
        return str(key)
    if name := argument_names(op).get(key):
        return name
    raise Problem(key, f"{key}: {suggestion(key, op.args)} ({op.name} takes {', '.join(op.args)})")
