op: ctc_loss
added_in: 3
cases:
  any-dimension:
    args: {x: [T, N, C], target: [N, S], input_lengths: [N], target_lengths: [N]}
    matrix: {reduction: [none, mean, sum]}
  only-blanks:
    args: {x: {shape: [3, 1, 2], values: 1}, target: [1, 0], input_lengths: [1], target_lengths: [1]}
    expect: {value: 2.0794}  # three steps at a half each
  no-steps:
    args: {x: [0, 2, 3], target: [2, 0], input_lengths: [2], target_lengths: [2]}
    expect: {shape: [2], value: 0}
  longer-than-stored:
    each:
      - {x: [0, 2, 3], target: [2, 0], input_lengths: {values: [1, 1]}, target_lengths: [2]}
      - {x: [4, 2, 3], target: [2, 0], input_lengths: [2], target_lengths: {values: [1, 1]}}
    dtype: float32
    expect: {raises: true}
