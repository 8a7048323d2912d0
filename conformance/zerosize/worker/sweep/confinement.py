"""Keeps other people's examples from downloading, or leaving files about. It stops mishaps, and not an attacker."""

import ctypes
import importlib
import os
import resource
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from zerosize.adapter import Adapter

_REFUSED = {
    **dict.fromkeys(
        ("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"),
        "use the network",
    ),
    # A program would be free of this guard.
    **dict.fromkeys(("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"), "start a program"),
}
_MORE_BYTES = 2 * 2**30  # poison touches every page, so a length that has wrapped around could fill the machine
_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000  # Linux's CLONE_NEWUSER and CLONE_NEWNET
_is_guarded = _has_own_network = False


def has_own_network() -> bool:
    return _has_own_network


def leave_the_network() -> bool:
    """Moves to a network namespace with no interface up, if the kernel allows. Open sockets go on working.

    Without privileges that takes a user namespace too, which Linux refuses to a process that has started a thread.
    """
    if sys.platform != "linux":
        return False
    unshare, user, group = ctypes.CDLL(None).unshare, os.geteuid(), os.getegid()
    if unshare(_NEW_NETWORK) == 0:
        return True
    if unshare(_NEW_USER | _NEW_NETWORK) != 0:
        return False
    with suppress(OSError):  # unmapped, it has the same rights, but goes by the name of nobody
        for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
            Path("/proc/self", name).write_text(text)
    return True


def confine(adapter: Adapter, folder: str, users_folder: str) -> None:
    """For the rest of this process's life."""
    global _is_guarded, _has_own_network
    os.chdir(folder)
    os.environ.update(HOME=folder, TMPDIR=folder, MPLBACKEND="agg")
    tempfile.tempdir = folder
    if _is_guarded:
        return
    _is_guarded, _has_own_network = True, leave_the_network()
    sys.path.append(users_folder)
    importlib.invalidate_caches()
    compiles = adapter.timeout > Adapter.timeout  # and so needs a compiler
    refused = {event: what for event, what in _REFUSED.items() if event.startswith("socket") or not compiles}

    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        if event in refused:
            raise PermissionError(f"a sweep does not let an example {refused[event]}")

    sys.addaudithook(refuse)
    if sys.platform == "linux" and not adapter.synchronise:  # a device's driver maps far more
        used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > used + _MORE_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (used + _MORE_BYTES, hard))
