format: 1
backend: paddle
version: "3.3.1"
covers: the full tier
covered:
  - cases: bundled
    tier: full
    suite: 3
    with: [gradients, layouts, number, out, out-resized, second-order]
    select: "*"
entries:
  - select:
      - adaptive_avg_pool1d/**/x:0x2x4/**
      - adaptive_avg_pool1d/**/x:2x0x4/**/output_size:-1/**
      - adaptive_avg_pool1d/derived.near-misses/x:0x0x4/output_size:-1/float32
      - adaptive_avg_pool1d/derived.near-misses/x:0x3x4/output_size:-1/float*/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_avg_pool2d/**/x:0x*/**/output_size:-1x3/**/float*/**
      - adaptive_avg_pool2d/**/x:0x2x4x4/**
      - adaptive_avg_pool2d/derived.near-misses/**/x:2x0x4x5/**
      - adaptive_avg_pool2d/derived.near-misses/**/x:2x2x3x3/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_avg_pool3d/**/x:0x*/**/output_size:-1x3x2/**/float*/**
      - adaptive_avg_pool3d/**/x:0x2x4x4x4/**
      - adaptive_avg_pool3d/derived.near-misses/**/x:2x0x4x5x6/**
      - adaptive_avg_pool3d/derived.near-misses/**/x:2x2x3x3x3/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_max_pool2d/**/output_size:-1x0/**
      - adaptive_max_pool2d/**/output_size:-1x3/**/float64/**
      - adaptive_max_pool2d/**/output_size:0x-1/**
      - adaptive_max_pool2d/**/x:0x*/**/output_size:-1x3/**/float32/**
      - adaptive_max_pool2d/**/x:0x2x4x4/**
      - adaptive_max_pool2d/derived.near-misses/**/x:2x0x4x5/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_max_pool2d/**/x:2x2x0x3/**/output_size:2x3/**
      - adaptive_max_pool2d/**/x:2x3x0x0/**/float32/**
      - adaptive_max_pool2d/**/x:2x3x0x0/**/float64/**
      - adaptive_max_pool2d/**/x:2x3x0x5/**/float32/**
      - adaptive_max_pool2d/**/x:2x3x0x5/**/float64/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**/float32/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**/float64/**
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select:
      - adaptive_softmax_loss/**/target:0/**/layout:*/**
      - adaptive_softmax_loss/**/target:0/**/wrt:x,head
    verdict: missing-grad
    phase: backward
    reason: with no targets, the result is detached from the graph
  - select: adaptive_softmax_loss/**/x:2x3/**/target:0/**
    verdict: missing-error
    phase: forward
    reason: no targets are accepted for a batch that has rows
  - select:
      - adaptive_softmax_loss/**/x:2x3/**/layout:*/**
      - adaptive_softmax_loss/**/x:2x3/**/wrt:x,head
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: addmm/**/beta:*/**/float*/**/wrt:*/**
    except:
      - addmm/**/float16/**
      - addmm/**/input:2/**/wrt:x/**
      - addmm/**/input:2/**/wrt:y/**
      - addmm/**/wrt:input,x,y/**
      - addmm/**/wrt:input/**
      - addmm/**/wrt:x,y/**
      - addmm/**/x:0x*/**
      - addmm/**/y:*x0/**
      - addmm/empty-inner-scales-input/**/wrt:x/**
      - addmm/empty-inner-scales-input/**/wrt:y/**
      - addmm/empty-inner/**/wrt:x/**
      - addmm/empty-inner/**/wrt:y/**
    verdict: crash
    phase: backward
    reason: the backward pass segfaults over an inner length of 0 when only one factor needs a gradient
    link: https://github.com/PaddlePaddle/Paddle/pull/79511
  - select:
      - addmm/ignored-nan/**/layout:*/**
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float32
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float32/wrt:input
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float32/wrt:input,x,y
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float32/wrt:x,y
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float64
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float64/wrt:input
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float64/wrt:input,x,y
      - addmm/ignored-nan/input:2x3=nan/x:2x0/y:0x3/beta:0/float64/wrt:x,y
    verdict: wrong-value
    phase: forward
    reason: with beta 0 a NaN in input is ignored, except when the inner length is 0
  - select:
      - addmm/**/input:2/**/x:3x0/**/beta:0/**/float*/**/wrt:x,y/**
      - addmm/**/input:2/**/x:3x0/**/beta:0/**/float*/**/wrt:x/**
      - addmm/**/input:2/**/x:3x0/**/beta:0/**/float*/**/wrt:y/**
      - addmm/**/input:2/**/x:3x0/**/beta:2/**/float*/**/wrt:x,y/**
      - addmm/**/input:2/**/x:3x0/**/beta:2/**/float*/**/wrt:x/**
      - addmm/**/input:2/**/x:3x0/**/beta:2/**/float*/**/wrt:y/**
      - addmm/empty-inner-scales-input/**/float*/**/wrt:x,y/**
      - addmm/empty-inner-scales-input/**/float*/**/wrt:x/**
      - addmm/empty-inner-scales-input/**/float*/**/wrt:y/**
      - addmm/empty-inner/**/float*/**/wrt:x,y/**
      - addmm/empty-inner/**/float*/**/wrt:x/**
      - addmm/empty-inner/**/float*/**/wrt:y/**
    except: addmm/**/float16/**
    verdict: bad-control
    phase: backward
    reason: the backward pass segfaults for a 1-D input that needs no gradient, with nothing empty too
    link: https://github.com/PaddlePaddle/Paddle/pull/79511
  - select:
      - affine_grid/**/theta:2x3x3/**/size:2x3x4x0/**
      - affine_grid/any-dimension/**/size:*x0/**
    verdict: crash
    phase: forward
    reason: "a width or height of 0 is divided by"
  - select:
      - affine_grid/**/theta:0x3x3/**
      - affine_grid/**/theta:2x3x3/**/size:*x0x*/**
    verdict: bad-control
    phase: forward
    reason: "theta's shape is never checked"
  - select: all/**/axis:empty/**
    except: all/**/*float16/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - allclose/**/x:2x0/**/y:2/**
      - allclose/derived.near-misses
      - allclose/mismatched/**/x:0x*/**/float32/**
      - allclose/mismatched/**/x:0x*/**/float64/**
      - allclose/mismatched/**/x:0x*/**/int*/**
      - allclose/mismatched/**/y:3x0/**/int*/**
      - allclose/mismatched/x:2x0/y:3x0/float32
      - allclose/mismatched/x:2x0/y:3x0/float64
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: any/**/axis:empty/**
    except: any/**/*float16/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: argmax
    except:
      - argmax/**/*float16/**
      - argmax/**/x:*x0/**/axis:0/**
      - argmax/**/x:0x0x4/**/axis:*/**
      - argmax/**/x:0x2x3x2/**/axis:*/**
      - argmax/**/x:0x3/**/axis:1/**
      - argmax/**/x:2x0x3x2/**/axis:*/**
      - argmax/any-axis/x:0x0x0/axis:*/**
      - argmax/any-axis/x:0x3x0/axis:*/**
      - argmax/any-axis/x:0x3x4/axis:-1/**
      - argmax/any-axis/x:0x3x4/axis:1/**
      - argmax/any-axis/x:2x0x0/axis:*/**
      - argmax/any-axis/x:2x0x4/axis:-1/**
      - argmax/any-axis/x:2x0x4/axis:0/**
      - argmax/any-axis/x:2x3x0/axis:1/**
      - argmax/bad-axis
      - argmax/derived.more-dtypes
      - argmax/derived.near-misses/**/x:*x0/**/axis:*/**
      - argmax/derived.near-misses/**/x:0/**
      - argmax/derived.near-misses/**/x:0x3/**
      - argmax/derived.near-misses/**/x:0x3x4/**
      - argmax/derived.near-misses/x:2x0x4/**
      - argmax/derived.other-forms
      - argmax/four-axes/**/x:*x0/**
      - argmax/matrix/**/x:0x0/**
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select:
      - argmax/**/x:0x0/**/axis:*/**/float32/**
      - argmax/**/x:0x0/**/float64/**
      - argmax/**/x:0x0/**/int*/**
      - argmax/**/x:0x0x4/**/axis:0/**/float32/**
      - argmax/**/x:0x0x4/**/axis:1/**/float32/**
      - argmax/any-axis/**/x:*x0/**/axis:*/**/float32/**
      - argmax/any-axis/**/x:*x0/**/axis:*/**/float64/**
      - argmax/any-axis/**/x:*x0/**/axis:*/**/int*/**
      - argmax/any-axis/**/x:0x*/**/axis:*/**/float64/**
      - argmax/any-axis/**/x:0x*/**/axis:0/**/int*/**
      - argmax/any-axis/**/x:0x*/**/axis:1/**/int*/**
    except:
      - argmax/**/x:0x0x4/**/axis:-1/**
      - argmax/**/x:0x3x0/**/axis:1/**
      - argmax/**/x:0x3x4/**
      - argmax/**/x:2x3x0/**
      - argmax/any-axis/x:2x0x0/axis:0/**
    verdict: missing-error
    phase: forward
    reason: an axis of length 0, with no position to give, is accepted
  - select: argmin
    except:
      - argmin/**/*float16/**
      - argmin/**/x:*x0/**/axis:0/**
      - argmin/**/x:0x0x4/**/axis:*/**
      - argmin/**/x:0x2x3x2/**/axis:*/**
      - argmin/**/x:0x3/**/axis:1/**
      - argmin/**/x:2x0x3x2/**/axis:*/**
      - argmin/any-axis/x:0x0x0/axis:*/**
      - argmin/any-axis/x:0x3x0/axis:*/**
      - argmin/any-axis/x:0x3x4/axis:-1/**
      - argmin/any-axis/x:0x3x4/axis:1/**
      - argmin/any-axis/x:2x0x0/axis:*/**
      - argmin/any-axis/x:2x0x4/axis:-1/**
      - argmin/any-axis/x:2x0x4/axis:0/**
      - argmin/any-axis/x:2x3x0/axis:1/**
      - argmin/bad-axis
      - argmin/derived.more-dtypes
      - argmin/derived.near-misses/**/x:*x0/**/axis:*/**
      - argmin/derived.near-misses/**/x:0/**
      - argmin/derived.near-misses/**/x:0x3/**
      - argmin/derived.near-misses/**/x:0x3x4/**
      - argmin/derived.near-misses/x:2x0x4/**
      - argmin/derived.other-forms
      - argmin/four-axes/**/x:*x0/**
      - argmin/matrix/**/x:0x0/**
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select:
      - argmin/**/x:0x0/**/axis:*/**/float32/**
      - argmin/**/x:0x0/**/float64/**
      - argmin/**/x:0x0/**/int*/**
      - argmin/**/x:0x0x4/**/axis:0/**/float32/**
      - argmin/**/x:0x0x4/**/axis:1/**/float32/**
      - argmin/any-axis/**/x:*x0/**/axis:*/**/float32/**
      - argmin/any-axis/**/x:*x0/**/axis:*/**/float64/**
      - argmin/any-axis/**/x:*x0/**/axis:*/**/int*/**
      - argmin/any-axis/**/x:0x*/**/axis:*/**/float64/**
      - argmin/any-axis/**/x:0x*/**/axis:0/**/int*/**
      - argmin/any-axis/**/x:0x*/**/axis:1/**/int*/**
    except:
      - argmin/**/x:0x0x4/**/axis:-1/**
      - argmin/**/x:0x3x0/**/axis:1/**
      - argmin/**/x:0x3x4/**
      - argmin/**/x:2x3x0/**
      - argmin/any-axis/x:2x0x0/axis:0/**
    verdict: missing-error
    phase: forward
    reason: an axis of length 0, with no position to give, is accepted
  - select:
      - argwhere/**/x:scalar/**/bfloat16/**
      - argwhere/**/x:scalar/**/bool/**
      - argwhere/**/x:scalar/**/complex64/**
      - argwhere/**/x:scalar/**/float32/**
      - argwhere/**/x:scalar/**/float64/**
      - argwhere/derived.other-forms/**/int*/**
      - argwhere/no-axes/**/bfloat16/**
      - argwhere/no-axes/**/bool/**
      - argwhere/no-axes/**/complex64/**
      - argwhere/no-axes/**/float32/**
      - argwhere/no-axes/**/float64/**
      - argwhere/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least #"
    reason: "on purpose (no-coordinates/raises): the tensor must have an axis"
  - select:
      - atan2/**/float*/**/wrt:x/**
      - atan2/**/float*/**/wrt:y/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - avg_pool1d/**/stride:3/**
      - avg_pool1d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - avg_pool1d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select:
      - avg_pool1d/**/x:2x2x0/**/padding:1/**/float*/**
      - avg_pool1d/average-of-padding
      - avg_pool1d/derived.left-out/x:2x3x0/kernel_size:2/padding:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/nan-average): the average of a window over an empty input is NaN, even where its padding counts"
  - select: avg_pool1d/no-room/**/x:*x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - avg_pool2d/**/stride:3/**
      - avg_pool2d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - avg_pool2d/derived.left-out/**/x:0x2x0x4/**/ceil_mode:true/**
      - avg_pool2d/derived.left-out/**/x:2x2x0x4/**/ceil_mode:true/**
      - avg_pool2d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select:
      - avg_pool2d/**/x:2x2x0x4/**/padding:1/**/float*/**
      - avg_pool2d/average-of-padding
      - avg_pool2d/derived.left-out/**/x:2x3x0x4/**/padding:1/**
      - avg_pool2d/padding-alone/**/x:2x2x4x0/**/float*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/nan-average): the average of a window over an empty input is NaN, even where its padding counts"
  - select:
      - avg_pool2d/no-room/**/x:*x0/**
      - avg_pool2d/no-room/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - avg_pool3d/**/stride:3/**
      - avg_pool3d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - avg_pool3d/derived.left-out/**/x:2x2x0x4x4/**/ceil_mode:true/**
      - avg_pool3d/derived.left-out/**/x:2x2x4x0x4/**/ceil_mode:true/**
      - avg_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:3x3x3/ceil_mode:*/**
      - avg_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:3x3x3/ceil_mode:*/**
      - avg_pool3d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select:
      - avg_pool3d/no-room/**/x:*x0/**
      - avg_pool3d/no-room/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: avg_pool3d/padding-not-counted/**/x:2x3x0x4x4/**
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/zero-average): the average of a window over an empty input is 0, even where its padding does not count"
  - select: baddbmm/**/float*/**
    except:
      - baddbmm/**/float16/**
      - baddbmm/**/input:0/**
      - baddbmm/**/input:0x0/**
      - baddbmm/**/input:0x3/**
      - baddbmm/**/input:2/**
      - baddbmm/**/input:2x0/**
      - baddbmm/**/input:2x3/**
      - baddbmm/**/input:scalar/**
      - baddbmm/derived.near-misses
      - baddbmm/mismatched
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
      - "RuntimeError: (PreconditionNotMet) The Input variable 'x' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
      - "RuntimeError: (PreconditionNotMet) The Input variable 'y' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    reason: any empty operand is taken for an uninitialised variable, and refused
  - select:
      - batch_norm/**/running_mean:scalar/**
      - batch_norm/**/running_var:scalar/**
      - batch_norm/**/x:*x0x*/**/running_mean:3/**/momentum:0.25/**/float32/**
      - batch_norm/**/x:3x0/**
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:3/bias:2/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:3/weight:2/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:3/running_var:2/bias:2/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:3/running_var:2/weight:2/float32
      - batch_norm/derived.left-out/x:2x0x3/running_mean:2/running_var:2/bias:2/float32
      - batch_norm/derived.left-out/x:2x0x3/running_mean:2/running_var:2/weight:2/float32
      - batch_norm/derived.near-misses/**/x:2x0x4/**/float32/**
      - batch_norm/derived.near-misses/x:2x0x3x4x5/running_mean:3/running_var:3/weight:3/bias:3/float32
      - batch_norm/derived.near-misses/x:2x0x4/running_mean:3/running_var:3/weight:3/bias:3/momentum:0.25/eps:0.0009765625/float64
      - batch_norm/invalid/**/x:2x0x3/**
      - batch_norm/invalid/x:0x2x3/running_mean:2/running_var:3/weight:2/bias:2/float*/**
      - batch_norm/invalid/x:0x2x3/running_mean:3/running_var:2/weight:2/bias:2/float*/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - batch_norm/**/float64/**/wrt:weight,bias/**
      - batch_norm/**/momentum:0.25/**/float32/**/wrt:weight,bias/**
      - batch_norm/**/running_mean:*/**/training:true/**/float32/**/wrt:bias/**
      - batch_norm/**/running_mean:*/**/training:true/**/float32/**/wrt:weight/**
      - batch_norm/**/training:true/**/float64/**/wrt:bias/**
      - batch_norm/**/training:true/**/float64/**/wrt:weight/**
      - batch_norm/derived.other-forms/**/running_mean:3/**/wrt:weight,bias/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - batch_norm/**/running_mean:2/**/running_var:3/**/training:true/**
      - batch_norm/**/running_mean:3/**/running_var:2/**/training:true/**
      - batch_norm/derived.left-out/**/x:0x2x3/**/bias:3/**
      - batch_norm/derived.left-out/**/x:0x2x3/**/weight:3/**
      - batch_norm/derived.left-out/**/x:2x0x3/**/running_mean:2/**/running_var:2/**/training:true/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - beta_entropy/any-dimension
      - beta_entropy/derived.other-forms
    verdict: divergent
    phase: forward
    error: "ValueError: `concentration` parameter must be at least one dimensional"
    reason: "refused on purpose: a Dirichlet distribution, on which Beta rests, takes no empty tensor (the check in paddle.distribution.Dirichlet, whose comment calls a 0-sized tensor invalid)"
  - select: bidirectional_lstm/**/x:0x*/**/weight_hh:20x5/**
    verdict: unexpected-error
    phase: forward
    error: "UnboundLocalError: cannot access local variable 'new_states' where it is not associated with a value"
    reason: with no steps the loop never sets the last states, so they are read before they exist
  - select:
      - bidirectional_lstm/**/x:2x0x4/**/weight_ih:20x4/**/layout:*/**
      - bidirectional_lstm/**/x:2x0x4/**/weight_ih:20x4/**/wrt:x,weight_ih,weight_hh,reverse_ih,reverse_hh
      - bidirectional_lstm/any-dimension/x:2x0x0/weight_ih:20x0/weight_hh:20x5/reverse_ih:20x0/reverse_hh:20x5/float32/wrt:*/**
      - bidirectional_lstm/any-dimension/x:2x0x0/weight_ih:20x0/weight_hh:20x5/reverse_ih:20x0/reverse_hh:20x5/float64/wrt:x,weight_ih,weight_hh,reverse_ih,reverse_hh
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: bidirectional_lstm/**/weight_ih:0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: bilinear/**/x:2x0/**/y:2x4/**/float*/**
    except:
      - bilinear/**/check:*/**
      - bilinear/**/float16/**
      - bilinear/**/weight:0x*/**
      - bilinear/derived.near-misses
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
  - select: binary_cross_entropy/derived.left-out/**/x:0x3/**/wrt:x,target/**
    verdict: bad-control
    phase: backward
    reason: a NaN weight spreads to the gradient, with nothing empty too
  - select: binary_cross_entropy_with_logits/**/weight:3=nan/**/wrt:x,target/**
    verdict: bad-control
    phase: backward
    reason: a NaN weight spreads to the gradient, with nothing empty too
  - select:
      - bincount/any-length/**/weights:0/**/int32/**
      - bincount/any-length/**/weights:0/**/int64
      - bincount/any-length/**/weights:0/**/layout:*/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the result is int64, although weights make it a float otherwise
  - select:
      - bincount/**/weights:2/**
      - bincount/derived.near-misses/x:0/weights:1/int64
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: binomial_entropy
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select:
      - bitcast/any-dimension/**/to:*/**
      - bitcast/empty-batch
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) input.strides[#] must be # to view <dtype> as <dtype>, but got #"
    reason: the check that the last axis has a stride of 1 refuses a new tensor that is empty
  - select: bitwise_and/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: bitwise_invert/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: bitwise_left_shift/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: bitwise_or/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: bitwise_right_shift/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: bitwise_xor/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select:
      - bmm/**/x:2x3x0/**/y:2x0x5/**/float32/**
      - bmm/**/x:2x3x0/**/y:2x0x5/**/float64/**
      - bmm/empty-inner-batches/**/float32/**
      - bmm/empty-inner-batches/**/float64/**
    verdict: uninitialised
    phase: forward
    reason: a product over length 0 is never written
  - select:
      - bmm/batches/x:2x0x4/y:2x4x5/float32/wrt:y
      - bmm/batches/x:2x0x4/y:2x4x5/float64/wrt:y
      - bmm/batches/x:2x3x4/y:2x4x0/float32/wrt:x
      - bmm/batches/x:2x3x4/y:2x4x0/float64/wrt:x
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Pointer A should not be null."
    reason: the gradient of one factor alone fails on a null pointer when the other is empty
  - select:
      - broadcast_to/**/shape:1/**/via:expand_as/**
      - broadcast_to/**/shape:2x3/**/via:expand_as/**
      - broadcast_to/**/shape:3/**/via:expand_as/**
      - broadcast_to/**/shape:3x2/**/via:expand_as/**
    verdict: uninitialised
    phase: forward
    reason: expand_as does not check that the shapes fit when one is empty, and returns unwritten memory if the result has elements
  - select:
      - broadcast_to/**/shape:0x2x3x2x2/**/via:expand_as/**
      - broadcast_to/**/shape:0x3x2/**/via:expand_as/**
      - broadcast_to/**/x:2x3/**/via:expand_as/**
      - broadcast_to/**/x:3x1x0/**/via:expand_as/**
      - broadcast_to/derived.near-misses/**/shape:*x0x*/**/via:expand_as/**
      - broadcast_to/derived.near-misses/**/x:0x*/**/shape:*x0/**/via:expand_as/**
      - broadcast_to/derived.near-misses/**/x:2x0/**/via:expand_as/**
      - broadcast_to/derived.near-misses/x:0/shape:0x3/float32/via:expand_as
      - broadcast_to/derived.near-misses/x:0x1x3/shape:0x4x3x2/float32/via:expand_as
      - broadcast_to/derived.near-misses/x:2/shape:3x0/float32/via:expand_as
      - broadcast_to/incompatible/**/shape:0x*/**/via:expand_as/**
    verdict: missing-error
    phase: forward
    reason: expand_as does not check that the shapes fit when one is empty, and returns unwritten memory if the result has elements
  - select:
      - broadcast_to/**/shape:-2x0x3/**
      - broadcast_to/**/shape:-2x4x0/**
      - broadcast_to/**/shape:0x-2x3/**
      - broadcast_to/**/shape:0x-2x3x2/**
      - broadcast_to/**/x:1x0/**/shape:-2x0/**
      - broadcast_to/incompatible/**/x:0x1/**
    verdict: bad-control
    phase: forward
    reason: a negative size is not refused with nothing empty either
  - select: broadcast_to/**/shape:scalar/**/float32
    verdict: bad-control
    phase: forward
    reason: shapes that do not broadcast are not refused with nothing empty either
  - select:
      - categorical_log_prob/**/weights:0/**
      - categorical_log_prob/any-dimension/**/weights:2x0/**
    verdict: missing-error
    phase: forward
    reason: an index is accepted for a distribution with no categories
  - select:
      - cdist/**/x:*x0x*/**/y:4x3/**
      - cdist/**/x:0x3x0/**/float32
      - cdist/**/y:0x2x0/**
      - cdist/**/y:2x2x3x4x0x6/**
      - cdist/batches/**/x:*x0x*/**/float32
      - cdist/batches/**/x:*x0x*/**/wrt:*/**
      - cdist/batches/**/y:*x0/**/wrt:*/**
      - cdist/batches/x:2x3x0/y:2x5x0/float32
      - cdist/batches/x:2x3x0/y:2x5x0/p:1/float32
      - cdist/broadcast-batch/**/x:*x0/**/float32
      - cdist/broadcast-batch/**/x:*x0/**/wrt:*/**
      - cdist/broadcast-batch/**/x:*x0x*/**/float32
      - cdist/broadcast-batch/**/x:*x0x*/**/wrt:*/**
      - cdist/derived.other-forms/**/x:2x0x4/**
      - cdist/derived.other-forms/**/x:2x3/**
      - cdist/derived.other-forms/**/x:2x3x0x5/**
      - cdist/derived.other-forms/**/x:2x3x4x0x6/**
      - cdist/derived.other-forms/**/x:2x3x4x5/**
      - cdist/derived.other-forms/**/x:2x3x4x5x0/**
      - cdist/derived.other-forms/**/y:2x3x4x0x6/**
      - cdist/derived.other-forms/**/y:2x3x4x7x0/**
      - cdist/derived.other-forms/**/y:2x3x4x7x6/**
      - cdist/derived.other-forms/**/y:2x3x6x0/**
      - cdist/derived.other-forms/**/y:2x5x0/**
      - cdist/no-coordinates/**/float32
      - cdist/no-coordinates/**/float64/**
      - cdist/no-coordinates/**/layout:*/**
      - cdist/no-coordinates/**/via:by-matmul/**
    verdict: wrong-shape
    phase: forward
    reason: for an empty operand the batch axes are dropped or not broadcast
    link: https://github.com/PaddlePaddle/Paddle/pull/78440
  - select:
      - cdist/**/float64/**/wrt:*/**
      - cdist/derived.left-out/**/wrt:*/**
      - cdist/derived.other-forms/**/y:0x0/**/wrt:*/**
      - cdist/derived.other-forms/**/y:0x3/**/wrt:*/**
      - cdist/orders/**/x:0x0/**/wrt:*/**
      - cdist/orders/**/x:0x3/**/y:0x*/**/wrt:*/**
      - cdist/orders/**/x:2x0/**/y:4x0/**/wrt:*/**
      - cdist/orders/**/x:2x3/**/wrt:*/**
      - cdist/orders/**/y:0x0/**/wrt:*/**
      - cdist/orders/**/y:4x3/**/wrt:*/**
      - cdist/points/**/x:0x*/**/y:0x*/**/float*/**/wrt:*/**
      - cdist/points/**/x:2x0/**/y:0x*/**/float32/**/wrt:*/**
      - cdist/points/**/x:2x3/**/float32/**/wrt:*/**
      - cdist/points/**/y:4x0/**/float32/**/wrt:*/**
      - cdist/points/**/y:4x3/**/float32/**/wrt:*/**
    except:
      - cdist/**/check:second-order/**
      - cdist/**/float16/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
    link: https://github.com/PaddlePaddle/Paddle/pull/78440
  - select:
      - cdist/**/x:2x0x3/**
      - cdist/**/x:2x2x2x0/**
      - cdist/**/x:3x3x0/**
      - cdist/**/x:3x3x0x5/**
      - cdist/**/x:3x3x4/**
      - cdist/**/x:3x3x4x0/**
      - cdist/**/x:3x3x4x0x6/**
      - cdist/**/x:3x3x4x5/**
      - cdist/**/x:3x3x4x5x0/**
      - cdist/**/x:3x3x4x5x6/**
      - cdist/derived.near-misses/**/x:2x3x0x0/**
      - cdist/derived.near-misses/x:2x3x0/y:2x5x0x0/p:1/float32
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: conv1d/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: "the second backward pass of an empty input dies with SIGFPE"
  - select:
      - conv1d/**/x:2x2x3/**/wrt:x,weight,bias/**
      - conv1d/derived.left-out/**/x:2x2x3/**/wrt:*/**
      - conv1d/derived.other-forms/x:2x2x3/weight:3x2x0/bias:3/stride:4/float32/wrt:x
      - conv1d/derived.other-forms/x:2x2x3/weight:3x2x0/bias:3/stride:4/float32/wrt:x,bias
      - conv1d/derived.other-forms/x:2x2x3/weight:3x2x0/bias:3/stride:4/float32/wrt:x,weight
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select:
      - conv1d/**/weight:5x0x6/**/dilation:2/**
      - conv1d/**/weight:5x0x6/**/float64/**
      - conv1d/**/x:0x2x0/**/weight:3x2x3/**
      - conv1d/derived.left-out/**/x:0x2x0/**/bias:3/**
      - conv1d/derived.other-forms/**/x:0x3x3/**/dilation:*/**
      - conv1d/derived.other-forms/x:2x0x4/weight:5x0x6/float32/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - conv1d/**/bias:5/**
      - conv1d/**/x:0x0x4/**/bias:4/**
      - conv1d/**/x:2x0x4/**/weight:*x0x*/**/bias:4/**
      - conv1d/batch-and-channels/**/weight:*x0x*/**/bias:4/**/float32/**
      - conv1d/batch-and-channels/x:0x0x3/weight:4x0x2/bias:4/float64/**
      - conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/bias:4/float64/**
      - conv1d/bias-alone
      - conv1d/derived.left-out/**/x:0x0x3/**/bias:*/**
      - conv1d/derived.left-out/x:2x0x3/weight:8x0x2/bias:*/**
      - conv1d/derived.other-forms/**/x:*x0x*/**/bias:4/**
      - conv1d/groups/**/weight:8x0x2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select: conv1d/derived.left-out/x:1x1x1/weight:1x1x3/stride:2/float32/wrt:x,weight
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Right now Resize is only supported for contiguous Tensor. Tensor dims is #, Tensor layout is NCHW, Tensor stride is #. New dims is #."
    reason: the backward pass raises when the filter overhangs the input, so that the result is empty
  - select:
      - conv1d/**/weight:0x*/**/groups:2/**
      - conv1d/**/x:0x0x4/**/weight:0x*/**
      - conv1d/**/x:0x3x3/**/bias:0/**/float32/**
      - conv1d/**/x:0x3x4/**/weight:0x*/**
      - conv1d/**/x:2x0x4/**/weight:0x*/**
      - conv1d/batch-and-channels/**/x:*x0x*/**/weight:0x*/**/float*/**
      - conv1d/batch-and-channels/**/x:0x*/**/weight:0x*/**/float*/**
      - conv1d/batch-and-channels/**/x:2x3x3/**/float*/**
      - conv1d/derived.left-out/**/x:*x0x*/**/bias:0/**
      - conv1d/derived.left-out/**/x:2x3x4/**
      - conv1d/options/**/x:2x3x4/**
    except: conv1d/**/float16/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select:
      - conv1d/**/weight:0x3x6/**/float32/**
      - conv1d/**/x:2x3x0/**/weight:0x*/**
      - conv1d/**/x:2x6x0/**
      - conv1d/any-extent/x:2x2x0/weight:3x2x3/**
      - conv1d/derived.left-out/**/x:*x0/**/groups:2/**
      - conv1d/derived.left-out/x:1x1x1/weight:1x1x3/float*/**
      - conv1d/derived.left-out/x:2x2x0/weight:3x2x2/bias:*/**
      - conv1d/derived.left-out/x:2x2x0/weight:3x2x3/**
      - conv1d/derived.other-forms/**/x:2x3x3/**
      - conv1d/filter-past-input/x:1x1x1/weight:1x1x3/bias:1/float*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv1d/**/weight:5x0x6/**/stride:2/**
      - conv1d/batch-and-channels/x:0x0x3/weight:4x0x2/float32/**
      - conv1d/batch-and-channels/x:0x0x3/weight:4x0x2/float64/**
      - conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/float32/**
      - conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/float64/**
      - conv1d/derived.left-out/**/weight:4x0x2/**/dilation:2/**
      - conv1d/derived.left-out/**/weight:4x0x2/**/padding:1/**
      - conv1d/derived.left-out/**/weight:4x0x2/**/stride:*/**/padding:1,/**
      - conv1d/derived.left-out/**/weight:4x0x2/**/stride:2/**
      - conv1d/derived.left-out/**/weight:8x0x2/**/groups:2/**
      - conv1d/derived.left-out/**/x:1x0x3/**
      - conv1d/derived.left-out/x:0x0x4/weight:4x0x1/**
      - conv1d/derived.left-out/x:2x0x4/weight:4x0x1/**
      - conv1d/derived.other-forms/**/x:2x0x3/**/weight:4x0x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv2d/**/bias:*/**/check:second-order/**
      - conv2d/batch-and-channels/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: the second backward pass of an empty input dies with SIGFPE
  - select:
      - conv2d/**/x:2x2x3x3/**/wrt:x,weight,bias/**
      - conv2d/derived.left-out/**/x:2x2x3x3/**/wrt:*/**
      - conv2d/derived.other-forms/x:2x2x3x3/weight:3x2x0x2/bias:3/stride:5/float32/wrt:x
      - conv2d/derived.other-forms/x:2x2x3x3/weight:3x2x0x2/bias:3/stride:5/float32/wrt:x,bias
      - conv2d/derived.other-forms/x:2x2x3x3/weight:3x2x0x2/bias:3/stride:5/float32/wrt:x,weight
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select:
      - conv2d/**/x:0x2x3x0/**/weight:3x2x3x3/**
      - conv2d/**/x:2x0x4x5/**/float64/**
      - conv2d/any-extent/x:0x2x0x0/weight:3x2x3x3/**
      - conv2d/any-extent/x:0x2x0x4/weight:3x2x3x3/**
      - conv2d/derived.left-out/**/x:0x2x0x0/**/bias:3/**
      - conv2d/derived.left-out/**/x:0x2x0x4/**/bias:3/**
      - conv2d/derived.left-out/**/x:0x2x3x0/**/bias:3/**
      - conv2d/derived.left-out/x:0x2x0x0/weight:3x2x3x3/**
      - conv2d/derived.left-out/x:0x2x0x4/weight:3x2x3x3/**
      - conv2d/derived.other-forms/**/x:0x3x3x3/**/dilation:*/**
      - conv2d/derived.other-forms/x:2x0x4x5/weight:6x0x7x8/float32/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - conv2d/**/bias:6/**
      - conv2d/**/x:0x0x4x4/**/bias:4/**
      - conv2d/**/x:2x0x4x4/**/weight:*x0x*/**/bias:4/**
      - conv2d/batch-and-channels/**/weight:*x0x*/**/bias:4/**/float32/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:4x0x2x2/bias:4/float64/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/bias:4/float64/**
      - conv2d/bias-alone
      - conv2d/derived.left-out/**/x:0x0x3x3/**/bias:*/**
      - conv2d/derived.left-out/x:2x0x3x3/weight:8x0x2x2/bias:*/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/bias:4/**
      - conv2d/groups/**/weight:8x0x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select:
      - conv2d/**/x:2x2x0x0/**/weight:3x2x3x3/**
      - conv2d/derived.left-out/**/x:2x2x0x0/**/bias:3/**
      - conv2d/derived.left-out/**/x:2x2x0x0/**/groups:2/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select:
      - conv2d/**/weight:0x*/**/groups:2/**/float32/**
      - conv2d/**/x:0x0x4x4/**/weight:0x*/**
      - conv2d/**/x:0x3x4x4/**/weight:0x*/**
      - conv2d/**/x:2x0x4x4/**/weight:0x*/**
      - conv2d/**/x:2x3x4x4/**
      - conv2d/batch-and-channels/**/weight:0x*/**/float32/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:0x0x2x2/bias:0/float64/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:0x0x2x2/float64/**
      - conv2d/batch-and-channels/x:0x3x3x3/weight:0x3x2x2/bias:0/float64/**
      - conv2d/batch-and-channels/x:0x3x3x3/weight:0x3x2x2/float64/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:0x0x2x2/bias:0/float64/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:0x0x2x2/float64/**
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/bias:0/float64/**
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/float64/**
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:0/**
      - conv2d/derived.other-forms/**/x:0x*/**/bias:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select:
      - conv2d/**/x:2x0x4x5/**/stride:2/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:4x0x2x2/float32/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:4x0x2x2/float64/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/float32/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/float64/**
      - conv2d/derived.left-out/**/weight:4x0x2x2/**/dilation:2/**
      - conv2d/derived.left-out/**/weight:4x0x2x2/**/padding:1/**
      - conv2d/derived.left-out/**/weight:4x0x2x2/**/stride:*/**/padding:1,0/**
      - conv2d/derived.left-out/**/weight:4x0x2x2/**/stride:2/**
      - conv2d/derived.left-out/**/weight:8x0x2x2/**/groups:2/**
      - conv2d/derived.left-out/**/x:1x0x3x3/**
      - conv2d/derived.left-out/x:0x0x4x4/weight:4x0x1x1/**
      - conv2d/derived.left-out/x:2x0x4x4/weight:4x0x1x1/**
      - conv2d/derived.other-forms/**/x:2x0x3x3/**/weight:4x0x2x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv2d/**/x:2x2x0x4/**/weight:3x2x3x3/**
      - conv2d/**/x:2x2x3x0/**/weight:3x2x3x3/**
      - conv2d/**/x:2x3x3x0/**/weight:0x*/**
      - conv2d/**/x:2x3x4x5/**/float32/**
      - conv2d/derived.left-out/**/x:2x2x0x3/**/bias:*/**
      - conv2d/derived.left-out/**/x:2x2x0x3/**/groups:2/**
      - conv2d/derived.left-out/**/x:2x2x0x4/**/bias:*/**
      - conv2d/derived.left-out/**/x:2x2x2x0/**/groups:2/**
      - conv2d/derived.left-out/x:1x1x1x6/weight:1x1x3x3/float*/**
      - conv2d/derived.left-out/x:1x1x6x1/weight:1x1x3x3/float*/**
      - conv2d/derived.left-out/x:2x2x3x0/weight:3x2x2x2/bias:*/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/bias:0/**
      - conv2d/filter-past-input/x:1x1x1x6/weight:1x1x3x3/bias:1/float*/**
      - conv2d/filter-past-input/x:1x1x6x1/weight:1x1x3x3/bias:1/float*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: conv3d/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: "the second backward pass of an empty input dies with SIGFPE"
  - select:
      - conv3d/**/x:2x2x3x3x3/**/wrt:x,weight,bias/**
      - conv3d/derived.left-out/**/x:2x2x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/x:2x2x3x3x3/weight:3x2x0x2x2/bias:3/stride:6/float32/wrt:x
      - conv3d/derived.other-forms/x:2x2x3x3x3/weight:3x2x0x2x2/bias:3/stride:6/float32/wrt:x,bias
      - conv3d/derived.other-forms/x:2x2x3x3x3/weight:3x2x0x2x2/bias:3/stride:6/float32/wrt:x,weight
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select:
      - conv3d/**/dilation:6/**
      - conv3d/**/x:0x*/**/weight:3x2x3x3x3/**/wrt:x,weight/**
      - conv3d/any-extent/**/x:0x*/**/weight:3x2x3x3x3/**/float32
      - conv3d/any-extent/**/x:0x*/**/weight:3x2x3x3x3/**/wrt:*/**
      - conv3d/derived.left-out/**/x:0x*/**/bias:3/**/float32
      - conv3d/derived.left-out/**/x:0x*/**/bias:3/**/wrt:x,weight,bias/**
      - conv3d/derived.left-out/**/x:0x*/**/weight:3x2x3x3x3/**/float32
    except: conv3d/**/x:0x2x3x4x5/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - conv3d/**/x:0x0x4x4x4/**/bias:4/**
      - conv3d/**/x:2x0x4x4x4/**/weight:*x0x*/**/bias:4/**
      - conv3d/batch-and-channels/**/weight:*x0x*/**/bias:4/**/float32/**
      - conv3d/batch-and-channels/x:0x0x3x3x3/weight:4x0x2x2x2/bias:4/float64/**
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/bias:4/float64/**
      - conv3d/bias-alone
      - conv3d/derived.left-out/**/x:0x0x3x3x3/**/bias:*/**
      - conv3d/derived.left-out/x:2x0x3x3x3/weight:8x0x2x2x2/bias:*/**
      - conv3d/derived.other-forms/**/x:*x0x*/**/bias:4/**/float32/**
      - conv3d/groups/**/weight:8x0x2x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select:
      - conv3d/**/x:2x2x0x0x5/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x2x3x0x0/**/weight:3x2x3x3x3/**
      - conv3d/any-extent/x:2x2x0x4x0/weight:3x2x3x3x3/**
      - conv3d/derived.left-out/**/x:2x2x0x0x4/**/groups:2/**
      - conv3d/derived.left-out/**/x:2x2x0x0x5/**/bias:3/**
      - conv3d/derived.left-out/**/x:2x2x3x0x0/**/bias:3/**
      - conv3d/derived.left-out/x:2x2x0x3x0/weight:2x1x2x2x2/groups:*/**
      - conv3d/derived.left-out/x:2x2x0x4x0/weight:3x2x2x2x2/bias:*/**
      - conv3d/derived.left-out/x:2x2x0x4x0/weight:3x2x3x3x3/**
      - conv3d/derived.left-out/x:2x2x2x0x0/weight:2x1x2x2x2/groups:*/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select:
      - conv3d/**/weight:0x*/**/groups:2/**
      - conv3d/**/x:0x0x4x4x4/**/weight:0x*/**
      - conv3d/**/x:0x3x4x4x4/**/weight:0x*/**
      - conv3d/**/x:2x0x3x3x3/**/bias:0/**/float*/**
      - conv3d/**/x:2x0x4x4x4/**/weight:0x*/**
      - conv3d/**/x:2x3x4x4x4/**
      - conv3d/batch-and-channels/**/x:0x*/**/weight:0x*/**/float*/**
      - conv3d/batch-and-channels/**/x:2x0x3x3x3/**/weight:0x*/**/float*/**
      - conv3d/batch-and-channels/**/x:2x3x3x3x3/**/float*/**
      - conv3d/derived.other-forms/**/x:0x3x3x3x3/**/weight:0x3x2x2x2/**
    except: conv3d/**/float16/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select:
      - conv3d/**/x:2x2x0x0x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x2x0x4x5/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x2x3x0x5/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x3x0x3x3/**/weight:4x3x2x2x2/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/**/x:2x6x0x3x3/**
      - conv3d/derived.left-out/**/x:2x2x0x0x0/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x0x0x0/**/groups:2/**
      - conv3d/derived.left-out/**/x:2x2x0x3x3/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x0x3x4/**/groups:2/**
      - conv3d/derived.left-out/**/x:2x2x0x4x5/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x2x0x4/**/groups:2/**
      - conv3d/derived.left-out/**/x:2x2x2x3x0/**/groups:2/**
      - conv3d/derived.left-out/**/x:2x2x3x0x3/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x3x0x5/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x3x3x0/**/bias:*/**
      - conv3d/derived.left-out/**/x:2x2x3x4x0/**/bias:*/**
      - conv3d/derived.left-out/x:1x1x1x4x6/weight:1x1x3x3x3/float*/**
      - conv3d/derived.left-out/x:1x1x6x4x1/weight:1x1x3x3x3/float*/**
      - conv3d/derived.other-forms/**/x:*x0x*/**/bias:0/**/float32/**
      - conv3d/derived.other-forms/x:2x3x0x3x3/weight:0x3x2x2x2/bias:0/float64/wrt:x,weight,bias
      - conv3d/filter-past-input/x:1x1x1x4x6/weight:1x1x3x3x3/bias:1/float*/**
      - conv3d/filter-past-input/x:1x1x6x4x1/weight:1x1x3x3x3/bias:1/float*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv3d/batch-and-channels/x:0x0x3x3x3/weight:4x0x2x2x2/float32/**
      - conv3d/batch-and-channels/x:0x0x3x3x3/weight:4x0x2x2x2/float64/**
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/float32/**
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/float64/**
      - conv3d/derived.left-out/**/weight:4x0x2x2x2/**/dilation:2/**
      - conv3d/derived.left-out/**/weight:4x0x2x2x2/**/padding:1/**
      - conv3d/derived.left-out/**/weight:4x0x2x2x2/**/stride:*/**/padding:1,0,2/**
      - conv3d/derived.left-out/**/weight:4x0x2x2x2/**/stride:2/**
      - conv3d/derived.left-out/**/weight:8x0x2x2x2/**/groups:2/**
      - conv3d/derived.left-out/**/x:1x0x3x3x3/**
      - conv3d/derived.left-out/x:0x0x4x4x4/weight:4x0x1x1x1/**
      - conv3d/derived.left-out/x:2x0x4x4x4/weight:4x0x1x1x1/**
      - conv3d/derived.other-forms/**/x:2x0x3x3x3/**/weight:4x0x2x2x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv_transpose1d/**/stride:*/**/dilation:2/**
      - conv_transpose1d/**/weight:2x0x1/**/groups:2/**
      - conv_transpose1d/**/weight:2x0x1/**/padding:4/**
      - conv_transpose1d/**/x:0x2x0/**/padding:1/**
      - conv_transpose1d/derived.other-forms/x:2x2x0/weight:*x0x*/**
      - conv_transpose1d/stride-past-filter/**/x:0x2x0/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**/weight:2x0x1/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose1d/**/groups:-1/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: conv_transpose1d/**/x:0x2x3/**/dilation:*/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select: conv_transpose1d/derived.left-out/**/bias:2/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose1d/**/dilation:5/**
      - conv_transpose1d/**/padding:5/**
      - conv_transpose1d/**/weight:2x4x1/**/groups:2/**
      - conv_transpose1d/**/x:2x2x0/**/padding:1/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**/weight:2x4x1/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose2d/**/weight:2x0x1x1/**/padding:5/**
      - conv_transpose2d/**/x:2x2x0x3/**/stride:3/**
      - conv_transpose2d/any-extent/x:0x2x0x0/weight:2x3x2x2/**
      - conv_transpose2d/any-extent/x:0x2x0x4/weight:2x3x2x2/**
      - conv_transpose2d/any-extent/x:0x2x3x0/weight:2x3x2x2/**
      - conv_transpose2d/derived.left-out/x:0x2x0x0/weight:2x3x2x2/padding:*/**
      - conv_transpose2d/derived.left-out/x:0x2x0x4/weight:2x3x2x2/padding:*/**
      - conv_transpose2d/derived.left-out/x:0x2x3x0/weight:2x3x2x2/padding:*/**
      - conv_transpose2d/derived.other-forms/**/x:*x0/**/weight:2x0x1x1/**
      - conv_transpose2d/stride-past-filter/**/x:0x2x2x0/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**/weight:2x0x1x1/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose2d/**/groups:-1/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - conv_transpose2d/**/dilation:0/**
      - conv_transpose2d/**/x:0x2x2x3/**/dilation:*/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - conv_transpose2d/**/x:2x0x3x3/**/padding:5/**
      - conv_transpose2d/**/x:2x2x0x0/**/padding:*/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select: conv_transpose2d/derived.left-out/**/bias:2/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose2d/**/x:2x2x0x4/**/padding:1/**
      - conv_transpose2d/any-extent/x:2x2x3x0/weight:2x3x2x2/**
      - conv_transpose2d/derived.left-out/x:2x2x3x0/weight:2x3x2x2/padding:*/**
      - conv_transpose2d/derived.other-forms/**/x:2x2x2x0/**/weight:2x4x1x1/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**/weight:2x4x1x1/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose3d/**/x:0x*/**/weight:2x3x2x2x2/**/padding:*/**/wrt:x,weight/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/padding:6/**
      - conv_transpose3d/any-extent/**/x:0x*/**/padding:*/**/float32
      - conv_transpose3d/any-extent/**/x:0x*/**/padding:*/**/wrt:*/**
      - conv_transpose3d/derived.left-out/**/x:0x*/**/weight:2x3x2x2x2/**/padding:*/**/float32
    except: conv_transpose3d/**/x:0x2x3x4x5/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose3d/**/groups:-1/**
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select:
      - conv_transpose3d/**/dilation:0/**
      - conv_transpose3d/**/x:0x3x3x3x3/**/weight:3x4x2x2x2/**/dilation:*/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - conv_transpose3d/**/x:2x2x0x0x5/**/padding:1/**
      - conv_transpose3d/**/x:2x2x0x4x0/**/padding:1/**
      - conv_transpose3d/**/x:2x2x3x0x0/**/padding:1/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select: conv_transpose3d/derived.left-out/**/bias:2/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**/float32/**
      - conv_transpose3d/**/x:2x2x0x0x0/**/padding:*/**
      - conv_transpose3d/**/x:2x2x0x4x5/**/padding:1/**
      - conv_transpose3d/**/x:2x2x0x4x5/**/stride:6/**
      - conv_transpose3d/**/x:2x2x3x0x5/**/padding:*/**
      - conv_transpose3d/**/x:2x2x3x4x0/**/padding:1/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: count_nonzero/**/axis:empty/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - cross_entropy/**/x:2x0x4x5/**/reduction:none/**
      - cross_entropy/all-ignored/**/reduction:none/**
      - cross_entropy/any-dimension/x:2x0/target:2/reduction:none/float32/**
      - cross_entropy/any-dimension/x:2x0/target:2/reduction:none/float64/**
      - cross_entropy/no-class-to-name/**/reduction:none/**
      - cross_entropy/sequences/x:2x0x4/target:2x4/reduction:none/float32/**
      - cross_entropy/sequences/x:2x0x4/target:2x4/reduction:none/float64/**
    verdict: uninitialised
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select: cross_entropy/all-ignored/**/reduction:sum/**
    verdict: wrong-value
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select:
      - cross_entropy/**/target:2=2/**
      - cross_entropy/**/target:2x4/**/reduction:sum/**/float32/**
      - cross_entropy/**/target:2x4/**/reduction:sum/**/float64/**
      - cross_entropy/**/target:2x4/**/weight:0/**/float32/**
      - cross_entropy/**/target:2x4/**/weight:0/**/float64/**
      - cross_entropy/**/target:2x4x5/**/reduction:sum/**
      - cross_entropy/**/x:2x0/**/ignore_index:*/**
      - cross_entropy/**/x:2x0/**/target:*/**/reduction:sum/**/float64/**
      - cross_entropy/**/x:2x0/**/weight:0/**/float64/**
      - cross_entropy/any-dimension/**/target:2/**/weight:0/**/float32/**
      - cross_entropy/any-dimension/x:2x0/target:2/float32/**
      - cross_entropy/any-dimension/x:2x0/target:2/float64/**
      - cross_entropy/any-dimension/x:2x0/target:2/reduction:sum/float32/**
      - cross_entropy/images/x:2x0x4x5/target:2x4x5/float*/**
      - cross_entropy/no-class-to-name/x:0/target:scalar/float*/**
      - cross_entropy/sequences/x:2x0x4/target:2x4/float32/**
      - cross_entropy/sequences/x:2x0x4/target:2x4/float64/**
    verdict: missing-error
    phase: forward
    reason: an index out of range is accepted when a tensor is empty
  - select: ctc_loss/**/x:2x3x4/**/target:3x5/**
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select:
      - ctc_loss/**/x:2x2x3x4/**
      - ctc_loss/any-dimension/**/x:2x3x4/**
      - ctc_loss/derived.near-misses/x:2x3x4/target:3x5x0/input_lengths:3/target_lengths:3/float32
      - ctc_loss/only-blanks
    verdict: bad-control
    phase: forward
    reason: target lengths that are all 0 end the process with SIGFPE, whatever the shapes
  - select:
      - ctc_loss/**/target:0x3x5/**
      - ctc_loss/**/x:2x3x4/**/target:0x5/**
    verdict: bad-control
    phase: forward
    reason: the shapes of the targets and the lengths are not checked, also with nothing empty; an empty one may segfault
  - select: ctc_loss/**/x:2x3x4/**/target:0x0/**
    verdict: bad-control
    phase: forward
    reason: the shapes of the targets and the lengths are not checked, also with nothing empty; an empty one may segfault
  - select:
      - ctc_loss/**/x:0x0x4/**/target:0x*/**
      - ctc_loss/any-dimension/**/x:0x3x4/**
      - ctc_loss/any-dimension/**/x:2x0x4/**
      - ctc_loss/derived.other-forms
      - ctc_loss/no-steps
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The input size can not be zero. (at <path>:#)"
    reason: "a check refuses empty scores"
  - select: deform_conv2d/**/x:2x3x3x3/**/offset:0x8x2x2/**
    verdict: crash
    phase: forward
    reason: empty offsets that do not fit the images are not checked, and end the process
  - select:
      - deform_conv2d/**/mask:0x4x2x2x2/**
      - deform_conv2d/**/mask:2x4x2x2x0/**
      - deform_conv2d/**/offset:2x8x2x2x0/**
      - deform_conv2d/**/x:0x3x3x3/**/mask:2x4x2x2/**
      - deform_conv2d/**/x:0x3x3x3/**/offset:2x8x2x2/**
      - deform_conv2d/**/x:3x3x3x3/**
    verdict: bad-control
    phase: forward
    reason: the shapes of the offsets and the mask are not checked, also with nothing empty; an empty one may segfault
  - select:
      - deform_conv2d/any-extent/**/offset:*x0/**
      - deform_conv2d/any-extent/**/offset:1x8x0x3/**
      - deform_conv2d/derived.other-forms/**/weight:6x3x2x2/**
      - deform_conv2d/derived.other-forms/**/x:1x2x1x4/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The output's size is expected to be greater than #. But received: output's size is #. The output's size is computed by ((input_size + # * padding - (dilation * (filter_si"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: deg2rad/**/bool/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select: diff/**/axis:-3/**
    verdict: bad-control
    phase: forward
    reason: an axis out of range is not refused with nothing empty either
  - select:
      - dist/**/p:-1/**
      - dist/**/p:-inf/**
    verdict: wrong-value
    phase: forward
    reason: for a negative order, the norm of no elements is 0, not inf
  - select:
      - dist/derived.near-misses/**/float32/**
      - dist/derived.near-misses/**/float64/**
      - dist/mismatch
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: divide/derived.more-dtypes/**/x:scalar/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select:
      - dot/derived.near-misses/**/complex64/**
      - dot/derived.near-misses/**/float32/**
      - dot/derived.near-misses/**/float64/**
      - dot/derived.near-misses/**/int*/**
      - dot/mismatched-vectors
    verdict: missing-error
    phase: forward
    reason: contracted lengths that differ are accepted when a tensor is empty
  - select:
      - einsum/**/xs:2x1+0x2/**/wrt:xs_0
      - einsum/**/xs:2x2x3x1+2x2x3x0/**/wrt:xs_0
      - einsum/**/xs:scalar+0x3/**/wrt:xs_0/**
    verdict: crash
    phase: backward
    reason: the gradient of an operand that is broadcast against an empty one ends the process with SIGFPE
  - select: einsum/**/xs:2x0+4/**/wrt:xs_1/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: the backward pass raises when an operand is empty and another needs no gradient
  - select:
      - embedding/**/index:0x*/**/padding_idx:*/**
      - embedding/**/padding_idx:-3/**
      - embedding/**/padding_idx:-6/**
      - embedding/**/weight:0x3/**/padding_idx:*/**
    verdict: bad-control
    phase: forward
    reason: an index out of range is not refused with nothing empty either
  - select:
      - fft.fft/**/x:*x0x*/**/axis:-2/**
      - fft.fft/**/x:0/**/axis:0/**
      - fft.fft/**/x:0/**/norm:*/**
      - fft.fft/**/x:0x2x3/**
      - fft.fft/any-axis/**/x:0/**/complex64/**
      - fft.fft/any-axis/**/x:0/**/float32/**
      - fft.fft/any-axis/**/x:0/**/float64/**
      - fft.fft/any-axis/**/x:0/**/int*/**
      - fft.fft/any-axis/**/x:0x0/**/complex64/**
      - fft.fft/any-axis/**/x:0x0/**/float32/**
      - fft.fft/any-axis/**/x:0x0/**/float64/**
      - fft.fft/any-axis/**/x:0x0/**/int*/**
      - fft.fft/any-axis/**/x:0x3/**/axis:0/**/complex64/**
      - fft.fft/any-axis/**/x:0x3/**/axis:0/**/float32/**
      - fft.fft/any-axis/**/x:0x3/**/axis:0/**/int*/**
      - fft.fft/any-axis/x:0x3/axis:0/float64/**
      - fft.fft/any-axis/x:2x0/complex*/**
      - fft.fft/any-axis/x:2x0/float32/**
      - fft.fft/any-axis/x:2x0/float64/**
      - fft.fft/any-axis/x:2x0/int*/**
      - fft.fft/derived.left-out/**/axis:*/**
      - fft.fft/derived.left-out/x:0x2x3x0/float32
      - fft.fft/derived.left-out/x:0x3x0/float32
      - fft.fft/derived.left-out/x:2x0x0/float32
      - fft.fft/derived.left-out/x:2x2x3x0/float32
      - fft.fft/derived.left-out/x:3x0/complex64
      - fft.fft/derived.near-misses/x:0x3x0/complex64
      - fft.fft/higher-ranks/x:0x0x0/**
      - fft.fft/higher-ranks/x:0x3x0/float*/**
      - fft.fft/higher-ranks/x:2x0x0/**
      - fft.fft/higher-ranks/x:2x3x0/float*/**
      - fft.fft/norms/x:0x0/norm:*/**
      - fft.fft/norms/x:2x0/norm:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.fftfreq/**/float32/**
      - fft.fftfreq/**/float64/**
    verdict: divergent
    phase: forward
    error: "ValueError: d or n should not be #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select: fft.fftn
    except:
      - fft.fftn/**/*float16/**
      - fft.fftn/**/axes:-2,-1/**
      - fft.fftn/**/axes:0,1,2/**
      - fft.fftn/**/s:*/**
      - fft.fftn/**/x:0x2x4/**/axes:*/**
      - fft.fftn/**/x:0x3x4/**/axes:*/**/complex64/**
      - fft.fftn/**/x:0x4/**/axes:*/**
      - fft.fftn/batched/**/x:0x3x4/**
      - fft.fftn/batched/**/x:2x0/**
      - fft.fftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.fftn/derived.left-out/x:0x3/axes:1,/**
      - fft.fftn/derived.more-dtypes
      - fft.fftn/derived.near-misses/**/x:0x3/**
      - fft.fftn/derived.near-misses/**/x:2x0/**
      - fft.fftn/derived.other-forms
      - fft.fftn/higher-ranks/**/x:2x0x4/**/axes:*/**
      - fft.fftn/norms/**/x:0x3/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: fft.hfft/**/x:0x1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.hfftn/**/x:*x0x*/**/axes:1,2/**
      - fft.hfftn/**/x:0x2x3/**/float64
      - fft.hfftn/any-dimension/x:0x3/**
      - fft.hfftn/derived.left-out/**/x:0x2x3/**
      - fft.hfftn/derived.left-out/x:0x3/axes:0,1/norm:ortho/complex64
      - fft.hfftn/derived.near-misses/x:0x2x3/complex*/**
      - fft.hfftn/derived.near-misses/x:0x2x3/float32
      - fft.hfftn/derived.near-misses/x:0x3/norm:forward/complex64
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ifft/**/x:*x0x*/**/axis:-2/**
      - fft.ifft/**/x:0/**/axis:0/**
      - fft.ifft/**/x:0/**/norm:*/**
      - fft.ifft/**/x:0x2x3/**
      - fft.ifft/any-axis/**/x:0/**/complex64/**
      - fft.ifft/any-axis/**/x:0/**/float32/**
      - fft.ifft/any-axis/**/x:0/**/float64/**
      - fft.ifft/any-axis/**/x:0/**/int*/**
      - fft.ifft/any-axis/**/x:0x0/**/complex64/**
      - fft.ifft/any-axis/**/x:0x0/**/float32/**
      - fft.ifft/any-axis/**/x:0x0/**/float64/**
      - fft.ifft/any-axis/**/x:0x0/**/int*/**
      - fft.ifft/any-axis/**/x:0x3/**/axis:0/**/complex64/**
      - fft.ifft/any-axis/**/x:0x3/**/axis:0/**/float32/**
      - fft.ifft/any-axis/**/x:0x3/**/axis:0/**/int*/**
      - fft.ifft/any-axis/x:0x3/axis:0/float64/**
      - fft.ifft/any-axis/x:2x0/complex*/**
      - fft.ifft/any-axis/x:2x0/float32/**
      - fft.ifft/any-axis/x:2x0/float64/**
      - fft.ifft/any-axis/x:2x0/int*/**
      - fft.ifft/derived.left-out/**/axis:*/**
      - fft.ifft/derived.left-out/x:0x2x3x0/float32
      - fft.ifft/derived.left-out/x:0x3x0/float32
      - fft.ifft/derived.left-out/x:2x0x0/float32
      - fft.ifft/derived.left-out/x:2x2x3x0/float32
      - fft.ifft/derived.left-out/x:3x0/complex64
      - fft.ifft/derived.near-misses/x:0x3x0/complex64
      - fft.ifft/higher-ranks/x:0x0x0/**
      - fft.ifft/higher-ranks/x:0x3x0/float*/**
      - fft.ifft/higher-ranks/x:2x0x0/**
      - fft.ifft/higher-ranks/x:2x3x0/float*/**
      - fft.ifft/norms/x:0x0/norm:*/**
      - fft.ifft/norms/x:2x0/norm:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: fft.ifftn
    except:
      - fft.ifftn/**/*float16/**
      - fft.ifftn/**/axes:-2,-1/**
      - fft.ifftn/**/axes:0,1,2/**
      - fft.ifftn/**/s:*/**
      - fft.ifftn/**/x:0x2x4/**/axes:*/**
      - fft.ifftn/**/x:0x3x4/**/axes:*/**/complex64/**
      - fft.ifftn/**/x:0x4/**/axes:*/**
      - fft.ifftn/batched/**/x:0x3x4/**
      - fft.ifftn/batched/**/x:2x0/**
      - fft.ifftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.ifftn/derived.left-out/x:0x3/axes:1,/**
      - fft.ifftn/derived.more-dtypes
      - fft.ifftn/derived.near-misses/**/x:0x3/**
      - fft.ifftn/derived.near-misses/**/x:2x0/**
      - fft.ifftn/derived.other-forms
      - fft.ifftn/higher-ranks/**/x:2x0x4/**/axes:*/**
      - fft.ifftn/norms/**/x:0x3/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ihfft/**/x:*x0x*/**/axis:-2/**
      - fft.ihfft/**/x:0/**/axis:0/**
      - fft.ihfft/**/x:0x2x3/**
      - fft.ihfft/any-axis/**/x:0/**/float32/**
      - fft.ihfft/any-axis/**/x:0/**/float64/**
      - fft.ihfft/any-axis/**/x:0/**/int*/**
      - fft.ihfft/any-axis/**/x:0x0/**/float32/**
      - fft.ihfft/any-axis/**/x:0x0/**/float64/**
      - fft.ihfft/any-axis/**/x:0x3/**/axis:0/**/float32/**
      - fft.ihfft/any-axis/**/x:0x3/**/axis:0/**/float64/**
      - fft.ihfft/any-axis/**/x:0x3/**/axis:0/**/int*/**
      - fft.ihfft/any-axis/x:0x0/axis:0/int*/**
      - fft.ihfft/any-axis/x:0x0/int*/**
      - fft.ihfft/any-axis/x:2x0/float32/**
      - fft.ihfft/any-axis/x:2x0/float64/**
      - fft.ihfft/any-axis/x:2x0/int*/**
      - fft.ihfft/derived.left-out/**/axis:*/**
      - fft.ihfft/derived.left-out/x:0x2x3x0/float32
      - fft.ihfft/derived.left-out/x:0x3x0/float32
      - fft.ihfft/derived.left-out/x:2x0x0/float32
      - fft.ihfft/derived.left-out/x:2x2x3x0/float32
      - fft.ihfft/derived.left-out/x:3x0/float32
      - fft.ihfft/derived.near-misses/x:0x3x0/float32
      - fft.ihfft/higher-ranks/x:0x0x0/**
      - fft.ihfft/higher-ranks/x:0x3x0/float*/**
      - fft.ihfft/higher-ranks/x:2x0x0/**
      - fft.ihfft/higher-ranks/x:2x3x0/float*/**
      - fft.ihfft/norms/x:0x0/norm:*/**
      - fft.ihfft/norms/x:2x0/norm:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fft.irfft/**/x:0x1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.irfftn/**/x:0x3x1/**
      - fft.irfftn/**/x:2x0x0/**/axes:-1,0/**
      - fft.irfftn/**/x:2x3x0/**/axes:-1,0/**
      - fft.irfftn/all-axes/**/x:0x3/**/float32/**
      - fft.irfftn/all-axes/x:0x3/complex*/**
      - fft.irfftn/all-axes/x:0x3/float64/**
      - fft.irfftn/batched/x:0x0x4/axes:1,2/complex*/**
      - fft.irfftn/batched/x:0x0x4/axes:1,2/float32/**
      - fft.irfftn/batched/x:0x0x4/axes:1,2/float64/**
      - fft.irfftn/batched/x:2x0x4/axes:1,2/complex*/**
      - fft.irfftn/batched/x:2x0x4/axes:1,2/float32/**
      - fft.irfftn/batched/x:2x0x4/axes:1,2/float64/**
      - fft.irfftn/derived.left-out/**/x:*x0x*/**/float32
      - fft.irfftn/derived.left-out/**/x:0x3/**/axes:0,1/**
      - fft.irfftn/derived.left-out/**/x:0x3/**/norm:*/**
      - fft.irfftn/derived.left-out/**/x:0x3x2x3/**
      - fft.irfftn/derived.left-out/x:0x0x4/complex64
      - fft.irfftn/derived.left-out/x:0x2x4/float32
      - fft.irfftn/derived.left-out/x:0x4/float32
      - fft.irfftn/derived.near-misses/**/x:0x2/**
      - fft.irfftn/derived.near-misses/x:0x0x4/axes:1,2/complex64
      - fft.irfftn/derived.near-misses/x:2x0x3x4/axes:1,2/complex64
      - fft.irfftn/higher-ranks/x:0x0x4/float*/**
      - fft.irfftn/higher-ranks/x:0x3x4/float*/**
      - fft.irfftn/higher-ranks/x:2x0x4/float*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.rfft/**/x:*x0x*/**/axis:-2/**
      - fft.rfft/**/x:0/**/axis:0/**
      - fft.rfft/**/x:0x2x3/**
      - fft.rfft/any-axis/**/x:0/**/float32/**
      - fft.rfft/any-axis/**/x:0/**/float64/**
      - fft.rfft/any-axis/**/x:0/**/int*/**
      - fft.rfft/any-axis/**/x:0x0/**/float32/**
      - fft.rfft/any-axis/**/x:0x0/**/float64/**
      - fft.rfft/any-axis/**/x:0x3/**/axis:0/**/float32/**
      - fft.rfft/any-axis/**/x:0x3/**/axis:0/**/float64/**
      - fft.rfft/any-axis/**/x:0x3/**/axis:0/**/int*/**
      - fft.rfft/any-axis/x:0x0/axis:0/int*/**
      - fft.rfft/any-axis/x:0x0/int*/**
      - fft.rfft/any-axis/x:2x0/float32/**
      - fft.rfft/any-axis/x:2x0/float64/**
      - fft.rfft/any-axis/x:2x0/int*/**
      - fft.rfft/derived.left-out/**/axis:*/**
      - fft.rfft/derived.left-out/x:0x2x3x0/float32
      - fft.rfft/derived.left-out/x:0x3x0/float32
      - fft.rfft/derived.left-out/x:2x0x0/float32
      - fft.rfft/derived.left-out/x:2x2x3x0/float32
      - fft.rfft/derived.left-out/x:3x0/float32
      - fft.rfft/derived.near-misses/x:0x3x0/float32
      - fft.rfft/higher-ranks/x:0x0x0/**
      - fft.rfft/higher-ranks/x:0x3x0/float*/**
      - fft.rfft/higher-ranks/x:2x0x0/**
      - fft.rfft/higher-ranks/x:2x3x0/float*/**
      - fft.rfft/norms/x:0x0/norm:*/**
      - fft.rfft/norms/x:2x0/norm:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select:
      - fft.rfftfreq/**/float32/**
      - fft.rfftfreq/**/float64/**
    verdict: divergent
    phase: forward
    error: "ValueError: d or n should not be #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select:
      - fft.rfftn/**/x:0/**/float64/**
      - fft.rfftn/**/x:0/**/int*/**
      - fft.rfftn/**/x:0x*/**/axes:-1,0/**
      - fft.rfftn/all-axes/**/x:*x0/**/float32/**
      - fft.rfftn/all-axes/**/x:*x0/**/float64/**
      - fft.rfftn/all-axes/**/x:*x0/**/int*/**
      - fft.rfftn/all-axes/**/x:0/**/float32/**
      - fft.rfftn/batched/**/x:*x0/**/axes:1,2/**/float32/**
      - fft.rfftn/batched/**/x:*x0/**/axes:1,2/**/float64/**
      - fft.rfftn/batched/**/x:*x0/**/axes:1,2/**/int*/**
      - fft.rfftn/batched/**/x:0x*/**/axes:0,/**/float32/**
      - fft.rfftn/batched/**/x:0x*/**/axes:0,/**/int32/**
      - fft.rfftn/batched/**/x:0x*/**/axes:0,/**/int64/**
      - fft.rfftn/batched/x:0x0/axes:0,/float64/**
      - fft.rfftn/batched/x:0x3/axes:0,/float64/**
      - fft.rfftn/derived.left-out/**/x:*x0/**
      - fft.rfftn/derived.near-misses/**/x:0/**
      - fft.rfftn/higher-ranks/x:0x0x0/**
      - fft.rfftn/higher-ranks/x:0x3x0/**
      - fft.rfftn/higher-ranks/x:2x0x0/float*/**
      - fft.rfftn/higher-ranks/x:2x3x0/float*/**
      - fft.rfftn/norms/**/x:*x0/**/axes:1,/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select:
      - fft.rfftn/**/x:2x0x0/**/axes:-1,0/**
      - fft.rfftn/**/x:2x3x0/**/axes:-1,0/**
      - fft.rfftn/all-axes/x:0x3/float32/**
      - fft.rfftn/all-axes/x:0x3/float64/**
      - fft.rfftn/all-axes/x:0x3/int*/**
      - fft.rfftn/batched/x:0x0x4/axes:1,2/float32/**
      - fft.rfftn/batched/x:0x0x4/axes:1,2/float64/**
      - fft.rfftn/batched/x:0x0x4/axes:1,2/int*/**
      - fft.rfftn/batched/x:2x0x4/axes:1,2/float32/**
      - fft.rfftn/batched/x:2x0x4/axes:1,2/float64/**
      - fft.rfftn/batched/x:2x0x4/axes:1,2/int*/**
      - fft.rfftn/derived.left-out/**/x:0x3/**/axes:0,1/**
      - fft.rfftn/derived.left-out/**/x:0x3/**/norm:*/**
      - fft.rfftn/derived.left-out/**/x:0x3x2x3/**
      - fft.rfftn/derived.left-out/x:0x0x2x3/float32
      - fft.rfftn/derived.left-out/x:0x0x4/float32
      - fft.rfftn/derived.left-out/x:0x2x4/float32
      - fft.rfftn/derived.left-out/x:0x4/float32
      - fft.rfftn/derived.left-out/x:2x0x2x3/float32
      - fft.rfftn/derived.near-misses/**/x:*x0x*/**/axes:1,2/**
      - fft.rfftn/derived.near-misses/**/x:0x2/**
      - fft.rfftn/higher-ranks/x:0x0x4/float*/**
      - fft.rfftn/higher-ranks/x:0x3x4/float*/**
      - fft.rfftn/higher-ranks/x:2x0x4/float*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - flip/**/axis:1,-1/**
      - flip/**/x:0x3x5/**
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - fold/**/x:2x0x20/**/float64/**
      - fold/**/x:2x0x30/**/float64/**
      - fold/any-dimension/**/x:2x0x20/**/float32/**
      - fold/any-dimension/**/x:2x0x30/**/float32/**
      - fold/derived.more-dtypes/**/x:2x0x20/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is #, memory's size is #."
    reason: no channels are refused only by a check of memory deep inside the op
  - select:
      - fold/**/dilation:19/**
      - fold/**/x:*x0/**/float64/**
      - fold/any-dimension/**/x:*x0/**/float32/**
      - fold/any-dimension/**/x:*x0x*/**/output_size:0x*/**/padding:1/**/float*/**
      - fold/any-dimension/**/x:0x*/**/output_size:0x*/**/padding:1/**/float*/**
      - fold/any-dimension/**/x:2x12x6/**/float*/**
      - fold/derived.left-out/**/output_size:8x0/**
      - fold/derived.left-out/**/x:*x0/**/dilation:2/**
      - fold/derived.left-out/**/x:*x0/**/output_size:0x*/**
      - fold/derived.more-dtypes/**/kernel_size:1x1/**
      - fold/derived.more-dtypes/**/kernel_size:2x2/**
      - fold/derived.more-dtypes/**/x:*x0/**/kernel_size:2x3/**
    except:
      - fold/**/float16/**
      - fold/derived.left-out/**/padding:1/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: (InvalidArgument) The `output_height` should be greater than zero, but received output_height: # ."
      - "ValueError: (InvalidArgument) The `output_width` should be greater than zero, but received output_width: # ."
      - "ValueError: (InvalidArgument) The sliding blocks calculated from input spatial size (#), kernel_sizes (#), strides (#), dilations (#), is (#), which should be a positive integer."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - fractional_max_pool2d/**/output_size:-1x0/**
      - fractional_max_pool2d/**/output_size:0x-1/**
      - fractional_max_pool2d/**/x:0x3x4x5/**/output_size:-1x3/**
      - fractional_max_pool2d/derived.near-misses/**/x:2x0x4x5/**
      - fractional_max_pool2d/derived.near-misses/x:0x3x0x5/output_size:-1x3/float32
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a negative output size is accepted and becomes part of the shape
  - select:
      - fractional_max_pool2d/**/output_size:2x2/**
      - fractional_max_pool2d/**/x:2x2x0x5/**/output_size:2x3/**
      - fractional_max_pool2d/**/x:2x3x0x5/**
    verdict: missing-error
    phase: forward
    reason: an image with no pixels is accepted, although the output needs a maximum of them
  - select:
      - fractional_max_pool3d/**/output_size:-1x0x3/**
      - fractional_max_pool3d/**/x:0x3x4x4x5/**/output_size:-1x2x3/**
      - fractional_max_pool3d/derived.near-misses/**/x:0x3x0x4x5/**
      - fractional_max_pool3d/derived.near-misses/**/x:1x2x4x4x5/**
      - fractional_max_pool3d/derived.near-misses/**/x:2x0x4x4x5/**
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a negative output size is accepted and becomes part of the shape
  - select:
      - fractional_max_pool3d/**/output_size:2x2x2/**
      - fractional_max_pool3d/**/x:1x2x0x4x5/**/output_size:2x2x3/**
      - fractional_max_pool3d/**/x:2x3x0x4x5/**
      - fractional_max_pool3d/**/x:2x3x4x0x5/**
    verdict: missing-error
    phase: forward
    reason: an image with no pixels is accepted, although the output needs a maximum of them
  - select:
      - gather/**/index:2x4/**/float64/**
      - gather/**/index:2x4/**/int*/**
      - gather/**/index:2x5x4/**/float64/**
      - gather/**/index:2x5x4/**/int*/**
      - gather/**/index:3/**/float32/**
      - gather/**/index:3/**/float64/**
      - gather/**/index:3/**/int*/**
      - gather/**/x:0x3/**/index:4x3/**/float32/**
      - gather/any-dimension/**/index:4x3/**/float64/**
      - gather/any-dimension/**/index:4x3/**/int*/**
      - gather/any-dimension/x:2x0/index:2x4/axis:-1/float32/**
      - gather/derived.left-out/**/index:2x2/**
      - gather/other-ranks/x:2x0x4/index:2x5x4/axis:1/float32/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - gather_nd/**/index:4x1x2/**
      - gather_nd/**/index:4x2/**
      - gather_nd/**/index:4x5x2/**
      - gather_nd/**/x:0x2x3/**/index:4x1/**
      - gather_nd/any-dimension/x:0x3/index:4x1/**
      - gather_nd/derived.near-misses/**/x:0/**
      - gather_nd/derived.near-misses/**/x:0x3/**
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select:
      - gather_nd/**/index:4x1=4/**
      - gather_nd/**/x:0x0/**/index:4x1/**
    verdict: missing-error
    phase: forward
    reason: "indices into an empty tensor are not checked, and the result is never written"
  - select:
      - getitem/**/key:...+3@bool/**/layout:sliced/**
      - getitem/index-tensors/x:0x3/key:...+4@int64/float32/wrt:x/layout:offset
      - getitem/index-tensors/x:0x3/key:...+4@int64/float32/wrt:x/layout:sliced
      - getitem/index-tensors/x:0x3/key:...+4@int64/float32/wrt:x/layout:stepped
    verdict: uninitialised
    phase: forward
    reason: an index tensor or mask after an ellipsis is applied to the first axis when it or the input is empty
  - select:
      - getitem/**/x:0x3/**/key:...+0@int64/**/float*/**/wrt:x
      - getitem/**/x:0x3/**/key:...+0@int64/**/float64/**
      - getitem/**/x:0x3/**/key:...+0@int64/**/int*/**
      - getitem/**/x:2x0/**/key:...+0@int64/**/float*/**/wrt:x
      - getitem/**/x:2x0/**/key:...+0@int64/**/float64/**
      - getitem/**/x:2x0/**/key:...+0@int64/**/int*/**
      - getitem/**/x:2x3/**/key:...+0@int64/**/float*/**/wrt:x
      - getitem/**/x:2x3/**/key:...+0@int64/**/float64/**
      - getitem/**/x:2x3/**/key:...+0@int64/**/int*/**
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/check:second-order
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/layout:expanded
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/layout:offset
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/check:second-order
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/layout:expanded
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/layout:offset
      - getitem/index-tensors/x:2x3/key:...+0@int64/float32
      - getitem/index-tensors/x:2x3/key:...+0@int64/float32/wrt:x/check:second-order
      - getitem/index-tensors/x:2x3/key:...+0@int64/float32/wrt:x/layout:expanded
    verdict: wrong-shape
    phase: forward
    reason: an index tensor or mask after an ellipsis is applied to the first axis when it or the input is empty
  - select:
      - getitem/**/key:...+0@int64/**/bfloat16/**
      - getitem/**/key:0@int64+0@int64/**/bfloat16/**
      - getitem/**/key:0@int64+:+0@int64/**/bfloat16/**
      - getitem/**/key:0@int64/**/*float16/**
      - getitem/**/key:1+0@int64/**/bfloat16/**
      - getitem/index-tensors/**/x:3x4/**/bfloat16/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), <dtype>) of kernel `gather_nd` is not registered. Selected wrong DataType `<dtype>`. Paddle support following DataTypes: <dtype"
    reason: an empty index goes to gather_nd, which lacks the half-precision kernels that any other index has
  - select:
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:3@int64=3+:+3@int64/**
      - getitem/**/key:4@int64+4@int64/**
      - getitem/**/x:*x0/**/key:...+4@int64/**
      - getitem/**/x:0x*/**/key:4@int64/**
      - getitem/derived.near-misses/**/x:2x3x0x2/**
    verdict: bad-control
    phase: forward
    reason: a tensor of indices is not checked, also with nothing empty; an index into nothing segfaults
    link: https://github.com/PaddlePaddle/Paddle/pull/78464
  - select:
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/layout:sliced
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/layout:stepped
      - getitem/index-tensors/x:0x3/key:...+0@int64/float32/wrt:x/layout:transposed
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/layout:sliced
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/layout:stepped
      - getitem/index-tensors/x:2x0/key:...+0@int64/float32/wrt:x/layout:transposed
      - getitem/masks/x:2x0/key:...+0@bool/float32/wrt:x/layout:sliced
    verdict: bad-control
    phase: forward
    reason: on a view, an index tensor or mask after an ellipsis is applied to the first axis, also with nothing empty
  - select:
      - grid_sample/**/grid:2x1x4x2/**/mode:nearest/**/padding_mode:*/**
      - grid_sample/**/padding_mode:*/**/float64/**
      - grid_sample/**/x:2x1x3x0/**/float32/**
      - grid_sample/**/x:2x3x2x0/**/padding_mode:*/**
      - grid_sample/derived.near-misses/**/x:*x0x*/**/padding_mode:*/**
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/padding_mode:*/**
    verdict: missing-error
    phase: forward
    reason: an image with no pixel to sample is accepted
  - select:
      - grid_sample/**/grid:1x1x1x2x3/**/wrt:grid/**
      - grid_sample/images/x:2x3x0x2/grid:2x5x1x2/float32/wrt:grid
      - grid_sample/images/x:2x3x0x2/grid:2x5x1x2/float64/wrt:grid
      - grid_sample/padding-alone/x:1x2x0x3/grid:1x2x2x2/float32/wrt:grid
      - grid_sample/padding-alone/x:1x2x0x3/grid:1x2x2x2/float64/wrt:grid
      - grid_sample/widths/x:1x2x2x0/grid:1x2x3x2/float32/wrt:grid
      - grid_sample/widths/x:1x2x2x0/grid:1x2x3x2/float64/wrt:grid
    verdict: bad-control
    phase: backward
    reason: the backward pass ends the process with nothing empty too
  - select:
      - grid_sample/**/x:0x0x3x4x2/**
      - grid_sample/**/x:2x2x0x4x2/**
      - grid_sample/**/x:2x2x3x0x2/**
      - grid_sample/**/x:2x2x3x4x2/**
      - grid_sample/**/x:2x3x4x2x0/**
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select:
      - group_norm/**/bias:6/**/float32/**/wrt:bias/**
      - group_norm/**/weight:6/**/float32/**/wrt:weight,bias/**
      - group_norm/**/weight:6/**/float32/**/wrt:weight/**
      - group_norm/**/weight:6/**/float64/**/wrt:bias/**
      - group_norm/**/weight:6/**/float64/**/wrt:weight,bias/**
      - group_norm/**/weight:6/**/float64/**/wrt:weight/**
      - group_norm/**/x:1x4x0x1x2x2/**/wrt:bias/**
      - group_norm/**/x:1x4x0x1x2x2/**/wrt:weight,bias/**
      - group_norm/**/x:1x4x0x1x2x2/**/wrt:weight/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: group_norm/**/weight:*/**/float*/**/wrt:*/**
    except:
      - group_norm/**/check:second-order/**
      - group_norm/**/float16/**
      - group_norm/**/weight:0/**
      - group_norm/**/wrt:bias/**
      - group_norm/**/wrt:weight,bias/**
      - group_norm/**/wrt:weight/**
      - group_norm/**/wrt:x,bias/**
      - group_norm/**/wrt:x/**
      - group_norm/**/x:0x*/**
      - group_norm/derived.near-misses
    verdict: divergent
    phase: backward
    reason: "follows empty-groups-gradient/nan: Unless the batch is empty, the gradient of the weight is NaN."
  - select:
      - group_norm/any-dimension/**/weight:0/**/float*/**
      - group_norm/derived.left-out/**/bias:0/**
      - group_norm/derived.left-out/**/weight:0/**
      - group_norm/derived.other-forms/**/weight:0/**
      - group_norm/optional-inputs/**/x:*x0x*/**
      - group_norm/other-ranks/**/bias:0/**
    except: group_norm/**/float16/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But received: groups is [#], channels is [#], the Attr(data_layout) is [NCHW]. Th"
    reason: "on purpose (groups-of-no-channels/refused): the call raises, since there are more groups than channels"
  - select: gru/**/x:0x*/**/weight_ih:15x4/**/bias:15/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: gru/**/weight_ih:15x0/**/bias:15/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The attribute(concated_ranks) length must be equal to the output tensor number."
    reason: a weight with no elements raises when the weights are joined into one buffer
  - select:
      - gru/**/x:2x0x4/**/bias:15/**
      - gru/unused-weights
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty batch raises that a tensor holds no memory
  - select: gru/any-dimension/**/bias:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of GRUCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: gru_cell/**/weight_ih:0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of GRUCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select:
      - histogram/**/bins:3/**/density:true/**/float64/**
      - histogram/**/density:true/**/layout:*/**
      - histogram/options/**/bins:3/**/density:true/**/float32
    verdict: wrong-value
    phase: forward
    reason: the density of no samples is 0, where that of samples outside the range is NaN
  - select:
      - histogram/**/bins:1/**/float*/**
      - histogram/**/bins:4/**/float*/**
      - histogram/**/weights:2x0/**/int*/**
      - histogram/**/x:*x0x*/**/bins:3/**/float*/**
      - histogram/**/x:0/**/weights:0/**/int*/**
      - histogram/any-shape/**/x:*x0/**/float*/**
      - histogram/any-shape/**/x:0/**/float*/**
      - histogram/any-shape/**/x:0x*/**/float*/**
      - histogram/derived.other-forms/**/bins:3/**
      - histogram/options/**/bins:3/**/float32/**
      - histogram/options/**/bins:3/**/float64/**
    except:
      - histogram/**/check:*/**
      - histogram/**/density:true/**
      - histogram/**/float16/**
      - histogram/options/**/weights:0/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the counts have the input's dtype, which they have at no other size
  - select:
      - hypot/unused-x/**/wrt:x,y/**
      - hypot/unused-y/**/wrt:x,y/**
    except: hypot/**/check:second-order/**
    verdict: bad-control
    phase: backward
    reason: a NaN or inf in one operand spreads to its gradient, at length 1 too
  - select:
      - index_add/**/axis:2/**/float*/**
      - index_add/**/axis:2/**/int*/**
      - index_add/**/axis:3/**
      - index_add/**/axis:4/**
      - index_add/**/x:scalar/**/index:0/**
      - index_add/derived.near-misses/**/index:0/**/axis:1/**
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/index:3=3/**
      - index_add/**/index:4=4/**
      - index_add/**/source:2x4/**/int*/**
      - index_add/**/source:3/**/float*/**
      - index_add/**/source:3/**/int*/**
      - index_add/**/x:0x0/**/index:4/**/int*/**
      - index_add/**/x:0x0x3/**
      - index_add/**/x:0x2/**
      - index_add/**/x:2x0x0/**
      - index_add/**/x:2x1x0x0/**
      - index_add/any-dimension/**/source:2x4/**/float*/**
      - index_add/any-dimension/**/source:4x3/**/float*/**
      - index_add/any-dimension/**/source:4x3/**/int*/**
      - index_add/any-dimension/**/x:0x0/**/index:4/**/float*/**
      - index_add/derived.near-misses/**/x:0x0/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - index_add/**/index:5/**
      - index_add/**/source:2x2x1x3x0/**
      - index_add/**/source:2x2x4x0/**
      - index_add/**/x:*x0/**/source:0/**
      - index_add/**/x:*x0/**/source:4x3/**/int*/**
      - index_add/**/x:*x0x*/**/source:4x0/**
      - index_add/**/x:0/**/index:4/**
      - index_add/**/x:0x3x3x2/**
      - index_add/**/x:2x1x3x0x2/**
      - index_add/**/x:2x3x0x2/**
      - index_add/derived.left-out/**/index:4/**
      - index_add/derived.left-out/**/source:*x0x*/**
      - index_add/derived.left-out/**/source:2x1x3x0/**
      - index_add/derived.left-out/**/x:0x*/**
      - index_add/derived.left-out/**/x:2x3/**
      - index_add/derived.near-misses/**/index:4/**/source:4x3/**/float*/**
      - index_add/derived.near-misses/**/source:0x0/**
      - index_add/derived.near-misses/**/x:*x0/**/source:*x0x*/**
      - index_add/derived.near-misses/**/x:0x*/**/source:*x0x*/**
      - index_add/derived.near-misses/**/x:0x3x3/**/index:4/**/axis:1/**
      - index_add/derived.near-misses/**/x:2x1x3x2/**
      - index_add/derived.near-misses/**/x:3x0/**
      - index_add/derived.near-misses/x:0x2x0/**
      - index_add/derived.near-misses/x:2x0x3x3/**
      - index_add/derived.near-misses/x:2x2x1x3x0/**
      - index_add/derived.near-misses/x:2x2x3x0/**
      - index_add/invalid/**/source:0x3/**
      - index_add/invalid/**/x:3x0/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - index_add/**/x:*x0/**/float*/**/wrt:source/**
      - index_add/**/x:0/**/float*/**/wrt:source/**
      - index_add/**/x:0x*/**/float*/**/wrt:source/**
      - index_add/derived.other-forms/**/wrt:source/**
    except: index_add/**/x:2x3/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - index_add/**/x:2x3/**/source:4x3/**
      - index_add/**/x:3x2/**/source:2x2/**
      - index_add/derived.left-out/**/x:2x0/**/index:0/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select: index_fill/**/index:0/**/value:scalar/**/wrt:*/**
    except:
      - index_fill/**/axis:2/**
      - index_fill/**/check:second-order/**
      - index_fill/**/wrt:x/**
      - index_fill/derived.left-out
    verdict: missing-grad
    phase: backward
    reason: when nothing is written, the value gets no gradient
  - select:
      - index_fill/**/index:2/**/wrt:value/**
      - index_fill/**/index:3/**/wrt:value/**
      - index_fill/**/index:4/**/wrt:value/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - index_fill/**/index:2=5/**
      - index_fill/**/index:3=3/**
      - index_fill/**/x:0/**/index:2/**
      - index_fill/**/x:0x2/**/index:1/**
      - index_fill/**/x:0x5x4/**
      - index_fill/**/x:2x7x0/**
      - index_fill/derived.left-out/**/index:2/**
      - index_fill/derived.left-out/**/x:0x*/**/index:3/**
      - index_fill/derived.left-out/**/x:0x*/**/index:4/**
      - index_fill/derived.near-misses/**/x:*x0x*/**
      - index_fill/derived.near-misses/**/x:0x4/**
      - index_fill/invalid/**/x:*x0/**
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_fill/derived.left-out/**/index:0/**/wrt:x,value/**
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - index_put/**/indices:3+2/**
      - index_put/**/x:0/**/indices:2/**
      - index_put/**/x:0x5x4/**
      - index_put/**/x:3x4x1x0x2/**
      - index_put/**/x:5x0/**/values:2x4/**
      - index_put/**/x:5x0x2/**
      - index_put/**/x:5x4x0/**
      - index_put/derived.near-misses/x:0x5x0/**
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: index_put/more-scalar-indices-than-axes
    verdict: missing-error
    phase: forward
    reason: a key that does not fit the tensor is accepted when a tensor is empty
  - select:
      - index_put/**/indices:0@bool/**/wrt:values/**
      - index_put/**/indices:3+1/**/wrt:values/**
      - index_put/**/values:*x0/**/wrt:values/**
      - index_put/**/x:0x4/**/wrt:values/**
      - index_put/derived.other-forms/**/values:0/**/wrt:values/**
      - index_put/several-indices/**/x:*x0/**/wrt:values/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: index_put/**/check:out/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select:
      - index_put/**/indices:0+0+0/**
      - index_put/**/x:3/**
      - index_put/**/x:4/**/indices:0+0/**
      - index_put/**/x:4/**/values:scalar/**
      - index_put/derived.near-misses/**/values:1/**
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
  - select:
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_put/**/x:0x2/**
      - index_put/derived.near-misses/**/x:*x0/**/indices:3+1/**
      - index_put/derived.near-misses/**/x:0x4/**
      - index_put/derived.near-misses/**/x:3x4x0x0/**
      - index_put/derived.near-misses/x:0x0/**
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_put/**/x:0x3/**/values:2/**
    verdict: bad-control
    phase: forward
    reason: shapes that do not broadcast are not refused with nothing empty either
  - select:
      - index_select/**/index:3/**/via:gather/**
      - index_select/**/x:0x2x3/**/via:gather/**
      - index_select/any-dimension/x:0x3/index:4/float32/wrt:x/via:gather
      - index_select/derived.left-out/x:0x3x3/index:4/float32/via:gather
      - index_select/derived.left-out/x:0x4/index:2/float32/via:gather
      - index_select/derived.near-misses/x:0/index:4/float32/via:gather
    verdict: uninitialised
    phase: forward
    reason: gather accepts an index into an empty axis, and returns unwritten memory
  - select:
      - index_select/**/index:4=4/**
      - index_select/**/x:*x0/**/index:4/**/axis:-1/**/via:gather/**
      - index_select/**/x:0x0/**/index:4/**/bfloat16/**
      - index_select/**/x:0x0/**/index:4/**/bool/**
      - index_select/**/x:0x0/**/index:4/**/complex64/**
      - index_select/**/x:0x0/**/index:4/**/float32/**
      - index_select/**/x:2x0x1x0/**/index:4/**/bfloat16/**
      - index_select/**/x:2x0x1x0/**/index:4/**/complex64/**
      - index_select/**/x:2x0x1x0/**/index:4/**/float64/**
      - index_select/**/x:2x0x1x0/**/index:4/**/int*/**
      - index_select/any-dimension/**/x:*x0/**/index:4/**/axis:*/**/via:gather/**
      - index_select/any-dimension/x:0x0/index:4/axis:-1/float64/**
      - index_select/any-dimension/x:0x0/index:4/axis:-1/int*/**
      - index_select/any-dimension/x:0x0/index:4/axis:1/float64/**
      - index_select/any-dimension/x:0x0/index:4/axis:1/int*/**
      - index_select/any-dimension/x:0x0/index:4/float64/**
      - index_select/any-dimension/x:0x0/index:4/int*/**
      - index_select/beyond-the-axis
      - index_select/derived.left-out/x:0x3x0/index:4/**
      - index_select/derived.near-misses/x:2x0x3/index:4/axis:1/float32/via:gather
      - index_select/derived.near-misses/x:2x0x3x3/index:4/axis:1/float32/via:gather
      - index_select/other-ranks/**/x:2x0x1x0/**/index:4/**/float32/**
      - index_select/other-ranks/x:2x0x1x0/index:4/axis:-1/bool
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: index_select/**/axis:-3/**/via:gather/**
    verdict: bad-control
    phase: forward
    reason: an axis out of range is not refused with nothing empty either
  - select:
      - inner/**/x:*x0/**/complex64/**/wrt:y/**
      - inner/**/x:*x0/**/float64/**/wrt:y/**
      - inner/**/x:*x0x*/**/y:*x0/**/wrt:y/**
      - inner/**/x:*x0x*/**/y:0x*/**/wrt:y/**
      - inner/**/x:0/**/y:*x0/**/wrt:y/**
      - inner/**/x:0x*/**/complex64/**/wrt:y/**
      - inner/**/x:0x*/**/float64/**/wrt:y/**
      - inner/**/x:0x*/**/y:*x0x*/**/wrt:y/**
      - inner/**/x:0x*/**/y:0x*/**/float32/**/wrt:y/**
      - inner/**/x:0x3x0/**/wrt:y/**
      - inner/**/x:2x0/**/y:*x0/**/float32/**/wrt:y/**
      - inner/**/x:2x0x4/**/wrt:y/**
      - inner/**/x:2x3x0/**/y:*x0/**/wrt:y/**
      - inner/**/x:2x3x4/**/wrt:x/**
      - inner/**/y:0x2/**/wrt:x/**
      - inner/**/y:2x5x4/**/wrt:y/**
      - inner/**/y:3/**/wrt:y/**
      - inner/derived.other-forms/x:2x2x2x0/y:0x0/float32/wrt:y
      - inner/matrices/**/y:*x0/**/float32/**/wrt:y/**
      - inner/matrices/x:0x3/y:4x3/float32/wrt:y
      - inner/matrices/x:2x3/y:0x3/complex64/wrt:x
      - inner/matrices/x:2x3/y:0x3/float32/wrt:x
      - inner/matrices/x:2x3/y:0x3/float64/wrt:x
      - inner/other-ranks/**/y:0/**/wrt:y/**
      - inner/vectors/x:0/y:0/complex64/wrt:y
      - inner/vectors/x:0/y:0/float32/wrt:y
      - inner/vectors/x:0/y:0/float64/wrt:y
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - inner/**/x:1x1/**/float32
      - inner/**/x:1x1/**/wrt:*/**
      - inner/**/x:2x2x2x2x0/**/wrt:y/**
      - inner/derived.other-forms/x:0x0/y:4x0/float32/wrt:y
    verdict: bad-control
    phase: forward
    reason: an operand of one element is taken for a scalar, with nothing empty too
  - select:
      - instance_norm/**/x:*x0x*/**/check:second-order/**
      - instance_norm/**/x:0x*/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: "the second backward pass of an empty input dies with SIGFPE"
  - select:
      - instance_norm/**/x:*x0x*/**/weight:3/**/eps:0.0009765625/**/float32/**
      - instance_norm/**/x:2x0x3x4x5/**
      - instance_norm/derived.near-misses/x:2x0x4/weight:3/bias:3/eps:0.0009765625/float64
      - instance_norm/invalid/**/x:2x0x3/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - interpolate/**/x:0x0x4x4/**/scale_factor:0.125/**
      - interpolate/**/x:0x3x4x4/**/scale_factor:0.125/**
      - interpolate/**/x:2x0x4x4/**/scale_factor:0.125/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - interpolate/derived.left-out/**/x:0x0x0x3/**
      - interpolate/derived.left-out/**/x:0x3x0x3/**
      - interpolate/derived.left-out/**/x:2x0x0x3/**
      - interpolate/derived.left-out/**/x:2x3x0x3/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select:
      - interpolate/**/scale_factor:0.0/**
      - interpolate/**/size:*x0/**/layout:expanded/**
      - interpolate/**/size:*x0/**/layout:sliced/**
      - interpolate/**/size:*x0/**/layout:transposed/**
      - interpolate/**/size:0/**/mode:linear/**/float*/**
      - interpolate/**/size:0/**/mode:linear/**/wrt:x/**
      - interpolate/**/size:0x*/**/int32/**
      - interpolate/**/size:0x*/**/int64
      - interpolate/**/size:2x0/**
      - interpolate/**/size:3x0x2/**
      - interpolate/**/size:3x3x0/**
      - interpolate/**/x:*x0x*/**/bfloat16
      - interpolate/**/x:*x0x*/**/bfloat16/**/wrt:x/**
      - interpolate/**/x:*x0x*/**/size:0x*/**
      - interpolate/**/x:*x0x*/**/size:2x8/**/int32/**
      - interpolate/**/x:*x0x*/**/size:2x8/**/int64
      - interpolate/**/x:0x*/**/size:*x0/**/wrt:x
      - interpolate/**/x:0x*/**/size:0x*/**/layout:*/**
      - interpolate/**/x:0x*/**/size:0x4/**/wrt:x/**
      - interpolate/**/x:0x0x0x2x5/**/float32
      - interpolate/**/x:0x0x0x2x5/**/wrt:x/**
      - interpolate/**/x:0x0x0x4/**
      - interpolate/**/x:0x2x3x3/**/size:*x0/**/float32
      - interpolate/**/x:0x3x0x2x5/**/float32
      - interpolate/**/x:0x3x0x2x5/**/wrt:x/**
      - interpolate/**/x:0x3x0x4/**
      - interpolate/**/x:0x3x4x0/**/bfloat16/**
      - interpolate/**/x:0x3x4x0/**/float*/**
      - interpolate/**/x:2x0x0x2x5/**/float32
      - interpolate/**/x:2x0x0x2x5/**/wrt:x/**
      - interpolate/**/x:2x0x0x4/**
      - interpolate/**/x:2x2x3x3/**/size:0x0/**/wrt:x/**
      - interpolate/**/x:2x2x3x3/**/size:0x4/**/wrt:x/**
      - interpolate/**/x:2x2x3x3/**/size:3x0/**/wrt:x/**
      - interpolate/**/x:2x3x0x4/**
      - interpolate/**/x:2x3x4x4/**
      - interpolate/aligned/**/x:*x0/**/mode:bicubic/**
      - interpolate/aligned/**/x:*x0/**/mode:linear/**/float32
      - interpolate/aligned/**/x:*x0/**/mode:linear/**/wrt:x/**
      - interpolate/aligned/**/x:*x0x*/**/mode:bilinear/**
      - interpolate/aligned/**/x:*x0x*/**/mode:trilinear/**
      - interpolate/any-size/**/x:0x*/**/size:0x*/**/float32
      - interpolate/any-size/**/x:2x2x3x3/**/size:*x0/**/float32
      - interpolate/any-size/**/x:2x2x3x3/**/size:0x*/**/float32
      - interpolate/any-volume
      - interpolate/derived.left-out/**/x:*x0/**
      - interpolate/derived.left-out/**/x:*x0x*/**/mode:trilinear/**
      - interpolate/derived.more-dtypes/**/size:3x0/**
      - interpolate/derived.more-dtypes/**/x:*x0x*/**/size:2x8/**/layout:*/**
      - interpolate/derived.other-forms/**/x:0x*/**/size:0x*/**
      - interpolate/images/**/x:*x0x*/**/float*/**
      - interpolate/signals/**/x:*x0/**/mode:linear/**/float32
      - interpolate/signals/**/x:*x0/**/mode:linear/**/wrt:x/**
      - interpolate/volumes/**/x:*x0/**/float32
      - interpolate/volumes/**/x:*x0/**/wrt:x/**
    except:
      - interpolate/**/mode:area/**
      - interpolate/**/mode:nearest-exact/**
      - interpolate/**/x:0x0x4x5/**
      - interpolate/**/x:2x0x4x5/**
      - interpolate/**/x:2x3x0x0/**
      - interpolate/**/x:2x3x0x2x0/**
      - interpolate/**/x:2x3x0x5/**
      - interpolate/**/x:2x3x3x0/**
      - interpolate/**/x:2x3x4x2x0/**
      - interpolate/aligned/**/x:2x3x0/**
      - interpolate/aligned/x:0x0x2x4x2/**
      - interpolate/aligned/x:0x0x4x3/**
      - interpolate/aligned/x:2x0x2x4x2/**
      - interpolate/aligned/x:2x0x4x3/**
      - interpolate/aligned/x:2x3x0x3/**
      - interpolate/aligned/x:2x3x2x0x2/**
      - interpolate/derived.left-out/x:0x0x2x4x2/**
      - interpolate/derived.left-out/x:2x0x2x4x2/**
      - interpolate/derived.left-out/x:2x3x2x0x2/size:3x3x3/mode:trilinear/float32
      - interpolate/signals/x:2x3x0/size:5/**
    verdict: divergent
    phase: forward
    error:
      - "AssertionError: Each dimension size given in out_shape must be greater than #."
      - "ValueError: (InvalidArgument) The shape of input(x) should be larger than #, but received shape[#] is #"
      - "ValueError: (InvalidArgument) out_h in Attr(out_shape) of Op(interpolate) should be greater than #."
      - "ValueError: Attr(scale) should be greater than zero."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: isin/**/y:scalar/**/*float16/**
    verdict: bad-control
    phase: forward
    reason: the result has a wrong shape with nothing empty too
  - select:
      - isin/**/x:*x0/**/y:0/**/*float16/**
      - isin/**/x:0/**/y:0/**/*float16/**
      - isin/**/x:0x*/**/*float16/**
      - isin/**/x:2x0x1x3/**/*float16/**
      - isin/**/y:3/**/*float16/**
      - isin/**/y:4/**/*float16/**
      - isin/derived.more-dtypes/**/x:0/**
      - isin/derived.more-dtypes/**/x:0x*/**
      - isin/derived.more-dtypes/**/x:2x0/**
      - isin/derived.more-dtypes/**/x:2x0x1x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), <dtype>) of kernel `argsort` is not registered. Selected wrong DataType `<dtype>`. Paddle support following DataTypes: <dtype>."
      - "RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), <dtype>) of kernel `searchsorted` is not registered. Selected wrong DataType `<dtype>`. Paddle support following DataTypes: <dt"
    reason: "refused on purpose: isin sorts unless the set is small beside its other operand, and cannot sort this dtype at any size (the source of paddle.isin)"
  - select:
      - istft/any-dimension
      - istft/derived.left-out
      - istft/derived.more-dtypes/**/wrt:*/**
      - istft/derived.other-forms
      - istft/empty-batch
    verdict: divergent
    phase: forward
    error: "AssertionError: x should not be an empty tensor."
    reason: "refused on purpose: istft takes no empty tensor (the check in paddle.signal)"
  - select:
      - l1_loss/**/target:1x3/**/check:second-order/**
      - l1_loss/broadcast/**/x:0/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: "the second backward pass segfaults when a target is broadcast to an empty input"
  - select:
      - layer_norm/**/eps:0.0009765625/**/float32/**/wrt:weight/**
      - layer_norm/**/float32/**/wrt:bias/**
      - layer_norm/**/float32/**/wrt:weight,bias/**
      - layer_norm/**/float64/**/wrt:bias/**
      - layer_norm/**/float64/**/wrt:weight,bias/**
      - layer_norm/**/float64/**/wrt:weight/**
      - layer_norm/**/normalized_shape:4x0/**/wrt:weight/**
      - layer_norm/**/x:*x0x*/**/float32/**/wrt:weight/**
      - layer_norm/bias-over-two-axes/x:0x3x0/normalized_shape:3x0/weight:3x0/bias:3x0/float32/wrt:weight
      - layer_norm/bias-over-two-axes/x:0x3x4/normalized_shape:3x4/weight:3x4/bias:3x4/float32/wrt:weight
      - layer_norm/bias-over-two-axes/x:2x3x0/normalized_shape:3x0/weight:3x0/bias:3x0/float32/wrt:weight
      - layer_norm/other-ranks/x:0x3x4x5/normalized_shape:4x5/weight:4x5/float32/wrt:weight
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: linalg.cond/any-order/**/complex64/**
    except: linalg.cond/**/p:fro/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty complex input gives a complex condition number; any other gives a real one
  - select: linalg.cond/**/p:fro/**/complex64/**
    verdict: bad-control
    phase: forward
    reason: complex numbers are squared without conjugation, with nothing empty too
  - select: linalg.cross/**/wrt:*/**
    except:
      - linalg.cross/**/*float16/**
      - linalg.cross/**/wrt:x,y/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms
      - linalg.cross/unused-operand
    verdict: bad-control
    phase: backward
    reason: the backward pass ends the process with nothing empty too
  - select:
      - linalg.det/**/x:0x2x3/**
      - linalg.det/**/x:0x3x4/**
      - linalg.det/**/x:0x3x4x4x2/**
      - linalg.det/derived.near-misses/**/x:*x0x*/**
      - linalg.det/derived.near-misses/x:0x3x3x2/float32
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select:
      - linalg.det/derived.near-misses/**/x:0/**
      - linalg.det/not-a-matrix
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select:
      - linalg.eigh/any-dimension/**/complex64/**
      - linalg.eigh/values-and-vectors/**/complex64/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty complex input gives complex eigenvalues; any other gives real ones
  - select:
      - linalg.eigvalsh/any-dimension/**/complex64/**
      - linalg.eigvalsh/one-value-a-row/**/complex64/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty complex input gives complex eigenvalues; any other gives real ones
  - select:
      - linalg.householder_product/derived.other-forms/**/wrt:tau/**
      - linalg.householder_product/no-reflectors/**/wrt:tau/**
    verdict: missing-grad
    phase: backward
    reason: "with no reflectors the scales get no gradient"
  - select: linalg.householder_product/**/x:0x*/**/tau:0x0/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: an empty matrix makes an inner reshape ambiguous, or leaves the backward pass a null tensor
  - select:
      - linalg.inv/**/x:0x3/**
      - linalg.inv/**/x:2x0x1/**
      - linalg.inv/**/x:2x2x0/**
      - linalg.inv/**/x:3x0/**
      - linalg.inv/derived.near-misses/**/x:0x2/**
      - linalg.inv/derived.near-misses/x:0x0x2/float32
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select:
      - linalg.lu_solve/any-dimension
      - linalg.lu_solve/derived.more-dtypes/**/wrt:x,y/**
      - linalg.lu_solve/no-right-hand-sides
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The dims of Input(X) should be greater than #."
    reason: an inner helper of the LU kernel refuses any length of 0
  - select: linalg.lu_unpack/**/x:0x2/**
    verdict: missing-error
    phase: forward
    reason: "the shape of the pivots is not checked"
  - select:
      - linalg.lu_unpack/**/pivots:2x0x4x2/**
      - linalg.lu_unpack/**/pivots:2x2x0x4/**
      - linalg.lu_unpack/**/pivots:2x2x0x4x5/**
      - linalg.lu_unpack/**/pivots:2x3/**
      - linalg.lu_unpack/**/x:0x*/**/pivots:*x0x*/**
      - linalg.lu_unpack/**/x:0x5x2/**
      - linalg.lu_unpack/**/x:2x2x3x0x5x6/**
      - linalg.lu_unpack/**/x:2x3x4x0/**
      - linalg.lu_unpack/**/x:2x3x4x5x0/**
      - linalg.lu_unpack/**/x:3x0/**/pivots:0x*/**
      - linalg.lu_unpack/**/x:3x0x2/**
      - linalg.lu_unpack/**/x:3x3/**
      - linalg.lu_unpack/**/x:5x2/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0x*/**/pivots:*x0/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0x*/**/pivots:0x*/**
      - linalg.lu_unpack/derived.near-misses/**/x:0x*/**/pivots:0x*/**
      - linalg.lu_unpack/derived.near-misses/**/x:2x3x0x5x6/**
      - linalg.lu_unpack/derived.near-misses/x:0x3x0/pivots:0/float32
      - linalg.lu_unpack/derived.near-misses/x:2x0x4x5x2/pivots:2x0x4/float32
      - linalg.lu_unpack/derived.near-misses/x:2x2x0x4x5/pivots:2x0x4/float32
      - linalg.lu_unpack/derived.near-misses/x:2x2x0x4x5x6/pivots:2x0x4x5/float32
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked
  - select:
      - linalg.matrix_exp/**/x:0x3x3/**/float*/**
      - linalg.matrix_exp/**/x:0x3x4x4/**/float*/**
      - linalg.matrix_exp/**/x:0x4x4/**
      - linalg.matrix_exp/any-dimension/**/x:*x0/**/float*/**
      - linalg.matrix_exp/any-dimension/**/x:*x0x*/**/float*/**
      - linalg.matrix_exp/derived.other-forms
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: every empty input raises, from a maximum over an empty axis inside the op
  - select: linalg.matrix_norm/**/complex64/**
    except: linalg.matrix_norm/**/ord:*/**
    verdict: bad-control
    phase: forward
    reason: complex numbers are squared without conjugation, with nothing empty too
  - select:
      - linalg.matrix_norm/derived.near-misses/**/ord:1/**
      - linalg.matrix_norm/derived.near-misses/**/ord:inf/**
      - linalg.matrix_norm/derived.near-misses/x:0/ord:-1/float32
      - linalg.matrix_norm/derived.near-misses/x:0/ord:-inf/float32
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select:
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**/complex64/**
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**/float32/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/complex64/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/float32/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/float64/**
      - linalg.matrix_norm/**/x:*x0x*/**/ord:inf/**
      - linalg.matrix_norm/**/x:0x0/**/ord:inf/**/complex64/**
      - linalg.matrix_norm/**/x:0x0/**/ord:inf/**/float32/**
      - linalg.matrix_norm/**/x:0x0/**/ord:inf/**/float64/**
      - linalg.matrix_norm/**/x:0x3/**/ord:2/**/complex64/**
      - linalg.matrix_norm/**/x:0x3/**/ord:2/**/float32/**
      - linalg.matrix_norm/**/x:0x3/**/ord:inf/**/complex64/**
      - linalg.matrix_norm/**/x:0x3/**/ord:inf/**/float32/**
      - linalg.matrix_norm/**/x:0x3x0x5/**/ord:2/**
      - linalg.matrix_norm/**/x:2x0x0x5/**/ord:2/**
      - linalg.matrix_norm/**/x:2x3x0x5/**/ord:2/**
      - linalg.matrix_norm/any-order/x:0x0/ord:1/float64/**
      - linalg.matrix_norm/any-order/x:0x3/ord:2/float64/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float64/**
      - linalg.matrix_norm/any-order/x:2x0/ord:1/float64/**
      - linalg.matrix_norm/batched-and-kept/**/x:*x0x*/**/ord:2/**
      - linalg.matrix_norm/batched-and-kept/x:0x0x0/keepdims:true/ord:1/**
      - linalg.matrix_norm/batched-and-kept/x:0x3x0/keepdims:true/ord:1/**
      - linalg.matrix_norm/batched-and-kept/x:2x0x0/keepdims:true/ord:1/**
      - linalg.matrix_norm/batched-and-kept/x:2x3x0/keepdims:true/ord:1/**
      - linalg.matrix_norm/batched/**/x:*x0x*/**/ord:2/**
      - linalg.matrix_norm/batched/x:0x0x0/ord:1/**
      - linalg.matrix_norm/batched/x:0x3x0/ord:1/**
      - linalg.matrix_norm/batched/x:2x0x0/ord:1/**
      - linalg.matrix_norm/batched/x:2x3x0/ord:1/**
      - linalg.matrix_norm/two-batch-dimensions/x:0x0x0x5/ord:2/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select:
      - linalg.matrix_rank/derived.near-misses
      - linalg.matrix_rank/hermitian-not-square
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select:
      - linalg.multi_dot/**/xs:0+scalar/**
      - linalg.multi_dot/**/xs:0x0+scalar/**
      - linalg.multi_dot/**/xs:2x0+scalar/**
    verdict: missing-error
    phase: forward
    reason: an operand of the wrong rank is accepted when a tensor is empty
  - select: linalg.ormqr/**/x:0x0x0/**/float*/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: an empty matrix makes an inner reshape ambiguous, or leaves the backward pass a null tensor
  - select:
      - linalg.ormqr/**/x:0x3x3/**/wrt:y/**
      - linalg.ormqr/**/x:2x0x0/**/wrt:y/**
      - linalg.ormqr/**/y:0x3/**/wrt:y/**
      - linalg.ormqr/any-dimension/x:0x0/tau:0/y:0x0/float32/wrt:y
      - linalg.ormqr/any-dimension/x:0x0/tau:0/y:0x0/float64/wrt:y
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: "an empty matrix makes an inner reshape ambiguous, or leaves the backward pass a null tensor"
  - select: linalg.ormqr/derived.more-dtypes/**/tau:0x*/**
    verdict: bad-control
    phase: forward
    reason: a complex Q is transposed but not conjugated, also with nothing empty
  - select: linalg.outer/**/check:second-order/**
    except: linalg.outer/**/x:0/**/y:0/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [#], X's size = #, 'shape' is [#], the cap"
    reason: "with an empty operand the second backward pass gets a gradient of the wrong shape, and cannot reshape it"
  - select:
      - linalg.pinv/derived.near-misses/**/x:0x3/**
      - linalg.pinv/hermitian-not-square
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select:
      - linalg.pinv/**/x:0x3x4/**/complex64/**/wrt:x/**
      - linalg.pinv/**/x:2x0x4/**/complex64/**/wrt:x/**
      - linalg.pinv/**/x:2x3x0/**/complex64/**/wrt:x/**
      - linalg.pinv/any-dimension/x:0x1x3/complex64/wrt:x
      - linalg.pinv/any-dimension/x:0x2x2/complex64/wrt:x
      - linalg.pinv/any-dimension/x:0x3x1/complex64/wrt:x
      - linalg.pinv/any-dimension/x:0x3x2/complex64/wrt:x
      - linalg.pinv/any-dimension/x:2x0x0/complex64/wrt:x
      - linalg.pinv/any-dimension/x:2x0x1/complex64/wrt:x
      - linalg.pinv/any-dimension/x:2x1x0/complex64/wrt:x
      - linalg.pinv/tolerance/x:2x0x0/rtol:0.0/complex64/wrt:x
      - linalg.pinv/tolerance/x:2x0x0/rtol:0.001/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:0x0x4x5/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:0x3x0x0/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:0x3x0x5/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:0x3x4x0/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:0x3x4x5/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:2x0x4x5/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:2x3x0x0/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:2x3x0x5/complex64/wrt:x
      - linalg.pinv/two-batch-dimensions/x:2x3x4x0/complex64/wrt:x
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select:
      - linalg.qr/complete/x:0x2x0x0/mode:complete/complex64/wrt:x
      - linalg.qr/complete/x:0x2x0x4/mode:complete/complex64/wrt:x
      - linalg.qr/complete/x:0x2x3x4/mode:complete/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:0x3x0x0/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:0x3x0x5/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:0x3x4x0/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:0x3x4x5/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:2x0x0x0/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:2x0x0x5/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:2x0x4x0/complex64/wrt:x
      - linalg.qr/two-batch-dimensions/x:2x0x4x5/complex64/wrt:x
    verdict: crash
    phase: backward
    reason: the backward pass of an empty complex input segfaults
  - select:
      - linalg.qr/**/wrt:x/**/layout:*/**
      - linalg.qr/**/x:*x0/**/float*/**/wrt:x
      - linalg.qr/**/x:*x0x*/**/float*/**/wrt:x
      - linalg.qr/**/x:0x*/**/float*/**/wrt:x
      - linalg.qr/**/x:0x0/**/wrt:x
      - linalg.qr/**/x:0x0x0/**/wrt:x
      - linalg.qr/**/x:0x0x0x0/**/wrt:x
      - linalg.qr/**/x:0x0x0x5/**/wrt:x
      - linalg.qr/**/x:0x0x4/**/wrt:x
      - linalg.qr/**/x:0x0x4x0/**/wrt:x
      - linalg.qr/**/x:0x0x4x5/**/wrt:x
      - linalg.qr/**/x:0x3/**/wrt:x
      - linalg.qr/**/x:0x3x4/**/wrt:x
      - linalg.qr/**/x:2x3x0x0/**/wrt:x
      - linalg.qr/**/x:2x3x0x5/**/wrt:x
      - linalg.qr/**/x:2x3x4x0/**/wrt:x/**
      - linalg.qr/any-dimension/**/complex64/**/wrt:x/**
      - linalg.qr/complete/x:2x0x0/mode:complete/complex64/wrt:x
      - linalg.qr/complete/x:2x0x4/mode:complete/complex64/wrt:x
      - linalg.qr/complete/x:2x2x0x0/mode:complete/complex64/wrt:x
      - linalg.qr/complete/x:2x2x0x4/mode:complete/complex64/wrt:x
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: the backward pass of an empty input raises that a tensor holds no memory
  - select:
      - linalg.slogdet/**/x:0x2x3/**/float32
      - linalg.slogdet/**/x:0x3x4/**/float32
      - linalg.slogdet/**/x:0x3x4x4x2/**/float32
      - linalg.slogdet/derived.near-misses/**/x:*x0x*/**/float32
      - linalg.slogdet/derived.near-misses/x:0x3x3x2/float32
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select:
      - linalg.solve/**/y:1x3/**
      - linalg.solve/mismatched/**/x:0x0/**
    verdict: uninitialised
    phase: forward
    reason: a 0x0 matrix is accepted with right-hand sides that have rows, and the result is never written
  - select:
      - linalg.solve/**/x:2x0x2x2/**
      - linalg.solve/**/x:2x2x2x2/**
      - linalg.solve/**/x:2x3x3/**/y:0x3x4/**/float*/**
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve/**/x:3x2x2/**
      - linalg.solve/**/x:3x3x3/**
      - linalg.solve/**/y:2x3x4/**
      - linalg.solve/**/y:3x2x1/**
      - linalg.solve/derived.near-misses/**/y:0x0x4/**
      - linalg.solve/derived.near-misses/**/y:1x3x2x4/**
      - linalg.solve/derived.near-misses/x:2x0x0x0/y:2x0x4/float32
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - linalg.solve/**/y:0x3x1/**
      - linalg.solve/**/y:0x3x4x2/**
      - linalg.solve/**/y:1x3x3x4/**
      - linalg.solve/**/y:2x3x0x2/**
      - linalg.solve/derived.near-misses/**/x:0x*/**/y:*x0/**
      - linalg.solve/derived.near-misses/**/x:2x1x2x2/**
      - linalg.solve/derived.near-misses/**/x:2x2/**/float*/**
      - linalg.solve/derived.near-misses/x:2x0x0/y:2x0x4x2/float32
      - linalg.solve/mismatched-vector/**/x:0x2x2/**
      - linalg.solve/mismatched/**/x:2x2/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - linalg.solve/**/x:0x0/**/y:3/**
      - linalg.solve/mismatched-vector/**/x:0x0/**
      - linalg.solve/mismatched-vector/**/x:2x2/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - linalg.solve_triangular/**/x:0x3x3/**/y:0x3/**
      - linalg.solve_triangular/**/x:2x3x3/**/y:2x0x4/**
      - linalg.solve_triangular/**/y:0x3x1/**
      - linalg.solve_triangular/**/y:1x3/**
      - linalg.solve_triangular/**/y:1x3x3x4/**
      - linalg.solve_triangular/derived.left-out/**/x:0x0/**
      - linalg.solve_triangular/derived.left-out/**/x:0x3x3/**/upper:true/**
      - linalg.solve_triangular/derived.left-out/**/x:2x2/**
      - linalg.solve_triangular/derived.left-out/**/y:1x4x0/**/upper:true/**
      - linalg.solve_triangular/derived.left-out/x:2x3x3/y:1x0x3/upper:true/float32
      - linalg.solve_triangular/derived.near-misses/**/x:2x2/**
      - linalg.solve_triangular/derived.near-misses/x:0x0/y:0x3x0/float32
      - linalg.solve_triangular/derived.near-misses/x:2x1x2x2/y:1x3x3x0/float32
      - linalg.solve_triangular/mismatched/**/x:0x0/**
      - linalg.solve_triangular/mismatched/**/x:2x2/**
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - linalg.svd/**/check:out/**
      - linalg.svd/**/x:2x0x1/**
      - linalg.svd/**/x:2x2x3x4x0/**
      - linalg.svd/**/x:2x3x0x5/**/check:out-resized/**
      - linalg.svd/**/x:2x3x0x5/**/complex64/**
      - linalg.svd/**/x:2x3x0x5/**/float32
      - linalg.svd/**/x:2x3x0x5/**/float64/**
      - linalg.svd/**/x:2x3x0x5/**/layout:*/**
      - linalg.svd/**/x:2x3x0x5/**/wrt:x
      - linalg.svd/**/x:2x3x4x0/**
      - linalg.svd/any-dimension/**/x:*x0/**/complex64
      - linalg.svd/any-dimension/**/x:*x0/**/complex64/**/wrt:x/**
      - linalg.svd/any-dimension/**/x:*x0/**/float*/**
      - linalg.svd/any-dimension/**/x:0x3/**/complex64/**
      - linalg.svd/any-dimension/**/x:0x3/**/layout:*/**
      - linalg.svd/any-dimension/**/x:0x3/**/wrt:x
      - linalg.svd/any-dimension/**/x:2x0x4/**
      - linalg.svd/any-dimension/x:0x3/float32
      - linalg.svd/any-dimension/x:0x3/float32/check:out-resized
      - linalg.svd/any-dimension/x:0x3/float64
      - linalg.svd/derived.left-out/**/x:2x2x0x4/**
      - linalg.svd/derived.left-out/**/x:2x2x3x0/**
      - linalg.svd/derived.other-forms/**/x:2x2x3x0x5/**
      - linalg.svd/full-factor
    except:
      - linalg.svd/**/check:second-order/**
      - linalg.svd/**/x:0x3x0/**
      - linalg.svd/**/x:2x0x0/**
      - linalg.svd/any-dimension/x:0x0/**
      - linalg.svd/any-dimension/x:0x0x0/**
      - linalg.svd/any-dimension/x:0x1x0/**
    verdict: uninitialised
    phase: forward
    reason: the square factor of a matrix with no rows or no columns is never written
  - select:
      - linalg.svd/**/x:0x3x2/**/complex64/**/wrt:x/**
      - linalg.svd/any-dimension/x:0x2x2/complex64/wrt:x
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - linalg.vector_norm/**/x:0/**/ord:-1/**/complex64/**
      - linalg.vector_norm/**/x:0/**/ord:-1/**/float32/**
      - linalg.vector_norm/**/x:0x3/**/ord:-1/**/complex64/**
      - linalg.vector_norm/**/x:0x3/**/ord:-1/**/float32/**
      - linalg.vector_norm/**/x:2x0/**/axis:-1/**/ord:-2/**
      - linalg.vector_norm/any-order/x:0/ord:-1/float64/**
      - linalg.vector_norm/any-order/x:0x3/axis:0/ord:-1/float64/**
      - linalg.vector_norm/derived.left-out/**/ord:-1/**
      - linalg.vector_norm/derived.left-out/x:0x0/ord:-2/**
      - linalg.vector_norm/derived.left-out/x:0x3/ord:-2/**
      - linalg.vector_norm/derived.left-out/x:2x0/ord:-2/**
      - linalg.vector_norm/other-orders-kept/x:0x0/keepdims:true/ord:-2/**
      - linalg.vector_norm/other-orders-kept/x:0x3/keepdims:true/ord:-2/**
      - linalg.vector_norm/other-orders-kept/x:2x0/keepdims:true/ord:-2/**
    verdict: wrong-value
    phase: forward
    reason: for a negative order, the norm of no elements is 0, not inf
  - select: linalg.vector_norm/**/ord:-inf/**
    except:
      - linalg.vector_norm/**/*float16/**
      - linalg.vector_norm/**/axis:0,1/**
      - linalg.vector_norm/**/x:0x3/**/axis:-1/**
      - linalg.vector_norm/any-order/**/x:2x0/**
      - linalg.vector_norm/derived.more-dtypes
    verdict: missing-error
    phase: forward
    reason: the smallest of no magnitudes is accepted
  - select: linalg.vector_norm/**/axis:empty/**/int*/**
    verdict: bad-control
    phase: forward
    reason: the result has a wrong shape with nothing empty too
  - select:
      - linalg.vector_norm/**/axis:empty/**/complex64/**
      - linalg.vector_norm/**/axis:empty/**/float32/**
      - linalg.vector_norm/derived.other-forms/**/float64/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - linalg.vector_norm/**/x:*x0/**/axis:0,2/**/ord:inf/**
      - linalg.vector_norm/**/x:0x*/**/axis:0,2/**/ord:inf/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select: linear/**/x:0/**/check:second-order/**
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select: linear/other-ranks/x:2/weight:0x2/float32/wrt:x,weight/check:second-order
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select: linear/**/wrt:*/**
    except:
      - linear/**/*float16/**
      - linear/**/wrt:bias/**
      - linear/**/wrt:x,weight,bias/**
      - linear/**/wrt:x,weight/**
      - linear/**/x:*x0/**/wrt:x,bias/**
      - linear/**/x:*x0/**/wrt:x/**
      - linear/**/x:*x0x*/**/wrt:x,bias/**
      - linear/**/x:*x0x*/**/wrt:x/**
      - linear/**/x:0x*/**/wrt:x,bias/**
      - linear/**/x:0x*/**/wrt:x/**
      - linear/**/x:2/**/wrt:weight,bias/**
      - linear/**/x:2/**/wrt:weight/**
      - linear/**/x:2x2x3x4/**/wrt:weight,bias/**
      - linear/**/x:2x2x3x4/**/wrt:weight/**
      - linear/**/x:2x3/**/wrt:weight,bias/**
      - linear/**/x:2x3/**/wrt:weight/**
      - linear/**/x:2x3x4/**/wrt:weight,bias/**
      - linear/**/x:2x3x4/**/wrt:weight/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - local_response_norm/**/x:*x0/**/float64/**
      - local_response_norm/**/x:0x3x0x2/**
      - local_response_norm/**/x:2x2x0x4x5/**
      - local_response_norm/**/x:2x2x3x0x5/**
      - local_response_norm/**/x:2x3x0x5/**/float32/**
      - local_response_norm/**/x:2x3x4x5x0/**
      - local_response_norm/any-dimension/**/x:*x0/**/float32/**
      - local_response_norm/any-dimension/x:0x0x0x5/float32/**
      - local_response_norm/any-dimension/x:0x0x0x5/float64/**
      - local_response_norm/any-dimension/x:0x3x0x5/float32/**
      - local_response_norm/any-dimension/x:0x3x0x5/float64/**
      - local_response_norm/any-dimension/x:2x0x0x5/float32/**
      - local_response_norm/any-dimension/x:2x0x0x5/float64/**
      - local_response_norm/any-dimension/x:2x3x0x5/float64/**
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - local_response_norm/**/x:0x0x2x2/**
      - local_response_norm/**/x:0x0x4x5/**/float32/**
      - local_response_norm/**/x:2x0x3x4x5/**
      - local_response_norm/**/x:2x0x4x5/**/float32/**
      - local_response_norm/any-dimension/x:0x0x4/float32/**
      - local_response_norm/any-dimension/x:0x0x4/float64/**
      - local_response_norm/any-dimension/x:0x0x4x5/float64/**
      - local_response_norm/any-dimension/x:2x0x4/float32/**
      - local_response_norm/any-dimension/x:2x0x4/float64/**
      - local_response_norm/any-dimension/x:2x0x4x5/float64/**
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select:
      - logsumexp/**/axis:empty/**/float32/**
      - logsumexp/**/axis:empty/**/int*/**
      - logsumexp/no-axes/**/float64/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - lp_pool2d/**/x:*x0x*/**/float64/**
      - lp_pool2d/**/x:2x3x4x5/**/float64/**
      - lp_pool2d/derived.near-misses/**/float64/**
    except:
      - lp_pool2d/**/x:0x0x4x0/**
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/**/x:2x0x4x0/**
      - lp_pool2d/**/x:2x0x4x5/**
    verdict: bad-control
    phase: forward
    reason: in float64 the result is only as exact as float32, also with nothing empty
  - select:
      - lp_pool2d/any-dimension/**/x:*x0x*/**/ceil_mode:true/**/float32/**
      - lp_pool2d/derived.left-out/**/x:*x0x*/**/stride:2,1/**/ceil_mode:true/**/float32
      - lp_pool2d/derived.left-out/**/x:*x0x*/**/stride:2,1/**/ceil_mode:true/**/wrt:x/**
    except:
      - lp_pool2d/**/x:0x0x4x0/**
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/**/x:2x0x4x0/**
      - lp_pool2d/**/x:2x0x4x5/**
    verdict: bad-control
    phase: forward
    reason: "with ceil_mode, an empty axis gives one window, as an axis shorter than the window does"
  - select:
      - lp_pool2d/**/kernel_size:6x7/**/float32/**
      - lp_pool2d/any-dimension/**/x:*x0x*/**/float32/**
      - lp_pool2d/derived.left-out/**/x:*x0x*/**/p:4/**/ceil_mode:true/**/float32
      - lp_pool2d/derived.left-out/**/x:*x0x*/**/p:4/**/ceil_mode:true/**/wrt:x/**
    except:
      - lp_pool2d/**/stride:*/**
      - lp_pool2d/**/x:0x0x4x0/**
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/**/x:2x0x4x0/**
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: lstm/**/x:0x*/**/weight_ih:20x4/**/bias:20/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: lstm/**/x:*x0/**/bias:20/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The attribute(concated_ranks) length must be equal to the output tensor number."
    reason: a weight with no elements raises when the weights are joined into one buffer
  - select:
      - lstm/**/x:2x0x4/**/bias:20/**
      - lstm/unused-weights
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty batch raises that a tensor holds no memory
  - select: lstm/any-dimension/**/bias:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: lstm_cell/**/weight_ih:0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select: masked_scatter/**/source:0/**
    except:
      - masked_scatter/**/layout:sliced/**
      - masked_scatter/**/layout:stepped/**
      - masked_scatter/**/x:0/**
      - masked_scatter/**/x:2/**
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:0/float32/wrt:x,source/layout:offset
      - masked_scatter/invalid
      - masked_scatter/one-place-and-no-source
    verdict: crash
    phase: forward
    reason: an empty source segfaults, although the mask selects nothing
  - select: masked_scatter/one-place-and-no-source/**/source:0/**
    verdict: crash
    phase: forward
    reason: a mask that selects an element reads an empty source unchecked
  - select: masked_scatter/one-place-and-no-source/**/source:2x0/**
    verdict: uninitialised
    phase: forward
    reason: a mask that selects an element reads an empty source unchecked
  - select:
      - masked_scatter/**/x:1/**/layout:sliced/**
      - masked_scatter/all-false/**/source:2x0/**/layout:*/**
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:0/float32/wrt:x,source/layout:offset
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:0/float32/wrt:x,source/layout:sliced
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:0/float32/wrt:x,source/layout:stepped
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/complex64/wrt:source
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/complex64/wrt:x,source
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float32/wrt:source
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float32/wrt:x,source
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float64/wrt:source
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float64/wrt:x,source
    verdict: unexpected-error
    phase: backward
    error: "IndexError: (OutOfRange) The index is out of bounds, please check whether the dimensions of index and input meet the requirements. It should be less than [#] and greater or equal to [#], but received"
    reason: the gradient of an empty source raises, although the mask selects nothing
  - select:
      - masked_scatter/any-dimension/**/via:in-place/**
      - masked_scatter/broadcast/**/via:in-place/**
      - masked_scatter/derived.other-forms/**/x:*x0/**/via:in-place/**
      - masked_scatter/derived.other-forms/**/x:*x0x*/**/via:in-place/**
      - masked_scatter/derived.other-forms/**/x:0x*/**/via:in-place/**
      - masked_scatter/derived.other-forms/x:0/mask:scalar/source:2/float32/via:in-place
    verdict: unexpected-error
    phase: forward
    error: "IndexError: (OutOfRange) The starting index # of slice is out of bounds in tensor #-th axis, it should be in the range of [#). (at <path>:#)"
    reason: the in-place form reads the last element of an empty mask, and raises
  - select: matmul/**/x:*x0/**/y:0/**/check:second-order/**
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select:
      - matmul/**/x:0x1x2x0/**
      - matmul/**/x:2x1x2x0/**/y:*x0x*/**
      - matmul/**/x:2x1x2x3/**
      - matmul/broadcast-batch/**/x:0x1x2x3/**
    verdict: wrong-shape
    phase: forward
    reason: the batch axes of an empty operand are not broadcast
  - select:
      - matmul/**/y:3/**/check:second-order/**
      - matmul/vector-matrix/x:2/y:2x0/float32/wrt:x,y/check:second-order
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select: matmul/vector-matrix/**/x:0/**/check:second-order/**
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select:
      - matmul/**/x:0x2x2x3/**
      - matmul/**/x:0x2x3/**/y:2x3x4/**
      - matmul/**/x:0x4x4x5x6/**
      - matmul/**/x:2x0x2x4/**/y:0x*/**
      - matmul/**/x:2x2x2x0/**
      - matmul/**/x:2x2x3/**
      - matmul/**/x:2x3x2x4/**
      - matmul/**/x:2x3x4/**/y:0x4x5/**/float32/**
      - matmul/**/x:2x3x4x5x6/**/y:0x3x4x6x7/**
      - matmul/**/x:3x0x4x5x6/**
      - matmul/**/x:3x2x0x2/**
      - matmul/**/x:3x2x3x2/**
      - matmul/**/x:3x3x0x5x6/**
      - matmul/**/x:3x3x4/**
      - matmul/**/x:3x3x4x0x6/**
      - matmul/**/x:3x3x4x5x0/**
      - matmul/**/x:3x3x4x5x6/**
      - matmul/**/y:2x4x3x2/**
      - matmul/derived.near-misses/**/x:0x0x2x4/**
      - matmul/derived.near-misses/**/x:2x3x0x0/**
      - matmul/derived.near-misses/**/y:2x4x5/**
      - matmul/derived.near-misses/x:2x3x4/y:0x4x5/complex64
      - matmul/derived.near-misses/x:2x3x4/y:0x4x5/float64
      - matmul/derived.near-misses/x:2x3x4/y:0x4x5/int32
      - matmul/derived.near-misses/x:3x0x2x4/**
      - matmul/derived.near-misses/x:3x3x2x0/**
      - matmul/mismatched-batches/**/x:*x0x*/**
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - matmul/**/x:*x0x*/**/complex64/**/wrt:y/**
      - matmul/**/x:*x0x*/**/y:*x0/**/float32/**/wrt:y/**
      - matmul/**/x:0/**/complex64/**/wrt:y/**
      - matmul/**/x:0/**/float32/**/wrt:y/**
      - matmul/**/x:0x*/**/complex64/**/wrt:y/**
      - matmul/**/x:0x*/**/float64/**/wrt:y/**
      - matmul/**/x:0x*/**/y:*x0/**/float32/**/wrt:y/**
      - matmul/**/x:1x0/**/wrt:y/**
      - matmul/**/x:1x2x0/**/wrt:y/**
      - matmul/**/x:2x0/**/complex64/**/wrt:y/**
      - matmul/**/x:2x0/**/float32/**/wrt:y/**
      - matmul/**/x:2x0x4x5x6/**/wrt:y/**
      - matmul/**/x:2x1/**/wrt:x/**
      - matmul/**/x:2x3x0x5x6/**/wrt:y/**
      - matmul/**/x:2x3x4x0x0/**/wrt:y/**
      - matmul/**/x:2x3x4x0x6/**/wrt:y/**
      - matmul/**/x:2x3x4x5x0/**/wrt:y/**
      - matmul/**/y:0/**/float64/**/wrt:y/**
      - matmul/**/y:0x*/**/float64/**/wrt:y/**
      - matmul/**/y:0x0x0x2/**/wrt:y/**
      - matmul/**/y:0x0x4x2/**/wrt:y/**
      - matmul/**/y:0x1x2x4/**/wrt:y/**
      - matmul/**/y:0x3x0x2/**/wrt:y/**
      - matmul/**/y:1x0x2/**/wrt:y/**
      - matmul/**/y:1x4x2/**/wrt:y/**
      - matmul/**/y:2x0/**/float32/**/wrt:x/**
      - matmul/**/y:2x0x0x2/**/wrt:y/**
      - matmul/**/y:2x1x4x2/**/wrt:y/**
      - matmul/**/y:2x3x0x2/**/wrt:y/**
      - matmul/batch-on-one-side/**/x:*x0x*/**/wrt:y/**
      - matmul/batch-on-one-side/**/x:0x*/**/wrt:y/**
      - matmul/batch-on-one-side/**/x:2x3x0/**/wrt:y/**
      - matmul/batch-on-one-side/x:2/y:0x2x0/complex64/wrt:x
      - matmul/batch-on-one-side/x:2/y:0x2x0/float32/wrt:x
      - matmul/batch-on-one-side/x:2/y:0x2x4/complex64/wrt:x
      - matmul/batch-on-one-side/x:2/y:0x2x4/float32/wrt:x
      - matmul/batch-on-one-side/x:2/y:3x2x0/complex64/wrt:x
      - matmul/batch-on-one-side/x:2/y:3x2x0/float32/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:0x3x0/complex64/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:0x3x0/float32/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:0x3x5/complex64/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:0x3x5/float32/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:4x3x0/complex64/wrt:x
      - matmul/batch-on-one-side/x:2x3/y:4x3x0/float32/wrt:x
      - matmul/batch-on-one-side/x:2x3x4/y:4x0/complex64/wrt:x
      - matmul/batch-on-one-side/x:2x3x4/y:4x0/float32/wrt:x
      - matmul/batches/**/x:*x0x*/**/float32/**/wrt:y/**
      - matmul/batches/**/x:0x*/**/float32/**/wrt:y/**
      - matmul/batches/x:2x0x0/y:2x0x0/float64/wrt:y
      - matmul/batches/x:2x0x0/y:2x0x5/float64/wrt:y
      - matmul/batches/x:2x0x4/y:2x4x0/float64/wrt:y
      - matmul/batches/x:2x0x4/y:2x4x5/float64/wrt:y
      - matmul/batches/x:2x3x0/y:2x0x0/float64/wrt:y
      - matmul/batches/x:2x3x0/y:2x0x5/float64/wrt:y
      - matmul/batches/x:2x3x4/y:2x4x0/complex64/wrt:x
      - matmul/batches/x:2x3x4/y:2x4x0/float32/wrt:x
      - matmul/batches/x:2x3x4/y:2x4x0/float64/wrt:x
      - matmul/broadcast-batch/x:0x3x2x4/y:0x3x4x2/float32/wrt:y
      - matmul/broadcast-batch/x:1x2x2/y:0x2x0/float32/wrt:x
      - matmul/broadcast-batch/x:1x2x2/y:0x2x4/float32/wrt:x
      - matmul/broadcast-batch/x:1x2x2/y:3x2x0/float32/wrt:x
      - matmul/broadcast-batch/x:2x0x2x4/y:2x0x4x2/float32/wrt:y
      - matmul/broadcast-batch/x:2x2x0x2/y:2x1x2x4/float32/wrt:y
      - matmul/broadcast-batch/x:2x2x3x2/y:2x1x2x0/float32/wrt:x
      - matmul/derived.other-forms/**/x:0x*/**/wrt:y/**
      - matmul/derived.other-forms/x:1x3x2x4/y:0x3x4x2/float32/wrt:x
      - matmul/derived.other-forms/x:1x3x4x5x6/y:0x3x4x6x7/float32/wrt:x
      - matmul/derived.other-forms/x:2x1x2x4/y:2x0x4x2/float32/wrt:x
      - matmul/derived.other-forms/x:2x1x4x5x6/y:2x0x4x6x7/float32/wrt:x
      - matmul/derived.other-forms/x:2x3/y:0x3x0/float32/wrt:x
      - matmul/derived.other-forms/x:2x3x1x5x6/y:2x3x0x6x7/float32/wrt:x
      - matmul/derived.other-forms/x:2x3x4x5x6/y:2x3x4x6x0/float32/wrt:x
      - matmul/matrices/**/x:0x*/**/float32/**/wrt:y/**
      - matmul/matrices/x:2x3/y:3x0/complex64/wrt:x
      - matmul/matrices/x:2x3/y:3x0/float32/wrt:x
      - matmul/matrices/x:2x3/y:3x0/float64/wrt:x
      - matmul/matrix-vector/**/float32/**/wrt:y/**
      - matmul/one-row-or-column/**/x:0x*/**/wrt:y/**
      - matmul/vector-matrix/x:2/y:2x0/complex64/wrt:x
      - matmul/vector-matrix/x:2/y:2x0/float64/wrt:x
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: matmul/vectors/**/check:second-order/**
    verdict: bad-control
    phase: backward
    reason: "for two vectors the cotangent's gradient has shape [1] and not [], also with nothing empty"
  - select:
      - max/**/axis:0,1/**/via:amax/**
      - max/**/axis:empty/**/float32/**/via:amax/**
      - max/**/x:0x3x0/**/axis:0,2/**/via:amax/**
      - max/**/x:0x3x4/**/axis:0,2/**/via:amax/**
      - max/**/x:0x3x4/**/axis:0/**/via:amax/**
      - max/**/x:0x4/**/via:amax/**
      - max/**/x:2x0x2x0/**/via:amax/**
      - max/**/x:2x0x2x4/**/via:amax/**
      - max/**/x:2x0x4/**/axis:1/**/via:amax/**
      - max/**/x:2x2x0x2/**/via:amax/**
      - max/**/x:2x2x0x3x2/**/via:amax/**
      - max/**/x:2x3x0/**/axis:-1/**/via:amax/**
      - max/**/x:2x3x0/**/axis:0,2/**/via:amax/**
      - max/**/x:2x3x2x0/**/via:amax/**
      - max/any-axis/x:0x0x0/float32/wrt:x/via:amax
      - max/any-axis/x:0x0x0/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:0x0x4/float32/wrt:x/via:amax
      - max/any-axis/x:0x0x4/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:0x3x0/float32/wrt:x/via:amax
      - max/any-axis/x:0x3x0/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:0x3x4/float32/wrt:x/via:amax
      - max/any-axis/x:0x3x4/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:2x0x0/float32/wrt:x/via:amax
      - max/any-axis/x:2x0x0/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:2x0x4/float32/wrt:x/via:amax
      - max/any-axis/x:2x0x4/keepdims:true/float32/wrt:x/via:amax
      - max/any-axis/x:2x3x0/float32/wrt:x/via:amax
      - max/any-axis/x:2x3x0/keepdims:true/float32/wrt:x/via:amax
      - max/beside-length-one/x:1x0/axis:1/float32/wrt:x/via:amax
      - max/derived.left-out/**/via:amax/**
      - max/derived.near-misses/x:0x2x3x4/float32/wrt:x/via:amax
      - max/derived.near-misses/x:2x0x3x2x4/axis:-1,1/float32/via:amax
      - max/empty-axis/**/x:0x1x2/**/via:amax/**
      - max/matrix/x:0x3/axis:0/float32/wrt:x/via:amax
      - max/matrix/x:2x0/axis:1/float32/wrt:x/via:amax
      - max/vector/**/via:amax/**
    verdict: uninitialised
    phase: forward
    reason: amax and amin do not check for an empty axis, and return unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select:
      - max/**/x:*x0/**/axis:-1/**/via:*/**
      - max/**/x:0/**/via:compat/**
      - max/**/x:0x0/**/axis:0/**/via:*/**
      - max/**/x:0x0x0/**/axis:*/**/via:*/**
      - max/**/x:0x3/**/axis:0/**/via:*/**
      - max/**/x:2x0x0/**/axis:0,2/**/via:*/**
      - max/**/x:2x0x0/**/axis:1/**/via:*/**
      - max/**/x:2x0x4/**/axis:1/**/via:compat/**
      - max/**/x:2x2x0x2/**/wrt:x/**/via:*/**
      - max/**/x:2x2x0x3x2/**/via:compat/**
      - max/any-axis/**/x:0x*/**/axis:0/**/via:*/**
      - max/any-axis/**/x:0x0x4/**/axis:*/**/via:*/**
      - max/beside-length-one/x:1x0/axis:1/float32/wrt:x/via:compat
      - max/derived.near-misses/**/axis:0/**/via:*/**
      - max/empty-axis/**/axis:0/**/via:*/**
      - max/matrix/**/x:*x0/**/axis:1/**/via:*/**
      - max/several-axes/**/x:0x*/**/axis:-1,1/**/via:amax/**
    except:
      - max/**/via:tensor-axis/**
      - max/**/x:0x0x4/**/axis:-1/**
      - max/**/x:0x1x2/**/via:amax/**
      - max/**/x:0x3/**/via:amax/**
      - max/**/x:0x3x2x4/**
      - max/**/x:0x3x4/**/via:amax/**
      - max/**/x:0x4/**/via:amax/**
      - max/**/x:2x0/**/via:amax/**
      - max/**/x:2x3x0/**/via:amax/**
      - max/four-axes/**/via:amax/**
    verdict: missing-error
    phase: forward
    reason: a maximum or minimum over an axis of length 0 is accepted
  - select:
      - max/**/axis:empty/**/float*/**/layout:*/**
      - max/**/axis:empty/**/float32/**/wrt:x
      - max/derived.other-forms/x:0/axis:empty/float32
      - max/derived.other-forms/x:0x3/axis:empty/keepdims:true/float32
      - max/no-axes/**/float32
      - max/no-axes/**/float64/**
      - max/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: max_pool1d/no-room/**/x:0x2x0/**/via:indices/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: max_pool1d/**/kernel_size:0/**/stride:*/**/float*/**
    except:
      - max_pool1d/**/x:0x3/**
      - max_pool1d/**/x:2x0/**
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool1d/**/stride:-1,/**/via:indices/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: max_pool1d/**/x:2x2x0/**/padding:1/**/float32/**/via:indices/**
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select: max_pool1d/**/kernel_size:-1/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - max_pool1d/**/stride:3/**
      - max_pool1d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - max_pool1d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select: max_pool1d/**/x:2x2x0/**/padding:1/**/float*/**
    except: max_pool1d/**/via:indices/**
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select:
      - max_pool1d/no-room/**/x:*x0/**/layout:*/**
      - max_pool1d/no-room/**/x:*x0/**/wrt:x
      - max_pool1d/no-room/**/x:2x2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - max_pool2d/no-room/**/x:0x2x0x4/**/via:indices/**
      - max_pool2d/no-room/**/x:0x2x4x0/**/via:indices/**
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: max_pool2d/**/stride:2,-1/**/via:indices/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - max_pool2d/**/x:0x2x0x4/**/kernel_size:0x*/**
      - max_pool2d/**/x:2x0x8x5/**/kernel_size:0x*/**
      - max_pool2d/**/x:2x3x0x5/**/kernel_size:0x*/**
      - max_pool2d/**/x:2x3x6x6/**
      - max_pool2d/**/x:2x3x8x5/**/float*/**
      - max_pool2d/invalid/**/stride:1/**
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select:
      - max_pool2d/**/x:2x2x0x4/**/padding:1/**/float32/**/via:indices/**
      - max_pool2d/padding-alone/x:2x2x4x0/kernel_size:2x2/padding:1/float32/wrt:x/via:indices
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select:
      - max_pool2d/**/kernel_size:-1x1/**
      - max_pool2d/**/x:2x3x8x0/**/kernel_size:0x1/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - max_pool2d/**/stride:3/**
      - max_pool2d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - max_pool2d/derived.left-out/**/x:0x2x0x4/**/ceil_mode:true/**
      - max_pool2d/derived.left-out/**/x:2x2x0x4/**/ceil_mode:true/**
      - max_pool2d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select: max_pool2d/**/kernel_size:2x2/**/padding:1/**/float*/**
    except:
      - max_pool2d/**/via:indices/**
      - max_pool2d/**/x:0x*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select:
      - max_pool2d/no-room/**/x:*x0/**/layout:*/**
      - max_pool2d/no-room/**/x:*x0/**/wrt:x
      - max_pool2d/no-room/**/x:*x0x*/**/layout:*/**
      - max_pool2d/no-room/**/x:*x0x*/**/wrt:x
      - max_pool2d/no-room/**/x:2x2x0x4/**
      - max_pool2d/no-room/**/x:2x2x4x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - max_pool3d/no-room/**/x:0x2x4x0x4/**/via:indices/**
      - max_pool3d/no-room/**/x:0x2x4x4x0/**/via:indices/**
      - max_pool3d/no-room/x:0x2x0x4x4/kernel_size:3x3x3/stride:1/ceil_mode:true/float32/wrt:x/via:indices
      - max_pool3d/no-room/x:0x2x0x4x4/kernel_size:3x3x3/stride:1/float32/wrt:x/via:indices
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: max_pool3d/**/stride:2,1,-1/**/via:indices/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - max_pool3d/**/x:2x0x8x5x6/**/kernel_size:0x*/**
      - max_pool3d/**/x:2x3x0x5x6/**/kernel_size:0x*/**
      - max_pool3d/**/x:2x3x6x6x6/**
      - max_pool3d/**/x:2x3x8x5x6/**/float*/**
      - max_pool3d/derived.near-misses/x:0x2x0x4x4/**
      - max_pool3d/invalid/**/stride:1/**
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select:
      - max_pool3d/**/x:2x2x0x4x4/**/padding:1/**/float32/**/via:indices/**
      - max_pool3d/padding-alone/x:2x2x4x0x4/kernel_size:2x2x2/padding:1/float32/wrt:x/via:indices
      - max_pool3d/padding-alone/x:2x2x4x4x0/kernel_size:2x2x2/padding:1/float32/wrt:x/via:indices
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select:
      - max_pool3d/**/kernel_size:-1x1x1/**
      - max_pool3d/**/x:2x3x8x0x6/**/kernel_size:0x1x1/**
      - max_pool3d/**/x:2x3x8x5x0/**/kernel_size:0x1x1/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - max_pool3d/**/stride:3/**
      - max_pool3d/derived.left-out/**/x:*x0/**/ceil_mode:true/**
      - max_pool3d/derived.left-out/**/x:2x2x0x4x4/**/ceil_mode:true/**
      - max_pool3d/derived.left-out/**/x:2x2x4x0x4/**/ceil_mode:true/**
      - max_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:3x3x3/ceil_mode:*/**
      - max_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:3x3x3/ceil_mode:*/**
      - max_pool3d/strided-nothing/**/ceil_mode:true/**
    verdict: bad-control
    phase: forward
    reason: the count of windows is rounded towards 0, so one that overhangs is kept, at length 1 too
  - select: max_pool3d/**/kernel_size:2x2x2/**/padding:1/**/float*/**
    except:
      - max_pool3d/**/via:indices/**
      - max_pool3d/**/x:0x*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select:
      - max_pool3d/no-room/**/x:*x0/**/layout:*/**
      - max_pool3d/no-room/**/x:*x0/**/wrt:x
      - max_pool3d/no-room/**/x:*x0x*/**/layout:*/**
      - max_pool3d/no-room/**/x:*x0x*/**/wrt:x
      - max_pool3d/no-room/**/x:2x2x4x0x4/**
      - max_pool3d/no-room/**/x:2x2x4x4x0/**
      - max_pool3d/no-room/x:2x2x0x4x4/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function."
      - "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - mean/**/axis:0,0/**/bool
      - mean/**/axis:3/**/bool
      - mean/**/x:0x2x3x4/**/bool
      - mean/derived.more-dtypes/**/x:0x2x3x4/**/layout:*/**
      - mean/derived.more-dtypes/**/x:0x3x2x4x2/**
      - mean/derived.more-dtypes/x:0x0x0/bool
      - mean/derived.more-dtypes/x:0x0x0/bool/layout:*/**
      - mean/derived.more-dtypes/x:0x3x4/bool
      - mean/derived.more-dtypes/x:0x3x4/bool/layout:*/**
      - mean/derived.more-dtypes/x:2x0x4/bool
      - mean/derived.more-dtypes/x:2x0x4/bool/layout:*/**
      - mean/derived.more-dtypes/x:2x3x0/bool
      - mean/derived.more-dtypes/x:2x3x0/bool/layout:*/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select: mean/derived.more-dtypes/**/axis:empty/**
    verdict: bad-control
    phase: forward
    reason: the result has a wrong shape with nothing empty too
  - select:
      - mean/**/axis:empty/**/float32/**
      - mean/no-axes/**/complex64/**
      - mean/no-axes/**/float64/**
      - mean/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - mean/**/x:*x0x*/**/int*/**
      - mean/**/x:0/**/int*/**
      - mean/any-axis/**/int*/**
      - mean/four-axes/**/int*/**
      - mean/matrix/**/int*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (integer-mean/cast): the float mean is cast back to the integer dtype; the NaN of nothing becomes the lowest integer, as on x86"
  - select:
      - median/**/axis:3/**/complex64/**
      - median/**/complex64/**/wrt:x/**
    verdict: bad-control
    phase: forward
    reason: the imaginary part is dropped, with nothing empty too
  - select: meshgrid/**/check:out-resized/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select: meshgrid/**/wrt:*/**
    except:
      - meshgrid/**/*float16/**
      - meshgrid/**/wrt:xs_0,xs_1,xs_2/**
      - meshgrid/**/xs:0/**
      - meshgrid/**/xs:3+0/**
      - meshgrid/cartesian/**/wrt:xs_0,xs_1/**
      - meshgrid/matrix/**/wrt:xs_0,xs_1/**
    verdict: bad-control
    phase: backward
    reason: the backward pass ends the process with nothing empty too
  - select:
      - min/**/axis:0,1/**/via:amin/**
      - min/**/axis:empty/**/float32/**/via:amin/**
      - min/**/x:0x3x0/**/axis:0,2/**/via:amin/**
      - min/**/x:0x3x4/**/axis:0,2/**/via:amin/**
      - min/**/x:0x3x4/**/axis:0/**/via:amin/**
      - min/**/x:0x4/**/via:amin/**
      - min/**/x:2x0x2x0/**/via:amin/**
      - min/**/x:2x0x2x4/**/via:amin/**
      - min/**/x:2x0x4/**/axis:1/**/via:amin/**
      - min/**/x:2x2x0x2/**/via:amin/**
      - min/**/x:2x2x0x3x2/**/via:amin/**
      - min/**/x:2x3x0/**/axis:-1/**/via:amin/**
      - min/**/x:2x3x0/**/axis:0,2/**/via:amin/**
      - min/**/x:2x3x2x0/**/via:amin/**
      - min/any-axis/x:0x0x0/float32/wrt:x/via:amin
      - min/any-axis/x:0x0x0/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:0x0x4/float32/wrt:x/via:amin
      - min/any-axis/x:0x0x4/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:0x3x0/float32/wrt:x/via:amin
      - min/any-axis/x:0x3x0/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:0x3x4/float32/wrt:x/via:amin
      - min/any-axis/x:0x3x4/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:2x0x0/float32/wrt:x/via:amin
      - min/any-axis/x:2x0x0/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:2x0x4/float32/wrt:x/via:amin
      - min/any-axis/x:2x0x4/keepdims:true/float32/wrt:x/via:amin
      - min/any-axis/x:2x3x0/float32/wrt:x/via:amin
      - min/any-axis/x:2x3x0/keepdims:true/float32/wrt:x/via:amin
      - min/beside-length-one/x:1x0/axis:1/float32/wrt:x/via:amin
      - min/derived.left-out/**/via:amin/**
      - min/derived.near-misses/x:0x2x3x4/float32/wrt:x/via:amin
      - min/derived.near-misses/x:2x0x3x2x4/axis:-1,1/float32/via:amin
      - min/empty-axis/**/x:0x1x2/**/via:amin/**
      - min/matrix/x:0x3/axis:0/float32/wrt:x/via:amin
      - min/matrix/x:2x0/axis:1/float32/wrt:x/via:amin
      - min/vector/**/via:amin/**
    verdict: uninitialised
    phase: forward
    reason: amax and amin do not check for an empty axis, and return unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select:
      - min/**/x:*x0/**/axis:-1/**/via:*/**
      - min/**/x:0/**/via:compat/**
      - min/**/x:0x0/**/axis:0/**/via:*/**
      - min/**/x:0x0x0/**/axis:*/**/via:*/**
      - min/**/x:0x3/**/axis:0/**/via:*/**
      - min/**/x:2x0x0/**/axis:0,2/**/via:*/**
      - min/**/x:2x0x0/**/axis:1/**/via:*/**
      - min/**/x:2x0x4/**/axis:1/**/via:compat/**
      - min/**/x:2x2x0x2/**/wrt:x/**/via:*/**
      - min/**/x:2x2x0x3x2/**/via:compat/**
      - min/any-axis/**/x:0x*/**/axis:0/**/via:*/**
      - min/any-axis/**/x:0x0x4/**/axis:*/**/via:*/**
      - min/beside-length-one/x:1x0/axis:1/float32/wrt:x/via:compat
      - min/derived.near-misses/**/axis:0/**/via:*/**
      - min/empty-axis/**/axis:0/**/via:*/**
      - min/matrix/**/x:*x0/**/axis:1/**/via:*/**
      - min/several-axes/**/x:0x*/**/axis:-1,1/**/via:amin/**
    except:
      - min/**/via:tensor-axis/**
      - min/**/x:0x0x4/**/axis:-1/**
      - min/**/x:0x1x2/**/via:amin/**
      - min/**/x:0x3/**/via:amin/**
      - min/**/x:0x3x2x4/**
      - min/**/x:0x3x4/**/via:amin/**
      - min/**/x:0x4/**/via:amin/**
      - min/**/x:2x0/**/via:amin/**
      - min/**/x:2x3x0/**/via:amin/**
      - min/four-axes/**/via:amin/**
    verdict: missing-error
    phase: forward
    reason: a maximum or minimum over an axis of length 0 is accepted
  - select:
      - min/**/axis:empty/**/float*/**/layout:*/**
      - min/**/axis:empty/**/float32/**/wrt:x
      - min/derived.other-forms/x:0/axis:empty/float32
      - min/derived.other-forms/x:0x3/axis:empty/keepdims:true/float32
      - min/no-axes/**/float32
      - min/no-axes/**/float64/**
      - min/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - mm/**/x:0x*/**/complex64/**/wrt:y/**
      - mm/**/x:0x*/**/float32/**/wrt:y/**
      - mm/**/x:0x*/**/float64/**/wrt:y/**
      - mm/**/x:1x2/**/wrt:x/**
      - mm/**/x:2x0/**/complex64/**/wrt:y/**
      - mm/**/x:2x0/**/float64/**/wrt:y/**
      - mm/**/x:2x1/**/wrt:x/**
      - mm/**/y:0x*/**/float32/**/wrt:y/**
      - mm/matrices/x:2x3/y:3x0/complex64/wrt:x
      - mm/matrices/x:2x3/y:3x0/float32/wrt:x
      - mm/matrices/x:2x3/y:3x0/float64/wrt:x
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - mode/**/x:0x3/**/axis:0/**/float32/**
      - mode/**/x:0x3/**/axis:0/**/float64/**
      - mode/**/x:0x3/**/axis:0/**/int*/**
      - mode/**/x:2x0x3x4/**
      - mode/**/x:2x2x0x2/**/float64/**
      - mode/**/x:2x2x0x2/**/int*/**
      - mode/any-axis/x:0x3x4/axis:0/float32/**
      - mode/any-axis/x:0x3x4/axis:0/float64/**
      - mode/any-axis/x:0x3x4/axis:0/int*/**
      - mode/any-axis/x:2x0x4/axis:1/float32/**
      - mode/any-axis/x:2x0x4/axis:1/float64/**
      - mode/any-axis/x:2x0x4/axis:1/int*/**
      - mode/derived.near-misses/x:0x2x3x4/**
      - mode/derived.near-misses/x:0x4/axis:0/float32
      - mode/derived.near-misses/x:2x2x0x3x2/axis:2/float32
      - mode/four-axes/**/x:2x2x0x2/**/float32/**
    verdict: crash
    phase: forward
    reason: an axis of length 0 that is not the last ends the process with SIGFPE
  - select:
      - mode/**/axis:3/**/float32/**
      - mode/**/axis:3/**/float64/**
      - mode/**/axis:3/**/int*/**
      - mode/**/axis:4/**
      - mode/bad-axis/x:0x3/axis:2/**
      - mode/derived.near-misses/**/x:0/**
      - mode/derived.near-misses/**/x:2x0/**
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select:
      - mode/**/x:*x0/**/axis:1/**/float32
      - mode/**/x:*x0/**/axis:1/**/float32/**/wrt:x
      - mode/**/x:*x0/**/axis:1/**/float64/**
      - mode/**/x:*x0/**/axis:1/**/int*/**
      - mode/**/x:0x0/**/float32/**
      - mode/**/x:0x0/**/float64/**
      - mode/**/x:0x0/**/int*/**
      - mode/**/x:0x0x4/**/axis:*/**/float32/**
      - mode/**/x:0x0x4/**/axis:*/**/float64/**
      - mode/**/x:0x0x4/**/axis:*/**/int*/**
      - mode/**/x:2x3x4x0/**
      - mode/any-axis/**/x:*x0/**/float32
      - mode/any-axis/**/x:*x0/**/float32/**/wrt:x
      - mode/any-axis/**/x:*x0/**/float64/**
      - mode/any-axis/**/x:*x0/**/int*/**
      - mode/derived.left-out/**/axis:0/**
      - mode/derived.left-out/**/x:*x0/**
      - mode/vector/**/float32/**
      - mode/vector/**/float64/**
      - mode/vector/**/int*/**
    except:
      - mode/**/keepdims:true/**
      - mode/**/x:2x3x0/**/axis:*/**
      - mode/any-axis/x:0x3x0/axis:1/**
      - mode/any-axis/x:2x0x0/axis:0/**
    verdict: missing-error
    phase: forward
    reason: an axis of length 0, with no position to give, is accepted
  - select: mse_loss/**/target:scalar/**/check:second-order/**
    verdict: crash
    phase: backward
    reason: "the second backward pass segfaults when a target is broadcast to an empty input"
  - select: multi_head_attention/**/float*/**
    except:
      - multi_head_attention/**/check:*/**
      - multi_head_attention/**/query:0x0x4/**
      - multi_head_attention/**/query:0x3x4/**/bias:*/**
      - multi_head_attention/derived.more-dtypes
      - multi_head_attention/derived.near-misses
    verdict: wrong-shape
    phase: forward
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select:
      - multi_head_attention/**/query:2x3x4/**/memory:0x4x4/**
      - multi_head_attention/derived.near-misses/**/query:*x0x*/**
      - multi_head_attention/derived.near-misses/**/query:0x3x4/**/memory:2x4x4/**
    verdict: missing-error
    phase: forward
    reason: when an operand is empty, batches or features that do not match are accepted
  - select:
      - multi_head_attention/**/memory:0x4x4/**/bias:*/**
      - multi_head_attention/**/query:0x3x4/**/bias:3x0/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: multi_margin_loss/**/target:2/**/float64/**
    verdict: bad-control
    phase: forward
    reason: "in float64 the loss is only as exact as float32, also with nothing empty"
  - select:
      - multilabel_margin_loss/**/x:0x3/**/target:2x3/**
      - multilabel_margin_loss/derived.near-misses/**/x:0x*/**/target:0x*/**
    verdict: bad-control
    phase: forward
    reason: the target's shape is not checked, also with nothing empty; an empty input may segfault
  - select: multiplex/**/index:0/**/wrt:*/**
    except:
      - multiplex/**/check:second-order/**
      - multiplex/**/float16/**
    verdict: crash
    phase: backward
    reason: the backward pass of an input with no rows ends the process with SIGFPE
  - select: multiplex/**/xs:2x3+2x3/**
    verdict: missing-error
    phase: forward
    reason: an empty index is accepted for inputs that have rows
  - select:
      - multiply/**/x:0x1x0x2/**/check:second-order/**
      - multiply/**/y:2x1/**/check:second-order/**
      - multiply/**/y:2x4x1x2/**/check:second-order/**
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select:
      - multiply/**/y:1x0/**/check:second-order/**
      - multiply/**/y:2x0x1x2/**/check:second-order/**
      - multiply/broadcast-high-rank/**/y:0x1/**/check:second-order/**
      - multiply/broadcast-high-rank/x:0x1x3x2/y:0x0x1x2/float32/wrt:x,y/check:second-order
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select:
      - multiply/**/x:*x0/**/y:4x1/**/check:second-order/**
      - multiply/**/y:0x0x1/**/check:second-order/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [#], X's size = #, 'shape' is [#], the cap"
    reason: "with an empty operand the second backward pass gets a gradient of the wrong shape, and cannot reshape it"
  - select:
      - nanmean/**/axis:empty/**/complex64/**
      - nanmean/**/axis:empty/**/float32/**
      - nanmean/**/axis:empty/**/int*/**
      - nanmean/no-axes/**/float64/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - nanmedian/derived.more-dtypes/x:0x0x0/int*/**
      - nanmedian/derived.more-dtypes/x:0x3x4/int64/layout:expanded
      - nanmedian/derived.more-dtypes/x:2x0x4/int64/layout:expanded
      - nanmedian/derived.more-dtypes/x:2x3x0/int64/layout:expanded
    verdict: wrong-value
    phase: forward
    reason: the NaN of no elements is cast to the integer dtype, which gives its lowest value
  - select: nanmedian/**/int*/**
    except:
      - nanmedian/**/x:0x3x4/**/axis:*/**
      - nanmedian/**/x:0x3x4/**/layout:expanded/**
      - nanmedian/derived.more-dtypes/x:0x0x0/int*/**
      - nanmedian/derived.more-dtypes/x:2x0x4/int64/layout:expanded
      - nanmedian/derived.more-dtypes/x:2x3x0/int64/layout:expanded
    verdict: bad-control
    phase: forward
    reason: the median of integers is truncated, also with nothing empty
  - select: nanquantile/**/float*/**
    except:
      - nanquantile/**/float16/**
      - nanquantile/**/q:0/**
      - nanquantile/**/q:2=0.5,1.5/**
      - nanquantile/**/x:*x0/**/axis:0/**
      - nanquantile/**/x:*x0x*/**/axis:0,2/**
      - nanquantile/**/x:0x*/**/axis:1/**
      - nanquantile/**/x:2x0x0/**/axis:*/**
      - nanquantile/**/x:2x2x3x2x0/**
      - nanquantile/**/x:2x3/**
      - nanquantile/**/x:2x3x0/**/axis:*/**/keepdims:true/**
      - nanquantile/**/x:2x3x2x0/**/axis:*/**
      - nanquantile/any-axis/x:0x0x0/q:scalar/axis:*/**
      - nanquantile/any-axis/x:0x0x4/q:scalar/axis:*/**
      - nanquantile/any-axis/x:0x3x0/q:scalar/axis:*/**
      - nanquantile/any-axis/x:0x3x4/q:scalar/axis:-1/**
      - nanquantile/any-axis/x:2x0x4/q:scalar/axis:-1/**
      - nanquantile/any-axis/x:2x0x4/q:scalar/axis:0/**
      - nanquantile/derived.left-out/**/x:2x3x0/**/axis:*/**
      - nanquantile/derived.near-misses
      - nanquantile/derived.other-forms/x:2x2x0x2x4/**
      - nanquantile/derived.other-forms/x:2x3x2x0x2/**
      - nanquantile/invalid
      - nanquantile/other-ranks/x:2x0x2x0/**
    verdict: wrong-value
    phase: forward
    reason: a quantile of no elements is 0, where the median is NaN
  - select:
      - nanquantile/derived.left-out/**/q:0/**
      - nanquantile/no-levels/**/float32/**
      - nanquantile/no-levels/x:2x3/q:0/axis:1/float64/**
      - nanquantile/several-levels/**/q:0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select:
      - nanquantile/**/x:0x3x2x4/**/float64/**
      - nanquantile/derived.other-forms/**/q:0/**/float32/**
    verdict: bad-control
    phase: forward
    reason: a tensor of one level loses its axis in the result, with nothing empty too
  - select:
      - nansum/**/axis:empty/**/float32/**
      - nansum/derived.more-dtypes/**/axis:empty/**/wrt:x/**
      - nansum/no-axes/**/float64/**
      - nansum/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: nll_loss/**/x:3x3x0/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - nll_loss/**/x:0x3x0/**/float32/**
      - nll_loss/**/x:0x3x0/**/float64/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: the op reshapes with a -1, which is ambiguous beside another length of 0
  - select:
      - nll_loss/**/x:*x0/**/target:0/**/float*/**
      - nll_loss/**/x:*x0x*/**/target:*x0/**/float32/**
      - nll_loss/**/x:*x0x*/**/target:*x0/**/float64/**
      - nll_loss/**/x:*x0x*/**/target:0x*/**/float64/**
      - nll_loss/**/x:0x0x4/**/float32/**
      - nll_loss/**/x:2x0x0x5/**
      - nll_loss/all-ignored
      - nll_loss/derived.other-forms
      - nll_loss/images/**/x:*x0x*/**/target:0x*/**/float32/**
    except:
      - nll_loss/**/float16/**
      - nll_loss/**/x:0x3x0x0/**
      - nll_loss/**/x:0x3x0x5/**
      - nll_loss/**/x:2x3x0x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: Expected # or more classes (got num classes0)"
    reason: "on purpose (loss-without-classes/raises): scores with no classes are refused, even for an empty batch"
  - select:
      - nll_loss/**/x:0x3x0x0/**/float32/**
      - nll_loss/**/x:0x3x0x0/**/float64/**
      - nll_loss/**/x:0x3x0x5/**/float32/**
      - nll_loss/**/x:0x3x0x5/**/float64/**
      - nll_loss/**/x:0x3x4/**/float64/**
      - nll_loss/**/x:0x3x4x0/**/float32/**
      - nll_loss/**/x:0x3x4x0/**/float64/**
      - nll_loss/**/x:0x3x4x5/**
      - nll_loss/**/x:2x3x0/**/float64/**
      - nll_loss/**/x:2x3x0x0/**
      - nll_loss/**/x:2x3x0x5/**
      - nll_loss/**/x:2x3x4x0/**
      - nll_loss/any-dimension/**/x:0x3/**/float*/**
      - nll_loss/derived.left-out/**/x:0x3/**
      - nll_loss/derived.left-out/**/x:0x3x0x2/**
      - nll_loss/derived.left-out/**/x:0x3x3x2/**
      - nll_loss/derived.left-out/**/x:2x3x0x2/**
      - nll_loss/ignored-class/**/target:2x0/**
      - nll_loss/ignored-class/**/x:0x3/**
      - nll_loss/mean-of-nothing
      - nll_loss/sequences/**/x:0x3x4/**/float32/**
      - nll_loss/sequences/**/x:2x3x0/**/float32/**
      - nll_loss/weighted-images/**/target:2x0x2/**/float32/**
      - nll_loss/weighted-images/**/x:0x3x0x2/**/float32/**
      - nll_loss/weighted-images/**/x:0x3x3x2/**/float32/**
    except:
      - nll_loss/**/float16/**
      - nll_loss/**/reduction:*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (weighted-mean-of-nothing/zero): the sum is not divided when the weights add up to 0, as when every target is ignored, so the mean is 0"
  - select: nms/**/boxes:0x4x4/**
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select:
      - nms/**/boxes:0x4/**/scores:4/**
      - nms/**/boxes:3x4/**
      - nms/**/boxes:4x4/**/scores:0/**
      - nms/mismatch/**/boxes:0x4/**
    verdict: bad-control
    phase: forward
    reason: the boxes are not checked against the scores, also with nothing empty; empty ones may segfault
  - select:
      - pad/**/pad:1,0,1,-5/**/complex64/**
      - pad/**/pad:1,0,1,-5/**/float64/**
      - pad/**/pad:1,0,1,-5/**/int*/**
      - pad/**/x:0x*/**/pad:1,0,0,1,1,-6/**
      - pad/**/x:0x2x3x4/**/pad:1,0,1,-5/**/float32/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - pad/derived.near-misses/**/mode:*/**/int*/**
      - pad/derived.near-misses/x:2x3x0/pad:1,2/mode:reflect/complex64
      - pad/derived.near-misses/x:2x3x0/pad:1,2/mode:reflect/float32/**
      - pad/derived.near-misses/x:2x3x0/pad:1,2/mode:reflect/float64
      - pad/nothing-to-extend/**/mode:circular/**
      - pad/nothing-to-extend/**/mode:reflect/**
    verdict: missing-error
    phase: forward
    reason: extending an axis with no elements from its edge is accepted
  - select:
      - pad/**/pad:1,/**/value:*/**
      - pad/**/pad:1,0,0,1,1,0,0/**
      - pad/**/pad:1,0,0,1,1/**
      - pad/**/pad:1,0,1/**/complex64/**
      - pad/**/pad:1,0,1/**/float32/**
      - pad/**/pad:1,0,1/**/float64/**
      - pad/**/pad:1,0,1/**/int*/**
      - pad/**/pad:1,1,1,1,1,1/**
      - pad/**/x:0x4x5/**
      - pad/**/x:2x0/**/pad:1,/**
      - pad/bad-widths/**/pad:1,/**
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select: pad/nothing-to-extend/**/mode:replicate/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-edge/zeros): replicating the edge of an empty axis gives zeros"
  - select:
      - permute_dims/**/axes:empty/**
      - permute_dims/**/x:0x2/**
      - permute_dims/**/x:0x3x4x2/**
      - permute_dims/derived.near-misses/**/axes:0,3,1,2/**
      - permute_dims/derived.near-misses/**/x:*x0x*/**/axes:2,0,1/**
      - permute_dims/derived.near-misses/x:2x2x3x0/axes:2,0,1/float32
      - permute_dims/not-a-permutation/**/axes:0,/**
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select:
      - pixel_shuffle/**/x:0x12x4x5/**/upscale_factor:-1/**
      - pixel_shuffle/**/x:0x4x2x2/**
      - pixel_shuffle/**/x:2x12x0x5/**/upscale_factor:-1/**
      - pixel_shuffle/**/x:2x12x4x0/**/upscale_factor:-1/**
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - poisson_kl/any-dimension
      - poisson_kl/derived.other-forms
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select:
      - polar/unused-y/**/float64/**
      - polar/unused-y/**/layout:*/**
      - polar/unused-y/x:0x1/y:3=nan,inf,0/float32/wrt:x,y
    verdict: bad-control
    phase: backward
    reason: a NaN or inf in one operand spreads to its gradient, at length 1 too
  - select:
      - prelu/**/weight:0/**/float64/**
      - prelu/derived.other-forms/**/weight:0/**
      - prelu/images/**/weight:0/**
      - prelu/per-channel/**/weight:0/**/float32/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) For mode 'all', size of weight Alpha must be one. But received alpha's size: #."
    reason: a weight of length 0 is taken for a single slope and refused, although there are no channels
  - select: prelu/**/float*/**/wrt:weight/**
    except:
      - prelu/**/float16/**
      - prelu/**/weight:0/**
    verdict: bad-control
    phase: backward
    reason: the backward pass ends the process with nothing empty too
  - select:
      - prod/**/axis:empty/**/float32/**
      - prod/no-axes/**/complex64/**
      - prod/no-axes/**/float64/**
      - prod/no-axes/**/int*/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: quantile/**/float*/**
    except:
      - quantile/**/float16/**
      - quantile/**/q:0/**
      - quantile/**/q:2=0.5,1.5/**
      - quantile/**/x:*x0/**/axis:0/**
      - quantile/**/x:*x0x*/**/axis:0,2/**
      - quantile/**/x:0x*/**/axis:1/**
      - quantile/**/x:2x0x0/**/axis:*/**
      - quantile/**/x:2x2x3x2x0/**
      - quantile/**/x:2x3/**
      - quantile/**/x:2x3x0/**/axis:*/**/keepdims:true/**
      - quantile/**/x:2x3x2x0/**/axis:*/**
      - quantile/any-axis/x:0x0x0/q:scalar/axis:*/**
      - quantile/any-axis/x:0x0x4/q:scalar/axis:*/**
      - quantile/any-axis/x:0x3x0/q:scalar/axis:*/**
      - quantile/any-axis/x:0x3x4/q:scalar/axis:-1/**
      - quantile/any-axis/x:2x0x4/q:scalar/axis:-1/**
      - quantile/any-axis/x:2x0x4/q:scalar/axis:0/**
      - quantile/derived.left-out/**/x:2x3x0/**/axis:*/**
      - quantile/derived.near-misses
      - quantile/derived.other-forms/x:2x2x0x2x4/**
      - quantile/derived.other-forms/x:2x3x2x0x2/**
      - quantile/invalid
      - quantile/other-ranks/x:2x0x2x0/**
    verdict: wrong-value
    phase: forward
    reason: a quantile of no elements is 0, where the median is NaN
  - select:
      - quantile/derived.left-out/**/q:0/**
      - quantile/no-levels/**/float32/**
      - quantile/no-levels/x:2x3/q:0/axis:1/float64/**
      - quantile/several-levels/**/q:0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select:
      - quantile/**/x:0x3x2x4/**/float64/**
      - quantile/derived.other-forms/**/q:0/**/float32/**
    verdict: bad-control
    phase: forward
    reason: a tensor of one level loses its axis in the result, with nothing empty too
  - select: repeat/invalid/**/counts:2x1/**
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select:
      - repeat/**/counts:0/**/bfloat16/**
      - repeat/along-an-axis/**/counts:0/**/float32/**
      - repeat/along-an-axis/**/counts:0/**/float64/**
      - repeat/along-an-axis/**/counts:0/**/int*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be #."
    reason: "refused on purpose: a tensor of counts must have an entry (the check in repeat_interleave's shape inference)"
  - select:
      - repeat/**/repeats:0/**/bfloat16/**
      - repeat/**/repeats:0/**/float64/**
      - repeat/**/repeats:0/**/int*/**
      - repeat/along-an-axis/**/repeats:0/**/float32/**
      - repeat/derived.left-out/**/repeats:0/**
      - repeat/derived.other-forms/**/repeats:0/**
      - repeat/flattened/**/repeats:0/**/float32/**
      - repeat/other-ranks/**/x:scalar/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) repeats should be larger than zero"
    reason: "on purpose (zero-repeats/positive-only): the call raises"
  - select:
      - reshape/**/x:0x*/**/wrt:x/**/via:view_as/**
      - reshape/any-dimension/**/via:view_as/**
      - reshape/derived.other-forms/**/via:view_as/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (Unavailable) cannot reshape tensor of # elements into shape"
    reason: view_as refuses to give an empty tensor another shape
  - select:
      - reshape/**/shape:-1x0/**
      - reshape/**/shape:2x0x-1/**
      - reshape/**/x:0x3/**/shape:0x-1/**
      - reshape/derived.near-misses/**/shape:0x-1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
  - select:
      - reshape/**/x:2x3/**/shape:0x*/**/float32
      - reshape/**/x:2x3/**/shape:0x*/**/via:in-place/**
    verdict: divergent
    phase: forward
    reason: "on purpose (reshape-count/zero-copies): a 0 stands for the input's length on the same axis"
  - select: rnn/any-dimension/**/x:0x*/**/weight_ih:5x4/**/bias:5/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select:
      - rnn/**/x:2x0x4/**/h:0x5/**/wrt:x,h,weight_ih,weight_hh,bias/**
      - rnn/unused-weights/**/wrt:x,h,weight_ih,weight_hh,bias/**
    except: rnn/**/check:second-order/**
    verdict: uninitialised
    phase: backward
    reason: for an empty batch, a gradient holds unwritten memory
  - select: rnn/**/x:*x0/**/bias:5/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The attribute(concated_ranks) length must be equal to the output tensor number."
    reason: a weight with no elements raises when the weights are joined into one buffer
  - select: rnn/any-dimension/**/bias:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of SimpleRNNCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: rnn_cell/**/weight_ih:0x*/**
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of SimpleRNNCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select:
      - roi_align/**/boxes:2x4/**
      - roi_align/counted-but-absent
    verdict: bad-control
    phase: forward
    reason: counts that do not fit the boxes or the images are not refused with nothing empty either
  - select:
      - roi_align/**/boxes:6x4/**/counts:0/**
      - roi_align/**/counts:2=6/**
    verdict: bad-control
    phase: forward
    reason: counts that do not fit the boxes or the images are not refused with nothing empty either
  - select:
      - roi_align/any-output
      - roi_align/derived.other-forms/**/output_size:0x3/**
      - roi_align/derived.other-forms/**/output_size:2x0/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: (InvalidArgument) The 'pooled_height' attribute in RoiAlignOp is invalid. The height must be greater than #. But received 'pooled_height' = #"
      - "ValueError: (InvalidArgument) The 'pooled_width' attribute in RoiAlignOp is invalid. The width must be greater than #. But received 'pooled_width' = #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - scaled_dot_product_attention/**/key:2x3x6x5/**/value:0x3x6x7/**
      - scaled_dot_product_attention/**/query:0x0x4x5/**/key:2x0x6x5/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**/float64/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**/key:2x3x6x5/**/float32/**
      - scaled_dot_product_attention/**/query:2x0x4x5/**/key:0x0x6x5/**
      - scaled_dot_product_attention/**/query:2x2x3x4/**/key:0x2x5x4/**
      - scaled_dot_product_attention/**/query:2x3x4x5/**/key:0x3x6x5/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/**/query:3x2x3x4/**/mask:3x0/**
      - scaled_dot_product_attention/**/query:3x3x0x5/**
      - scaled_dot_product_attention/**/query:3x3x4x5/**/key:2x3x0x5/**
      - scaled_dot_product_attention/**/value:0x2x4x3/**
      - scaled_dot_product_attention/derived.near-misses/query:0x2x3x4/key:2x2x5x4/value:2x2x5x2/scale:0.5/float32
      - scaled_dot_product_attention/derived.near-misses/query:2x0x4x5/key:2x0x6x5/value:0x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:3x0x4x5/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:3x2x0x2/key:2x2x4x2/value:2x2x4x5/bias:0x4/float32
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - scaled_dot_product_attention/**/bias:*/**/wrt:value/**
      - scaled_dot_product_attention/**/key:2x0x6x5/**/wrt:key/**
      - scaled_dot_product_attention/**/key:2x3x6x0/**/wrt:key,value/**
      - scaled_dot_product_attention/**/key:2x3x6x0/**/wrt:key/**
      - scaled_dot_product_attention/**/key:2x4x2/**/wrt:key,value/**
      - scaled_dot_product_attention/**/key:2x4x2/**/wrt:key/**
      - scaled_dot_product_attention/**/mask:*/**/wrt:value/**
      - scaled_dot_product_attention/**/query:*x0/**/float64/**/wrt:key,value/**
      - scaled_dot_product_attention/**/query:*x0/**/float64/**/wrt:key/**
      - scaled_dot_product_attention/**/query:*x0x*/**/float32/**/wrt:value/**
      - scaled_dot_product_attention/**/query:*x0x*/**/float64/**/wrt:value/**
      - scaled_dot_product_attention/**/query:0x*/**/float64/**/wrt:key,value/**
      - scaled_dot_product_attention/**/query:0x*/**/float64/**/wrt:key/**
      - scaled_dot_product_attention/**/query:1x2x2x0/**/float32/**/wrt:key,value/**
      - scaled_dot_product_attention/**/query:1x2x3x4/**/wrt:query,value,bias/**
      - scaled_dot_product_attention/**/query:1x2x3x4/**/wrt:query,value/**
      - scaled_dot_product_attention/**/query:1x2x3x4/**/wrt:query/**
      - scaled_dot_product_attention/**/query:2x2x0x4/**/float32/**/wrt:key,value/**
      - scaled_dot_product_attention/**/query:2x2x0x4/**/float32/**/wrt:key/**
      - scaled_dot_product_attention/**/query:2x2x3x4/**/float32/**/wrt:query/**
      - scaled_dot_product_attention/**/value:1x2x3x0/**/float32/**/wrt:query,key/**
      - scaled_dot_product_attention/**/value:1x2x3x0/**/float32/**/wrt:query/**
      - scaled_dot_product_attention/**/value:2x0x2/**/wrt:key,value/**
      - scaled_dot_product_attention/**/value:2x0x2/**/wrt:key/**
      - scaled_dot_product_attention/bias/query:2x2x3x2/key:2x2x4x2/value:2x2x4x0/bias:3x4/float32/wrt:bias
      - scaled_dot_product_attention/bias/query:2x2x3x2/key:2x2x4x2/value:2x2x4x0/bias:3x4/float64/wrt:bias
      - scaled_dot_product_attention/derived.other-forms/query:2x0x4x5/key:2x0x6x5/value:2x0x6x7/bias:4x6/float32/wrt:key,value,bias
      - scaled_dot_product_attention/derived.other-forms/query:2x2x0x4/key:2x2x5x4/value:2x2x5x2/bias:2x0x5/float32/wrt:key,value,bias
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x2/key:2x2x0x2/value:2x2x0x0/bias:3x0/float32/wrt:query
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x2/key:2x2x0x2/value:2x2x0x0/bias:3x0/float32/wrt:query,value,bias
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x4/key:2x2x0x4/value:2x2x0x0/bias:2x2x3x0/float32/wrt:query,value,bias
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x4/key:2x2x0x4/value:2x2x0x0/mask:2x1x1x0/float32/wrt:query,value
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x4/key:2x2x0x4/value:2x2x0x0/mask:3x0/float32/wrt:query,value
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x4/key:2x2x0x4/value:2x2x0x2/bias:2x3x0/float32/wrt:query,value,bias
      - scaled_dot_product_attention/derived.other-forms/query:2x2x3x4/key:2x2x0x4/value:2x2x0x2/mask:2x3x0/float32/wrt:query,value
      - scaled_dot_product_attention/derived.other-forms/query:2x3x2/key:2x0x2/value:2x0x0/float32/wrt:query
      - scaled_dot_product_attention/derived.other-forms/query:2x3x2/key:2x0x2/value:2x0x0/float32/wrt:query,value
      - scaled_dot_product_attention/derived.other-forms/query:2x3x4x5/key:2x3x0x5/value:2x3x0x0/float32/wrt:query
      - scaled_dot_product_attention/derived.other-forms/query:2x3x4x5/key:2x3x0x5/value:2x3x0x0/float32/wrt:query,value
      - scaled_dot_product_attention/equal-widths/**/query:*x0/**/float32/**/wrt:key,value/**
      - scaled_dot_product_attention/equal-widths/**/query:*x0/**/float32/**/wrt:key/**
      - scaled_dot_product_attention/equal-widths/**/query:0x*/**/float32/**/wrt:key,value/**
      - scaled_dot_product_attention/equal-widths/**/query:0x*/**/float32/**/wrt:key/**
      - scaled_dot_product_attention/equal-widths/query:0x2x3x0/key:0x2x5x0/value:0x2x5x0/float32/wrt:value
      - scaled_dot_product_attention/equal-widths/query:0x2x3x0/key:0x2x5x0/value:0x2x5x0/float64/wrt:value
      - scaled_dot_product_attention/equal-widths/query:0x2x3x4/key:0x2x5x4/value:0x2x5x4/float32/wrt:value
      - scaled_dot_product_attention/equal-widths/query:0x2x3x4/key:0x2x5x4/value:0x2x5x4/float64/wrt:value
      - scaled_dot_product_attention/equal-widths/query:2x2x0x4/key:2x2x0x4/value:2x2x0x4/float64/wrt:key
      - scaled_dot_product_attention/equal-widths/query:2x2x0x4/key:2x2x0x4/value:2x2x0x4/float64/wrt:key,value
      - scaled_dot_product_attention/equal-widths/query:2x2x0x4/key:2x2x5x4/value:2x2x5x4/float64/wrt:key
      - scaled_dot_product_attention/equal-widths/query:2x2x0x4/key:2x2x5x4/value:2x2x5x4/float64/wrt:key,value
      - scaled_dot_product_attention/equal-widths/query:2x2x3x0/key:2x2x5x0/value:2x2x5x0/float32/wrt:query
      - scaled_dot_product_attention/equal-widths/query:2x2x3x0/key:2x2x5x0/value:2x2x5x0/float32/wrt:query,key
      - scaled_dot_product_attention/equal-widths/query:2x2x3x0/key:2x2x5x0/value:2x2x5x0/float64/wrt:query
      - scaled_dot_product_attention/equal-widths/query:2x2x3x0/key:2x2x5x0/value:2x2x5x0/float64/wrt:query,key
      - scaled_dot_product_attention/equal-widths/query:2x2x3x4/key:2x2x0x4/value:2x2x0x4/float32/wrt:query,value
      - scaled_dot_product_attention/equal-widths/query:2x2x3x4/key:2x2x0x4/value:2x2x0x4/float64/wrt:query
      - scaled_dot_product_attention/equal-widths/query:2x2x3x4/key:2x2x0x4/value:2x2x0x4/float64/wrt:query,value
      - scaled_dot_product_attention/other-widths/**/float32/**/wrt:key/**
      - scaled_dot_product_attention/other-widths/**/query:*x0x*/**/float32/**/wrt:key,value/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - scatter/**/source:2x2/**/float*/**/wrt:*/**
      - scatter/**/source:3x2/**/float*/**/wrt:*/**
      - scatter/derived.other-forms/**/index:0x3/**/wrt:*/**
      - scatter/derived.other-forms/**/x:0x4x3/**/wrt:*/**
      - scatter/derived.other-forms/**/x:2x1x0x3/**/wrt:*/**
      - scatter/derived.other-forms/**/x:2x4x0/**/wrt:*/**
    except:
      - scatter/**/float16/**
      - scatter/**/wrt:x/**
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select:
      - scatter_add/**/source:2x2/**/float*/**/wrt:*/**
      - scatter_add/**/source:3x2/**/float*/**/wrt:*/**
      - scatter_add/derived.other-forms/**/index:0x3/**/wrt:*/**
      - scatter_add/derived.other-forms/**/x:0x4x3/**/wrt:*/**
      - scatter_add/derived.other-forms/**/x:2x1x0x3/**/wrt:*/**
      - scatter_add/derived.other-forms/**/x:2x4x0/**/wrt:*/**
    except:
      - scatter_add/**/float16/**
      - scatter_add/**/wrt:x/**
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select:
      - scatter_nd/**/index:2x1=4/**
      - scatter_nd/**/index:2x3x2/**
      - scatter_nd/**/shape:3/**
      - scatter_nd/**/updates:3/**
      - scatter_nd/any-dimension/**/index:2x1/**/shape:0x*/**
      - scatter_nd/derived.near-misses/index:2x1/updates:2x0/shape:0x0/float32
    verdict: missing-error
    phase: forward
    reason: "with no indices the updates are broadcast onto the result, and indices into an empty result are not checked"
  - select:
      - scatter_nd/**/index:*x0x*/**/shape:0x5/**
      - scatter_nd/**/index:0x3x2/**/shape:0x*/**
      - scatter_nd/**/updates:0x*/**/shape:4x0/**
      - scatter_nd/any-dimension/**/index:2x0x2/**
      - scatter_nd/any-dimension/**/shape:4x3/**
      - scatter_nd/any-dimension/**/shape:4x5/**
      - scatter_nd/no-updates
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: "with no indices the updates are broadcast onto the result, and indices into an empty result are not checked"
  - select:
      - scatter_reduce/**/source:2x3/**/wrt:x,source/**
      - scatter_reduce/**/source:2x4x2/**/wrt:x,source/**
      - scatter_reduce/**/source:2x4x3/**/float32/**/wrt:x,source/**
      - scatter_reduce/**/source:2x4x3/**/float64/**
      - scatter_reduce/**/source:2x4x3/**/wrt:source/**
      - scatter_reduce/**/source:3x2/**/float*/**/wrt:source/**
      - scatter_reduce/**/source:3x2/**/float*/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/**/x:2x1x0x3/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/x:0x4/index:0x3/source:2x3/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:2x1x0x3/index:2x1x0x3/source:2x1x2x3/axis:3/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:2x4x0/index:2x4x0/source:2x4x2/axis:1/float32/wrt:source
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select: searchsorted/**/sorter:3/**
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - searchsorted/**/x:3/**
      - searchsorted/derived.near-misses/x:0/y:3/sorter:2/float32
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select: segment_reduce/**/ids:0/**
    except:
      - segment_reduce/**/bfloat16/**
      - segment_reduce/**/complex64/**
      - segment_reduce/**/count:*/**
      - segment_reduce/**/reduce:prod/**
      - segment_reduce/derived.near-misses
      - segment_reduce/mismatch
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select:
      - segment_reduce/**/x:scalar/**/int*/**
      - segment_reduce/**/x:scalar/**/reduce:mean/**
      - segment_reduce/**/x:scalar/**/reduce:min/**
      - segment_reduce/derived.near-misses/x:scalar/ids:0/float*/**
      - segment_reduce/derived.near-misses/x:scalar/ids:0/reduce:max/float32
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select:
      - select_scatter/**/x:0x3/**/source:3/**
      - select_scatter/any-dimension/**/x:*x0x*/**
      - select_scatter/any-dimension/**/x:0x*/**/source:0/**
      - select_scatter/derived.left-out/**/x:*x0x*/**/axis:1/**
      - select_scatter/derived.left-out/**/x:*x0x*/**/source:0x*/**
      - select_scatter/derived.near-misses/**/x:2x0x0/**
      - select_scatter/derived.near-misses/x:0x0x4/source:0x4/axis:1/index:-1/float32
    verdict: missing-error
    phase: forward
    reason: "the index is not checked against its axis"
  - select:
      - select_scatter/**/index:-3/**
      - select_scatter/**/index:-4/**
      - select_scatter/**/index:3/**
    verdict: bad-control
    phase: forward
    reason: "the index is not checked against its axis"
  - select:
      - setitem/**/key:0:2+.../**
      - setitem/**/key:scalar@int64/**
      - setitem/**/x:4x3/**
    verdict: uninitialised
    phase: forward
    reason: an empty value is accepted for a slice that has elements, and unwritten memory is assigned
  - select:
      - setitem/**/value:1x1x1/**/wrt:*/**
      - setitem/**/value:2x1x1/**/float64/**/wrt:*/**
      - setitem/**/x:0x6/**/float32/**/wrt:*/**
      - setitem/**/x:0x6/**/float64/**/wrt:*/**
      - setitem/**/x:2x0/**/value:scalar/**/bfloat16/**/wrt:*/**
      - setitem/**/x:2x0/**/value:scalar/**/complex64/**/wrt:*/**
      - setitem/**/x:2x1x0/**/wrt:*/**
      - setitem/**/x:2x2x2x1x0/**/wrt:*/**
      - setitem/**/x:4x0/**/value:scalar/**/bfloat16/**/wrt:*/**
      - setitem/**/x:4x0/**/value:scalar/**/complex64/**/wrt:*/**
      - setitem/**/x:4x0/**/value:scalar/**/float*/**/wrt:*/**
      - setitem/derived.other-forms/**/key:...+::2/**/value:3/**/wrt:*/**
      - setitem/derived.other-forms/**/x:0x3/**/value:3/**/wrt:*/**
      - setitem/other-slices/**/value:2x1x1/**/float32/**/wrt:*/**
      - setitem/slice/**/x:2x0/**/value:scalar/**/float*/**/wrt:*/**
    except:
      - setitem/**/check:second-order/**
      - setitem/**/wrt:x/**
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: setitem/**/wrt:*/**
    except:
      - setitem/**/check:second-order/**
      - setitem/**/key:2x0@bool/**/wrt:x,value/**
      - setitem/**/layout:sliced/**
      - setitem/**/layout:stepped/**
      - setitem/**/value:0/**/layout:offset/**
      - setitem/**/value:0x1x1/**
      - setitem/**/value:0x4/**/layout:offset/**
      - setitem/**/value:1/**
      - setitem/**/value:2/**
      - setitem/**/value:2x1x1/**
      - setitem/**/value:2x1x1x0/**
      - setitem/**/value:3/**
      - setitem/**/value:scalar/**
      - setitem/**/wrt:x/**
      - setitem/**/x:0x0/**/key:0+.../**
      - setitem/**/x:2x0x1x3/**
      - setitem/**/x:2x3/**/layout:offset/**
      - setitem/**/x:3x2/**
      - setitem/derived.near-misses
      - setitem/index-tensor/**/*float16/**
      - setitem/index-tensor/**/complex64/**
      - setitem/index-tensor/**/float64/**
      - setitem/index-tensors/**/float64/**
      - setitem/masks/**/float64/**
    verdict: missing-grad
    phase: backward
    reason: when nothing is written, the value gets no gradient
  - select:
      - setitem/**/key:0x2@int64/**
      - setitem/**/value:2x3/**
      - setitem/**/x:0/**/key:1:3+.../**
      - setitem/**/x:0x*/**/key:1:3+.../**
      - setitem/**/x:3/**
      - setitem/**/x:4x0x2/**
      - setitem/derived.near-misses/**/key:.../**
      - setitem/derived.near-misses/**/key:2@int64/**
      - setitem/derived.near-misses/**/x:0x6/**
      - setitem/derived.near-misses/**/x:2x3/**/key:1:1+.../**
      - setitem/invalid/**/key:0@int64/**
      - setitem/invalid/**/key:2@int64/**
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - setitem/**/x:0x*/**/key:...+0@int64/**/layout:*/**
      - setitem/**/x:0x*/**/key:0x1@int64+3@int64/**/wrt:*/**
      - setitem/**/x:0x3/**/key:0@bool/**/float32/**/wrt:*/**
      - setitem/**/x:0x3/**/key:0@bool/**/wrt:x/**
      - setitem/derived.other-forms/x:0x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/derived.other-forms/x:0x4/key:0x0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:0x0/key:0@int64/value:0x0/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:0x0/key:0@int64/value:0x0/float32/wrt:x,value/layout:stepped
      - setitem/index-tensor/x:0x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:offset
      - setitem/index-tensor/x:0x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:0x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:stepped
      - setitem/index-tensor/x:3x0/key:0@int64/value:0x0/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:3x0/key:0@int64/value:0x0/float32/wrt:x,value/layout:stepped
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float32/wrt:value
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float32/wrt:x
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float32/wrt:x,value
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float64/wrt:x
      - setitem/masks/x:0x0/key:0@bool/value:0/float32/wrt:x,value/layout:offset
      - setitem/masks/x:0x0/key:0@bool/value:0/float32/wrt:x,value/layout:sliced
      - setitem/masks/x:0x0/key:0@bool/value:0/float32/wrt:x,value/layout:stepped
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correctly initialized."
    reason: an index tensor or mask that selects nothing raises on a null pointer
    link: https://github.com/PaddlePaddle/Paddle/pull/79586
  - select:
      - setitem/**/x:2x3/**/layout:stepped/**
      - setitem/other-slices/x:2/key:1:1:-1/value:0/float32/wrt:x,value/layout:offset
      - setitem/other-slices/x:2/key:1:1:-1/value:0/float32/wrt:x,value/layout:sliced
      - setitem/other-slices/x:2/key:1:1:-1/value:0/float32/wrt:x,value/layout:stepped
      - setitem/slice/x:2x3/key:1:1+.../value:0x3/float32/wrt:x,value/layout:offset
      - setitem/slice/x:2x3/key:1:1+.../value:0x3/float32/wrt:x,value/layout:sliced
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The value (#) of the non-singleton dimension does not match the corresponding value (#) in shape for expand_v2 op."
    reason: an empty value for an empty slice fails to broadcast
  - select:
      - setitem/**/x:2x4/**
      - setitem/derived.other-forms/**/x:3x4/**/value:1/**
      - setitem/derived.other-forms/x:3x4/key:0x0@int64/value:0x0x4/float32/wrt:x,value/layout:sliced
      - setitem/derived.other-forms/x:3x4/key:0x0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/derived.other-forms/x:3x4/key:2x0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:3x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:offset
      - setitem/index-tensor/x:3x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:sliced
      - setitem/index-tensor/x:3x4/key:0@int64/value:0x4/float32/wrt:x,value/layout:stepped
      - setitem/index-tensors/**/value:1/**
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float32/wrt:x,value/layout:offset
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float32/wrt:x,value/layout:sliced
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float32/wrt:x,value/layout:stepped
      - setitem/nothing-written
      - setitem/unused-value
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correctly initialized."
    reason: an index tensor or mask that selects nothing raises on a null pointer
    link: https://github.com/PaddlePaddle/Paddle/pull/79586
  - select:
      - setitem/**/key:0@bool/**/float64/**/wrt:value/**
      - setitem/index-tensor/**/complex64/**/wrt:value/**
      - setitem/index-tensor/**/complex64/**/wrt:x,value
      - setitem/index-tensor/**/float64/**/wrt:value/**
      - setitem/index-tensor/**/float64/**/wrt:x,value/**
      - setitem/masks/**/value:0/**/float64/**/wrt:x,value/**
      - setitem/masks/x:0x3/key:0@bool/value:3/float64/wrt:x,value
      - setitem/masks/x:2x0/key:2@bool/value:0/float64/wrt:value
    verdict: bad-control
    phase: backward
    reason: the gradient of a value that is written through a mask is unwritten memory, also with nothing empty
  - select: setitem/**/key:1@int64/**
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select:
      - setitem/derived.other-forms/**/key:2x0@bool/**/wrt:x,value/**
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float64/wrt:value
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float64/wrt:x,value
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float64/wrt:value
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float64/wrt:x,value
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - setitem/index-tensor/**/*float16/**/wrt:value/**
      - setitem/index-tensor/**/*float16/**/wrt:x,value/**
    verdict: bad-control
    phase: backward
    reason: the backward pass ends the process with nothing empty too
  - select:
      - slice_scatter/**/axis:2/**
      - slice_scatter/**/source:2x3/**
      - slice_scatter/**/x:0/**
      - slice_scatter/**/x:2x0x2/**
      - slice_scatter/derived.left-out/**/x:0x*/**
      - slice_scatter/derived.near-misses/**/x:0x*/**
      - slice_scatter/derived.near-misses/**/x:2x0/**
    verdict: missing-error
    phase: forward
    reason: an empty source is expanded to a wrong length, and an empty input's source and axis are not checked
  - select:
      - slice_scatter/**/x:2x1/**/axis:1/**/start:*/**
      - slice_scatter/nothing-replaced
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The value (#) of the non-singleton dimension does not match the corresponding value (#) in shape for expand_v2 op."
    reason: an empty source is expanded to a wrong length, and an empty input's source and axis are not checked
  - select: softmax_transform/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: (OutOfRange) The starting index # of slice is out of bounds in tensor #-th axis, it should be in the range of [#). (at <path>:#)"
    reason: it takes the first row of the maxima, and an empty batch has none
  - select: sparse.mask/**/x:2x0/**/pattern:2x3/**
    except: sparse.mask/**/via:coo/**
    verdict: bad-control
    or: crash
    phase: forward
    reason: the tensor is not checked against the mask's shape, also with nothing empty
  - select:
      - sparse.mask/**/x:0x*/**/pattern:2x3/**/float32
      - sparse.mask/**/x:2x0x3/**/float32
      - sparse.mask/**/x:2x3/**/float32
      - sparse.mask/derived.near-misses/**/x:0x3/**/float32
      - sparse.mask/derived.near-misses/x:0x0/pattern:0x3/float32
      - sparse.mask/derived.near-misses/x:0x3x4/pattern:3x4/float32
      - sparse.mask/derived.near-misses/x:2x3x0/pattern:2x3/float32
      - sparse.mask/other-shape/**/float64/**
    verdict: bad-control
    phase: forward
    reason: the tensor is not checked against the mask's shape, also with nothing empty
  - select: sparse.reshape/**/x:2x0x3/**/shape:-1x0/**
    verdict: crash
    phase: forward
    reason: a -1 beside a 0 in the new shape ends the process with SIGFPE
  - select:
      - sparse.reshape/**/shape:0x2/**/layout:*/**
      - sparse.reshape/**/shape:3x0x2/**
      - sparse.reshape/**/x:*x0/**/shape:0x2/**/float32
      - sparse.reshape/**/x:0x*/**/shape:3x0/**/float32
      - sparse.reshape/**/x:0x*/**/shape:3x0/**/layout:*/**
      - sparse.reshape/**/x:2x0/**/shape:0/**
      - sparse.reshape/**/x:2x2x0x3/**
      - sparse.reshape/any-dimension/x:0x3/shape:3x0/float64
      - sparse.reshape/any-dimension/x:2x0/shape:0x2/float64
      - sparse.reshape/derived.more-dtypes/**/x:0x3/**/shape:3x0/**
      - sparse.reshape/derived.more-dtypes/**/x:2x0/**
      - sparse.reshape/derived.other-forms/**/x:2x0/**
    verdict: wrong-shape
    phase: forward
    reason: a 0 in the new shape copies the input's length, and the number of elements is not checked, so an empty tensor gains elements
  - select:
      - sparse.reshape/**/shape:0x-1/**
      - sparse.reshape/**/x:0x3/**/shape:-1x0/**
    verdict: divergent
    phase: forward
    reason: "on purpose (reshape-count/zero-copies): a 0 stands for the input's length on the same axis"
  - select:
      - sparse.reshape/**/shape:2x3x0/**
      - sparse.reshape/**/x:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Invalid DDim index to be accessed. The valid index is between # and #, but received index is #."
    reason: "refused on purpose: a 0 in the new shape copies a length of the input, so it cannot stand beyond the input's axes (the documentation of paddle.sparse.reshape)"
  - select: sparse.softmax
    except:
      - sparse.softmax/**/via:coo/**
      - sparse.softmax/**/x:*x0x*/**
      - sparse.softmax/**/x:0x*/**
    verdict: crash
    phase: forward
    reason: the softmax of a CSR matrix with no columns segfaults
  - select: sparse_segment_reduce
    except:
      - sparse_segment_reduce/**/check:*/**
      - sparse_segment_reduce/**/count:0/**/float*/**
      - sparse_segment_reduce/**/index:scalar/**
      - sparse_segment_reduce/**/x:*x0/**/count:0/**
      - sparse_segment_reduce/**/x:0/**
      - sparse_segment_reduce/**/x:0x*/**/ids:8/**
      - sparse_segment_reduce/**/x:2x3/**/ids:8/**
      - sparse_segment_reduce/derived.near-misses
    verdict: wrong-shape
    phase: forward
    reason: with no edges and a given count, the result loses its feature axes
  - select:
      - sparse_segment_reduce/**/index:2/**
      - sparse_segment_reduce/**/index:5=6/**
      - sparse_segment_reduce/**/index:6=7/**
      - sparse_segment_reduce/**/index:8=8/**
      - sparse_segment_reduce/**/x:0x*/**/ids:8/**
      - sparse_segment_reduce/**/x:0x3x4x5/**
      - sparse_segment_reduce/**/x:2x3/**/ids:8/**
      - sparse_segment_reduce/**/x:scalar/**
      - sparse_segment_reduce/derived.near-misses/**/x:0/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3/**
    verdict: missing-error
    phase: forward
    reason: an empty operand returns early, before the indices, their lengths and the rank are checked
  - select:
      - sparse_segment_reduce/**/x:2x0/**/count:0/**
      - sparse_segment_reduce/**/x:2x3/**/index:0/**/count:0/**/float*/**
      - sparse_segment_reduce/**/x:2x3x0/**/index:0/**
    verdict: divergent
    phase: forward
    reason: "follows no-segments/ignored: A count of 0 stands for none, and the result has as many rows as the input."
  - select:
      - split/**/sizes:1,1/**
      - split/**/x:0/**
      - split/**/x:0x*/**/sizes:2,3/**
      - split/**/x:2x0x3x4/**
      - split/derived.left-out/**/sizes:1,0/**
      - split/derived.left-out/**/sizes:1,2/**
      - split/derived.left-out/**/sizes:1,3/**
      - split/derived.left-out/**/sizes:2,2/**
      - split/derived.left-out/**/sizes:3,2/**
      - split/derived.left-out/**/sizes:3,3/**
      - split/derived.left-out/**/x:0x*/**/sizes:3,/**
      - split/derived.left-out/x:0x2x2x2/sizes:0,2/float32
    verdict: missing-error
    phase: forward
    reason: sizes that do not add up to the axis are accepted when a tensor is empty
  - select:
      - split/**/x:2x0x4/**/sizes:-5,/**
      - split/derived.left-out/**/sizes:6,-2/**
    verdict: missing-error
    phase: forward
    reason: a negative size is accepted when a tensor is empty
  - select: split/invalid/**/sizes:6,-2/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - split/**/x:0x*/**/sizes:2/**/*float16/**
      - split/**/x:0x*/**/sizes:2/**/bool/**
      - split/**/x:0x*/**/sizes:2/**/int*/**
      - split/**/x:0x0/**/sizes:2/**/float*/**
      - split/**/x:0x3/**/float*/**
      - split/derived.left-out/**/sizes:2/**
    except: split/**/axis:1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (one-empty-piece/no-pieces): a positive size fits no times, which gives no piece"
  - select:
      - split/**/x:0x2/**/*float16/**
      - split/**/x:0x2/**/bool/**
      - split/**/x:0x2/**/float*/**
      - split/**/x:0x2/**/int*/**
      - split/derived.left-out/**/sizes:0/**
    verdict: divergent
    phase: forward
    error: "AssertionError: split_size_or_sections must be greater than #."
    reason: "on purpose (one-empty-piece/positive-only): a size of 0 raises"
  - select:
      - squeeze/**/axis:-1,-1/**
      - squeeze/**/axis:0,-2/**
      - squeeze/**/axis:0,0/**
      - squeeze/**/axis:1,1/**
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - squeeze/**/x:2x0x1x3/**
      - squeeze/**/x:2x1x0x1x3/**
      - squeeze/**/x:2x1x2x1x0/**
      - squeeze/**/x:2x2x1x0/**
      - squeeze/derived.near-misses/**/axis:-1,/**
      - squeeze/derived.near-misses/**/axis:-1/**
      - squeeze/derived.near-misses/**/axis:0/**
      - squeeze/other-length
    verdict: divergent
    phase: forward
    reason: "on purpose (squeeze-length/axis-stays): an axis of another length stays as it is"
  - select: stack/**/wrt:*/**
    except:
      - stack/**/wrt:xs_0,xs_1,xs_2/**
      - stack/derived.near-misses
      - stack/equal-shapes/**/wrt:xs_0,xs_1/**
      - stack/higher-ranks/**/wrt:xs_0,xs_1/**
      - stack/last-axis/**/wrt:xs_0,xs_1/**
      - stack/one-tensor
    verdict: crash
    phase: backward
    reason: the backward pass of empty tensors segfaults when one of them needs no gradient
  - select:
      - std/**/axis:0,0/**/int*/**
      - std/**/axis:3/**/int*/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select:
      - std/**/x:0x*/**/axis:empty/**/int*/**
      - std/**/x:2x0/**/int*/**
      - std/no-axes/**/complex64/**
    verdict: bad-control
    phase: forward
    reason: the result has a wrong shape with nothing empty too
  - select:
      - std/any-axis/**/complex64/**
      - std/bad-axis/**/complex64/**
      - std/four-axes/**/complex64/**
      - std/matrix/**/complex64/**
      - std/vector/**/complex64/**
    verdict: bad-control
    phase: forward
    reason: complex numbers are squared without conjugation, with nothing empty too
  - select:
      - std/**/axis:empty/**/float32/**
      - std/**/x:0/**/int*/**
      - std/no-axes/**/float64/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: stft
    except:
      - stft/**/x:0x6/**
      - stft/**/x:0x8/**
      - stft/derived.near-misses
    verdict: divergent
    phase: forward
    error: "AssertionError: n_fft should be in (#, seq_length(#)], but got #."
    reason: a check refuses a signal that gives no frame
  - select: sum/**/axis:empty/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - take_along_axis/**/index:2x4/**/int*/**
      - take_along_axis/**/index:2x5x4/**/int*/**
      - take_along_axis/**/index:3/**/float32/**
      - take_along_axis/**/index:3/**/float64/**
      - take_along_axis/**/index:3/**/int*/**
      - take_along_axis/**/x:0x3/**/index:4x3/**/axis:0/**/float*/**
      - take_along_axis/any-dimension/**/index:2x4/**/float*/**
      - take_along_axis/any-dimension/**/index:4x3/**/int*/**
      - take_along_axis/other-ranks/**/index:2x5x4/**/float*/**
    except: take_along_axis/**/float16/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - tensordot/**/axes:1,3+0,1/**/wrt:y/**
      - tensordot/**/x:*x0x*/**/y:0x*/**/wrt:y/**
      - tensordot/**/x:0/**/float32/**/wrt:y/**
      - tensordot/**/x:0x*/**/complex64/**/wrt:y/**
      - tensordot/**/x:0x*/**/float32/**/wrt:y/**
      - tensordot/**/x:0x3/**/float64/**/wrt:y/**
      - tensordot/**/x:2x0/**/complex64/**/wrt:y/**
      - tensordot/**/x:2x0/**/float32/**/wrt:y/**
      - tensordot/**/x:2x3/**/float32/**/wrt:x/**
      - tensordot/**/x:2x3x0/**/wrt:y/**
      - tensordot/**/x:2x3x4/**/wrt:x/**
      - tensordot/**/y:0x*/**/float64/**/wrt:y/**
      - tensordot/**/y:3x4x5/**/wrt:y/**
      - tensordot/all-axes/**/complex64/**/wrt:y/**
      - tensordot/all-axes/x:0/y:0/axes:1/float64/wrt:y
      - tensordot/all-axes/x:2x0/y:2x0/float64/wrt:y
      - tensordot/listed-axes/**/x:*x0x*/**/wrt:y/**
      - tensordot/listed-axes/x:2/y:0/axes:empty+empty/float32/wrt:x
      - tensordot/no-axes/x:2/y:0/axes:0/float32/wrt:x
      - tensordot/no-axes/x:scalar/y:0x0/axes:0/float32/wrt:x
      - tensordot/no-axes/x:scalar/y:0x3/axes:0/float32/wrt:x
      - tensordot/no-axes/x:scalar/y:2x0/axes:0/float32/wrt:x
      - tensordot/one-axis/x:2x3/y:3x0/axes:1/complex64/wrt:x
      - tensordot/one-axis/x:2x3/y:3x0/axes:1/float64/wrt:x
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select:
      - tensordot/**/x:0x0x1/**
      - tensordot/**/x:0x1/**/complex64/**
      - tensordot/**/x:0x1/**/float32/**
      - tensordot/**/x:0x1/**/float64/**
      - tensordot/**/x:0x1/**/int*/**
      - tensordot/**/x:0x1x3x4/**
      - tensordot/**/x:0x1x4/**
      - tensordot/**/x:1/**
      - tensordot/**/x:2x0x1/**
      - tensordot/**/x:2x1/**/y:*x0/**
      - tensordot/**/x:2x1x0x4/**
      - tensordot/**/x:2x1x3x0/**
      - tensordot/**/x:2x1x4/**
      - tensordot/**/y:1/**
      - tensordot/**/y:1x3/**/axes:1/**
      - tensordot/**/y:1x4/**
      - tensordot/derived.near-misses/x:2x1x0/y:3x0x5/float32
      - tensordot/invalid/**/x:2x1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select:
      - tile/**/repetitions:-1x6/**
      - tile/**/repetitions:0x0x-1/**
      - tile/**/x:*x0/**/repetitions:-1x1x2x1/**
      - tile/**/x:*x0/**/repetitions:-1x5/**
      - tile/derived.near-misses/**/x:0x3x2/**
      - tile/derived.near-misses/**/x:2/**
      - tile/derived.near-misses/**/x:2x0x2/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - topk/**/k:4/**
      - topk/**/k:8/**
      - topk/**/x:0/**/k:3/**
      - topk/**/x:0x7x2/**
      - topk/**/x:2x0x4x4/**
      - topk/derived.left-out/**/k:2/**
      - topk/derived.left-out/**/x:*x0/**/k:3/**
      - topk/derived.left-out/**/x:2x0x4x1/**
      - topk/derived.near-misses/**/k:3/**/axis:-2/**
      - topk/derived.near-misses/**/x:*x0/**/k:3/**/float*/**
      - topk/derived.near-misses/**/x:0x4/**
      - topk/derived.near-misses/x:2x0/k:3/int32
      - topk/invalid/**/x:0/**
      - topk/invalid/**/x:3x0/**
    except: topk/**/axis:3/**
    verdict: missing-error
    phase: forward
    reason: a k above the axis's length is accepted when a tensor is empty
  - select: topk/**/k:0/**
    except:
      - topk/**/bfloat16/**
      - topk/derived.near-misses
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the attribute of k in the topk must >= # or be a Tensor, but received # ."
    reason: "on purpose (top-none/raises): k must be at least 1"
  - select: trapezoid/**/points:3/**/check:second-order/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [#], X's size = #, 'shape' is [#], the cap"
    reason: "with an empty operand the second backward pass gets a gradient of the wrong shape, and cannot reshape it"
  - select:
      - unflatten/**/x:0x6/**/shape:2x2/**
      - unflatten/**/x:2x3/**
      - unflatten/**/x:2x3x0/**
      - unflatten/**/x:2x3x0x30/**
      - unflatten/**/x:2x3x4x0/**
      - unflatten/derived.near-misses/**/x:0x*/**/axis:1/**
      - unflatten/derived.near-misses/x:0x0/axis:-1/shape:3x4/float32
    verdict: missing-error
    phase: forward
    reason: a shape with another number of elements is accepted when a tensor is empty
  - select:
      - unflatten/**/x:2x0x0/**
      - unflatten/any-dimension/x:0x0x0/**
      - unflatten/any-dimension/x:0x0x4/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: the op reshapes with a -1, which is ambiguous beside another length of 0
  - select:
      - unflatten/**/shape:-1x0/**
      - unflatten/**/shape:0x-1/**
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
  - select: unfold/**/size:-1/**
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: unfold/**/x:2x3/**
    verdict: bad-control
    phase: forward
    reason: an axis out of range is not refused with nothing empty either
  - select:
      - unfold_image/**/kernel_size:6x7/**/float32/**
      - unfold_image/**/kernel_size:6x7/**/float64/**
      - unfold_image/**/x:*x0/**/float64/**
      - unfold_image/any-dimension/**/x:*x0/**/float32/**
      - unfold_image/any-dimension/**/x:*x0x*/**/float*/**
      - unfold_image/derived.left-out/**/x:*x0/**/stride:2/**/dilation:2,1/**
      - unfold_image/derived.left-out/**/x:*x0x*/**/stride:2/**/dilation:2,1/**/float32
      - unfold_image/derived.left-out/**/x:*x0x*/**/stride:2/**/dilation:2,1/**/wrt:x/**
      - unfold_image/derived.left-out/**/x:1x2x0x3/**
    except:
      - unfold_image/**/float16/**
      - unfold_image/**/padding:2/**
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x3x0x5/**/padding:1/**
      - unfold_image/**/x:2x0x0x5/**/padding:1/**
      - unfold_image/**/x:2x0x4x5/**/kernel_size:2x3/**
      - unfold_image/**/x:2x3x0x5/**/padding:1/**
      - unfold_image/any-dimension/x:0x0x0x5/kernel_size:2x3/padding:*/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The sliding blocks calculated from input spatial size (#), kernel_sizes (#), strides (#), dilations (#), is (#), which should be a positive integer."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: unique
    except:
      - unique/**/*float16/**
      - unique/**/axis:*/**
      - unique/**/bool/**
      - unique/**/x:0/**
      - unique/derived.more-dtypes
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned in its own shape, and is not flattened
  - select:
      - unique/**/x:0x3x2/**/axis:1/**/float32/**
      - unique/**/x:0x3x2/**/float64/**
      - unique/**/x:0x3x2/**/int*/**
      - unique/along-an-axis/x:0x3/axis:-1/float32/**
      - unique/along-an-axis/x:0x3/axis:-1/float64
      - unique/along-an-axis/x:0x3/axis:-1/int*/**
      - unique/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/float32/**
      - unique/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/float64
      - unique/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/int*/**
      - unique/along-an-axis/x:2x0/axis:0/float32/**
      - unique/along-an-axis/x:2x0/axis:0/float64
      - unique/along-an-axis/x:2x0/axis:0/int*/**
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/float32/**
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/float64
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/int*/**
      - unique/derived.left-out/x:0x3/axis:-1/**
      - unique/derived.left-out/x:2x0/axis:0/**
      - unique/derived.other-forms/**/axis:*/**
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned as it is, so its empty slices are not merged and have no counts
  - select:
      - unique/bad-axis
      - unique/derived.near-misses/**/float32/**
      - unique/derived.near-misses/**/float64/**
      - unique/derived.near-misses/**/int*/**
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select: unique_all
    except:
      - unique_all/**/*float16/**
      - unique_all/**/bool/**
      - unique_all/**/x:0/**
      - unique_all/derived.more-dtypes
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned in its own shape, and is not flattened
  - select:
      - unique_consecutive/**/x:0x3x2/**/axis:1/**/float32/**
      - unique_consecutive/**/x:0x3x2/**/float64/**
      - unique_consecutive/**/x:0x3x2/**/int*/**
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/float32/**
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/float64
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/int*/**
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/float32/**
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/float64
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/return_inverse:true/return_counts:true/int*/**
      - unique_consecutive/along-an-axis/x:2x0/axis:0/float32/**
      - unique_consecutive/along-an-axis/x:2x0/axis:0/float64
      - unique_consecutive/along-an-axis/x:2x0/axis:0/int*/**
      - unique_consecutive/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/float32/**
      - unique_consecutive/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/float64
      - unique_consecutive/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/int*/**
      - unique_consecutive/derived.left-out/x:0x3/axis:-1/**
      - unique_consecutive/derived.left-out/x:2x0/axis:0/**
      - unique_consecutive/derived.other-forms/**/axis:*/**
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned as it is, so its empty slices are not merged and have no counts
  - select:
      - unique_consecutive/**/axis:2/**
      - unique_consecutive/derived.near-misses/**/float32/**
      - unique_consecutive/derived.near-misses/**/float64/**
      - unique_consecutive/derived.near-misses/**/int*/**
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select: unique_consecutive/**/axis:-3/**
    verdict: bad-control
    phase: forward
    reason: an axis out of range is not refused with nothing empty either
  - select: unique_consecutive/**/return_inverse:true/**
    except:
      - unique_consecutive/**/*float16/**
      - unique_consecutive/**/axis:*/**
      - unique_consecutive/**/bool/**
      - unique_consecutive/**/x:0/**
    verdict: divergent
    phase: forward
    reason: "on purpose (inverse-shape/flat): the inverse is 1-D too"
  - select: unique_counts
    except:
      - unique_counts/**/*float16/**
      - unique_counts/**/bool/**
      - unique_counts/**/x:0/**
      - unique_counts/derived.more-dtypes
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned in its own shape, and is not flattened
  - select: unique_inverse
    except:
      - unique_inverse/**/*float16/**
      - unique_inverse/**/bool/**
      - unique_inverse/**/x:0/**
      - unique_inverse/derived.more-dtypes
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned in its own shape, and is not flattened
  - select: unique_values
    except:
      - unique_values/**/*float16/**
      - unique_values/**/bool/**
      - unique_values/**/x:0/**
      - unique_values/derived.more-dtypes
    verdict: wrong-shape
    phase: forward
    reason: an empty input is returned in its own shape, and is not flattened
  - select:
      - var/**/axis:empty/**/int*/**
      - var/no-axes/**/complex64/**
    verdict: bad-control
    phase: forward
    reason: the result has a wrong shape with nothing empty too
  - select: var/**/int*/**
    except: var/**/axis:empty/**
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select:
      - var/any-axis/**/complex64/**
      - var/bad-axis/**/complex64/**
      - var/four-axes/**/complex64/**
      - var/matrix/**/complex64/**
      - var/vector/**/complex64/**
    verdict: bad-control
    phase: forward
    reason: complex numbers are squared without conjugation, with nothing empty too
  - select:
      - var/**/axis:empty/**/float32/**
      - var/no-axes/**/float64/**
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - vecdot/**/x:0x1x3/**/check:second-order/**
      - vecdot/**/x:2x1/**/check:second-order/**
    verdict: wrong-shape
    phase: backward
    reason: "with an empty operand a second-order gradient does not have the shape of its tensor"
  - select:
      - vecdot/**/x:0x2x1x4/**
      - vecdot/**/x:1/**/complex64/**
      - vecdot/**/x:1/**/float32/**
      - vecdot/**/x:1/**/float64/**
      - vecdot/**/x:1/**/int*/**
      - vecdot/**/x:1x0x4/**
      - vecdot/**/x:1x3x0/**
      - vecdot/**/x:1x3x4/**
      - vecdot/**/x:2x0x4x1/**
      - vecdot/**/x:2x2x1x0/**
      - vecdot/**/x:2x2x1x4/**
      - vecdot/**/y:1/**
      - vecdot/**/y:2x1/**
      - vecdot/**/y:2x2x1x4/**
      - vecdot/derived.left-out/**/x:0x1/**
      - vecdot/derived.left-out/**/x:2x1/**
      - vecdot/derived.near-misses/**/x:0x1/**
      - vecdot/derived.near-misses/**/x:2x1/**
      - vecdot/derived.near-misses/x:0x3x4/y:1x3x4/axis:0/float32
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select: from_dlpack/**/source:numpy/**/bfloat16/**
    verdict: unsupported
    reason: NumPy has no bfloat16
  - select: asarray/**/source:*/**/bfloat16/**
    verdict: unsupported
    reason: NumPy has no bfloat16, and Tensor.tolist gives its bits
  - select:
      - allclose/mismatched
      - isclose
      - kl_div/**/x:0x2/**/float64/**
      - kl_div/**/x:1x3=nan/**/float32/**
      - kl_div/broadcast
      - kl_div/derived.other-forms/**/float32/**
      - kl_div/mean-has-zero-gradient/**/float32/**
      - kl_div/mean-has-zero-gradient/**/float64/**
      - kl_div/mismatch/**/target:*x0/**
      - kl_div/mismatch/**/target:2x3/**
      - kl_div/unused-nan/**/float64/**
      - linalg.cross/**/x:0x3/**/y:2x3/**
      - linalg.cross/**/x:2x3/**/y:0x3/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms/**/float32/**
      - linalg.cross/derived.other-forms/**/float64/**
      - linalg.cross/derived.other-forms/**/int*/**
      - linalg.cross/unused-operand
      - smooth_l1_loss/**/x:1x3=nan/**/float32/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/derived.other-forms/**/target:0x*/**/float32/**
      - smooth_l1_loss/derived.other-forms/**/x:*x0/**
      - smooth_l1_loss/derived.other-forms/**/x:*x0x*/**
      - smooth_l1_loss/derived.other-forms/**/x:0x3x4/**
      - smooth_l1_loss/derived.other-forms/**/x:0x3x4x5/**
      - smooth_l1_loss/mean-has-zero-gradient/**/float32/**
      - smooth_l1_loss/mean-has-zero-gradient/**/float64/**
      - smooth_l1_loss/mismatch/**/target:*x0/**
      - smooth_l1_loss/mismatch/**/target:2x3/**
      - smooth_l1_loss/unused-nan/**/float64/**
    except:
      - allclose/**/*float16/**
      - allclose/**/complex64/**
      - allclose/**/x:0x*/**
      - allclose/**/y:3x0/**
      - isclose/**/*float16/**
      - isclose/**/int*/**
      - isclose/**/x:2x0/**/y:*x0/**
      - isclose/**/x:2x0x4/**
      - isclose/**/x:2x3x0/**
      - isclose/derived.more-dtypes
      - isclose/derived.near-misses
      - isclose/mismatched/**/x:0x*/**
      - isclose/rank-4
      - isclose/same-shape
      - isclose/tolerances
    verdict: unsupported
    reason: Paddle does not broadcast the operands of this op
  - select:
      - acosh/**/check:second-order/**
      - adaptive_avg_pool3d/**/check:second-order/**
      - adaptive_max_pool2d/**/check:second-order/**
      - adaptive_softmax_loss/**/target:2/**/check:second-order/**
      - addmm/**/beta:*/**/check:second-order/**
      - addmm/**/input:1x0/**/check:second-order/**
      - addmm/scales/**/check:second-order/**
      - affine_grid/**/check:second-order/**
      - angle/**/check:second-order/**
      - asin/**/check:second-order/**
      - asinh/**/check:second-order/**
      - atan/**/check:second-order/**
      - atan2/**/check:second-order/**
      - atanh/**/check:second-order/**
      - avg_pool3d/**/check:second-order/**
      - bilinear/**/check:second-order/**
      - broadcast_arrays/**/check:second-order/**
      - cdist/**/x:0x1x2x3/**/check:second-order/**
      - cdist/**/x:0x3x4/**/check:second-order/**
      - cdist/**/y:0x4x2/**/check:second-order/**
      - ceil/**/check:second-order/**
      - channel_shuffle/**/check:second-order/**
      - cholesky_solve/**/check:second-order/**
      - complex/**/check:second-order/**
      - conv_transpose3d/**/check:second-order/**
      - copysign/**/check:second-order/**
      - corrcoef/**/x:0x*/**/check:second-order/**
      - corrcoef/**/x:2x0/**/check:second-order/**
      - cosh/**/check:second-order/**
      - cross_entropy/**/check:second-order/**
      - cummax/**/check:second-order/**
      - cummin/**/check:second-order/**
      - cumulative_prod/**/check:second-order/**
      - cumulative_sum/**/check:second-order/**
      - deform_conv2d/**/check:second-order/**
      - diag/**/check:second-order/**
      - diagflat/**/check:second-order/**
      - digamma/**/check:second-order/**
      - dist/**/check:second-order/**
      - dot/**/check:second-order/**
      - dropout/any-dimension/**/check:second-order/**
      - dropout/shape-is-kept/**/check:second-order/**
      - einsum/**/check:second-order/**
      - embedding/**/check:second-order/**
      - erf/**/check:second-order/**
      - erfinv/**/check:second-order/**
      - expm1/**/check:second-order/**
      - fft.fft/**/check:second-order/**
      - fft.fftn/**/check:second-order/**
      - fft.fftshift/**/x:*x0/**/check:second-order/**
      - fft.fftshift/any-axis/x:0x3/float32/wrt:x/check:second-order
      - fft.fftshift/higher-ranks/**/check:second-order/**
      - fft.hfft/**/check:second-order/**
      - fft.hfftn/**/check:second-order/**
      - fft.ifft/**/check:second-order/**
      - fft.ifftn/**/check:second-order/**
      - fft.ifftshift/**/x:*x0/**/check:second-order/**
      - fft.ifftshift/any-axis/x:0x3/float32/wrt:x/check:second-order
      - fft.ifftshift/higher-ranks/**/check:second-order/**
      - fft.ihfft/**/check:second-order/**
      - fft.irfft/**/check:second-order/**
      - fft.irfftn/**/check:second-order/**
      - fft.rfft/**/check:second-order/**
      - fft.rfftn/**/check:second-order/**
      - flatten/**/check:second-order/**
      - floor/**/check:second-order/**
      - fmax/**/check:second-order/**
      - fmin/**/check:second-order/**
      - fold/**/check:second-order/**
      - fractional_max_pool2d/**/check:second-order/**
      - fractional_max_pool3d/**/check:second-order/**
      - gelu/**/check:second-order/**
      - getitem/**/key:...+::2/**/check:second-order/**
      - getitem/**/x:0/**/check:second-order/**
      - getitem/**/x:2/**/check:second-order/**
      - grid_sample/**/check:second-order/**
      - group_norm/**/check:second-order/**
      - hardswish/**/check:second-order/**
      - hardtanh/**/check:second-order/**
      - heaviside/**/check:second-order/**
      - imag/**/check:second-order/**
      - interpolate/**/mode:bicubic/**/check:second-order/**
      - interpolate/**/mode:bilinear/**/check:second-order/**
      - interpolate/**/mode:linear/**/check:second-order/**
      - interpolate/aligned/**/check:second-order/**
      - interpolate/any-size/x:0x2x3x3/size:3x4/float32/wrt:x/check:second-order
      - interpolate/images/x:0x3x4x5/size:2x8/float32/wrt:x/check:second-order
      - interpolate/scaled/**/check:second-order/**
      - interpolate/volumes/**/check:second-order/**
      - kthvalue/**/check:second-order/**
      - layer_norm/**/eps:*/**/check:second-order/**
      - layer_norm/**/x:*x0x*/**/check:second-order/**
      - layer_norm/**/x:0x3x4x5/**/check:second-order/**
      - layer_norm/bias-over-two-axes/**/check:second-order/**
      - layer_norm/zero-gradients/**/check:second-order/**
      - lgamma/**/check:second-order/**
      - linalg.cholesky/**/check:second-order/**
      - linalg.cross/**/x:0x*/**/y:0x*/**/check:second-order/**
      - linalg.cross/any-axis/**/check:second-order/**
      - linalg.det/**/check:second-order/**
      - linalg.diagonal/**/check:second-order/**
      - linalg.eig/**/check:second-order/**
      - linalg.eigh/**/check:second-order/**
      - linalg.eigvalsh/**/check:second-order/**
      - linalg.inv/**/check:second-order/**
      - linalg.lu/**/check:second-order/**
      - linalg.lu_unpack/**/check:second-order/**
      - linalg.matrix_norm/**/check:second-order/**
      - linalg.matrix_power/**/check:second-order/**
      - linalg.multi_dot/**/check:second-order/**
      - linalg.ormqr/**/x:2x2/**/check:second-order/**
      - linalg.pinv/**/check:second-order/**
      - linalg.slogdet/**/check:second-order/**
      - linalg.solve/**/check:second-order/**
      - linalg.solve_triangular/**/check:second-order/**
      - linalg.svd/**/check:second-order/**
      - linalg.svdvals/**/check:second-order/**
      - linalg.trace/**/check:second-order/**
      - linalg.vector_norm/**/check:second-order/**
      - local_response_norm/**/x:0x3x4x5/**/check:second-order/**
      - local_response_norm/empty-batch/**/check:second-order/**
      - log10/**/check:second-order/**
      - log1p/**/check:second-order/**
      - log2/**/check:second-order/**
      - log_softmax/**/check:second-order/**
      - logaddexp/**/check:second-order/**
      - logcumsumexp/**/check:second-order/**
      - logit/**/check:second-order/**
      - logsumexp/**/check:second-order/**
      - lp_pool2d/**/check:second-order/**
      - masked_scatter/any-dimension/**/check:second-order/**
      - masked_scatter/broadcast/**/check:second-order/**
      - max/**/check:second-order/**
      - max_pool3d/**/check:second-order/**
      - max_unpool1d/**/check:second-order/**
      - max_unpool2d/**/check:second-order/**
      - max_unpool3d/**/check:second-order/**
      - median/**/check:second-order/**
      - meshgrid/**/wrt:xs_0,xs_1/**/check:second-order/**
      - meshgrid/**/xs:0+3+4/**/check:second-order/**
      - min/**/check:second-order/**
      - mode/**/check:second-order/**
      - multi_head_attention/**/query:2x0x4/**/check:second-order/**
      - multi_head_attention/**/query:2x3x4/**/check:second-order/**
      - multi_head_attention/**/wrt:query,memory,weight,out_weight/**/check:second-order/**
      - multi_margin_loss/**/check:second-order/**
      - multiplex/**/xs:2x0+2x0/**/check:second-order/**
      - mv/**/check:second-order/**
      - nanmedian/**/check:second-order/**
      - nanquantile/**/q:4/**/check:second-order/**
      - nanquantile/**/q:scalar/**/check:second-order/**
      - narrow/**/check:second-order/**
      - nll_loss/**/check:second-order/**
      - normalize/**/check:second-order/**
      - pairwise_distance/**/check:second-order/**
      - pdist/**/check:second-order/**
      - pixel_shuffle/**/check:second-order/**
      - pixel_unshuffle/**/check:second-order/**
      - polar/**/check:second-order/**
      - pow/**/check:second-order/**
      - prelu/**/weight:3/**/check:second-order/**
      - prelu/one-slope/**/check:second-order/**
      - prod/**/check:second-order/**
      - quantile/**/q:4/**/check:second-order/**
      - quantile/**/q:scalar/**/check:second-order/**
      - real/**/check:second-order/**
      - reciprocal/**/check:second-order/**
      - relu6/**/check:second-order/**
      - remainder/**/check:second-order/**
      - repeat/flattened/**/check:second-order/**
      - repeat/other-ranks/x:0x3/counts:0/float32/wrt:x/check:second-order
      - rnn/**/check:second-order/**
      - roi_align/**/check:second-order/**
      - roll/**/check:second-order/**
      - round/**/check:second-order/**
      - scaled_dot_product_attention/**/check:second-order/**
      - scatter_nd/**/index:2x1/**/check:second-order/**
      - segment_reduce/**/ids:2/**/check:second-order/**
      - segment_reduce/**/ids:4/**/check:second-order/**
      - segment_reduce/rows-of-nothing/**/check:second-order/**
      - select_scatter/**/check:second-order/**
      - sinh/**/check:second-order/**
      - slice_scatter/**/x:0x*/**/check:second-order/**
      - slice_scatter/**/x:2x0/**/check:second-order/**
      - smooth_l1_loss/**/wrt:x,target/**/check:second-order/**
      - softmax/**/check:second-order/**
      - softmax_transform/**/x:2x0x3/**/check:second-order/**
      - sort/**/check:second-order/**
      - sparse_segment_reduce/**/check:second-order/**
      - std/**/check:second-order/**
      - stft/**/check:second-order/**
      - take/**/check:second-order/**
      - tan/**/check:second-order/**
      - topk/**/check:second-order/**
      - tril/**/check:second-order/**
      - triu/**/check:second-order/**
      - trunc/**/check:second-order/**
      - unfold/**/check:second-order/**
      - unfold_image/**/check:second-order/**
      - unstack/**/check:second-order/**
      - var/**/check:second-order/**
    except:
      - linalg.pinv/hermitian
      - nll_loss/**/x:0x3x0/**
    verdict: unsupported
    reason: Paddle has no derivative of the op's backward pass
  - select:
      - argmax/bad-axis/**/via:tensor-axis/**
      - argmax/derived.near-misses/x:0x3/axis:2/keepdims:true/float32/via:tensor-axis
      - argmin/bad-axis/**/via:tensor-axis/**
      - argmin/derived.near-misses/x:0x3/axis:2/keepdims:true/float32/via:tensor-axis
      - max/**/axis:1,1/**/via:tensor-axis/**
      - max/**/axis:2,-1/**/via:tensor-axis/**
      - max/**/x:0x3/**/axis:2/**/via:tensor-axis/**
      - max/axis-out-of-range/**/via:tensor-axis/**
      - max/bad-axis/**/via:tensor-axis/**
      - max/derived.near-misses/**/x:2x0/**/via:tensor-axis/**
      - max/derived.near-misses/x:0x0x2/axis:2,2/float32/via:tensor-axis
      - mean/**/axis:0,0/**/via:tensor-axis/**
      - mean/**/axis:3/**/via:tensor-axis/**
      - mean/bad-axis/**/via:tensor-axis/**
      - mean/derived.near-misses/**/x:0/**/via:tensor-axis/**
      - mean/derived.near-misses/**/x:0x3/**/via:tensor-axis/**
      - mean/derived.near-misses/**/x:2x0/**/via:tensor-axis/**
      - min/**/axis:1,1/**/via:tensor-axis/**
      - min/**/axis:2,-1/**/via:tensor-axis/**
      - min/**/x:0x3/**/axis:2/**/via:tensor-axis/**
      - min/axis-out-of-range/**/via:tensor-axis/**
      - min/bad-axis/**/via:tensor-axis/**
      - min/derived.near-misses/**/x:2x0/**/via:tensor-axis/**
      - min/derived.near-misses/x:0x0x2/axis:2,2/float32/via:tensor-axis
      - prod/**/axis:0,0/**/via:tensor-axis/**
      - prod/**/axis:3/**/via:tensor-axis/**
      - prod/bad-axis/**/via:tensor-axis/**
      - prod/derived.near-misses/**/x:0/**/via:tensor-axis/**
      - prod/derived.near-misses/**/x:0x3/**/via:tensor-axis/**
      - prod/derived.near-misses/**/x:2x0/**/via:tensor-axis/**
      - sum/**/axis:0,0/**/via:tensor-axis/**
      - sum/**/axis:3/**/via:tensor-axis/**
      - sum/bad-axis/**/via:tensor-axis/**
      - sum/derived.near-misses/**/x:0/**/via:tensor-axis/**
      - sum/derived.near-misses/**/x:0x3/**/via:tensor-axis/**
      - sum/derived.near-misses/**/x:2x0/**/via:tensor-axis/**
    verdict: unsupported
    reason: Paddle misreads a tensor of axes that is 1-D with fewer than two entries
  - select:
      - cross_entropy/**/probabilities:*/**/weight:*/**
      - cross_entropy/**/weight:3/**/label_smoothing:0.25/**
      - cross_entropy/smoothed/**/x:*x0/**
      - cross_entropy/smoothed/**/x:0x3x3/**
    verdict: unsupported
    reason: Paddle weights soft and smoothed labels by another formula, and smooths along the last axis only
  - select:
      - scaled_dot_product_attention/**/key:4x0/**
      - scaled_dot_product_attention/**/query:0x3/**
      - scaled_dot_product_attention/**/query:2x3/**
      - scaled_dot_product_attention/**/query:scalar/**
      - scaled_dot_product_attention/**/value:0x2/**
      - scaled_dot_product_attention/**/value:4x2/**
      - scaled_dot_product_attention/derived.more-dtypes
    verdict: unsupported
    reason: Paddle's attention takes floats with 3 or 4 axes
  - select: batch_norm
    except: batch_norm/**/running_mean:*/**/running_var:*/**
    verdict: unsupported
    reason: Paddle's batch_norm needs running statistics
  - select:
      - bilinear/**/weight:5x0x2/**
      - bilinear/**/weight:5x4x2/**
      - bilinear/**/x:*x0x*/**/weight:5x3x4/**
      - bilinear/**/x:0/**
      - bilinear/**/x:0x2x3/**
      - bilinear/**/x:2x3x0/**
      - bilinear/**/x:3/**
      - bilinear/**/x:scalar/**
      - bilinear/**/y:0/**
      - bilinear/**/y:0x3x2/**
      - bilinear/**/y:2x0x2/**
      - bilinear/**/y:2x4x0/**
      - bilinear/**/y:4/**
      - bilinear/**/y:scalar/**
      - bilinear/derived.left-out/**/weight:0x*/**
      - bilinear/derived.near-misses/x:2x3/y:0x2x4/weight:5x3x4/bias:5/float32
      - bilinear/other-ranks
    verdict: unsupported
    reason: Paddle's bilinear takes only matrices
  - select:
      - channel_shuffle/**/x:0x2x6x4x5/**
      - channel_shuffle/**/x:0x3x6x4x5/**
      - channel_shuffle/**/x:2x0x2x6x4x5/**
      - channel_shuffle/**/x:2x0x4/**
      - channel_shuffle/**/x:2x0x6x4x5/**
      - channel_shuffle/**/x:2x2x0x4x5/**
      - channel_shuffle/**/x:2x2x6x0x5/**
      - channel_shuffle/derived.other-forms/**/x:*x0/**
      - channel_shuffle/derived.other-forms/**/x:0x*/**
    verdict: unsupported
    reason: Paddle's channel_shuffle takes only a batch of 2-D images
  - select:
      - adaptive_avg_pool1d/**/x:0x3/**
      - adaptive_avg_pool1d/**/x:2x0/**
      - adaptive_avg_pool1d/unbatched
      - adaptive_avg_pool2d/**/output_size:4x2/**
      - adaptive_avg_pool2d/**/x:0x3x3/**
      - adaptive_avg_pool2d/**/x:2x0x3/**
      - adaptive_avg_pool2d/**/x:2x3x0/**
      - adaptive_avg_pool2d/unbatched
      - adaptive_avg_pool3d/**/output_size:4x2x2/**
      - adaptive_avg_pool3d/**/x:0x3x3x3/**
      - adaptive_avg_pool3d/**/x:2x0x3x3/**
      - adaptive_avg_pool3d/**/x:2x3x0x5/**
      - adaptive_avg_pool3d/**/x:2x3x4x0/**
      - adaptive_avg_pool3d/unbatched
      - adaptive_max_pool2d/**/x:0x3x3/**
      - adaptive_max_pool2d/**/x:2x0/**
      - adaptive_max_pool2d/**/x:2x0x3/**
      - adaptive_max_pool2d/**/x:2x0x4/**
      - adaptive_max_pool2d/**/x:2x2x0/**
      - adaptive_max_pool2d/unbatched
      - avg_pool1d/**/x:0/**/stride:1/**
      - avg_pool1d/**/x:0x0/**
      - avg_pool1d/**/x:0x2/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/**/x:2x0/**
      - avg_pool2d/**/x:*x0/**/kernel_size:2x2/**/stride:1/**
      - avg_pool2d/**/x:0x*/**/kernel_size:2x2/**/stride:1/**
      - avg_pool2d/**/x:0x0x4/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/**/x:2x3x0/**
      - avg_pool2d/derived.left-out/x:0x0x0/**
      - avg_pool2d/derived.left-out/x:0x3x0/**
      - avg_pool2d/derived.left-out/x:2x0x0/**
      - avg_pool3d/**/x:0x*/**/kernel_size:2x2x2/**/stride:1/**
      - avg_pool3d/**/x:0x0x0x5/**
      - avg_pool3d/**/x:0x0x4x5/**
      - avg_pool3d/**/x:0x3x0x5/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/**/x:2x0x0x5/**
      - avg_pool3d/**/x:2x0x4x5/**
      - avg_pool3d/**/x:2x3x0x5/**
      - avg_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x2x2/**/float32
      - avg_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x2x2/**/wrt:x/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x2x2/**/stride:1/**
      - avg_pool3d/derived.near-misses/**/x:*x0/**/stride:1/**
      - avg_pool3d/unbatched
      - conv1d/**/weight:3x0x2/**/bias:3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x3/**
      - conv2d/**/weight:3x0x2x2/**/bias:3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv2d/**/x:2x3x3/**
      - conv2d/derived.near-misses/**/x:*x0/**/weight:3x2x2x2/**
      - conv2d/derived.other-forms/**/weight:3x2x1x1/**
      - conv3d/**/weight:3x0x2x2x2/**/bias:3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv3d/**/x:2x3x3x3/**
      - conv3d/derived.other-forms/**/weight:3x2x1x1x1/**
      - conv_transpose1d/**/x:0/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x0/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/derived.near-misses/x:2x0/weight:2x3x2x2/padding:1/float32
      - conv_transpose3d/**/x:0x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x4/**
      - conv_transpose3d/**/x:2x2x3x0/**
      - conv_transpose3d/**/x:2x3x3x3/**
    except:
      - avg_pool3d/**/x:0x2x4x4x0/**
      - avg_pool3d/**/x:2x2x4x4x0/**
    verdict: unsupported
    reason: Paddle's convolutions and pools take a batch, not a single image
  - select: grid_sample/**/mode:bicubic/**
    verdict: unsupported
    reason: Paddle's grid_sample has no bicubic mode
  - select: interpolate/**/mode:nearest-exact/**
    verdict: unsupported
    reason: Paddle's interpolate has no nearest-exact mode
  - select:
      - max_pool1d/**/dilation:*/**
      - max_pool1d/**/x:0/**/stride:1/**
      - max_pool1d/**/x:0x0/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/**/x:2x0/**
      - max_pool1d/derived.other-forms
      - max_pool2d/**/dilation:*/**
      - max_pool2d/**/x:0x*/**/kernel_size:2x2/**/stride:1/**
      - max_pool2d/**/x:0x0x0/**
      - max_pool2d/**/x:0x0x4/**
      - max_pool2d/**/x:0x3x0/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:2x0/**
      - max_pool2d/**/x:2x0x0/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/x:*x0/**/kernel_size:2x2x2/**/stride:1/**
      - max_pool3d/**/x:0x*/**/kernel_size:2x2x2/**/stride:1/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:2x0x4/**
      - max_pool3d/**/x:2x0x4x5/**
      - max_pool3d/**/x:2x3x0x5/**
      - max_pool3d/**/x:2x3x4x0/**
      - max_pool3d/derived.left-out/x:0x0x0x0/**
      - max_pool3d/derived.left-out/x:0x0x0x5/**
      - max_pool3d/derived.left-out/x:0x0x4x0/**
      - max_pool3d/derived.left-out/x:0x0x4x5/**
      - max_pool3d/derived.left-out/x:0x3x0x0/**
      - max_pool3d/derived.left-out/x:0x3x0x5/**
      - max_pool3d/derived.left-out/x:0x3x4x0/**
      - max_pool3d/derived.left-out/x:2x0x0x0/**
      - max_pool3d/derived.left-out/x:2x0x0x5/**
      - max_pool3d/derived.left-out/x:2x0x4x0/**
      - max_pool3d/derived.left-out/x:2x3x0x0/**
      - max_pool3d/unbatched
    verdict: unsupported
    reason: Paddle's max pooling takes a batch, not a single image, and has no dilation
  - select: nms/**/limit:*/**
    verdict: unsupported
    reason: Paddle's nms heeds top_k only if the boxes have categories
  - select:
      - fractional_max_pool2d/**/x:0x4x5/**
      - fractional_max_pool2d/**/x:2x0x5/**
      - fractional_max_pool2d/**/x:2x2x0/**
      - fractional_max_pool2d/**/x:3x0x5/**
      - fractional_max_pool3d/**/x:0x4x4x5/**
      - fractional_max_pool3d/**/x:1x2x4x0/**
      - fractional_max_pool3d/**/x:2x0x4x5/**
      - fractional_max_pool3d/**/x:2x4x0x5/**
      - fractional_max_pool3d/derived.near-misses/x:3x0x4x5/output_size:2x2x3/float32
      - lp_pool2d/**/x:0x1x4/**
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4/**
      - lp_pool2d/**/x:2x3x0/**
      - max_unpool1d/**/x:0x3/**
      - max_unpool1d/**/x:2x0/**
      - max_unpool1d/**/x:3x4/**
      - max_unpool2d/**/x:0x3x4/**
      - max_unpool2d/**/x:2x0x4/**
      - max_unpool2d/**/x:2x3x0/**
      - max_unpool2d/**/x:3x4x5/**
      - max_unpool3d/**/x:0x3x4x1/**
      - max_unpool3d/**/x:2x0x4x1/**
      - max_unpool3d/**/x:2x3x0x1/**
      - max_unpool3d/**/x:3x4x1x0/**
      - max_unpool3d/**/x:3x4x1x5/**
    verdict: unsupported
    reason: Paddle's ops on patches take a batch, not a single image
  - select:
      - pixel_shuffle/**/x:0x3/**/float32/**
      - pixel_shuffle/**/x:0x3x4/**
      - pixel_shuffle/**/x:0x3x4x1x4/**
      - pixel_shuffle/**/x:0x3x4x1x4x0/**
      - pixel_shuffle/**/x:0x3x4x1x4x2/**
      - pixel_shuffle/**/x:0x3x5x1x4/**
      - pixel_shuffle/**/x:2x0x4x1x4/**
      - pixel_shuffle/**/x:8x0x4/**
      - pixel_shuffle/derived.near-misses/**/x:*x0x*/**/upscale_factor:2/**
      - pixel_shuffle/derived.near-misses/x:0x3/upscale_factor:2/float64
      - pixel_shuffle/derived.near-misses/x:2x12x0/upscale_factor:2/float32
      - pixel_shuffle/derived.near-misses/x:2x3x4x1x0/upscale_factor:-1/float32
      - pixel_shuffle/derived.near-misses/x:2x3x5x1x0/upscale_factor:2/float32
      - pixel_shuffle/derived.near-misses/x:8x0/upscale_factor:2/float32
      - pixel_shuffle/derived.near-misses/x:8x3x0/upscale_factor:-1/float32
      - pixel_shuffle/derived.other-forms
      - pixel_shuffle/other-ranks
    verdict: unsupported
    reason: Paddle's pixel_shuffle takes exactly one batch axis
  - select:
      - pixel_unshuffle/**/x:0x2x3x8x10/**
      - pixel_unshuffle/**/x:0x2x3x9x10/**
      - pixel_unshuffle/**/x:0x3x8/**
      - pixel_unshuffle/**/x:2x3x0/**
      - pixel_unshuffle/derived.other-forms
    verdict: unsupported
    reason: Paddle's pixel_unshuffle takes exactly one batch axis
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    verdict: unsupported
    reason: Paddle's scans cannot add the initial value
  - select:
      - segment_reduce/**/count:*/**
      - segment_reduce/**/reduce:prod/**
    verdict: unsupported
    reason: Paddle's segment reductions take no count of segments, and have no product
  - select: smooth_l1_loss/**/beta:0/**
    verdict: unsupported
    reason: Paddle's smooth_l1_loss divides by beta
  - select:
      - fold/**/kernel_size:1x2/**
      - fold/**/x:0x12/**
      - fold/**/x:0x18/**
      - fold/**/x:2x0/**
      - fold/**/x:4x0/**
      - unfold_image/**/kernel_size:0x2/**
      - unfold_image/**/kernel_size:1x2/**
    verdict: unsupported
    reason: Paddle's unfold and fold take a batch, not a single image
  - select:
      - cdist/**/bfloat16/**/wrt:*/**
      - cdist/derived.near-misses/**/bfloat16/**
      - cdist/no-coordinates/**/bfloat16/**
      - cosine_similarity/**/x:0x3x4/**/bfloat16/**
      - cosine_similarity/**/y:0x0x4/**/axis:-1/**/bfloat16/**
      - cosine_similarity/**/y:3/**/bfloat16/**
      - cosine_similarity/any-axis/**/x:2x0x4/**/bfloat16/**
      - cosine_similarity/any-axis/**/y:2x0/**/bfloat16/**
      - cosine_similarity/any-dimension/**/x:0x3/**/bfloat16/**
      - cosine_similarity/any-dimension/**/x:0x3x0/**/bfloat16/**
      - cosine_similarity/any-dimension/**/x:2x3x0/**/bfloat16/**
      - cosine_similarity/derived.near-misses/**/bfloat16
      - diff/**/append:*/**/bfloat16/**/wrt:*/**
      - diff/**/prepend:*/**/bfloat16/**/wrt:*/**
      - interpolate/**/mode:area/**/bfloat16/**
      - isin/**/y:40/**/bfloat16/**
      - pad/**/pad:1,0,1,1/**/bfloat16/**
      - pad/**/x:*x0x*/**/bfloat16/**
      - pad/**/x:0x*/**/pad:1,2/**/value:1/**/bfloat16/**
      - pad/**/x:2x2x3x0/**/bfloat16/**
      - pad/**/x:2x3x0/**/bfloat16/**
      - pad/derived.near-misses/**/bfloat16/**
      - pad/derived.other-forms/x:0x2x3x4/pad:1,0,1,-1/bfloat16/wrt:x
      - pad/empty-batch-or-channels/**/bfloat16/**
      - rot90/**/axes:*/**/bfloat16/**
      - rot90/**/k:2/**/bfloat16/**
      - rot90/quarter-turn/**/bfloat16/**
      - unique/**/x:0x3/**/axis:-1/**/bfloat16/**
      - unique/**/x:0x3x2/**/bfloat16/**
      - unique/**/x:2x0x1x3/**/bfloat16/**
      - unique/along-an-axis/x:2x0/axis:0/bfloat16
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/bfloat16
      - unique/derived.near-misses/**/bfloat16/**
      - unique/flattened/**/x:0x*/**/bfloat16/**
      - unique/flattened/**/x:2x0/**/bfloat16/**
      - unique/other-ranks/**/x:*x0/**/bfloat16/**
      - unique_all/**/x:*x0/**/bfloat16/**
      - unique_all/**/x:0x3/**/bfloat16/**
      - unique_all/**/x:2x0x1x3/**/bfloat16/**
      - unique_consecutive/**/x:0x3/**/axis:-1/**/bfloat16/**
      - unique_consecutive/**/x:0x3x2/**/bfloat16/**
      - unique_consecutive/**/x:2x0/**/axis:0/**/bfloat16/**
      - unique_consecutive/derived.near-misses/**/bfloat16/**
      - unique_consecutive/flattened/**/x:0x*/**/return_inverse:true/**/bfloat16/**
      - unique_consecutive/flattened/**/x:2x0/**/return_inverse:true/**/bfloat16/**
      - unique_counts/**/x:*x0/**/bfloat16/**
      - unique_counts/**/x:0x3/**/bfloat16/**
      - unique_counts/**/x:2x0x1x3/**/bfloat16/**
      - unique_inverse/**/x:*x0/**/bfloat16/**
      - unique_inverse/**/x:0x3/**/bfloat16/**
      - unique_inverse/**/x:2x0x1x3/**/bfloat16/**
      - unique_values/**/x:*x0/**/bfloat16/**
      - unique_values/**/x:0x3/**/bfloat16/**
      - unique_values/**/x:2x0x1x3/**/bfloat16/**
      - unstack/**/axis:3/**/bfloat16/**
      - unstack/**/x:0x1x2x0/**/bfloat16/**
      - unstack/**/x:0x1x2x3/**/bfloat16/**
      - unstack/**/x:0x3/**/axis:*/**/bfloat16/**
      - unstack/**/x:0x3x0/**/bfloat16/**
      - unstack/**/x:0x3x4/**/bfloat16/**
      - unstack/**/x:2x1x2x0/**/bfloat16/**
      - unstack/**/x:2x3x0/**/bfloat16/**
      - unstack/any-axis/x:2x0/bfloat16/**
      - unstack/derived.near-misses/**/bfloat16/**
      - unstack/empty-slices/**/bfloat16/**
    verdict: unsupported
    reason: a kernel that this call needs does not take bfloat16
  - select:
      - inner/**/bool/**
      - mean/derived.more-dtypes/**/via:mean_all/**
      - unique/**/x:0x3/**/axis:-1/**/bool/**
      - unique/**/x:0x3x2/**/bool/**
      - unique/**/x:2x0x1x3/**/bool/**
      - unique/along-an-axis/x:2x0/axis:0/bool
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/bool
      - unique/derived.near-misses/**/bool/**
      - unique/flattened/**/x:0x*/**/bool/**
      - unique/flattened/**/x:2x0/**/bool/**
      - unique/other-ranks/**/x:*x0/**/bool/**
      - unique_all/**/x:*x0/**/bool/**
      - unique_all/**/x:0x3/**/bool/**
      - unique_all/**/x:2x0x1x3/**/bool/**
      - unique_consecutive/**/x:0x3/**/axis:-1/**/bool/**
      - unique_consecutive/**/x:0x3x2/**/bool/**
      - unique_consecutive/**/x:2x0/**/axis:0/**/bool/**
      - unique_consecutive/derived.near-misses/**/bool/**
      - unique_consecutive/flattened/**/x:0x*/**/return_inverse:true/**/bool/**
      - unique_consecutive/flattened/**/x:2x0/**/return_inverse:true/**/bool/**
      - unique_counts/**/x:*x0/**/bool/**
      - unique_counts/**/x:0x3/**/bool/**
      - unique_counts/**/x:2x0x1x3/**/bool/**
      - unique_inverse/**/x:*x0/**/bool/**
      - unique_inverse/**/x:0x3/**/bool/**
      - unique_inverse/**/x:2x0x1x3/**/bool/**
      - unique_values/**/x:*x0/**/bool/**
      - unique_values/**/x:0x3/**/bool/**
      - unique_values/**/x:2x0x1x3/**/bool/**
      - unstack/**/axis:3/**/bool/**
      - unstack/**/x:0x1x2x0/**/bool/**
      - unstack/**/x:0x1x2x3/**/bool/**
      - unstack/**/x:0x3x0/**/bool/**
      - unstack/**/x:0x3x4/**/bool/**
      - unstack/**/x:2x1x2x0/**/bool/**
      - unstack/**/x:2x3x0/**/bool/**
      - unstack/any-axis/x:0x3/axis:-1/bool
      - unstack/any-axis/x:2x0/bool
      - unstack/derived.near-misses/**/bool/**
      - unstack/empty-slices/**/bool/**
    except:
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
    verdict: unsupported
    reason: a kernel that this call needs does not take bool
  - select:
      - split/**/x:0x2/**/complex64/**
      - split/**/x:0x3/**/complex64/**
      - split/one-size/**/x:*x0/**/complex64/**
      - unique/**/complex64/**
      - unique_all/derived.more-dtypes/**/x:0x*/**
      - unique_all/derived.more-dtypes/**/x:2x0/**
      - unique_all/derived.more-dtypes/**/x:2x0x1x3/**
      - unique_counts/derived.more-dtypes/**/x:0x*/**
      - unique_counts/derived.more-dtypes/**/x:2x0/**
      - unique_counts/derived.more-dtypes/**/x:2x0x1x3/**
      - unique_inverse/derived.more-dtypes/**/x:0x*/**
      - unique_inverse/derived.more-dtypes/**/x:2x0/**
      - unique_inverse/derived.more-dtypes/**/x:2x0x1x3/**
      - unique_values/derived.more-dtypes/**/x:0x*/**
      - unique_values/derived.more-dtypes/**/x:2x0/**
      - unique_values/derived.more-dtypes/**/x:2x0x1x3/**
    except:
      - unique/**/x:0x0/**/axis:*/**
      - unique/**/x:2x0x2/**
      - unique/derived.more-dtypes/x:0/complex*/**
    verdict: unsupported
    reason: a kernel that this call needs does not take complex64
  - select:
      - cdist/**/float16/**/wrt:*/**
      - cdist/derived.near-misses/**/float16/**
      - cdist/no-coordinates/**/float16/**
      - isin/**/y:40/**/float16/**
      - rot90/**/axes:*/**/float16/**
      - rot90/**/k:2/**/float16/**
      - rot90/quarter-turn/**/float16/**
      - unique/**/x:0x3/**/axis:-1/**/float16/**
      - unique/**/x:0x3x2/**/float16/**
      - unique/**/x:2x0x1x3/**/float16/**
      - unique/along-an-axis/x:2x0/axis:0/float16
      - unique/along-an-axis/x:2x0/axis:0/return_inverse:true/return_counts:true/float16
      - unique/derived.near-misses/**/float16/**
      - unique/flattened/**/x:0x*/**/float16/**
      - unique/flattened/**/x:2x0/**/float16/**
      - unique/other-ranks/**/x:*x0/**/float16/**
      - unique_all/**/x:*x0/**/float16/**
      - unique_all/**/x:0x3/**/float16/**
      - unique_all/**/x:2x0x1x3/**/float16/**
      - unique_consecutive/**/x:0x3/**/axis:-1/**/float16/**
      - unique_consecutive/**/x:0x3x2/**/float16/**
      - unique_consecutive/**/x:2x0/**/axis:0/**/float16/**
      - unique_consecutive/derived.near-misses/**/float16/**
      - unique_consecutive/flattened/**/x:0x*/**/return_inverse:true/**/float16/**
      - unique_consecutive/flattened/**/x:2x0/**/return_inverse:true/**/float16/**
      - unique_counts/**/x:*x0/**/float16/**
      - unique_counts/**/x:0x3/**/float16/**
      - unique_counts/**/x:2x0x1x3/**/float16/**
      - unique_inverse/**/x:*x0/**/float16/**
      - unique_inverse/**/x:0x3/**/float16/**
      - unique_inverse/**/x:2x0x1x3/**/float16/**
      - unique_values/**/x:*x0/**/float16/**
      - unique_values/**/x:0x3/**/float16/**
      - unique_values/**/x:2x0x1x3/**/float16/**
      - unstack/**/axis:3/**/float16/**
      - unstack/**/x:0x1x2x0/**/float16/**
      - unstack/**/x:0x1x2x3/**/float16/**
      - unstack/**/x:0x3/**/axis:*/**/float16/**
      - unstack/**/x:0x3x0/**/float16/**
      - unstack/**/x:0x3x4/**/float16/**
      - unstack/**/x:2x1x2x0/**/float16/**
      - unstack/**/x:2x3x0/**/float16/**
      - unstack/any-axis/x:2x0/float16/**
      - unstack/derived.near-misses/**/float16/**
      - unstack/empty-slices/**/float16/**
    verdict: unsupported
    reason: a kernel that this call needs does not take float16
  - select:
      - interpolate/**/mode:*/**/int32/**
      - nanmean/**/axis:0/**/int32/**
      - nanmean/**/axis:1/**/int32/**
      - nanmean/**/x:0x3x2x4x2/**/int32/**
    verdict: unsupported
    reason: a kernel that this call needs does not take int32
  - select:
      - hypot/**/int64/**/via:in-place/**
      - interpolate/**/mode:*/**/int64/**
    verdict: unsupported
    reason: a kernel that this call needs does not take int64
  - select:
      - fft.fftshift/**/axes:-1/**
      - fft.fftshift/**/axes:0/**/bool/**
      - fft.fftshift/**/axes:0/**/complex64/**
      - fft.fftshift/**/axes:0/**/float32/**
      - fft.fftshift/**/axes:0/**/float64/**
      - fft.fftshift/**/axes:0/**/int*/**
      - fft.fftshift/**/axes:1/**/bool/**
      - fft.fftshift/**/axes:1/**/complex64/**
      - fft.fftshift/**/axes:1/**/float32/**
      - fft.fftshift/**/axes:1/**/float64/**
      - fft.fftshift/**/axes:1/**/int*/**
      - fft.fftshift/vector/**/bool/**
      - fft.fftshift/vector/**/complex64/**
      - fft.fftshift/vector/**/float32/**
      - fft.fftshift/vector/**/float64/**
      - fft.fftshift/vector/**/int*/**
      - fft.ifftshift/**/axes:-1/**
      - fft.ifftshift/**/axes:0/**/bool/**
      - fft.ifftshift/**/axes:0/**/complex64/**
      - fft.ifftshift/**/axes:0/**/float32/**
      - fft.ifftshift/**/axes:0/**/float64/**
      - fft.ifftshift/**/axes:0/**/int*/**
      - fft.ifftshift/**/axes:1/**/bool/**
      - fft.ifftshift/**/axes:1/**/complex64/**
      - fft.ifftshift/**/axes:1/**/float32/**
      - fft.ifftshift/**/axes:1/**/float64/**
      - fft.ifftshift/**/axes:1/**/int*/**
      - fft.ifftshift/vector/**/bool/**
      - fft.ifftshift/vector/**/complex64/**
      - fft.ifftshift/vector/**/float32/**
      - fft.ifftshift/vector/**/float64/**
      - fft.ifftshift/vector/**/int*/**
    verdict: unsupported
    reason: a shift along a single or a negative axis raises, with nothing empty too
  - select:
      - repeat/**/counts:1/**
      - repeat/**/counts:scalar/**
      - repeat/derived.left-out/**/x:2x3/**
      - repeat/invalid/**/x:2x3/**
    verdict: unsupported
    reason: a tensor of counts needs an entry for each element
  - select:
      - addmm/**/input:scalar/**
      - addmm/derived.near-misses/**/x:2x3/**
    verdict: unsupported
    reason: addmm takes no 0-D input
  - select:
      - baddbmm/**/input:0/**
      - baddbmm/**/input:0x0/**
      - baddbmm/**/input:0x3/**/alpha:0.5/**
      - baddbmm/**/input:2/**
      - baddbmm/**/input:2x0/**/beta:2/**
      - baddbmm/**/input:2x3/**
      - baddbmm/**/input:scalar/**
      - baddbmm/derived.left-out/**/input:0x3/**
      - baddbmm/derived.left-out/**/input:2x0/**
    verdict: unsupported
    reason: baddbmm broadcasts only some shapes of input
  - select: batch_norm/**/running_var:*/**/float*/**/wrt:bias/**
    except:
      - batch_norm/**/float16/**
      - batch_norm/**/running_mean:2/**
      - batch_norm/**/training:true/**
      - batch_norm/derived.other-forms/**/running_mean:0/**
    verdict: unsupported
    reason: bias gets no gradient, with nothing empty too
  - select:
      - cosine_similarity/**/x:0x2x3/**
      - cosine_similarity/**/y:0x2x3/**
      - cosine_similarity/derived.left-out/**/x:0x3/**
    verdict: unsupported
    reason: cosine_similarity does not broadcast operands of different ranks
  - select: diff/rounds/**/n:0/**
    verdict: unsupported
    reason: diff needs an n of at least 1
  - select:
      - index_put/**/indices:scalar+scalar/**/wrt:values/**
      - index_put/**/indices:scalar/**/wrt:values/**
      - index_put/**/indices:scalar@bool/**/wrt:values/**
      - index_put/derived.near-misses/**/indices:scalar+scalar/**
      - index_put/derived.near-misses/**/x:2x3x0/**
    verdict: unsupported
    reason: index_put takes no 0-D indices on their own
  - select:
      - concat/wider-dtype-is-empty
      - vstack/wider-dtype-is-empty
    verdict: unsupported
    reason: joined tensors must have one dtype
  - select:
      - layer_norm/**/normalized_shape:0x3/**
      - layer_norm/**/normalized_shape:2x2x0/**
      - layer_norm/**/weight:0x3/**
      - layer_norm/**/x:0/**/normalized_shape:0/**
      - layer_norm/**/x:0x0/**/normalized_shape:0x0/**
      - layer_norm/**/x:2x0/**/normalized_shape:2x0/**
    verdict: unsupported
    reason: layer_norm needs an axis before the normalised ones
  - select:
      - logsumexp/**/axis:-1,1/**/int*/**
      - logsumexp/**/x:2x2x0x2x2/**
      - logsumexp/derived.other-forms/**/axis:-1,1/**
    verdict: unsupported
    reason: logsumexp takes at most 4 axes
  - select:
      - linalg.lstsq/**/x:0x1x3x2/**
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/**/x:2x1x3x2/**
      - linalg.lstsq/**/x:3/**/y:0/**
      - linalg.lstsq/**/y:1x0x3x1/**
      - linalg.lstsq/**/y:1x3x3x1/**
      - linalg.lstsq/**/y:2/**
      - linalg.lstsq/derived.other-forms/**/x:0x3x4/**
      - linalg.lstsq/other-shapes/**/y:0/**
    verdict: unsupported
    reason: lstsq does not broadcast, and takes no vector
  - select:
      - clip/**/max:scalar/**/float32/**/wrt:max/**
      - clip/**/min:scalar/**/max:scalar/**/float32/**/wrt:x,max/**
      - clip/derived.left-out/**/max:scalar/**/wrt:x,max/**
      - clip/scalar-bounds/**/float64/**/wrt:max/**
      - clip/scalar-bounds/**/float64/**/wrt:x,max/**
      - clip/scalar-bounds/**/wrt:x,max/**/layout:*/**
      - clip/scalar-bounds/**/x:*x0/**/float32/**/wrt:x,max/**
      - clip/scalar-bounds/x:0x3/max:scalar/float32/wrt:x,max
    verdict: unsupported
    reason: max gets no gradient, with nothing empty too
  - select: clip/**/min:scalar/**/float*/**/wrt:*/**
    except:
      - clip/**/check:second-order/**
      - clip/**/float16/**
      - clip/**/wrt:max/**
      - clip/**/wrt:x,max/**
      - clip/**/wrt:x/**
      - clip/**/x:1/**
    verdict: unsupported
    reason: min gets no gradient, with nothing empty too
  - select: interpolate/**/size:*/**
    except:
      - interpolate/**/mode:*/**
      - interpolate/**/size:-1x8/**
      - interpolate/**/size:2x8/**
      - interpolate/**/size:3x3x2/**
      - interpolate/**/x:0x2x3x3/**
      - interpolate/**/x:0x3x4x2x5/**
      - interpolate/**/x:0x3x4x5/**
      - interpolate/**/x:2x0x4x2x5/**
      - interpolate/**/x:2x0x4x5/**
      - interpolate/**/x:2x2x3x0x3/**
      - interpolate/**/x:2x2x3x3/**
      - interpolate/**/x:2x2x3x3x3/**
      - interpolate/**/x:2x3x4x5/**
      - interpolate/invalid
    verdict: unsupported
    reason: nearest interpolation takes 4 or 5 axes
  - select: nll_loss/no-class-to-name
    verdict: unsupported
    reason: nll_loss takes a batch, not a single sample
  - select:
      - block_diag/**/bfloat16/**/wrt:*/**
      - concat/**/bfloat16/**/wrt:*/**
      - dstack/**/bfloat16/**/wrt:*/**
      - hstack/**/bfloat16/**/wrt:*/**
      - log/**/bfloat16/**/wrt:x/**
      - log10/**/bfloat16/**/wrt:x/**
      - log1p/**/bfloat16/**/wrt:x/**
      - log2/**/bfloat16/**/wrt:x/**
      - vstack/**/bfloat16/**/wrt:*/**
    verdict: unsupported
    reason: no bfloat16 gradient, even with nothing empty
  - select:
      - abs/**/bfloat16/**
      - acos/**/bfloat16/**
      - acosh/**/bfloat16/**
      - adaptive_avg_pool1d/**/bfloat16/**
      - adaptive_avg_pool2d/**/bfloat16/**
      - adaptive_avg_pool3d/**/bfloat16/**
      - adaptive_max_pool2d/**/bfloat16/**
      - add/**/bfloat16/**
      - addmm/**/bfloat16/**
      - all/**/bfloat16/**
      - allclose/**/bfloat16/**
      - angle/**/bfloat16/**
      - any/**/bfloat16/**
      - arange/**/bfloat16/**
      - argmax/**/bfloat16/**
      - argmin/**/bfloat16/**
      - asin/**/bfloat16/**
      - asinh/**/bfloat16/**
      - atan/**/bfloat16/**
      - atan2/**/bfloat16/**
      - atanh/**/bfloat16/**
      - avg_pool1d/**/bfloat16/**
      - avg_pool2d/**/bfloat16/**
      - avg_pool3d/**/bfloat16/**
      - baddbmm/**/bfloat16/**
      - batch_norm/**/running_mean:*/**/bfloat16/**
      - bilinear/**/bfloat16/**
      - binary_cross_entropy/**/bfloat16/**
      - binary_cross_entropy_with_logits/**/bfloat16/**
      - bmm/**/bfloat16/**
      - broadcast_arrays/**/bfloat16/**
      - bucketize/**/bfloat16/**
      - channel_shuffle/**/bfloat16/**
      - clip/scalar-bounds/**/bfloat16/**
      - conj/**/bfloat16/**
      - conv1d/**/bfloat16/**
      - conv2d/**/bfloat16/**
      - conv3d/**/bias:*/**/bfloat16/**
      - conv3d/batch-and-channels/**/bfloat16/**
      - conv_transpose1d/**/bfloat16/**
      - conv_transpose2d/**/bfloat16/**
      - conv_transpose3d/**/bfloat16/**
      - corrcoef/**/bfloat16/**
      - cos/**/bfloat16/**
      - cosh/**/bfloat16/**
      - cov/**/bfloat16/**
      - cross_entropy/**/bfloat16/**
      - cummax/**/bfloat16/**
      - cummin/**/bfloat16/**
      - cumulative_prod/**/bfloat16/**
      - cumulative_sum/**/bfloat16/**
      - diag/**/bfloat16/**
      - diag_embed/**/bfloat16/**
      - diagflat/**/bfloat16/**
      - digamma/**/bfloat16/**
      - dist/**/bfloat16/**
      - divide/**/bfloat16/**
      - dot/**/bfloat16/**
      - einsum/**/bfloat16/**
      - elu/**/bfloat16/**
      - erf/**/bfloat16/**
      - erfinv/**/bfloat16/**
      - exp/**/bfloat16/**
      - expm1/**/bfloat16/**
      - eye/**/bfloat16/**
      - fft.fft/**/bfloat16/**
      - fft.fftfreq/**/bfloat16/**
      - fft.fftn/**/bfloat16/**
      - fft.fftshift/**/bfloat16/**
      - fft.hfft/**/bfloat16/**
      - fft.hfftn/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - fft.ifftn/**/bfloat16/**
      - fft.ifftshift/**/bfloat16/**
      - fft.ihfft/**/bfloat16/**
      - fft.irfft/**/bfloat16/**
      - fft.irfftn/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftfreq/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
      - flip/**/bfloat16/**
      - fmax/**/bfloat16/**
      - fmin/**/bfloat16/**
      - fold/**/bfloat16/**
      - gather/**/bfloat16/**
      - gelu/**/bfloat16/**
      - glu/**/bfloat16/**
      - grid_sample/**/bfloat16/**
      - group_norm/**/bfloat16/**
      - gru/**/bias:0/**/bfloat16/**
      - hardswish/**/bfloat16/**
      - hardtanh/**/bfloat16/**
      - heaviside/**/bfloat16/**
      - histogram/**/bfloat16/**
      - hypot/**/bfloat16/**
      - imag/**/bfloat16/**
      - index_add/**/bfloat16/**
      - inner/**/bfloat16/**
      - instance_norm/**/bfloat16/**
      - isclose/**/bfloat16/**
      - kl_div/**/bfloat16/**
      - kron/**/bfloat16/**
      - kthvalue/**/bfloat16/**
      - l1_loss/**/bfloat16/**
      - layer_norm/**/bfloat16/**
      - leaky_relu/**/bfloat16/**
      - lerp/**/bfloat16/**
      - lgamma/**/bfloat16/**
      - linalg.cross/**/bfloat16/**
      - linalg.det/**/bfloat16/**
      - linalg.matrix_norm/**/bfloat16/**
      - linalg.matrix_power/**/bfloat16/**
      - linalg.multi_dot/**/bfloat16/**
      - linalg.trace/**/bfloat16/**
      - linalg.vector_norm/**/bfloat16/**
      - linear/**/bfloat16/**
      - linspace/**/bfloat16/**
      - local_response_norm/**/bfloat16/**
      - log_softmax/**/bfloat16/**
      - logaddexp/**/bfloat16/**
      - logcumsumexp/**/bfloat16/**
      - logical_and/**/bfloat16/**
      - logical_not/**/bfloat16/**
      - logical_or/**/bfloat16/**
      - logical_xor/**/bfloat16/**
      - logit/**/bfloat16/**
      - logsumexp/**/bfloat16/**
      - lstm/**/bias:0/**/bfloat16/**
      - masked_scatter/**/source:*x0/**/bfloat16/**
      - masked_scatter/any-dimension/**/bfloat16/**
      - masked_scatter/broadcast/**/bfloat16/**
      - masked_scatter/derived.near-misses/**/bfloat16
      - matmul/**/bfloat16/**
      - max/**/bfloat16/**
      - max_pool1d/**/bfloat16
      - max_pool1d/**/kernel_size:2/**/bfloat16/**
      - max_pool2d/**/stride:2,1/**/bfloat16/**
      - max_pool2d/padding-alone/**/bfloat16/**
      - max_pool3d/**/bfloat16/**
      - mean/**/bfloat16/**
      - meshgrid/**/bfloat16/**
      - min/**/bfloat16/**
      - mm/**/bfloat16/**
      - mode/**/bfloat16/**
      - mse_loss/**/bfloat16/**
      - multi_head_attention/**/bfloat16/**
      - mv/**/bfloat16/**
      - nan_to_num/**/bfloat16/**
      - nanmean/**/bfloat16/**
      - nanmedian/**/bfloat16/**
      - nanquantile/**/bfloat16/**
      - nansum/**/bfloat16/**
      - nextafter/**/bfloat16/**
      - nll_loss/**/bfloat16/**
      - normalize/**/bfloat16/**
      - pairwise_distance/**/bfloat16/**
      - pixel_shuffle/**/bfloat16/**
      - pixel_unshuffle/**/bfloat16/**
      - prelu/**/bfloat16/**
      - prod/**/bfloat16/**
      - quantile/**/bfloat16/**
      - real/**/bfloat16/**
      - reciprocal/**/bfloat16/**
      - relu/**/bfloat16/**
      - relu6/**/bfloat16/**
      - remainder/**/bfloat16/**
      - rnn/**/bias:*/**/bfloat16/**
      - roll/**/bfloat16/**
      - round/**/bfloat16/**
      - rsqrt/**/bfloat16/**
      - scaled_dot_product_attention/**/query:*x0/**/bfloat16/**
      - scaled_dot_product_attention/**/query:*x0x*/**/bfloat16/**
      - scaled_dot_product_attention/**/query:0x*/**/bfloat16/**
      - scatter/**/bfloat16/**
      - scatter_add/**/bfloat16/**
      - scatter_reduce/**/bfloat16/**
      - searchsorted/**/bfloat16/**
      - segment_reduce/**/bfloat16/**
      - sigmoid/**/bfloat16/**
      - sign/**/bfloat16/**
      - signbit/**/bfloat16/**
      - silu/**/bfloat16/**
      - sin/**/bfloat16/**
      - sinc/**/bfloat16/**
      - sinh/**/bfloat16/**
      - smooth_l1_loss/**/bfloat16/**
      - softmax/**/bfloat16/**
      - softplus/**/bfloat16/**
      - sqrt/**/bfloat16/**
      - square/**/bfloat16/**
      - std/**/bfloat16/**
      - take_along_axis/**/bfloat16/**
      - tan/**/bfloat16/**
      - tanh/**/bfloat16/**
      - tensordot/**/bfloat16/**
      - tile/**/bfloat16/**
      - topk/**/bfloat16/**
      - trapezoid/**/bfloat16/**
      - tril/**/bfloat16/**
      - triu/**/bfloat16/**
      - trunc/**/bfloat16/**
      - unfold_image/**/bfloat16/**
      - var/**/bfloat16/**
      - vecdot/**/bfloat16/**
      - where/**/bfloat16/**
    except:
      - conv1d/**/x:2x0/**
      - conv2d/**/x:2x0x3/**
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
      - eye/**/k:*/**
      - linspace/**/endpoint:false/**
      - max_pool3d/derived.other-forms
      - segment_reduce/**/count:*/**
      - smooth_l1_loss/**/beta:0/**
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - abs/derived.more-dtypes
      - acos/**/bool/**
      - acosh/derived.more-dtypes
      - angle/**/bool/**
      - argmax/**/bool/**
      - argmin/**/bool/**
      - argsort/**/bool/**
      - asin/**/bool/**
      - asinh/derived.more-dtypes
      - atan/derived.more-dtypes
      - atan2/**/bool/**
      - atanh/**/bool/**
      - bincount/derived.more-dtypes
      - bitwise_left_shift/derived.more-dtypes
      - bitwise_right_shift/derived.more-dtypes
      - bucketize/derived.more-dtypes
      - ceil/derived.more-dtypes
      - clip/**/min:scalar/**/max:scalar/**/bool/**
      - clip/**/x:2x0x4/**/bool/**
      - clip/derived.more-dtypes/x:0x0/bool
      - clip/derived.more-dtypes/x:0x3/bool
      - clip/derived.more-dtypes/x:2x0/bool
      - conj/derived.more-dtypes
      - corrcoef/**/bool/**
      - cos/derived.more-dtypes
      - cosh/derived.more-dtypes
      - cov/**/bool/**
      - cumulative_prod/derived.more-dtypes/**/axis:0/**
      - cumulative_prod/derived.more-dtypes/**/x:0x3x4/**
      - cumulative_prod/derived.more-dtypes/**/x:2x0x3x4x5/**
      - cumulative_sum/derived.more-dtypes/**/axis:0/**
      - cumulative_sum/derived.more-dtypes/**/x:0x3x4/**
      - cumulative_sum/derived.more-dtypes/**/x:2x0x3x4x5/**
      - diag/**/bool/**
      - diag_embed/**/bool/**
      - diagflat/**/bool/**
      - digamma/derived.more-dtypes
      - dot/derived.more-dtypes
      - einsum/derived.more-dtypes
      - elu/**/bool/**
      - embedding/**/bool/**
      - erf/derived.more-dtypes
      - erfinv/**/bool/**
      - exp/derived.more-dtypes
      - expm1/derived.more-dtypes
      - eye/**/bool/**
      - fft.fft/derived.more-dtypes
      - fft.fftn/derived.more-dtypes
      - fft.hfft/derived.more-dtypes
      - fft.ifft/derived.more-dtypes
      - fft.ifftn/derived.more-dtypes
      - fft.ihfft/derived.more-dtypes
      - fft.irfft/derived.more-dtypes
      - fft.irfftn/derived.more-dtypes
      - fft.rfft/derived.more-dtypes
      - fft.rfftn/derived.more-dtypes
      - floor/derived.more-dtypes
      - fmax/**/bool/**
      - fmin/**/bool/**
      - gather/**/bool/**
      - gelu/**/bool/**
      - hardswish/**/bool/**
      - hardtanh/**/bool/**
      - heaviside/derived.more-dtypes
      - histogram/**/bool/**
      - hypot/**/bool/**
      - imag/**/bool/**
      - isclose/derived.more-dtypes
      - isfinite/derived.more-dtypes
      - isinf/derived.more-dtypes
      - isnan/derived.more-dtypes
      - kron/**/bool/**
      - leaky_relu/**/bool/**
      - lgamma/derived.more-dtypes
      - linalg.cond/**/bool/**
      - linalg.det/**/bool/**
      - linalg.eigvals/**/bool/**
      - linalg.matrix_norm/**/bool/**
      - linalg.matrix_power/**/bool/**
      - linalg.matrix_rank/**/bool/**
      - linalg.multi_dot/derived.more-dtypes
      - linalg.pinv/**/bool/**
      - linalg.qr/**/bool/**
      - linalg.slogdet/**/bool/**
      - linalg.svd/**/bool/**
      - linalg.svdvals/**/bool/**
      - linalg.trace/derived.more-dtypes
      - linalg.vector_norm/**/bool/**
      - log/derived.more-dtypes
      - log10/derived.more-dtypes
      - log1p/derived.more-dtypes
      - log2/derived.more-dtypes
      - logaddexp/**/bool/**
      - logcumsumexp/**/bool/**
      - logit/**/bool/**
      - logsumexp/**/bool/**
      - matmul/derived.more-dtypes
      - max/**/bool/**
      - max_pool1d/**/stride:2,/**/bool/**
      - max_pool1d/**/x:0x*/**/kernel_size:3/**/bool/**
      - max_pool1d/**/x:2x2x0/**/bool/**
      - max_pool1d/**/x:2x2x2/**/bool/**
      - max_pool2d/**/bool/**
      - max_pool3d/**/bool/**
      - maximum/**/bool/**
      - meshgrid/**/bool/**
      - min/**/bool/**
      - minimum/**/bool/**
      - mm/derived.more-dtypes
      - multiplex/**/bool/**
      - mv/derived.more-dtypes
      - nan_to_num/**/bool/**
      - nanmean/**/bool/**
      - nanmedian/**/bool/**
      - nansum/**/bool/**
      - nextafter/**/bool/**
      - pad/**/bool/**
      - pixel_shuffle/**/bool/**
      - positive/derived.more-dtypes
      - pow/derived.more-dtypes
      - prod/**/bool/**
      - real/**/bool/**
      - reciprocal/**/bool/**
      - relu/**/bool/**
      - relu6/**/bool/**
      - repeat/**/bool/**
      - round/derived.more-dtypes
      - rsqrt/derived.more-dtypes
      - scatter/**/bool/**
      - searchsorted/**/bool/**
      - sigmoid/**/bool/**
      - sign/derived.more-dtypes
      - signbit/**/bool/**
      - sin/derived.more-dtypes
      - sinc/**/bool/**
      - sinh/derived.more-dtypes
      - softplus/**/bool/**
      - sort/**/bool/**
      - sqrt/derived.more-dtypes
      - square/derived.more-dtypes
      - std/**/bool/**
      - take_along_axis/**/bool/**
      - tan/derived.more-dtypes
      - tanh/derived.more-dtypes
      - tensordot/derived.more-dtypes
      - trapezoid/**/bool/**
      - trunc/derived.more-dtypes
      - unfold_image/**/kernel_size:2x3/**/bool/**
      - unfold_image/**/kernel_size:6x7/**/bool/**
      - unfold_image/**/x:2x3x4x5/**/bool/**
      - var/**/bool/**
      - vecdot/derived.more-dtypes
    except:
      - eye/**/k:*/**
      - max_pool1d/**/dilation:*/**
      - max_pool2d/**/dilation:*/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:2x0x4x5/**
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - linalg.eigvals/**/complex64/**/wrt:x/**
      - linalg.householder_product/derived.more-dtypes/**/tau:0/**
      - linalg.householder_product/derived.more-dtypes/**/tau:2x0/**
      - linalg.householder_product/derived.more-dtypes/**/x:0x3x3/**
    verdict: unsupported
    reason: no complex64 gradient, even with nothing empty
  - select:
      - addmm/**/complex64/**
      - allclose/**/complex64/**
      - arange/derived.more-dtypes
      - argmax/**/complex64/**
      - argmin/**/complex64/**
      - argsort/**/complex64/**
      - baddbmm/**/complex64/**
      - bilinear/derived.more-dtypes/**/x:*x0/**
      - bilinear/derived.more-dtypes/**/x:0x3/**
      - bilinear/derived.more-dtypes/**/x:2x3/**
      - bmm/**/complex64/**
      - cholesky_solve/**/complex64/**
      - chunk/**/complex64/**
      - clip/**/complex64/**/via:in-place/**
      - clip/**/complex64/**/wrt:x/**
      - clip/**/min:scalar/**/max:scalar/**/complex64/**
      - conv1d/**/complex64/**
      - conv2d/**/complex64/**
      - conv3d/**/bias:*/**/complex64/**
      - conv3d/batch-and-channels/**/complex64/**
      - conv_transpose1d/**/complex64/**
      - conv_transpose2d/**/complex64/**
      - conv_transpose3d/**/complex64/**
      - corrcoef/**/complex64/**
      - cov/**/complex64/**
      - diag_embed/**/complex64/**
      - dist/**/complex64/**
      - elu/**/complex64/**
      - fmax/**/complex64/**
      - fmin/**/complex64/**
      - gather/**/complex64/**
      - hardtanh/**/complex64/**
      - index_add/**/complex64/**
      - leaky_relu/**/complex64/**
      - lerp/**/complex64/**
      - linalg.cholesky/**/complex64/**
      - linalg.lstsq/**/complex64/**
      - linalg.matrix_exp/**/complex64/**
      - linalg.multi_dot/**/complex64/**
      - linalg.solve/**/complex64/**
      - linalg.svdvals/**/complex64/**
      - linspace/**/complex64/**
      - log_softmax/**/complex64/**
      - logcumsumexp/**/complex64/**
      - logsumexp/**/complex64/**
      - max/**/complex64/**
      - max_pool1d/**/complex64
      - max_pool1d/**/x:0x*/**/kernel_size:3/**/complex64/**
      - max_pool1d/**/x:0x*/**/stride:2,/**/complex64/**
      - max_pool1d/**/x:2x3x0/**/complex64/**
      - max_pool1d/derived.more-dtypes/x:2x0x8/kernel_size:2/stride:2,/complex64/wrt:x
      - max_pool1d/derived.more-dtypes/x:2x2x2/kernel_size:3/stride:1/complex64/wrt:x
      - max_pool2d/**/complex64/**
      - max_pool3d/**/complex64/**
      - maximum/**/complex64/**
      - min/**/complex64/**
      - minimum/**/complex64/**
      - mv/**/complex64/**
      - nan_to_num/**/complex64/**
      - normalize/derived.more-dtypes
      - pixel_shuffle/**/complex64/**
      - relu/**/complex64/**
      - relu6/**/complex64/**
      - repeat/**/complex64/**
      - rnn/**/bias:*/**/complex64/**
      - rsqrt/**/complex64/**
      - scatter/**/complex64/**
      - scatter_add/**/complex64/**
      - searchsorted/**/complex64/**
      - segment_reduce/**/complex64/**
      - softmax/**/complex64/**
      - sort/**/complex64/**
      - take_along_axis/**/complex64/**
      - trapezoid/**/complex64/**
      - unfold_image/**/complex64
      - unfold_image/**/kernel_size:2x3/**/complex64/**
      - unfold_image/**/kernel_size:6x7/**/complex64/**
    except:
      - conv1d/**/x:2x0/**
      - conv2d/**/x:2x0x3/**
      - linspace/**/endpoint:false/**
      - max_pool2d/**/dilation:*/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:2x0x4x5/**
      - segment_reduce/**/count:*/**
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select:
      - exp/**/float16/**/wrt:x/**
      - log/**/float16/**/wrt:x/**
      - log10/**/float16/**/wrt:x/**
      - log1p/**/float16/**/wrt:x/**
      - log2/**/float16/**/wrt:x/**
      - tile/**/float16/**/wrt:x/**
      - topk/**/k:2/**/float16/**/wrt:x/**
      - topk/**/k:3/**/float16/**/wrt:x/**
    verdict: unsupported
    reason: no float16 gradient, even with nothing empty
  - select:
      - abs/**/float16/**
      - acos/**/float16/**
      - acosh/**/float16/**
      - adaptive_max_pool2d/**/float16/**
      - add/**/float16/**
      - addmm/**/float16/**
      - all/**/float16/**
      - allclose/**/float16/**
      - angle/**/float16/**
      - any/**/float16/**
      - arange/**/float16/**
      - argmax/**/float16/**
      - argmin/**/float16/**
      - argwhere/**/float16/**
      - asin/**/float16/**
      - asinh/**/float16/**
      - atan/**/float16/**
      - atanh/**/float16/**
      - baddbmm/**/float16/**
      - batch_norm/**/running_mean:*/**/float16/**
      - bilinear/**/float16/**
      - binary_cross_entropy/**/float16/**
      - binary_cross_entropy_with_logits/**/float16/**
      - bmm/**/float16/**
      - bucketize/**/float16/**
      - channel_shuffle/**/float16/**
      - clip/scalar-bounds/**/float16/**
      - conj/**/float16/**
      - conv1d/**/float16/**
      - conv2d/**/float16/**
      - conv3d/**/bias:*/**/float16/**
      - conv3d/batch-and-channels/**/float16/**
      - conv_transpose1d/**/float16/**
      - conv_transpose2d/**/float16/**
      - conv_transpose3d/**/float16/**
      - corrcoef/**/float16/**
      - cos/**/float16/**
      - cosh/**/float16/**
      - cosine_similarity/**/float16/**
      - cov/**/float16/**
      - cross_entropy/**/float16/**
      - cummax/**/float16/**
      - cummin/**/float16/**
      - cumulative_prod/**/float16/**
      - cumulative_sum/**/float16/**
      - diag_embed/**/float16/**
      - diff/**/float16/**
      - digamma/**/float16/**
      - dist/**/float16/**
      - divide/**/float16/**
      - dot/**/float16/**
      - einsum/**/float16/**
      - elu/**/float16/**
      - erfinv/**/float16/**
      - fft.fft/**/float16/**
      - fft.fftfreq/**/float16/**
      - fft.fftn/**/float16/**
      - fft.fftshift/**/float16/**
      - fft.hfft/**/float16/**
      - fft.hfftn/**/float16/**
      - fft.ifft/**/float16/**
      - fft.ifftn/**/float16/**
      - fft.ifftshift/**/float16/**
      - fft.ihfft/**/float16/**
      - fft.irfft/**/float16/**
      - fft.irfftn/**/float16/**
      - fft.rfft/**/float16/**
      - fft.rfftfreq/**/float16/**
      - fft.rfftn/**/float16/**
      - flip/**/float16/**
      - fmax/**/float16/**
      - fmin/**/float16/**
      - fold/**/float16/**
      - gather/**/float16/**
      - gelu/**/float16/**
      - glu/**/float16/**
      - grid_sample/**/float16/**
      - group_norm/**/float16/**
      - gru/**/bias:0/**/float16/**
      - hardswish/**/float16/**
      - hardtanh/**/float16/**
      - heaviside/**/float16/**
      - histogram/**/float16/**
      - hypot/**/float16/**
      - imag/**/float16/**
      - index_select/**/float16/**
      - inner/**/float16/**
      - instance_norm/**/float16/**
      - isclose/**/float16/**
      - kl_div/**/float16/**
      - kthvalue/**/float16/**
      - l1_loss/**/float16/**
      - layer_norm/**/float16/**
      - leaky_relu/**/float16/**
      - lerp/**/float16/**
      - lgamma/**/float16/**
      - linalg.cross/**/float16/**
      - linalg.det/**/float16/**
      - linalg.matrix_norm/**/float16/**
      - linalg.matrix_power/**/float16/**
      - linalg.multi_dot/**/float16/**
      - linalg.outer/**/float16/**
      - linalg.vector_norm/**/float16/**
      - linear/**/float16/**
      - linspace/**/float16/**
      - local_response_norm/**/float16/**
      - log_softmax/**/float16/**
      - logaddexp/**/float16/**
      - logcumsumexp/**/float16/**
      - logical_and/**/float16/**
      - logical_not/**/float16/**
      - logical_or/**/float16/**
      - logical_xor/**/float16/**
      - logit/**/float16/**
      - logsumexp/**/float16/**
      - lstm/**/bias:0/**/float16/**
      - masked_scatter/**/source:*x0/**/float16/**
      - masked_scatter/any-dimension/**/float16/**
      - masked_scatter/broadcast/**/float16/**
      - masked_scatter/derived.near-misses/**/float16
      - matmul/**/float16/**
      - max/**/float16/**
      - maximum/**/float16/**
      - mean/**/float16/**
      - meshgrid/**/float16/**
      - min/**/float16/**
      - minimum/**/float16/**
      - mm/**/float16/**
      - mode/**/float16/**
      - mse_loss/**/float16/**
      - multi_head_attention/**/float16/**
      - multiplex/**/float16/**
      - multiply/**/float16/**
      - mv/**/float16/**
      - nan_to_num/**/float16/**
      - nanmean/**/float16/**
      - nanmedian/**/float16/**
      - nanquantile/**/float16/**
      - nansum/**/float16/**
      - nextafter/**/float16/**
      - nll_loss/**/float16/**
      - nonzero/**/float16/**
      - normalize/**/float16/**
      - pad/**/float16/**
      - pairwise_distance/**/float16/**
      - pixel_shuffle/**/float16/**
      - pixel_unshuffle/**/float16/**
      - pow/**/float16/**
      - prelu/**/float16/**
      - prod/**/float16/**
      - quantile/**/float16/**
      - real/**/float16/**
      - reciprocal/**/float16/**
      - relu/**/float16/**
      - relu6/**/float16/**
      - remainder/**/float16/**
      - repeat/**/float16/**
      - rnn/**/bias:*/**/float16/**
      - roll/**/float16/**
      - round/**/float16/**
      - rsqrt/**/float16/**
      - scaled_dot_product_attention/**/query:*x0/**/float16/**
      - scaled_dot_product_attention/**/query:*x0x*/**/float16/**
      - scaled_dot_product_attention/**/query:0x*/**/float16/**
      - scatter/**/float16/**
      - scatter_add/**/float16/**
      - scatter_reduce/**/float16/**
      - searchsorted/**/float16/**
      - sigmoid/**/float16/**
      - sign/**/float16/**
      - signbit/**/float16/**
      - silu/**/float16/**
      - sin/**/float16/**
      - sinc/**/float16/**
      - sinh/**/float16/**
      - smooth_l1_loss/**/float16/**
      - softmax/**/float16/**
      - softplus/**/float16/**
      - sqrt/**/float16/**
      - square/**/float16/**
      - std/**/float16/**
      - subtract/**/float16/**
      - take/**/float16/**
      - take_along_axis/**/float16/**
      - tan/**/float16/**
      - tanh/**/float16/**
      - tensordot/**/float16/**
      - trapezoid/**/float16/**
      - trunc/**/float16/**
      - unfold_image/**/float16/**
      - var/**/float16/**
      - vecdot/**/float16/**
      - where/**/float16/**
    except:
      - conv1d/**/x:2x0/**
      - conv2d/**/x:2x0x3/**
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
      - linspace/**/endpoint:false/**
      - smooth_l1_loss/**/beta:0/**
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - imag/**/float32/**
      - real/**/float32/**
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - diag_embed/**/float64/**/wrt:x/**
      - linalg.eigvals/**/float64/**/wrt:x/**
      - linalg.householder_product/**/tau:0x3/**/float64/**/wrt:*/**
      - linalg.householder_product/**/tau:2x0/**/float64/**/wrt:*/**
      - linalg.householder_product/any-dimension/**/tau:0/**/float64/**/wrt:*/**
      - linalg.householder_product/no-reflectors/x:3x2/tau:0/float64/wrt:x
      - linalg.householder_product/no-reflectors/x:3x2/tau:0/float64/wrt:x,tau
      - linalg.lstsq/**/float64/**/wrt:*/**
      - rnn/**/x:2x0x4/**/bias:5/**/float64/**/wrt:h/**
      - rnn/**/x:2x0x4/**/bias:5/**/float64/**/wrt:x/**
    verdict: unsupported
    reason: no float64 gradient, even with nothing empty
  - select:
      - imag/**/float64/**
      - real/**/float64/**
    verdict: unsupported
    reason: no float64 support, even with nothing empty
  - select:
      - addmm/**/int32/**
      - angle/**/int32/**
      - baddbmm/**/int32/**
      - bmm/**/int32/**
      - conv1d/**/int32/**
      - conv2d/**/int32/**
      - conv3d/**/int32/**
      - conv_transpose1d/**/int32/**
      - conv_transpose2d/**/int32/**
      - corrcoef/**/int32/**
      - cov/**/int32/**
      - einsum/**/int32/**
      - elu/**/int32/**
      - embedding/**/int32/**
      - fft.hfft/**/int32/**
      - fft.hfftn/**/int32/**
      - fft.irfft/**/int32/**
      - fft.irfftn/**/int32/**
      - gelu/**/int32/**
      - hardswish/**/int32/**
      - hardtanh/**/int32/**
      - imag/**/int32/**
      - isclose/**/int32/**
      - leaky_relu/**/int32/**
      - linalg.cond/**/int32/**
      - linalg.det/**/int32/**
      - linalg.eig/**/int32/**
      - linalg.eigh/**/int32/**
      - linalg.eigvals/**/int32/**
      - linalg.eigvalsh/**/int32/**
      - linalg.inv/**/int32/**
      - linalg.matrix_norm/**/int32/**
      - linalg.matrix_power/**/int32/**
      - linalg.matrix_rank/**/int32/**
      - linalg.multi_dot/**/int32/**
      - linalg.pinv/**/int32/**
      - linalg.qr/**/int32/**
      - linalg.slogdet/**/int32/**
      - linalg.solve/**/int32/**
      - linalg.svd/**/int32/**
      - linalg.svdvals/**/int32/**
      - linalg.vector_norm/**/int32/**
      - log_softmax/**/int32/**
      - max_pool1d/**/stride:2,/**/int32/**
      - max_pool1d/**/x:0x*/**/kernel_size:3/**/int32/**
      - max_pool1d/**/x:2x2x0/**/int32/**
      - max_pool1d/**/x:2x2x2/**/int32/**
      - max_pool2d/**/int32/**
      - max_pool3d/**/int32/**
      - mv/**/int32/**
      - nan_to_num/**/int32/**
      - nextafter/**/int32/**
      - pixel_shuffle/**/int32/**
      - real/**/int32/**
      - relu/**/int32/**
      - relu6/**/int32/**
      - sinc/**/int32/**
      - softmax/**/int32/**
      - softplus/**/int32/**
      - trapezoid/**/int32/**
      - unfold_image/**/kernel_size:2x3/**/int32/**
      - unfold_image/**/kernel_size:6x7/**/int32/**
      - unfold_image/**/x:2x3x4x5/**/int32/**
    except:
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - linalg.vector_norm/**/axis:empty/**
      - max_pool1d/**/dilation:*/**
      - max_pool2d/**/dilation:*/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:2x0x4x5/**
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - addmm/**/int64/**
      - angle/**/int64/**
      - baddbmm/**/int64/**
      - bmm/**/int64/**
      - conv1d/**/int64/**
      - conv2d/**/int64/**
      - conv3d/**/int64/**
      - conv_transpose1d/**/int64/**
      - conv_transpose2d/**/int64/**
      - conv_transpose3d/**/int64/**
      - corrcoef/**/int64/**
      - cov/**/int64/**
      - einsum/**/int64/**
      - elu/**/int64/**
      - embedding/**/int64/**
      - fft.hfft/**/int64/**
      - fft.hfftn/**/int64/**
      - fft.irfft/**/int64/**
      - fft.irfftn/**/int64/**
      - gelu/**/int64/**
      - hardswish/**/int64/**
      - hardtanh/**/int64/**
      - imag/**/int64/**
      - isclose/**/int64/**
      - leaky_relu/**/int64/**
      - linalg.cond/**/int64/**
      - linalg.det/**/int64/**
      - linalg.eig/**/int64/**
      - linalg.eigh/**/int64/**
      - linalg.eigvals/**/int64/**
      - linalg.eigvalsh/**/int64/**
      - linalg.inv/**/int64/**
      - linalg.matrix_norm/**/int64/**
      - linalg.matrix_power/**/int64/**
      - linalg.matrix_rank/**/int64/**
      - linalg.multi_dot/**/int64/**
      - linalg.pinv/**/int64/**
      - linalg.qr/**/int64/**
      - linalg.slogdet/**/int64/**
      - linalg.solve/**/int64/**
      - linalg.svd/**/int64/**
      - linalg.svdvals/**/int64/**
      - linalg.vector_norm/**/int64/**
      - log_softmax/**/int64/**
      - max_pool1d/**/stride:2,/**/int64/**
      - max_pool1d/**/x:0x*/**/kernel_size:3/**/int64/**
      - max_pool1d/**/x:2x2x0/**/int64/**
      - max_pool1d/**/x:2x2x2/**/int64/**
      - max_pool2d/**/stride:2,1/**/int64/**
      - max_pool2d/**/x:0x*/**/kernel_size:3x3/**/int64/**
      - max_pool2d/**/x:2x2x0x4/**/int64/**
      - max_pool2d/**/x:2x2x2x4/**/int64/**
      - max_pool3d/**/stride:2,1,1/**/int64/**
      - max_pool3d/**/x:0x*/**/kernel_size:3x3x3/**/int64/**
      - max_pool3d/**/x:2x2x0x4x4/**/int64/**
      - max_pool3d/**/x:2x2x2x4x4/**/int64/**
      - mv/**/int64/**
      - nan_to_num/**/int64/**
      - nextafter/**/int64/**
      - pixel_shuffle/**/int64/**
      - real/**/int64/**
      - relu/**/int64/**
      - relu6/**/int64/**
      - sinc/**/int64/**
      - softmax/**/int64/**
      - softplus/**/int64/**
      - trapezoid/**/int64/**
      - unfold_image/**/kernel_size:2x3/**/int64/**
      - unfold_image/**/kernel_size:6x7/**/int64/**
      - unfold_image/**/x:2x3x4x5/**/int64
    except:
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - linalg.vector_norm/**/axis:empty/**
      - max_pool1d/**/dilation:*/**
      - max_pool2d/**/dilation:*/**
      - max_pool3d/**/dilation:*/**
    verdict: unsupported
    reason: no int64 support, even with nothing empty
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/**/x:1x2/**
      - pad/**/x:2x2/**/bfloat16/**
      - pad/**/x:2x2/**/complex64/**
      - pad/**/x:2x2/**/int64/**
      - pad/cropped
    verdict: unsupported
    reason: pad does not crop a tensor of this rank
  - select:
      - clip/**/max:*x0/**
      - clip/**/max:*x0x*/**
      - clip/**/max:0/**
      - clip/**/max:0x*/**
      - clip/**/max:1/**
      - clip/**/max:1x3x1/**
      - clip/**/min:*x0/**
      - clip/**/min:*x0x*/**
      - clip/**/min:0/**
      - clip/**/min:0x*/**
      - clip/**/min:1/**
      - clip/**/min:2/**
      - clip/**/min:3x1x1/**
      - clip/**/x:0x1/**
      - clip/**/x:0x1x1/**
      - clip/**/x:0x2/**
      - clip/mismatched
    verdict: unsupported
    reason: paddle.clip takes one number for each bound
  - select:
      - max/**/x:0x3/**/axis:2/**/via:compat/**
      - max/axis-out-of-range/**/via:compat/**
      - max/bad-axis/**/via:compat/**
      - max/derived.near-misses/x:2x0/axis:2/float32/via:compat
    verdict: unsupported
    reason: paddle.compat.max reduces one axis
  - select:
      - min/**/x:0x3/**/axis:2/**/via:compat/**
      - min/axis-out-of-range/**/via:compat/**
      - min/bad-axis/**/via:compat/**
      - min/derived.near-misses/x:2x0/axis:2/float32/via:compat
    verdict: unsupported
    reason: paddle.compat.min reduces one axis
  - select: concat/flattened
    verdict: unsupported
    reason: paddle.concat needs an axis
  - select: eye/**/k:*/**
    verdict: unsupported
    reason: paddle.eye has no offset
  - select: linspace/**/endpoint:false/**
    verdict: unsupported
    reason: paddle.linspace always includes its end
  - select:
      - median/**/axis:0,0/**
      - median/derived.near-misses/x:0x2x3x2/axis:2,2/float32
      - median/derived.near-misses/x:2x0x3x2/axis:2,2/float32
      - median/derived.near-misses/x:2x2x0x2/axis:2,2/float32
      - median/derived.near-misses/x:2x2x3x0/axis:2,2/float32
      - median/several-axes
    verdict: unsupported
    reason: paddle.median reduces one axis or all
  - select: std/**/correction:1.5/**
    verdict: unsupported
    reason: paddle.std takes a correction of 0 or 1
  - select:
      - expand_dims/**/axis:-1,0/**
      - expand_dims/**/axis:-2,-2/**
      - expand_dims/**/axis:0,0/**
      - expand_dims/**/axis:1,1/**
    verdict: unsupported
    reason: paddle.unsqueeze inserts axes one after another, which is the same only for ascending axes from 0 up
  - select:
      - pad/**/pad:empty/**
      - pad/**/x:2x0/**/mode:*/**
      - pad/derived.other-forms/**/mode:*/**
      - pad/other-ranks/**/x:0x3/**
    verdict: unsupported
    reason: reflecting, replicating and wrapping take 3 to 5 axes, and pad only the spatial ones
  - select:
      - binary_cross_entropy/**/float*/**/wrt:*/**
      - binary_cross_entropy_with_logits/**/float32/**/wrt:target
      - binary_cross_entropy_with_logits/**/float64/**/wrt:target
      - binary_cross_entropy_with_logits/**/float64/**/wrt:x,target
      - binary_cross_entropy_with_logits/**/target:0x1/**/wrt:*/**
      - binary_cross_entropy_with_logits/**/wrt:target/**/layout:*/**
      - binary_cross_entropy_with_logits/any-dimension/**/float32/**/wrt:x,target/**
      - binary_cross_entropy_with_logits/derived.left-out/**/reduction:*/**/wrt:*/**
      - binary_cross_entropy_with_logits/derived.left-out/**/x:*x0/**/wrt:*/**
      - binary_cross_entropy_with_logits/derived.left-out/x:0x3/target:0x3/weight:0x1/float32/wrt:*/**
      - binary_cross_entropy_with_logits/derived.other-forms/x:2x0/target:2x0/pos_weight:2x0/float32/wrt:x,target/**
      - binary_cross_entropy_with_logits/derived.other-forms/x:2x0/target:2x0/reduction:none/pos_weight:2x0/float32/wrt:x,target/**
      - binary_cross_entropy_with_logits/derived.other-forms/x:2x0/target:2x0/reduction:sum/pos_weight:2x0/float32/wrt:x,target/**
      - binary_cross_entropy_with_logits/rank-3/**/float32/**/wrt:x,target/**
      - kl_div/**/float*/**/wrt:*/**
    except:
      - binary_cross_entropy/**/float16/**
      - binary_cross_entropy/**/weight:3=nan/**
      - binary_cross_entropy/**/wrt:x/**
      - binary_cross_entropy/derived.near-misses
      - binary_cross_entropy/weighted/**/check:second-order/**
      - binary_cross_entropy/wrong-weight
      - kl_div/**/float16/**
      - kl_div/**/target:2/**
      - kl_div/**/wrt:x/**
      - kl_div/**/x:1x3=nan/**
      - kl_div/broadcast
      - kl_div/derived.other-forms
    verdict: unsupported
    reason: target gets no gradient, with nothing empty too
  - select:
      - addcdiv
      - addcmul
      - addmv
      - aminmax
      - embedding_bag
      - erfc
      - exp2
      - fake_quantize
      - fft.dct
      - fft.idct
      - fmod
      - interp
      - intersect1d
      - linalg.tridiagonal_solve
      - polyval
      - rms_norm
      - setdiff1d
      - setxor1d
      - sparse.sampled_addmm
      - union1d
      - unpackbits
      - unravel_index
      - var_mean
      - xlogy
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - linalg.multi_dot/**/float32/**/wrt:xs_1/**
      - linalg.multi_dot/**/float64/**/wrt:xs_0/**
      - linalg.multi_dot/**/float64/**/wrt:xs_1/**
      - linalg.multi_dot/**/wrt:xs_0,xs_2/**
      - linalg.multi_dot/**/wrt:xs_1,xs_2/**
      - linalg.multi_dot/**/wrt:xs_2/**
      - linalg.multi_dot/derived.other-forms/xs:0x3+3x0/float32/wrt:xs_0
      - linalg.multi_dot/three-each-gradient/**/wrt:xs_0,xs_1/**
      - linalg.multi_dot/three-each-gradient/**/wrt:xs_0/**
      - linalg.multi_dot/two/**/float32/**/wrt:xs_0/**
    verdict: unsupported
    reason: the backward pass raises unless every operand needs a gradient, with nothing empty too
  - select:
      - instance_norm/**/float64/**/wrt:bias/**
      - instance_norm/**/float64/**/wrt:weight,bias/**
      - instance_norm/**/float64/**/wrt:weight/**
      - instance_norm/**/x:*x0/**/float32/**/wrt:bias/**
      - instance_norm/**/x:*x0/**/float32/**/wrt:weight/**
      - instance_norm/**/x:0x*/**/float32/**/wrt:bias/**
      - instance_norm/**/x:0x*/**/float32/**/wrt:weight/**
      - instance_norm/**/x:2x0x4/**/float32/**/wrt:bias/**
      - instance_norm/**/x:2x0x4/**/float32/**/wrt:weight/**
      - instance_norm/**/x:2x3x4x0x2/**/wrt:bias/**
      - instance_norm/**/x:2x3x4x0x2/**/wrt:weight/**
      - instance_norm/any-dimension/**/float32/**/wrt:weight,bias/**
      - instance_norm/derived.other-forms/**/weight:3/**/wrt:weight,bias/**
    verdict: unsupported
    reason: the backward pass raises unless x needs a gradient, with nothing empty too
  - select:
      - matmul/**/x:2x0x3x4x5x6/**/wrt:y/**
      - matmul/**/x:2x2x0x2x2/**/wrt:y/**
      - matmul/**/x:2x2x0x4x5x6/**/wrt:y/**
      - matmul/**/x:2x2x3x0x5x6/**/wrt:y/**
      - matmul/**/x:2x2x3x4x0x6/**/wrt:y/**
      - matmul/**/x:2x2x3x4x5x0/**/wrt:y/**
      - matmul/**/y:2x2x3x4x6x0/**/wrt:x/**
      - rnn/**/x:2x0x4/**/bias:5/**/float32/**/wrt:h/**
      - rnn/**/x:2x0x4/**/bias:5/**/float32/**/wrt:x/**
      - setitem/**/value:0x1x1/**/layout:expanded/**
      - setitem/**/value:0x1x1/**/layout:transposed/**
      - setitem/**/value:0x1x1/**/wrt:value/**
      - setitem/**/value:0x1x1/**/wrt:x,value
      - setitem/**/value:2x0x1x1/**/layout:expanded/**
      - setitem/**/value:2x0x1x1/**/layout:transposed/**
      - setitem/**/value:2x1x1x0/**/layout:expanded/**
      - setitem/**/value:2x1x1x0/**/layout:transposed/**
      - setitem/**/x:*x0x*/**/layout:channels-last/**
      - setitem/derived.other-forms/x:2x0x1x3/key:.../value:2x0x1x1/float32/wrt:value
      - setitem/derived.other-forms/x:2x0x1x3/key:.../value:2x0x1x1/float32/wrt:x,value
      - setitem/derived.other-forms/x:2x2x1x0/key:.../value:2x1x1x0/float32/wrt:value
      - setitem/derived.other-forms/x:2x2x1x0/key:.../value:2x1x1x0/float32/wrt:x,value
      - setitem/other-slices/**/check:second-order/**
      - setitem/slice/**/check:second-order/**
    verdict: unsupported
    reason: the backward pass raises with nothing empty too
  - select:
      - getitem/**/check:out-resized/**
      - linalg.lstsq/**/x:0x3x2/**/check:out-resized/**
      - linalg.lstsq/**/x:2x3x2/**/check:out-resized/**
      - linalg.lstsq/any-dimension/**/check:out-resized/**
      - linalg.lstsq/any-dimension/x:0x3/y:0x4/float32/check:*/**
      - linalg.lstsq/any-dimension/x:2x0x4/y:2x0x5/float32/check:*/**
      - linalg.lstsq/no-equations/x:0x4/y:0x2/float32/check:*/**
    verdict: unsupported
    reason: the binding has no place for out=
  - select:
      - divide/derived.more-dtypes/**/x:*x0/**
      - divide/derived.more-dtypes/**/x:*x0x*/**
      - divide/derived.more-dtypes/**/x:0/**/y:0/**
      - divide/derived.more-dtypes/**/y:0x*/**
      - setitem/**/key:3@bool=false/**/layout:*/**
      - setitem/**/key:3@bool=false/**/wrt:value/**
      - setitem/**/key:3@bool=false/**/wrt:x,value
    verdict: unsupported
    reason: the call raises with nothing empty too
  - select:
      - add/**/check:number/**
      - allclose/**/check:number/**
      - atan2/**/check:number/**
      - binary_cross_entropy/**/check:number/**
      - binary_cross_entropy_with_logits/**/check:number/**
      - bitwise_and/**/check:number/**
      - bitwise_left_shift/**/check:number/**
      - bitwise_or/**/check:number/**
      - bitwise_right_shift/**/check:number/**
      - bitwise_xor/**/check:number/**
      - block_diag/**/check:number/**
      - bucketize/**/check:number/**
      - complex/**/check:number/**
      - copysign/**/x:scalar/**/check:number/**
      - dist/**/check:number/**
      - divide/**/check:number/**
      - einsum/**/check:number/**
      - embedding/**/check:number/**
      - equal/**/x:scalar/**/check:number/**
      - floor_divide/**/x:scalar/**/check:number/**
      - fmax/**/check:number/**
      - fmin/**/check:number/**
      - gcd/**/check:number/**
      - greater/**/check:number/**
      - greater_equal/**/check:number/**
      - heaviside/**/check:number/**
      - hypot/**/check:number/**
      - index_put/**/check:number/**
      - inner/**/check:number/**
      - isin/**/check:number/**
      - l1_loss/**/check:number/**
      - lcm/**/check:number/**
      - lerp/**/x:1/**/check:number/**
      - lerp/**/x:scalar/**/check:number/**
      - less/**/check:number/**
      - less_equal/**/check:number/**
      - logaddexp/**/check:number/**
      - logical_and/**/check:number/**
      - logical_or/**/check:number/**
      - logical_xor/**/check:number/**
      - masked_fill/**/x:0/**/check:number/**
      - masked_scatter/**/check:number/**
      - masked_select/**/check:number/**
      - maximum/**/check:number/**
      - minimum/**/check:number/**
      - mse_loss/**/check:number/**
      - multiply/**/check:number/**
      - nextafter/**/check:number/**
      - not_equal/**/check:number/**
      - pairwise_distance/**/check:number/**
      - polar/**/check:number/**
      - pow/**/x:scalar/**/check:number/**
      - prelu/**/check:number/**
      - remainder/**/x:scalar/**/check:number/**
      - searchsorted/**/check:number/**
      - subtract/**/check:number/**
      - take/**/check:number/**
      - tensordot/**/check:number/**
      - where/**/condition:scalar/**/check:number/**
    verdict: unsupported
    reason: the call takes no Python number for this operand
  - select:
      - adaptive_avg_pool1d/**/check:out-resized/**
      - adaptive_avg_pool2d/**/check:out-resized/**
      - adaptive_avg_pool3d/**/check:out-resized/**
      - adaptive_max_pool2d/**/check:out-resized/**
      - adaptive_softmax_loss/**/check:*/**
      - addmm/**/check:*/**
      - affine_grid/**/check:out-resized/**
      - allclose/**/check:*/**
      - angle/**/check:out-resized/**
      - argsort/**/check:out-resized/**
      - asarray/**/check:out-resized/**
      - asinh/**/check:out-resized/**
      - astype/**/check:out-resized/**
      - atan/**/check:out-resized/**
      - atan2/**/check:out-resized/**
      - avg_pool1d/**/check:out-resized/**
      - avg_pool2d/**/check:out-resized/**
      - avg_pool3d/**/check:out-resized/**
      - batch_norm/**/check:*/**
      - bidirectional_lstm/**/check:out-resized/**
      - bilinear/**/check:out-resized/**
      - bilinear/**/check:out/**
      - binary_cross_entropy/**/check:out-resized/**
      - binary_cross_entropy/**/check:out/**
      - binary_cross_entropy_with_logits/**/check:out-resized/**
      - binary_cross_entropy_with_logits/**/check:out/**
      - bincount/**/check:*/**
      - bitcast/**/x:*x0/**/check:out-resized/**
      - bitcast/any-dimension/x:0x6/float32/check:out-resized
      - block_diag/**/check:out-resized/**
      - block_diag/**/check:out/**
      - broadcast_arrays/**/check:out-resized/**
      - broadcast_to/**/check:out-resized/**
      - cdist/**/check:out-resized/**
      - cdist/**/check:out/**
      - channel_shuffle/**/check:out-resized/**
      - cholesky_solve/**/check:out-resized/**
      - chunk/**/check:out-resized/**
      - clone/**/check:out-resized/**
      - conj/**/check:out-resized/**
      - conv1d/**/check:out-resized/**
      - conv2d/**/check:out-resized/**
      - conv3d/**/check:out-resized/**
      - conv_transpose1d/**/check:out-resized/**
      - conv_transpose2d/**/check:out-resized/**
      - conv_transpose3d/**/check:out-resized/**
      - copysign/**/check:out-resized/**
      - corrcoef/**/check:out-resized/**
      - corrcoef/**/check:out/**
      - cosine_similarity/**/check:out-resized/**
      - cosine_similarity/**/check:out/**
      - count_nonzero/**/check:*/**
      - cov/**/check:out-resized/**
      - cov/**/check:out/**
      - cross_entropy/**/check:out-resized/**
      - cross_entropy/**/check:out/**
      - cummax/**/check:out-resized/**
      - cummin/**/check:out-resized/**
      - deform_conv2d/**/check:out-resized/**
      - deg2rad/**/check:out-resized/**
      - diag/empty-vector/x:0/float32/check:out-resized
      - diag/only-the-offset/x:0/offset:2/float32/check:*/**
      - diag_embed/**/check:out-resized/**
      - diag_embed/**/check:out/**
      - diagflat/**/check:out-resized/**
      - diagflat/**/check:out/**
      - digamma/**/check:out-resized/**
      - dist/**/check:*/**
      - dropout/**/check:out-resized/**
      - dstack/**/check:out-resized/**
      - dstack/**/check:out/**
      - einsum/**/check:out-resized/**
      - einsum/**/check:out/**
      - elu/**/check:out-resized/**
      - embedding/**/check:out-resized/**
      - empty_like/**/check:out-resized/**
      - erf/**/check:out-resized/**
      - erfinv/**/check:out-resized/**
      - expand_dims/**/check:out-resized/**
      - fft.fftshift/**/x:*x0/**/check:out-resized/**
      - fft.fftshift/any-axis/x:0x3/float32/check:out-resized
      - fft.fftshift/higher-ranks/**/check:out-resized/**
      - fft.ifftshift/**/x:*x0/**/check:out-resized/**
      - fft.ifftshift/any-axis/x:0x3/float32/check:out-resized
      - fft.ifftshift/higher-ranks/**/check:out-resized/**
      - flatten/**/check:out-resized/**
      - flip/**/check:out-resized/**
      - fmax/**/check:out-resized/**
      - fmin/**/check:out-resized/**
      - fold/**/check:out-resized/**
      - fractional_max_pool2d/**/check:out-resized/**
      - fractional_max_pool3d/**/check:out-resized/**
      - from_dlpack/**/check:out-resized/**
      - full_like/**/check:out-resized/**
      - gather_nd/**/check:out-resized/**
      - gcd/**/check:out-resized/**
      - glu/**/check:out-resized/**
      - group_norm/**/check:out-resized/**
      - gru_cell/**/check:*/**
      - hardswish/**/check:out-resized/**
      - hardtanh/**/check:out-resized/**
      - heaviside/**/check:out-resized/**
      - histogram/**/check:*/**
      - hstack/**/check:out-resized/**
      - hstack/**/check:out/**
      - hypot/**/check:out-resized/**
      - imag/**/check:out-resized/**
      - index_fill/**/check:out-resized/**
      - index_fill/**/check:out/**
      - inner/**/check:out-resized/**
      - inner/**/check:out/**
      - instance_norm/**/check:out-resized/**
      - interpolate/**/check:out-resized/**
      - isin/**/check:*/**
      - kl_div/**/check:*/**
      - kthvalue/**/check:out-resized/**
      - l1_loss/**/check:*/**
      - layer_norm/**/eps:*/**/check:out-resized/**
      - layer_norm/**/x:*x0x*/**/check:out-resized/**
      - layer_norm/**/x:0x3x4x5/**/check:out-resized/**
      - layer_norm/bias-over-two-axes/**/check:out-resized/**
      - layer_norm/zero-gradients/**/check:out-resized/**
      - lcm/**/check:out-resized/**
      - leaky_relu/**/check:out-resized/**
      - lerp/**/check:out-resized/**
      - lgamma/**/check:out-resized/**
      - linalg.cholesky/**/check:out-resized/**
      - linalg.cond/**/check:out-resized/**
      - linalg.cross/**/x:0x*/**/y:0x*/**/check:out-resized/**
      - linalg.cross/any-axis/**/check:out-resized/**
      - linalg.det/**/check:out-resized/**
      - linalg.det/**/check:out/**
      - linalg.eig/**/check:out-resized/**
      - linalg.eigh/**/check:out-resized/**
      - linalg.eigvals/**/check:out-resized/**
      - linalg.eigvalsh/**/check:out-resized/**
      - linalg.householder_product/any-dimension/x:0x0/tau:0/float32/check:out-resized
      - linalg.householder_product/any-dimension/x:0x3x3/tau:0x3/float32/check:out-resized
      - linalg.householder_product/any-dimension/x:4x0/tau:0/float32/check:out-resized
      - linalg.householder_product/any-dimension/x:7x3/tau:0/float32/check:*/**
      - linalg.householder_product/no-reflectors/x:3x2/tau:0/float32/check:*/**
      - linalg.inv/**/check:out-resized/**
      - linalg.lu/**/check:out-resized/**
      - linalg.lu/**/check:out/**
      - linalg.lu_unpack/**/check:out-resized/**
      - linalg.lu_unpack/**/check:out/**
      - linalg.matrix_norm/**/check:out-resized/**
      - linalg.matrix_norm/**/check:out/**
      - linalg.matrix_power/**/check:out-resized/**
      - linalg.matrix_rank/**/check:*/**
      - linalg.multi_dot/**/check:*/**
      - linalg.ormqr/**/x:0x0/**/check:out-resized/**
      - linalg.ormqr/**/x:0x3x3/**/check:out-resized/**
      - linalg.ormqr/**/x:2x2/**/check:out-resized/**
      - linalg.pinv/**/check:out-resized/**
      - linalg.qr/**/check:*/**
      - linalg.slogdet/**/check:*/**
      - linalg.solve_triangular/**/check:out-resized/**
      - linalg.svdvals/**/check:out-resized/**
      - linalg.trace/**/check:*/**
      - linear/**/check:out-resized/**
      - linear/**/check:out/**
      - local_response_norm/**/check:out-resized/**
      - log_softmax/**/check:out-resized/**
      - logaddexp/**/check:out-resized/**
      - logcumsumexp/**/check:out-resized/**
      - logit/**/check:out-resized/**
      - lp_pool2d/**/check:out-resized/**
      - lstm_cell/**/check:*/**
      - masked_fill/**/check:out-resized/**
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float32/check:*/**
      - masked_scatter/any-dimension/**/check:out-resized/**
      - masked_scatter/broadcast/**/check:out-resized/**
      - matrix_transpose/**/check:out-resized/**
      - max/**/check:out-resized/**
      - max_pool1d/**/check:out-resized/**
      - max_pool2d/**/check:out-resized/**
      - max_pool3d/**/check:out-resized/**
      - max_unpool1d/**/check:out-resized/**
      - max_unpool2d/**/check:out-resized/**
      - max_unpool3d/**/check:out-resized/**
      - min/**/check:out-resized/**
      - mm/**/check:out-resized/**
      - mm/**/check:out/**
      - mode/**/check:out-resized/**
      - moveaxis/**/check:out-resized/**
      - mse_loss/**/check:*/**
      - multi_head_attention/**/check:*/**
      - multi_margin_loss/**/reduction:sum/**/check:*/**
      - multilabel_margin_loss/any-dimension/x:0x0/target:0x0/reduction:sum/float32/check:*/**
      - multilabel_margin_loss/any-dimension/x:0x3/target:0x3/reduction:sum/float32/check:*/**
      - multilabel_margin_loss/sum-of-nothing/x:0x3/target:0x3/reduction:sum/float32/check:*/**
      - multiplex/**/check:out-resized/**
      - mv/empty-vector/**/check:*/**
      - mv/matrix-vector/x:2x0/y:0/float32/check:*/**
      - nan_to_num/**/check:out-resized/**
      - nanmean/**/check:*/**
      - nanmedian/**/check:out-resized/**
      - nanquantile/**/q:4/**/check:out-resized/**
      - nanquantile/**/q:scalar/**/check:out-resized/**
      - nansum/**/check:*/**
      - narrow/**/check:out-resized/**
      - negative/**/check:out-resized/**
      - nextafter/**/check:out-resized/**
      - nll_loss/**/check:*/**
      - one_hot/**/check:out-resized/**
      - ones_like/**/check:out-resized/**
      - pad/**/check:*/**
      - pairwise_distance/**/check:out-resized/**
      - pairwise_distance/**/check:out/**
      - pdist/**/x:*x0/**/p:0/**/check:*/**
      - pdist/any-dimension/x:4x0/float32/check:*/**
      - pdist/same-point/x:3x0/float32/check:*/**
      - permute_dims/**/check:out-resized/**
      - pixel_shuffle/**/check:out-resized/**
      - pixel_unshuffle/**/check:out-resized/**
      - positive/**/check:out-resized/**
      - prelu/**/weight:3/**/check:out-resized/**
      - prelu/one-slope/**/check:out-resized/**
      - real/**/check:out-resized/**
      - reciprocal/**/check:out-resized/**
      - relu/**/check:out-resized/**
      - relu6/**/check:out-resized/**
      - repeat/**/repeats:*/**/check:out-resized/**
      - repeat/**/x:2x3x0/**/check:out-resized/**
      - repeat/counts-of-zero/**/check:out-resized/**
      - reshape/**/check:out-resized/**
      - rnn/**/check:out-resized/**
      - rnn_cell/**/check:*/**
      - roi_align/**/check:out-resized/**
      - rot90/**/check:out-resized/**
      - scaled_dot_product_attention/**/check:out-resized/**
      - scaled_dot_product_attention/**/check:out/**
      - scatter/**/check:*/**
      - scatter_add/**/check:*/**
      - scatter_nd/**/index:2x1/**/check:out-resized/**
      - scatter_nd/**/shape:0x3/**/check:out-resized/**
      - scatter_nd/any-dimension/index:0x1/updates:0x0/shape:0x0/float32/check:out-resized
      - scatter_reduce/**/check:*/**
      - segment_reduce/**/ids:2/**/check:out-resized/**
      - segment_reduce/**/ids:4/**/check:out-resized/**
      - segment_reduce/rows-of-nothing/**/check:out-resized/**
      - select_scatter/**/check:out-resized/**
      - setitem/**/x:*x0/**/check:out-resized/**
      - setitem/index-tensor/x:0x4/key:0@int64/value:0x4/float32/check:out-resized
      - setitem/index-tensor/x:3x4/key:0@int64/value:0x4/float32/check:*/**
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float32/check:out-resized
      - setitem/index-tensors/x:0x4/key:...+3@int64/value:scalar/float32/check:out-resized
      - setitem/index-tensors/x:3x4/key:0@int64+0@int64/value:0/float32/check:*/**
      - setitem/masks/x:0x3/key:0x3@bool/value:scalar/float32/check:out-resized
      - setitem/masks/x:3x2/key:3@bool=false/value:0x2/float32/check:*/**
      - setitem/other-slices/**/check:out-resized/**
      - setitem/other-slices/**/check:out/**
      - setitem/slice/x:2x3/key:1:1+.../value:0x3/float32/check:*/**
      - signbit/**/check:out-resized/**
      - silu/**/check:out-resized/**
      - sinc/**/check:out-resized/**
      - slice_scatter/**/x:0x*/**/check:out-resized/**
      - slice_scatter/**/x:2x0/**/check:out-resized/**
      - smooth_l1_loss/**/check:*/**
      - softmax_transform/**/x:2x0x3/**/check:out-resized/**
      - sort/**/check:out-resized/**
      - sparse.mask/**/check:out-resized/**
      - sparse.reshape/**/check:out-resized/**
      - sparse.softmax/**/x:0x*/**/check:out-resized/**
      - sparse_segment_reduce/**/check:*/**
      - split/**/check:out-resized/**
      - split/**/check:out/**
      - square/**/check:out-resized/**
      - squeeze/**/check:out-resized/**
      - std/**/check:*/**
      - stft/**/check:out-resized/**
      - take/**/check:out-resized/**
      - tan/**/check:out-resized/**
      - tensor_split/**/check:out-resized/**
      - tensor_split/**/check:out/**
      - tensordot/**/check:out-resized/**
      - tensordot/**/check:out/**
      - tile/**/check:out-resized/**
      - trapezoid/**/check:*/**
      - trunc/**/check:out-resized/**
      - unflatten/**/check:out-resized/**
      - unfold/**/check:out-resized/**
      - unfold_image/**/check:out-resized/**
      - unique/**/check:out-resized/**
      - unique_consecutive/**/check:out-resized/**
      - unstack/**/check:out-resized/**
      - vecdot/**/check:*/**
      - view_as_complex/**/check:out-resized/**
      - view_as_real/**/check:out-resized/**
      - vstack/**/check:*/**
      - zeros_like/**/check:out-resized/**
    except:
      - adaptive_softmax_loss/**/wrt:x,head/**
      - addmm/**/input:scalar/**
      - addmm/**/wrt:input,x,y/**
      - allclose/**/check:number/**
      - batch_norm/**/wrt:*/**
      - dist/**/check:number/**
      - dist/**/wrt:x,y/**
      - gru_cell/**/wrt:*/**
      - interpolate/signals/x:0x3x4/size:5/float*/**
      - isin/**/check:number/**
      - kl_div/**/wrt:*/**
      - kl_div/broadcast
      - kl_div/unused-nan
      - l1_loss/**/check:number/**
      - l1_loss/**/wrt:*/**
      - linalg.multi_dot/**/wrt:*/**
      - linalg.qr/**/wrt:x/**
      - linalg.slogdet/**/wrt:x/**
      - linalg.trace/**/wrt:x/**
      - lstm_cell/**/wrt:*/**
      - mse_loss/**/check:number/**
      - mse_loss/**/wrt:*/**
      - multi_head_attention/**/query:0x3x4/**/bias:*/**
      - multi_head_attention/**/wrt:*/**
      - multi_margin_loss/**/wrt:x/**
      - nanmean/**/wrt:x/**
      - nansum/**/wrt:x/**
      - nll_loss/**/wrt:x/**
      - nll_loss/**/x:0x3x0/**
      - pad/**/wrt:x/**
      - pad/other-ranks/**/x:0x3/**
      - rnn_cell/**/wrt:*/**
      - scatter/**/wrt:x,source/**
      - scatter_add/**/wrt:x,source/**
      - scatter_reduce/**/wrt:x,source/**
      - smooth_l1_loss/**/wrt:*/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/unused-nan
      - sparse_segment_reduce/**/wrt:x/**
      - std/**/wrt:x/**
      - trapezoid/**/wrt:*/**
      - vecdot/**/wrt:x,y/**
      - vstack/**/check:number/**
      - vstack/**/wrt:*/**
      - vstack/wider-dtype-is-empty
    verdict: unsupported
    reason: the call takes no out=
  - select:
      - linalg.matrix_norm/batched/x:0x3x4/ord:-2/complex64/wrt:x
      - linalg.matrix_norm/batched/x:0x3x4/ord:2/complex64/wrt:x
      - linalg.matrix_norm/batched/x:0x3x4/ord:nuc/complex64/wrt:x
      - linalg.matrix_norm/batched/x:2x0x0/ord:nuc/complex64/wrt:x
      - linalg.matrix_norm/batched/x:2x0x4/ord:nuc/complex64/wrt:x
      - linalg.matrix_norm/batched/x:2x3x0/ord:nuc/complex64/wrt:x
      - linalg.matrix_norm/empty-sum/x:3x0x2/ord:nuc/complex64/wrt:x
      - linalg.svd/**/x:0x3x4/**/complex64/**/wrt:x/**
      - linalg.svd/any-dimension/x:0x1x3/complex64/wrt:x
      - linalg.svd/any-dimension/x:0x3x1/complex64/wrt:x
      - linalg.svd/any-dimension/x:2x0x0/complex64/wrt:x
      - linalg.svd/reduced/x:0x2x0x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:0x2x0x4/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:0x2x3x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:0x2x3x4/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x0x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x0x4/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x2x0x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x2x0x4/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x2x3x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/reduced/x:2x3x0/full_matrices:false/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:0x0x4x5/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:0x3x0x0/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:0x3x0x5/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:0x3x4x0/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:0x3x4x5/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:2x0x4x5/complex64/wrt:x
      - linalg.svd/two-batch-dimensions/x:2x3x0x0/complex64/wrt:x
    verdict: unsupported
    reason: the gradient of a complex SVD raises for these shapes, with nothing empty too
  - select: meshgrid/**/xs:0/**/wrt:xs_0/**
    verdict: unsupported
    reason: the grid of one vector has no gradient
  - select: elu/**/alpha:-1/**/via:in-place/**
    verdict: unsupported
    reason: the in-place elu takes no negative alpha
  - select:
      - gru
      - lstm
      - rnn
    except:
      - gru/**/bias:*/**
      - lstm/**/bias:*/**
      - rnn/**/bias:*/**
    verdict: unsupported
    reason: the kernel of Paddle's recurrent layers always takes a bias
  - select:
      - chunk/**/x:0x2x3x3/**
      - chunk/**/x:0x7x4/**
      - chunk/**/x:5x0/**/*float16/**
      - chunk/**/x:5x0/**/bool/**
      - chunk/**/x:5x0/**/float32/**
      - chunk/**/x:5x0/**/int64/**
      - chunk/derived.left-out/**/x:2x0/**
      - chunk/derived.other-forms/**/x:*x0/**/axis:1/**
      - chunk/derived.other-forms/x:2x2x3x0/**
      - chunk/uneven
    verdict: unsupported
    reason: the number of chunks must divide the axis
  - select:
      - batch_norm/derived.other-forms/**/running_mean:0/**
      - batch_norm/derived.other-forms/**/weight:2/**
      - instance_norm/**/x:1x2x0x1x2x2/**
      - instance_norm/derived.other-forms/**/weight:0/**
    verdict: unsupported
    reason: the op takes at most 5 axes
  - select:
      - bidirectional_lstm/**/check:second-order/**
      - linalg.ormqr/**/tau:0/**/y:0x*/**/check:second-order/**
      - linalg.ormqr/**/x:0x3x3/**/check:second-order/**
      - linalg.qr/**/check:second-order/**
      - masked_scatter/all-false/x:2x3=1/mask:2x3=false/source:2x0/float32/wrt:x,source/check:second-order
      - multiplex/**/index:0/**/check:second-order/**
      - setitem/index-tensors/x:0x4/key:...+0@int64/value:scalar/float32/wrt:x,value/check:second-order
    verdict: unsupported
    reason: the plain backward pass does not pass, so there is nothing to build on
  - select: linalg.solve_triangular/**/left:false/**
    verdict: unsupported
    reason: triangular_solve solves from the left only
  - select:
      - batch_norm/**/running_var:*/**/float*/**/wrt:weight/**
      - lerp/**/float*/**/wrt:*/**
    except:
      - batch_norm/**/float16/**
      - batch_norm/**/running_mean:2/**
      - batch_norm/**/training:true/**
      - batch_norm/derived.other-forms/**/running_mean:0/**
      - lerp/**/float16/**
      - lerp/**/wrt:x,y/**
      - lerp/**/wrt:x/**
      - lerp/**/wrt:y/**
      - lerp/derived.near-misses
    verdict: unsupported
    reason: weight gets no gradient, with nothing empty too
  - select:
      - fractional_max_pool2d/**/x:0x4/**
      - fractional_max_pool3d/**/x:0x4x4/**
      - lp_pool2d/**/x:0x3/**
      - lp_pool2d/**/x:2x0/**
    verdict: unsupported
    reason: "with nothing empty too: Paddle's ops on patches take a batch, not a single image"
  - select:
      - conv_transpose1d/**/check:second-order/**
      - conv_transpose2d/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: conv2d/depthwise/**/check:second-order/**
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: (NotFound) The kernel `depthwise_conv2d_double_grad` is not registered."
  - select:
      - linalg.householder_product/**/float32/**/wrt:*/**
      - linalg.ormqr/**/wrt:x,tau,y/**
    except:
      - linalg.householder_product/**/check:second-order/**
      - linalg.householder_product/**/tau:0x0/**
      - linalg.householder_product/derived.near-misses
      - linalg.householder_product/derived.other-forms/**/wrt:tau/**
      - linalg.householder_product/no-reflectors/**/wrt:tau/**
      - linalg.ormqr/**/check:second-order/**
      - linalg.ormqr/**/x:0x0x0/**
      - linalg.ormqr/derived.more-dtypes/**/y:0x3x4/**
      - linalg.ormqr/derived.near-misses
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 6 but the expected ..."
  - select:
      - block_diag/**/wrt:xs_0,xs_1,xs_2/**/check:second-order/**
      - block_diag/**/wrt:xs_0,xs_1/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: matmul/batch-on-one-side/**/x:0/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select:
      - max_pool1d/**/check:second-order/**
      - max_pool2d/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: median/**/check:out-resized/**
    verdict: unsupported
    reason: "the call fails with out=, also with nothing empty"
  - select: batch_norm/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: broadcast_arrays/**/check:number/**
    verdict: unsupported
    reason: "the call takes no Python number for this operand"
  - select: scatter_reduce/**/reduce:amax/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: scatter_reduce/**/reduce:amin/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: scatter/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: scatter_reduce/**/reduce:mean/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: scatter_reduce/**/reduce:prod/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select: reshape/other-count/x:scalar/shape:0/float32/via:view_as
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The Tensor can not be viewed, please call reshape. (at /paddle/paddle/phi/kernels/stride/view_kernel.cc:71)"
  - select:
      - diag_embed/**/float32/**/wrt:x/**
      - linalg.eigvals/**/float32/**/layout:*/**
      - linalg.eigvals/any-dimension/**/float32/**/wrt:x
      - linalg.eigvals/derived.other-forms/**/wrt:x/**
      - linalg.eigvals/one-value-a-row/x:0x4x4/float32/wrt:x
      - linalg.lstsq/**/float32/**/wrt:*/**
    except:
      - diag_embed/**/check:second-order/**
      - diag_embed/derived.near-misses
      - linalg.lstsq/**/check:second-order/**
      - linalg.lstsq/**/wrt:y/**
      - linalg.lstsq/**/x:0x1x3x2/**
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/**/x:2x1x3x2/**
      - linalg.lstsq/**/y:0/**
      - linalg.lstsq/**/y:1x0x3x1/**
      - linalg.lstsq/**/y:1x3x3x1/**
      - linalg.lstsq/**/y:2/**
      - linalg.lstsq/derived.near-misses
      - linalg.lstsq/derived.other-forms/**/x:0x3x4/**
    verdict: unsupported
    reason: x gets no gradient, with nothing empty too
  - select:
      - linalg.lstsq/**/x:*x0/**/y:0x*/**/float32/**/wrt:y/**
      - linalg.lstsq/**/x:0x3/**/y:*x0/**/float32/**/wrt:y/**
      - linalg.lstsq/**/x:0x3x2/**/wrt:y/**
      - linalg.lstsq/**/x:2x0/**/y:*x0/**/float32/**/wrt:y/**
      - linalg.lstsq/**/x:2x0x4/**/float32/**/wrt:y/**
      - linalg.lstsq/**/y:2x0x5/**/float32/**/wrt:y/**
      - linalg.lstsq/**/y:2x3x0/**/float32/**/wrt:y/**
      - linalg.lstsq/any-dimension/**/float32/**/wrt:y/**
      - linalg.lstsq/no-equations/x:0x4/y:0x2/float32/wrt:y
    verdict: unsupported
    reason: y gets no gradient, with nothing empty too
