"""Scripts as JAX's users write them."""

import pkgutil
from collections.abc import Sequence

from zerosize.idiom import OUT, Idiom, ScriptCall, Written


class Eager(Idiom):
    module, usual_dtype = "jnp", ""
    as_float32 = "{}.astype('float32')"
    array_of = "np.asarray({})"

    def preamble(self, text: str) -> list[str]:
        has_plugin = any(each.name == "jax_plugins" for each in pkgutil.iter_modules())
        on_cpu = ["jax.config.update('jax_platforms', 'cpu')"] * has_plugin
        return ["import jax", "import jax.numpy as jnp", "jax.config.update('jax_enable_x64', True)", *on_cpu]

    def transformed(self, function: str) -> str:
        return function

    def backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        ones = [f"jnp.ones_like({call.output(n)})" for n in range(len(positions))]
        weights = ", ".join(call.output_weights.get(n, each) for n, each in zip(positions, ones, strict=True))
        lines += [
            f"{OUT}, pull_back = jax.vjp({self.transformed(function)}, {', '.join(call.wrt)})",
            f"grads = pull_back({f'[{weights}]' if call.is_sequence else weights})",
        ]
        # JAX's complex gradients are the conjugates of the reference's.
        conjugate = {each.name: ".conj()" * ("complex" in each.source) for each in call.inputs}
        results = [f"grads[{n}]{conjugate[name]}" for n, name in enumerate(call.wrt)]
        return Written(lines, results, leaves_out=not call.is_sequence)

    def vmap(self, call: ScriptCall, argument: tuple[int, int]) -> Written:
        batch, count = argument
        lines, function = call.function(call.names)
        made = f"jnp.stack([{{0}}] * {batch})" if batch else "jnp.ones((0, *{0}.shape), {0}.dtype)"
        step = f"{OUT} = jax.vmap({function})({', '.join(map(made.format, call.names))})"
        return Written([*lines, step], call.results(OUT, count), leaves_out=False)

    def jvp(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        tangents = ", ".join(call.weights_of_inputs("jnp.ones_like({})"))
        step = f"_, tangent = jax.jvp({function}, [{', '.join(call.wrt)}], [{tangents}])"
        return Written([*lines, step], call.results("tangent", len(positions)), leaves_out=False)

    def second_backward(self, call: ScriptCall, positions: Sequence[int]) -> Written:
        lines, function = call.function(call.wrt, positions)
        count, ones = len(call.wrt), "jnp.ones_like({})"
        given = ", ".join([*call.wrt, *call.weights_of_outputs(positions, ones)])
        seeds = f"list(given[{count}:])" if call.is_sequence else "given[-1]"
        lines += [
            *call.lines,
            f"grads = lambda *given: jax.vjp({function}, *given[:{count}])[1]({seeds})",
            f"second = jax.vjp(grads, {given})[1](({', '.join(call.weights_of_inputs(ones))},))",
        ]
        return Written(lines, [f"second[{n}]" for n in range(count + len(positions))])


class Jit(Eager):
    def transformed(self, function: str) -> str:
        return f"jax.jit({function})"

    def forward(self, call: ScriptCall) -> list[str]:
        lines, function = call.function(call.names)
        return [*lines, f"{OUT} = jax.jit({function})({', '.join(call.names)})"]
