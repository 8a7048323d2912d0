"""Faults that lie in code which many calls share. An adapter lists these in `Adapter.common_code`."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple


class CommonCode(NamedTuple):
    """Every fault with this verdict in these ops comes from one place, so they make one finding.

    It changes no verdict. `ops` holds names or globs; with none, it is for every op. `error` is a regular expression
    that the framework's words must hold.
    """

    name: str
    verdict: str
    ops: tuple[str, ...] = ()
    error: str = ""

    def explains(self, op: str, verdict: str, said: str) -> bool:
        is_covered = not self.ops or any(fnmatchcase(op, pattern) for pattern in self.ops)
        return verdict == self.verdict and is_covered and bool(re.search(self.error, said))
