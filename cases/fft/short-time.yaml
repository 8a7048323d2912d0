op: stft
added_in: 3
cases:
  any-dimension:
    args: {n: 4}
    matrix: {x: [[N, 2*L], [4*L]]}
    each: [{}, {hop: 2, window: [4]}]
  empty-batch:
    args: {x: [0, 8], n: 4, hop: 2, window: [4]}
    wrt: all
    expect: {shape: [0, 3, 3], grad: {window: 0}}
---
op: istft
added_in: 3
cases:
  any-dimension:
    args: {n: 4}
    each: [{x: [N, 3, T], hop: 4}, {x: [3, T], hop: 4}, {x: [N, 3, 2], hop: 2}, {x: [N, 3, 2], hop: 2, window: [4]}]
  empty-batch:
    args: {x: [0, 3, 5], n: 4}
    expect: {shape: [0, 8]}
