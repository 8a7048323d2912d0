"""Records working calls of one function, from its examples, its framework's tables or its signature."""

import importlib
import importlib.util
import itertools
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from zerosize.adapter import Adapter
from zerosize.protocol.recorded import AskCalls, Calls, Origin
from zerosize.public import Public, Sample
from zerosize.worker.sweep.call_source import Invocation, SweptFunction, Unwritable, Writer, Written
from zerosize.worker.sweep.choosing import MOST_ELEMENTS, Chooser, elements
from zerosize.worker.sweep.docstrings import Examples, SkipCall
from zerosize.worker.sweep.guessing import guesses
from zerosize.worker.sweep.library import Library, root_of
from zerosize.worker.sweep.listing import missing_for_tables
from zerosize.worker.sweep.making import seed

_MOST_SAMPLES = 24  # of each group


class Recorder:
    """For one request. A candidate is one call, in each of the ways that it can be written."""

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
        chooser = Chooser(self.adapter, must_give_tensor=origin is Origin.PLAIN)
        chooser.take(self.candidates, most)
        examples = self.examples
        if chooser.calls or not (self.candidates or examples):
            return Calls(chooser.calls, self.unwritable, ran_examples=bool(examples)), bytes(chooser.payload)
        if origin is Origin.DOC and examples and examples.is_broken:
            return Calls([], examples.error, is_broken=True, ran_examples=True), b""
        reason = chooser.failure or self.unwritable or "no call of it has a length to empty"
        return Calls([], reason, ran_examples=bool(examples)), b""

    def _run_examples(self, dotted: str) -> bool:
        def see(call: Invocation) -> None:
            if isinstance(call.callee, SweptFunction):
                call = call._replace(callee=SweptFunction(self.dotted))
            ways = self._write(call, examples.origins)
            if ways and elements(ways[0]) > 5 * MOST_ELEMENTS:
                examples.has_worked = True  # as far as can be told without waiting for it
                raise SkipCall

        examples = Examples(self.adapter, self.library, dotted, see)
        if examples.statements:
            self.examples = examples
            seed(self.adapter)
            examples.run()
        return bool(examples.statements)

    def _read_tables(self, dotted: str) -> bool:
        if not (self.public.tables and self.library.is_own(dotted)) or missing_for_tables(self.public):
            return False
        seed(self.adapter)
        for group in importlib.import_module(self.public.tables).samples(dotted):
            with suppress(Exception):  # those that came before it will do
                for sample in itertools.islice(group, _MOST_SAMPLES):
                    for each in self._write(self._invocation(sample), {}, converts=False):
                        each.group = sample.group
        return bool(self.candidates)

    def _invocation(self, sample: Sample) -> Invocation:
        callee = self._invocation(sample.built_with) if sample.built_with else SweptFunction(self.dotted)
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
