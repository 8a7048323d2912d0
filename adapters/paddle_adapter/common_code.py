"""Where on Paddle's paths one fault shows in many ops. The crashes are placed by their native stacks."""

from zerosize.adapter import CommonCode

_POOLING = ("*_pool[12]d", "interpolate")
_JOINING = ("concat", "[hvd]stack", "block_diag", "diff")
_PRODUCTS = ("matmul", "mm", "linear", "*_cell")

COMMON_CODE = {
    "dynamic": [CommonCode("matmul's shape inference", "wrong-shape", ("matmul", "scaled_dot_product_attention"))],
    "prim": [
        CommonCode("the decomposition of diag", "crash", ("diag", "corrcoef")),
        CommonCode("the gather kernel", "uninitialised", ("take", "index_select")),
        CommonCode(
            "the composite gradient of a slice",
            "unexpected-error",
            ("getitem", "diff", "trapezoid", "tensor_split"),
            "attribute 'shape' is expected to be no less than 0",
        ),
    ],
    "onednn": [
        CommonCode("Pool2dCheckIfOneDNNSupport", "crash", _POOLING, "SIGFPE"),
        CommonCode("PoolingOneDNNHandler", "crash", _POOLING, "SIGABRT"),
        CommonCode("ConcatOneDNNHandler", "crash", _JOINING, "SIGSEGV"),
        CommonCode("oneDNN's matmul", "uninitialised", _PRODUCTS),
        CommonCode("oneDNN's matmul", "wrong-value", _PRODUCTS),
        CommonCode("oneDNN's reshape", "unexpected-error", error="The index of 0 in `shape` must be less than"),
    ],
}
