# A group for each channel, for which frameworks have kernels of their own.
op: conv2d
added_in: 3
cases:
  depthwise:
    args: {x: [N, 2, H+1, W], weight: [2*M, 1, 2, 1], groups: 2}
    dtype: float32
    wrt: [none, all]
