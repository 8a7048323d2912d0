# Faults that only a transform of a working call shows.
- {backend: torch, id: "block_diag/two-blocks/xs:2x3+4x5/float32/check:vmap-empty", verdict: unexpected-error}
- {backend: torch, id: "embedding/any-dimension/index:0/weight:3x4/float32/wrt:weight/check:second-order", verdict: unexpected-error}
