"""Fourier transforms."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_LAST = "norm == 'backward' and axis in (-1, x.ndim - 1)"
_COUNT = "(len(axes) if axes is not None else x.ndim if s is None else len(s))"
_LAST_FEW = (
    f"norm == 'backward' and not isinstance(axes, int) and {_COUNT} in (2, 3) and "
    "(axes is None or axes in (tuple(range(-len(axes), 0)), tuple(range(x.ndim - len(axes), x.ndim))))"
)
_GAP = "tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals"
_GAP_OF_SEVERAL = "tf.signal transforms the last two or three axes, has one scaling, and takes lengths only if real"


def _of_several_axes(name: str, arguments: str) -> str:
    return f"(tf.signal.{name}2d if {_COUNT} == 2 else tf.signal.{name}3d)({arguments})"


OPS: Table = {
    **{
        f"fft.{name}": Binding(f"tf.signal.{name}(x)", when=f"n is None and {_LAST}", gap=_GAP)
        for name in ("fft", "ifft")
    },
    **{
        f"fft.{name}": Binding(f"tf.signal.{name}(x, None if n is None else [n])", when=_LAST, gap=_GAP)
        for name in ("rfft", "irfft")
    },
    **{
        f"fft.{name}n": Binding(_of_several_axes(name, "x"), when=f"s is None and {_LAST_FEW}", gap=_GAP_OF_SEVERAL)
        for name in ("fft", "ifft")
    },
    **{
        f"fft.{name}n": Binding(_of_several_axes(name, "x, s"), when=_LAST_FEW, gap=_GAP_OF_SEVERAL)
        for name in ("rfft", "irfft")
    },
    **{f"fft.{name}": f"tf.signal.{name}(x, axes)" for name in ("fftshift", "ifftshift")},
    "fft.dct": Binding(
        "tf.signal.dct(x, 2, n, norm=None if norm == 'backward' else norm)",
        when="axis in (-1, x.ndim - 1)",
        gap="tf.signal.dct transforms only the last axis",
    ),
    "fft.idct": Binding(
        "tf.signal.idct(x, 2, n, norm=norm)",
        when="axis in (-1, x.ndim - 1) and norm == 'ortho'",
        gap="tf.signal.idct transforms only the last axis, and inverts dct only with the norm ortho",
    ),
}
