"""Makes a fresh copy of a working call with the arguments that the host chose. It is never told what to expect."""

import random
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Unsupported
from zerosize.objects import Objects
from zerosize.protocol.messages import Exported, Opened, Report, Stage, Varied, Vary
from zerosize.protocol.nesting import leaves
from zerosize.worker.arrays import sent_array
from zerosize.worker.examples.working_call import Arguments, Copies
from zerosize.worker.execution import Executor, error_text

_PLAIN = (bool, int, float, complex, np.ndarray, np.generic)


class ExampleTrial:
    """`answer` and the executor's `exported` are filled as it goes, so they hold what came before an error."""

    def __init__(self, executor: Executor, objects: Objects, copies: Copies) -> None:
        self.executor, self.adapter, self.objects, self.copies = executor, executor.adapter, objects, copies
        self.report: Report = {}
        self.answer = Varied(self.report, [], [], [], [], [])

    def outline(self, libraries: Callable[[], list[str]]) -> Opened:
        arguments = self._fresh()
        tensors = [self._export(self.objects.adopt(each)) for each in arguments.tensors.values()]
        tensors += map(self._export_plain, arguments.arrays.values())
        names, can_evaluate = [*arguments.tensors, *arguments.arrays], bool(self.objects.evaluate and arguments.modules)
        return Opened(names, tensors, arguments.integers, self._wrt(arguments), can_evaluate, libraries())

    def run(self, request: Vary, payload: bytes) -> None:
        arguments = self._fresh()
        if request.evaluating and self.objects.evaluate:
            for module in arguments.modules.values():
                self.objects.evaluate(module)
        arrays = {each.name: sent_array(each, payload) for each in request.tensors}
        inputs = self._inputs(arguments, arrays)
        named = inputs | _of_modules(arguments, self.objects.parameters)
        tensors = list(named.values())
        positions = {name: n for n, name in enumerate(named)}
        wrt = [positions[name] for name in self._wrt(arguments)] if request.gradients else []
        self.executor.synchronise(tensors)
        constants = {name: arrays[name].copy() for name in arguments.arrays if name in arrays} | request.integers
        call = _AdapterCall(arguments, self.objects, constants)

        self.executor.stage[0] = Stage.FORWARD
        is_on_path = request.thorough or not all(map(self.objects.is_tensor, tensors))
        program = self._built(call, tensors, wrt) if is_on_path and self.adapter.build else call.function
        self._seed()
        outputs = self.adapter.forward(program, tensors, wrt) if is_on_path else call.function(*tensors)
        self.executor.synchronise(outputs)
        exported = list(map(self._export, outputs))
        self._report_forward(request, call, exported, inputs, arrays)
        if wrt and self.adapter.backward:
            self.executor.stage[0] = Stage.STEP
            weights = {n: self.executor.weights(each, n) for n, each in enumerate(exported) if each.carrier}
            cotangents = {n: self.objects.like(each, outputs[n]) for n, each in weights.items() if each is not None}
            if cotangents:
                self._seed()  # some frameworks make the forward pass again
                gradients = self.adapter.backward(program, tensors, wrt, outputs, cotangents)
                self.executor.synchronise([each for each in gradients if each is not None])
                self.report["step_outputs"] = tuple(None if each is None else self._export(each) for each in gradients)

    def _built(self, call: "_AdapterCall", tensors: list[Any], wrt: list[int]) -> Any:
        """From the working call, with those lengths unknown that are not as they were in it."""
        arguments = call.arguments
        usual = arguments.integers | arguments.arrays
        if changed := [name for name, value in call.constants.items() if not np.array_equal(value, usual[name])]:
            raise Unsupported(f"{changed[0]} is no tensor, so it is a constant of the program")
        examples = list(self._inputs(arguments, {}).values())
        unknown = []
        for pair in zip(examples, tensors, strict=False):
            then, now = (self.adapter.describe(each)[0] for each in pair)
            unknown.append([axis for axis, length in enumerate(then) if length != now[axis]])
        parameters = tensors[len(examples) :]
        examples += parameters
        unknown += [[] for _ in parameters]
        try:
            return self.executor.hooks["build"](call.function, examples, unknown, wrt)
        except Unsupported:
            raise
        except Exception as error:
            if not any(unknown):  # it is the working call that fails
                raise
            raise Unsupported(f"no program can be built with this length unknown: {error_text(error)}") from None

    def _inputs(self, arguments: Arguments, arrays: dict[str, Any]) -> dict[str, Any]:
        """Each owns its memory. The values of those that the host left alone are added to `arrays`."""
        inputs = {}
        for name, old in arguments.tensors.items():
            adopted = self.objects.adopt(old)
            if name not in arrays:
                arrays[name] = np.asarray(self.adapter.to_numpy(adopted))
            new = self.adapter.to_tensor(arrays[name].copy(), self.executor.describe(adopted)[1])
            inputs[name] = self.objects.like(new, old)
        return inputs

    def _report_forward(
        self,
        request: Vary,
        call: "_AdapterCall",
        exported: list[Exported],
        inputs: dict[str, Any],
        arrays: dict[str, Any],
    ) -> None:
        plain = dict(call.plain)
        results = exported + [self._export_plain(value) for value in plain.values()]
        written = request.written
        if written is None:
            written = [name for name, tensor in inputs.items() if self._differs(tensor, arrays[name])]
        results += [self._export(inputs[name]) for name in written]
        state = _of_modules(call.arguments, self.objects.state) if request.thorough else {}
        state = {name: self.objects.adopt(each) for name, each in state.items() if self.objects.is_tensor(each)}
        results += map(self._export, state.values())
        self.answer.outputs.extend([*call.names, *plain])
        self.answer.written.extend(written)
        self.answer.state.extend(state)
        self.report["outputs"] = tuple(results)

    def _fresh(self) -> Arguments:
        arguments = Arguments(self.copies(), self.objects)
        if any(map(self.objects.is_unbuilt, arguments.modules.values())):
            self._seed()
            arguments.apply({})
        return arguments

    def _wrt(self, arguments: Arguments) -> list[str]:
        if not self.adapter.backward:
            return []
        named = {name: each for name, each in arguments.tensors.items() if self.objects.needs_gradient(each)}
        named |= _of_modules(arguments, self.objects.parameters)
        described = {name: self.executor.describe(self.objects.adopt(each)) for name, each in named.items()}
        return [name for name, (_, dtype) in described.items() if dtypes.is_inexact(dtype)]

    def _seed(self) -> None:
        random.seed(0)
        np.random.seed(0)
        self.objects.seed()

    def _differs(self, tensor: Any, array: Any) -> bool:
        return bool(np.asarray(self.adapter.to_numpy(tensor)).tobytes() != array.tobytes())

    def _export(self, tensor: Any) -> Exported:
        return self.executor.export(self.report, self.objects.dense(tensor))

    def _export_plain(self, value: Any) -> Exported:
        array = np.asarray(value)
        shape, dtype = array.shape, array.dtype.name if hasattr(value, "dtype") else "number"
        if array.dtype.kind not in "biufc":
            return Exported(shape, dtype, shape, None, 0)
        self.executor.exported.append(array.tobytes())
        return Exported(shape, dtype, shape, array.dtype.str, array.nbytes)


