op: interp
added_in: 3
cases:
  any-dimension:
    args: {points: [K], values: [K]}
    matrix: {x: [[A], [A, B]]}
    each: [{}, {left: -3, right: 3}, {period: 5}]
  nowhere:
    args: {x: [2, 0], points: [3], values: [3]}
    expect: {shape: [2, 0], grad: {points: 0, values: 0}}
  mismatch:
    args: {x: [0]}
    each: [{points: [3], values: [2]}, {points: [3], values: [0]}, {points: [0], values: [3]}]
    expect: {raises: true}
