"""The cases of a user's own op that follow from its declaration, so that it needs no case file."""

from zerosize.cases.derived import DERIVATIONS
from zerosize.cases.derived.starts import declared_lines
from zerosize.cases.model import Case, dimension_names
from zerosize.ops_file import OpsFile, line_of

_NAME = "declared"


def declared_cases(file: OpsFile) -> list[Case]:
    cases = []
    for op in file.ops:
        if lines := list(filter(dimension_names, declared_lines(op))):
            cases.append(Case(op, _NAME, lines, file.path, line_of(op)))
            cases += [
                Case(op, f"{_NAME}.{name}", [], file.path, line_of(op), derivation=derivation)
                for name, derivation in DERIVATIONS.items()
                if derivation.suits(op)
            ]
    return cases
