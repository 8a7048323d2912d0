"""Takes a caller's own call to a worker and through the engine. Workers are kept until the process ends."""

import atexit
import os
import pickle
import threading
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from zerosize.api import frameworks, packing
from zerosize.api.explaining import labelled, place_text
from zerosize.backend import Backend
from zerosize.driver.examples import DoesNotWork, ExampleWorker, Sight, Source
from zerosize.engine import examples
from zerosize.errors import CannotStart, UsageError
from zerosize.judge.emptying import Scope
from zerosize.judge.working import Working
from zerosize.laws.example import Example
from zerosize.results.result import Result
from zerosize.verdicts import Why

_MAKER = "zerosize.worker.examples.pickled"
_UNREGISTERED = ("AttributeError", "KeyError", "NotImplementedError", "NotFoundError")  # how a missing op shows


class OwnCall(NamedTuple):
    function: Callable[..., Any]
    reference: Callable[..., Any] | None
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class _Kept(NamedTuple):
    worker: ExampleWorker
    environment: dict[str, str]  # that it started with
    libraries: set[str]  # that it has been asked to preload


_kept: dict[tuple[int, str], _Kept] = {}  # by process too, as a fork of the caller must not share its workers
_one_at_a_time = threading.Lock()


def _worker(backend: Backend) -> _Kept:
    key = os.getpid(), backend.name
    if key not in _kept:
        _kept[key] = _Kept(ExampleWorker(backend), dict(os.environ), set())
    return _kept[key]


@atexit.register
def close_workers() -> None:
    for key in [key for key in _kept if key[0] == os.getpid()]:
        _kept.pop(key).worker.close()


def results(
    name: str, call: OwnCall, caller: str, lengths: list[int] | None, finite: bool, label: str | None
) -> tuple[str, list[Result]]:
    """The backend's name and version, and the result of each call."""
    choice = frameworks.choose(call.function, (call.args, call.kwargs), label)
    has_reference = call.reference is not None  # not its truth: an empty container of layers is false
    with _one_at_a_time:
        try:
            kept = _worker(choice.backend)
            # A slow reference often cannot be traced, and what it means does not depend on the path.
            for_reference = _worker(choice.eager) if has_reference else kept
            packings = packing.packings(tuple(call), choice.objects, caller, kept.environment)
            working, payload = _first_that_works(name, kept, packings)
            _require_lengths(working.example, lengths)
            reference = _start_reference(for_reference.worker, payload) if has_reference else None
            try:
                found = list(examples.results_of(working, name, name, Scope(lengths, finite), reference))
            except DoesNotWork as error:
                raise _does_not_work(name, error) from None
        except (KeyboardInterrupt, CannotStart):  # a worker that is half started cannot be used again
            close_workers()
            raise
        for each in (kept, for_reference):
            each.worker.preload()
    if all(each.get("why") is Why.DECLINED for each in found):
        raise UsageError(f"no empty call of {name} runs on {choice.backend.name}: {found[0]['message']}")
    if sight := working.without_gradients:
        text = f"the gradients of {name} are not checked, as the working call fails with them: {sight.seen.error}"
        warnings.warn(text + _place(sight), stacklevel=3)
    return f"{choice.backend.name} {kept.worker.info.version}", found


def _first_that_works(name: str, kept: _Kept, packings: Iterator[packing.Packed]) -> tuple[Working, bytes]:
    failures: list[DoesNotWork] = []
    try:
        for parcel, libraries in packings:
            kept.worker.preload([library for library in libraries if library not in kept.libraries])
            kept.libraries.update(libraries)
            payload = pickle.dumps(parcel)
            try:
                return examples.start(kept.worker, Source(_MAKER, 0, payload)), payload
            except DoesNotWork as error:
                failures.append(error)
                if error.sight and not any(sign in str(error) for sign in _UNREGISTERED):
                    break
    except packing.CannotSend as error:
        raise UsageError(f"{name} or its arguments cannot be sent to a worker: {error}") from None
    raise _does_not_work(name, failures[0] if failures[0].sight else failures[-1])


def _start_reference(worker: ExampleWorker, payload: bytes) -> Working:
    try:
        return examples.start(worker, Source(_MAKER, 1, payload), slot=1)
    except DoesNotWork as error:
        raise _does_not_work("the reference", error) from None


def _does_not_work(name: str, error: DoesNotWork) -> UsageError:
    return UsageError(f"the working call of {name} does not work in a worker: {error}{_place(error.sight)}")


def _place(sight: Sight | None) -> str:
    where = sight and examples.observed(sight).get("where")
    return "\n" + labelled("at", place_text(where)) if where else ""


def _require_lengths(example: Example, wanted: list[int] | None) -> None:
    if empty := [name for name, array in example.arrays.items() if not array.size]:
        raise UsageError(f"{empty[0]} is empty already; give a call with nothing empty, and its lengths are emptied")
    if not example.lengths:
        raise UsageError("the arguments are all scalars, so there is no length to empty")
    if wanted is not None and (not wanted or set(wanted) - set(example.lengths)):
        raise UsageError(f"lengths must be among those of the tensors, {sorted(example.lengths)}, and is {wanted}")
