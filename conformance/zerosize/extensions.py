"""A user's additions to the catalogue: files of ops (`--ops`), and kernels that replace a binding (`--bind`).

They hold for everything that runs inside `using(...)`: their ops are in the catalogue, and workers are told of them.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from zerosize.backend import Backend
from zerosize.catalogue import REQUIRED, Op
from zerosize.errors import FileProblem, UsageError, suggestion
from zerosize.ops_file import OpsFile, read_ops_file, registered
from zerosize.protocol.messages import Additions, DropIn
from zerosize.reference import all_ops, find_op
from zerosize.settings import Settings

_REFERENCE = "reference"


class Kernel(NamedTuple):
    op: Op
    module: str  # a dotted name, or the path of a file
    function: str

    def __str__(self) -> str:
        return f"{self.op.name}={self.module}:{self.function}"


@dataclass(frozen=True)
class Extensions:
    files: tuple[OpsFile, ...] = ()
    kernels: tuple[Kernel, ...] = ()
    project: Path = Path()  # the folder of the settings, where a kernel's module may be

    @property
    def paths(self) -> list[Path]:
        """The files that the user named."""
        kernels = [Path(kernel.module) for kernel in self.kernels if kernel.module.endswith(".py")]
        return [*(file.path for file in self.files), *kernels]

    def file_at(self, path: Path) -> OpsFile | None:
        return next((file for file in self.files if os.path.realpath(file.path) == os.path.realpath(path)), None)

    def declares(self, op: Op) -> bool:
        return any(op in file.ops for file in self.files)

    def bound_on(self, backend: Backend) -> list[str]:
        """The ops whose calls the user's code makes, so that a bundled baseline says nothing of them."""
        if backend.framework == _REFERENCE:
            return []
        by_files = [name for file in self.files for name in file.bound.get(backend.framework, ())]
        return list(dict.fromkeys([*by_files, *(kernel.op.name for kernel in self.kernels)]))

    def for_worker(self, backend: Backend) -> Additions | None:
        """A worker imports only the files that it needs, since one may import a framework that it lacks."""
        is_reference = backend.framework == _REFERENCE
        files = [file for file in self.files if (file.ops if is_reference else backend.framework in file.bound)]
        kernels = () if is_reference else self.kernels
        if not files and not kernels:
            return None
        paths = [os.path.abspath(file.path) for file in files]
        return Additions(
            framework=backend.framework,
            files=paths,
            folders=list(dict.fromkeys([*map(os.path.dirname, paths), os.getcwd(), os.path.abspath(self.project)])),
            arguments={name: list(all_ops()[name].args) for name in self.bound_on(backend)},
            kernels=[DropIn(each.op.name, each.module, each.function, _defaults(each.op)) for each in kernels],
        )


def _defaults(op: Op) -> dict[str, str]:
    return {name: repr(kind.default) for name, kind in op.args.items() if kind.default is not REQUIRED}


_active = Extensions()


def active() -> Extensions:
    return _active


@contextmanager
def using(settings: Settings, ops_files: Sequence[Path] = (), binds: Sequence[str] = ()) -> Iterator[Extensions]:
    """Adds those of the settings, and then these, to what is active. `binds` are OP=MODULE:FUNCTION."""
    global _active
    before = _active
    found = replace(before, project=settings.folder) if settings.file else before
    with ExitStack() as stack:
        for path in (*settings.ops, *ops_files):
            if not found.file_at(path):
                found = replace(found, files=(*found.files, stack.enter_context(registered(read_ops_file(path)))))
        for file in found.files:
            _check_bound_names(file)
        of_settings = _kernels(settings.binds, f"{settings.file}: tool.zerosize.bind", settings.folder)
        kernels = {each.op: each for each in (*of_settings, *before.kernels, *_kernels(binds, "--bind", Path()))}
        _active = replace(found, kernels=tuple(kernels.values()))
        try:
            yield _active
        finally:
            _active = before


def require_a_framework(binds: Sequence[str], backends: Sequence[Backend]) -> None:
    """Or a run of the reference alone would pass for a run of the kernel."""
    if binds and backends and all(backend.framework == _REFERENCE for backend in backends):
        raise UsageError(f"--bind {binds[0]}: name the kernel's framework with -b; the reference takes none")


def _check_bound_names(file: OpsFile) -> None:
    for name in (name for names in file.bound.values() for name in names if name not in all_ops()):
        raise FileProblem(file.path, 0, f"BINDINGS names the unknown op {name}: {suggestion(str(name), all_ops())}")


def _kernels(binds: Sequence[str], source: str, folder: Path) -> list[Kernel]:
    kernels: dict[Op, Kernel] = {}
    for text in binds:
        name, _, target = text.partition("=")
        module, _, function = (part.strip() for part in target.rpartition(":"))
        if not _is_dotted(function) or not (_is_dotted(module) or module.endswith(".py")):
            raise UsageError(f"{source} {text}: write OP=MODULE:FUNCTION, such as layer_norm=mykernels:layer_norm")
        try:
            op = find_op(name.strip())
        except UsageError as error:
            raise UsageError(f"{source} {text}: {error}") from None
        kernel = Kernel(op, str(folder / os.path.expanduser(module)) if module.endswith(".py") else module, function)
        if kernels.setdefault(op, kernel) != kernel:
            raise UsageError(f"{source} gives {op.name} two kernels")
    return list(kernels.values())


def _is_dotted(name: str) -> bool:
    return all(part.isidentifier() for part in name.split("."))
