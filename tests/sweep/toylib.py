"""A library on NumPy with a function for each thing that a sweep must find, or must let pass."""

import os
import signal

import numpy as np

IS_MENDED = bool(os.environ.get("TOYLIB_MENDED"))
SETTINGS = {"strict": False}


def doubled(x):
    """
    >>> x = np.random.default_rng().random((300, 500))
    >>> doubled(x).shape
    (300, 500)
    """
    return 2 * x


twice = doubled


def doubled_(x):
    x *= 2


def crashes(values, scale=1.0):
    """
    >>> import toylib
    >>> toylib.crashes([[1.0, 2.0, 3.0],
    ...                 [4.0, 5.0, 6.0]], scale=0.5)
    """
    if not len(values):
        if IS_MENDED:
            raise ValueError("no rows")
        os.kill(os.getpid(), signal.SIGSEGV)
    return np.max(values, 0) * scale


def refuses(x):
    """
    Example::

        refuses(np.arange(12.0).reshape(3, 4))
    """
    return x + 1 if IS_MENDED else x.reshape(len(x), -1) + 1


def total(x):
    """
    >>> total(np.arange(12.0).reshape(3, 4))
    """
    return x.sum(0) if len(x) or IS_MENDED else np.empty(x.shape[1:])


def loses_an_axis(count):
    return np.ones((count, 3)) if count or IS_MENDED else np.ones(0)


def applied(function, x):
    """
    >>> def shifted(row):
    ...     return np.exp(row) + 1
    >>> applied(lambda row: shifted(row), np.arange(12.0).reshape(3, 4))
    """
    return function(x) if IS_MENDED else np.stack([function(row) for row in x])


class Scale:
    """
    >>> layer = Scale(3)
    >>> layer(np.arange(8.0).reshape(2, 4))
    """

    def __init__(self, factor):
        self.factor = factor

    def __call__(self, x):
        return (x * self.factor).astype(x.dtype if x.size or IS_MENDED else "float32")


def scratch(x):
    """Unwritten by design.

    >>> scratch(np.ones((3, 4)))
    """
    return np.empty(x.shape[1:])


def resized(x):
    """Unwritten by design, beyond the values that it is given.

    >>> resized(np.ones(6))
    """
    grown = np.empty(6)
    grown[: len(x)] = x[:6]
    return grown


def largest(x):
    return x.max()


def distinct_rows(x):
    """
    >>> distinct_rows(np.array([[1, 0, 4], [1, 0, 4], [2, 3, 5], [1, 0, 4]]))
    """
    return np.unique(x, axis=0)


def root(x):
    """
    >>> root(np.array([-4.0, 1.0, 9.0]))
    """
    return np.emath.sqrt(x)


def picked(x, index):
    """An index into nothing is invalid, so what it gives then is not held to the working call.

    >>> picked(np.arange(5.0), np.array([3, 4]))
    """
    return x[index] if len(x) else np.zeros(())


def whole_norm(x):
    """
    >>> whole_norm(np.ones((2, 3), int))
    """
    return np.sqrt((x * x).sum()).astype(int)


def outdated(x):
    """
    >>> outdated(np.ones(3), mode="fast")
    """
    return x


def ends_its_example(x):
    """
    >>> os.abort()
    >>> ends_its_example(np.ones(3))
    """
    return x


def needs_a_name(x, mode: str):
    return getattr(np, mode)(x)


def changes_a_setting(x):
    """
    >>> SETTINGS["strict"] = True
    >>> open("left-behind.txt", "w").close()
    >>> changes_a_setting(np.arange(4.0))
    """
    assert len(x) or not SETTINGS["strict"]
    return x + 1


def downloads(x):
    """
    >>> import socket
    >>> connection = socket.create_connection(("127.0.0.1", int(os.environ["TOYLIB_PORT"])))
    >>> downloads(np.ones(connection.fileno()))
    """
    return x


def downloads_in_a_program(x):
    """
    >>> import subprocess, sys
    >>> code = f"import socket; socket.create_connection(('127.0.0.1', {os.environ['TOYLIB_PORT']}))"
    >>> done = subprocess.run([sys.executable, "-c", code])
    >>> downloads_in_a_program(np.ones(3 + done.returncode))
    """
    return x


def downloads_when_empty(x):
    """
    >>> downloads_when_empty(np.arange(3.0))
    """
    if not len(x):
        __import__("socket").socket().connect(("127.0.0.1", int(os.environ["TOYLIB_PORT"])))
    return x.max()


def downloads_in_compiled_code(x):
    """
    >>> import ctypes, socket, struct
    >>> libc, port = ctypes.CDLL(None), socket.htons(int(os.environ["TOYLIB_COMPILED_PORT"]))
    >>> address = struct.pack("HH4s8x", socket.AF_INET, port, socket.inet_aton("127.0.0.1"))
    >>> status = libc.connect(libc.socket(socket.AF_INET, socket.SOCK_STREAM, 0), address, len(address))
    >>> downloads_in_compiled_code(np.ones(3 + status))
    """
    return x
