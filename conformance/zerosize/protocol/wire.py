"""Frames between host and worker: a JSON header and raw bytes. Pickles would not cross NumPy versions."""

import ctypes
import json
import mmap
import os
import signal
import socket
import struct
import sys
from functools import lru_cache
from typing import Any

from zerosize.protocol.messages import Report, read_message

POISON = 0x5A  # glibc fills new memory with the complement of MALLOC_PERTURB_, and freed memory with the value
FREED = 0xA5

_LENGTHS = struct.Struct("<II")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


def _frame(text: bytes, payload: bytes) -> bytes:
    return _LENGTHS.pack(len(text), len(payload)) + text + payload


@lru_cache(maxsize=4096)
def _report_text(items: tuple[tuple[str, object], ...]) -> bytes:
    """Most reports differ from an earlier one only in their payload."""
    return _encode(dict(items)).encode()


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self._buffer = bytearray()

    @property
    def has_unread(self) -> bool:
        return bool(self._buffer)

    def send(self, message: tuple[Any, ...], payload: bytes = b"") -> None:
        """`message` has one of the types in `messages`."""
        self.socket.sendall(_frame(_encode([type(message).__name__, message]).encode(), payload))

    def receive(self) -> tuple[Any, bytes]:
        """Raises EOFError if the other end has gone, and TimeoutError after the socket's timeout."""
        buffer = self._buffer
        self._fill(_LENGTHS.size)
        text, payload = _LENGTHS.unpack_from(buffer)
        middle = _LENGTHS.size + text
        self._fill(middle + payload)
        message = read_message(*_decode(buffer[_LENGTHS.size : middle].decode())[0])
        frame = message, bytes(buffer[middle : middle + payload])
        del buffer[: middle + payload]
        return frame

    def _fill(self, size: int) -> None:
        while len(self._buffer) < size:
            try:
                chunk = self.socket.recv(65_536)
            except ConnectionError:
                raise EOFError from None
            if not chunk:
                raise EOFError
            self._buffer += chunk


class Journal:
    """A file in which a worker leaves each frame as it is made, without waking the host. It outlives a crash.

    Both hold one open file, and so share its position, which marks the end of the frames. Before them is the stage.
    """

    _START = mmap.PAGESIZE

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self.stage = mmap.mmap(descriptor, 1)

    def clear(self) -> None:
        os.lseek(self._descriptor, self._START, os.SEEK_SET)

    def size(self) -> int:
        return os.lseek(self._descriptor, 0, os.SEEK_CUR) - self._START

    def add(self, report: Report, payload: bytes) -> None:
        rest = _frame(_report_text(tuple(report.items())), payload)
        while rest:
            rest = rest[os.write(self._descriptor, rest) :]

    def frames(self, size: int) -> list[tuple[bytes, bytes]]:
        """Each report's JSON and its payload, if they are whole within the first `size` bytes."""
        data = b""
        while chunk := os.pread(self._descriptor, size - len(data), self._START + len(data)):
            data += chunk
        frames = []
        end = 0
        while (start := end + _LENGTHS.size) <= len(data):
            text, payload = _LENGTHS.unpack_from(data, end)
            if (end := start + text + payload) <= len(data):
                frames.append((data[start : start + text], data[start + text : end]))
        return frames


def die_with_parent(parent: int) -> None:
    """Even a parent that is killed outright leaves no hung process behind."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(1, signal.SIGKILL)  # PR_SET_PDEATHSIG
    if os.getppid() != parent:
        os._exit(1)
