"""Rules for the short-time Fourier transform."""

from zerosize.reference.rulebook import Rule

FRAMES = Rule(
    "frames", "arithmetic", "stft gives a spectrum for each frame of each signal, so an empty batch gives none."
)
NO_FRAMES = Rule(
    "no-frames", "contested", "A signal that is shorter than a frame has no frames.", "tf.signal.stft, as it runs"
)
NO_FRAMES_REFUSED = NO_FRAMES.alternative(
    "refused",
    "The call raises.",
    ("torch", "paddle", "mlx", "onnxruntime", "openvino"),
    "their checks that a frame fits in the signal",
)
OVERLAP_ADD = Rule(
    "overlap-add",
    "arithmetic",
    "istft gives a signal for each item of the batch, so an empty batch gives none. No frames, laid end to end, make "
    "an empty signal.",
)
