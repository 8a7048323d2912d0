"""Faults that lie in code which many calls share. An adapter lists these in `Adapter.common_code`."""

from fnmatch import fnmatchcase
from typing import NamedTuple


class CommonCode(NamedTuple):
    """Every fault with this verdict in these ops comes from one place, so they make one finding.

    It changes no verdict. `ops` holds names or globs; with none, it is for every op.
    """

    name: str
    verdict: str
    ops: tuple[str, ...] = ()

    def explains(self, op: str, verdict: str) -> bool:
        return verdict == self.verdict and any(fnmatchcase(op, pattern) for pattern in self.ops or ("*",))
