"""Scripts for a `tf.function`."""

from collections.abc import Sequence

from zerosize.idiom import OUT, ScriptCall, Written

from .idiom import Eager


class Traced(Eager):
    inferred_fits = (
        "inferred = tf.nest.flatten(program.get_concrete_function().structured_outputs)[{position}].shape\n"
        "assert inferred.is_compatible_with({shape}), inferred"
    )

    def __init__(self, compiles: bool) -> None:
        self.compiles = compiles

    def may_use_onednn(self, text: str) -> bool:
        return not self.compiles  # a graph's optimiser puts its kernels in for many more ops

    def forward(self, call: ScriptCall) -> list[str]:
        return self._run(call, [*call.steps, f"return {call.expression}"], OUT, [])

    def uses_variables(self, call: ScriptCall) -> bool:
        return False  # a function's arguments are tensors

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        """The tape is inside the function, so that the gradient is part of the graph."""
        given = {}
        if not call.example:  # constant weights would be folded, and part of the gradient with them
            given = {n: call.cotangents[n] for n in positions if n in call.cotangents}
        names = {n: each.name for n, each in given.items()}
        call = call._replace(inputs=[*call.inputs, *given.values()], output_weights={**call.output_weights, **names})
        taped = super().backward(call, positions)
        body = [*taped.lines, f"return [{', '.join(taped.results)}]"]
        lines = [f"{each.name} = {each.source}" for each in given.values()]
        lines += self._run(call, body, "grads", list(call.output_weights))
        return Written(lines, [f"grads[{n}]" for n in range(len(taped.results))], leaves_out=False)

    def _run(self, call: ScriptCall, body: list[str], result: str, weighted: list[int]) -> list[str]:
        pairs = zip(call.declared_shapes(None), call.inputs, strict=True)
        specs = ", ".join(f"tf.TensorSpec({shape}, {self.dtype(each.values.dtype)})" for shape, each in pairs)
        shown = call.example if call.example and call.example.works and not weighted else None  # weights fit one call
        return [
            f"@tf.function(input_signature=[{specs}], autograph=False{', jit_compile=True' * self.compiles})",
            f"def program({', '.join(call.names)}):",
            *(f"    {line}" for line in body),
            *([f"program({', '.join(each.source for each in shown.inputs)})  # works"] if shown else []),
            f"{result} = program({', '.join(call.names)})",
        ]
