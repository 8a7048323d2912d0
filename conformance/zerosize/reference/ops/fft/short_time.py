"""The short-time Fourier transform of real signals, with no padding."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Size, Tensor, op
from zerosize.reference.book import core, spatial
from zerosize.reference.book import signals as book
from zerosize.reference.rulebook import RAISES, allow, require, specified


@op(
    "stft",
    {"x": Tensor("N, L"), "n": Size("K"), "hop": Ints((1, 2), default=1), "window": Tensor("K", default=None)},
    rule=book.FRAMES,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 7], "n": 4},
)
def stft(xp: XP, x: Array, n: int, hop: int, window: Array | None) -> Array:
    """Frames of `n` samples give [signal, frequency, frame]."""
    specified(x.ndim in (1, 2), "only some frameworks take several batch axes")
    specified(isinstance(hop, int) and n > 0, "frameworks differ on a frame with no samples")
    require(hop >= 1, spatial.WINDOW_PARAMETERS)
    specified(window is None or (window.ndim == 1 and window.size != 1), "some frameworks broadcast the window")
    require(window is None or window.size == n, core.SHAPES_MATCH)
    count = max((x.shape[-1] - n) // hop + 1, 0)
    if not count:
        allow(book.NO_FRAMES_REFUSED, RAISES)
    frames = x[..., xp.arange(n)[:, None] + hop * xp.arange(count)]
    waves = xp.exp(-2j * math.pi * xp.arange(n // 2 + 1)[:, None] * xp.arange(n) / n)
    return (waves if window is None else waves * window) @ frames
