"""Rules for recurrent layers and the CTC loss."""

from zerosize.reference.rulebook import Rule

RECURRENT = Rule(
    "recurrent-step",
    "arithmetic",
    "A recurrent cell or layer gives a state for each sample, so an empty batch gives none. With no input features, "
    "a cell's step rests on the state and the bias alone.",
)
NO_STEPS = Rule(
    "recurrent-no-steps",
    "contested",
    "A recurrent layer over no time steps gives no outputs, and its final state is the initial one.",
    "jax.lax.scan, and any loop that does not run",
)
NO_STEPS_REFUSED = NO_STEPS.alternative(
    "refused", "The call raises.", ("torch",), 'its check "Expected sequence length to be larger than 0 in RNN"'
)
STATE_CLEARED = NO_STEPS.alternative(
    "zero-state", "The final state is all zeros.", ("onnxruntime",), "microsoft/onnxruntime#28052"
)
NO_UNITS = Rule(
    "recurrent-no-units",
    "contested",
    "A layer may be built with a size of 0. With no hidden units every output and state is empty, and with no input "
    "features each step rests on the state and the bias alone.",
)
NO_UNITS_REFUSED = NO_UNITS.alternative(
    "refused",
    "The call raises.",
    ("torch", "paddle", "onnxruntime"),
    "the checks in torch.nn.RNNBase, Paddle's cells and ONNX Runtime's kernels",
)

CTC = Rule(
    "ctc-alignments",
    "arithmetic",
    "The CTC loss is minus the logarithm of the summed probabilities of the alignments. An empty target has one, all "
    "blanks. With no time steps too, that one is empty and certain, so the loss is 0.",
)
CTC_NO_SCORES = Rule(
    "ctc-no-scores", "contested", "The CTC loss takes an empty batch, and sequences with no time steps."
)
CTC_NO_SCORES_REFUSED = CTC_NO_SCORES.alternative(
    "refused",
    "The call raises.",
    ("torch", "paddle"),
    'their checks, such as "log_probs tensor must not be empty" (torch)',
)
CTC_LENGTHS = Rule(
    "ctc-lengths",
    "agreement",
    "A sequence's stated length must not be negative or above that of its tensor, or the call raises.",
    needs_values=True,
)
CTC_BLANK = Rule("ctc-blank", "arithmetic", "The blank is one of the classes, so scores with no classes must raise.")
