"""Fourier transforms."""

from zerosize.adapter import Binding, Table

OPS: Table = {
    **{f"fft.{name}": f"xp.fft.{name}(x, n, axis, norm)" for name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft")},
    **{f"fft.{name}": f"xp.fft.{name}(x, s, axes, norm)" for name in ("fftn", "ifftn", "rfftn", "irfftn")},
    **{
        f"fft.{name}": Binding(f"xp.fft.{name}(n, d)", when="dtype == 'float64'", gap="frequencies are always float64")
        for name in ("fftfreq", "rfftfreq")
    },
    **{f"fft.{name}": f"xp.fft.{name}(x, axes)" for name in ("fftshift", "ifftshift")},
}
