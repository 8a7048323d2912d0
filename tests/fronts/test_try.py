"""`zerosize try`"""

import re
import shlex
from pathlib import Path

import pytest

from support import toy
from zerosize.cases.loading import load_cases
from zerosize.cases.question import variant_asked
from zerosize.cases.variants import expand

GUIDE = (Path(__file__).parents[2] / "docs" / "try.md").read_text()


@pytest.mark.parametrize(("command", "shown"), re.findall(r"^\$ zerosize (.*)\n([^`]*)", GUIDE, re.MULTILINE))
def test_the_guide_shows_what_is_printed(here, command, shown):
    done = here(*shlex.split(command))
    assert done.status == 0
    assert re.sub(r"\d+\.\d+\.\S+ +", "", done.out) == re.sub(r"\d+\.\d+\.\S+ +", "", shown)  # but for the version


def test_each_backend_has_a_row_whatever_becomes_of_it(here):
    backends = [toy(), toy("segfault"), toy("wrong-value", "backward")]
    done = here("try", "subtract([0], [1], wrt=all)", *(word for each in backends for word in ("-b", each)))
    assert done.status == 1
    right, crashing, wrong = (next(row for row in done.out.splitlines() if row.startswith(f"{b} ")) for b in backends)
    assert " pass " in right and re.search(r"gradient of y: float32\[1\] = -?0$", right)
    assert " crash " in crashing and "SIGSEGV" in crashing
    assert " wrong-value " in wrong and re.search(r"gradient of y: float32\[1\] = -?[1-9]", wrong)


def test_a_backend_that_does_not_start_hides_no_other(here):
    done = here("try", "max([0, 3], 0)", "-b", "numpy:cuda", "-b", "numpy")
    assert done.status == 2
    assert "cannot start" in done.out and re.search(r"numpy .* pass +raises ValueError", done.out)


def test_a_call_that_no_rule_covers_is_shown_and_not_judged(here):
    call = "tensordot([0, 2], [2, 0], axes=[[0, 1], [1]])"
    done = here("try", call, "-b", "numpy")
    assert done.status == 0 and re.search("not judged +raises ValueError", done.out)
    assert here("try", call, "--case").status == 2


@pytest.mark.parametrize(
    "text",
    [
        "max([0,3], 0)",
        "max(x=(0, 3),\n dim=0)",
        " max(0x3, axis=0) ",
        "max(float32[0, 3], 0)",
        "max(torch.Size([0, 3]), 0)",
    ],
)
def test_spellings_of_one_call(text):
    assert variant_asked(text).id == "max/max/x:0x3/axis:0/float32"


@pytest.mark.parametrize(
    "text",
    [
        "getitem([0, 3], [slice(1, 1), None, ...])",
        "einsum('ij,j->i', [[0, 2], [2]], wrt=all)",
        "index_select(float64[0, 3], index={shape: [2], values: [0, 5]}, axis=1)",
        "addmm([1], [1, 0], [0, 1], alpha=-1e-3, wrt=[input])",
        "zeros([0, 2], dtype=int32)",
    ],
)
def test_the_printed_case_is_the_same_call(here, text):
    Path("case.yaml").write_text(here("try", text, "--case").out)
    (written,), asked = expand(*load_cases([Path("case.yaml")])), variant_asked(text)
    assert (written.call.args, written.dtype, written.wrt) == (asked.call.args, asked.dtype, asked.wrt)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("max(x=open('made', 'w'))", "a tensor is its shape"),
        ("open('made', 'w').close()", "write a call such as"),
        ("max", "write a call such as"),
        ("torch.max([0])", "did you mean max?"),
        ("max([N, 3])", "give a number for N"),
        ("max([0], axsi=0)", "did you mean axis?"),
        ("max([0], 0, axis=0)", "given twice"),
        ("getitem([0], [1:1])", "slice(1, 1)"),
        ("max([99999, 99999])", "zerosize: x is past the limit"),
        ("pad([0], pad='x')", "zerosize: pad: expected a whole number"),
        pytest.param(f"max({'[' * 100}{']' * 100})", "nested", id="deep"),
        pytest.param(f"max([{'0,' * 6000}])", "longer than the limit", id="long"),
    ],
)
def test_text_that_is_no_call_is_refused_and_never_run(here, text, said):
    done = here("try", text)
    assert done.status == 2 and said in done.err
    assert not Path("made").exists()
