op: rnn_cell
added_in: 3
cases:
  any-dimension:
    args: {x: [N, I], h: [N, H], weight_ih: [H, I], weight_hh: [H, H]}
    matrix: {bias: [null, [H]]}
    wrt: [none, [x], [h], all]
  bias-alone:
    args:
      {x: [1, 0], h: {values: [[2]]},
       weight_ih: [1, 0], weight_hh: {shape: [1, 1], values: 0}, bias: {shape: [1], values: 1}}
    wrt: none
    expect: {value: 0.7616}
  mismatch:
    each:
      - {x: [0, 3], h: [0, 2]}
      - {x: [0, 4], h: [3, 2]}
      - {x: [3, 4], h: [0, 2]}
      - {x: [3, 0], h: [3, 2]}
    args: {weight_ih: [2, 4], weight_hh: [2, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
---
op: rnn
added_in: 3
cases:
  any-dimension:
    args: {x: [T, N, I], h: [N, H], weight_ih: [H, I], weight_hh: [H, H]}
    each: [{}, {bias: [H]}, {bias: [H], final_state: true}]
    wrt: [none, [x], [h], all]
  unused-weights:
    args: {x: [3, 0, 4], h: [0, 2], weight_ih: [2, 4], weight_hh: [2, 2], bias: [2]}
    wrt: all
    expect: {shape: [3, 0, 2], grad: {weight_ih: 0, weight_hh: 0, bias: 0}}
  mismatch:
    each:
      - {x: [2, 0, 3], h: [0, 2]}
      - {x: [2, 0, 4], h: [3, 2]}
      - {x: [2, 3, 4], h: [0, 2]}
      - {x: [2, 3, 0], h: [3, 2]}
    args: {weight_ih: [2, 4], weight_hh: [2, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
---
op: gru_cell
added_in: 3
cases:
  any-dimension:
    args: {x: [N, I], h: [N, H], weight_ih: [3*H, I], weight_hh: [3*H, H]}
    matrix: {bias: [null, [3*H]]}
    wrt: [none, [x], [h], all]
  bias-alone:
    args:
      {x: [1, 0], h: {values: [[2]]},
       weight_ih: [3, 0], weight_hh: {shape: [3, 1], values: 0}, bias: {shape: [3], values: 1}}
    wrt: none
    expect: {value: 1.6669}
  mismatch:
    each:
      - {x: [0, 3], h: [0, 2]}
      - {x: [0, 4], h: [3, 2]}
      - {x: [3, 4], h: [0, 2]}
      - {x: [3, 0], h: [3, 2]}
    args: {weight_ih: [6, 4], weight_hh: [6, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
---
op: gru
added_in: 3
cases:
  any-dimension:
    args: {x: [T, N, I], h: [N, H], weight_ih: [3*H, I], weight_hh: [3*H, H]}
    each: [{}, {bias: [3*H]}, {bias: [3*H], final_state: true}]
    wrt: [none, [x], [h], all]
  unused-weights:
    args: {x: [3, 0, 4], h: [0, 2], weight_ih: [6, 4], weight_hh: [6, 2], bias: [6]}
    wrt: all
    expect: {shape: [3, 0, 2], grad: {weight_ih: 0, weight_hh: 0, bias: 0}}
  mismatch:
    each:
      - {x: [2, 0, 3], h: [0, 2]}
      - {x: [2, 0, 4], h: [3, 2]}
      - {x: [2, 3, 4], h: [0, 2]}
      - {x: [2, 3, 0], h: [3, 2]}
    args: {weight_ih: [6, 4], weight_hh: [6, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
---
op: lstm_cell
added_in: 3
cases:
  any-dimension:
    args: {x: [N, I], h: [N, H], c: [N, H], weight_ih: [4*H, I], weight_hh: [4*H, H]}
    matrix: {bias: [null, [4*H]]}
    wrt: [none, [x], [h], all]
  bias-alone:
    args:
      {x: [1, 0], h: {values: [[2]]}, c: {values: [[2]]},
       weight_ih: [4, 0], weight_hh: {shape: [4, 1], values: 0}, bias: {shape: [4], values: 1}}
    wrt: none
    expect: {value: 0.7057}
  mismatch:
    each:
      - {x: [0, 3], h: [0, 2], c: [0, 2]}
      - {x: [0, 4], h: [3, 2], c: [3, 2]}
      - {x: [3, 4], h: [0, 2], c: [0, 2]}
      - {x: [3, 0], h: [3, 2], c: [3, 2]}
    args: {weight_ih: [8, 4], weight_hh: [8, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
---
op: lstm
added_in: 3
cases:
  any-dimension:
    args: {x: [T, N, I], h: [N, H], c: [N, H], weight_ih: [4*H, I], weight_hh: [4*H, H]}
    each: [{}, {bias: [4*H]}, {bias: [4*H], final_state: true}]
    wrt: [none, [x], [h], all]
  unused-weights:
    args: {x: [3, 0, 4], h: [0, 2], c: [0, 2], weight_ih: [8, 4], weight_hh: [8, 2], bias: [8]}
    wrt: all
    expect: {shape: [3, 0, 2], grad: {weight_ih: 0, weight_hh: 0, bias: 0}}
  mismatch:
    each:
      - {x: [2, 0, 3], h: [0, 2], c: [0, 2]}
      - {x: [2, 0, 4], h: [3, 2], c: [3, 2]}
      - {x: [2, 3, 4], h: [0, 2], c: [0, 2]}
      - {x: [2, 3, 0], h: [3, 2], c: [3, 2]}
    args: {weight_ih: [8, 4], weight_hh: [8, 2]}
    dtype: float32
    wrt: none
    expect: {raises: true}
