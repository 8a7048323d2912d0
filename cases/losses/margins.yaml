op: multi_margin_loss
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C], target: [N]}
    each: [{}, {weight: [C], p: 2}]
    matrix: {reduction: [mean, sum, none]}
  mean-of-nothing:
    args: {x: [0, 3], target: [0]}
    expect: {shape: [], value: nan}
  sum-of-nothing:
    args: {x: [0, 3], target: [0], reduction: sum}
    expect: {shape: [], value: 0}
---
op: multilabel_margin_loss
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C], target: [N, C]}
    matrix: {reduction: [mean, sum, none]}
  sum-of-nothing:
    args: {x: [0, 3], target: [0, 3], reduction: sum}
    expect: {shape: [], value: 0}
