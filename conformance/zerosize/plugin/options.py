"""The plugin's flags."""

from pathlib import Path

import pytest

from zerosize.backend import parse_backends
from zerosize.cases.variants import TIERS
from zerosize.cli.arguments import BACKEND_HELP
from zerosize.engine.plan import Plan, parse_shard
from zerosize.errors import UsageError
from zerosize.files import require_writable


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("zerosize").addoption
    add("--backend", dest="zerosize_backends", action="append", default=[], metavar="BACKEND", help=BACKEND_HELP)
    add("--select", dest="zerosize_selectors", action="append", default=[], metavar="SELECTOR", help="an op or a glob")
    add("--tier", dest="zerosize_tier", default="quick", metavar="|".join(TIERS), help="default: quick")
    add("--baseline", dest="zerosize_baselines", action="append", default=[], metavar="FILE", help="known non-passes")
    add("--no-baseline", dest="zerosize_no_baseline", action="store_true", help="do not apply the bundled baseline")
    add("--results", dest="zerosize_results", metavar="FILE", help="write the results, as JSON Lines")
    add("--html-report", dest="zerosize_html", metavar="FILE", help="write the HTML report")
    add("--shard", dest="zerosize_shard", metavar="I/N", help="run the Ith of N even parts, counted from 1")
    add("--variant-timeout", dest="zerosize_timeout", type=float, metavar="SECONDS", help="default: the adapter's")
    add("--bundled-cases", dest="zerosize_bundled", action="store_true", help="collect the cases that zerosize ships")


def output_path(config: pytest.Config, name: str) -> Path | None:
    given = config.getoption(f"zerosize_{name}")
    return config.invocation_params.dir / given if given else None


def plan_from(config: pytest.Config) -> Plan:
    option = config.option
    if option.zerosize_tier not in TIERS:
        raise UsageError(f"--tier {option.zerosize_tier}: choose smoke, quick or full")
    baselines = tuple(map(Path, option.zerosize_baselines))
    if not hasattr(config, "workerinput"):
        named = [config.invocation_params.dir / word.partition("::")[0] for word in config.args]
        require_writable([output_path(config, "results"), output_path(config, "html")], kept=[*baselines, *named])
    # The controller of remote workers need not have their interpreters and adapters.
    remote = not hasattr(config, "workerinput") and any(
        not spec.partition("//")[0].endswith("popen") for spec in getattr(option, "tx", ())
    )
    return Plan(
        backends=() if remote else parse_backends(option.zerosize_backends),
        selectors=tuple(option.zerosize_selectors),
        tier=option.zerosize_tier,
        shard=parse_shard(option.zerosize_shard),
        baselines=baselines,
        use_baselines=not option.zerosize_no_baseline,
        timeout=option.zerosize_timeout,
    )
