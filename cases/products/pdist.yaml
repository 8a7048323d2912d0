op: pdist
added_in: 3
cases:
  any-dimension:
    args: {x: [2*N, K]}
    matrix: {p: [2, 0, 1, 3, inf]}
  one-point:
    args: {x: [1, 3]}
    matrix: {p: [2, 1]}
    expect: {shape: [0], grad: {x: 0}}
  same-point:
    args: {x: [3, 0]}
    expect: {value: [0, 0, 0]}
