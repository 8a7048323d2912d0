op: conv1d
cases:
  batch-and-channels:
    args: {x: [N, C, 3], weight: [O, C, 2]}
    each:
      - {bias: [O]}
      - {bias: null}
    expect: {shape: [N, O, 2]}
  any-extent:
    args: {x: [N, 2, W], bias: [3]}
    each:
      - {weight: [3, 2, 1]}
      - {weight: [3, 2, 2], padding: 1}
      - {weight: [3, 2, 3]}
    dtype: float32
    wrt: [none, [x], [weight], all]
  one-empty-extent:
    args: {weight: [3, 2, 2], bias: [3], padding: 1}
    each:
      - {x: [2, 2, 0]}
    wrt: [none, [x], [weight], [bias], all]
  empty-filter:
    args: {x: [N, 2, 3], bias: [3]}
    each:
      - {weight: [3, 2, 0]}
    dtype: [float32, float64]
    wrt: [all]
  no-room:
    args: {weight: [3, 2, 2], bias: [3]}
    each:
      - {x: [N, 2, 1]}
    dtype: [float32, float64]
    wrt: [all]
  options:
    args: {x: [N, C, 4], weight: [O, C, 2], bias: [O]}
    each:
      - {stride: 2}
      - {padding: 1}
      - {dilation: 2}
      - {stride: [2], padding: [1]}
      - {weight: [O, C, 1]}
    dtype: float32
    wrt: [none, all]
  groups:
    args: {groups: 2}
    each:
      - {x: [N, 2*C, 3], weight: [2*O, C, 2], bias: [2*O]}
      - {x: [N, 2, 3], weight: [2, 1, 2], bias: [2]}
      - {x: [2, 2, W], weight: [2, 1, 2], padding: 1}
    dtype: float32
    wrt: [none, [x], [weight], all]
  unbatched:
    each:
      - {x: [C, 3], weight: [O, C, 2], bias: [O]}
      - {x: [2, 0], weight: [3, 2, 2], padding: 1}
    dtype: [float32, float64]
    wrt: [all]
  bias-alone:
    args: {x: [1, 0, 3], weight: [2, 0, 2], bias: {shape: [2], values: 1.5}}
    dtype: float32
    wrt: [none, all]
    expect: {shape: [1, 2, 2], value: 1.5}
  unread-nan:
    args: {x: [0, 2, 3], weight: {shape: [3, 2, 2], values: nan}, bias: [3]}
    dtype: float32
    wrt: [all]
    expect: {shape: [0, 3, 2], grad: {weight: 0, bias: 0}}
  invalid:
    args: {x: [0, 2, 3], weight: [3, 2, 2]}
    each:
      - {weight: [3, 4, 2]}
      - {weight: [3, 0, 2]}
      - {x: [2, 0, 3]}
      - {bias: [4]}
      - {bias: [0]}
      - {x: [0, 2, 3, 3]}
      - {weight: [3, 2, 2, 2]}
      - {stride: 0}
      - {dilation: 0}
      - {groups: 0}
      - {x: [0, 3, 3], weight: [3, 1, 2], groups: 2}
    dtype: float32
    wrt: [none]
    expect: {raises: true}
