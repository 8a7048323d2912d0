"""Each written line again, with one optional argument left out."""

from collections.abc import Iterator
from dataclasses import replace

from zerosize.cases.derived.starts import judged
from zerosize.cases.model import Args, Case
from zerosize.cases.variants import Variant, calls_of, quick_calls


def left_out(case: Case, tier: str) -> Iterator[Variant]:
    """In the line's first dtype. A valid call takes every gradient, and in `full` also none."""
    written = case.written_peers()
    seen = {call.id for peer in written for call, _, _ in quick_calls(peer)}
    known = {repr(line) for peer in written for line in peer.lines}
    shorter = [replace(peer, lines=list(_new_lines(peer, known))) for peer in written]
    for part in ("quick", "full") if tier == "full" else ("quick",):  # so that both tiers agree on what `quick` holds
        for peer in shorter:
            for call, dtypes, _ in calls_of(peer, part):
                if call.id in seen:
                    continue
                seen.add(call.id)
                if not (outcome := judged(call, dtypes[0])) or not outcome.is_zero_size:
                    continue
                usual = () if outcome.outputs is None else outcome.differentiable
                for wrt in dict.fromkeys([(), usual] if tier == "full" else [usual]):
                    yield Variant(case.id, outcome, dtypes[0], wrt)


def _new_lines(case: Case, known: set[str]) -> Iterator[Args]:
    for line in case.lines:
        for name, kind in case.op.args.items():
            if kind.is_optional and repr(shorter := {**line, name: kind.default}) not in known:
                known.add(repr(shorter))
                yield shorter
