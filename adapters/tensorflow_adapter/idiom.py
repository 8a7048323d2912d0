"""Scripts as TensorFlow's users write them."""

import os
import re
from collections.abc import Sequence

from zerosize.idiom import OUT, Idiom, ScriptCall, Values, Written, listed

from .eager import tf

_HAS_ONEDNN_KERNEL = re.compile(r"conv|pool|mat[mv]|dot|einsum|softmax|norm")
_GATHERS = re.compile(r"gather|embedding|take|mask")
_CALLS_A_HELPER = re.compile(r"(?<![\w.])(?!range\()\w+\(")


class Eager(Idiom):
    module, constructor, usual_dtype = "tf", "constant", "float32"
    shape_of = "tuple({}.shape)"
    as_float32 = "tf.cast({}, tf.float32)"
    array_of = "{}.numpy()"
    list_of = "{}.numpy().tolist()"

    def preamble(self, text: str) -> list[str]:
        # Unset, the CPU's model decides whether oneDNN's kernels run.
        onednn = f"os.environ['TF_ENABLE_ONEDNN_OPTS'] = {os.environ['TF_ENABLE_ONEDNN_OPTS']!r}"
        on_cpu = ["tf.config.set_visible_devices([], 'GPU')"] * bool(tf.config.list_physical_devices("GPU"))
        return ["import os", *[onednn] * self.may_use_onednn(text), "import tensorflow as tf", *on_cpu]

    def may_use_onednn(self, text: str) -> bool:
        return bool(_HAS_ONEDNN_KERNEL.search(text))

    def shape(self, lengths: Sequence[int]) -> str:
        return repr(list(lengths))

    def counted(self, values: Values) -> str:
        return f"tf.constant(range(1, {values.size + 1}), {self.dtype(values.dtype)}, {self.shape(values.shape)})"

    def tensor(self, values: Values) -> str:
        if values.fill not in ("", "0", "1"):
            return f"tf.constant({values.fill}, {self.dtype(values.dtype)}, {self.shape(values.shape)})"
        return super().tensor(values)

    def uses_variables(self, call: ScriptCall) -> bool:
        """A tape watches those by itself. But they lack some of a tensor's methods, and have kernels to be indexed."""
        text = "\n".join(call.lines)
        only_passed = not any(re.search(rf"\b{re.escape(name)}[.\[]", text) for name in call.wrt)
        is_made_here = all(each.source for each in call.inputs)
        return only_passed and is_made_here and not _CALLS_A_HELPER.search(text) and not _GATHERS.search(text)

    def inputs(self, call: ScriptCall) -> list[str]:
        watched = call.wrt if self.uses_variables(call) else ()
        return [
            f"{each.name} = {f'tf.Variable({each.source})' if each.name in watched else each.source}"
            for each in call.inputs
        ]

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        sources = listed(call.wrt)
        weights = listed([call.output_weights.get(n, "None") for n in positions])
        arguments = [listed([call.output(n) for n in positions]), sources, *[weights] * bool(call.output_weights)]
        name = "grad" if len(call.wrt) == 1 else "grads"
        watching = [] if self.uses_variables(call) else [f"tape.watch({sources})"]
        lines = [
            "with tf.GradientTape() as tape:",
            *(f"    {line}" for line in (*watching, *call.lines)),
            f"{name} = tape.gradient({', '.join(arguments)})",
        ]
        results = [name] if len(call.wrt) == 1 else [f"{name}[{n}]" for n in range(len(call.wrt))]
        is_sparse = _GATHERS.search("".join(lines))  # such a gradient is IndexedSlices
        return Written(lines, [f"tf.convert_to_tensor({each})" if is_sparse else each for each in results])

    def vmap(self, call: ScriptCall, argument: tuple[int, int]) -> Written:
        batch, count = argument
        lines, function = call.function(call.names)
        made = f"tf.stack([{{0}}] * {batch})" if batch else "tf.ones([0, *{0}.shape], {0}.dtype)"
        batches = [made.format(name) for name in call.names]
        if len(batches) > 1:
            function = f"lambda each: ({function})(*each)"
        step = f"{OUT} = tf.vectorized_map({function}, {listed(batches)})"
        return Written([*lines, step], call.results(OUT, count), leaves_out=False)

    def jvp(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        tangents = listed(call.weights_of_inputs("tf.ones_like({})"))
        opening = f"with tf.autodiff.ForwardAccumulator({listed(call.wrt)}, {tangents}) as pushed:"
        return Written(
            [opening, *(f"    {line}" for line in call.lines)], [f"pushed.jvp({call.output(n)})" for n in positions]
        )

    def second_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        inputs, roots = f"[{', '.join(call.wrt)}]", f"[{', '.join(map(call.output, positions))}]"
        lines = [
            "with tf.GradientTape() as outer:",
            "    with tf.GradientTape() as inner:",
            *(f"        {line}" for line in (f"outer.watch({inputs}), inner.watch({inputs})", *call.lines)),
            f"    cotangents = [{', '.join(call.weights_of_outputs(positions, 'tf.ones_like({})'))}]",
            "    outer.watch(cotangents)",
            f"    grads = list(map(tf.convert_to_tensor, inner.gradient({roots}, {inputs}, cotangents)))",
            f"second = outer.gradient(grads, {inputs} + cotangents, unconnected_gradients='zero')",
        ]
        return Written(lines, [f"tf.convert_to_tensor(second[{n}])" for n in range(len(call.wrt) + len(positions))])
