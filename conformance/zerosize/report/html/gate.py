"""Whether the results pass the gate, and why not."""

from collections.abc import Mapping
from typing import Any

from zerosize.gate.status import BREACHES, Run
from zerosize.report.html.columns import Column
from zerosize.results.reading import Results


def gate_data(results: Results, columns: Mapping[str, Column]) -> dict[str, Any]:
    gaps = results.gaps()
    run = Run({name: {"baseline": column.baseline} for name, column in columns.items()}, complete=not gaps)
    run.tally.add({name: column.tally() for name, column in columns.items()})
    return {
        "state": "passed" if run.passed else "incomplete" if gaps else "failed",
        "gaps": gaps,
        "objections": run.objections(),
        "breaches": BREACHES,
    }
