"""Data that is sorted, repeated or of one sign would let a wrong kernel pass."""

import numpy as np
import pytest

from zerosize import dtypes as dt
from zerosize.cases.calls import OpCall
from zerosize.catalogue import TensorSpec
from zerosize.catalogue.domains import Draw, anything, below, between, positive
from zerosize.reference import find_op

GRIDS = [(anything, "f", 512), (anything, "i", 120), (between(-1, 1), "f", 64)]


def drawn(domain, kind, size, offset=0):
    return domain(Draw("x", (size,), kind, offset, {}, False))


@pytest.mark.parametrize(("domain", "kind", "size"), GRIDS)
def test_values_are_distinct_and_exact_in_every_float_dtype(domain, kind, size):
    values = drawn(domain, kind, size)
    assert len(set(values)) == size
    assert 0 not in values
    for dtype in dt.FLOATS:
        np.testing.assert_array_equal(dt.stored(values, dtype), values)


@pytest.mark.parametrize(("domain", "kind", "size"), GRIDS)
def test_every_short_stretch_mixes_signs_and_is_unsorted(domain, kind, size):
    for offset in range(size):
        values = drawn(domain, kind, 5, offset)
        assert set(np.sign(values[:3])) == {-1, 1}, values
        assert set(np.sign(np.diff(values))) == {-1, 1}, values


@pytest.mark.parametrize(("domain", "kind", "size"), GRIDS)
def test_neighbours_are_unrelated_in_magnitude(domain, kind, size):
    magnitudes = abs(drawn(domain, kind, size))
    assert abs(np.corrcoef(magnitudes[:-1], magnitudes[1:])[0, 1]) < 0.3


@pytest.mark.parametrize(("domain", "kind", "size"), GRIDS)
def test_signs_do_not_simply_alternate(domain, kind, size):
    """Or each column of a matrix with an even width would have one sign."""
    signs = np.sign(drawn(domain, kind, size))
    assert 0.2 < (signs[:-2] == signs[2:]).mean() < 0.8


def test_floats_avoid_kinks():
    assert not {0.25, 0.5, 1.0, 2.0} & set(abs(drawn(anything, "f", 512)))


def test_indices_reach_every_position():
    assert set(drawn(below(lambda args: 5), "i", 120)) == set(range(5))


def test_operands_share_no_value_and_are_the_same_each_time():
    args = {"x": TensorSpec((4, 5)), "y": TensorSpec((4, 5))}
    first, second = (OpCall(find_op("maximum"), args).arrays(dtype) for dtype in ("float64", "bfloat16"))
    assert len({*first["x"].flat, *first["y"].flat}) == 40
    np.testing.assert_equal(first, second)


@pytest.mark.parametrize(("kind", "size"), [("f", 256), ("i", 60)])
def test_positive_values_are_distinct_too(kind, size):
    values = drawn(positive, kind, size)
    assert values.min() > 0
    assert len(set(values)) == size
