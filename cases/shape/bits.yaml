op: unpackbits
added_in: 3
cases:
  any-dimension:
    args: {x: [M, N]}
    each: [{}, {axis: 0}, {axis: 1, bitorder: little}, {axis: 1, count: K}]
  filled-from-nothing:
    args: {x: [2, 0], axis: 1, count: 3}
    expect: {shape: [2, 3], value: 0}
---
op: bitcast
added_in: 3
cases:
  any-dimension:
    args: {x: [M, 2*N]}
    matrix: {to: [int32, uint8, int64]}
  empty-batch:
    args: {x: [0, 3], to: uint8}
    expect: {shape: [0, 12]}
  half-an-element:
    args: {x: [0, 3], to: int64}
    expect: {raises: true}
