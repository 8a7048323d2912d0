"""The short-time Fourier transform."""

from zerosize.adapter import Binding, Table

from ..values import constant, node, pairs, unpaired

OPS: Table = {
    "stft": Binding(
        "unpaired(node('Transpose', "
        "node('STFT', pairs(x), constant(hop, 'int64'), window, constant(n, 'int64')), perm=[0, 2, 1, 3]))",
        when="x.ndim == 2",
        gap="STFT takes a batch of signals",
    ),
}
