"""Checks the rules whose basis is "agreement" against what frameworks really do.

    python benchmarks/agreement.py torch.jsonl numpy.jsonl jax.jsonl

A framework keeps a rule for an op if it passes most of the calls that it can make. A rule is shown for an op if two
frameworks keep it, and no more do otherwise. A row names a rule and an op for which that is not so. The exit status
is 1 if most frameworks go against a rule for an op, or if a rule is shown for no op at all.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from zerosize.conventions import BEYOND_STANDARD
from zerosize.errors import UsageError
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import DIVERGENT, FAULTS, PASS, Phase, Why

_GRADIENT = "gradient"
_NO_FRAMEWORKS = ("reference", "array-api")  # the second runs on NumPy or another framework


class Claim(NamedTuple):
    rule: str
    op: str
    keep: list[str]
    otherwise: list[str]

    @property
    def is_opposed(self) -> bool:
        return len(self.otherwise) > max(len(self.keep), 1)

    @property
    def is_shown(self) -> bool:
        return len(self.keep) >= 2 and not self.is_opposed


def _votes(result: Result) -> Iterator[tuple[str, bool]]:
    """The rules that a result speaks for or against. An error by accident is still the error that a rule asks for."""
    verdict = result["verdict"]
    if verdict is PASS:
        yield result["rule"], True
        if result["wrt"]:
            yield _GRADIENT, True
    elif verdict in (*FAULTS, DIVERGENT) or result.get("why") is Why.MISTAKE_UNCHECKED:
        yield _GRADIENT if result["phase"] == Phase.BACKWARD else result["rule"], result.get("why") is Why.ACCIDENT


def claims(results: Results) -> list[Claim]:
    """A framework's execution paths, devices and versions count as one."""
    votes: dict[tuple[str, str], dict[str, Counter[bool]]] = defaultdict(lambda: defaultdict(Counter))
    for result in results:
        framework = result["backend"].partition(":")[0].partition(" ")[0]
        if framework not in _NO_FRAMEWORKS and not result.get("check"):
            for rule, is_kept in _votes(result):
                if results.rules.get(rule, {}).get("basis") == "agreement":
                    votes[rule, result["op"]][framework][is_kept] += 1
    found = []
    for (rule, op), frameworks in sorted(votes.items()):
        keep = sorted(name for name, count in frameworks.items() if count[True] > count[False])
        found.append(Claim(rule, op, keep, sorted(frameworks.keys() - keep)))
    return found


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("results", nargs="+", type=Path)
    try:
        found = claims(Results(parser.parse_args().results))
    except UsageError as error:
        parser.error(str(error))
    for claim in (claim for claim in found if not claim.is_shown):
        keep, otherwise = (", ".join(names) or "none" for names in (claim.keep, claim.otherwise))
        print(f"{'OPPOSED' if claim.is_opposed else 'too few'}  {claim.rule}  {claim.op}: {keep}; not {otherwise}")
    rules = {claim.rule for claim in found if not claim.rule.endswith(BEYOND_STANDARD)}  # the standard backs those
    never_shown = sorted(rules - {claim.rule for claim in found if claim.is_shown})
    for rule in never_shown:
        print(f"NO OP    {rule}")
    shown, opposed = sum(claim.is_shown for claim in found), sum(claim.is_opposed for claim in found)
    print(
        f"{len(rules) - len(never_shown)} of {len(rules)} rules are shown for some op. Of {len(found)} pairs of a rule "
        f"and an op, {shown} are shown, {opposed} are opposed, and the rest have too few frameworks."
    )
    return int(bool(opposed or never_shown))


if __name__ == "__main__":
    sys.exit(main())
