"""Discrete Fourier transforms, along one axis or several."""

from collections.abc import Sequence
from dataclasses import dataclass

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axes, Axis, Choice, Shape, Size, Tensor, op
from zerosize.reference.book import fft as book
from zerosize.reference.book.core import SHAPES_MATCH, SIZE_NOT_NEGATIVE
from zerosize.reference.checks import one_axis
from zerosize.reference.rulebook import allow, cite, require, specified

NORM = Choice("backward", "ortho", "forward")
Lengths = dict[int, int | None]  # the number of points asked for on each transformed axis, in the call's order


@dataclass(frozen=True)
class Transform:
    """Half a spectrum, where there is one, lies along the last of the transformed axes."""

    name: str
    takes_half: bool = False
    gives_half: bool = False

    @property
    def dtypes(self) -> tuple[str, ...]:
        return dt.REALS if self.gives_half else dt.COMPLEX + dt.REALS

    def zeros(self, xp: XP, shape: Sequence[int]) -> Array:
        return xp.zeros(tuple(shape), dtype="float64" if self.takes_half else "complex128")

    def points(self, x: Array, lengths: Lengths) -> dict[int, int]:
        require(all(n is None or n >= 0 for n in lengths.values()), SIZE_NOT_NEGATIVE)
        usual = list(x.shape)
        if self.takes_half:
            last = list(lengths)[-1]
            usual[last] = max(2 * (usual[last] - 1), 0)
        return {axis: usual[axis] if n is None else n for axis, n in lengths.items()}

    def result_without_data(self, xp: XP, x: Array, lengths: Lengths) -> Array | None:
        """Checks the lengths, and gives the result if `x` is empty."""
        points, last = self.points(x, lengths), list(lengths)[-1]
        shape = [points.get(axis, length) for axis, length in enumerate(x.shape)]
        if self.gives_half:
            shape[last] = points[last] // 2 + 1
        if not all(points.values()):
            if self.gives_half and points[last] == 0:
                if lengths[last] is None:
                    allow(book.ONE_ZERO_TERM, self.zeros(xp, shape))
                shape[last] = 0
            allow(book.EMPTY_SPECTRUM, self.zeros(xp, shape))
        require(all(points.values()), book.NO_POINTS)
        if x.size:
            return None
        if all(shape):
            cite(book.PADDED_SIGNAL)
        return self.zeros(xp, shape)


def _declare_one_axis(transform: Transform) -> None:
    args = {"x": Tensor("B, N+2"), "n": Size(default=None), "axis": Axis(default=-1), "norm": NORM}

    @op(f"fft.{transform.name}", args, rule=book.TRANSFORM_SHAPE, dtypes=transform.dtypes)
    def along_one(xp: XP, x: Array, n: int | None, axis: int, norm: str) -> Array:
        empty = transform.result_without_data(xp, x, {one_axis(axis, x.ndim): n})
        return getattr(xp.fft, transform.name)(x, n=n, axis=axis, norm=norm) if empty is None else empty


def _declare_many_axes(transform: Transform) -> None:
    args = {
        "x": Tensor("M, N+1"),
        "s": Shape("P, Q", default=None),
        "axes": Axis(many=True, default=None),
        "norm": NORM,
    }

    @op(f"fft.{transform.name}", args, rule=book.TRANSFORM_SHAPE, dtypes=transform.dtypes)
    def along_many(xp: XP, x: Array, s: tuple[int, ...] | None, axes: Axes, norm: str) -> Array:
        lengths = _lengths(x, s, axes)
        empty = transform.result_without_data(xp, x, lengths)
        if empty is not None:
            return empty
        points = transform.points(x, lengths)
        name = transform.name
        if name == "hfftn":  # NumPy lacks it. It is the inverse transform of the conjugate, scaled as a forward one.
            name, x, norm = "irfftn", x.conj(), {"backward": "forward", "forward": "backward"}.get(norm, norm)
        return getattr(xp.fft, name)(x, s=tuple(points.values()), axes=tuple(points), norm=norm)


def _lengths(x: Array, s: tuple[int, ...] | None, axes: Axes) -> Lengths:
    specified(s is None or axes is not None, "the standard asks for axes wherever s is given")
    specified(not isinstance(axes, int), "the standard asks for a list of axes")
    listed = [one_axis(axis, x.ndim) for axis in (axes if isinstance(axes, tuple) else range(x.ndim))]
    specified(listed and len(set(listed)) == len(listed), "frameworks differ on no axes, and on repeated ones")
    if s is None:
        return dict.fromkeys(listed)
    require(len(s) == len(listed), SHAPES_MATCH)
    specified(-1 not in s, "frameworks differ on what a length of -1 stands for")
    return dict(zip(listed, s, strict=True))


_declare_one_axis(Transform("fft"))
_declare_one_axis(Transform("ifft"))
_declare_one_axis(Transform("rfft", gives_half=True))
_declare_one_axis(Transform("irfft", takes_half=True))
_declare_one_axis(Transform("hfft", takes_half=True))
_declare_one_axis(Transform("ihfft", gives_half=True))
_declare_many_axes(Transform("fftn"))
_declare_many_axes(Transform("ifftn"))
_declare_many_axes(Transform("rfftn", gives_half=True))
_declare_many_axes(Transform("irfftn", takes_half=True))
_declare_many_axes(Transform("hfftn", takes_half=True))
