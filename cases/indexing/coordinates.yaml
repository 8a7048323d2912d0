op: unravel_index
added_in: 3
cases:
  any-dimension:
    matrix: {index: [[K], [K, J]], shape: [[A], [A, B]]}
  no-indices:
    args: {index: [0], shape: [2, 3]}
    expect: {shape: [[0], [0]]}
---
op: scatter_nd
added_in: 3
cases:
  any-dimension:
    each:
      - {index: [K, 1], updates: [K, B], shape: [A, B]}
      - {index: [K, J, 2], updates: [K, J], shape: [A, B]}
  no-updates:
    args: {index: [0, 1], updates: [0, 3], shape: [2, 3]}
    expect: {shape: [2, 3], value: 0}
---
op: gather_nd
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [A, B], index: [K, 1]}
      - {x: [A, B], index: [K, J, 2]}
  nothing-read:
    args: {x: [2, 3], index: [0, 1]}
    expect: {shape: [0, 3], grad: {x: 0}}
