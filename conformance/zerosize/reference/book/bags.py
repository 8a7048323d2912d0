"""Rules for ops that look rows up and reduce them in groups."""

from zerosize.reference.rulebook import Rule

BAGS = Rule(
    "bags",
    "agreement",
    "Rows that are looked up and reduced give a row for each bag or segment. One with no indices gives zeros, for a "
    "mean or a maximum too.",
    "the documentation of torch.nn.functional.embedding_bag and tf.sparse.segment_mean",
)
NO_BAGS = Rule(
    "indices-in-no-bag",
    "arithmetic",
    "With no offsets there are no bags, so the result has no rows, however many indices there are.",
    "the documentation of torch.nn.functional.embedding_bag, which gives a row for each offset",
)
NO_SEGMENTS = Rule(
    "no-segments", "contested", "A count of 0 segments gives no rows.", "tf.sparse.segment_sum, as it runs"
)
COUNT_IGNORED = NO_SEGMENTS.alternative(
    "ignored",
    "A count of 0 stands for none, and the result has as many rows as the input.",
    ("paddle",),
    "the documentation of paddle.geometric.send_u_recv",
)
