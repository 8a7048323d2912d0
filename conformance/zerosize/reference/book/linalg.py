"""Rules for linear algebra."""

from zerosize.reference.rulebook import Rule

MATRIX_STACK = Rule(
    "matrix-stack",
    "standard",
    "A function of a matrix applies to each matrix of a stack, and the shapes of its results follow from the "
    "input's. That holds for a stack of no matrices, and for matrices with no rows or no columns.",
    "Array API: Linear Algebra Extension, the shapes of each function's results",
)
SQUARE = Rule(
    "square-matrix",
    "arithmetic",
    "A function of square matrices must raise if the last two lengths differ, even if one of them, or a batch "
    "length, is 0.",
)
EMPTY_DETERMINANT = Rule(
    "empty-determinant",
    "arithmetic",
    "The determinant of a 0x0 matrix is an empty product, so it is 1: its sign is 1 and its logarithm 0.",
)
EMPTY_TRACE = Rule("empty-trace", "standard", "The sum of an empty diagonal is 0.", "Array API: trace")
EMPTY_RANK = Rule(
    "empty-matrix-rank", "arithmetic", "A matrix with no rows or no columns has no singular values, so its rank is 0."
)
FULL_FACTOR = Rule(
    "full-factor",
    "standard",
    "The square factors of a full SVD or a complete QR have orthonormal columns, even if the matrix is empty: "
    "a 3x0 matrix has a 3x3 factor. Any such factor will do.",
    "Array API: qr; svd",
)
LU_FACTORS = Rule(
    "lu-factors",
    "arithmetic",
    "An MxN matrix is P @ L @ U with P an MxM permutation, also when N is 0. L is MxK and U is KxN, for K = min(M, N).",
)
LINEAR_SYSTEM = Rule(
    "linear-system",
    "agreement",
    "A system with no unknowns, no right-hand sides or an empty batch has an empty solution. The batch dimensions "
    "of the two operands broadcast.",
)
NO_EQUATIONS = Rule(
    "no-equations",
    "arithmetic",
    "Every vector solves a system of no equations, so the least-squares solution of least norm is all zeros.",
)

EMPTY_NORM = Rule(
    "empty-norm",
    "arithmetic",
    "A norm that sums over elements or singular values is 0 when there are none. So is the count of non-zeros.",
)
LARGEST_OF_NOTHING = Rule(
    "largest-magnitude-of-nothing",
    "contested",
    "A norm that takes the largest of no magnitudes is 0: the vector norm of order inf, and the matrix norms of "
    "order 1, 2 and inf.",
    "NumPy: test_matrix_norm_empty; jax.numpy.linalg.norm; torch.linalg.matrix_norm",
)
LARGEST_RAISES = LARGEST_OF_NOTHING.alternative(
    "raises",
    "The norm is defined by a maximum, and raises as a maximum of nothing does.",
    ("torch", "paddle", "mlx"),
    "torch.linalg.vector_norm's own check; Array API: max",
)
LARGEST_IS_IDENTITY = LARGEST_OF_NOTHING.alternative(
    "identity",
    "The norm is defined by a maximum, and is -inf as that framework's maximum of nothing is.",
    ("tensorflow",),
    "Array API: max",
)
SMALLEST_OF_NOTHING = Rule(
    "smallest-magnitude-of-nothing",
    "agreement",
    "A norm that takes the smallest of no magnitudes must raise: the vector norm of order -inf, and the matrix "
    "norms of order -1, -2 and -inf.",
)
NEGATIVE_ORDER = Rule(
    "negative-order-of-nothing",
    "contested",
    "For a finite negative order, the vector norm of nothing is an empty sum to a negative power, which is inf.",
    "Array API: vector_norm, the formulas for orders -1 and -2",
)
NEGATIVE_ORDER_RAISES = NEGATIVE_ORDER.alternative(
    "raises", "The call raises, as the order has no identity.", ("torch",), "torch.linalg.vector_norm's own check"
)
EMPTY_CONDITION = Rule(
    "empty-condition-number",
    "contested",
    "The condition number of a matrix with no rows or no columns is 0, a product of two norms of nothing.",
    "torch.linalg.cond; paddle.linalg.cond",
)
CONDITION_RAISES = EMPTY_CONDITION.alternative(
    "raises", "It is not defined, and the call raises.", ("numpy", "jax"), "the checks in their linalg.cond"
)

DIAGONAL_OUTSIDE = Rule(
    "diagonal-outside", "contested", "A diagonal whose offset lies outside the matrix is empty.", "NumPy and torch"
)
OFFSET_REFUSED = DIAGONAL_OUTSIDE.alternative(
    "raises",
    "An offset other than 0 must lie strictly between -rows and columns.",
    ("tensorflow",),
    "an explicit check in tf.linalg.diag_part",
)
