import jax
import jax.numpy as jnp
import numpy as np
from outcomes import report, zerosize

x = jnp.asarray(np.linspace(-1, 2, 15).reshape(5, 3))
weights = {"w": jnp.asarray(np.linspace(0, 1, 6).reshape(3, 2))}


def flatten(x):
    assert isinstance(x, jax.Array) and x.dtype == jnp.float32
    return x.reshape(len(x), -1)


report(
    sound=lambda: zerosize.check(jax.jit(lambda weights, x: x @ weights["w"]), (weights, x), lengths=[5]),
    path=lambda: zerosize.check(flatten, (x,), lengths=[5], backend="jax:jit"),
)
