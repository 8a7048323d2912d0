"""The plugin's flags."""

import pytest

from zerosize.flags import BACKEND_HELP, BASELINE_HELP, BIND_FORM, BIND_HELP, FAIL_ON, FAIL_ON_HELP, OPS_HELP
from zerosize.tiers import TIERS, USUAL_TIER


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("zerosize").addoption
    add("--backend", dest="zerosize_backends", action="append", default=[], metavar="BACKEND", help=BACKEND_HELP)
    add("--select", dest="zerosize_selectors", action="append", default=[], metavar="SELECTOR", help="an op or a glob")
    add("--tier", dest="zerosize_tier", metavar="|".join(TIERS), help=f"default: {USUAL_TIER}")
    add("--ops", dest="zerosize_ops", action="append", default=[], metavar="FILE", help=OPS_HELP)
    add("--bind", dest="zerosize_binds", action="append", default=[], metavar=BIND_FORM, help=BIND_HELP)
    add("--baseline", dest="zerosize_baselines", action="append", default=[], metavar="FILE", help=BASELINE_HELP)
    add("--no-baseline", dest="zerosize_no_baseline", action="store_true", help="apply no baseline")
    add("--fail-on", dest="zerosize_fail_on", metavar="|".join(FAIL_ON), help=FAIL_ON_HELP)
    add("--results", dest="zerosize_results", metavar="FILE", help="write the results, as JSON Lines")
    add("--html-report", dest="zerosize_html", metavar="FILE", help="write the HTML report")
    add("--shard", dest="zerosize_shard", metavar="I/N", help="run the Ith of N even parts, counted from 1")
    add("--variant-timeout", dest="zerosize_timeout", type=float, metavar="SECONDS", help="default: the adapter's")
    add("--bundled-cases", dest="zerosize_bundled", action="store_true", help="collect the cases that zerosize ships")
