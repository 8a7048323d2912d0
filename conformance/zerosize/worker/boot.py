"""A worker's entry point. It loads zerosize by location, so the host's packages never reach the framework's path."""

import gc
import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    gc.disable()  # until the framework has loaded: imports make many objects and little garbage
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        sys.exit("zerosize workers need Python 3.10 or later")
    spec = importlib.util.spec_from_file_location("zerosize", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec and spec.loader
    sys.modules["zerosize"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["zerosize"])
    importlib.import_module("zerosize.worker.server").main(*map(int, sys.argv[1:]))
