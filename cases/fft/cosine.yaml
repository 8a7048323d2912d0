op: [fft.dct, fft.idct]
added_in: 3
cases:
  any-dimension:
    args: {x: [B, N]}
    each: [{}, {norm: ortho}, {axis: 0}, {n: K, norm: ortho}]
  padded-from-nothing:
    args: {x: [2, 0], n: 3, norm: ortho}
    expect: {shape: [2, 3], value: 0}
