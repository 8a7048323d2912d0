"""Rules that hold across families."""

from zerosize.reference.rulebook import Rule

ELEMENTWISE = Rule(
    "elementwise",
    "standard",
    "An elementwise result has the broadcast shape of its operands, also when that shape has no elements.",
    "Array API: Broadcasting; Element-wise Functions",
)
BROADCAST = Rule(
    "broadcast",
    "standard",
    "A length of 0 broadcasts with 0 or 1 and gives 0. Lengths that differ otherwise, such as 0 and 2, must raise.",
    "Array API: Broadcasting",
)
AXIS_IN_RANGE = Rule(
    "axis-in-range",
    "standard",
    "An axis outside [-rank, rank) must raise, whether or not the tensor has elements.",
    "Array API: the axis parameter of each function",
)
AXES_DISTINCT = Rule("axes-distinct", "agreement", "An axis that is named twice must raise.")
RANK = Rule("rank", "agreement", "An operand of a rank that the op does not take must raise, even if it is empty.")
SHAPES_MATCH = Rule(
    "shapes-match",
    "arithmetic",
    "Lengths that the op needs to be equal must be so, or the call raises. Zero is a length like any other.",
)
SIZE_NOT_NEGATIVE = Rule("size-not-negative", "arithmetic", "A negative count or length must raise.")
INDEX_IN_RANGE = Rule(
    "index-in-range",
    "agreement",
    "An index must name a position on its axis, or the call raises. An axis of length 0 has no position.",
    needs_values=True,
)
GRADIENT = Rule(
    "gradient",
    "agreement",
    "Every input that needs a gradient gets one of its own shape and dtype. It is zero wherever no element of the "
    "output depends on the input, so a non-empty operand of an empty output gets zeros.",
)
INPUTS_UNCHANGED = Rule("inputs-unchanged", "agreement", "An op leaves the shape and values of its inputs alone.")
SAME_AS_EAGER = Rule(
    "same-as-eager",
    "arithmetic",
    "Compiling a call does not change its outcome. Where several are allowed, a path gives that of its own eager mode.",
)
CREATION = Rule(
    "creation",
    "standard",
    "A tensor can be made with any lengths zero, and keeps its shape and dtype.",
    "Array API: Creation Functions",
)
WRITTEN = Rule("written", "arithmetic", "The reference gives what the case's own `expect` says.")
