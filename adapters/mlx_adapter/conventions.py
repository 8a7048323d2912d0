"""What MLX does differently on purpose."""

from zerosize.adapter import Convention, Follows, Undefined

_UNCHECKED = "MLX checks no index against the length of its axis"
_GUIDE = "Indexing Arrays, in its usage guide"

CONVENTIONS: list[Convention] = [
    Follows("flattened-range/clamped"),
    Follows("groups-of-no-channels/refused", r"The number of features \(0\) must be a positive integer"),
    Follows("kronecker-of-nothing/raises", r"\[kron\] Input arrays cannot be empty"),
    Follows("largest-magnitude-of-nothing/raises", r"\[max\] Cannot max reduce over axis"),
    Follows("maximum-of-empty-window/identity"),
    Follows("no-frequencies/raises", "`n` must be greater than 0"),
    Follows("quantile-of-nothing/raises", "Cannot take median along empty axis"),
    Follows("spatial-no-extent/refused", r"\[conv\] (Spatial dimensions of input after padding|Padding sizes must)"),
    # A window that overhangs the padded input is refused so at any length.
    Follows("spatial-no-extent/refused", "Negative dimensions not allowed", ("*_pool?d",)),
    Follows("uneven-chunks/even-only", "does not result in sub arrays with equal size"),
    Undefined("index-in-range", _UNCHECKED, _GUIDE, may_crash=True),
    Undefined("index-out-of-bounds", _UNCHECKED, _GUIDE, may_crash=True),
    Follows("no-frames/refused", r"\[stft\] Input is too short"),
]
