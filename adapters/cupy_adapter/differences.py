"""Where CuPy's calls are not NumPy's. A function that it lacks altogether is left out by the binding's `needs`."""

from zerosize.adapter import Binding, Table

NUMPY_ONLY = ("logcumsumexp",)  # CuPy's logaddexp cannot accumulate

_SORTS = ("sort", "argsort")  # always stable
_SPECIAL = {"lgamma": "gammaln", "sigmoid": "expit", **{name: name for name in ("digamma", "erf", "erfc", "erfinv")}}


def _special(name: str, arguments: str, when: str = "") -> Binding:
    return Binding(f"special.{name}({arguments})", when=when, needs=f"special.{name}")


DESCENDING_SORTS: Table = {
    name: f"xp.{name}(x, axis, descending=True) if descending else xp.{name}(x, axis)" for name in _SORTS
}
OWN_OPS: Table = {
    "from_dlpack": Binding("xp.from_dlpack(x)", when="source == 'tensor'"),
    "take": Binding("xp.take(x, index)", when="mode == 'wrap'"),  # it has no modes, and its indices wrap around
    **{name: Binding(f"xp.{name}(x, axis)", when="not descending") for name in _SORTS},
    "count_nonzero": Binding("xp.count_nonzero(x, axis)", when="not keepdims"),
    "linalg.cholesky": Binding("xp.linalg.cholesky(x)", when="not upper"),
    "linalg.pinv": Binding("xp.linalg.pinv(x) if rtol is None else xp.linalg.pinv(x, rtol)", when="not hermitian"),
    "linalg.matrix_rank": Binding("xp.linalg.matrix_rank(x)", when="rtol is None and not hermitian"),
    **{op: _special(name, "x") for op, name in _SPECIAL.items()},
    **{name: _special(name, "x, axis") for name in ("softmax", "log_softmax")},
    "logit": _special("logit", "x", when="eps is None"),
    "logsumexp": _special("logsumexp", "x, axis, keepdims=keepdims"),
    "xlogy": _special("xlogy", "x, y"),
    "unpackbits": Binding("xp.unpackbits(x.astype('uint8'), bitorder=bitorder)", when="axis is None and count is None"),
    "multiplex": "xp.choose(index[:, None], xp.stack(xs))",  # it takes no list
}
