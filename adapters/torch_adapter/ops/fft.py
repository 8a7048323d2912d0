"""Fourier transforms."""

import torch

from zerosize.adapter import Table

from ..eager import chosen_device

OPS: Table = {
    **{
        f"fft.{name}": f"torch.fft.{name}(x, n, axis, norm)"
        for name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft")
    },
    **{f"fft.{name}": f"torch.fft.{name}(x, s, axes, norm)" for name in ("fftn", "ifftn", "rfftn", "irfftn", "hfftn")},
    **{
        f"fft.{name}": f"torch.fft.{name}(n, d, dtype=getattr(torch, dtype), device=chosen_device())"
        for name in ("fftfreq", "rfftfreq")
    },
    **{f"fft.{name}": f"torch.fft.{name}(x, axes)" for name in ("fftshift", "ifftshift")},
}
