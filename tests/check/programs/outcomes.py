"""For programs that run in a framework's own environment, and print what each of their checks came to."""

import json
import os
import sys

sys.path += os.environ["HOST_PATH"].split(os.pathsep)  # last, so that the framework keeps its own NumPy

import zerosize


def report(**checks):
    """Each is a function that makes a check. One that passes gives its rules, and one that fails its faults."""
    found = {}
    for name, make in checks.items():
        try:
            found[name] = sorted({f"{each['verdict']} {each['rule']}" for each in make()})
        except zerosize.CheckFailed as failure:
            found[name] = sorted({f"{each['verdict']} {each.get('subject', '')}".strip() for each in failure.faults})
        except zerosize.UsageError as error:
            found[name] = str(error)
    print(json.dumps(found))
