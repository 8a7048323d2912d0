"""Fourier transforms."""

import mlx.core as mx

from zerosize.adapter import Binding, Table

_AXES = "(axes,) if isinstance(axes, int) else axes"
# MLX takes no lengths without their axes, which the standard also asks for.
_LAST_AXES = f"tuple(range(-len(s), 0)) if axes is None and s is not None else {_AXES}"

OPS: Table = {
    **{f"fft.{name}": f"mx.fft.{name}(x, n, axis, norm)" for name in ("fft", "ifft", "rfft", "irfft")},
    **{f"fft.{name}": f"mx.fft.{name}(x, s, {_LAST_AXES}, norm)" for name in ("fftn", "ifftn", "rfftn", "irfftn")},
    **{
        f"fft.{name}": Binding(
            f"mx.fft.{name}(n, d)", when="dtype == 'float32'", gap="MLX's sample frequencies are always float32"
        )
        for name in ("fftfreq", "rfftfreq")
    },
    **{f"fft.{name}": f"mx.fft.{name}(x, {_AXES})" for name in ("fftshift", "ifftshift")},
    "stft": "mx.fft.stft(x, n, hop, window=window, center=False)",
    "istft": "mx.fft.istft(x, n, hop, window=window, center=False)",
}
