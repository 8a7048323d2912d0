"""Changes a baseline's entries as little as makes them agree with a run."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.globs import Variants, positions
from zerosize.gate.observed import Explanation, OpRun
from zerosize.selection import is_literal, named_op
from zerosize.verdicts import PASS, UNSUPPORTED


def updated(old: Sequence[Entry], runs: Mapping[str, OpRun]) -> tuple[list[Entry], Counter[str]]:
    """The old entries in their places, with an empty `select` if nothing is left of one, then the new entries.

    Also how many variants are `listed` anew, are `fixed`, have `changed` their verdict, or are `unconfirmed`.
    """
    entries = list(old)
    counts: Counter[str] = Counter()
    for op in sorted(runs):
        _OpUpdate(op, runs[op], entries, counts).apply()
    return entries, counts


def disagreements(baseline: Baseline, runs: Mapping[str, OpRun]) -> list[str]:
    """The ids to which the gate's own matcher gives another verdict than the run did."""
    wrong = []
    for run in runs.values():
        for name, cause in run.causes.items():
            entry = baseline.entry_for(name, run.quick.__contains__)
            if cause and cause.verdict != (entry.verdict if entry else PASS):
                wrong.append(name)
    return wrong


class _OpUpdate:
    def __init__(self, op: str, run: OpRun, entries: list[Entry], counts: Counter[str]) -> None:
        self.op, self.run, self.entries, self.counts = op, run, entries, counts
        self.variants = Variants(op, run.causes)
        self.scopes = {tier: run.scope(tier) for tier in run.whole}
        self.causes: dict[Explanation, int] = defaultdict(int)
        self.verdicts: dict[str | None, int] = defaultdict(int)
        for name, bit in self.variants.bit.items():
            cause = run.causes[name]
            self.verdicts[cause.verdict if cause else None] |= bit
            if cause and cause.verdict != PASS:
                self.causes[cause] |= bit
        self.unconfirmed = self.verdicts[None]
        self.quick = sum(self.variants.bit[name] for name in run.quick)
        only_quick = run.whole["quick"] - run.whole["full"]
        self.only_quick = self.quick & sum(self.variants.of_case[case] for case in only_quick)

    def apply(self) -> None:
        touching = [n for n, entry in enumerate(self.entries) if entry.about(self.op)[0]]
        listed: dict[int, int] = {}
        seen = 0
        for n in touching:
            listed[n] = self._members(self.entries[n]) & ~seen
            seen |= listed[n]
            wrong = listed[n] & ~self.verdicts[self.entries[n].verdict] & ~self.unconfirmed
            wrong &= self._reach(self.entries[n])
            self.counts["fixed"] += (wrong & self.verdicts[PASS]).bit_count()
            self.counts["changed"] += (wrong & ~self.verdicts[PASS]).bit_count()
        self.counts["unconfirmed"] += self.unconfirmed.bit_count()
        self.counts["listed"] += (self.variants.all & ~(seen | self.verdicts[PASS] | self.unconfirmed)).bit_count()

        held = {
            n: members & self.verdicts[self.entries[n].verdict] & self._reach(self.entries[n])
            for n, members in listed.items()
        }
        placed = sum(held.values())
        for model, members in self._explanations(listed):
            members &= ~placed
            placed |= members
            for tier, part in (("full", members & ~self.only_quick), ("quick", members & self.only_quick)):
                if part:
                    home = self._home(replace(model, select=(), excepted=(), tier=tier, line=0), part, held)
                    held[home] = held.get(home, 0) | part
        earlier = 0
        for n in sorted(held):
            self.entries[n] = self._rewritten(self.entries[n], held[n], earlier)
            earlier |= self._members(self.entries[n]) & self._reach(self.entries[n])

    def _members(self, entry: Entry) -> int:
        select, excepted = entry.about(self.op)
        return self.variants.matching(select) & ~self.variants.matching(excepted)

    def _reach(self, entry: Entry) -> int:
        return self.quick if entry.tier == "quick" else self.variants.all

    def _explanations(self, listed: Mapping[int, int]) -> list[tuple[Entry, int]]:
        """Entries whose words fit a set of variants, the best claim first."""
        own = [(self.entries[n], members & self.verdicts[self.entries[n].verdict]) for n, members in listed.items()]
        found = [(entry, members) for entry, members in own if entry.verdict != PASS]
        new = []
        for cause, members in sorted(self.causes.items(), key=lambda item: next(positions(item[1]))):
            if kin := [(entry, (held & members).bit_count()) for entry, held in own if held & members]:
                found.append((max(kin, key=lambda item: item[1])[0], members))
            else:
                new.append((cause, members))
        # After a case is renamed its entry matches nothing, and its fault looks new.
        orphans = [self.entries[n] for n, members in listed.items() if not members and self._all_run(self.entries[n])]
        for cause, members in new:
            heirs = [entry for entry in orphans if entry.verdict == cause.verdict]
            alone = len(heirs) == 1 == sum(other.verdict == cause.verdict for other, _ in new)
            heirs = [entry for entry in heirs if entry.reason == cause.reason or (alone and len(entry.by_op) == 1)]
            found.append((heirs[0] if heirs else Entry((), cause.verdict, cause.reason), members))
        return found

    def _home(self, empty: Entry, members: int, held: Mapping[int, int]) -> int:
        """The entry with these words that can take the variants. Only `unsupported` is shared between ops."""
        for n in range(len(self.entries)) if empty.verdict == UNSUPPORTED else held:
            entry = self.entries[n]
            if entry.words == empty.words and entry.tier == empty.tier:
                staying = [each for each in entry.about(self.op)[1] if not self._was_run(each, entry.tier)]
                if not members & self.variants.matching(staying):
                    return n
        self.entries.append(empty)
        return len(self.entries) - 1

    def _all_run(self, entry: Entry) -> bool:
        return all(self._was_run(selector, entry.tier) for selector in entry.about(self.op)[0])

    def _was_run(self, selector: str, tier: str) -> bool:
        """Whether the run had every variant that the selector can match."""
        if named_op(selector) != self.op:
            return False
        case = selector.partition("/")[2].partition("/")[0]
        gone = (
            bool(case) and is_literal(case) and self.scopes["quick"].whole_op and case not in self.scopes["quick"].cases
        )
        return self.scopes[tier].whole_op or case in self.scopes[tier].cases or selector in self.run.causes or gone

    def _rewritten(self, entry: Entry, members: int, earlier: int) -> Entry:
        variants, scope = self.variants, self.scopes[entry.tier]
        select, excepted = entry.about(self.op)
        harmless = members | earlier | self.unconfirmed
        if entry.tier == "quick":  # those of a full run have moved to an entry that comes later and agrees
            harmless |= self.verdicts[entry.verdict]
        now = self._members(entry)
        alive = members | (self.unconfirmed & now)
        dead = {each for each in select if self._was_run(each, entry.tier) and not variants.matching([each]) & alive}
        dead |= {each for each in excepted if self._was_run(each, entry.tier) and not variants.matching([each])}
        if not now & ~harmless and not members & ~now:
            return self._with(entry, [s for s in select if s not in dead], [s for s in excepted if s not in dead])
        select, excepted = ([s for s in side if not self._was_run(s, entry.tier)] for side in (select, excepted))
        if not select and not excepted:
            return self._with(entry, *variants.describe(alive, scope))
        select += variants.cover(alive & ~variants.matching(select), alive, scope)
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
