"""The help for the flags that the command line and the pytest plugin share."""

FAIL_ON = ("any", "regressions")

BACKEND_HELP = "NAME[:OPTION[+OPTION]][@PYTHON], where NAME may be the path of an adapter or a name from the settings"
BASELINE_HELP = "the known non-passes; `bundled` for those that zerosize ships, on any version"
FAIL_ON_HELP = "with `regressions`, fixes and faults that the baseline does not cover are only reported; default: any"
