op: deform_conv2d
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, 3, 3], offset: [N, 8, 2, 2], weight: [O, C, 2, 2]}
    each: [{}, {bias: [O], mask: [N, 4, 2, 2]}]
    wrt: [none, all]
  any-extent:
    each:
      - {x: [1, 2, H+1, W+1], offset: [1, 8, H, W]}
      - {x: [1, 2, 2*H, 2], offset: [1, 8, H+1, 2], stride: 2, padding: 1}
    args: {weight: [2, 2, 2, 2]}
    dtype: float32
    wrt: [none, all]
  empty-batch:
    args: {x: [0, 2, 3, 4], offset: [0, 8, 2, 3], weight: [5, 2, 2, 2]}
    wrt: all
    expect: {shape: [0, 5, 2, 3], grad: {weight: 0}}
