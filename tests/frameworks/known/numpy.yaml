# Reads a term that the empty spectrum does not have, here from the array that it was sliced out of.
- {backend: numpy, id: "fft.irfft/given-length/x:0x3/n:5/axis:0/complex64/layout:sliced", verdict: wrong-value}
- {backend: numpy, id: "einsum/invalid/equation:ii=i/xs:0x2/float32", verdict: missing-error}
- {backend: numpy, id: "median/several-axes/x:2x0x4/axis:0,2/float32", verdict: unexpected-error}
- {backend: numpy, id: "nanquantile/of-nothing/x:0x3/q:2/axis:0/float32", verdict: wrong-shape}
- {backend: numpy, id: "bincount/any-length/x:0/weights:0/int64", verdict: wrong-dtype}
# A refusal is excused only if a check makes it.
- {backend: numpy, id: "linalg.cond/rectangular/x:0x3/float32", verdict: divergent}
- {backend: numpy, id: "quantile/other-ranks/x:0/q:scalar/float32", verdict: unexpected-error}
- {backend: numpy, id: "fft.fftfreq/no-samples/n:0/float64", verdict: unexpected-error}
# The error would be our binding's own.
- {backend: numpy, id: "pad/bad-widths/x:0x3/pad:1,/float32", verdict: unsupported}
