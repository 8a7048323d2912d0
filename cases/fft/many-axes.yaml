op: [fft.fftn, fft.ifftn, fft.rfftn, fft.irfftn]
cases:
  all-axes:
    each: [{x: [N]}, {x: [M, N]}]
    expect: {raises: true}
  batched:
    each: [{x: [B, M, N], axes: [1, 2]}, {x: [N, B], axes: [0]}]
  higher-ranks:
    each:
      - {x: [L, M, N]}
      - {x: [M, B, N], axes: [-1, 0]}
      - {x: [A, B, 2, 3], axes: [-2, -1]}
      - {x: [2, 2, 3, B], axes: [0, 1, 2]}
    dtype: float32
  given-lengths:
    each: [{x: [B, M, N], s: [2, 5], axes: [1, 2]}, {x: [2, 3], s: [P, Q], axes: [0, 1]}]
  one-length:
    each: [{x: [N, B], s: [K], axes: [0]}, {x: [B, N], s: [1], axes: [-1]}]
    dtype: float32
  norms:
    each: [{x: [B, N], axes: [1]}, {x: [M, N], s: [3, 4], axes: [0, 1]}]
    matrix: {norm: [ortho, forward]}
    dtype: float32
  padded-from-nothing:
    args: {x: [M, N], s: [3, 4], axes: [0, 1]}
    expect: {value: 0}
  invalid:
    each:
      - {x: [0, 4], axes: [2]}
      - {x: [0, 2, 4], axes: [1, -4]}
      - {x: [0, 2, 4], s: [2], axes: [1, 2]}
      - {x: [0, 4], s: [-2], axes: [1]}
    dtype: float32
    expect: {raises: true}
---
op: fft.hfftn
added_in: 3
cases:
  any-dimension:
    each: [{x: [M, N]}, {x: [B, 2, 3], axes: [1, 2]}, {x: [2, 3], s: [P, Q], axes: [0, 1]}]
    dtype: complex64
  padded-from-nothing:
    args: {x: [M, N], s: [3, 4], axes: [0, 1], norm: ortho}
    dtype: complex64
    expect: {shape: [3, 4], value: 0}
