op: unfold_image
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, H, W], kernel_size: [2, 3]}
    each: [{}, {padding: 1}, {stride: 2, padding: 2, dilation: [2, 1]}]
  unbatched:
    args: {x: [C, H, W], kernel_size: [1, 2]}
    dtype: float32
  empty-batch:
    args: {x: [0, 2, 3, 4], kernel_size: [2, 2]}
    expect: {shape: [0, 8, 6]}
  only-padding:
    args: {x: [1, 2, 0, 3], kernel_size: [2, 2], padding: 1}
    dtype: float32
    expect: {shape: [1, 8, 4], value: 0}
---
op: fold
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [N, 6*C, H*W], output_size: [H+1, W+2], kernel_size: [2, 3]}
      - {x: [N, C, H*W], output_size: [H, W], kernel_size: [1, 1]}
      - {x: [N, 4*C, H*W+H+W+1], output_size: [H, W], kernel_size: [2, 2], padding: 1}
      - {x: [N, 4*C, H*W], output_size: [2*H, 2*W], kernel_size: [2, 2], stride: 2}
      - {x: [N, 4*C, H*W], output_size: [H, W], kernel_size: [2, 2], padding: 1, dilation: 2}
  unbatched:
    args: {x: [2*C, H*W], output_size: [H, W+1], kernel_size: [1, 2]}
    dtype: float32
  empty-batch:
    args: {x: [0, 8, 6], output_size: [3, 4], kernel_size: [2, 2]}
    expect: {shape: [0, 2, 3, 4]}
  mismatch:
    args: {output_size: [3, 4], kernel_size: [2, 2]}
    matrix: {x: [[0, 8, 5], [0, 7, 6], [2, 8, 0]]}
    dtype: float32
    expect: {raises: true}
