"""Rules for ops that rearrange, join, split and pad."""

from zerosize.reference.rulebook import Rule

REARRANGED = Rule(
    "rearranged-shape",
    "standard",
    "An op that only moves elements works out its result's shape in the same way when a length is 0.",
    "Array API: Manipulation Functions",
)
WINDOW = Rule(
    "window-fits",
    "agreement",
    "A window must lie within its axis and advance by a positive step, or the call raises. One of length 0 fits "
    "at every position, the end included.",
)
AXES_PAIRED = Rule(
    "axes-paired",
    "agreement",
    "A list of axes must have as many entries as the op needs, and a range of axes must not end before it starts.",
)
FLATTENED_RANGE = Rule("flattened-range", "contested", "Both ends of a flattened range must be axes of the tensor.")
RANGE_CLAMPED = FLATTENED_RANGE.alternative(
    "clamped", "A range that reaches beyond the axes is cut to them.", ("mlx",), "mlx.core.flatten"
)
DIAGONAL_PLACED = Rule(
    "diagonal-placed",
    "arithmetic",
    "Blocks and diagonals are placed in zeros. An empty block still takes up its rows or columns, and an empty "
    "diagonal its offset. A diagonal that lies outside a matrix is empty.",
)

RESHAPE_COUNT = Rule(
    "reshape-count",
    "contested",
    "A new shape must hold as many elements as the old one, and 0 in it is a length of 0. At most one length is -1, "
    "and none is lower.",
    "Array API: reshape",
)
ZERO_COPIES = RESHAPE_COUNT.alternative(
    "zero-copies", "A 0 stands for the input's length on the same axis.", ("paddle",), "paddle.reshape"
)
AMBIGUOUS_LENGTH = Rule(
    "ambiguous-length",
    "contested",
    "A -1 beside a 0 in a new shape could be any length, so the call must raise.",
    "NumPy, torch, JAX and MLX raise",
)
ZEROS_CANCEL = AMBIGUOUS_LENGTH.alternative(
    "zeros-cancel",
    "The -1 is inferred from the lengths that are not 0, on both sides.",
    ("paddle", "tensorflow"),
    "what their reshape returns",
)
SQUEEZE_LENGTH = Rule(
    "squeeze-length",
    "contested",
    "Only an axis of length 1 can be squeezed. Naming another, such as one of length 0, must raise.",
    "Array API: squeeze",
)
AXIS_STAYS = SQUEEZE_LENGTH.alternative(
    "axis-stays", "An axis of another length stays as it is.", ("torch", "paddle"), "torch.squeeze; paddle.squeeze"
)
SQUEEZED_TWICE = Rule(
    "squeezed-twice", "contested", "squeeze must raise if an axis is named twice.", "NumPy, torch and MLX raise"
)
SQUEEZED_ONCE = SQUEEZED_TWICE.alternative(
    "once", "The axis is removed once.", ("tensorflow",), "its Squeeze kernel, which keeps the axes in a set"
)

JOINED = Rule(
    "joined-shape",
    "standard",
    "Joined tensors must agree on every other axis, empty ones too. An empty one adds no elements, but counts "
    "towards the result's shape and dtype.",
    "Array API: concat, stack",
)
NOTHING_TO_JOIN = Rule("nothing-to-join", "agreement", "Joining an empty list of tensors must raise.")
JOINED_RANKS = Rule(
    "joined-ranks", "contested", "Joined tensors must have one rank, empty ones too.", "Array API: concat"
)
EMPTY_VECTOR_SKIPPED = JOINED_RANKS.alternative(
    "empty-vector-skipped", "A tensor of shape [0] is left out, whatever the others' rank.", ("torch",), "torch.cat"
)

PIECES = Rule(
    "pieces",
    "agreement",
    "The pieces of a split cover the axis exactly, and may be empty. Their number must be positive, and so must a "
    "common size unless the axis is empty. An empty axis gives as many pieces as are asked for.",
)
ONE_EMPTY_PIECE = Rule(
    "one-empty-piece", "contested", "Splitting an empty axis by a common size, even 0, gives one piece.", "torch"
)
NO_PIECES = ONE_EMPTY_PIECE.alternative(
    "no-pieces", "A positive size fits no times, which gives no piece.", ("paddle",), "what paddle.compat.split returns"
)
POSITIVE_SIZE_ONLY = ONE_EMPTY_PIECE.alternative(
    "positive-only", "A size of 0 raises.", ("paddle",), "an explicit check in paddle.compat.split"
)
SPLIT_POSITIONS = Rule(
    "split-positions",
    "contested",
    "Split positions are slice bounds, so one that is negative, out of order or beyond the axis is valid.",
    "NumPy and torch",
)
ORDERED_POSITIONS_ONLY = SPLIT_POSITIONS.alternative(
    "ordered-only",
    "The call raises.",
    ("jax",),
    'the check in jax.lax.split: "Sizes passed to split must be nonnegative"',
)
UNEVEN_CHUNKS = Rule(
    "uneven-chunks",
    "contested",
    "If the number of chunks does not divide the axis, the last is shorter and there may be fewer.",
    "torch.chunk",
)
EVEN_CHUNKS_ONLY = UNEVEN_CHUNKS.alternative(
    "even-only",
    "The call raises.",
    ("paddle", "numpy", "jax", "tensorflow", "mlx"),
    "paddle.split, which paddle.chunk calls; numpy.split; tf.split; mlx.core.split",
)

REPEATED = Rule(
    "repeated-shape",
    "standard",
    "Repeating or tiling multiplies a length by the count, and either may be 0. A tensor of counts has one entry, "
    "or one for each element.",
    "Array API: repeat, tile",
)
COUNTS_NOT_NEGATIVE = Rule(
    "counts-not-negative", "agreement", "A negative entry in a tensor of counts must raise.", needs_values=True
)
ZERO_REPEATS = Rule("zero-repeats", "contested", "Repeating 0 times gives an axis of length 0.", "Array API: repeat")
POSITIVE_REPEATS_ONLY = ZERO_REPEATS.alternative(
    "positive-only", "The call raises.", ("paddle",), "an explicit check in paddle.repeat_interleave"
)

PADDED = Rule(
    "padded-shape",
    "agreement",
    "Padding adds its two widths to an axis. An empty tensor padded with a constant holds only that constant.",
)
CROPPED = Rule("negative-padding", "contested", "A negative width crops, down to length 0.", "torch")
NO_CROPPING = CROPPED.alternative(
    "refused",
    "A negative width raises.",
    ("numpy", "jax", "paddle", "tensorflow", "mlx"),
    "explicit checks in their pad",
)
NO_EDGE = Rule(
    "no-edge",
    "contested",
    "An axis of length 0 has nothing to reflect, replicate or wrap, so extending it in those modes must raise.",
    "NumPy, torch and JAX raise",
)
EDGE_OF_ZEROS = NO_EDGE.alternative(
    "zeros", "Replicating the edge of an empty axis gives zeros.", ("paddle",), "PaddlePaddle/Paddle#73821"
)
PADDED_BESIDE_EMPTY = Rule(
    "padded-beside-empty",
    "contested",
    "Reflecting, replicating or wrapping works whichever of the other axes is empty.",
    "NumPy and JAX",
)
EMPTY_BATCH_ONLY = PADDED_BESIDE_EMPTY.alternative(
    "empty-batch-only",
    "Reflecting and replicating raise unless only the batch axis is empty.",
    ("torch",),
    "an explicit check in torch.nn.functional.pad",
)
