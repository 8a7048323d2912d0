"""What `zerosize sweep` calls."""

from zerosize.adapter import Refuses
from zerosize.public import Intends, Public

_MODULES = """
    numpy numpy.linalg numpy.fft nn ops image lax lax.linalg random scipy.linalg scipy.special scipy.signal scipy.fft
    scipy.ndimage scipy.integrate scipy.stats scipy.cluster.vq
"""
_DISTRIBUTIONS = """
    bernoulli beta betabinom binom cauchy chi2 dirichlet expon gamma gennorm geom laplace logistic multinomial
    multivariate_normal nbinom norm pareto poisson t truncnorm uniform vonmises wrapcauchy
"""
_LEFT_OUT = """
    numpy.load numpy.save* numpy.from* numpy.*printoptions
    numpy.einsum_path lax.*feed lax.p[bms]* lax.pp* lax.pc* lax.pv* lax.all_*
    lax.axis_* lax.*token lax.after_all lax.ragged_all_to_all lax.with_sharding_constraint
"""

PUBLIC = Public(
    modules=[
        *(f"jax.{name}" for name in _MODULES.split()),
        *(f"jax.scipy.stats.{name}" for name in _DISTRIBUTIONS.split()),
    ],
    left_out=[f"jax.{name}" for name in _LEFT_OUT.split()],
    aliases={"jax": "jax", "jnp": "jax.numpy", "lax": "jax.lax"},
    guesses={"key": "jax.random.key(0)", "dtype": "jnp.float32", "new_dtype": "jnp.int32", "method": "'linear'"},
    refusals=[
        Refuses(("*.gaussian_kde",), "should have multiple elements", "a density needs samples", "its own check"),
    ],
    intended=[Intends(("*.stats.mode",), "dtype", "the mode of nothing is NaN, which needs a float", "its source")],
    most_calls=1,  # each new shape is compiled
)
