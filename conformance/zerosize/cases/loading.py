"""Finds and reads case files."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Any

from zerosize import scalars, yamltree
from zerosize.bundled import CASES, RETIRED_CASES, is_bundled_case_file, is_retired
from zerosize.cases import limits
from zerosize.cases.declared import declared_cases
from zerosize.cases.derived import DERIVATIONS
from zerosize.cases.model import Case, dimension_names
from zerosize.cases.reading import CASE_KEYS, read_case
from zerosize.cases.tuples import with_lists
from zerosize.catalogue import Op
from zerosize.errors import FileProblem, UsageError, suggestion
from zerosize.extensions import active
from zerosize.files import read_text
from zerosize.reference import all_ops, find_op
from zerosize.selection import named_cases
from zerosize.yamltree import Problem, as_list, expect_map

FORMAT = 1
EVERY_OP = "*"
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
    return sorted(path for path in visible if is_case_file(path) and (is_retired(folder) or not is_retired(path)))


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def load_cases(paths: Sequence[Path], selectors: Iterable[str] = ()) -> list[Case]:
    """The cases in files and folders, by op. Raises one UsageError that lists every problem.

    A folder's retired cases are left out, but for those that `selectors` name.
    """
    cases, problems = read_files(paths)
    if problems:
        raise UsageError("\n".join(map(str, problems)))
    known = {case.id for case in cases}
    names = [name for name in named_cases(selectors) if name not in known]
    if names and any(RETIRED_CASES.is_relative_to(path.resolve()) for path in paths):
        cases += [case for case in load_cases([RETIRED_CASES]) if is_named(case, names) and case.id not in known]
    return sorted(cases, key=_order)


def is_named(case: Case, names: Iterable[str]) -> bool:
    return any(fnmatchcase(case.id, name) for name in names)


def _order(case: Case) -> tuple[str, bool, int]:
    """What an earlier revision of the suite had comes first, so that later cases do not displace it."""
    return case.op.name, case.derivation is not None, case.added_in


def read_files(paths: Sequence[Path]) -> tuple[list[Case], list[FileProblem]]:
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
    found += join_suite(cases, has_all_bundled=any(path.resolve() == CASES for path in paths))
    return sorted(cases, key=_order), list(dict.fromkeys(found))


def join_suite(cases: Sequence[Case], has_all_bundled: bool = False) -> list[FileProblem]:
    """Settle what depends on all the cases together: names that clash, each case's peers, and which leads each op."""
    first: dict[str, Case] = {}
    clashes = [
        case.problem(f"duplicate case {case.id}, first at {first[case.id].where}")
        for case in cases
        if first.setdefault(case.id, case) is not case
    ]
    leaders: dict[str, Case] = {}
    for case in sorted(cases, key=_lead_rank):
        case.leads = not is_retired(case.path) and leaders.setdefault(case.op.name, case) is case
    peers: dict[tuple[Op, bool, bool], list[Case]] = defaultdict(list)
    for case in sorted(cases, key=_order):
        is_bundled = is_bundled_case_file(case.path)
        if is_retired(case.path):
            continue
        if is_bundled and not has_all_bundled:  # a bundled file gives the same variants alone as with the others
            case.peers = partial(_bundled_cases_of, case.op)
        else:
            own = peers[case.op, is_bundled, case.path.suffix == ".py"]  # so does a file of ops
            own.append(case)
            case.peers = own.copy
    return clashes


def _bundled_cases_of(op: Op) -> list[Case]:
    return [case for case in _bundled_cases() if case.op is op]


@cache
def _bundled_cases() -> list[Case]:
    return load_cases([CASES])


def _lead_rank(case: Case) -> tuple[object, ...]:
    raises = bool(case.expect and case.expect.raises)
    has_names = bool(case.lines and dimension_names(case.lines[0]))
    return case.derivation is not None, case.added_in, case.dtypes is not None, raises, not has_names


def _read_file(path: Path, problems: list[Problem]) -> list[Case]:
    if file := active().file_at(path):
        return declared_cases(file)
    documents = yamltree.parse(with_lists(read_text(path, limits.FILE_BYTES)), problems)
    if not documents:
        raise Problem(1, "the file is empty; it needs `op` and `cases`")
    return [case for document in documents for case in _read_document(path, document, problems)]


def _read_document(path: Path, node: Any, problems: list[Problem]) -> list[Case]:
    document = expect_map(node, "a case file")
    if "format" in document and scalars.integer(document["format"], "format") != FORMAT:
        raise Problem(document["format"], f"format {document['format']}: this zerosize reads case format {FORMAT}")
    problems += scalars.check_keys(document, ("op", "cases", "format", "added_in"))
    for key in ("op", "cases"):
        if not document.get(key):
            raise Problem(document, f"`{key}` is missing or empty")
    ops: list[Op] = []
    for name in as_list(document["op"]):
        try:
            ops += _every_op(path) if name == EVERY_OP else [find_op(scalars.text(name, "op"))]
        except UsageError as error:
            problems.append(Problem(name, str(error)))
    cases: list[Case] = []
    for name, body in expect_map(document["cases"], "cases").items():
        if not re.fullmatch(r"\w[\w.+-]{0,99}", name):
            problems.append(Problem(name, f"{name[:100]!r}: a case's name is up to 100 letters, digits and - _ . +"))
        elif not isinstance(body, dict):
            problems.append(Problem(name, f"{name}: a case is a mapping that holds `args` or `each`"))
        elif "derive" in body:
            problems += scalars.check_keys(body, ("derive",))
            cases += _derived_cases(ops, name, body["derive"], path)
        else:
            problems += scalars.check_keys(body, (*CASE_KEYS, "derive"))
            cases += filter(None, (read_case(op, name, body, path, problems) for op in ops))
    for case in cases if "added_in" in document else ():
        case.added_in = scalars.integer(document["added_in"], "added_in")
    return cases


def _every_op(path: Path) -> list[Op]:
    return [op for op in all_ops().values() if not (active().declares(op) and is_bundled_case_file(path))]


def _derived_cases(ops: Iterable[Op], name: Any, node: Any, path: Path) -> list[Case]:
    if (word := scalars.text(node, "derive")) not in DERIVATIONS:
        raise Problem(node, f"derive: {word} is unknown; {suggestion(word, DERIVATIONS)}")
    derivation = DERIVATIONS[word]
    return [Case(op, str(name), [], path, name.line, derivation=derivation) for op in ops if derivation.suits(op)]
