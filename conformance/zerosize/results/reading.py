"""Reads results files, and joins shards and separate runs into one view."""

import gzip
import json
import re
import shutil
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any, cast

from zerosize.errors import UsageError
from zerosize.files import STANDARD_STREAM, is_stream
from zerosize.results.result import CaseLine, Result
from zerosize.results.upgrade import add_why
from zerosize.results.writing import FORMAT
from zerosize.verdicts import PASS, WORST_FIRST, Why

_VERDICTS = {str(verdict): verdict for verdict in WORST_FIRST}
_WHYS = {str(why): why for why in Why}
_OPS_IN_FIRST_SUITE = 319
_HEADER_TYPES = {"suite": int, "tier": str, "selectors": list, "cases": list, "ops": dict, "rules": dict}

Skip = Callable[[str], bool] | None


def _is_plain_pass(line: str) -> bool:
    """Spares parsing most lines, in whatever order their keys are. Within a text, quotes are escaped."""
    return '"verdict":"pass"' in line and line.count('"verdict"') == 1 and '"gate"' not in line


def _copy_of_stream(path: Path) -> IO[bytes]:
    """Results are read several times, and a pipe can be read only once."""
    try:
        copy = NamedTemporaryFile(prefix="zerosize-")  # noqa: SIM115
        with open(
            sys.stdin.fileno() if path == STANDARD_STREAM else path, "rb", closefd=path != STANDARD_STREAM
        ) as pipe:
            shutil.copyfileobj(pipe, copy)
        copy.flush()
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    return copy


class ResultsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.complete = False  # known once the lines have been read
        self._copy = _copy_of_stream(path) if is_stream(path) else None
        _, self.header = next(self._lines(), (0, {}))
        if isinstance(version := self.header.get("format"), int) and version > FORMAT:
            raise UsageError(
                f"{path}: results format {version} is newer than this zerosize, which reads format {FORMAT}"
            )
        if version != FORMAT or not isinstance(self.header.get("backends"), dict):
            raise UsageError(f"{path}: not a zerosize results file: its first line must hold `format` and `backends`")
        wrong = [key for key, kind in _HEADER_TYPES.items() if not isinstance(self.header.get(key, kind()), kind)]
        if not all(isinstance(info, dict) for info in self.header["backends"].values()):
            wrong.append("backends")
        if wrong:
            raise UsageError(f"{path}:1: `{wrong[0]}` is not as zerosize writes it")

    @property
    def suite(self) -> int:
        """The revision of the suite."""
        return int(self.header.get("suite", 1))

    @property
    def knows_all_cases(self) -> bool:
        """Under pytest, zerosize 0.1 counted an op's bundled cases only in the files that were collected."""
        is_bundled = self.header.get("cases") == []
        return "suite" in self.header or not is_bundled or len(self.header.get("ops", ())) >= _OPS_IN_FIRST_SUITE

    @property
    def is_filtered(self) -> bool:
        """Whether something besides the selectors chose what was run."""
        return bool(self.header.get("filtered")) or not self.knows_all_cases

    def _text(self) -> IO[str]:
        path = self._copy.name if self._copy else self.path
        with open(path, "rb") as file:
            is_packed = file.read(2) == b"\x1f\x8b"
        return (gzip.open if is_packed else open)(path, "rt", encoding="utf-8-sig", errors="replace")

    def _lines(self, is_skipped: Skip = None) -> Iterator[tuple[int, dict[str, Any]]]:
        try:
            with self._text() as file:
                for number, line in enumerate(file, 1):
                    if is_skipped and is_skipped(line):
                        continue
                    try:
                        record = json.loads(line) if line.strip() else None
                    except (ValueError, RecursionError):
                        if not line.endswith("\n") and number > 1:  # the run was killed as it wrote
                            return
                        raise UsageError(f"{self.path}:{number}: not a line of zerosize results") from None
                    if isinstance(record, dict):
                        yield number, record
        except EOFError:  # a packed file of a run that was killed
            return
        except (OSError, zlib.error) as error:
            raise UsageError(f"{self.path}: {getattr(error, 'strerror', None) or error}") from None

    def malformed(self, record: Mapping[str, Any], error: object) -> UsageError:
        return UsageError(f"{self.path}: the result {record.get('id')!r} is malformed: {error}")

    def records(self, without_passes: bool = False) -> Iterator[Result | CaseLine]:
        """Each variant's result, and each case's line of coverage. Without passes, `complete` stays as it was."""
        count, is_complete = 0, False
        for number, record in self._lines(_is_plain_pass if without_passes else None):
            if "format" in record:
                if count or is_complete:
                    raise UsageError(f"{self.path}:{number}: a second run starts here; give the files one by one")
            elif "complete" in record:
                is_complete = record.get("results") == count
            elif str(record.get("backend")) not in self.header["backends"]:
                raise UsageError(f"{self.path}:{number}: the line names no backend of this run")
            else:
                if "verdict" in record:
                    is_named = isinstance(record.get("id"), str) and "op" in record
                    if not is_named or str(record["verdict"]) not in _VERDICTS:
                        raise self.malformed(record, "it needs an id, an op and a known verdict")
                    record["verdict"] = _VERDICTS[record["verdict"]]
                    if record["verdict"] is not PASS:
                        self._read_non_pass(cast(Result, record))
                    count += 1
                yield cast("Result | CaseLine", record)
        if not without_passes:
            self.complete = is_complete

    def passes(self, ops: Iterable[str]) -> Iterator[Result]:
        """Those of these ops that `records` leaves out. Only for a file that this run has written."""
        of_ops = re.compile("|".join(re.escape(f'"op":{json.dumps(op)}') for op in ops))
        for _, record in self._lines(lambda line: not (of_ops.search(line) and _is_plain_pass(line))):
            yield cast(Result, record)

    def _read_non_pass(self, result: Result) -> None:
        if missing := {"phase", "message", "inputs"} - result.keys():
            raise self.malformed(result, f"it has no `{min(missing)}`")
        if "why" not in result:
            add_why(result)
        elif (why := _WHYS.get(str(result["why"]))) is not None:  # a newer zerosize may know others
            result["why"] = why
            if (anyway := _VERDICTS.get(str(result.get("anyway")))) is not None:
                result["anyway"] = anyway


