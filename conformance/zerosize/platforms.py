"""Where zerosize can run. Every front asks before it imports anything that Windows lacks."""

import sys

from zerosize.errors import UsageError


def require_supported_system() -> None:
    if sys.platform.startswith("win"):
        raise UsageError("Windows is not supported, as workers need fork and Unix sockets; use Linux or WSL 2")
