"""The calls of the Array API standard, 2025.12, and of its linalg and fft extensions."""

from zerosize.adapter import Binding, Table

Entries = dict[str, Binding | dict[str, Binding]]

_UNARY = """abs acos acosh asin asinh atan atanh bitwise_invert ceil conj cos cosh exp expm1 floor imag isfinite isinf
    isnan log log10 log1p log2 logical_not negative positive real reciprocal round sign signbit sin sinh sqrt square
    tan tanh trunc"""
_BINARY = "atan2 copysign hypot logaddexp logical_and logical_or logical_xor maximum minimum nextafter"
_UNARY_OPERATORS = {"abs": "abs(x)", "bitwise_invert": "~x", "negative": "-x", "positive": "+x"}
_COMPARISONS = {
    "equal": "==",
    "not_equal": "!=",
    "greater": ">",
    "greater_equal": ">=",
    "less": "<",
    "less_equal": "<=",
}
_ARITHMETIC = {
    "add": ("+", "iadd"),
    "subtract": ("-", "isub"),
    "multiply": ("*", "imul"),
    "divide": ("/", "itruediv"),
    "floor_divide": ("//", "ifloordiv"),
    "remainder": ("%", "imod"),
    "pow": ("**", "ipow"),
    "bitwise_and": ("&", "iand"),
    "bitwise_or": ("|", "ior"),
    "bitwise_xor": ("^", "ixor"),
    "bitwise_left_shift": ("<<", "ilshift"),
    "bitwise_right_shift": (">>", "irshift"),
}
_MADE = "dtype=native(dtype), **ON_DEVICE"
_SOURCE = "x if source == 'tensor' else to_numpy(x) if source == 'numpy' else to_numpy(x).tolist()"
_GAPS = {
    "s is None or axes is not None": "the standard takes lengths only together with their axes",
    "x.ndim <= 1": "the standard's searchsorted takes one sequence, and no batch",
    "not hermitian": "the standard has no hermitian option",
    "axis is not None": "the standard's squeeze needs an axis",
}


def _call(function: str, arguments: str, when: str = "") -> Binding:
    """Any function may be missing from a library."""
    return Binding(f"xp.{function}({arguments})", when=when, gap=_GAPS.get(when, ""), needs=f"xp.{function}")


def _each(functions: str, arguments: str, within: str = "", when: str = "") -> Entries:
    """Ops that have the names of their functions."""
    return {within + name: _call(within + name, arguments, when) for name in functions.split()}


def _also_in_linalg(function: str, arguments: str) -> dict[str, Binding]:
    return {"function": _call(function, arguments), "linalg": _call(f"linalg.{function}", arguments)}


_CREATION: Entries = {
    **_each("empty ones zeros", f"shape, {_MADE}"),
    **_each("empty_like ones_like zeros_like", "x"),
    **_each("full", f"shape, fill_value, {_MADE}"),
    **_each("full_like", "x, fill_value"),
    **_each("eye", f"n_rows, n_cols, k=k, {_MADE}"),
    **_each("tril triu", "x, k=k"),
    **_each("arange", f"start, stop, step, {_MADE}"),
    **_each("linspace", f"start, stop, num, endpoint=endpoint, {_MADE}"),
    **_each("meshgrid", "*xs, indexing=indexing"),
    **_each("asarray", f"{_SOURCE}, dtype=x.dtype, copy=copy, **ON_DEVICE"),
    **_each("from_dlpack", "x if source == 'tensor' else to_numpy(x)"),
    **_each("astype", "x, native(to)"),
}

_ELEMENTWISE: Entries = {
    **_each(_UNARY, "x"),
    **_each(_BINARY, "x, y"),
    **_each("clip", "x, min=min, max=max"),
    **{op: {"function": _call(op, "x"), "operator": Binding(text)} for op, text in _UNARY_OPERATORS.items()},
    **{op: {"function": _call(op, "x, y"), "operator": Binding(f"x {sign} y")} for op, sign in _COMPARISONS.items()},
    **{
        op: {
            "function": _call(op, "x, y"),
            "operator": Binding(f"x {sign} y"),
            "in-place": Binding(f"operator.{in_place}(x, y)", in_place=True),
        }
        for op, (sign, in_place) in _ARITHMETIC.items()
    },
}

