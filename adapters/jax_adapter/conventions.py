"""Where JAX departs from a rule on purpose. Each refusal is the message of a check that is written for that call."""

from zerosize.adapter import Convention, Follows, Refuses

_EMPTY_FILTER = r"expects window to have positive value"  # StableHLO's verifier, whose own tests expect it
_CROPPED_AWAY = r"Negative padding is larger than the size of the corresponding dimension"

CONVENTIONS: list[Convention] = [
    Follows("empty-condition-number/raises", r"input array must not be empty"),
    Follows("index-out-of-bounds/clamped", ops=("getitem",)),
    Follows("index-out-of-bounds/dropped"),
    Follows("index-out-of-bounds/filled"),
    Follows("maximum-of-empty-window/identity"),
    Follows("negative-padding/refused", r"index can't contain negative values"),
    Follows("no-points/empty"),
    Follows("spatial-no-extent/refused", f"{_EMPTY_FILTER}|{_CROPPED_AWAY}", ops=("conv*",)),
    Follows("split-positions/ordered-only", r"Sizes passed to split must be nonnegative"),
    Follows("uneven-chunks/even-only", r"array split does not result in an equal division"),
    Refuses(
        ("linalg.det",),
        r"Unsupported dtype b?float16",
        "LAPACK has no half precision, and only the smallest matrices are computed without it",
        "the check in jaxlib/lapack.py",
    ),
    Refuses(
        ("max_pool?d",),
        r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",
        "a dilated window has no gradient, whatever the sizes",
        "the check in jax/_src/lax/windowed_reductions.py",
    ),
    # It shortens the frame to the signal, with a warning, and its checks then refuse that frame.
    Follows("no-frames/refused", "Nx=0 is not a positive integer|noverlap must be less than nperseg"),
]
