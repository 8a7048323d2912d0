"""The commands and their flags."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from zerosize import __version__
from zerosize.flags import BACKEND_HELP, BASELINE_HELP, BIND_FORM, BIND_HELP, FAIL_ON, FAIL_ON_HELP, OPS_HELP
from zerosize.tiers import TIERS, USUAL_TIER


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        prog="zerosize", description="Find where a tensor library mishandles zero-length dimensions."
    )
    parser.add_argument("--version", action="version", version=f"zerosize {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (summary, add_flags) in _COMMANDS.items():
        command = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_flags(command)
        _extensions(command)
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in _COMMANDS:  # so that selectors and files may stand on both sides of a flag
        options: Namespace = subparsers.choices[words[0]].parse_intermixed_args(words[1:], Namespace(command=words[0]))
        return options
    return parser.parse_args(words)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _extensions(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ops", dest="ops_files", type=Path, action="append", default=[], metavar="FILE", help=OPS_HELP
    )
    parser.add_argument("--bind", action="append", default=[], metavar=BIND_FORM, help=BIND_HELP)


def _try(parser: ArgumentParser) -> None:
    parser.add_argument("call", metavar="CALL", help="such as 'max(x=[0, 3], axis=0)', where a tensor is its shape")
    parser.add_argument("-b", "--backend", action="append", default=[], help=BACKEND_HELP)
    parser.add_argument("--case", action="store_true", help="print the call as a case file, and run nothing")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for the call; default: the adapter's")


def _cases(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cases",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a file or folder, in place of the bundled cases; `bundled` names those",
    )


def _selection(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR", help="an op, OP/CASE, or a glob over variant ids")
    parser.add_argument("-b", "--backend", action="append", default=[], help=BACKEND_HELP)
    parser.add_argument("--tier", choices=TIERS, help=f"default: {USUAL_TIER}")
    _cases(parser)


def _baseline_choice(parser: ArgumentParser) -> None:
    baseline = parser.add_mutually_exclusive_group()
    baseline.add_argument("--baseline", type=Path, action="append", default=[], metavar="FILE", help=BASELINE_HELP)
    baseline.add_argument("--no-baseline", action="store_true", help="apply no baseline")


def _run(parser: ArgumentParser) -> None:
    _selection(parser)
    _running(parser)


def _sweep(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="GLOB", help="over dotted names, such as 'torch.linalg.*'")
    parser.add_argument("-b", "--backend", action="append", default=[], help=BACKEND_HELP)
    parser.add_argument(
        "--module", action="append", default=[], metavar="NAME", help="sweep this, in place of the framework's modules"
    )
    _running(parser)


def _running(parser: ArgumentParser) -> None:
    _baseline_choice(parser)
    parser.add_argument("--fail-on", choices=FAIL_ON, help=FAIL_ON_HELP)
    parser.add_argument("--failed", type=Path, metavar="RESULTS", help="run only what failed in these results")
    parser.add_argument("--results", type=Path, metavar="FILE", help="write the results, as JSON Lines; .gz packs them")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write the HTML report")
    parser.add_argument("-j", "--jobs", type=_count, metavar="N", help="default: one for each core, up to 4")
    parser.add_argument("--shard", metavar="I/N", help="run the Ith of N even parts, counted from 1")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for one variant; default: the adapter's")


def _backends(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-b",
        "--backend",
        action="append",
        default=[],
        help=f"{BACKEND_HELP}; default: those of the settings, and all bundled",
    )


def _check_adapter(parser: ArgumentParser) -> None:
    parser.add_argument("ops", nargs="*", metavar="OP", help="default: every op. Without -b, give the backend here")
    parser.add_argument("-b", "--backend", help=BACKEND_HELP)
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for one call; default: the adapter's")


def _results(parser: ArgumentParser) -> None:
    parser.add_argument("results", type=Path, nargs="+", metavar="RESULTS", help="results files, such as shards")


def _report(parser: ArgumentParser) -> None:
    _results(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.add_argument(
        "--format",
        choices=("html", "markdown", "text", "json"),
        help="default: by the suffix .md, .txt or .json, else html",
    )


def _baseline(parser: ArgumentParser) -> None:
    _results(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: the baseline of the settings")
    parser.add_argument(
        "--prune", action="store_true", help="for ops that were run whole, drop entries of retired and other cases"
    )
    parser.add_argument("-b", "--backend", help="which one, if the results hold several")


def _diff(parser: ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="a results file")
    parser.add_argument("new", type=Path, metavar="NEW", help="a results file")


def _repro(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a variant's id")
    parser.add_argument("-b", "--backend", required=True, help=BACKEND_HELP)
    _cases(parser)
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for the call; default: the adapter's")
    parser.add_argument(
        "--format",
        choices=("script", "issue", "test"),
        default="script",
        help="a script (the default), a bug report in Markdown, or a regression test for unittest",
    )
    parser.add_argument(
        "--compare",
        action="append",
        default=[],
        metavar="BACKEND",
        help="for an issue, another framework to make the call on; default: numpy, and torch where it is installed",
    )


def _lint(parser: ArgumentParser) -> None:
    parser.add_argument("paths", type=Path, nargs="*", metavar="PATH", help="files or folders; default: bundled cases")


def _explore(parser: ArgumentParser) -> None:
    parser.add_argument("ops", nargs="+", metavar="OP", help="an op, or a glob of ops")
    parser.add_argument("-b", "--backend", required=True, help=BACKEND_HELP)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--seconds", type=float, default=30, metavar="N", help="for all the ops together; default: 30")
    parser.add_argument("--calls", type=_count, metavar="N", help="stop each op after this many, if time is left")
    _cases(parser)
    _baseline_choice(parser)
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for one call; default: the adapter's")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "run": ("run the matrix", _run),
    "try": ("make one call on each backend, and show the rule", _try),
    "report": ("write the report of results files", _report),
    "diff": ("show what regressed and what was fixed between two runs", _diff),
    "repro": ("print a script, a bug report or a test for one variant", _repro),
    "baseline": ("write or update a baseline from results files", _baseline),
    "explore": ("look for faults beyond the written cases", _explore),
    "sweep": ("judge every public function of a library, from its own examples", _sweep),
    "lint": ("check case files, with no framework", _lint),
    "schema": ("print a JSON Schema of case files, for editors", lambda parser: None),
    "list": ("show ops, cases and variants", _selection),
    "rules": ("print the rule book, as Markdown", lambda parser: None),
    "check-adapter": ("check an adapter's bindings, with nothing empty", _check_adapter),
    "backends": ("show which backends start here", _backends),
}
