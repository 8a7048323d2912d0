"""Reads a baseline: the non-passes that a team knows of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from zerosize import yamltree
from zerosize.errors import Problem, UsageError, suggestion
from zerosize.files import read_text
from zerosize.gate.coverage import FIRST_SUITE, UNKNOWN_CASES, Covered, in_words
from zerosize.reference import find_op
from zerosize.results import pins
from zerosize.results.features import GRADIENTS, LAYOUTS
from zerosize.scalars import check_keys, integer, is_none, text
from zerosize.selection import EVERYTHING, Selectors, case_of, is_literal, named_op
from zerosize.tiers import TIERS, WIDEST_TIER
from zerosize.verdicts import PHASES, WORST_FIRST
from zerosize.yamltree import as_list, expect_map

FORMAT = 1
FILE_BYTES = 16_000_000

InTier = Callable[[str, str], bool]  # whether the variant with an id is in a tier


@dataclass(frozen=True)
class Entry:
    select: tuple[str, ...]
    verdict: str
    reason: str = ""
    link: str = ""
    excepted: tuple[str, ...] = ()
    tier: str = WIDEST_TIER  # only variants of this tier are listed, whatever else the globs match
    phases: tuple[str, ...] = ()  # any one of them; with none, any phase
    errors: tuple[str, ...] = ()
    others: tuple[str, ...] = ()  # verdicts that come instead on some runs, as where stray memory is read
    line: int = field(default=0, compare=False)
    position: int = field(default=0, compare=False)

    def lists(self, verdict: str, pin: pins.Pin) -> bool:
        return verdict in self.others or (verdict == self.verdict and pins.allows(self.phases, self.errors, pin))

    @property
    def is_pinned(self) -> bool:
        return bool(self.phases or self.errors)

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


Matcher = tuple[Entry, Selectors, Selectors]  # with its `select` and its `except`


def first_entry(matchers: Iterable[Matcher], variant_id: str, in_tier: InTier | None) -> Entry | None:
    for entry, selected, excepted in matchers:
        matches = selected.match(variant_id) and not excepted.match(variant_id)
        if matches and (entry.tier == WIDEST_TIER or in_tier is None or in_tier(variant_id, entry.tier)):
            return entry
    return None


@dataclass
class Baseline:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    backend: str = ""
    version: str = ""  # of the framework that it was made on
    covers: str = ""  # what was run to make it, for people to read
    covered: list[Covered] = field(default_factory=list)  # the same, for the gate
    is_bundled: bool = field(default=False, compare=False)
    _matchers: dict[str, list[Matcher]] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def title(self) -> str:
        return f"bundled {self.path.name}" if self.is_bundled else str(self.path)

    def coverage(self, features: Iterable[str]) -> list[Covered]:
        """`covered`, or as much as a file without it can tell, given the features that the adapter has now."""
        if self.covered:
            return self.covered
        had = tuple(sorted({*features, *self._features_in_entries}))
        everything = Covered((EVERYTHING,), WIDEST_TIER, FIRST_SUITE, UNKNOWN_CASES, had)
        if self.covers not in ("the quick tier", "a selection of the quick tier"):  # as zerosize 0.1 wrote it
            return [everything]
        beyond = [replace(everything, select=self._ops_beyond_quick)] if self._ops_beyond_quick else []
        return [replace(everything, tier="quick"), *beyond]

    def coverage_in_words(self, suite: int) -> str:
        """For a run of this revision of the suite."""
        words = in_words(self.covered) if all(item.cases for item in self.covered) and self.covered else self.covers
        is_older = any(item.suite < suite for item in self.coverage(()))
        return f"{words or 'the variants'} of an earlier zerosize" if is_older else words

    @cached_property
    def _ops_beyond_quick(self) -> tuple[str, ...]:
        return tuple(sorted({op or EVERYTHING for e in self.entries if e.tier == WIDEST_TIER for op in e.by_op}))

    @cached_property
    def _features_in_entries(self) -> list[str]:
        text = " ".join(each for entry in self.entries for each in (*entry.select, *entry.excepted))
        found = [feature for feature, sign in ((GRADIENTS, "wrt:"), (LAYOUTS, "layout:")) if sign in text]
        backward = any(entry.verdict == "missing-grad" or "backward" in entry.phases for entry in self.entries)
        return found + [GRADIENTS] * backward

    @cached_property
    def spellings(self) -> dict[str | None, set[str]]:
        """By op, those that selectors name."""
        found: dict[str | None, set[str]] = {}
        for selector in (each for entry in self.entries for each in entry.select):
            for part in selector.split("/"):
                if part.startswith("via:") and is_literal(part):
                    found.setdefault(named_op(selector), set()).add(part.removeprefix("via:"))
        return found

    def entry_for(self, variant_id: str, in_tier: InTier | None = None) -> Entry | None:
        """The first entry that lists the variant. Without `in_tier`, the variant is taken to be in every tier."""
        return first_entry(self.matchers_of(case_of(variant_id)), variant_id, in_tier)

    def matchers_of(self, case_id: str) -> list[Matcher]:
        """The entries that may list a variant of the case. Kept for its op too, since every case asks."""
        op = case_id.partition("/")[0]
        if op not in self._matchers:
            parts = ((entry, *entry.about(op)) for entry in self.entries if op in entry.by_op or None in entry.by_op)
            self._matchers[op] = [(entry, Selectors(yes), Selectors(no)) for entry, yes, no in parts]
        if case_id not in self._matchers:
            self._matchers[case_id] = [each for each in self._matchers[op] if each[1].may_match_case(case_id)]
        return self._matchers[case_id]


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
    problems += check_keys(document, ("format", "backend", "version", "covers", "covered", "entries"))
    baseline.backend, baseline.version, baseline.covers = (
        str(text(document.get(key, ""), key)) for key in ("backend", "version", "covers")
    )
    for node in _items(document, "covered"):
        try:
            baseline.covered.append(_covered(expect_map(node, "an item of `covered`")))
        except Problem as problem:
            problems.append(problem)
    for position, node in enumerate(_items(document, "entries")):
        try:
            baseline.entries.append(_entry(expect_map(node, "an entry"), position))
        except Problem as problem:
            problems.append(problem)


def _items(node: yamltree.Map, key: str) -> list[Any]:
    value = node.get(key)
    return as_list(value) if value and not is_none(value) else []


def _require_keys(node: yamltree.Map, what: str, needed: Sequence[str], optional: Sequence[str]) -> None:
    for problem in check_keys(node, (*needed, *optional)):
        raise problem
    for key in needed:
        if not node.get(key):
            raise Problem(node, f"{what} has no `{key}`")


def _one_of(node: Any, what: str, known: Sequence[str]) -> str:
    if (word := text(node, what)) not in known:
        raise Problem(node, f"{word} is no {what}: {suggestion(word, known)}")
    return str(word)


def _covered(node: yamltree.Map) -> Covered:
    _require_keys(node, "the item", ("select", "tier", "suite"), ("cases", "with"))
    return Covered(
        select=_selectors(node, "select"),
        tier=_one_of(node["tier"], "tier", TIERS),
        suite=integer(node["suite"], "suite"),
        cases=str(text(node.get("cases", UNKNOWN_CASES), "cases")),
        features=tuple(str(text(item, "with")) for item in _items(node, "with")),
    )


def _entry(node: yamltree.Map, position: int) -> Entry:
    optional = ("or", "except", "tier", "phase", "error", "reason", "link")
    _require_keys(node, "the entry", ("select", "verdict"), optional)
    return Entry(
        verdict=_one_of(node["verdict"], "verdict", WORST_FIRST),
        others=tuple(_one_of(item, "verdict", WORST_FIRST) for item in _items(node, "or")),
        tier=_one_of(node.get("tier", WIDEST_TIER), "tier", TIERS),
        select=_selectors(node, "select"),
        excepted=_selectors(node, "except"),
        phases=tuple(_one_of(item, "phase", PHASES) for item in _items(node, "phase")),
        errors=tuple(str(text(item, "error")) for item in _items(node, "error")),
        reason=str(text(node.get("reason", ""), "reason")),
        link=str(text(node.get("link", ""), "link")),
        line=node.line,
        position=position,
    )


def _selectors(node: yamltree.Map, key: str) -> tuple[str, ...]:
    items: list[Any] = as_list(node.get(key) or [])
    words = tuple(str(text(item, key)) for item in items)
    for before, item in pairwise(items):
        if before.line == item.line and ":" in before and not _may_name_an_op(item):
            raise Problem(item, f"{key}: YAML cuts {before},{item} at its comma; put it in quotes")
    return words


def _may_name_an_op(selector: str) -> bool:
    try:
        return (name := named_op(selector)) is None or bool(find_op(name))
    except UsageError:
        return False
