"""Finds and reads case files."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from zerosize import scalars, yamltree
from zerosize.cases import limits
from zerosize.cases.model import Case, dimension_names
from zerosize.cases.reading import CASE_KEYS, read_case
from zerosize.cases.tuples import with_lists
from zerosize.errors import FileProblem, UsageError
from zerosize.files import read_text
from zerosize.reference import find_op
from zerosize.yamltree import Problem, as_list, expect_map

FORMAT = 1
SUFFIXES = (".yaml", ".yml")


def case_files(paths: Iterable[Path]) -> list[Path]:
    files: dict[str, Path] = {}
    for path in paths:
        found = _files_in(path) if os.path.isdir(path) else [path]
        if not found:
            raise UsageError(f"{path}: holds no .yaml or .yml file")
        files |= {os.path.realpath(file): file for file in found}
    return list(files.values())


def _files_in(folder: Path) -> list[Path]:
    """Hidden folders hold editors' copies and other tools' YAML."""
    visible = (p for p in folder.rglob("*") if not any(part.startswith(".") for part in p.relative_to(folder).parts))
    return sorted(filter(is_case_file, visible))


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def load_cases(paths: Iterable[Path]) -> list[Case]:
    """The cases in files and folders, by op. Raises one UsageError that lists every problem."""
    cases, problems = read_files(paths)
    if problems:
        raise UsageError("\n".join(map(str, problems)))
    return cases


def read_files(paths: Iterable[Path]) -> tuple[list[Case], list[FileProblem]]:
    """The cases that could be read, and what is wrong with the rest."""
    cases: list[Case] = []
    found: list[FileProblem] = []
    for path in case_files(paths):
        problems: list[Problem] = []
        try:
            cases += _read_file(path, problems)
        except Problem as problem:
            problems.append(problem)
        except FileProblem as problem:
            found.append(problem)
        found += [FileProblem(path, p.line or 1, str(p)) for p in sorted(problems, key=lambda p: p.line)]
    found += join_suite(cases)
    return sorted(cases, key=lambda case: case.op.name), list(dict.fromkeys(found))


def join_suite(cases: Sequence[Case]) -> list[FileProblem]:
    """Settle what depends on all the cases together: names that clash, and which case leads each op."""
    first: dict[str, Case] = {}
    clashes = [
        case.problem(f"duplicate case {case.id}, first at {first[case.id].where}")
        for case in cases
        if first.setdefault(case.id, case) is not case
    ]
    leaders: dict[str, Case] = {}
    for case in sorted(cases, key=_lead_rank):
        case.leads = leaders.setdefault(case.op.name, case) is case
    return clashes


def _lead_rank(case: Case) -> tuple[bool, bool, bool]:
    return case.dtypes is not None, bool(case.expect and case.expect.raises), not dimension_names(case.lines[0])


def _read_file(path: Path, problems: list[Problem]) -> list[Case]:
    documents = yamltree.parse(with_lists(read_text(path, limits.FILE_BYTES)), problems)
    if not documents:
        raise Problem(1, "the file is empty; it needs `op` and `cases`")
    return [case for document in documents for case in _read_document(path, document, problems)]


def _read_document(path: Path, node: Any, problems: list[Problem]) -> list[Case]:
    document = expect_map(node, "a case file")
    if "format" in document and scalars.integer(document["format"], "format") != FORMAT:
        raise Problem(document["format"], f"format {document['format']}: this zerosize reads case format {FORMAT}")
    problems += scalars.check_keys(document, ("op", "cases", "format"))
    for key in ("op", "cases"):
        if not document.get(key):
            raise Problem(document, f"`{key}` is missing or empty")
    ops = []
    for name in as_list(document["op"]):
        try:
            ops.append(find_op(scalars.text(name, "op")))
        except UsageError as error:
            problems.append(Problem(name, str(error)))
    cases: list[Case] = []
    for name, body in expect_map(document["cases"], "cases").items():
        if not re.fullmatch(r"\w[\w.+-]{0,99}", name):
            problems.append(Problem(name, f"{name[:100]!r}: a case's name is up to 100 letters, digits and - _ . +"))
        elif not isinstance(body, dict):
            problems.append(Problem(name, f"{name}: a case is a mapping that holds `args` or `each`"))
        else:
            problems += scalars.check_keys(body, CASE_KEYS)
            cases += filter(None, (read_case(op, name, body, path, problems) for op in ops))
    return cases
