import pickle

import pytest

from zerosize.cases.lint import case_problems
from zerosize.cli import main
from zerosize.errors import FileProblem


@pytest.mark.parametrize(
    ("op", "body", "message"),
    [
        ("abs", "args: {x: [0, N]}, expect: {value: 1}", "`value` cannot fail, as the output is always empty"),
        ("abs", "args: {x: [0]}, expect: {raises: false}", "says nothing of the result"),
        ("abs", "args: {x: [0]}, expect: {grad: {x: {}}}", "says nothing of the result"),
        ("abs", "args: {x: [0]}, expect: {grad: {x: 0}}", "x is always empty"),
        ("add", "args: {x: [1], y: [0]}, wrt: y, expect: {grad: {x: 0}}", "no variant takes that gradient"),
        ("add", "args: {x: [1], y: [0]}, dtype: int32, expect: {grad: {x: 0}}", "no variant takes that gradient"),
        ("add", "args: {x: [1], y: [0]}, expect: {grad: {x: 1}}", "says [1], but the reference gives [0.0]"),
        ("sum", "args: {x: [0]}, expect: {value: 1}", "says [1], but the reference gives [0.0]"),
        ("sum", "args: {x: [0]}, expect: {raises: true}", "the reference accepts the call"),
        ("max", "args: {x: [0]}, expect: {value: 0}", "the reference raises"),
        ("[max, min]", "args: {x: [0]}", "always raises; mend the arguments"),
        ("sum", "args: {x: [2]}", "gives no variant"),
    ],
)
def test_a_problem_is_told_once_with_its_line(load, op, body, message):
    (problem,) = case_problems(load(f"op: {op}\ncases:\n  c: {{{body}}}\n"))
    assert (problem.path.name, problem.line) == ("cases.yaml", 3) and message in problem.message


@pytest.mark.parametrize(
    ("op", "body"),
    [
        ("[max, sum]", "args: {x: [0]}"),
        ("max", "args: {x: [0]}, expect: {raises: true}"),
        ("sum", "args: {x: [N, C], axis: 0}, expect: {value: 0, shape: [C]}"),
        ("add", "args: {x: [1], y: [0]}, expect: {grad: {x: 0, y: {shape: [0]}}}"),
    ],
)
def test_sound_cases_pass(load, op, body):
    assert not list(case_problems(load(f"op: {op}\ncases:\n  c: {{{body}}}\n")))


def test_every_problem_comes_at_once_in_order(tmp_path, capsys):
    path = tmp_path / "my.yaml"
    path.write_text(
        "op: sum\ncases:\n"
        "  a: {args: {x: [0]}, expect: {value: 1}}\n"
        "  b: {args: {x: [0], axsi: 0}}\n"
        "  a: {args: {x: [0]}}\n"
        "  d: {args: {x: [2]}}\n"
    )
    assert main(["lint", str(path)]) == 2
    *problems, total = capsys.readouterr().err.splitlines()
    assert [problem.split(": ")[0] for problem in problems] == [f"{path}:{line}" for line in (3, 4, 5, 6)]
    assert "axsi: did you mean axis?" in problems[1] and "duplicate key" in problems[2] and total == "4 problems"


def test_the_bundled_cases_are_clean(capsys):
    assert main(["lint"]) == 0, capsys.readouterr().err


def test_a_pasted_markdown_fence_is_named(tmp_path, capsys):
    (tmp_path / "my.yaml").write_text("```yaml\nop: sum\n```\n")
    assert main(["lint", str(tmp_path)]) == 2
    assert "my.yaml:1: not valid YAML: remove the Markdown fence" in capsys.readouterr().err


def test_problems_are_in_order_of_line_whatever_the_file_is_called(tmp_path, capsys):
    path = tmp_path / "run:7: mine.yaml"
    path.write_text("op: sum\ncases:\n  a: {args: {x: [2]}}\n  b: {args: {x: [0], axsi: 0}}\n")
    assert main(["lint", str(path)]) == 2
    problems = capsys.readouterr().err.splitlines()[:-1]
    assert [problem.removeprefix(f"{path}:")[0] for problem in problems] == ["3", "4"]


def test_a_problem_can_pass_between_processes(tmp_path):
    problem = FileProblem(tmp_path, 3, "wrong")
    assert pickle.loads(pickle.dumps(problem)) == problem
