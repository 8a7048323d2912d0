"""Reading and replacing the user's files."""

import io
import os
from collections.abc import Iterable
from pathlib import Path

from zerosize.errors import FileProblem, UsageError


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
    target = path.resolve()
    scratch = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if path.exists() and not path.is_file():  # /dev/stdout and the like cannot be renamed over
            path.write_text(text, encoding="utf-8")
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            scratch.write_text(text, encoding="utf-8", errors="backslashreplace")
            os.replace(scratch, target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def require_writable(outputs: Iterable[Path | None], kept: Iterable[Path] = ()) -> None:
    """Refuse before a long run what would fail after it, or would overwrite an input or another output."""
    taken = {Path(os.path.realpath(path)) for path in kept}
    for path in filter(None, outputs):
        target = Path(os.path.realpath(path))
        if target in taken:
            raise UsageError(f"cannot write {path}: this command also uses that file for something else")
        nearest = next(each for each in (target, *target.parents) if os.path.exists(each))
        if nearest.is_dir() == (nearest == target) or not os.access(nearest, os.W_OK):
            raise UsageError(f"cannot write {path}: it is a folder, or its folder cannot be written to")
        taken.add(target)
