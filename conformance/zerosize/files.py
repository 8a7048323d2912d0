"""Reading and replacing the user's files."""

import io
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from zerosize.errors import FileProblem, UsageError

STANDARD_STREAM = Path("-")


def is_standard_output(path: Path | None) -> bool:
    """`-`, /dev/stdout, or the very file that the shell sends the output to."""
    try:
        same = path is not None and os.path.samestat(os.stat(path), os.fstat(1))
    except OSError:
        return path == STANDARD_STREAM
    return path == STANDARD_STREAM or (same and not _is_null(path))


def _is_null(path: Path | None) -> bool:
    return path is not None and os.path.realpath(path) == os.devnull


def is_stream(path: Path) -> bool:
    """A pipe or a device, which cannot be read twice or renamed over."""
    try:
        mode = os.stat(path).st_mode
    except OSError:
        return path == STANDARD_STREAM
    return path == STANDARD_STREAM or not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def from_here(path: Path) -> str:
    """The path from the working directory, if it lies below that."""
    whole = Path(os.path.abspath(path))
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else path)


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)  # a pipe has no size to ask for
        if len(data) > max_bytes:
            raise FileProblem(path, 0, f"larger than the limit of {max_bytes:,} bytes")
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except OSError as error:
        raise FileProblem(path, 0, str(error.strerror)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileProblem(path, line, "not UTF-8 text; save the file as UTF-8") from None


def replace_text(path: Path, text: str) -> None:
    """Write so that a reader, or a kill, finds either the old file or the new one."""
    data = text.encode(errors="backslashreplace")
    try:
        if is_standard_output(path):
            sys.stdout.flush()
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif is_stream(path):
            path.write_bytes(data)
        else:
            _replace_file(path.resolve(), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def _replace_file(target: Path, data: bytes) -> None:
    scratch = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        scratch.write_bytes(data)
        if target.exists():
            shutil.copymode(target, scratch)
        os.replace(scratch, target)
    finally:
        scratch.unlink(missing_ok=True)


def require_writable(outputs: Iterable[Path | None], kept: Iterable[Path] = ()) -> None:
    """Refuse before a long run what would fail after it, or would overwrite an input or another output."""
    taken = {Path(os.path.realpath(path)) for path in kept if path != STANDARD_STREAM}
    for path in filter(None, outputs):
        target = Path(os.path.realpath("/dev/stdout" if path == STANDARD_STREAM else path))
        if _is_null(target):
            continue
        if target in taken:
            raise UsageError(f"cannot write {path}: this command also uses that file for something else")
        taken.add(target)
        if is_stream(path) or is_standard_output(path):
            continue
        nearest = next(each for each in (target, *target.parents) if os.path.exists(each))
        if nearest.is_dir() == (nearest == target) or not os.access(nearest, os.W_OK):
            raise UsageError(f"cannot write {path}: it is a folder, or its folder cannot be written to")