---
op: conv2d
cases:
  batch-and-channels:
    args: {x: [N, C, 3, 3], weight: [O, C, 2, 2]}
    each:
      - {bias: [O]}
      - {bias: null}
    expect: {shape: [N, O, 2, 2]}
  any-extent:
    args: {x: [N, 2, H, W], bias: [3]}
    each:
      - {weight: [3, 2, 1, 1]}
      - {weight: [3, 2, 2, 2], padding: 1}
      - {weight: [3, 2, 3, 3]}
    dtype: float32
    wrt: [none, [x], [weight], all]
  one-empty-extent:
    args: {weight: [3, 2, 2, 2], bias: [3], padding: 1}
    each:
      - {x: [2, 2, 0, 3]}
      - {x: [2, 2, 3, 0]}
    wrt: [none, [x], [weight], [bias], all]
  empty-filter:
    args: {x: [N, 2, 3, 3], bias: [3]}
    each:
      - {weight: [3, 2, 0, 2]}
      - {weight: [3, 2, 2, 0]}
    dtype: [float32, float64]
    wrt: [all]
  no-room:
    args: {weight: [3, 2, 2, 2], bias: [3]}
    each:
      - {x: [N, 2, 1, 3]}
      - {x: [N, 2, 3, 1]}
    dtype: [float32, float64]
    wrt: [all]
  options:
    args: {x: [N, C, 4, 4], weight: [O, C, 2, 2], bias: [O]}
    each:
      - {stride: 2}
      - {padding: 1}
      - {dilation: 2}
      - {stride: [2, 1], padding: [1, 0]}
      - {weight: [O, C, 1, 1]}
    dtype: float32
    wrt: [none, all]
  groups:
    args: {groups: 2}
    each:
      - {x: [N, 2*C, 3, 3], weight: [2*O, C, 2, 2], bias: [2*O]}
      - {x: [N, 2, 3, 3], weight: [2, 1, 2, 2], bias: [2]}
      - {x: [2, 2, H, W], weight: [2, 1, 2, 2], padding: 1}
    dtype: float32
    wrt: [none, [x], [weight], all]
  unbatched:
    each:
      - {x: [C, 3, 3], weight: [O, C, 2, 2], bias: [O]}
      - {x: [2, 0, 3], weight: [3, 2, 2, 2], padding: 1}
    dtype: [float32, float64]
    wrt: [all]
  bias-alone:
    args: {x: [1, 0, 3, 3], weight: [2, 0, 2, 2], bias: {shape: [2], values: 1.5}}
    dtype: float32
    wrt: [none, all]
    expect: {shape: [1, 2, 2, 2], value: 1.5}
  unread-nan:
    args: {x: [0, 2, 3, 3], weight: {shape: [3, 2, 2, 2], values: nan}, bias: [3]}
    dtype: float32
    wrt: [all]
    expect: {shape: [0, 3, 2, 2], grad: {weight: 0, bias: 0}}
  invalid:
    args: {x: [0, 2, 3, 3], weight: [3, 2, 2, 2]}
    each:
      - {weight: [3, 4, 2, 2]}
      - {weight: [3, 0, 2, 2]}
      - {x: [2, 0, 3, 3]}
      - {bias: [4]}
      - {bias: [0]}
      - {x: [0, 2, 3, 3, 3]}
      - {weight: [3, 2, 2, 2, 2]}
      - {stride: 0}
      - {dilation: 0}
      - {groups: 0}
      - {x: [0, 3, 3, 3], weight: [3, 1, 2, 2], groups: 2}
    dtype: float32
    wrt: [none]
    expect: {raises: true}
