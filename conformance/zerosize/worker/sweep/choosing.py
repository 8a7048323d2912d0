"""Chooses a few calls that differ, and makes each small enough to be made hundreds of times."""

import ast
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter
from zerosize.protocol.nesting import leaves
from zerosize.protocol.recorded import Held, Recorded
from zerosize.protocol.wire import FREED, POISON
from zerosize.worker.examples.working_call import Arguments
from zerosize.worker.execution import error_text
from zerosize.worker.inlining import substituted
from zerosize.worker.sweep.call_source import Tensor, Written
from zerosize.worker.sweep.making import copies_of, seed

MOST_ELEMENTS = 40_000  # in a call's tensors. Its parameters, and its outputs, may have a few times as many
_FEW_ELEMENTS = 150  # a call with no more is not made smaller
_SHORT = 6  # nor is such a length
_NEW_LENGTHS = (range(4, 100), range(8, 400, 4))  # the second leaves room for a window, and divides into groups
_SIGNAL = 2048  # samples, which hold the usual window of a spectrogram
_MOST_SHRINKINGS = 10
_MOST_TRIED = 10  # candidates, beyond as many as are wanted
_MOST_SIZES = 4  # integers of a call that may be emptied


class Chooser:
    """`calls` work, and their tensors are in `payload`. `failure` is that of the last call that did not."""

    def __init__(self, adapter: Adapter, must_give_tensor: bool = False) -> None:
        assert adapter.objects
        self.adapter, self.objects, self.must_give_tensor = adapter, adapter.objects, must_give_tensor
        self.calls: list[Recorded] = []
        self.payload = bytearray()
        self.failure = ""

    def take(self, candidates: Sequence[Sequence[Written]], most: int) -> None:
        """Each candidate is one call, written in one or more ways, the best first."""
        usable = ([each for each in ways if _can_be_emptied(each)] for ways in candidates)
        left = [(ways, _features(ways[0])) for ways in usable if ways]
        groups = {ways[0].group for ways, _ in left}
        most = max(most, min(len(groups), 3 * most))
        seen: set[object] = set()
        for _ in range(most + _MOST_TRIED):
            if not left or len(self.calls) >= most:
                return
            best = max(range(len(left)), key=lambda n: _worth(left[n][0][0], left[n][1], seen))
            ways, features = left.pop(best)
            if features - seen and any(self._add(each) for way in ways for each in _small_first(_without_poison(way))):
                seen |= features

    def _add(self, written: Written) -> bool:
        payload = bytearray()
        call = _recorded(written, payload)
        try:
            self._try(call._replace(wrt=[]), bytes(payload))
        except Exception as error:
            self.failure = str(error) if isinstance(error, _Unfit) else error_text(error)
            return False
        self.calls.append(_recorded(written, self.payload))
        return True

    def _try(self, call: Recorded, payload: bytes) -> None:
        arguments = Arguments(copies_of(self.adapter, call, payload)(), self.objects)
        seed(self.adapter)
        found = [value for _, value in leaves(arguments.apply({}), "", self.objects.is_module)]
        outputs = [each for each in found if self.objects.is_tensor(each)]
        gives_tensor = bool(outputs) or any(isinstance(each, np.generic) for each in found)
        if (self.must_give_tensor or not call.tensors) and not gives_tensor:
            raise _Unfit("it gives no tensor")
        state = [each for module in arguments.modules.values() for each in self.objects.state(module).values()]
        if max(sum(math.prod(each.shape) for each in part) for part in (outputs, state)) > 3 * MOST_ELEMENTS:
            raise _Unfit("it is too large to be made hundreds of times")
        for each in outputs:
            self.adapter.to_numpy(self.objects.adopt(each))  # which runs a lazy call


class _Unfit(Exception):
    pass


def elements(written: Written) -> int:
    return sum(each.array.size for each in written.tensors.values())


def _can_be_emptied(written: Written) -> bool:
    arrays = [each.array for each in written.tensors.values()]
    return all(each.size for each in arrays) and (any(each.ndim for each in arrays) or bool(written.sizes))


def _features(written: Written) -> set[object]:
    settings = re.findall(
        r"'[^']*'|\w+=(?:True|False|None)?|True|False", " ".join([*written.setup, written.expression])
    )
    tensors = ((n, each.array.ndim, each.array.dtype.kind) for n, each in enumerate(written.tensors.values()))
    return {*settings, *tensors, *re.findall(r"\.\w+\(", written.expression), ("group", written.group)}