class _AdapterCall:
    """The working call as an adapter's hooks take it: a function of its tensors and parameters, to a list of tensors.

    The names of those results, and the results that are numbers or NumPy arrays, are kept aside.
    """

    def __init__(self, arguments: Arguments, objects: Objects, constants: dict[str, Any]) -> None:
        self.arguments, self.constants = arguments, constants
        self.names: list[str] = []
        self.plain: list[tuple[str, Any]] = []
        inputs = list(arguments.tensors)
        bound = [(module, list(objects.parameters(module))) for module in arguments.modules.values() if objects.bind]
        is_tensor, is_module = objects.is_tensor, objects.is_module

        def function(*tensors: Any) -> list[Any]:
            start = len(inputs)
            for module, parameters in bound:
                objects.bind(module, dict(zip(parameters, tensors[start:], strict=False)))  # type: ignore[misc]
                start += len(parameters)
            result = arguments.apply({name: tensors[n] for n, name in enumerate(inputs)} | constants)
            found = leaves(result, "output", is_module)
            # Replaced and never read, or a compiler would guard on what the last call left in them.
            self.names = [name for name, value in found if is_tensor(value)]
            self.plain = [(name, value) for name, value in found if not is_tensor(value) and _is_plain(value)]
            return [value for _, value in found if is_tensor(value)]

        function.modules = list(arguments.modules.values())  # type: ignore[attr-defined]  # for an exporter to lift
        self.function = function


def _is_plain(value: Any) -> bool:
    """Another framework's array counts: a function of JAX gives one for NumPy's."""
    return isinstance(value, _PLAIN) or hasattr(type(value), "__array_namespace__")


def _of_modules(arguments: Arguments, part: Callable[[Any], Mapping[str, Any]]) -> dict[str, Any]:
    """The callable's own tensors are named as its code would name them, which no argument's name can be."""
    return {
        f"{prefix or 'self'}.{name}": tensor
        for prefix, module in arguments.modules.items()
        for name, tensor in part(module).items()
    }
