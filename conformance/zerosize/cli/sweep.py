"""`zerosize sweep`"""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from zerosize.cli.running import run_and_report
from zerosize.engine.options import RunOptions, planned
from zerosize.errors import UsageError
from zerosize.settings import find_settings
from zerosize.sweep.run import run_sweep
from zerosize.sweep.session import SweepPlan


def main(options: Namespace) -> int:
    if not (options.backend or options.failed):
        raise UsageError("name the framework to sweep, as in -b torch")
    if not all(glob.strip("/ ") for glob in options.selectors):
        raise UsageError("a glob is empty")
    if wrong := [name for name in options.module if not all(map(str.isidentifier, name.split(".")))]:
        raise UsageError(f"--module {wrong[0]}: give a name as `import` takes it, such as scipy.signal")
    asked = RunOptions(
        backends=options.backend,
        baselines=options.baseline,
        no_baseline=options.no_baseline,
        fail_on=options.fail_on,
        failed=options.failed,
        shard=options.shard,
        timeout=options.timeout,
        modules=options.module,
    )
    settings = find_settings()
    backends = {name: replace(each, baseline=None) for name, each in settings.backends.items()}
    # The settings' cases and baselines are those of the catalogue.
    with planned(asked, replace(settings, backends=backends, cases=(), baselines=())) as plan:
        return run_and_report(plan, options, partial(run_sweep, SweepPlan(plan, options.selectors)))
