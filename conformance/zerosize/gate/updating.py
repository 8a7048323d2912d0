"""Changes a baseline's entries as little as makes them agree with a run.

One op is updated at a time. A set of its variants is an integer with a bit for each, as in `globs`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from zerosize.bundled import RETIRED_NAMES
from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.globs import Variants, positions
from zerosize.gate.observed import Explanation, OpRun
from zerosize.gate.reasons import only_repeats_its_error, quotes_a_condition, reworded
from zerosize.gate.unmatched import IsRetired
from zerosize.results.pins import Pin
from zerosize.selection import named_case, named_op
from zerosize.tiers import TIERS, WIDEST_TIER
from zerosize.verdicts import PASS, UNSUPPORTED


def updated(
    old: Sequence[Entry], runs: Mapping[str, OpRun], is_retired: IsRetired, covers_retired: bool
) -> tuple[list[Entry], Counter[str]]:
    """The old entries in their places, with an empty `select` if nothing is left of one, then the new entries.

    Also how many variants are `listed` anew, are `fixed`, have `changed`, or are `unconfirmed`.
    With `covers_retired`, the old globs were made when the retired cases still ran, and are true of those too.
    """
    entries = [reworded(entry, runs) for entry in old]
    counts: Counter[str] = Counter()
    pins: dict[int, dict[str | None, set[Pin]]] = defaultdict(dict)  # by entry and op
    for op in sorted(runs):
        for n, found in _OpUpdate(op, runs[op], entries, counts, is_retired).apply().items():
            pins[n][op] = found
    if covers_retired:
        entries[: len(old)] = [_keeping_retired(was, now, is_retired) for was, now in zip(old, entries, strict=False)]
    for n, by_op in pins.items():
        ops = {op for op, (select, _) in entries[n].by_op.items() if select}
        if not entries[n].is_pinned and ops <= by_op.keys():  # variants that were not run may fail in other ways
            entries[n] = _pinned(entries[n], {pin for found in by_op.values() for pin in found})
    return entries, counts


def disagreements(baseline: Baseline, runs: Mapping[str, OpRun]) -> list[str]:
    """The ids for which the gate's own matcher expects something else than the run gave."""
    wrong = []
    for run in runs.values():
        for name, cause in run.causes.items():
            entry = baseline.entry_for(name, run.in_tier)
            if cause and not (
                entry.lists(cause.verdict, run.pins.get(name, Pin())) if entry else cause.verdict == PASS
            ):
                wrong.append(name)
    return wrong


def _keeping_retired(was: Entry, now: Entry, is_retired: IsRetired) -> Entry:
    """A glob over a whole op that was replaced stays for the op's retired cases, which were not run."""

    def kept(before: Sequence[str], after: Sequence[str]) -> set[str]:
        return {narrow for each in {*before} - {*after} if (narrow := _of_retired(each)) and is_retired(narrow)}

    if not (select := kept(was.select, now.select)):
        return now
    excepted = kept(was.excepted, now.excepted)
    return replace(
        now, select=tuple(sorted({*now.select, *select})), excepted=tuple(sorted({*now.excepted, *excepted}))
    )


def _of_retired(selector: str) -> str | None:
    match selector.split("/"):
        case [op]:
            return f"{op}/{RETIRED_NAMES}/**"
        case [op, "**", *rest]:
            return "/".join([op, RETIRED_NAMES, "**", *rest])
        case [op, "*", *rest]:
            return "/".join([op, RETIRED_NAMES, *rest])
    return None


def _pinned(entry: Entry, pins: set[Pin]) -> Entry:
    phases = tuple(sorted({pin.phase for pin in pins if pin.phase}))
    return replace(entry, phases=phases, errors=tuple(sorted({pin.error for pin in pins if pin.error})))


