"""Dtypes that two frameworks accept for an op beyond those in its `dtypes=`, as benchmarks/dtypes.py finds them.

Most only promote the input, so they run in a few derived calls and not in every written case.
"""

MORE_DTYPES = {
    "float32": "imag",
    "float64": "imag",
    "float16": "imag linalg.det",
    "bfloat16": "imag linalg.det",
    "int64": """
        acos angle asin atan2 atanh conv1d conv2d conv3d copysign corrcoef cov elu embedding erfinv gelu hardswish
        hardtanh histogram hypot imag interpolate leaky_relu linalg.cond linalg.det linalg.eig linalg.eigh
        linalg.eigvals linalg.eigvalsh linalg.inv linalg.matrix_norm linalg.matrix_power linalg.matrix_rank linalg.pinv
        linalg.qr linalg.slogdet linalg.solve linalg.svd linalg.svdvals linalg.vector_norm log_softmax logaddexp
        logcumsumexp logit logsumexp max_pool1d max_pool2d max_pool3d median nan_to_num nanmean nanmedian nextafter real
        reciprocal sigmoid signbit sinc softmax softplus std trapezoid var xlogy
    """,
    "int32": """
        acos angle asin atan2 atanh conv1d conv2d conv3d copysign corrcoef cov elu embedding erfinv gelu hardswish
        hardtanh histogram hypot imag interpolate leaky_relu linalg.cond linalg.det linalg.eig linalg.eigh
        linalg.eigvals linalg.eigvalsh linalg.inv linalg.matrix_norm linalg.matrix_power linalg.matrix_rank linalg.pinv
        linalg.qr linalg.slogdet linalg.solve linalg.svd linalg.svdvals linalg.vector_norm log_softmax logaddexp
        logcumsumexp logit logsumexp max_pool1d max_pool2d max_pool3d median nan_to_num nanmean nanmedian nextafter real
        reciprocal scaled_dot_product_attention sigmoid signbit sinc softmax softplus std trapezoid var xlogy
    """,
    "complex64": """
        arange argmax argmin argsort bilinear clip cov deg2rad elu embedding fmax fmin greater greater_equal hardswish
        hardtanh isin l1_loss leaky_relu less less_equal log_softmax logcumsumexp logical_and logical_or logical_xor
        logsumexp max max_pool1d max_pool2d max_pool3d maximum median min minimum mse_loss nan_to_num nanmean nansum
        normalize relu relu6 searchsorted silu sinc softmax sort unique unique_all unique_counts unique_inverse
        unique_values xlogy
    """,
    "bool": """
        abs acos acosh add allclose angle argmax argmin argsort asin asinh atan atan2 atanh bincount bitwise_left_shift
        bitwise_right_shift bucketize ceil clip conj copysign corrcoef cos cosh cov cumulative_prod cumulative_sum
        deg2rad digamma divide dot einsum elu embedding erf erfc erfinv exp exp2 expm1 fft.fft fft.fftn fft.hfft
        fft.ifft fft.ifftn fft.ihfft fft.irfft fft.irfftn fft.rfft fft.rfftn floor fmax fmin gelu hardswish hardtanh
        heaviside histogram hypot imag inner isclose isfinite isin isinf isnan leaky_relu lgamma linalg.det
        linalg.eigvals linalg.matrix_norm linalg.matrix_power linalg.matrix_rank linalg.multi_dot linalg.outer linalg.qr
        linalg.slogdet linalg.svd linalg.svdvals linalg.trace linalg.vector_norm log log10 log1p log2 logaddexp
        logcumsumexp logit logsumexp matmul max max_pool1d max_pool2d max_pool3d maximum mean median min minimum mm
        multiply mv nan_to_num nanmean nanmedian nansum nextafter positive pow real reciprocal relu relu6 round rsqrt
        searchsorted sigmoid sign signbit sin sinc sinh softplus sort sqrt square std tan tanh tensordot trapezoid trunc
        var xlogy
    """,
}
