"""Faults that lie in code which many calls share. An adapter lists these in `Adapter.common_code`."""

import re
from typing import NamedTuple

from zerosize.conventions import covers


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
        return verdict == self.verdict and covers(self.ops, op) and bool(re.search(self.error, said))
