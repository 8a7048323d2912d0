"""The command line. A command's module is imported only when it runs, which keeps `--help` quick."""

import atexit
import gc
import importlib
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

from zerosize.cli.arguments import parse
from zerosize.errors import UsageError
from zerosize.escapes import without_escapes
from zerosize.platforms import require_supported_system

_RESULTS_ONLY = ("report", "diff")  # they need no ops, and take the flags so that a script can give them to all
_LOAD_THEIR_OWN = ("run", "sweep")  # with their plan, since --failed may bring further ops
INTERRUPTED = 130
BROKEN_PIPE = 141  # as if ended by SIGPIPE
OBJECTS_PER_COLLECTION = 50_000  # at Python's default, the collector walks the same cases again and again


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run_command(argv)
        finally:
            sys.stdout.flush()
    except UsageError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as into `head`
        _drop_output()
        return BROKEN_PIPE
    except OSError as error:  # a full disk, or no temporary folder
        return _refuse(f"{error.filename or 'cannot write'}: {error.strerror or error}")


def _run_command(argv: Sequence[str] | None) -> int:
    options = parse(argv)
    require_supported_system()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # arrays are tiny, and its threads spin as NumPy loads
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # or Python ends by searching every module for cycles
    command = importlib.import_module(f"zerosize.cli.{options.command.replace('-', '_')}")
    with _with_users_ops(options):
        status: int = command.main(options)
    return status


def _with_users_ops(options: Namespace) -> AbstractContextManager[object]:
    """Makes `--ops`, `--bind` and their settings hold for the command."""
    if options.command in (*_RESULTS_ONLY, *_LOAD_THEIR_OWN):
        return nullcontext()
    from zerosize.extensions import using
    from zerosize.settings import find_settings

    return using(find_settings(), options.ops_files, options.bind)


def _prepare_streams() -> None:
    """A closed stream becomes the null device, before a file takes its number. What it cannot encode is escaped."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8", errors="replace"))  # noqa: SIM115
            os.set_inheritable(getattr(sys, name).fileno(), True)
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _refuse(message: str) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    with suppress(OSError):
        print(f"zerosize: {without_escapes(message)}", file=sys.stderr, flush=True)
    return 2


def _drop_output() -> None:
    """Or Python would complain of the unwritten rest as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
