"""Quantisation and probability distributions."""

import torch
from torch import distributions

from zerosize.adapter import Table

OPS: Table = {
    "fake_quantize": "torch.fake_quantize_per_channel_affine(x, scale, zero_point, axis + x.ndim * (axis < 0), 0, 255)",
    "beta_entropy": "distributions.Beta(alpha, beta).entropy()",
    "binomial_entropy": "distributions.Binomial(trials, probabilities).entropy()",
    "poisson_kl": "distributions.kl_divergence(distributions.Poisson(x), distributions.Poisson(y))",
    "softmax_transform": "distributions.SoftmaxTransform()(x)",
    "categorical_log_prob": "distributions.Categorical(weights).log_prob(index)",
}
