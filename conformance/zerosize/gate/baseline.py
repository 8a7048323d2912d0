"""Reads a baseline: the non-passes that a team knows of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from zerosize import yamltree
from zerosize.cases.variants import TIERS
from zerosize.errors import UsageError, suggestion
from zerosize.files import read_text
from zerosize.reference import find_op
from zerosize.scalars import check_keys, integer, is_none, text
from zerosize.selection import Selectors, named_op
from zerosize.verdicts import WORST_FIRST
from zerosize.yamltree import Problem, as_list, expect_map

FORMAT = 1
FILE_BYTES = 16_000_000


@dataclass(frozen=True)
class Entry:
    select: tuple[str, ...]
    verdict: str
    reason: str = ""
    link: str = ""
    excepted: tuple[str, ...] = ()
    tier: str = "full"  # `quick`: only variants of that tier are listed, whatever else the globs match
    line: int = field(default=0, compare=False)

    @property
    def words(self) -> tuple[str, str, str]:
        return self.verdict, self.reason, self.link

    @cached_property
    def by_op(self) -> dict[str | None, tuple[list[str], list[str]]]:
        """`select` and `except` by the op that they name; under None, those that name no single op."""
        parts: dict[str | None, tuple[list[str], list[str]]] = {}
        for side, selectors in enumerate((self.select, self.excepted)):
            for selector in selectors:
                parts.setdefault(named_op(selector), ([], []))[side].append(selector)
        return parts

    def about(self, op: str) -> tuple[list[str], list[str]]:
        """The part of `select` and of `except` that can match the op's variants."""
        own, general = (self.by_op.get(key, ([], [])) for key in (op, None))
        return general[0] + own[0], general[1] + own[1]


@dataclass
class Baseline:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    backend: str = ""
    version: str = ""  # of the framework that it was made on
    covers: str = ""  # what was run to make it, for people to read
    _matchers: dict[str, list[tuple[Entry, Selectors, Selectors]]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def entry_for(self, variant_id: str, in_quick: Callable[[str], bool] | None = None) -> Entry | None:
        """The first entry that lists the variant. A run beyond the quick tier must say which ids are `in_quick`."""
        op = variant_id.partition("/")[0]
        if (matchers := self._matchers.get(op)) is None:
            parts = ((entry, *entry.about(op)) for entry in self.entries if op in entry.by_op or None in entry.by_op)
            matchers = self._matchers[op] = [(entry, Selectors(yes), Selectors(no)) for entry, yes, no in parts]
        for entry, selected, excepted in matchers:
            matches = selected.match(variant_id) and not excepted.match(variant_id)
            if matches and (entry.tier == "full" or in_quick is None or in_quick(variant_id)):
                return entry
        return None


def read_baseline(path: Path) -> Baseline:
    return parse_baseline(read_text(path, FILE_BYTES), path)


def parse_baseline(source: str, path: Path) -> Baseline:
    problems: list[Problem] = []
    baseline = Baseline(path)
    try:
        documents = yamltree.parse(source, problems)
        if len(documents) != 1:
            raise Problem(1, "a baseline is one YAML document, with `format: 1` and `entries`")
        _read_document(baseline, expect_map(documents[0], "a baseline"), problems)
    except Problem as problem:
        problems.append(problem)
    if problems:
        raise UsageError("\n".join(f"{path}:{problem.line or 1}: {problem}" for problem in problems))
    return baseline


def _read_document(baseline: Baseline, document: yamltree.Map, problems: list[Problem]) -> None:
    if "format" not in document:
        raise Problem(document, f"`format: {FORMAT}` is missing; is this a baseline?")
    if (version := integer(document["format"], "format")) != FORMAT:
        raise Problem(document["format"], f"baseline format {version}: this zerosize reads format {FORMAT}")
    problems += check_keys(document, ("format", "backend", "version", "covers", "entries"))
    baseline.backend, baseline.version, baseline.covers = (
        str(text(document.get(key, ""), key)) for key in ("backend", "version", "covers")
    )
    entries = document.get("entries")
    for node in as_list(entries) if entries and not is_none(entries) else []:
        try:
            baseline.entries.append(_entry(expect_map(node, "an entry")))
        except Problem as problem:
            problems.append(problem)


def _entry(node: yamltree.Map) -> Entry:
    for problem in check_keys(node, ("select", "except", "tier", "verdict", "reason", "link")):
        raise problem
    for key in ("select", "verdict"):
        if not node.get(key):
            raise Problem(node, f"the entry has no `{key}`")
    if (verdict := text(node["verdict"], "verdict")) not in WORST_FIRST:
        raise Problem(node["verdict"], f"{verdict} is no verdict: {suggestion(verdict, WORST_FIRST)}")
    if (tier := text(node.get("tier", "full"), "tier")) not in TIERS:
        raise Problem(node["tier"], f"{tier} is no tier: {suggestion(tier, TIERS)}")

    def selectors(key: str) -> tuple[str, ...]:
        items: list[Any] = as_list(node.get(key) or [])
        words = tuple(str(text(item, key)) for item in items)
        for before, item in pairwise(items):
            if before.line == item.line and ":" in before and not _may_name_an_op(item):
                raise Problem(item, f"{key}: YAML cuts {before},{item} at its comma; put it in quotes")
        return words

    reason, link = (str(text(node.get(key, ""), key)) for key in ("reason", "link"))
    return Entry(selectors("select"), str(verdict), reason, link, selectors("except"), str(tier), node.line)


def _may_name_an_op(selector: str) -> bool:
    try:
        return (name := named_op(selector)) is None or bool(find_op(name))
    except UsageError:
        return False
