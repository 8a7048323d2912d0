op: fake_quantize
added_in: 3
cases:
  any-dimension:
    args: {scale: [C], zero_point: [C]}
    each: [{x: [N, C]}, {x: [N, C, W], axis: 1}]
  no-channels:
    args: {x: [2, 0], scale: [0], zero_point: [0]}
    expect: {shape: [2, 0]}
