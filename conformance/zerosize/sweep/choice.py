"""Which functions a sweep's globs ask for."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from zerosize.errors import UsageError, suggestion
from zerosize.protocol.recorded import Functions
from zerosize.selection import Selectors, is_literal


class SweepChoice:
    """A glob's first segment matches any name of a function. The rest, if it has any, chooses among its ids."""

    def __init__(self, globs: Sequence[str], library: Functions) -> None:
        self.selectors: list[str] = []  # the same choice as `run` would read it, with each function's usual name
        self.notes: list[str] = []
        chosen: set[str] = set()
        for glob in (each.rstrip("/") for each in globs or [f"{module}.*" for module in library.modules]):
            pattern, slash, rest = glob.partition("/")
            matching = [names for names in library.names if any(fnmatchcase(name, pattern) for name in names)]
            renamed = [names[0] for names in matching if not fnmatchcase(names[0], pattern)]
            chosen.update(names[0] for names in matching)
            if len(renamed) < len(matching):
                self.selectors.append(glob if slash or is_literal(glob) else f"{glob}/**")
            self.selectors += [f"{name}{slash}{rest}" for name in renamed]
            if renamed and is_literal(pattern):
                self.notes.append(f"{pattern} is swept under its other name, {renamed[0]}")
        self.functions = sorted(chosen)
        self._matcher = Selectors(self.selectors)
        if not globs:  # a module's glob covers those of its submodules
            modules = library.modules
            outer = (each for each in modules if not any(each.startswith(f"{other}.") for other in modules))
            self.selectors = [f"{each}.*/**" for each in outer]

    def wants(self, variant_id: str) -> bool:
        return self._matcher.match(variant_id)


def require_matches(globs: Sequence[str], libraries: Sequence[Functions]) -> None:
    names = [name for library in libraries for each in library.names for name in each]
    for pattern in (glob.partition("/")[0] for glob in globs or ["*"]):
        if any(fnmatchcase(name, pattern) for name in names):
            continue
        module = pattern.rpartition(".")[0]
        roots = {each.partition(".")[0] for library in libraries for each in library.modules}
        if not names:
            hint = "the modules have none"
        elif ending := [name for name in names if name.endswith(f".{pattern}")]:
            hint = f"did you mean {ending[0]}?"
        elif module and is_literal(module) and module.partition(".")[0] not in roots:
            hint = f"for another library, add --module {module}"
        else:
            hint = suggestion(pattern, names)
        raise UsageError(f"no public function matches {pattern}; {hint}")
