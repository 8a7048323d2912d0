"""From the plugin's flags and the project's settings to a plan."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from zerosize.backend import parse_backends
from zerosize.engine.options import RunOptions, make_plan
from zerosize.engine.plan import Plan
from zerosize.errors import UsageError
from zerosize.extensions import active, using
from zerosize.files import STANDARD_STREAM, require_writable
from zerosize.settings import find_settings


def output_path(config: pytest.Config, name: str) -> Path | None:
    given = config.getoption(f"zerosize_{name}")
    return (
        None if not given else Path(given) if Path(given) == STANDARD_STREAM else config.invocation_params.dir / given
    )


def plan_from(config: pytest.Config) -> tuple[Plan, UsageError | None]:
    """Also a problem with the backends or ops of the settings, which must not stop the project's other tests."""
    option = config.option
    settings = find_settings()
    if not settings.file:
        settings = find_settings(config.rootpath)
    options = RunOptions(
        selectors=option.zerosize_selectors,
        backends=option.zerosize_backends,
        ops_files=list(map(Path, option.zerosize_ops)),
        binds=option.zerosize_binds,
        tier=option.zerosize_tier,
        baselines=list(map(Path, option.zerosize_baselines)),
        no_baseline=option.zerosize_no_baseline,
        fail_on=option.zerosize_fail_on,
        shard=option.zerosize_shard,
        timeout=option.zerosize_timeout,
    )
    until_the_end = ExitStack()
    config.add_cleanup(until_the_end.close)
    try:
        until_the_end.enter_context(using(settings, options.ops_files, options.binds))
    except UsageError as error:
        if options.ops_files or options.binds or options.selectors:
            raise
        return make_plan(options, settings, ()), error
    is_controller = not hasattr(config, "workerinput")
    if is_controller:
        named = [config.invocation_params.dir / word.partition("::")[0] for word in config.args]
        own = [each.baseline for each in settings.backends.values() if each.baseline]
        kept = [*options.baselines, *settings.baselines, *own, *settings.cases, *active().paths, *named]
        require_writable([output_path(config, "results"), output_path(config, "html")], kept)
    # The controller of remote workers need not have their interpreters and adapters.
    if is_controller and any(not spec.partition("//")[0].endswith("popen") for spec in getattr(option, "tx", ())):
        return make_plan(options, settings, ()), None
    try:
        backends = parse_backends(options.backends, settings)
    except UsageError as error:
        if options.backends:
            raise
        return make_plan(options, settings, ()), error
    return make_plan(options, settings, backends), None