---
op: conv3d
cases:
  batch-and-channels:
    args: {x: [N, C, 3, 3, 3], weight: [O, C, 2, 2, 2]}
    each:
      - {bias: [O]}
      - {bias: null}
    expect: {shape: [N, O, 2, 2, 2]}
  any-extent:
    args: {x: [N, 2, D, H, W], bias: [3]}
    each:
      - {weight: [3, 2, 1, 1, 1]}
      - {weight: [3, 2, 2, 2, 2], padding: 1}
      - {weight: [3, 2, 3, 3, 3]}
    dtype: float32
    wrt: [none, all]
  one-empty-extent:
    args: {weight: [3, 2, 2, 2, 2], bias: [3], padding: 1}
    each:
      - {x: [2, 2, 0, 3, 3]}
      - {x: [2, 2, 3, 0, 3]}
      - {x: [2, 2, 3, 3, 0]}
    wrt: [none, [x], [weight], [bias], all]
  empty-filter:
    args: {x: [N, 2, 3, 3, 3], bias: [3]}
    each:
      - {weight: [3, 2, 0, 2, 2]}
      - {weight: [3, 2, 2, 0, 2]}
      - {weight: [3, 2, 2, 2, 0]}
    dtype: [float32, float64]
    wrt: [all]
  no-room:
    args: {weight: [3, 2, 2, 2, 2], bias: [3]}
    each:
      - {x: [N, 2, 1, 3, 3]}
      - {x: [N, 2, 3, 1, 3]}
      - {x: [N, 2, 3, 3, 1]}
    dtype: [float32, float64]
    wrt: [all]
  options:
    args: {x: [N, C, 4, 4, 4], weight: [O, C, 2, 2, 2], bias: [O]}
    each:
      - {stride: 2}
      - {padding: 1}
      - {dilation: 2}
      - {stride: [2, 1, 3], padding: [1, 0, 2]}
      - {weight: [O, C, 1, 1, 1]}
    dtype: float32
    wrt: [none, all]
  groups:
    args: {groups: 2}
    each:
      - {x: [N, 2*C, 3, 3, 3], weight: [2*O, C, 2, 2, 2], bias: [2*O]}
      - {x: [N, 2, 3, 3, 3], weight: [2, 1, 2, 2, 2], bias: [2]}
      - {x: [2, 2, D, H, W], weight: [2, 1, 2, 2, 2], padding: 1}
    dtype: float32
    wrt: [none, [x], [weight], all]
  unbatched:
    each:
      - {x: [C, 3, 3, 3], weight: [O, C, 2, 2, 2], bias: [O]}
      - {x: [2, 0, 3, 3], weight: [3, 2, 2, 2, 2], padding: 1}
    dtype: [float32, float64]
    wrt: [all]
  bias-alone:
    args: {x: [1, 0, 3, 3, 3], weight: [2, 0, 2, 2, 2], bias: {shape: [2], values: 1.5}}
    dtype: float32
    wrt: [none, all]
    expect: {shape: [1, 2, 2, 2, 2], value: 1.5}
  unread-nan:
    args: {x: [0, 2, 3, 3, 3], weight: {shape: [3, 2, 2, 2, 2], values: nan}, bias: [3]}
    dtype: float32
    wrt: [all]
    expect: {shape: [0, 3, 2, 2, 2], grad: {weight: 0, bias: 0}}
  invalid:
    args: {x: [0, 2, 3, 3, 3], weight: [3, 2, 2, 2, 2]}
    each:
      - {weight: [3, 4, 2, 2, 2]}
      - {weight: [3, 0, 2, 2, 2]}
      - {x: [2, 0, 3, 3, 3]}
      - {bias: [4]}
      - {bias: [0]}
      - {x: [0, 2, 3, 3, 3, 3]}
      - {weight: [3, 2, 2, 2, 2, 2]}
      - {stride: 0}
      - {dilation: 0}
      - {groups: 0}
      - {x: [0, 3, 3, 3, 3], weight: [3, 1, 2, 2, 2], groups: 2}
    dtype: float32
    wrt: [none]
    expect: {raises: true}
---
# The filter is longer than the input by a whole stride or more, so no window fits, though no input is empty.
op: conv1d
added_in: 2
cases:
  filter-past-input:
    args: {x: [1, 1, 1], weight: [1, 1, 3], bias: [1]}
    matrix: {stride: [1, 2]}
    dtype: float32
    wrt: [none, all]
---
op: conv2d
added_in: 2
cases:
  filter-past-input:
    args: {weight: [1, 1, 3, 3], bias: [1]}
    matrix: {x: [[1, 1, 6, 1], [1, 1, 1, 6]], stride: [1, 2]}
    dtype: float32
    wrt: [none, all]
---
op: conv3d
added_in: 2
cases:
  filter-past-input:
    args: {weight: [1, 1, 3, 3, 3], bias: [1]}
    matrix: {x: [[1, 1, 6, 4, 1], [1, 1, 1, 4, 6]], stride: [1, 2]}
    dtype: float32
    wrt: [none, all]
