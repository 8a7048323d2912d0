"""Runs a script as its reader would, to see that it shows the fault."""

import resource
import subprocess


def exits_with_zero(script: str, python: str, seconds: float) -> bool:
    """In the current folder, from which a script imports the user's own modules."""
    try:
        done = subprocess.run(
            [python, "-"],
            input=script.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=seconds,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
        )
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == 0
