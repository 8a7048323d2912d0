"""Where in torch.compile one fault shows in many ops."""

from zerosize.adapter import CommonCode

IN_INDUCTOR = [
    CommonCode("adaptive average pooling", "crash", ("adaptive_avg_pool2d", "interpolate")),
    CommonCode("the strides of convolution_backward", "unexpected-error", error=r"(?s)stride.*convolution_backward"),
]
