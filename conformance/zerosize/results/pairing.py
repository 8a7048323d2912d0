"""Which backend of an old run stands for which of a new one."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from zerosize.backend import is_bundled_backend, without_folder

Columns = Mapping[str, Mapping[str, Any]]


def _name(info: Mapping[str, Any]) -> str:
    return str(info.get("name", info["label"]))


_LIKENESSES: list[Callable[[Mapping[str, Any]], Hashable]] = [
    lambda info: info["label"],
    lambda info: (_name(info), info.get("version")),
    _name,
    lambda info: without_folder(_name(info)),
]


def paired(old: Columns, new: Columns) -> dict[str, str]:
    """Old column by new column."""
    if len(old) == len(new) == 1:
        return dict(zip(new, old, strict=True))
    pairs: dict[str, str] = {}
    for likeness in _LIKENESSES:
        for after, info in new.items():
            for before, other in old.items():
                if after not in pairs and before not in pairs.values() and likeness(info) == likeness(other):
                    pairs[after] = before
    under_test = [[column for column, info in side.items() if _name(info) != "reference"] for side in (old, new)]
    gone = [column for column in under_test[0] if column not in pairs.values()]
    come = [column for column in under_test[1] if column not in pairs]
    if len(gone) == len(come) == 1:
        is_renamed_adapter = not is_bundled_backend(_name(old[gone[0]])) and not is_bundled_backend(_name(new[come[0]]))
        if is_renamed_adapter or len(under_test[0]) == len(under_test[1]) == 1:
            pairs[come[0]] = gone[0]
    return pairs