_FFT: Entries = {
    **_each("fft ifft rfft irfft hfft ihfft", "x, n=n, axis=axis, norm=norm", "fft."),
    **_each("fftn ifftn rfftn irfftn", "x, s=s, axes=axes, norm=norm", "fft.", when="s is None or axes is not None"),
    **_each("fftfreq rfftfreq", f"n, d=d, {_MADE}", "fft."),
    **_each("fftshift ifftshift", "x, axes=axes", "fft."),
}

_INDEXING: Entries = {
    "getitem": Binding("x[key]"),
    "setitem": Binding("assigned(xp.asarray(x, copy=True), key, value)"),
    "index_select": _call("take", "x, index, axis=axis"),
    **_each("take_along_axis", "x, index, axis=axis"),
    **_each("where", "condition, x, y"),
    **_each("nonzero unique_all unique_counts unique_inverse unique_values", "x"),
    **_each("searchsorted", "x, y, side=side, sorter=sorter", when="x.ndim <= 1"),
    **_each("isin", "x, y, invert=invert"),
    **_each("sort argsort", "x, axis=axis, descending=descending, stable=stable"),
}

_LINALG: Entries = {
    **_each("det eig eigh eigvals eigvalsh inv slogdet svdvals", "x", "linalg."),
    **_each("cholesky", "x, upper=upper", "linalg."),
    **_each("diagonal trace", "x, offset=offset", "linalg."),
    **_each("matrix_rank pinv", "x, rtol=rtol", "linalg.", when="not hermitian"),
    **_each("matrix_norm", "x, keepdims=keepdims, ord=ord", "linalg."),
    **_each("vector_norm", "x, axis=axis, keepdims=keepdims, ord=ord", "linalg."),
    **_each("matrix_power", "x, n", "linalg."),
    **_each("qr", "x, mode=mode", "linalg."),
    **_each("svd", "x, full_matrices=full_matrices", "linalg."),
    **_each("outer solve", "x, y", "linalg."),
    **_each("cross", "x, y, axis=axis", "linalg."),
    "matmul": {**_also_in_linalg("matmul", "x, y"), "operator": Binding("x @ y")},
    "matrix_transpose": {**_also_in_linalg("matrix_transpose", "x"), "attribute": Binding("x.mT")},
    "tensordot": _also_in_linalg("tensordot", "x, y, axes=axes"),
    "vecdot": _also_in_linalg("vecdot", "x, y, axis=axis"),
}

_REDUCTIONS: Entries = {
    **_each("all any argmax argmin count_nonzero max mean min prod sum", "x, axis=axis, keepdims=keepdims"),
    **_each("std var", "x, axis=axis, correction=correction, keepdims=keepdims"),
    **_each("cumulative_prod cumulative_sum", "x, axis=axis, include_initial=include_initial"),
    **_each("diff", "x, axis=axis, n=n, prepend=prepend, append=append"),
}

_SHAPE: Entries = {
    **_each("broadcast_to reshape", "x, shape"),
    **_each("broadcast_arrays", "*xs"),
    **_each("concat stack", "xs, axis=axis"),
    **_each("expand_dims flip unstack", "x, axis=axis"),
    **_each("squeeze", "x, axis=axis", when="axis is not None"),
    **_each("moveaxis", "x, source, destination"),
    **_each("permute_dims", "x, axes"),
    **_each("repeat", "x, repeats if counts is None else counts, axis=axis"),
    **_each("roll", "x, shift, axis=axis"),
    **_each("tile", "x, repetitions"),
    "clone": _call("asarray", "x, copy=True"),
}

OPS: Table = _CREATION | _ELEMENTWISE | _FFT | _INDEXING | _LINALG | _REDUCTIONS | _SHAPE
