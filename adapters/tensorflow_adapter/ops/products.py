"""Matrix and tensor products."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_OTHER_RANKS = "TensorFlow's function takes other ranks too, where this op must raise"

OPS: Table = {
    "matmul": {
        "function": Binding(
            "tf.linalg.matmul(x, y)", when="x.ndim > 1 and y.ndim > 1", gap="tf.linalg.matmul takes no vectors"
        ),
        "numpy": "tf.experimental.numpy.matmul(x, y)",
    },
    "mm": "tf.raw_ops.MatMul(a=x, b=y)",
    "bmm": "tf.raw_ops.BatchMatMul(x=x, y=y)",
    "mv": Binding("tf.linalg.matvec(x, y)", when="x.ndim == 2 and y.ndim == 1", gap=_OTHER_RANKS),
    "dot": Binding("tf.experimental.numpy.dot(x, y)", when="x.ndim == y.ndim == 1", gap=_OTHER_RANKS),
    "einsum": "tf.einsum(equation, *xs)",
    "tensordot": "tf.tensordot(x, y, axes)",
    **{name: f"tf.experimental.numpy.{name}(x, y)" for name in ("inner", "kron")},
    "linalg.cross": {
        "function": Binding(
            "tf.linalg.cross(x, y)", when="axis == -1", gap="tf.linalg.cross works on the last axis only"
        ),
        "numpy": "tf.experimental.numpy.cross(x, y, axis=axis)",
    },
    "linalg.outer": Binding("tf.experimental.numpy.outer(x, y)", when="x.ndim == y.ndim == 1", gap=_OTHER_RANKS),
}
