"""Cases that nobody writes out: each follows by a general rule from an op's signature and its written cases."""

from zerosize.cases.derived.left_out import left_out
from zerosize.cases.derived.neighbours import more_dtypes, near_misses, other_forms
from zerosize.cases.model import Derivation

DERIVATIONS = {
    "left-out": Derivation(left_out, lambda op: any(kind.is_optional for kind in op.args.values())),
    "near-misses": Derivation(near_misses, lambda op: True),
    "other-forms": Derivation(other_forms, lambda op: True),
    "more-dtypes": Derivation(more_dtypes, lambda op: bool(op.more_dtypes)),
}
