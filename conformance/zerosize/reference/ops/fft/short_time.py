"""The short-time Fourier transform of real signals, with no padding, and its inverse."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Size, Tensor, op
from zerosize.catalogue.domains import between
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
    specified(window is None or window.size >= n, "MLX pads a short window with zeros")
    require(window is None or window.size == n, core.SHAPES_MATCH)
    count = max((x.shape[-1] - n) // hop + 1, 0)
    if not count:
        allow(book.NO_FRAMES_REFUSED, RAISES)
    frames = x[..., xp.arange(n)[:, None] + hop * xp.arange(count)]
    waves = xp.exp(-2j * math.pi * xp.arange(n // 2 + 1)[:, None] * xp.arange(n) / n)
    return (waves if window is None else waves * window) @ frames


@op(
    "istft",
    {
        "x": Tensor("N, K+1, T"),
        "n": Size("2*K"),
        "hop": Ints((1, 2), default=1),
        "window": Tensor("2*K", "float32", between(0.5, 1), default=None),
    },
    rule=book.OVERLAP_ADD,
    dtypes=dt.COMPLEX,
    example={"x": [2, 3, 3], "n": 4},
    tolerance=4,
)
def istft(xp: XP, x: Array, n: int, hop: int, window: Array | None) -> Array:
    """Adds the frames up where they overlap, and divides by the squares of their windows."""
    specified(x.ndim <= 3, "only some frameworks take several batch axes")
    specified(isinstance(hop, int) and hop <= n, "frameworks differ on samples that lie between frames")
    specified(n > 0 and n % 2 == 0, "frameworks differ on a frame with no samples, or an odd number")
    require(x.ndim >= 2, core.RANK)
    require(hop >= 1, spatial.WINDOW_PARAMETERS)
    specified(x.shape[-2] == n // 2 + 1, "some frameworks pad or cut a spectrum of another length")
    specified(window is None or window.shape == (n,), "some frameworks pad or broadcast the window")
    specified(window is None or bool((window != 0).all()), "frameworks differ on a sample with no weight")
    frames = x.shape[-1]
    specified(frames or hop == n, "with no frames, an overlap is left that has no value")
    weights = xp.ones(n) if window is None else window
    signal, squares = xp.zeros((*x.shape[:-2], n + hop * (frames - 1))), xp.zeros(n + hop * (frames - 1))
    for frame in range(frames if x.size else 0):
        covered = slice(frame * hop, frame * hop + n)
        signal[..., covered] += xp.fft.irfft(x[..., frame], n) * weights
        squares[covered] += weights**2
    return signal / squares
