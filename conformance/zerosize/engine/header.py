"""The first line of the results: all that a report needs to know besides the results themselves."""

from collections.abc import Mapping
from datetime import datetime, timezone
from typing import Any

from zerosize import __version__
from zerosize.backend import Backend
from zerosize.cases.variants import SUITE_REVISION
from zerosize.engine.offers import features
from zerosize.engine.plan import Plan
from zerosize.engine.suite import Suite
from zerosize.extensions import active
from zerosize.gate.applying import BaselineChoice
from zerosize.gate.baseline import Baseline
from zerosize.protocol.messages import Description
from zerosize.reference import all_rules


def header(plan: Plan, backends: Mapping[str, Any], suite: Suite, is_filtered: bool = False) -> dict[str, Any]:
    """`is_filtered` says that something besides the selectors chose what is run."""
    return {
        "zerosize": __version__,
        "created": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "backends": backends,
        "tier": plan.expansion_tier,
        "selectors": plan.selectors,
        "shard": plan.shard,
        "cases": [str(path) for path in plan.case_paths],
        "ops_files": [str(file.path) for file in active().files],
        "bind": list(map(str, active().kernels)),
        "suite": SUITE_REVISION,
        "filtered": is_filtered,
        "no_baseline": not plan.use_baselines,
        "fail_on": plan.fail_on,
        "ops": {
            case.op.name: {"family": case.op.family, "cases": len(suite.by_op[case.op.name])}
            for case in (*suite.cases, *suite.others)
        },
        "rules": {
            rule.id: {
                "basis": rule.basis,
                "text": rule.text,
                "source": rule.source,
                "alternatives": {
                    each.name: {"text": each.text, "followers": each.followers, "source": each.source}
                    for each in rule.alternatives
                },
            }
            for rule in all_rules().values()
        },
    }


def backend_entry(
    backend: Backend,
    info: Description,
    choice: BaselineChoice,
    baseline: Baseline | None,
    poisoned: bool,
    notes: list[str],
) -> dict[str, Any]:
    """What the first line says of one backend, in a run or a sweep."""
    return {
        "name": backend.name,
        "version": info.version,
        "versions": info.versions,
        "device": info.device,
        "poisoned": poisoned,
        "features": features(info),
        "baseline": baseline and baseline.title,
        "baseline_given": choice.as_given,
        "baseline_covers": baseline and baseline.coverage_in_words(SUITE_REVISION),
        "notes": notes,
    }
