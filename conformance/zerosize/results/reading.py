"""Reads results files, and joins shards and separate runs into one view."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from zerosize.errors import UsageError
from zerosize.results.result import CaseLine, Result
from zerosize.results.upgrade import add_why
from zerosize.results.writing import FORMAT
from zerosize.verdicts import PASS, WORST_FIRST, Why

_VERDICTS = {str(verdict): verdict for verdict in WORST_FIRST}
_WHYS = {str(why): why for why in Why}


def _is_plain_pass(line: str) -> bool:
    """Spares parsing most lines, in whatever order their keys are. Within a text, quotes are escaped."""
    return '"verdict":"pass"' in line and line.count('"verdict"') == 1 and '"gate"' not in line


class ResultsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.complete = False  # known once the lines have been read
        _, self.header = next(self._lines(), (0, {}))
        if isinstance(version := self.header.get("format"), int) and version > FORMAT:
            raise UsageError(
                f"{path}: results format {version} is newer than this zerosize, which reads format {FORMAT}"
            )
        if version != FORMAT or not isinstance(self.header.get("backends"), dict):
            raise UsageError(f"{path}: not a zerosize results file: its first line must hold `format` and `backends`")

    def _lines(self, without_passes: bool = False) -> Iterator[tuple[int, dict[str, Any]]]:
        try:
            with self.path.open(encoding="utf-8-sig", errors="replace") as file:
                for number, line in enumerate(file, 1):
                    if without_passes and _is_plain_pass(line):
                        continue
                    try:
                        record = json.loads(line) if line.strip() else None
                    except (ValueError, RecursionError):
                        if not line.endswith("\n") and number > 1:  # the run was killed as it wrote
                            return
                        raise UsageError(f"{self.path}:{number}: not a line of zerosize results") from None
                    if isinstance(record, dict):
                        yield number, record
        except OSError as error:
            raise UsageError(f"{self.path}: {error.strerror}") from None

    def malformed(self, record: Mapping[str, Any], error: object) -> UsageError:
        return UsageError(f"{self.path}: the result {record.get('id')!r} is malformed: {error}")

    def records(self, without_passes: bool = False) -> Iterator[Result | CaseLine]:
        """Each variant's result, and each case's line of coverage. Without passes, `complete` is not to be trusted."""
        count = 0
        self.complete = False
        for number, record in self._lines(without_passes):
            if "format" in record:
                if count or self.complete:
                    raise UsageError(f"{self.path}:{number}: a second run starts here; give the files one by one")
            elif "complete" in record:
                self.complete = record.get("results") == count
            elif record.get("backend") not in self.header["backends"]:
                raise UsageError(f"{self.path}:{number}: the line names no backend of this run")
            else:
                if "verdict" in record:
                    if not isinstance(record.get("id"), str) or str(record["verdict"]) not in _VERDICTS:
                        raise self.malformed(record, "it needs an id and a known verdict")
                    record["verdict"] = _VERDICTS[record["verdict"]]
                    if record["verdict"] is not PASS:
                        self._read_why(cast(Result, record))
                    count += 1
                yield cast("Result | CaseLine", record)

    def _read_why(self, result: Result) -> None:
        if "why" not in result:
            add_why(result)
        elif (why := _WHYS.get(str(result["why"]))) is not None:  # a newer zerosize may know others
            result["why"] = why


class Results:
    """One or more files. A backend at one version is one column, whichever files and interpreters it came from."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.files = [ResultsFile(path) for path in paths]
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
        seen: dict[str, set[str]] = defaultdict(set)
        for file, columns in reversed(list(zip(self.files, self._column_of, strict=True))):
            for record in file.records(without_passes):
                column = record["backend"] = columns[record["backend"]]
                if files_of[column] > 1 and "verdict" in record:
                    if record["id"] in seen[column]:
                        continue
                    seen[column].add(record["id"])
                yield file, record

    def files_of(self, column: str) -> list[ResultsFile]:
        return [file for file, columns in zip(self.files, self._column_of, strict=True) if column in columns.values()]

    def gaps(self) -> list[str]:
        """Why the results are incomplete, if they are. Ask after reading them."""
        reasons = [f"{file.path} is incomplete: its run did not finish" for file in self.files if not file.complete]
        for column in self.columns:
            shards = {tuple(shard) for file in self.files_of(column) if (shard := file.header.get("shard"))}
            for total in sorted({total for _, total in shards}):
                if missing := [f"{n}/{total}" for n in range(1, total + 1) if (n, total) not in shards]:
                    reasons.append(f"{column} is incomplete: shard {', '.join(missing)} is missing")
        return reasons
