"""A finding's lines of source, laid out as a script or as a test for `unittest`."""

import re
import textwrap
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from zerosize.driver.process import ending
from zerosize.judge.assessment import Assessment
from zerosize.protocol.messages import ScriptParts
from zerosize.protocol.scripts import CallText
from zerosize.protocol.wire import FREED, POISON
from zerosize.repro.claims import Claim, Equal, Present, Raises, assertion
from zerosize.repro.tidying import WIDTH, defined_names, tidied, used_only, without_result
from zerosize.verdicts import Why

_POISON = [
    'if sys.platform == "linux":',
    f"    ctypes.CDLL(None).mallopt(-6, 0x{FREED:X})  # M_PERTURB: glibc fills new memory with 0x{POISON:X}",
]
# The clock starts once the framework has loaded. The watchdog is a C thread, so a kernel cannot block it.
_WATCHDOG = "faulthandler.dump_traceback_later({seconds:g}, exit=True)"
_OWN_IMPORTS = ["import ctypes", "import faulthandler", "import sys", "import unittest", "import numpy as np"]
_RUN_CHILD = f"""\
# In a child, since a crash may exit with status 0, and with glibc filling all new memory with 0x{POISON:X}.
env = os.environ | {{"MALLOC_PERTURB_": "{FREED}", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}}
child = subprocess.run([sys.executable, "-c", CHECK + "print('as expected')"], env=env, stdout=subprocess.PIPE)"""
_CHILD_PASSED = 'child.returncode == 0 and b"as expected" in child.stdout, f"exit status {child.returncode}"'


class Guard(Enum):
    """What it takes for the fault to give a status other than 0, every time."""

    NONE = auto()
    POISON = auto()
    CHILD = auto()  # which is poisoned too


class Draft(NamedTuple):
    title: str  # the framework and its version
    id: str
    finding: str
    preamble: list[str]
    definitions: list[str]
    setup: list[str]
    poison: list[str]  # for the framework's own pool
    working: list[str]  # the call with nothing empty, and its inputs
    inputs: list[str]
    kept: list[str]  # those of `inputs` that need no repeating after the working call
    reused: int  # and how many of the first lines of `call` need none
    call: list[str]
    claims: list[Claim] | Raises
    guard: Guard
    seconds: float | None  # after which a hang ends the script


def guard_for(found: Assessment, is_poisoned: bool, parts: ScriptParts) -> Guard:
    if (found.why is Why.DIED and found.said == ending(0)) or (is_poisoned and parts.needs_child):
        return Guard.CHILD
    return Guard.POISON if is_poisoned else Guard.NONE


def working_lines(calls: Sequence[CallText]) -> list[str]:
    return [line for each in calls for line in (*each.inputs, *without_result(each.lines))]


def as_script(draft: Draft) -> str:
    working = [*draft.working[:-1], f"{draft.working[-1]}  # works", ""] if draft.working else []
    inputs = [line for line in draft.inputs if line not in draft.kept]
    body = [*working, _comment(draft.finding), *_guarded(draft, inputs)]
    body += _asserted(draft._replace(call=draft.call[draft.reused :]))
    helpers = defined_names(draft.definitions)
    if helpers and helpers & defined_names(["\n".join(body)]):  # an input has a helper's name
        body = ["def main():", *_indented(body), "", "main()"]
    text = _module(draft, body)
    if draft.guard is Guard.CHILD:
        text = f"{_for_child(text)}\n{_RUN_CHILD}\nassert {_CHILD_PASSED}\n"
    return f"{_comment(f'{draft.title}: {draft.id}', width=None)}\n{text}"


def as_test(draft: Draft) -> str:
    """It leaves out the working call, which a framework's own tests have."""
    op, case, *_ = [*(re.sub(r"\W+", "_", part, flags=re.ASCII) for part in draft.id.split("/")), "empty"]
    start = [f"class Test{op.title().replace('_', '')}(unittest.TestCase):", f"    def test_{case}(self):"]
    comment = _comment(f"On {draft.title}: {draft.finding}", WIDTH - 8)
    end = ["", "", 'if __name__ == "__main__":', "    unittest.main()"]
    if draft.guard is Guard.CHILD:
        check = _for_child(_module(draft, [*_guarded(draft, draft.inputs), *_asserted(draft)]), ", unittest")
        body = [comment, *_RUN_CHILD.splitlines(), f"self.assertTrue({_CHILD_PASSED})"]
        return "\n".join([check, "", *start, *_indented(body, 2), *end, ""])
    body = [comment, *_guarded(draft, draft.inputs), *_tested(draft)]
    return _module(draft, ["", *start, *_indented(body, 2), *end])


def _guarded(draft: Draft, inputs: list[str]) -> list[str]:
    watchdog = [_WATCHDOG.format(seconds=draft.seconds)] if draft.seconds else []
    poison = [*_POISON * (draft.guard is Guard.POISON), *draft.poison * (draft.guard is not Guard.NONE)]
    return [*watchdog, *inputs, *poison]


def _asserted(draft: Draft) -> list[str]:
    if not isinstance(draft.claims, Raises):
        return [*draft.call, *map(assertion, draft.claims)]
    accident, forcing = draft.claims
    attempt = _indented([*draft.call, *forcing])
    if not accident:
        return ["with unittest.TestCase().assertRaises(Exception):", *attempt]
    caught = f"    assert {accident!r} not in {_error_text('error')}"
    return ["try:", *attempt, '    sys.exit("the call must raise")', "except Exception as error:", caught]


def _tested(draft: Draft) -> list[str]:
    if isinstance(draft.claims, Raises):
        accident, forcing = draft.claims
        attempt = [f"with self.assertRaises(Exception){' as caught' * bool(accident)}:"]
        after = [f"self.assertNotIn({accident!r}, {_error_text('caught.exception')})"] * bool(accident)
        return [*attempt, *_indented([*draft.call, *forcing]), *after]
    lines = list(draft.call)
    for claim in draft.claims:
        if isinstance(claim, Equal):
            lines.append(f"self.assertEqual({claim.got}, {claim.wanted})")
        else:
            lines.append(f"self.assertIsNotNone({claim.tensor})" if isinstance(claim, Present) else claim)
    return [*lines, *["faulthandler.cancel_dump_traceback_later()"] * bool(draft.seconds)]


def _error_text(error: str) -> str:
    return f'f"{{type({error}).__name__}}: {{{error}}}"'


def _module(draft: Draft, body: list[str]) -> str:
    rest = "\n".join([*draft.setup, *[""] * bool(draft.setup), *body])
    preamble, definitions = used_only([*_OWN_IMPORTS, *draft.preamble], draft.definitions, rest)
    return tidied("\n\n".join(filter(None, ["\n".join(preamble), *definitions, rest]))) + "\n"


def _for_child(text: str, imports: str = "") -> str:
    check = repr(text) if "'''" in text else f"r'''\n{text}'''"
    return f"import os, subprocess, sys{imports}\n\nCHECK = {check}\n"


def _indented(lines: Sequence[str], levels: int = 1) -> list[str]:
    return [textwrap.indent(line, "    " * levels) for line in lines]


def _comment(text: str, width: int | None = WIDTH) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    if width and len(line) > width - 2:
        line = f"{line[: width - 5]}..."
    # Python takes `coding:` in either of the first two lines for the file's encoding.
    return f"# {re.sub('coding(?=[:=])', 'coding ', line)}"
