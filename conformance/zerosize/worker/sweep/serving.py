"""Answers the host's messages about a sweep."""

import importlib
import importlib.util
import itertools
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from zerosize.adapter import Adapter, Refuses
from zerosize.protocol.messages import Failed
from zerosize.protocol.places import file_of, is_installed
from zerosize.protocol.recorded import AskCalls, AskFunctions, AskRecordedScript, Calls, Functions, Origin
from zerosize.public import Public, Sample
from zerosize.worker.execution import error_text
from zerosize.worker.sweep.choosing import MOST_ELEMENTS, Choice, elements
from zerosize.worker.sweep.confinement import confine, has_own_network
from zerosize.worker.sweep.docstrings import Examples, Passed
from zerosize.worker.sweep.guessing import TENSORS, guesses
from zerosize.worker.sweep.library import Library, resolve, root_of
from zerosize.worker.sweep.making import seed
from zerosize.worker.sweep.scripting import recorded_script
from zerosize.worker.sweep.writing import Invocation, Swept, Unwritable, Writer, Written

_MOST_SAMPLES = 24  # of each group


def answer(adapter: Adapter, request: AskFunctions | AskCalls | AskRecordedScript) -> tuple[Any, bytes]:
    if not adapter.objects:
        return Failed("its adapter has no `objects`, so it cannot handle a program's own tensors"), b""
    public = adapter.public or Public(modules=())
    try:
        if isinstance(request, AskRecordedScript):
            return recorded_script(adapter, public, request), b""
        confine(adapter, request.folder, request.users_folder)
        if isinstance(request, AskFunctions):
            return _functions(adapter, public, request.modules), b""
        return _Recorder(adapter, public, request.function).calls(request)
    except Exception as error:
        return Failed(str(error) if isinstance(error, Unwritable) else error_text(error)), b""


def _functions(adapter: Adapter, public: Public, named: list[str] | None) -> Functions | Failed:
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
    if missing := _missing_for_tables(public):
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


def _missing_for_tables(public: Public) -> str:
    return ", ".join(each for each in public.tables_need if not importlib.util.find_spec(each))


class _Recorder:
    def __init__(self, adapter: Adapter, public: Public, dotted: str) -> None:
        self.adapter, self.public, self.dotted = adapter, public, dotted
        self.library = Library(public, [root_of(dotted), dotted.rpartition(".")[0]])
        self.candidates: list[list[Written]] = []
        self.unwritable = ""
        self.examples: Examples | None = None

    def calls(self, request: AskCalls) -> tuple[Calls, bytes]:
        origin, most = Origin(request.origin), self.public.most_calls
        if origin is Origin.DOC:
            self._run_examples(self.dotted)
        elif origin is Origin.TABLE:
            self._read_tables(self.dotted)
        elif origin is Origin.LIKE:
            most = 1
            for other in self.library.namesakes(self.dotted):
                if self._read_tables(other) or self._run_examples(other):
                    break
        else:
            most = 1
            for guess in guesses(self.library, self.dotted, request.guess):
                self._write(guess, {}, as_it_is=False)
            self.candidates = [list({_key(ways[0]): ways[0] for ways in self.candidates}.values())]
        choice = Choice(self.adapter, must_give_tensor=origin is Origin.PLAIN)
        choice.take(self.candidates, most)
        examples = self.examples
        if choice.calls or not (self.candidates or examples):
            return Calls(choice.calls, self.unwritable, ran_examples=bool(examples)), bytes(choice.payload)
        if (
            origin is Origin.DOC
            and examples
            and examples.is_meant_to_run
            and examples.error
            and not examples.has_worked
        ):
            return Calls([], examples.error, is_broken=True, ran_examples=True), b""
        reason = choice.failure or self.unwritable or "no call of it has a length to empty"
        return Calls([], reason, ran_examples=bool(examples)), b""

    def _run_examples(self, dotted: str) -> bool:
        def see(call: Invocation) -> None:
            if isinstance(call.callee, Swept):
                call = call._replace(callee=Swept(self.dotted))
            ways = self._write(call, examples.origins)
            if ways and elements(ways[0]) > 5 * MOST_ELEMENTS:
                examples.has_worked = True  # as far as can be told without waiting for it
                raise Passed

        examples = Examples(self.adapter, self.library, dotted, see)
        if examples.statements:
            self.examples = examples
            seed(self.adapter)
            examples.run()
        return bool(examples.statements)

    def _read_tables(self, dotted: str) -> bool:
        if not (self.public.tables and self.library.is_own(dotted)) or _missing_for_tables(self.public):
            return False
        seed(self.adapter)
        for group in importlib.import_module(self.public.tables).samples(dotted):
            with suppress(Exception):  # those that came before it will do
                for sample in itertools.islice(group, _MOST_SAMPLES):
                    for each in self._write(self._invocation(sample), {}, converts=False):
                        each.group = sample.group
        return bool(self.candidates)

    def _invocation(self, sample: Sample) -> Invocation:
        callee = self._invocation(sample.built_with) if sample.built_with else Swept(self.dotted)
        return Invocation(callee, sample.args, sample.kwargs)

    def _write(
        self, call: Invocation, origins: Mapping[int, Any], converts: bool = True, as_it_is: bool = True
    ) -> list[Written]:
        """With arrays and lists as the framework's tensors, and then as it is."""
        try:
            ways = [
                Writer(self.adapter, self.library, origins, each).write(call)
                for each in [True] * converts + [False] * as_it_is
            ]
        except Unwritable as error:
            self.unwritable = self.unwritable or str(error)
            return []
        self.candidates.append(list({_key(each): each for each in ways}.values()))
        return self.candidates[-1]


def _key(written: Written) -> object:
    tensors = tuple((each.array.shape, each.dtype, each.is_native) for each in written.tensors.values())
    return written.expression, tuple(written.setup), tensors, tuple(written.integers.values())
