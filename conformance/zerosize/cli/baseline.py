"""`zerosize baseline`"""

import sys
from argparse import Namespace
from pathlib import Path

from zerosize.bundled import means_bundled
from zerosize.engine.suite import selects_retired
from zerosize.errors import UsageError
from zerosize.escapes import without_escapes
from zerosize.files import is_standard_output
from zerosize.gate.saving import write_baseline
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    output = options.output or _file_in_settings(options.backend)
    lines = write_baseline(options.results, output, options.backend, selects_retired, options.prune)
    print(without_escapes("\n".join(lines)), file=sys.stderr if is_standard_output(output) else sys.stdout)
    return 0


def _file_in_settings(backend: str | None) -> Path:
    settings = find_settings()
    named = settings.backends.get(backend or "")
    if named and named.baseline:
        files = [named.baseline]
    else:
        files = [
            *settings.baselines,
            *(each.baseline for each in settings.backends.values() if each.baseline and not named),
        ]
    files = [path for path in dict.fromkeys(files) if not means_bundled(path)]
    if len(files) != 1:
        raise UsageError("name the baseline with -o FILE" + ", or its backend with -b" * bool(files))
    return files[0]
