"""Writes a results file so that it can be read at any moment. Only its last line marks it complete."""

import json
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile
from typing import IO, Any

from zerosize.errors import UsageError
from zerosize.files import is_standard_output, is_stream

FORMAT = 1

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False).encode

_GZIP_FRAMING = 31  # zlib's `wbits`


class ResultsWriter:
    """Touches nothing until `begin`. Until `close`, the results can be read back from `readable`.

    `path` may be a file, a pipe, a device or None. With `private_copy`, `readable` is never the user's file.
    """

    def __init__(self, path: Path | None, private_copy: bool = False) -> None:
        self.path = path
        self.is_kept = path is not None and not is_stream(path) and not is_standard_output(path)
        self._needs_copy = private_copy or not self.is_kept
        self._gzip = zlib.compressobj(wbits=_GZIP_FRAMING) if path and path.suffix.lower() == ".gz" else None
        self._open_files = ExitStack()
        self._target: IO[bytes] | None = None
        self._copy: IO[bytes] | None = None
        self._earlier: IO[bytes] | None = None  # what the file held before this run

    @property
    def readable(self) -> Path:
        return Path(self._copy.name) if self._copy else Path(str(self.path))

    def begin(self, header: dict[str, Any]) -> None:
        if self._needs_copy:
            with _writing("a temporary file"):
                self._copy = self._open_files.enter_context(NamedTemporaryFile(prefix="zerosize-", buffering=0))  # noqa: SIM115
        if self.path:
            with _writing(self.path):
                self._target = self._take_file(self.path) if self.is_kept else self._open_stream(self.path)
        self.write(encode({"format": FORMAT, **header}) + "\n")

    def _open_stream(self, path: Path) -> IO[bytes]:
        sys.stdout.flush()
        return self._open_files.enter_context(open(os.dup(1) if is_standard_output(path) else path, "wb", buffering=0))

    def _take_file(self, path: Path) -> IO[bytes]:
        import fcntl  # Windows lacks it, and must get as far as being refused

        path.parent.mkdir(parents=True, exist_ok=True)
        file = self._open_files.enter_context(path.open("a+b", buffering=0))
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"cannot write {path}: another run is writing it") from None
        except OSError:
            pass  # some network file systems have no locks
        if file.tell():
            file.seek(0)
            with _writing("a temporary file"):
                earlier = self._open_files.enter_context(TemporaryFile(buffering=0))  # noqa: SIM115
                while chunk := file.read(2**20):
                    _write_all(earlier, chunk)
            self._earlier = earlier
            file.truncate(0)
        return file

    def write(self, lines: str) -> None:
        data = lines.encode()
        if self._copy:
            with _writing("a temporary file"):
                _write_all(self._copy, data)
        if self._gzip:
            data = self._gzip.compress(data) + self._gzip.flush(zlib.Z_SYNC_FLUSH)
        self._write_target(data)

    def _write_target(self, data: bytes) -> None:
        if self._target:
            with _writing(self.path):
                _write_all(self._target, data)

    def finish(self, results: int) -> None:
        self.write(encode({"complete": True, "results": results}) + "\n")
        if self._gzip:
            self._write_target(self._gzip.flush())

    def undo(self) -> None:
        """Puts back what the file held, for a run that turned out to be impossible."""
        if self._earlier and self._target:
            with suppress(OSError):  # the reason why the run failed matters more
                self._target.truncate(0)
                self._earlier.seek(0)
                shutil.copyfileobj(self._earlier, self._target)

    def release(self) -> None:
        """Lets go of the user's file, and keeps the private copy."""
        for file in filter(None, (self._target, self._earlier)):
            file.close()

    def close(self) -> None:
        self._open_files.close()


def _write_all(file: IO[bytes], data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(file.fileno(), rest) :]


@contextmanager
def _writing(what: object) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {what}: {error.strerror}") from None
