"""Dtypes that two frameworks accept for an op beyond those in its `dtypes=`, as benchmarks/dtypes.py finds them.

Most only promote the input, so they run in a few derived calls and not in every written case.
"""

MORE_DTYPES = {
    "float32": "imag istft",
    "float64": "imag istft",
    "float16": """
        fractional_max_pool2d fractional_max_pool3d gru imag intersect1d linalg.det lstm multi_head_attention multiplex
        polyval rnn segment_reduce select_scatter setdiff1d setxor1d slice_scatter union1d
    """,
    "bfloat16": """
        gru imag linalg.det lstm multi_head_attention polyval rnn segment_reduce select_scatter slice_scatter
    """,
    "int64": """
        acos angle asin atan2 atanh categorical_log_prob conv1d conv2d conv3d conv_transpose1d conv_transpose2d
        conv_transpose3d copysign corrcoef cov elu embedding erfinv gelu hardswish hardtanh histogram hypot imag
        interpolate leaky_relu linalg.cond linalg.det linalg.eig linalg.eigh linalg.eigvals linalg.eigvalsh linalg.inv
        linalg.matrix_norm linalg.matrix_power linalg.matrix_rank linalg.pinv linalg.qr linalg.slogdet linalg.solve
        linalg.svd linalg.svdvals linalg.vector_norm log_softmax logaddexp logcumsumexp logit logsumexp max_pool1d
        max_pool2d max_pool3d median nan_to_num nanmean nanmedian nextafter polyval real reciprocal sigmoid signbit sinc
        softmax softmax_transform softplus sparse.mask sparse.reshape sparse_segment_reduce std stft trapezoid
        unfold_image var xlogy
    """,
    "int32": """
        acos angle asin atan2 atanh conv1d conv2d conv3d conv_transpose1d conv_transpose2d copysign corrcoef cov elu
        embedding erfinv gelu hardswish hardtanh histogram hypot imag interpolate leaky_relu linalg.cond linalg.det
        linalg.eig linalg.eigh linalg.eigvals linalg.eigvalsh linalg.inv linalg.matrix_norm linalg.matrix_power
        linalg.matrix_rank linalg.pinv linalg.qr linalg.slogdet linalg.solve linalg.svd linalg.svdvals
        linalg.vector_norm log_softmax logaddexp logcumsumexp logit logsumexp max_pool1d max_pool2d max_pool3d median
        nan_to_num nanmean nanmedian nextafter polyval real reciprocal scaled_dot_product_attention sigmoid signbit sinc
        softmax softmax_transform softplus sparse.mask sparse.reshape sparse_segment_reduce std stft trapezoid
        unfold_image var xlogy
    """,
    "complex64": """
        arange argmax argmin argsort bilinear clip cov deg2rad diagflat elu embedding fmax fmin fold gather_nd greater
        greater_equal hardswish hardtanh intersect1d isin l1_loss leaky_relu less less_equal linalg.householder_product
        linalg.lu_solve linalg.lu_unpack linalg.ormqr linalg.tridiagonal_solve log_softmax logcumsumexp logical_and
        logical_or logical_xor logsumexp max max_pool1d max_pool2d max_pool3d maximum median min minimum mse_loss
        multiplex nan_to_num nanmean nansum normalize polyval relu relu6 rnn rnn_cell searchsorted segment_reduce
        select_scatter setdiff1d setxor1d silu sinc slice_scatter softmax sort sparse.mask sparse.sampled_addmm
        unfold_image union1d unique unique_all unique_counts unique_inverse unique_values xlogy
    """,
    "bool": """
        abs acos acosh add allclose angle argmax argmin argsort asin asinh atan atan2 atanh bincount bitwise_left_shift
        bitwise_right_shift bucketize ceil clip conj copysign corrcoef cos cosh cov cumulative_prod cumulative_sum
        deg2rad diagflat digamma divide dot einsum elu embedding erf erfc erfinv exp exp2 expm1 fft.fft fft.fftn
        fft.hfft fft.ifft fft.ifftn fft.ihfft fft.irfft fft.irfftn fft.rfft fft.rfftn floor fmax fmin gather_nd gelu
        hardswish hardtanh heaviside histogram hypot imag inner intersect1d isclose isfinite isin isinf isnan leaky_relu
        lgamma linalg.cond linalg.det linalg.eigvals linalg.matrix_norm linalg.matrix_power linalg.matrix_rank
        linalg.multi_dot linalg.outer linalg.pinv linalg.qr linalg.slogdet linalg.svd linalg.svdvals linalg.trace
        linalg.vector_norm log log10 log1p log2 logaddexp logcumsumexp logit logsumexp matmul max max_pool1d max_pool2d
        max_pool3d maximum mean median min minimum mm multiplex multiply mv nan_to_num nanmean nanmedian nansum
        nextafter polyval positive pow real reciprocal relu relu6 round rsqrt searchsorted select_scatter setdiff1d
        setxor1d sigmoid sign signbit sin sinc sinh slice_scatter softplus sort sqrt square std tan tanh tensordot
        trapezoid trunc unfold_image union1d unravel_index var vecdot xlogy
    """,
}

# Two frameworks accept these too, but no call with nothing empty could serve as their control: dtypes, ops and why.
LEFT_OUT = [
    ("int64", "avg_pool1d avg_pool2d avg_pool3d", "MLX gives a float mean, and torch an integer"),
    ("int32 int64", "mse_loss", "MLX gives a float mean, and Paddle does not"),
    ("int32 int64", "linalg.cholesky", "a drawn matrix of integers is not positive definite"),
    (
        "bool",
        "linalg.eig linalg.eigh linalg.eigvalsh",
        "a drawn matrix of booleans is not symmetric, and lacks eigenvectors",
    ),
    ("bool", "floor_divide fmod remainder", "False is a divisor of 0, which is left to the implementation"),
    ("bool", "index_add", "its alpha is of a wider class than the input, on which frameworks differ"),
    ("bool", "linspace", "frameworks differ on the steps that booleans cannot hold"),
    ("complex64", "histogram hypot logaddexp softplus", "the reference rests on NumPy functions of real numbers only"),
    ("complex64", "stft", "a complex signal has a two-sided spectrum, and the op gives one side"),
    ("bool int32 int64 float16 bfloat16", "istft", "only MLX gives the reference's result for such a spectrum"),
    ("bool int64 float16 float32 float64 complex64", "unpackbits", "a binding casts its input to bytes"),
    ("int32 int64 float16 bfloat16 float64 complex64", "bitcast", "the reference knows only the bytes of float32"),
]
