"""Patches and boxes of images."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow
from .spatial import channels_first, channels_last

tf = import_tensorflow()


def columns(x: Any, *window: Any) -> Any:
    """TensorFlow has the channels last, in the image and within each patch."""
    sizes, strides, rates = ([1, *(each if isinstance(each, tuple) else (each, each)), 1] for each in window)
    patches = tf.image.extract_patches(tf.transpose(x, [0, 2, 3, 1]), sizes, strides, rates, "VALID")
    batch, down, across, depth = patches.shape
    apart = tf.reshape(patches, [batch, down * across, sizes[1] * sizes[2], x.shape[1]])
    return tf.reshape(tf.transpose(apart, [0, 3, 2, 1]), [batch, depth, down * across])


OPS: Table = {
    "unfold_image": Binding(
        "columns(x, kernel_size, stride, dilation)",
        when="x.ndim == 4 and padding == 0",
        gap="tf.image.extract_patches takes a batch, and no width of padding",
    ),
    "nms": "tf.image.non_max_suppression(boxes, scores, tf.int32.max if limit is None else limit, iou_threshold)",
    "local_response_norm": Binding(
        "channels_first(tf.nn.local_response_normalization(channels_last(x), size // 2, 1, alpha / size, 0.75))",
        when="x.ndim == 4",
        gap="tf.nn.local_response_normalization takes a batch of 2-D images",
    ),
}
