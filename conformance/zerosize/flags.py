"""The help for the flags that the command line and the pytest plugin share."""

FAIL_ON = ("any", "regressions")

BACKEND_HELP = "NAME[:OPTION[+OPTION]][@PYTHON], where NAME may be the path of an adapter or a name from the settings"
BASELINE_HELP = "the known non-passes; `bundled` for those that zerosize ships, on any version"
OPS_HELP = "a Python file of your own ops and bindings"
BIND_HELP = "make the op's calls with your own kernel; MODULE may be the path of a file"
BIND_FORM = "OP=MODULE:FUNCTION"
FAIL_ON_HELP = "with `regressions`, fixes and faults that the baseline does not cover are only reported; default: any"
