op: select_scatter
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [A, B], source: [B]}
      - {x: [A, B, C], source: [A, C], axis: 1, index: -1}
  no-position:
    args: {x: [0, 3], source: [3]}
    expect: {raises: true}
---
op: slice_scatter
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [A, B], source: [A, B]}
      - {x: [A, B+1], source: [A, B], axis: 1, start: 1}
  nothing-replaced:
    args: {x: {values: [1, 2]}, source: [0], start: 2}
    expect: {value: [1, 2]}
