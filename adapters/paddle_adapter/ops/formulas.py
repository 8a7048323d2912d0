"""Probability distributions."""

from paddle import distribution

from zerosize.adapter import Table

OPS: Table = {
    "beta_entropy": "distribution.Beta(alpha, beta).entropy()",
    "binomial_entropy": "distribution.Binomial(trials, probabilities).entropy()",
    "poisson_kl": "distribution.Poisson(x).kl_divergence(distribution.Poisson(y))",
    "softmax_transform": "distribution.SoftmaxTransform().forward(x)",
    # log_prob takes the `logits` as weights. With a batch, it takes a row of indices for each distribution.
    "categorical_log_prob": "distribution.Categorical(weights).log_prob(index) if weights.ndim == 1 "
    "else distribution.Categorical(weights).log_prob(index.unsqueeze(1)).squeeze(1)",
}
