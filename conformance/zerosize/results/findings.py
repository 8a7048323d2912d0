"""Groups results by likely cause as they stream past. Of a group, only one result is kept whole."""

import sys
from collections import Counter, defaultdict
from collections.abc import Hashable

from zerosize.results import traits
from zerosize.results.ranking import Rarity, plainness, rarity, urgency
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import Result
from zerosize.results.sharing import shared_cause
from zerosize.verdicts import PASS, Severity

ProfilesByOp = defaultdict[str, traits.Profiles]


def _profiles_by_op() -> ProfilesByOp:
    return defaultdict(lambda: defaultdict(set))


class Finding:
    """The results of one backend that probably have one cause, in one op or several."""

    def __init__(
        self, example: Result, file: ResultsFile, group: Hashable, failing: ProfilesByOp, passing: ProfilesByOp
    ) -> None:
        self.example = example  # the most convincing variant; one that fails the gate if any does
        self.file = file
        self.group = group
        self.count = 0
        self.known = 0
        self.gate: Counter[str] = Counter()
        self.rarity = Rarity.CONTRIVED  # of its most ordinary variant
        self._counts: Counter[str] = Counter()  # by op
        self._rank = _rank(example)
        self._failing = failing  # of the whole cause: what only one group of it shares would mislead
        self._passing = passing

    def add(self, result: Result, file: ResultsFile, facts: traits.Facts) -> None:
        self.count += 1
        self.known += bool(result["known"])
        if "gate" in result:
            self.gate[result["gate"]] += 1
        self._counts[result["op"]] += 1
        if self.rarity is not Rarity.ORDINARY:
            self.rarity = min(self.rarity, rarity(result))
        self._failing[result["op"]][facts].add(traits.setting(result))
        if _standing(result) <= self._rank[0] and (rank := _rank(result)) < self._rank:
            self._rank, self.example, self.file = rank, result, file

    @property
    def verdict(self) -> str:
        return str(self.example["verdict"])

    @property
    def severity(self) -> Severity | None:
        """None unless it is a fault."""
        return self.example.get("severity")

    @property
    def ops(self) -> list[str]:
        """The example's comes first."""
        return sorted(self._counts, key=lambda op: (op != self.example["op"], op))

    @property
    def dtypes(self) -> list[str]:
        made = (each for profiles in self._failing.values() for each in profiles.values())
        return sorted({each.dtype for settings in made for each in settings if each.dtype})

    def traits(self) -> list[str]:
        """What holds in each of its ops. Ask once all results are in."""
        if self.verdict == PASS:
            return []
        phase = self.example["phase"]
        first, *others = (traits.describe(self._failing[op], self._passing[op], phase) for op in self.ops)
        place = [f"all in {common}"] if (common := self.example.get("common_code")) else []
        return place + [trait for trait in first if all(trait in each for each in others)]


def _standing(result: Result) -> tuple[bool, bool]:
    return "gate" not in result, "script" not in result


def _rank(result: Result) -> tuple[tuple[bool, bool], tuple[object, ...]]:
    return _standing(result), plainness(result)


class Findings:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.counts: dict[str, Counter[str]] = {column: Counter() for column in results.columns}  # of verdicts
        self._found: dict[Hashable, Finding] = {}
        self._passing: dict[str, ProfilesByOp] = defaultdict(_profiles_by_op)  # by backend
        self._failing: dict[Hashable, ProfilesByOp] = defaultdict(_profiles_by_op)
        self._last_call: object = None
        self._last_facts: traits.Facts = ()

    @classmethod
    def of(cls, results: Results, without_passes: bool = False) -> "Findings":
        """Passes are most of a file, and only `counts` and a finding's traits need them."""
        findings = cls(results)
        for file, record in results.records(without_passes):
            if "verdict" in record:
                findings.add(record, file)
        return findings

    @classmethod
    def for_summary(cls, results: Results) -> "Findings":
        """Of one run, for a summary that describes only the findings which fail the gate."""
        findings = cls.of(results, without_passes=True)
        if described := {op for each in findings._found.values() if each.gate for op in each.ops}:
            for file, result in results.passes(described):
                findings.add(result, file)
        return findings

    def add(self, result: Result, file: ResultsFile, group: Hashable = None, keep_pass: bool = False) -> Finding | None:
        """`group` splits a cause further. A pass joins no finding, unless it is kept or a baseline lists it."""
        self.counts[result["backend"]][result["verdict"]] += 1
        try:
            facts = self._facts(result)
            passing = self._passing[result["backend"]]
            if result["verdict"] == PASS and not keep_pass:
                passing[result["op"]][facts].add(traits.setting(result))
                if "gate" not in result:
                    return None
                group = result.get("listed")
            key = (result["backend"], shared_cause(result, self._family(result)), group)
            if key not in self._found:
                self._found[key] = Finding(result, file, group, self._failing[key[:2]], passing)
            self._found[key].add(result, file, facts)
        except (KeyError, TypeError, AttributeError) as error:
            raise file.malformed(result, error) from None
        return self._found[key]

    def _family(self, result: Result) -> str:
        return str(self.results.ops.get(result["op"], {}).get("family", ""))

    def _facts(self, result: Result) -> traits.Facts:
        """The variants of one call come together, so the last answer usually serves."""
        call = result["op"], [(name, each["shape"]) for name, each in result["inputs"].items()], repr(result["params"])
        if call != self._last_call:
            facts = traits.facts(result, self._family(result))
            self._last_call, self._last_facts = call, tuple(map(sys.intern, facts))
        return self._last_facts

    def worst_first(self) -> list[Finding]:
        return sorted(
            self._found.values(),
            key=lambda each: (
                urgency(each.example, each.rarity),
                -each.count,
                each.example["id"],
                each.example["backend"],
            ),
        )
