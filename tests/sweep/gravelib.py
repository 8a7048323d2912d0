"""A library on NumPy whose faults differ in how much they matter, and in whose they are."""

import os
import signal

import numpy as np


class _Kernels:
    @staticmethod
    def pool(x):
        if not x.size:
            os.kill(os.getpid(), signal.SIGSEGV)
        return x.max(0)


class Packed:
    def __init__(self, x):
        self.largest = _Kernels.pool(x)


def unpacked(packed):
    """
    >>> unpacked(Packed(np.arange(4.0)))
    """
    return packed.largest


def largest(x):
    """
    >>> largest(np.arange(4.0))
    """
    return _Kernels.pool(x)


def peak(x):
    """
    >>> peak(np.arange(4.0))
    """
    return _Kernels.pool(abs(x))


def paired(x, y):
    """
    >>> paired(np.arange(4.0), np.arange(4.0))
    """
    _Kernels.pool(y)
    return np.stack([x, y])


def ranks(x):
    """
    >>> ranks(np.array([3.0, 1.0, 2.0, 5.0]))
    """
    return np.argsort(x) if len(x) else x


def signs(x):
    """
    >>> signs(np.array([3.0, -1.0, -2.0, 5.0]))
    """
    return x > 0 if len(x) else x


def mirrored(x):
    """
    >>> mirrored(np.arange(4.0))
    """
    return np.concatenate([x, x[-2:0:-1]]) if len(x) else np.zeros((2, 2))


def doubled(x):
    """
    >>> doubled(np.arange(12.0).reshape(3, 4))
    """
    return 2 * x if x.size else x.ravel()


def series(c):
    """
    >>> series(np.arange(4.0))
    """
    return c[0] + c[1:].sum()


def looked_up(table, index):
    """
    >>> looked_up(np.arange(12.0).reshape(3, 4), np.array([0, 2]))
    """
    _Kernels.pool(table), _Kernels.pool(index)
    return table.take(index, 0, mode="clip")


class Flat:
    """
    >>> Flat()(np.arange(4.0))
    """

    def __call__(self, x):
        return x.reshape(len(x), -1)


class Stack:
    """
    >>> Stack()(np.arange(4.0))
    """

    def __call__(self, x):
        return Flat()(x) + 1
