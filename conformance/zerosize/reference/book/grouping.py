"""Rules for set operations, segments and tables of samples."""

from zerosize.reference.rulebook import Rule

SET_ALGEBRA = Rule(
    "set-algebra",
    "arithmetic",
    "A set operation gives a sorted vector. An empty tensor of any rank is the empty set.",
)
STATIC_SIZE = Rule(
    "static-size",
    "arithmetic",
    "Given a size, a set operation gives exactly that many elements, cut short or filled up. A size of 0 gives none, "
    "and needs no value to fill with.",
    "the documentation of jax.numpy.intersect1d, union1d, setdiff1d and setxor1d",
)
SEGMENTS = Rule(
    "segments",
    "arithmetic",
    "There is a row for each segment: as many as are asked for, or else up to the highest id, and none with no ids. "
    "A segment with no rows has a sum of 0 and a product of 1.",
)
EMPTY_SEGMENT = Rule(
    "extreme-of-empty-segment",
    "contested",
    "The maximum of a segment with no rows is -inf, and its minimum is inf.",
    "jax.ops.segment_max",
)
FINITE_EXTREME = EMPTY_SEGMENT.alternative(
    "finite",
    "It is the dtype's lowest or highest finite number.",
    ("tensorflow",),
    "the documentation of tf.math.unsorted_segment_max and unsorted_segment_min",
)
INTERPOLATED = Rule(
    "interpolated-shape", "agreement", "interp gives one value for each place that is asked for, so none for none."
)
NO_SAMPLES = Rule(
    "no-sample-points", "arithmetic", "With no sample points there is no value at any place, so interp must raise."
)
