# Faults that only a transform of a working call shows.
- {backend: torch, id: "block_diag/other-counts-and-ranks/xs:2x3/float32/check:vmap-empty", verdict: unexpected-error}
