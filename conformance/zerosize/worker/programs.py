"""Keeps the programs that an adapter has built with unknown lengths, so that one serves many calls."""

from collections.abc import Callable, Hashable
from typing import Any

_MOST_KEPT = 64


class Programs:
    def __init__(self) -> None:
        self._kept: dict[Hashable, Any] = {}  # in order of last use

    def get(self, key: Hashable, build: Callable[[], Any]) -> Any:
        """An error is kept too, since a control would only meet it again."""
        if (found := self._kept.pop(key, None)) is None:
            try:
                found = build()
            except Exception as error:
                found = error
        self._kept[key] = found
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        if isinstance(found, Exception):
            raise found.with_traceback(None)
        return found
