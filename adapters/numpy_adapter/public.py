"""What `zerosize sweep` calls."""

from zerosize.adapter import Refuses
from zerosize.public import Public, RulesOut

_MODULES = """
    linalg fft emath random lib.stride_tricks polynomial.polynomial polynomial.chebyshev polynomial.legendre
    polynomial.hermite polynomial.hermite_e polynomial.laguerre
"""
_LEFT_OUT = """
    load* save* *fromfile fromregex genfromtxt memmap from_dlpack frombuffer test info show_* set_* seterr* setbufsize
    get_* geterr* getbufsize errstate printoptions random.seed
    einsum_path random.*_state random.*bit_generator random.test *.test
    ndarray.tofile ndarray.dump* ndarray.setflags ndarray.resize lib.stride_tricks.as_strided
"""

_NEEDS_A_COEFFICIENT = (
    "a polynomial has at least one coefficient",
    "the documentation of numpy.polynomial.polyutils.as_series",
)
_REFUSALS = [
    Refuses(("numpy.polynomial.*",), "Coefficient array is empty", *_NEEDS_A_COEFFICIENT),
    Refuses(
        ("numpy.apply_along_axis",),
        "when any iteration dimensions are 0",
        "with no slice to call the function on, the shape of its result is unknown",
        "the check in its source",
    ),
    Refuses(
        ("numpy.vectorize",),
        "on size 0 inputs unless `otypes` is set|new output dimensions on size 0 inputs",
        "with no element to call the function on, the dtype and shape of its result are unknown",
        "the check in its source",
    ),
]
_NO_COEFFICIENTS = RulesOut(("numpy.polynomial.*",), "c", *_NEEDS_A_COEFFICIENT)

PUBLIC = Public(
    modules=["numpy", *(f"numpy.{name}" for name in _MODULES.split()), "numpy.ndarray"],
    left_out=[f"numpy.{name}" for name in _LEFT_OUT.split()],
    refusals=_REFUSALS,
    ruled_out=[_NO_COEFFICIENTS],
    guesses={"dtype": "np.float64"},
)
