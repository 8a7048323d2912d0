"""How the bindings differ in a static graph."""

import paddle  # noqa: F401  (the bindings use it)

from zerosize.adapter import Binding, Bound, Table, bind

OPS: Table = {
    "setitem": "paddle.static.setitem(x, key, value)",
    "asarray": Binding(
        "paddle.to_tensor(x, dtype)",
        when="source == 'tensor'",
        gap="a graph's value has no NumPy array or list to start from",
    ),
    **{
        op: Binding(
            f"paddle.signal.{op}(x, n, hop, center=False)",
            when="window is None",
            gap="the check of the window takes its len(), which a graph's value does not have",
        )
        for op in ("stft", "istft")
    },
}
_SHARE_MEMORY = ("from_dlpack", "narrow", "unfold")  # which a graph's values do not have
_MADE_SPARSE = ("sparse.mask", "sparse.reshape", "sparse.softmax")  # a graph's value has no `to_sparse_coo`
_EAGER_ONLY = _SHARE_MEMORY + _MADE_SPARSE


def for_static_graphs(eager: Bound) -> Bound:
    """In a graph an in-place call is the plain op again, or is refused, so those spellings are left out."""
    kept = {
        op: {spelling: binding for spelling, binding in spellings.items() if spelling != "in-place"}
        for op, spellings in eager.items()
        if op not in _EAGER_ONLY
    }
    return kept | bind(OPS, globals())
