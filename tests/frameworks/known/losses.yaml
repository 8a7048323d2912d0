- backend: paddle
  id: cross_entropy/any-dimension/x:2x0/target:2/reduction:none/float32
  verdict: uninitialised
- backend: paddle
  id: nll_loss/any-dimension/x:0x3/target:0/float32
  verdict: divergent
