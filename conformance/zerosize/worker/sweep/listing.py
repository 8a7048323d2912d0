"""Lists the functions to sweep, with what the adapter declares of them."""

import importlib
import importlib.util
import sys

from zerosize.adapter import Adapter, Refuses
from zerosize.protocol.messages import Failed
from zerosize.protocol.places import file_of, is_installed
from zerosize.protocol.recorded import Functions
from zerosize.public import Public
from zerosize.worker.execution import error_text
from zerosize.worker.sweep.confinement import has_own_network
from zerosize.worker.sweep.guessing import TENSORS
from zerosize.worker.sweep.library import Library, resolve


def list_functions(adapter: Adapter, public: Public, named: list[str] | None) -> Functions | Failed:
    if not (named or public.modules):
        return Failed("its adapter names no public modules; give one with --module")
    modules, notes = [], []
    # A function of the framework has one usual name, whichever of its modules are swept.
    own = public.modules if not named or not set(named).isdisjoint(public.modules) else ()
    for module in dict.fromkeys([*own, *(named or ())]):
        try:
            resolve(module)
            modules.append(module)
        except Exception as error:
            if module in (named or ()):
                return Failed(f"--module {module}: {sys.executable} cannot import it: {error_text(error)}")
            notes.append(f"{module} was not swept: {error_text(error)}")
    if missing := missing_for_tables(public):
        notes += [f"the framework's own tables of samples were not used, as they need {missing}"] * (not named)
    if not has_own_network():
        notes.append("no network namespace can be made here, so only the examples' Python code is kept off the network")
    installed = [each for each in modules if is_installed(file_of(sys.modules.get(each)))]
    names = Library(public).functions(modules)
    return Functions(
        named or modules,
        [each for each in names if any(name.rpartition(".")[0] in (named or modules) for name in each)],
        list(public.modules),
        installed,
        "" if missing else public.tables,
        notes,
        [*public.refusals, *_refusals_of_namesakes(adapter)],
        list(public.intended),
        list(public.ruled_out),
        list(public.unchecked),
        public.kernel,
        public.most_calls,
        len(TENSORS),
    )


def _refusals_of_namesakes(adapter: Adapter) -> list[Refuses]:
    """What is declared for an op of the catalogue holds for each function of that name."""
    declared = (each for each in adapter.conventions or () if isinstance(each, Refuses))
    return [each._replace(ops=tuple(f"*.{op}{end}" for op in each.ops for end in ("", "_"))) for each in declared]


def missing_for_tables(public: Public) -> str:
    return ", ".join(each for each in public.tables_need if not importlib.util.find_spec(each))
