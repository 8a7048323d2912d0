"""Fourier transforms along one axis."""

from zerosize.adapter import Binding, Table

from ..values import Input, Output, constant, ints, is_axis, node, pairs, unpaired


def transform(x: Input, n: int | None, axis: int, **kind: int) -> Output:
    """The axis is counted from the front, as the node's input has one more at the back."""
    length = None if n is None else constant(n, "int64")
    return node("DFT", pairs(x), length, axis=axis % x.ndim, **kind)


_USUAL = "norm == 'backward' and is_axis(x, axis)"
_GAP = "DFT has only the backward norm, and an axis out of range could name its axis of real and imaginary parts"

OPS: Table = {
    "fft.fft": Binding("unpaired(transform(x, n, axis))", when=_USUAL, gap=_GAP),
    "fft.ifft": Binding("unpaired(transform(x, n, axis, inverse=1))", when=_USUAL, gap=_GAP),
    "fft.rfft": Binding("unpaired(transform(x, n, axis, onesided=1))", when=_USUAL, gap=_GAP),
    "fft.irfft": Binding(
        "node('Squeeze', transform(x, n, axis, inverse=1, onesided=1), ints(-1))",
        when=f"{_USUAL} and x.dtype.startswith('complex')",
        gap="the one-sided inverse DFT takes only a complex signal, the backward norm and an axis in range",
    ),
}
