op: adaptive_softmax_loss
added_in: 3
cases:
  any-dimension:
    args: {x: [N, I], target: [N], head: [3, I], projection: [P, I], tail: [2, P]}
    wrt: [none, all]
  no-features:
    args: {x: [2, 0], target: {values: [0, 3]}, head: [3, 0], projection: [2, 0], tail: [2, 2]}
    wrt: none
    expect: {value: [-1.0986, -1.7918]}
