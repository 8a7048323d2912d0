"""What results say of one backend: each variant's verdict and likely cause, and how much of each op was run."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from zerosize.backend import canonical
from zerosize.errors import UsageError
from zerosize.gate.globs import Scope
from zerosize.results.causes import cause, size
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import PASS, Why


@dataclass(eq=False)
class Explanation:
    verdict: str
    reason: str


@dataclass
class OpRun:
    causes: dict[str, Explanation | None] = field(default_factory=dict)  # by id; None for an unconfirmed crash
    quick: set[str] = field(default_factory=set)  # the ids that are known to be in the quick tier
    whole: dict[str, set[str]] = field(default_factory=lambda: {"quick": set(), "full": set()})  # cases, by tier
    cases: int = 0

    def scope(self, tier: str) -> Scope:
        cases = self.whole["full"] | self.whole[tier]
        return Scope(cases, 0 < self.cases <= len(cases))


def choose_column(results: Results, wanted: str | None) -> str:
    columns = results.columns
    if wanted:
        found = [name for name, info in columns.items() if wanted in (name, info["label"])] or [
            name for name, info in columns.items() if canonical(info.get("name", name)) == canonical(wanted)
        ]
    else:
        found = [name for name, info in columns.items() if info.get("name") != "reference"] or list(columns)
    if len(found) != 1:
        raise UsageError(f"a baseline is for one backend; choose one with -b: {', '.join(map(repr, columns))}")
    return found[0]


def observe(results: Results, column: str) -> dict[str, OpRun]:
    """By op. Incomplete results are refused."""
    runs: dict[str, OpRun] = defaultdict(OpRun)
    causes: dict[tuple[Any, ...], Explanation] = {}
    smallest: dict[Explanation, tuple[Any, ...]] = {}
    passing = Explanation(PASS, "")
    working: set[tuple[str, str, bool]] = set()  # op, dtype, and whether with a gradient
    for file, record in results.records():
        if record["backend"] != column:
            continue
        try:
            run, tier = runs[record["op"]], file.header["tier"]
            if "verdict" not in record:
                run.cases = max(run.cases, file.header["ops"][record["op"]]["cases"])
                if record["whole"]:
                    run.whole[tier].add(record["case"].partition("/")[2])
                continue
            if tier == "quick":
                run.quick.add(record["id"])
            if record["verdict"] == PASS or record.get("unconfirmed"):
                run.causes[record["id"]] = passing if record["verdict"] == PASS else None
            else:
                key = (*cause(record), record["dtype"] if _control_refused(record) else "")
                found = run.causes[record["id"]] = causes.setdefault(key, Explanation(record["verdict"], ""))
                if (rank := size(record)) < smallest.setdefault(found, rank) or not found.reason:
                    smallest[found], found.reason = rank, _shortened(record["message"]) or record["verdict"]
            if record["verdict"] == PASS:
                working.add((record["op"], record["dtype"], bool(record["wrt"])))
        except (KeyError, TypeError, AttributeError) as error:
            raise UsageError(f"{file.path}: a line is not as `zerosize run` writes it ({error!r})") from None
    if gaps := results.gaps() or _unmatched_shards(results, column):
        raise UsageError("\n".join([*gaps, "the baseline was not changed"]))
    if not any(run.causes for run in runs.values()):
        raise UsageError(f"the results hold no variant of {column}")
    for (op, _, phase, *_, dtype), found in causes.items():
        # The framework's own words differ from op to op, and would give hundreds of entries for one missing dtype.
        if dtype and (op, dtype, phase == "backward") not in working:
            found.reason = f"no {dtype} {'gradient' if phase == 'backward' else 'support'}, even with nothing empty"
    return dict(runs)


def _control_refused(result: Result) -> bool:
    return result.get("why") is Why.CONTROL_REFUSED


def _shortened(message: str) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in message.strip().partition("\n")[0]).split())
    return line if len(line) <= 180 else textwrap.wrap(line, 176)[0] + " ..."


def _unmatched_shards(results: Results, column: str) -> list[str]:
    """Shards make a whole only if they split the same selection."""
    parts: dict[tuple[str, int], set[int]] = defaultdict(set)
    for file in results.files_of(column):
        if shard := file.header.get("shard"):
            parts[repr([file.header.get(key) for key in ("tier", "selectors", "ops")]), shard[1]].add(shard[0])
    incomplete = any(len(found) < total for (_, total), found in parts.items())
    return [f"{column} is incomplete: its shards are of different selections or tiers"] if incomplete else []
