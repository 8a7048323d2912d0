op: multi_head_attention
added_in: 3
cases:
  any-dimension:
    args: {query: [B, L, 4], memory: [B, S, 4], weight: [3, 4, 4], out_weight: [4, 4]}
    matrix: {bias: [null, [L, S]]}
    wrt: [none, all]
  no-keys:
    args: {query: [1, 3, 4], memory: [1, 0, 4], weight: [3, 4, 4], out_weight: [4, 4]}
    wrt: none
    expect: {shape: [1, 3, 4], value: 0}
---
op: bidirectional_lstm
added_in: 3
cases:
  any-dimension:
    args: {x: [T, N, I], weight_ih: [4*H, I], weight_hh: [4*H, H], reverse_ih: [4*H, I], reverse_hh: [4*H, H]}
    wrt: [none, all]
    expect: {shape: [T, N, 2*H]}
