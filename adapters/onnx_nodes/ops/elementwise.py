"""Elementwise ops."""

from zerosize.adapter import Binding, Table

from ..values import constant, node, truth

_SAME_NAME = """abs acos acosh asin asinh atan atanh ceil cos cosh erf exp floor log reciprocal round sign sin sinh sqrt
    tan tanh"""
_UNARY = {
    **{name: name.title() for name in _SAME_NAME.split()},
    "bitwise_invert": "BitwiseNot",
    "isinf": "IsInf",
    "isnan": "IsNaN",
    "negative": "Neg",
    "positive": "Identity",
}
_BINARY = {
    "add": "Add",
    "bitwise_and": "BitwiseAnd",
    "bitwise_or": "BitwiseOr",
    "bitwise_xor": "BitwiseXor",
    "equal": "Equal",
    "greater": "Greater",
    "greater_equal": "GreaterOrEqual",
    "less": "Less",
    "less_equal": "LessOrEqual",
    "maximum": "Max",
    "minimum": "Min",
    "multiply": "Mul",
    "pow": "Pow",
    "remainder": "Mod",
    "subtract": "Sub",
}
_FLOATS = "x.dtype.startswith('float')"


def _of_one_dtype(expression: str) -> Binding:
    return Binding(expression, when="x.dtype == y.dtype", gap="ONNX promotes nothing, so operands need one dtype")


OPS: Table = {
    **{name: f"node('{op}', x)" for name, op in _UNARY.items()},
    **{name: _of_one_dtype(f"node('{op}', x, y)") for name, op in _BINARY.items()},
    "bitwise_left_shift": _of_one_dtype("node('BitShift', x, y, direction='LEFT')"),
    "bitwise_right_shift": _of_one_dtype("node('BitShift', x, y, direction='RIGHT')"),
    "clip": Binding(
        "node('Clip', x, min, max)",
        when="all(bound is None or bound.ndim == 0 for bound in (min, max))",
        gap="Clip takes only scalar bounds",
    ),
    "divide": Binding(
        "node('Div', x, y)",
        when=f"x.dtype == y.dtype and {_FLOATS}",
        gap="Div is true division only for real floats of one dtype",
    ),
    "exp2": Binding(
        "node('Pow', constant(2, dtype), x)",
        when=_FLOATS,
        gap="Pow keeps the dtype, so it is exp2 only for real floats",
    ),
    "fmod": _of_one_dtype("node('Mod', x, y, fmod=1)"),
    **{f"logical_{op.lower()}": f"node('{op}', truth(x), truth(y))" for op in ("And", "Or", "Xor")},
    "logical_not": "node('Not', truth(x))",
    "not_equal": _of_one_dtype("node('Not', node('Equal', x, y))"),
    "square": "node('Pow', x, constant(2, dtype))",
}
