"""`zerosize baseline`"""

from argparse import Namespace

from zerosize.gate.saving import write_baseline


def main(options: Namespace) -> int:
    print(*write_baseline(options.results, options.output, options.backend), sep="\n")
    return 0
