"""Rules for matrix and tensor products."""

from zerosize.reference.rulebook import Rule

CONTRACTION = Rule(
    "contraction",
    "arithmetic",
    "A contraction over length 0 is an empty sum, so every element of the product is 0. A zero in a free or batch "
    "dimension gives an empty product.",
)
CONTRACTED_LENGTHS = Rule(
    "contracted-lengths",
    "standard",
    "Contracted dimensions must have equal lengths, or the call raises, even if the product would be empty.",
    "Array API: matmul, tensordot, vecdot",
)
BETA_ZERO = Rule(
    "beta-zero",
    "arithmetic",
    "With beta 0 the added input is ignored, and NaN in it does not reach the result, whatever the inner length.",
    "The documentation of torch.addmm, addmv and baddbmm; Paddle's and MLX's addmm do so when nothing is empty",
)

CONTRACTED_ONE = Rule(
    "contracted-one",
    "contested",
    "In tensordot and vecdot a contracted length of 1 does not broadcast, so against 0 the call must raise.",
    "Array API: tensordot, vecdot",
)
CONTRACTED_ONE_BROADCASTS = CONTRACTED_ONE.alternative(
    "broadcast",
    "The 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros.",
    ("torch", "paddle"),
    "The documentation of torch.tensordot, torch.linalg.vecdot and paddle.tensordot",
)
OUTER_PRODUCT = Rule(
    "outer-product",
    "arithmetic",
    "An outer or Kronecker product has an element for each pair of elements, so it is empty if either operand is. "
    "The lengths of an outer product are those of its operands; those of a Kronecker product are their products.",
)
KRONECKER_PRODUCT = Rule("kronecker-of-nothing", "contested", "A Kronecker product with an empty operand is empty.")
KRONECKER_REFUSED = KRONECKER_PRODUCT.alternative(
    "raises", "The call raises.", ("mlx",), 'its check "[kron] Input arrays cannot be empty."'
)
CROSS_PRODUCT = Rule(
    "cross-product",
    "standard",
    "Both operands of a cross product have length 3 on its axis, or the call raises. The other axes broadcast, and "
    "may be empty.",
    "Array API: linalg.cross",
)
EINSUM_EQUATION = Rule(
    "einsum-equation",
    "agreement",
    "An equation has a term for each operand and a label for each axis, and its output names labels of the inputs, "
    "each once. Any other must raise, even if the operands are empty.",
)
CHAIN_OF_TWO = Rule("chain-of-two", "agreement", "A chain of matrix products needs two operands or more, or it raises.")
PAIRWISE_DISTANCES = Rule(
    "all-pairs-distances",
    "arithmetic",
    "There is a distance for each pair of points in each broadcast batch. Points with no coordinates are all the same "
    "point, so their distance is 0 for every p.",
)
DISTANCE_ORDER = Rule("distance-order", "agreement", "cdist with a negative p must raise.")
