"""`zerosize lint`"""

import sys
from argparse import Namespace

from zerosize.cases.lint import case_problems
from zerosize.cases.loading import read_files
from zerosize.engine.suite import case_sources
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    cases, problems = read_files(case_sources(options.paths or find_settings().cases))
    problems = sorted(dict.fromkeys([*problems, *case_problems(cases)]), key=lambda each: (each.path, each.line))
    if not problems:
        print(f"{len(cases):,} case{'s' * (len(cases) != 1)}, no problems")
        return 0
    print(*problems, f"{len(problems):,} problem{'s' * (len(problems) != 1)}", sep="\n", file=sys.stderr)
    return 2
