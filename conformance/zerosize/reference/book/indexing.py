"""Rules for indexing and search."""

from zerosize.reference.rulebook import Rule

GATHERED_SHAPE = Rule(
    "gathered-shape",
    "agreement",
    "The index's shape takes the place of the indexed axis. An empty index is valid for any axis, an empty one too.",
)
KEY_SHAPE = Rule(
    "key-shape",
    "standard",
    "A slice or mask that selects nothing gives an axis of length 0, and index tensors broadcast with each other.",
    "Array API: Indexing",
)
KEY_FITS = Rule(
    "key-fits",
    "standard",
    "A key with more indices than axes, two ellipses, a step of 0, or a mask whose length is neither 0 nor that of "
    "its axis must raise.",
    "Array API: Indexing",
)
NOTHING_WRITTEN = Rule(
    "nothing-written",
    "agreement",
    "Positions that no index or mask selects keep their value and pass their gradient on. An empty index selects none.",
)
SOURCE_SUFFICES = Rule(
    "source-suffices",
    "agreement",
    "masked_scatter must raise if its source has fewer elements than the mask selects.",
    needs_values=True,
)
NOTHING_FOUND = Rule(
    "nothing-found",
    "standard",
    "A search that finds nothing gives a length of 0 where the finds are listed, and keeps its other lengths.",
    "Array API: nonzero; Indexing, boolean array indexing",
)
INSERTION_POINT = Rule(
    "insertion-point",
    "standard",
    "Insertion points have the shape of the values sought. In an empty sequence every one is 0.",
    "Array API: searchsorted",
)
MEMBERSHIP = Rule(
    "membership", "standard", "isin has the shape of its first operand. Nothing is in an empty set.", "Array API: isin"
)
SORTED_SHAPE = Rule(
    "sorted-shape", "standard", "Sorting keeps the shape, whichever axis is empty.", "Array API: sort, argsort"
)
TOP_K = Rule("top-k", "agreement", "topk gives its axis the length k. A k above the axis's length must raise.")
UNIQUE = Rule(
    "unique-of-nothing",
    "standard",
    "An empty tensor of any rank has no unique values: they, their first indices and their counts have shape [0].",
    "Array API: Set Functions",
)

OUT_OF_BOUNDS = Rule(
    "index-out-of-bounds",
    "contested",
    "An index that names no position on its axis must raise, and an axis of length 0 has no position. A backend that "
    "raises when nothing is empty follows no alternative. MLX checks no index and promises no result.",
    "Array API: Indexing, which leaves it open; MLX: Indexing Arrays",
    needs_values=True,
)
CLAMPED = OUT_OF_BOUNDS.alternative("clamped", "The nearest position is read.", ("jax",), "jax.numpy.ndarray.at")
FILLED = OUT_OF_BOUNDS.alternative(
    "filled", "The read gives NaN, the lowest integer, or true.", ("jax",), "jax.numpy.take, take_along_axis"
)
ZEROS = OUT_OF_BOUNDS.alternative(
    "zeros", "The read gives 0.", ("tensorflow", "openvino"), "tf.gather, on a GPU; OpenVINO: Gather-8"
)
DROPPED = OUT_OF_BOUNDS.alternative(
    "dropped",
    "The write is left out, so a one-hot row is all zeros.",
    ("jax", "tensorflow", "onnxruntime", "openvino"),
    "jax.numpy.ndarray.at, jax.nn.one_hot; tf.one_hot, and tf.tensor_scatter_nd_update on a GPU; ONNX: OneHot",
)

SLICE_CLIPPED = Rule(
    "slice-clipped",
    "contested",
    "Slice bounds beyond an axis are clipped to it, as for a Python list.",
    "Array API: Indexing, which leaves it open",
)
SLICE_REFUSED = SLICE_CLIPPED.alternative(
    "raises", "A bound beyond the axis raises.", ("array-api-strict",), "array_api_strict: Array._validate_index"
)

INDEX_FITS = Rule(
    "index-fits",
    "contested",
    "The index of gather or scatter has the input's rank, and is no longer than the input off the axis, nor than the "
    "source. Otherwise the call raises, as it does for a bad axis.",
    "torch.gather, torch.Tensor.scatter_",
)
EMPTY_INDEX_UNCHECKED = INDEX_FITS.alternative(
    "unchecked",
    "With an empty index nothing is checked: gather gives the index's shape, and scatter its input.",
    ("torch",),
    "torch.gather, torch.Tensor.scatter_, torch.Tensor.scatter_add_",
)

NO_COORDINATES = Rule("no-coordinates", "contested", "argwhere of a 0-D tensor has one row or none, and no columns.")
NO_COORDINATES_REFUSED = NO_COORDINATES.alternative(
    "raises", "The tensor must have an axis.", ("paddle", "tensorflow"), "the checks in paddle.nonzero and tf.where"
)

TOP_NONE = Rule("top-none", "contested", "topk with k=0 gives an axis of length 0.")
TOP_NONE_REFUSED = TOP_NONE.alternative(
    "raises",
    "k must be at least 1.",
    ("paddle", "openvino"),
    "paddle.topk's own error; ONNX: TopK, which OpenVINO checks",
)

NO_CLASSES = Rule(
    "one-hot-no-classes", "contested", "one_hot of no indices with no classes gives a last axis of length 0."
)
NO_CLASSES_REFUSED = NO_CLASSES.alternative(
    "raises",
    "There must be at least one class.",
    ("torch", "onnxruntime"),
    "torch.nn.functional.one_hot's own error; the check in ONNX Runtime's OneHot",
)

EMPTY_SLICES_EQUAL = Rule(
    "empty-slices-equal",
    "contested",
    "Along an axis, slices with no elements are all equal, so unique keeps one of them if there is any.",
)
EMPTY_SLICES_REFUSED = EMPTY_SLICES_EQUAL.alternative(
    "raises", "No other axis may have length 0.", ("torch",), "torch.unique's own error"
)

INVERSE_SHAPE = Rule(
    "inverse-shape",
    "contested",
    "With no axis, the inverse of unique has the input's shape, and its other outputs are 1-D.",
    "Array API: unique_inverse",
)
FLAT_INVERSE = INVERSE_SHAPE.alternative(
    "flat", "The inverse is 1-D too.", ("paddle",), "paddle.unique_consecutive, which flattens its input first"
)

EMPTY_SLICES_WRITTEN = Rule(
    "empty-slices-written", "contested", "Writing slices with no elements at valid indices changes nothing."
)
EMPTY_TARGET_REFUSED = EMPTY_SLICES_WRITTEN.alternative(
    "raises", "An empty tensor takes no indices.", ("tensorflow",), "tf.tensor_scatter_nd_update's own error"
)
