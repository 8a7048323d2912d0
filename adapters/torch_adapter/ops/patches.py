"""Patches of images."""

from torch.nn import functional as F

from zerosize.adapter import Table

OPS: Table = {
    "unfold_image": "F.unfold(x, kernel_size, dilation, padding, stride)",
    "fold": "F.fold(x, output_size, kernel_size, dilation, padding, stride)",
}
