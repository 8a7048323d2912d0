"""Rules for ops that move channels, rows or bits."""

from zerosize.reference.rulebook import Rule

CHANNEL_SHUFFLE = Rule(
    "channel-shuffle", "arithmetic", "channel_shuffle only reorders channels, so it keeps any shape, empty or not."
)
MULTIPLEX = Rule(
    "multiplex", "arithmetic", "multiplex takes each row from one of its inputs, so the result has their shape."
)
BITS = Rule(
    "unpacked-bits",
    "arithmetic",
    "Each byte unpacks to eight bits, so no bytes give none. A count beyond the last bit is filled with zeros.",
    "the documentation of numpy.unpackbits",
)
SAME_BYTES = Rule(
    "same-bytes",
    "arithmetic",
    "Viewed as another dtype, the last axis keeps its number of bytes, also if that is 0. The other axes stay.",
)
WHOLE_ELEMENTS = Rule(
    "whole-elements",
    "agreement",
    "The bytes along the last axis must make whole elements of the new dtype, or the call raises.",
)
