"""Fourier transforms."""

import paddle

from zerosize.adapter import Table

OPS: Table = {
    **{
        f"fft.{name}": f"paddle.fft.{name}(x, n, axis, norm)"
        for name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft")
    },
    **{f"fft.{name}": f"paddle.fft.{name}(x, s, axes, norm)" for name in ("fftn", "ifftn", "rfftn", "irfftn", "hfftn")},
    **{f"fft.{name}": f"paddle.fft.{name}(n, d, dtype=dtype)" for name in ("fftfreq", "rfftfreq")},
    **{f"fft.{name}": f"paddle.fft.{name}(x, axes)" for name in ("fftshift", "ifftshift")},
}
