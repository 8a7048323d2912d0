op: roi_align
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, H, W], boxes: [K, 4], counts: [N], output_size: [2, 3]}
    each: [{}, {sampling_ratio: 2, aligned: false}]
  any-output:
    args: {x: [2, 2, 4, 5], boxes: [3, 4], counts: [2], output_size: [OH, OW]}
    matrix: {sampling_ratio: [0, 2]}
  no-boxes:
    args: {x: [N, 2, 4, 5], boxes: [0, 4], counts: [N], output_size: [2, 3]}
    expect: {shape: [0, 2, 2, 3]}
  unused-images:
    args: {x: [2, 2, 4, 5], boxes: [0, 4], counts: [2], output_size: [2, 3]}
    expect: {grad: {x: 0}}
  counted-but-absent:
    args: {x: [2, 2, 4, 5], boxes: [0, 4], counts: {values: [1, 2]}, output_size: [2, 3]}
    dtype: float32
    expect: {raises: true}
---
op: nms
added_in: 3
cases:
  any-dimension:
    args: {boxes: [2*K, 4], scores: [2*K]}
    matrix: {limit: [null, M], iou_threshold: [0.5, 0.25]}
    expect: {shape: [0]}
  mismatch:
    each:
      - {boxes: [0, 4], scores: [3]}
      - {boxes: [3, 4], scores: [0]}
      - {boxes: [0, 3], scores: [0]}
      - {boxes: [3, 0], scores: [3]}
    expect: {raises: true}
