"""Where on torch's paths one fault shows in many ops."""

from zerosize.adapter import CommonCode

COMMON_CODE = {
    "compile": [
        CommonCode("adaptive average pooling", "crash", ("adaptive_avg_pool2d", "interpolate")),
        CommonCode(
            "the strides of convolution_backward", "unexpected-error", error=r"(?s)stride.*convolution_backward"
        ),
    ],
    # Lengths are taken to be at least 2 while tracing, and no guard is written for that.
    "export": [
        CommonCode("the guards, which let lengths of 0 and 1 in", "wrong-shape", ("diff", "getitem", "*diagonal"))
    ],
}
