op: polyval
added_in: 3
cases:
  any-dimension:
    args: {x: [M, N], coefficients: [K]}
  no-coefficients:
    args: {x: [3], coefficients: [0]}
    expect: {shape: [3], value: 0}