class _OpUpdate:
    def __init__(self, op: str, run: OpRun, entries: list[Entry], counts: Counter[str], is_retired: IsRetired) -> None:
        self.op, self.run, self.entries, self.counts, self.is_retired = op, run, entries, counts, is_retired
        self.variants = Variants(op, run.causes)
        self.scopes = {tier: run.scope(tier) for tier in TIERS}
        self.causes: dict[Explanation, int] = defaultdict(int)
        self.verdicts: dict[str | None, int] = defaultdict(int)
        self.pins: dict[Pin, int] = defaultdict(int)
        self.in_tier = dict.fromkeys(TIERS, 0)
        # The tier for a new entry: the widest in which the variant's case was run whole, so that globs can be used.
        self.with_entry_tier = dict.fromkeys(reversed(TIERS), 0)
        for name, bit in self.variants.bit.items():
            cause = run.causes[name]
            self.verdicts[cause.verdict if cause else None] |= bit
            self.pins[run.pins.get(name, Pin())] |= bit
            if cause and cause.verdict != PASS:
                self.causes[cause] |= bit
            tiers = TIERS[TIERS.index(run.tiers[name]) :]
            for tier in tiers:
                self.in_tier[tier] |= bit
            case = name.split("/")[1]
            self.with_entry_tier[next((t for t in reversed(tiers) if case in run.whole[t]), WIDEST_TIER)] |= bit
        self.unconfirmed = self.verdicts[None]

    def apply(self) -> dict[int, set[Pin]]:
        """Changes `entries`. Returns the pins of each entry whose variants of this op were all run."""
        matched = self._first_matches()
        self._count(matched)
        held = {n: members & self._agreeing(n) & self._reach(self.entries[n]) for n, members in matched.items()}
        for n in held:  # a quoted condition that became several sentences
            if quotes_a_condition(entry := self.entries[n]) and self._all_run(entry):
                held[n] &= sum(members for cause, members in self.causes.items() if cause.reason == entry.reason)
        placed = sum(held.values())
        for model, members in self._explanations(matched):
            members &= ~placed
            placed |= members
            for empty, part in self._parts(model, members):
                n = self._entry_to_take(empty, part, held)
                held[n] = held.get(n, 0) | part
        earlier = 0
        for n in sorted(held):
            self.entries[n] = self._rewritten(self.entries[n], held[n], earlier)
            earlier |= self._members(self.entries[n]) & self._reach(self.entries[n])
        return {n: self._pins_of(members) for n, members in held.items() if self._all_run(self.entries[n])}

    def _first_matches(self) -> dict[int, int]:
        """For each entry about this op, the variants that it matches and no earlier entry does."""
        matched: dict[int, int] = {}
        seen = 0
        for n, entry in enumerate(self.entries):
            if entry.about(self.op)[0]:
                matched[n] = self._members(entry) & ~seen
                seen |= matched[n]
        return matched

    def _count(self, matched: Mapping[int, int]) -> None:
        passing = self.verdicts[PASS]
        for n, members in matched.items():
            wrong = members & ~self._agreeing(n) & ~self.unconfirmed & self._reach(self.entries[n])
            self.counts["fixed"] += (wrong & passing).bit_count()
            self.counts["changed"] += (wrong & ~passing).bit_count()
        self.counts["unconfirmed"] += self.unconfirmed.bit_count()
        self.counts["listed"] += (self.variants.all & ~(sum(matched.values()) | passing | self.unconfirmed)).bit_count()

    def _members(self, entry: Entry) -> int:
        select, excepted = entry.about(self.op)
        return self.variants.matching(select) & ~self.variants.matching(excepted)

    def _reach(self, entry: Entry) -> int:
        return self.in_tier[entry.tier]

    def _agreeing(self, n: int) -> int:
        return self._failing_as(self.entries[n])

    def _failing_as(self, entry: Entry) -> int:
        """The variants with the entry's verdict, phase and error."""
        allowed = sum(members for pin, members in self.pins.items() if entry.lists(entry.verdict, pin))
        others = sum(self.verdicts[verdict] for verdict in {*entry.others} - {entry.verdict})
        return (self.verdicts[entry.verdict] & allowed) | others

    def _pins_of(self, members: int) -> set[Pin]:
        return {pin for pin, having in self.pins.items() if having & members}

    def _explanations(self, matched: Mapping[int, int]) -> list[tuple[Entry, int]]:
        """Entries whose reason and link fit a set of variants. Where the sets overlap, the first counts."""
        matched = {n: members for n, members in matched.items() if not quotes_a_condition(self.entries[n])}
        still_listed = []
        for n, members in matched.items():
            entry = self.entries[n]
            # A framework may reword its error, and then what people wrote about the fault is still true.
            fitting = entry if only_repeats_its_error(entry) else replace(entry, errors=())
            still_listed.append((entry, members & self._failing_as(fitting)))
        found = [(entry, members) for entry, members in still_listed if entry.verdict != PASS]
        new_causes = []
        for cause, members in sorted(self.causes.items(), key=lambda item: next(positions(item[1]))):
            sharing = [(entry, (held & members).bit_count()) for entry, held in still_listed if held & members]
            if sharing:  # further variants of a listed cause
                found.append((max(sharing, key=lambda item: item[1])[0], members))
            else:
                new_causes.append((cause, members))
        # After a case is renamed its entry matches nothing, and its fault looks new.
        unmatched = [
            self.entries[n] for n, members in matched.items() if not members and self._all_run(self.entries[n])
        ]
        for cause, members in new_causes:
            alike = [entry for entry in unmatched if entry.verdict == cause.verdict]
            one_to_one = len(alike) == 1 == sum(other.verdict == cause.verdict for other, _ in new_causes)
            renamed = (e for e in alike if e.reason == cause.reason or (one_to_one and len(e.by_op) == 1))
            found.append((next(renamed, Entry((), cause.verdict, cause.reason)), members))
        return found

    def _parts(self, model: Entry, members: int) -> Iterator[tuple[Entry, int]]:
        """Splits variants by tier and phase. Each part comes with an entry for it, which has no selectors yet."""
        for tier, of_tier in self.with_entry_tier.items():
            empty = replace(model, select=(), excepted=(), tier=tier, line=0)
            rest = members & of_tier
            if model.is_pinned and (part := rest & self._failing_as(model)):
                yield empty, part
                rest &= ~part
            for phase in sorted({pin.phase for pin in self._pins_of(rest)}):
                part = rest & sum(having for pin, having in self.pins.items() if pin.phase == phase)
                yield _pinned(empty, self._pins_of(part)), part

    def _entry_to_take(self, empty: Entry, members: int, held: Mapping[int, int]) -> int:
        """The position of an entry with these words that can list the variants. Only `unsupported` spans ops."""
        for n in range(len(self.entries)) if empty.verdict == UNSUPPORTED else held:
            entry = self.entries[n]
            if entry.words == empty.words and entry.tier == empty.tier and not members & ~self._agreeing(n):
                staying = [each for each in entry.about(self.op)[1] if not self._is_settled(each, entry.tier)]
                if not members & self.variants.matching(staying):
                    return n
        self.entries.append(empty)
        return len(self.entries) - 1

    def _all_run(self, entry: Entry) -> bool:
        return all(self._was_run(selector, entry.tier) for selector in entry.about(self.op)[0])

    def _was_run(self, selector: str, tier: str) -> bool:
        """Whether the run had every variant of the tier that the selector can match."""
        if named_op(selector) != self.op:
            return False
        scope, smallest = self.scopes[tier], self.scopes[TIERS[0]]
        case = (named_case(selector) or "").partition("/")[2]
        is_gone = bool(case) and smallest.whole_op and case not in smallest.cases
        return scope.whole_op or case in scope.cases or selector in self.run.causes or is_gone

    def _is_settled(self, selector: str, tier: str) -> bool:
        """Whether the selector may be replaced. One for a retired case is in no tier, but may still be true."""
        if not self._was_run(selector, tier):
            return False
        case = (named_case(selector) or "").partition("/")[2]
        if case in self.scopes[tier].cases or selector in self.run.causes:
            return True
        return (not case and bool(self.variants.matching([selector]))) or not self.is_retired(selector)

    def _rewritten(self, entry: Entry, members: int, earlier: int) -> Entry:
        """The entry, with selectors that list `members`. Matching what an `earlier` entry lists does no harm."""
        variants, scope = self.variants, self.scopes[entry.tier]
        select, excepted = entry.about(self.op)
        settled = {each for each in (*select, *excepted) if self._is_settled(each, entry.tier)}
        harmless = members | earlier | self.unconfirmed
        if entry.tier != WIDEST_TIER:  # those of a wider run have moved to an entry that comes later and agrees
            harmless |= self._failing_as(entry)
        now = self._members(entry)
        alive = members | (self.unconfirmed & now)
        if not now & ~harmless and not members & ~now:
            select = [each for each in select if each not in settled or variants.matching([each]) & alive]
            return self._with(entry, select, [s for s in excepted if s not in settled or variants.matching([s])])
        select, excepted = ([each for each in side if each not in settled] for side in (select, excepted))
        more, but = variants.describe(alive, scope, already=variants.matching(select))
        select, excepted = select + more, excepted + but
        wrong = variants.matching(select) & ~variants.matching(excepted) & ~harmless
        return self._with(entry, select, excepted + variants.cover(wrong, variants.all & ~alive, scope))

    def _with(self, entry: Entry, select: list[str], excepted: list[str]) -> Entry:
        if (select, excepted) == entry.about(self.op):
            return entry

        def joined(before: Sequence[str], own: Sequence[str]) -> tuple[str, ...]:
            return tuple(sorted({*own, *(each for each in before if named_op(each) != self.op)}))

        return replace(
            entry, select=joined(entry.select, select), excepted=joined(entry.excepted, excepted if select else ())
        )
