"""`zerosize run`"""

from argparse import Namespace
from functools import partial

from zerosize.cli.running import run_and_report
from zerosize.engine.options import RunOptions, planned
from zerosize.engine.run import run
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    asked = RunOptions(
        selectors=options.selectors,
        backends=options.backend,
        tier=options.tier,
        cases=options.cases,
        ops_files=options.ops_files,
        binds=options.bind,
        baselines=options.baseline,
        no_baseline=options.no_baseline,
        fail_on=options.fail_on,
        failed=options.failed,
        shard=options.shard,
        timeout=options.timeout,
    )
    with planned(asked, find_settings()) as plan:
        return run_and_report(plan, options, partial(run, plan))
