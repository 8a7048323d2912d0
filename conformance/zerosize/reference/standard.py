"""Which calls the Array API standard, 2025.12, covers. Any other call cannot cite it, whichever rule it rests on."""

from collections.abc import Callable, Mapping
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import Op
from zerosize.catalogue.rules import Rule

Args = Mapping[str, Any]

_ABSENT_DTYPES = ("float16", "bfloat16")

# The standard's functions, by the classes of dtype that they take. Its `take` is the op `index_select`.
_TAKING = {
    "bifc": """asarray astype empty empty_like eye from_dlpack full full_like ones ones_like tril triu zeros zeros_like
        equal not_equal getitem setitem index_select take_along_axis where nonzero count_nonzero all any
        unique_all unique_counts unique_inverse unique_values linalg.diagonal matrix_transpose broadcast_arrays
        broadcast_to concat expand_dims flip moveaxis permute_dims repeat reshape roll squeeze stack tile unstack""",
    "ifc": """abs add conj isfinite isinf isnan multiply negative positive pow real round sign square subtract meshgrid
        linalg.cross linalg.outer linalg.trace matmul tensordot cumulative_prod cumulative_sum diff prod sum""",
    "if": """arange ceil clip floor floor_divide greater greater_equal less less_equal maximum minimum remainder trunc
        argmax argmin argsort max min searchsorted sort""",
    "fc": """acos acosh asin asinh atan atanh cos cosh divide exp expm1 log log1p log2 log10 reciprocal sin sinh sqrt
        tan tanh linspace mean vecdot fft.fftshift fft.ifftshift linalg.cholesky linalg.det linalg.eig linalg.eigh
        linalg.eigvals linalg.eigvalsh linalg.inv linalg.matrix_norm linalg.matrix_power linalg.matrix_rank linalg.pinv
        linalg.qr linalg.slogdet linalg.solve linalg.svd linalg.svdvals linalg.vector_norm""",
    "f": """atan2 copysign hypot logaddexp nextafter signbit std var
        fft.fftfreq fft.ihfft fft.rfft fft.rfftfreq fft.rfftn""",
    "c": "imag fft.fft fft.fftn fft.hfft fft.ifft fft.ifftn fft.irfft fft.irfftn",
    "bi": "bitwise_and bitwise_invert bitwise_or bitwise_xor",
    "i": "bitwise_left_shift bitwise_right_shift isin",
    "b": "logical_and logical_not logical_or logical_xor",
}
DTYPE_CLASSES = {op: classes for classes, ops in _TAKING.items() for op in ops.split()}

# Mostly the standard says only what an argument must be. For these rules and ops it also asks for an error.
_ERRORS = {
    "broadcast": frozenset(DTYPE_CLASSES),
    "axis-in-range": frozenset(
        """all any argmax argmin argsort concat count_nonzero cumulative_prod cumulative_sum diff expand_dims flip max
        mean min moveaxis permute_dims prod repeat roll sort squeeze stack std sum take_along_axis tensordot unstack
        var""".split()  # noqa: SIM905
    ),
    "contracted-lengths": frozenset({"matmul", "vecdot"}),
    "cross-product": frozenset({"linalg.cross"}),
    "key-fits": frozenset({"getitem", "setitem"}),
}


def _is_standard_key(args: Args) -> bool:
    """A mask alone; an integer or a tensor of them for each axis, to read; or basic indices that reach every axis."""
    key, rank = args["key"], len(args["x"].shape)
    tensors = [item for item in key if hasattr(item, "shape")]
    if any(tensor.dtype == "bool" for tensor in tensors):
        return len(key) == 1
    indices = [item for item in key if item is not None]
    if any(tensor.shape for tensor in tensors):
        only_integers = all(isinstance(item, int) or hasattr(item, "shape") for item in key)
        return "value" not in args and only_integers and len(key) >= rank
    if any(isinstance(item, slice) and item.step == 0 for item in key):
        return False
    return len(indices) >= rank or any(item is Ellipsis for item in indices)


# Where an op takes more than the standard's function does.
_ARGUMENTS: dict[str, Callable[[Args], bool]] = {
    **dict.fromkeys(("getitem", "setitem"), _is_standard_key),
    **dict.fromkeys(
        ("fft.fftn", "fft.ifftn", "fft.rfftn", "fft.irfftn"), lambda args: args["s"] is None or args["axes"] is not None
    ),
    **dict.fromkeys(("linalg.matrix_rank", "linalg.pinv"), lambda args: not args["hermitian"]),
    **dict.fromkeys(("linalg.cross", "vecdot"), lambda args: args["axis"] < 0),
    **dict.fromkeys(("concat", "stack"), lambda args: not any(x.dtype for x in args["xs"])),  # it promotes few dtypes
    "astype": lambda args: args["to"] not in _ABSENT_DTYPES,
    "searchsorted": lambda args: len(args["x"].shape) == 1,
    "squeeze": lambda args: args["axis"] is not None,
}


def cited(rule: Rule, op: Op, args: Args, dtype: str, must_raise: bool) -> Rule:
    """`rule`, or its twin that rests on agreement if the standard does not demand it of this call."""
    if rule.basis != "standard":
        return rule
    is_covered = (
        dtype not in _ABSENT_DTYPES
        and dt.kind(dtype) in DTYPE_CLASSES.get(op.name, "")
        and (not must_raise or op.name in _ERRORS.get(rule.id, ()))
        and (op.name not in _ARGUMENTS or _ARGUMENTS[op.name](args))
    )
    return rule if is_covered else rule.beyond_standard
