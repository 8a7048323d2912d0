"""Fourier transforms."""

import jax
import jax.numpy as jnp

from zerosize.adapter import Binding, Table

_AXES = "(axes,) if isinstance(axes, int) else axes"

OPS: Table = {
    **{
        f"fft.{name}": f"jnp.fft.{name}(x, n, axis, norm)" for name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft")
    },
    **{f"fft.{name}": f"jnp.fft.{name}(x, s, {_AXES}, norm)" for name in ("fftn", "ifftn", "rfftn", "irfftn")},
    **{f"fft.{name}": f"jnp.fft.{name}(n, d, dtype=dtype)" for name in ("fftfreq", "rfftfreq")},
    **{f"fft.{name}": f"jnp.fft.{name}(x, axes)" for name in ("fftshift", "ifftshift")},
    **{f"fft.{name}": f"jax.scipy.fft.{name}(x, 2, n, axis, norm)" for name in ("dct", "idct")},
    # It divides the spectrum by the sum of the window.
    "stft": Binding(
        "n * jax.scipy.signal.stft(x, window='boxcar', nperseg=n, noverlap=n - hop, boundary=None, padded=False)[2]",
        when="window is None",
        gap="jax.scipy.signal.stft is bound for the plain window",
        added_in=3,
    ),
    # It takes a spectrum that was divided by the sum of the window. It takes an overlap of 0 for half a frame, and
    # with a larger overlap it cuts a short signal off, also with nothing empty.
    "istft": Binding(
        "jax.scipy.signal.istft(x / n, window='boxcar', nperseg=n, noverlap=n - hop, boundary=False)[1]",
        when="window is None and 2 * hop == n",
        gap="jax.scipy.signal.istft is bound for the plain window and its usual overlap, half a frame",
    ),
}
