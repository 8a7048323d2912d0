"""Dense layers, embeddings, quantising, dropout, attention and losses."""

from zerosize.adapter import Binding, Table

from ..values import Input, Output, constant, node, stored


def dense(x: Input, weight: Input, bias: Input | None) -> Output:
    """Gemm takes only matrices."""
    if x.ndim == 2:
        return node("Gemm", x, stored(weight), stored(bias), transB=1)
    product = node("MatMul", x, node("Transpose", stored(weight), perm=[1, 0]))
    return product if bias is None else node("Add", product, stored(bias))


def requantised(x: Input, scale: Input, zero_point: Input, axis: int) -> Output:
    """ONNX spells fake quantisation as this pair of nodes. The zero point's dtype gives the levels."""
    levels = stored(scale), node("Cast", stored(zero_point), to=_UINT8)
    return node("DequantizeLinear", node("QuantizeLinear", x, *levels, axis=axis), *levels, axis=axis)


_UINT8 = 2  # in TensorProto.DataType
_LOSS = "x, target, stored(weight), ignore_index=ignore_index, reduction=reduction"

OPS: Table = {
    "linear": Binding("dense(x, weight, bias)", when="weight.ndim == 2", gap="Gemm takes only a matrix of weights"),
    "embedding": Binding(
        "node('Gather', stored(weight), index)",
        when="padding_idx is None and weight.ndim == 2",
        gap="Gather has no padding index, and would take a table of any rank",
    ),
    "fake_quantize": "requantised(x, scale, zero_point, axis)",
    "dropout": "node('Dropout', x, constant(p, 'float32'), constant(training, 'bool'))",
    "scaled_dot_product_attention": Binding(
        "node('Attention', query, key, value, bias if mask is None else mask, is_causal=is_causal, scale=scale)",
        when="query.ndim == 4 and scale != 0",
        gap="Attention needs a batch axis and a head axis, and the runtimes take a scale of 0 for none",
    ),
    "nll_loss": Binding(
        f"node('NegativeLogLikelihoodLoss', {_LOSS})",
        when="x.ndim >= 2",
        gap="NegativeLogLikelihoodLoss needs a batch axis",
    ),
    "cross_entropy": Binding(
        f"node('SoftmaxCrossEntropyLoss', {_LOSS})",
        when="x.ndim >= 2 and target is not None and not label_smoothing",
        gap="SoftmaxCrossEntropyLoss needs a batch axis and class indices, and has no label smoothing",
    ),
}