def _worth(written: Written, features: set[object], seen: set[object]) -> tuple[object, ...]:
    """A new group first, then a tensor like a model's, then as much as possible that is new."""
    shapes = [each.array.shape for each in written.tensors.values()]
    lengths = max((sum(length > 1 for length in shape) for shape in shapes), default=-1)
    has_floats = any(dtypes.is_inexact(each.dtype) for each in written.tensors.values())
    is_new = ("group", written.group) not in seen
    return is_new, min(lengths, 1 if seen else 2), len(features - seen) + 2 * has_floats


def _without_poison(written: Written) -> Written:
    """An example may pass a tensor that it made with `empty`."""

    def filled(tensor: Tensor) -> Tensor:
        array = tensor.array
        if array.nbytes < 4 or array.tobytes()[-4:] not in (bytes([POISON] * 4), bytes([FREED] * 4)):
            return tensor
        counted = np.arange(array.size).reshape(array.shape) % 7
        return tensor._replace(
            array=(counted / 8 + 0.125 if array.dtype.kind in "fc" else counted % 2).astype(array.dtype)
        )

    return replace(written, tensors={name: filled(each) for name, each in written.tensors.items()})


def _small_first(written: Written) -> Iterator[Written]:
    shrunk = (_cut(written, each) for each in _cuts(written))
    yield from itertools.islice((each for each in shrunk if elements(each) <= MOST_ELEMENTS), _MOST_SHRINKINGS)
    if elements(written) <= MOST_ELEMENTS:
        yield written


def _cuts(written: Written) -> Iterator[dict[int, int]]:
    """New lengths for the long ones: for all, and then with one or two kept, as a layer may fix them."""
    lengths = {length for each in written.tensors.values() for length in each.array.shape}
    long = sorted(length for length in lengths if length > _SHORT) if elements(written) > _FEW_ELEMENTS else []
    for count in range(min(3, len(long))):
        for kept in itertools.combinations(long, count):
            cut = [length for length in long if length not in kept]
            for pool in _NEW_LENGTHS:
                yield {old: min(old, new) for old, new in zip(cut, (n for n in pool if n not in lengths), strict=False)}
        if not count and len(near := [each for each in long if long[-1] - each <= _SHORT]) > 1:
            yield {each: each - near[0] + _SHORT - 1 for each in near}  # as with a convolution's input and output
    yield from ({each: _SIGNAL} for each in long[-1:] if each > _SIGNAL)


def _cut(written: Written, lengths: dict[int, int]) -> Written:
    def cut(tensor: Tensor) -> Tensor:
        array = tensor.array[(..., *(slice(lengths.get(length)) for length in tensor.array.shape))]
        if array.dtype.kind in "iu":  # it may index, or state, a length that is cut
            bound = min((old for old in lengths if old >= tensor.array.max()), default=0)
            if bound and array.max() >= lengths[bound]:
                array = np.minimum(array, lengths[bound] - (tensor.array.max() < bound)).astype(array.dtype)
        return tensor._replace(array=array)

    tensors = {name: cut(each) for name, each in written.tensors.items()}
    return replace(written, tensors=tensors, integers={name: lengths.get(n, n) for name, n in written.integers.items()})


def _recorded(written: Written, payload: bytearray) -> Recorded:
    sizes = {name: written.integers[name] for name in written.sizes[:_MOST_SIZES]}
    fixed: dict[str, ast.expr] = {name: ast.Constant(n) for name, n in written.integers.items() if name not in sizes}
    *setup, expression = (
        ast.unparse(substituted(ast.parse(each), fixed)) for each in (*written.setup, written.expression)
    )
    held = []
    for name, tensor in written.tensors.items():
        held.append(Held(name, list(tensor.array.shape), tensor.dtype, tensor.is_native, len(payload)))
        payload += tensor.array.tobytes()
    inexact = {name: each for name, each in written.tensors.items() if each.is_native and dtypes.is_inexact(each.dtype)}
    wrt = [name for name, each in inexact.items() if each.needs_gradient and written.group] or list(inexact)
    return Recorded(written.function, list(dict.fromkeys(written.imports)), setup, expression, held, sizes, wrt)
