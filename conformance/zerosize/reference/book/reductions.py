"""Rules for reductions and scans."""

from zerosize.reference.rulebook import Rule

REDUCED_SHAPE = Rule(
    "reduced-shape",
    "standard",
    "A reduction drops the reduced axes, or keeps them at length 1. Reducing a non-empty axis of an empty tensor "
    "works, and gives an empty tensor.",
    "Array API: Statistical Functions",
)
MEAN_OF_NOTHING = Rule("mean-of-nothing", "standard", "The mean of no elements is NaN.", "Array API: mean")
IDENTITY = Rule(
    "reduction-identity",
    "standard",
    "Of no elements, the sum and the count are 0, the product is 1, all is true and any is false.",
    "Array API: sum, prod, all, any, count_nonzero",
)
LOGSUMEXP_OF_NOTHING = Rule(
    "logsumexp-of-nothing", "arithmetic", "The sum of no exponentials is 0, so its logarithm is -inf."
)
NO_FREEDOM = Rule(
    "variance-of-nothing",
    "standard",
    "A variance or standard deviation is NaN when the number of elements is at most the correction.",
    "Array API: var, std",
)

NO_IDENTITY = Rule(
    "no-identity",
    "contested",
    "A maximum or minimum over an axis of length 0 must raise, even if the output would be empty too.",
    "Array API: max (left to the implementation); NumPy, torch, JAX, Paddle and MLX raise",
)
INFINITE_IDENTITY = NO_IDENTITY.alternative(
    "identity",
    "The maximum of nothing is -inf, or the lowest integer of the dtype; the minimum is the opposite.",
    ("tensorflow", "onnxruntime", "openvino"),
    "ONNX: ReduceMax; Array API: max",
)
NOTHING_TO_PICK = Rule(
    "nothing-to-pick",
    "agreement",
    "An op that gives the position of an element, such as argmax or mode, must raise on an axis of length 0, even "
    "if the output would be empty too.",
    "argmax raises in NumPy, torch, JAX, TensorFlow and MLX; mode raises in torch",
)
KTH_EXISTS = Rule(
    "kth-exists",
    "agreement",
    "The k of kthvalue is from 1 to the length of the axis, or the call raises, whatever the other lengths are.",
    "torch and Paddle check it",
)

NO_AXES = Rule(
    "no-axes",
    "contested",
    "An empty list of axes reduces nothing: each element is reduced on its own.",
    "What NumPy, JAX, TensorFlow and MLX do",
)
NO_AXES_MEANS_ALL = NO_AXES.alternative(
    "all-axes",
    "An empty list means every axis, as None does.",
    ("torch", "paddle"),
    "Paddle: _get_reduce_axis in tensor/math.py; torch: its op database records it for test_dim_empty, as a FIXME",
)

INTEGER_MEAN = Rule(
    "integer-mean",
    "contested",
    "The mean of integers is a float, so that of no integers is NaN.",
    "What NumPy, JAX and MLX do",
)
TRUNCATED_MEAN = INTEGER_MEAN.alternative(
    "truncated",
    "The mean keeps the integer dtype and is truncated; that of nothing is 0.",
    ("tensorflow", "onnxruntime", "openvino"),
    "tf.math.reduce_mean documents the dtype; the 0 is what it returns; ONNX: ReduceMean",
)
CAST_MEAN = INTEGER_MEAN.alternative(
    "cast",
    "The float mean is cast back to the integer dtype; the NaN of nothing becomes the lowest integer, as on x86.",
    ("paddle",),
    "Paddle's tests: TestMeanAPIInt32, TestMeanOp_Int32ZeroSize and TestMeanOp_Int64ZeroSize",
)

QUANTILE_OF_NOTHING = Rule(
    "quantile-of-nothing",
    "contested",
    "A median or quantile of no elements is NaN.",
    "What NumPy's median, nanmedian and nanquantile, Paddle's median and torch's median of a whole tensor do",
)
QUANTILE_REFUSED = QUANTILE_OF_NOTHING.alternative(
    "raises",
    "A median or quantile over an axis of length 0 raises.",
    ("torch", "mlx"),
    'torch: "Expected reduction dim to have non-zero size"; MLX: "Cannot take median along empty axis"',
)
NO_LEVELS = Rule("no-quantile-levels", "contested", "An empty `q` gives no quantiles.", "What NumPy, JAX and torch do")
NO_LEVELS_REFUSED = NO_LEVELS.alternative(
    "refused", "The call raises.", ("paddle",), 'its check "q should not be empty"'
)
EVEN_MEDIAN = Rule(
    "even-median",
    "contested",
    "The median of an even number of elements is the mean of the middle two.",
    "What NumPy does, and Paddle by default",
)
LOWER_MEDIAN = EVEN_MEDIAN.alternative("lower", "It is the lower of the two.", ("torch",), "torch.median")
QUANTILE_LEVELS = Rule(
    "quantile-levels",
    "agreement",
    "Each q is from 0 to 1, or the call raises. A list of them makes the first axis of the result, even if empty.",
    needs_values=True,
)

SCAN = Rule(
    "scan",
    "standard",
    "A scan keeps its input's shape. With include_initial the axis is one longer and starts with the identity, so "
    "an axis of length 0 gives the identity alone.",
    "Array API: cumulative_sum, cumulative_prod",
)
RUNNING = Rule("running-shape", "agreement", "A running extreme or logsumexp, and its indices, keep the input's shape.")
DIFFERENCES = Rule(
    "differences",
    "agreement",
    "Each round of differences shortens the joined axis by one, down to a length of 0, where it stays.",
    "Array API: diff, for the length; NumPy, torch, Paddle and MLX stop at 0",
)
NO_INTERVALS = Rule("trapezoid-area", "arithmetic", "Fewer than two samples span no interval, so their integral is 0.")

EMPTY_BINS = Rule(
    "empty-bins",
    "arithmetic",
    "With no samples every bin holds 0 and every density is 0/0, which is NaN. bincount then has minlength bins.",
)
SOME_BINS = Rule("some-bins", "agreement", "A histogram needs at least one bin and an ordered range, or it raises.")
COUNTS_NOT_NEGATIVE = Rule(
    "bincount-not-negative", "agreement", "bincount of a negative number must raise.", needs_values=True
)
COVARIANCE = Rule(
    "covariance",
    "agreement",
    "V variables give a V by V matrix, or a 0-D tensor if V is 1. With no observations it is all NaN.",
    "What NumPy and torch do",
)
DISTANCE = Rule("distance-of-nothing", "arithmetic", "The p-distance over no elements is 0, for a finite p from 0 up.")
EXTREME_DISTANCE = Rule(
    "extreme-distance-of-nothing",
    "contested",
    "Over no elements the largest distance (p = inf) is 0, and the distance for a negative p is inf.",
    "The limits of the sum of powers",
)
DISTANCE_REFUSED = EXTREME_DISTANCE.alternative(
    "raises", "The call raises.", ("torch",), 'torch.dist: "the operation does not have an identity"'
)
NO_WEIGHTS = Rule(
    "bincount-no-weights", "contested", "bincount takes a weight for each sample, so samples with none must raise."
)
UNIT_WEIGHTS = NO_WEIGHTS.alternative(
    "ones", "Weights of length 0 stand for weights of 1.", ("tensorflow",), "tf.raw_ops.Bincount"
)