class Results:
    """One or more files. A backend at one version is one column, whichever files and interpreters it came from."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.files = [ResultsFile(path) for path in paths]
        self._overruled: dict[tuple[str, ResultsFile, ResultsFile], list[tuple[str, str]]] = {}
        self.rules: dict[str, Any] = {}
        self.ops: dict[str, Any] = {}
        identities: list[dict[str, tuple[str, str, int]]] = []
        for file in self.files:
            self.rules |= file.header.get("rules", {})
            self.ops |= file.header.get("ops", {})
            repeats: Counter[tuple[str, str]] = Counter()
            identities.append({})
            for label, info in file.header["backends"].items():
                identity = (info.get("name", label), info.get("version", ""))
                identities[-1][label] = (*identity, repeats[identity])
                repeats[identity] += 1
        sharing = Counter(name for name, *_ in {each for found in identities for each in found.values()})
        self.columns: dict[str, dict[str, Any]] = {}  # a backend's header entry, with the `label` it was run under
        self._column_of: list[dict[str, str]] = []
        for file, found in zip(self.files, identities, strict=True):
            self._column_of.append({})
            for label, (name, version, repeat) in found.items():
                column = label if repeat else f"{name} {version}" if sharing[name] > 1 else name
                self._column_of[-1][label] = column
                self.columns[column] = {**file.header["backends"][label], "label": label}

    def __iter__(self) -> Iterator[Result]:
        """Results with their column as `backend`. Of a variant that is in several files, the last file's."""
        return (record for _, record in self.records() if "verdict" in record)

    def records(self, without_passes: bool = False) -> Iterator[tuple[ResultsFile, Result | CaseLine]]:
        """As iterating does, with each case's line of coverage too, and the file that each came from."""
        files_of = Counter(column for columns in self._column_of for column in columns.values())
        seen: dict[str, dict[str, tuple[str, ResultsFile]]] = defaultdict(dict)
        overruled: dict[tuple[str, ResultsFile, ResultsFile], list[tuple[str, str]]] = {}
        if not without_passes:
            self._overruled = overruled
        for file, columns in reversed(list(zip(self.files, self._column_of, strict=True))):
            for record in file.records(without_passes):
                column = record["backend"] = columns[record["backend"]]
                if files_of[column] > 1 and "verdict" in record:
                    verdict, later = seen[column].setdefault(record["id"], (record["verdict"], file))
                    if later is not file:
                        if record["verdict"] not in (verdict, PASS):
                            found = overruled.setdefault((column, file, later), [])
                            found.append((record["verdict"], record["id"]))
                        continue
                yield file, record

    def passes(self, ops: Iterable[str]) -> Iterator[tuple[ResultsFile, Result]]:
        """See `ResultsFile.passes`."""
        (file,), (columns,) = self.files, self._column_of
        for result in file.passes(ops):
            result["backend"] = columns[result["backend"]]
            yield file, result

    def files_of(self, column: str) -> list[ResultsFile]:
        return [file for file, columns in zip(self.files, self._column_of, strict=True) if column in columns.values()]

    def overlaps(self, of_column: str | None = None) -> list[str]:
        """What is hidden because a later file has the same variants with other verdicts. Ask after reading."""
        lines = []
        for (column, earlier, later), hidden in self._overruled.items():
            if of_column in (None, column):
                worst_first = sorted(hidden, key=lambda each: WORST_FIRST.index(_VERDICTS[each[0]]))
                counts = ", ".join(f"{n:,} {verdict}" for verdict, n in Counter(v for v, _ in worst_first).items())
                lines.append(
                    f"{column} was run twice, and the later {later.path} overrules {counts} of {earlier.path},"
                    f" such as {worst_first[0][1]}; `zerosize diff` compares the two"
                )
        return lines

    def gaps(self) -> list[str]:
        """Why the results are incomplete, if they are. Ask after reading them."""
        reasons = [f"{file.path} is incomplete: its run did not finish" for file in self.files if not file.complete]
        for column in self.columns:
            shards = {tuple(shard) for file in self.files_of(column) if (shard := file.header.get("shard"))}
            for total in sorted({total for _, total in shards}):
                if missing := [f"{n}/{total}" for n in range(1, total + 1) if (n, total) not in shards]:
                    reasons.append(f"{column} is incomplete: shard {', '.join(missing)} is missing")
        return reasons
