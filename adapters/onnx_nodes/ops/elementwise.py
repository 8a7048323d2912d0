"""Elementwise ops."""

from zerosize.adapter import Binding, Table

from ..values import constant, node

_SAME_NAME = """abs acos acosh asin asinh atan atanh ceil cos cosh erf exp floor log reciprocal round sign sin sinh sqrt
    tan tanh"""
_UNARY = {
    **{name: name.title() for name in _SAME_NAME.split()},
    "bitwise_invert": "BitwiseNot",
    "isinf": "IsInf",
    "isnan": "IsNaN",
    "logical_not": "Not",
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
    "logical_and": "And",
    "logical_or": "Or",
    "logical_xor": "Xor",
    "maximum": "Max",
    "minimum": "Min",
    "multiply": "Mul",
    "pow": "Pow",
    "remainder": "Mod",
    "subtract": "Sub",
}
_ONE_DTYPE = "x.dtype == y.dtype"  # ONNX promotes nothing
_FLOATS = "x.dtype.startswith('float')"

OPS: Table = {
    **{name: f"node('{op}', x)" for name, op in _UNARY.items()},
    **{name: Binding(f"node('{op}', x, y)", when=_ONE_DTYPE) for name, op in _BINARY.items()},
    "bitwise_left_shift": Binding("node('BitShift', x, y, direction='LEFT')", when=_ONE_DTYPE),
    "bitwise_right_shift": Binding("node('BitShift', x, y, direction='RIGHT')", when=_ONE_DTYPE),
    "clip": Binding("node('Clip', x, min, max)", when="all(bound is None or bound.ndim == 0 for bound in (min, max))"),
    "divide": Binding("node('Div', x, y)", when=f"{_ONE_DTYPE} and {_FLOATS}"),
    "exp2": Binding("node('Pow', constant(2, dtype), x)", when=_FLOATS),
    "fmod": Binding("node('Mod', x, y, fmod=1)", when=_ONE_DTYPE),
    "not_equal": Binding("node('Not', node('Equal', x, y))", when=_ONE_DTYPE),
    "square": "node('Pow', x, constant(2, dtype))",
}
