"""Rules for Fourier transforms."""

from zerosize.reference.rulebook import Rule

TRANSFORM_SHAPE = Rule(
    "transform-shape",
    "standard",
    "A Fourier transform keeps the lengths of the axes that it does not transform, so an empty batch gives an empty "
    "result.",
    "Array API: Fourier transform Functions",
)
PADDED_SIGNAL = Rule(
    "padded-signal",
    "standard",
    "An axis shorter than the transform is padded with zeros, so an empty one gives a transform that is all zeros.",
    "Array API: the n and s parameters of each transform",
)
NO_POINTS = Rule(
    "no-points",
    "contested",
    "A transform of no points must raise, whether its length is given or follows from the input.",
    "NumPy and torch check for it, each with its own message; MLX raises too",
)
EMPTY_SPECTRUM = NO_POINTS.alternative(
    "empty",
    "An axis that is transformed over no points has length 0 in the result.",
    ("jax", "tensorflow", "paddle", "onnxruntime", "openvino"),
    "JAX: testFftEmpty; TensorFlow: test_empty in fft_ops_test.py; PaddlePaddle/Paddle#73042; ONNX: DFT",
)
ONE_ZERO_TERM = NO_POINTS.alternative(
    "one-term",
    "The half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0.",
    ("paddle", "onnxruntime"),
    "PaddlePaddle/Paddle#73042; ONNX: DFT",
)
NO_FREQUENCIES = Rule(
    "no-frequencies",
    "contested",
    "A window of length 0 has no sample frequencies. The half spectrum keeps its 0 // 2 + 1 terms: 0 / 0, a NaN.",
    "Array API: fft.fftfreq and fft.rfftfreq give the shapes; torch and JAX",
)
WINDOW_REFUSED = NO_FREQUENCIES.alternative(
    "raises",
    "The window length is a divisor, so 0 is refused.",
    ("paddle", "mlx"),
    "The checks in Paddle's and MLX's fftfreq and rfftfreq",
)
SPECTRUM_SHIFT = Rule(
    "spectrum-shift",
    "standard",
    "Shifting a spectrum keeps its shape and dtype, also along an axis of length 0.",
    "Array API: fft.fftshift, fft.ifftshift",
)
