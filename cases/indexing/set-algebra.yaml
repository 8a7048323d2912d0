op: [union1d, intersect1d, setdiff1d, setxor1d]
added_in: 3
cases:
  any-dimension:
    each: [{x: [A], y: [B]}, {x: [A, 2], y: [2, B]}]
  static-size:
    args: {x: [A+1], y: [B], size: K}
    matrix: {fill_value: [null, -1]}
  static-size-of-nothing:
    args: {x: [0], y: [B], size: K}
    matrix: {fill_value: [null, -1]}
  size-zero:
    args: {x: [3], y: [2], size: 0}
    expect: {shape: [0]}
  only-filling:
    args: {x: [0], y: [0], size: 2, fill_value: 7}
    expect: {value: [7, 7]}
---
op: [intersect1d, setdiff1d, setxor1d]
added_in: 3
cases:
  known-unique:
    args: {x: [A], y: [B], assume_unique: true}
    each: [{}, {size: K, fill_value: -1}]
---
op: [union1d, setdiff1d, setxor1d]
added_in: 3
cases:
  beside-nothing:
    args: {x: {values: [3, 1, 3]}, y: [0]}
    expect: {value: [1, 3]}
