format: 1
backend: mlx
version: "0.32.5"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [expanded-cotangent, forward-mode, gradients, layouts, number, second-order, vmap, vmap-empty]
    select: "*"
entries:
  - select: addmm/ignored-nan
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: with beta 0 a NaN in input is ignored, except when the contracted length is 0
  - select:
      - addmv/ignored-nan/**/*float16/**
      - addmv/ignored-nan/**/float*/**
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: with beta 0 a NaN in input is ignored, except when the contracted length is 0
  - select: addmv/ignored-nan/**/complex64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in complex64 a NaN in input reaches the result although beta is 0, with nothing empty too
  - select:
      - argmax/**/x:0x3/**/axis:1/**
      - argmax/**/x:2x0/**/axis:0/**
      - argmax/**/x:2x0x4/**/axis:0/**
      - argmax/any-axis/x:0x3x4/axis:-1/**
      - argmax/any-axis/x:0x3x4/axis:1/**
      - argmax/any-axis/x:2x0x4/axis:-1/**
      - argmax/any-axis/x:2x3x0/axis:0/**
      - argmax/any-axis/x:2x3x0/axis:1/**
      - argmax/beside-length-one/x:1x0/axis:0/float32
      - argmax/derived.other-forms
      - argmax/four-axes/**/x:0x2x3x2/**
      - argmax/four-axes/**/x:2x0x3x2/**
      - argmax/four-axes/**/x:2x2x3x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [argmax] Cannot argmax reduce zero size array."
    reason: every empty array is refused, even when the reduced axis has elements
  - select:
      - argmin/**/x:0x3/**/axis:1/**
      - argmin/**/x:2x0/**/axis:0/**
      - argmin/**/x:2x0x4/**/axis:0/**
      - argmin/any-axis/x:0x3x4/axis:-1/**
      - argmin/any-axis/x:0x3x4/axis:1/**
      - argmin/any-axis/x:2x0x4/axis:-1/**
      - argmin/any-axis/x:2x3x0/axis:0/**
      - argmin/any-axis/x:2x3x0/axis:1/**
      - argmin/beside-length-one/x:1x0/axis:0/float32
      - argmin/derived.other-forms
      - argmin/four-axes/**/x:0x2x3x2/**
      - argmin/four-axes/**/x:2x0x3x2/**
      - argmin/four-axes/**/x:2x2x3x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [argmin] Cannot argmin reduce zero size array."
    reason: every empty array is refused, even when the reduced axis has elements
  - select:
      - avg_pool1d/**/kernel_size:3/**/padding:1/**/wrt:x/**
      - avg_pool1d/**/stride:3/**
      - avg_pool1d/derived.left-out/**/stride:*/**
      - avg_pool1d/no-room/x:0x2x2/kernel_size:3/stride:1/float32/wrt:x
      - avg_pool1d/options/**/stride:1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - avg_pool1d/no-room/x:0x2x0/kernel_size:3/stride:1/float32/wrt:x
      - avg_pool1d/no-room/x:2x2x0/kernel_size:3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - avg_pool2d/**/stride:2/**/padding:1/**/wrt:x/**
      - avg_pool2d/**/stride:3/**
      - avg_pool2d/derived.left-out/**/kernel_size:3x3/**/padding:1/**
      - avg_pool2d/derived.left-out/**/stride:2/**
      - avg_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/float32/wrt:x
      - avg_pool2d/derived.left-out/x:0x2x4x0/kernel_size:3x3/float32/wrt:x
      - avg_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/float32/wrt:x
      - avg_pool2d/derived.left-out/x:2x2x4x0/kernel_size:3x3/float32/wrt:x
      - avg_pool2d/no-room/x:0x2x2x4/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:0x2x4x2/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/options/**/stride:1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - avg_pool2d/no-room/x:0x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:0x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:2x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:2x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - avg_pool3d/**/stride:2/**/padding:1/**/wrt:x/**
      - avg_pool3d/**/stride:3/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:3x3x3/**
      - avg_pool3d/derived.left-out/**/x:0x*/**/kernel_size:3x3x3/**
      - avg_pool3d/derived.left-out/**/x:2x2x4x4x0/**/kernel_size:3x3x3/**
      - avg_pool3d/no-room/**/x:0x*/**
      - avg_pool3d/options/**/stride:1/**/wrt:x/**
    except:
      - avg_pool3d/**/ceil_mode:true/**
      - avg_pool3d/no-room/**/x:*x0x*/**
      - avg_pool3d/no-room/**/x:0x2x4x4x0/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - avg_pool3d/no-room/**/x:*x0/**
      - avg_pool3d/no-room/**/x:*x0x*/**
    except: avg_pool3d/**/ceil_mode:true/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - baddbmm/ignored-nan/**/*float16/**
      - baddbmm/ignored-nan/**/float*/**
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: with beta 0 a NaN in input is ignored, except when the contracted length is 0
  - select: baddbmm/ignored-nan/**/complex64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in complex64 a NaN in input reaches the result although beta is 0, with nothing empty too
  - select:
      - batch_norm/**/running_mean:3/**/weight:3/**/bias:3/**/training:true/**
      - batch_norm/**/x:*x0/**/running_mean:2/**/training:true/**
      - batch_norm/**/x:0x2x3/**/training:true/**/wrt:x/**
      - batch_norm/momentum
      - batch_norm/optional-inputs/x:0x3x4/running_mean:3/running_var:3/training:*/**
      - batch_norm/optional-inputs/x:2x3x0/running_mean:3/running_var:3/training:*/**
      - batch_norm/zero-gradients/**/training:true/**
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: a training batch with no values turns the running mean and variance into NaN
  - select:
      - batch_norm/derived.left-out/x:0x2x3/running_var:3/weight:2/bias:2/training:true/float32
      - batch_norm/derived.near-misses/**/x:0x3x4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - bilinear/**/x:0x3/**/y:0x3/**
      - bilinear/**/y:0x2/**
      - bilinear/derived.near-misses/x:0x0/y:0x4/weight:5x3x4/bias:5/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: contracted lengths that differ are accepted when a tensor is empty
  - select:
      - bilinear/**/weight:*x0x*/**/wrt:*/**
      - bilinear/**/weight:0x*/**/wrt:*/**
      - bilinear/**/y:2x0/**/wrt:x,y,weight/**
      - bilinear/any-dimension/**/weight:0x*/**
      - bilinear/any-dimension/**/x:*x0/**
      - bilinear/bias-alone
      - bilinear/no-bias/**/weight:*x0x*/**
      - bilinear/no-bias/**/x:2x3/**
      - bilinear/other-ranks/**/weight:*x0x*/**
      - bilinear/other-ranks/**/weight:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the layer reshapes with a -1, which cannot be inferred for an empty array
  - select:
      - bilinear/**/x:*x0x*/**/weight:5x3x4/**
      - bilinear/**/y:4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select: bilinear/derived.near-misses/**/y:0x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: contracted lengths that differ are not refused with nothing empty either
  - select:
      - conv1d/**/weight:0x3x0/**
      - conv1d/**/weight:0x3x1/**/wrt:x,weight,bias/**
      - conv1d/**/x:2x3x4/**/padding:*/**/wrt:*/**
      - conv1d/**/x:2x3x4/**/stride:2/**/wrt:*/**
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/bias:0/float32/wrt:weight
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/bias:0/float32/wrt:weight,bias
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/bias:0/float32/wrt:x,weight
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/bias:0/float32/wrt:x,weight,bias
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/float32/wrt:weight
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/float32/wrt:x,weight
      - conv1d/derived.left-out/**/weight:0x3x1/**
      - conv1d/derived.left-out/**/weight:0x3x2/**/bias:0/**/wrt:*/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the gradient reshapes with a -1, which cannot be inferred for an empty array
  - select:
      - conv1d/**/x:*x0/**/padding:1/**/wrt:x,weight,bias/**
      - conv1d/**/x:*x0/**/padding:1/**/wrt:x/**
      - conv1d/derived.left-out/**/x:*x0/**/padding:1/**/wrt:x,weight/**
      - conv1d/groups/**/wrt:x,weight/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select: conv1d/invalid/**/groups:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - conv1d/**/weight:0x3x6/**
      - conv1d/**/x:*x0/**/weight:3x2x1/**/wrt:x,weight/**
      - conv1d/**/x:*x0/**/weight:3x2x3/**
      - conv1d/**/x:0x2x1/**
      - conv1d/**/x:1x1x1/**
      - conv1d/**/x:2x2x1/**
      - conv1d/**/x:2x3x0/**/weight:0x*/**
      - conv1d/any-extent/**/x:*x0/**/weight:3x2x1/**
      - conv1d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv1d/derived.left-out/x:2x2x0/weight:2x1x2/groups:2/float32/wrt:x,weight
      - conv1d/derived.other-forms/**/x:2x0x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv2d/**/weight:0x3x0x2/**
      - conv2d/**/weight:0x3x1x1/**/wrt:*/**
      - conv2d/**/x:2x3x4x4/**/padding:*/**/wrt:*/**
      - conv2d/**/x:2x3x4x4/**/stride:2/**/wrt:*/**
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/bias:0/float32/wrt:weight
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/bias:0/float32/wrt:weight,bias
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/bias:0/float32/wrt:x,weight
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/bias:0/float32/wrt:x,weight,bias
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/float32/wrt:weight
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/float32/wrt:x,weight
      - conv2d/derived.left-out/**/x:2x3x4x4/**/bias:0/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the gradient reshapes with a -1, which cannot be inferred for an empty array
  - select:
      - conv2d/**/x:*x0/**/padding:1/**/wrt:x,weight/**
      - conv2d/**/x:*x0/**/padding:1/**/wrt:x/**
      - conv2d/**/x:*x0x*/**/padding:1/**/wrt:x/**
      - conv2d/**/x:2x2x0x3/**/padding:1/**/wrt:x,weight/**
      - conv2d/**/x:2x2x0x4/**/padding:1/**/wrt:*/**
      - conv2d/any-extent/**/x:*x0/**/padding:1/**/wrt:*/**
      - conv2d/one-empty-extent/**/wrt:x,weight,bias/**
    except: conv2d/**/wrt:weight/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select: conv2d/invalid/**/groups:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is not refused with nothing empty either
  - select:
      - conv2d/**/weight:1x1x3x3/**
      - conv2d/**/x:*x0/**/weight:3x2x1x1/**/wrt:*/**
      - conv2d/**/x:*x0/**/weight:3x2x3x3/**
      - conv2d/**/x:*x0x*/**/weight:3x2x3x3/**
      - conv2d/**/x:0x2x1x3/**
      - conv2d/**/x:0x2x3x1/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x2x0x4/**/weight:3x2x1x1/**/wrt:*/**
      - conv2d/**/x:2x2x1x3/**
      - conv2d/**/x:2x2x1x4/**
      - conv2d/**/x:2x2x3x1/**
      - conv2d/**/x:2x3x0x3/**
      - conv2d/**/x:2x3x3x0/**/weight:0x*/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/any-extent/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/any-extent/**/x:2x2x0x4/**/weight:3x2x1x1/**
      - conv2d/depthwise/**/x:*x0/**
      - conv2d/derived.left-out/**/x:*x0/**/weight:2x1x2x2/**/wrt:*/**
      - conv2d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv3d/**/weight:0x3x0x2x2/**
      - conv3d/**/weight:0x3x1x1x1/**/wrt:*/**
      - conv3d/**/x:2x3x4x4x4/**/padding:*/**/wrt:*/**
      - conv3d/**/x:2x3x4x4x4/**/stride:2/**/wrt:*/**
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/bias:0/float32/wrt:weight
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/bias:0/float32/wrt:weight,bias
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/bias:0/float32/wrt:x,weight
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/bias:0/float32/wrt:x,weight,bias
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/float32/wrt:weight
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/float32/wrt:x,weight
      - conv3d/derived.left-out/**/x:2x3x4x4x4/**/bias:0/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the gradient reshapes with a -1, which cannot be inferred for an empty array
  - select:
      - conv3d/**/x:2x2x0x4x5/**/padding:1/**/wrt:*/**
      - conv3d/**/x:2x2x3x0x5/**/padding:1/**/wrt:*/**
      - conv3d/any-extent/**/x:*x0/**/padding:1/**/wrt:*/**
      - conv3d/derived.left-out/**/x:*x0/**/padding:1/**/wrt:*/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x2x2x2/**/padding:1/**
      - conv3d/one-empty-extent/**/wrt:x,weight,bias/**
      - conv3d/one-empty-extent/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select:
      - conv3d/**/weight:1x1x3x3x3/**
      - conv3d/**/x:*x0x*/**/weight:0x3x2x2x2/**
      - conv3d/**/x:*x0x*/**/weight:3x2x3x3x3/**
      - conv3d/**/x:0x2x1x3x3/**
      - conv3d/**/x:0x2x3x1x3/**
      - conv3d/**/x:0x2x3x3x1/**
      - conv3d/**/x:2x0x0x3x3/**
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x2x1x3x3/**
      - conv3d/**/x:2x2x3x1x3/**
      - conv3d/**/x:2x2x3x3x1/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x1x1x1/**/wrt:*/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/any-extent/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/any-extent/**/x:2x2x3x4x0/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x2x2x2/**/wrt:x,weight,bias/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose1d/**/weight:0x4x0/**
      - conv_transpose1d/**/x:*x0/**/bias:0/**
      - conv_transpose1d/**/x:*x0/**/weight:0x4x2/**
      - conv_transpose1d/**/x:*x0/**/weight:2x3x3/**/wrt:x,weight,bias/**
      - conv_transpose1d/**/x:2x2x3/**/weight:*x0/**/wrt:*/**
      - conv_transpose1d/any-extent/x:0x2x0/weight:2x3x3/bias:3/float32/wrt:x
      - conv_transpose1d/any-extent/x:2x2x0/weight:2x3x3/bias:3/float32/wrt:x
      - conv_transpose1d/derived.left-out/**/x:*x0/**/weight:2x3x3/**
      - conv_transpose1d/derived.left-out/x:0x2x0/weight:2x3x2/bias:3/float32/wrt:x,weight,bias
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x1x2/float32/wrt:x,weight
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x3x2/float32/wrt:x,weight
      - conv_transpose1d/one-empty-extent/**/wrt:x,weight,bias/**
      - conv_transpose1d/one-empty-extent/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select: conv_transpose1d/derived.left-out/**/bias:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose1d/**/weight:2x3x1/**/padding:*/**
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**
      - conv_transpose1d/**/x:*x0/**/weight:2x3x1/**
      - conv_transpose1d/**/x:0x2x0/**/padding:*/**
      - conv_transpose1d/**/x:2x2x0/**/padding:1/**
      - conv_transpose1d/**/x:2x2x0/**/weight:2x4x1/**/wrt:x,weight/**
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: [conv] Padding sizes must be non-negative. Got padding (#) | (#)."
      - "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose2d/**/x:*x0/**/weight:2x3x3x3/**/wrt:*/**
      - conv_transpose2d/**/x:*x0x*/**/weight:2x3x3x3/**/wrt:*/**
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/**/x:2x2x3x3/**/wrt:*/**
      - conv_transpose2d/derived.left-out/**/x:*x0/**/weight:2x1x2x2/**
      - conv_transpose2d/derived.left-out/**/x:*x0x*/**/weight:2x3x2x2/**/wrt:x,weight,bias/**
      - conv_transpose2d/derived.left-out/**/x:2x2x0x3/**
      - conv_transpose2d/derived.left-out/**/x:2x2x3x0/**/weight:2x3x2x2/**
      - conv_transpose2d/derived.other-forms/**/bias:0/**
      - conv_transpose2d/derived.other-forms/x:2x0x3x3/weight:0x4x0x2/bias:4/float32/wrt:x,weight,bias
      - conv_transpose2d/one-empty-extent/**/wrt:x,weight,bias/**
      - conv_transpose2d/one-empty-extent/**/wrt:x/**
    except:
      - conv_transpose2d/**/padding:1/**
      - conv_transpose2d/**/wrt:weight/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select: conv_transpose2d/derived.left-out/**/bias:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose2d/**/padding:5/**
      - conv_transpose2d/**/weight:2x3x1x1/**/padding:1/**
      - conv_transpose2d/**/x:*x0/**/padding:1/**
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:*x0/**/weight:2x3x1x1/**
      - conv_transpose2d/**/x:*x0x*/**/bias:3/**/padding:1/**
      - conv_transpose2d/**/x:2x2x0x3/**/stride:3/**
      - conv_transpose2d/**/x:2x2x2x0/**/weight:2x4x1x1/**/wrt:x,weight/**
      - conv_transpose2d/any-extent/**/x:2x2x0x4/**/weight:2x3x1x1/**
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x1x1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x2x2/padding:1/float32/wrt:x,weight
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: [conv] Padding sizes must be non-negative. Got padding (#) | (#)."
      - "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose3d/**/weight:3x0x0x2x2/**
      - conv_transpose3d/**/x:*x0/**/weight:2x3x3x3x3/**/wrt:*/**
      - conv_transpose3d/**/x:*x0x*/**/weight:2x3x3x3x3/**/wrt:*/**
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x2x3x3x3/**/wrt:*/**
      - conv_transpose3d/**/x:2x3x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x0x3/**
      - conv_transpose3d/**/x:2x3x3x3x0/**
      - conv_transpose3d/derived.left-out/**/x:*x0/**/weight:2x1x2x2x2/**
      - conv_transpose3d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2x2/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x3x2x2x2/**/wrt:x,weight,bias/**
      - conv_transpose3d/derived.left-out/**/x:2x2x0x3x3/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x0x3/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x0/**
      - conv_transpose3d/derived.other-forms/x:2x0x3x3x3/weight:0x4x0x2x2/bias:4/float32/wrt:x,weight,bias
      - conv_transpose3d/one-empty-extent/**/wrt:x,weight,bias/**
      - conv_transpose3d/one-empty-extent/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: the forward pass takes an input with no extent, but the convolution that gives its gradient is refused
  - select: conv_transpose3d/derived.left-out/**/bias:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - conv_transpose3d/**/padding:6/**
      - conv_transpose3d/**/weight:2x3x1x1x1/**/padding:1/**
      - conv_transpose3d/**/x:*x0x*/**/bias:3/**/padding:1/**
      - conv_transpose3d/**/x:*x0x*/**/weight:2x3x1x1x1/**/wrt:*/**
      - conv_transpose3d/**/x:2x2x3x4x0/**/padding:1/**
      - conv_transpose3d/any-extent/**/x:*x0x*/**/weight:2x3x1x1x1/**
      - conv_transpose3d/any-extent/**/x:2x2x3x4x0/**/weight:2x3x1x1x1/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x3x2x2x2/**/padding:1/**
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/weight:2x3x1x1x1/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: [conv] Padding sizes must be non-negative. Got padding (#) | (#)."
      - "ValueError: [conv] Spatial dimensions of input after padding cannot be smaller than weight spatial dimensions. Got error at axis # for input with shape (#), padding low (#), padding high (#), and weig"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: cosine_similarity/**/float16/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in float16 the eps rounds to 0, so vectors of zeros give NaN too
  - select:
      - cosine_similarity/**/x:2x3/**/y:2x0/**
      - cosine_similarity/mismatch/**/x:*x0/**/y:2x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the norms are taken before the operands are broadcast, with nothing empty too
  - select:
      - cross_entropy/**/*float16/**
      - cross_entropy/**/x:0x3x3/**
      - cross_entropy/**/x:0x3x4x5/**
      - cross_entropy/**/x:2x3x0x5/**
      - cross_entropy/**/x:2x3x4x0/**
      - cross_entropy/any-dimension/x:0x3/target:0/float*/**
      - cross_entropy/any-dimension/x:0x3/target:0/reduction:*/**
      - cross_entropy/derived.left-out/**/target:*x0x*/**
      - cross_entropy/derived.left-out/**/target:0x*/**
      - cross_entropy/derived.left-out/x:0x3/target:0/ignore_index:1/reduction:none/label_smoothing:0.25/float32/wrt:x
      - cross_entropy/ignored-class/x:2x3x0/target:2x0/ignore_index:1/float*/**
      - cross_entropy/mean-of-nothing
      - cross_entropy/other-probabilities/**/x:0x3x4/**
      - cross_entropy/other-probabilities/**/x:2x3x0/**
      - cross_entropy/probabilities/**/probabilities:0x3/**
      - cross_entropy/sequences/x:0x3x4/target:0x4/float*/**
      - cross_entropy/sequences/x:0x3x4/target:0x4/reduction:*/**
      - cross_entropy/sequences/x:2x3x0/target:2x0/float*/**
      - cross_entropy/sequences/x:2x3x0/target:2x0/reduction:*/**
      - cross_entropy/smoothed/**/probabilities:0x3/**
      - cross_entropy/smoothed/**/x:*x0/**
      - cross_entropy/smoothed/x:0x3/target:0/label_smoothing:*/**
      - cross_entropy/smoothed/x:0x3/target:0/reduction:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [logsumexp] Received empty array."
    reason: logsumexp refuses every empty array, an empty batch too
  - select:
      - cross_entropy/**/x:0/**/probabilities:*/**
      - cross_entropy/**/x:2x0x4/**/probabilities:*/**
      - cross_entropy/any-dimension/x:0x0/target:0/float*/**
      - cross_entropy/any-dimension/x:0x0/target:0/reduction:*/**
      - cross_entropy/images/**/x:*x0x*/**/target:*x0/**
      - cross_entropy/other-probabilities/**/x:0x0x0/**
      - cross_entropy/probabilities/**/x:*x0/**
      - cross_entropy/sequences/x:0x0x0/target:0x0/float*/**
      - cross_entropy/sequences/x:0x0x0/target:0x0/reduction:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [max] Cannot max reduce over axis # with size #."
    reason: the op takes a maximum along its axis first, which raises when that axis is empty
  - select: diag/matrix/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - einsum/**/equation:bii=b/**/xs:*x0x*/**/wrt:xs_0/**
      - einsum/**/xs:0x0+0x3/**/wrt:xs_0,xs_1/**
      - einsum/**/xs:0x0+0x3/**/wrt:xs_0/**
      - einsum/one-operand/equation:ii=i/xs:0x0/float32/wrt:xs_0
      - einsum/trace/**/wrt:xs_0/**
      - einsum/two-operands/equation:ii,ij=j/xs:0x0+0x0/float32/wrt:xs_0
      - einsum/two-operands/equation:ii,ij=j/xs:0x0+0x0/float32/wrt:xs_0,xs_1
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - einsum/**/xs:0x1+0x2/**
      - einsum/**/xs:0x1x0+0x0/**
      - einsum/**/xs:2x1+0x2/**
      - einsum/**/xs:2x1x3+0x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Cannot broadcast array of shape (#) into shape (#)."
    reason: a length of 1 is not broadcast to a length of 0
  - select:
      - embedding/**/index:0/**/weight:0x*/**/wrt:weight/**
      - embedding/**/index:0x*/**/weight:0x*/**/wrt:weight/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select: fft.fftfreq/**/float32/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [fftfreq] `n` must be greater than #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select: fft.rfftfreq/**/float32/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [rfftfreq] `n` must be greater than #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select:
      - flatten/**/end_axis:1/**
      - flatten/**/start_axis:-3/**
      - flatten/invalid/**/end_axis:2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "on purpose (flattened-range/clamped): a range that reaches beyond the axes is cut to them"
  - select:
      - flip/**/axis:0,0/**
      - flip/**/axis:1,-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - getitem/**/x:3x0x2/**/wrt:x/**
      - getitem/index-tensor/x:0x0/key:0@int64/float32/wrt:x
      - getitem/index-tensors/x:0x0/key:...+0@int64/float32/wrt:x
      - getitem/index-tensors/x:0x0/key:0@int64+0@int64/float32/wrt:x
      - getitem/index-tensors/x:0x3/key:...+4@int64/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select: getitem/**/key:::0+.../**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
  - select:
      - group_norm/**/*float16/**
      - group_norm/**/x:0x*/**/weight:6/**/bias:6/**/float32/**/wrt:*/**
      - group_norm/any-dimension/**/x:0x*/**/bias:6/**/float32/**
      - group_norm/derived.left-out/**/wrt:x/**
      - group_norm/optional-inputs/x:0x6x4/num_groups:2/float*/**
      - group_norm/other-ranks/**/x:0x*/**/weight:6/**
      - group_norm/zero-gradients/**/x:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the layer reshapes with a -1, which cannot be inferred for an empty array
  - select: group_norm/**/float64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in float64 the result is right only to float32's precision, with nothing empty too
  - select:
      - group_norm/**/x:*x0x*/**/weight:0/**/bias:0/**
      - group_norm/optional-inputs/x:0x0x0/num_groups:2/float*/**
      - group_norm/optional-inputs/x:2x0x4/num_groups:2/float*/**
      - group_norm/other-ranks/**/weight:0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: The number of features (#) must be a positive integer."
    reason: "on purpose (groups-of-no-channels/refused): the call raises, since there are more groups than channels"
  - select: gru/**/weight_hh:0x0/**
    except: gru/**/final_state:true/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: building the layer divides by the root of its hidden size, which is 0
  - select:
      - gru/any-dimension/x:0x3x4/h:3x5/weight_ih:15x4/weight_hh:15x5/bias:15/float*/**
      - gru/any-dimension/x:0x3x4/h:3x5/weight_ih:15x4/weight_hh:15x5/float*/**
      - gru/derived.other-forms/**/weight_hh:15x5/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [stack] No arrays provided for stacking"
    reason: a sequence of no steps leaves nothing to stack, which raises
  - select: gru/any-dimension/x:2x3x0/h:3x5/weight_ih:15x0/weight_hh:15x5/bias:15/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: with no input features, the batch axes are folded by a reshape with a -1, which cannot be inferred
  - select:
      - index_add/**/x:0/**/index:0/**
      - index_add/**/x:0x*/**/source:0x*/**/wrt:*/**
      - index_add/any-dimension/**/x:0x*/**/axis:*/**
      - index_add/any-dimension/**/x:0x*/**/index:0/**
      - index_add/other-ranks/**/x:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: scatter refuses an array with a length of 0 on an indexed axis, even when there is nothing to write
  - select: index_add/**/x:2x0/**/source:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - index_put/any-dimension/**/values:0x0/**
      - index_put/derived.other-forms/**/x:0x4/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: scatter refuses an array with a length of 0 on an indexed axis, even when there is nothing to write
  - select:
      - index_select/any-dimension/**/x:*x0/**/index:0/**/wrt:x/**
      - index_select/derived.left-out/x:0x3x0/index:0/float32/wrt:x
      - index_select/other-ranks/x:0/index:0/float32/wrt:x
      - index_select/other-ranks/x:2x0x1x0/index:0/axis:-1/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - instance_norm/**/*float16/**
      - instance_norm/**/x:*x0x*/**/weight:0/**/bias:0/**
      - instance_norm/**/x:0x*/**/float32/**/wrt:x,weight,bias/**
      - instance_norm/**/x:2x0x3/**/wrt:x/**
      - instance_norm/any-dimension/**/x:0x*/**/float32/**
      - instance_norm/derived.left-out/x:0x2x3/float32/wrt:x
      - instance_norm/optional-inputs/x:0x0x0/float*/**
      - instance_norm/optional-inputs/x:0x3x4/float*/**
      - instance_norm/optional-inputs/x:2x0x4/float*/**
      - instance_norm/other-ranks/**/x:0x3x4x5/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the layer reshapes with a -1, which cannot be inferred for an empty array
  - select: instance_norm/**/float64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in float64 the result is right only to float32's precision, with nothing empty too
  - select:
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.5/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.5/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: division by zero"
    reason: nearest upsampling divides by the output's length, which is 0
  - select:
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.5/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:0x0x0x4/scale_factor:2.0/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:0x3x4x4/scale_factor:0.5/float32/wrt:x
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.5/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:2x3x0x4/scale_factor:2.0/mode:bilinear/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select: istft/any-dimension/**/x:*x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: with no frames, a reshape with a -1 cannot be inferred
  - select: kron
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [kron] Input arrays cannot be empty."
    reason: "on purpose (kronecker-of-nothing/raises): the call raises"
  - select:
      - layer_norm/**/normalized_shape:-1/**
      - layer_norm/**/x:2x0/**/normalized_shape:3/**
      - layer_norm/**/x:2x3/**/normalized_shape:0/**
      - layer_norm/**/x:2x3x4/**/normalized_shape:0/**
      - layer_norm/derived.near-misses/**/normalized_shape:4/**
      - layer_norm/invalid/**/normalized_shape:4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - linalg.diagonal/**/x:*x0/**/wrt:x/**
      - linalg.diagonal/**/x:0x3/**/wrt:x/**
      - linalg.diagonal/**/x:2x0x4/**/wrt:x/**
      - linalg.diagonal/**/x:2x3x0x5/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select: linalg.eig/**/complex64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: in complex64 the eigenvectors are outside the tolerance, with nothing empty too
  - select:
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**
      - linalg.matrix_norm/**/x:*x0x*/**/ord:inf/**
      - linalg.matrix_norm/**/x:0x3/**/ord:2/**
      - linalg.matrix_norm/**/x:2x0x4/**/ord:2/**
      - linalg.matrix_norm/**/x:2x3x0x5/**/ord:2/**
      - linalg.matrix_norm/any-order/**/x:0x*/**/ord:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [max] Cannot max reduce over axis # with size #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select:
      - linalg.trace/**/x:*x0/**/wrt:x/**
      - linalg.trace/**/x:0x3/**/wrt:x/**
      - linalg.trace/**/x:2x0x4/**/wrt:x/**
      - linalg.trace/**/x:2x3x0x5/**/wrt:x/**
      - linalg.trace/empty-sum/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - linalg.vector_norm/**/x:*x0x*/**/axis:1/**/ord:inf/**
      - linalg.vector_norm/**/x:0/**/ord:inf/**
      - linalg.vector_norm/**/x:0x*/**/axis:0/**/ord:inf/**
      - linalg.vector_norm/**/x:0x0x0/**/axis:-1/**/ord:inf/**
      - linalg.vector_norm/**/x:2x3x0/**/axis:-1/**/ord:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [max] Cannot max reduce over axis # with size #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select:
      - linear/**/weight:5x0/**/bias:5/**
      - linear/**/x:*x0x*/**/bias:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: with no input features, the batch axes are folded by a reshape with a -1, which cannot be inferred
  - select:
      - log_softmax/**/x:0x*/**/axis:0/**
      - log_softmax/**/x:0x0x0x0/**
      - log_softmax/**/x:2x0x4x5/**/axis:1/**
      - log_softmax/any-axis/**/x:*x0x*/**/axis:1/**
      - log_softmax/any-axis/**/x:0/**
      - log_softmax/any-axis/x:0x0/**
      - log_softmax/any-axis/x:0x0x0/**
      - log_softmax/any-axis/x:2x0/axis:1/**
      - log_softmax/any-axis/x:2x0/float*/**
      - log_softmax/any-axis/x:2x3x0/float*/**
      - log_softmax/derived.left-out/**/x:*x0/**
      - log_softmax/derived.more-dtypes
      - log_softmax/higher-ranks/**/x:0x*/**/axis:-3/**
      - log_softmax/higher-ranks/x:2x3x4x0/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [max] Cannot max reduce over axis # with size #."
    reason: the op takes a maximum along its axis first, which raises when that axis is empty
  - select:
      - log_softmax/**/x:0x3/**/axis:1/**
      - log_softmax/**/x:0x3x4x5/**
      - log_softmax/**/x:2x0/**/axis:0/**
      - log_softmax/**/x:2x3x0/**/axis:1/**
      - log_softmax/**/x:2x3x0x5/**
      - log_softmax/**/x:2x3x4x0/**/axis:1/**
      - log_softmax/any-axis/**/x:0x3x4/**
      - log_softmax/any-axis/x:0x3/float*/**
      - log_softmax/any-axis/x:2x0x4/float*/**
      - log_softmax/axis-of-one/**/axis:1/**
      - log_softmax/derived.left-out/**/x:0x*/**
      - log_softmax/higher-ranks/**/x:2x0x4/**
      - log_softmax/higher-ranks/**/x:2x3x0/**
      - log_softmax/higher-ranks/x:2x0x4x5/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [logsumexp] Received empty array."
    reason: logsumexp refuses every empty array, an empty batch too
  - select: logsumexp
    except:
      - logsumexp/**/bool/**
      - logsumexp/bad-axis
      - logsumexp/derived.near-misses
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [logsumexp] Received empty array."
    reason: logsumexp refuses every empty array, an empty batch too
  - select: logsumexp/**/bool/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the result for booleans is too large, with nothing empty too
  - select: lstm/**/weight_hh:0x0/**
    except: lstm/**/final_state:true/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: building the layer divides by the root of its hidden size, which is 0
  - select:
      - lstm/any-dimension/x:0x3x4/h:3x5/c:3x5/weight_ih:20x4/weight_hh:20x5/bias:20/float*/**
      - lstm/any-dimension/x:0x3x4/h:3x5/c:3x5/weight_ih:20x4/weight_hh:20x5/float*/**
      - lstm/derived.other-forms/**/weight_hh:20x5/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [stack] No arrays provided for stacking"
    reason: a sequence of no steps leaves nothing to stack, which raises
  - select: lstm/any-dimension/x:2x3x0/h:3x5/c:3x5/weight_ih:20x0/weight_hh:20x5/bias:20/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: with no input features, the batch axes are folded by a reshape with a -1, which cannot be inferred
  - select:
      - max_pool1d/**/kernel_size:3/**/padding:1/**/wrt:x/**
      - max_pool1d/**/stride:3/**
      - max_pool1d/derived.left-out/**/stride:*/**
      - max_pool1d/derived.left-out/**/x:0x3x5/**
      - max_pool1d/derived.left-out/x:0x0x5/kernel_size:2/float32/wrt:x
      - max_pool1d/derived.left-out/x:2x0x5/kernel_size:2/float32/wrt:x
      - max_pool1d/no-room/x:0x2x2/kernel_size:3/stride:1/float32/wrt:x
      - max_pool1d/options/**/stride:1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - max_pool1d/no-room/x:0x2x0/kernel_size:3/stride:1/float32/wrt:x
      - max_pool1d/no-room/x:2x2x0/kernel_size:3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: max_pool1d/padding-alone/**/x:2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/identity): such an element is -inf"
  - select:
      - max_pool2d/**/stride:2/**/padding:1/**/wrt:x/**
      - max_pool2d/**/stride:3/**
      - max_pool2d/derived.left-out/**/padding:1/**
      - max_pool2d/derived.left-out/**/stride:2/**
      - max_pool2d/derived.left-out/**/x:0x3x5x5/**
      - max_pool2d/derived.left-out/x:0x0x5x5/kernel_size:2x2/float32/wrt:x
      - max_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/float32/wrt:x
      - max_pool2d/derived.left-out/x:0x2x4x0/kernel_size:3x3/float32/wrt:x
      - max_pool2d/derived.left-out/x:2x0x5x5/kernel_size:2x2/float32/wrt:x
      - max_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/float32/wrt:x
      - max_pool2d/derived.left-out/x:2x2x4x0/kernel_size:3x3/float32/wrt:x
      - max_pool2d/no-room/x:0x2x2x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:0x2x4x2/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/options/**/stride:1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - max_pool2d/no-room/x:0x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:0x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - max_pool2d/padding-alone/**/x:2x2x0x4/**
      - max_pool2d/padding-alone/**/x:2x2x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/identity): such an element is -inf"
  - select:
      - max_pool3d/**/stride:2/**/padding:1/**/wrt:x/**
      - max_pool3d/**/stride:3/**
      - max_pool3d/derived.left-out/**/padding:1/**
      - max_pool3d/derived.left-out/**/stride:2/**
      - max_pool3d/derived.left-out/**/x:0x3x5x5x5/**
      - max_pool3d/derived.left-out/**/x:2x0x5x5x5/**
      - max_pool3d/derived.left-out/x:0x0x5x5x5/kernel_size:2x2x2/float32/wrt:x
      - max_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/derived.left-out/x:0x2x4x4x0/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x2x0x4x4/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x2x4x0x4/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x2x4x4x0/kernel_size:3x3x3/float32/wrt:x
      - max_pool3d/no-room/x:0x2x2x4x4/kernel_size:3x3x3/stride:1/float32/wrt:x
      - max_pool3d/no-room/x:0x2x4x2x4/kernel_size:3x3x3/stride:1/float32/wrt:x
      - max_pool3d/no-room/x:0x2x4x4x2/kernel_size:3x3x3/stride:1/float32/wrt:x
      - max_pool3d/options/**/stride:1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - max_pool3d/no-room/**/x:*x0/**
      - max_pool3d/no-room/**/x:*x0x*/**
    except: max_pool3d/**/ceil_mode:true/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [as_strided] Negative dimensions not allowed."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - max_pool3d/padding-alone/**/x:2x2x0x4x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x0x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/identity): such an element is -inf"
  - select:
      - median/**/*float16/**
      - median/**/x:*x0/**/axis:-1/**
      - median/**/x:*x0x*/**/axis:1/**
      - median/**/x:0x0/**
      - median/**/x:0x0x0/**
      - median/**/x:0x3/**/axis:0/**
      - median/**/x:0x3x4/**/axis:0/**
      - median/**/x:2x0/**/axis:1/**
      - median/**/x:2x2x0x2/**
      - median/any-axis/x:0x3x4/float*/**
      - median/any-axis/x:0x3x4/keepdims:*/**
      - median/any-axis/x:2x0x4/float*/**
      - median/any-axis/x:2x0x4/keepdims:*/**
      - median/any-axis/x:2x3x0/float*/**
      - median/any-axis/x:2x3x0/keepdims:*/**
      - median/beside-length-one/**/axis:1/**
      - median/derived.left-out
      - median/derived.more-dtypes
      - median/several-axes/**/x:0x3x4/**
      - median/several-axes/**/x:2x3x0/**
      - median/vector
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [median] Cannot take median along empty axis."
    reason: "on purpose (quantile-of-nothing/raises): a median or quantile over an axis of length 0 raises"
  - select:
      - nll_loss/**/target:1/**
      - nll_loss/**/x:1x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - pad/**/x:1x2x0/**/mode:replicate/**
      - pad/**/x:1x2x3x0/**/mode:replicate/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: edge padding of an axis with no elements is accepted, and gives zeros
  - select:
      - prod/**/x:*x0x*/**/axis:0,2/**/wrt:x/**
      - prod/**/x:0x*/**/axis:-1,1/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: the gradient reshapes with a -1, which cannot be inferred for an empty array
  - select:
      - reshape/**/shape:-2x0/**
      - reshape/**/shape:0x-2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a length below -1 is accepted beside a 0, and the result keeps it
  - select: rnn/**/weight_hh:0x0/**
    except: rnn/**/final_state:true/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: building the layer divides by the root of its hidden size, which is 0
  - select:
      - rnn/any-dimension/x:0x3x4/h:3x5/weight_ih:5x4/weight_hh:5x5/bias:5/float*/**
      - rnn/any-dimension/x:0x3x4/h:3x5/weight_ih:5x4/weight_hh:5x5/float*/**
      - rnn/derived.other-forms/**/weight_hh:5x5/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [stack] No arrays provided for stacking"
    reason: a sequence of no steps leaves nothing to stack, which raises
  - select: rnn/any-dimension/x:2x3x0/h:3x5/weight_ih:5x0/weight_hh:5x5/bias:5/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: with no input features, the batch axes are folded by a reshape with a -1, which cannot be inferred
  - select: roll/**/shift:1,1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select:
      - scaled_dot_product_attention/**/query:0x0x0x0/**
      - scaled_dot_product_attention/**/query:2x0x4x5/**/wrt:*/**
      - scaled_dot_product_attention/any-dimension/**/query:2x0x4x5/**
      - scaled_dot_product_attention/other-widths/**/query:*x0x*/**
    tier: quick
    verdict: crash
    phase: forward
    reason: no heads end the process with SIGFPE
  - select:
      - setitem/**/x:0x4/**
      - setitem/index-tensor/**/value:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: scatter refuses an array with a length of 0 on an indexed axis, even when there is nothing to write
  - select: setitem/derived.near-misses/**/value:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: shapes that do not broadcast are not refused with nothing empty either
  - select: softmax/**/int*/**
    tier: quick
    verdict: wrong-dtype
    phase: forward
    reason: an empty array is returned as it is, so integers are not promoted to float
  - select:
      - softmax/bad-axis
      - softmax/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select:
      - stft/**/x:0x6/**/wrt:*/**
      - stft/**/x:0x8/**
    except: stft/**/wrt:window/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/any-dimension/**/x:0/**
      - stft/derived.left-out/**/x:*x0/**
      - stft/derived.left-out/**/x:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: [reshape] Cannot infer the shape of an empty array"
    reason: a signal with no samples is reshaped with a -1, which cannot be inferred, before its length is checked
  - select: stft/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: [stft] Input is too short for the given n_fft."
    reason: "follows no-frames/refused: The call raises."
  - select:
      - take/any-dimension/x:0x0/index:0/float32/wrt:x
      - take/derived.other-forms
      - take/nothing-from-nothing/x:0x4/index:0x3/float32/wrt:x
      - take/other-ranks/x:2x1x0x3/index:2x0x1/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: [scatter] Updates with shape (#) are too large for array with shape (#)."
    reason: the gradient scatters into the empty input, and scatter refuses an array with a length of 0 on an indexed axis
  - select:
      - unflatten/**/shape:-1x0/**
      - unflatten/**/shape:0x-1/**
      - unflatten/**/shape:0x-1x2/**
    tier: quick
    verdict: crash
    phase: forward
    reason: a -1 beside a 0 in the new shape ends the process with SIGFPE
  - select:
      - linalg.det/**/x:0x3x4x4/**/wrt:x/**
      - linalg.det/**/x:2x0x4x4/**/wrt:x/**
      - linalg.matrix_norm/**/ord:nuc/**/wrt:x/**
      - linalg.matrix_norm/**/x:0x3x4/**/ord:-2/**/wrt:x/**
      - linalg.matrix_norm/**/x:0x3x4/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/two-batch-dimensions/x:0x3x4x5/ord:2/float32/wrt:x
      - linalg.matrix_norm/two-batch-dimensions/x:2x0x4x5/ord:2/float32/wrt:x
      - linalg.slogdet/**/x:0x3x4x4/**/wrt:x/**
      - linalg.slogdet/**/x:2x0x4x4/**/wrt:x/**
      - linalg.solve_triangular/**/float32/**/wrt:*/**
    except:
      - linalg.solve_triangular/**/left:false/**
      - linalg.solve_triangular/**/unitriangular:true/**
      - linalg.solve_triangular/**/wrt:y/**
    tier: quick
    verdict: unsupported
    reason: MLX has no gradient for this factorisation
  - select:
      - addmm/**/x:*x0x*/**
      - addmm/**/x:0x2x4/**
      - addmm/**/x:2x2x0/**
      - addmm/**/x:2x2x4/**
      - addmm/**/x:2x3x4/**
      - addmm/**/x:4/**
      - addmm/**/y:0/**
      - addmm/**/y:0x4x3/**
      - addmm/derived.near-misses/**/input:0x3/**/x:0x4/**
      - addmm/derived.near-misses/input:2x0/x:2x4/y:0x4x0/beta:0/float32
      - addmv/**/x:*x0x*/**
      - addmv/**/x:0x2x3/**
      - addmv/**/x:2x2x0/**
      - addmv/**/x:3/**
      - addmv/**/y:0x*/**
      - addmv/**/y:2x0/**
      - addmv/**/y:2x3/**
      - addmv/**/y:scalar/**
      - baddbmm/**/x:0x2x3x5/**
      - baddbmm/**/x:2x2x0x5/**
      - baddbmm/**/x:2x2x3x0/**
      - baddbmm/**/x:2x2x3x5/**
      - baddbmm/**/x:2x3x4x5/**
      - baddbmm/**/x:3x5/**
      - baddbmm/**/y:0x2x5x4/**
      - baddbmm/**/y:2x0x5x4/**
      - baddbmm/**/y:2x2x0x4/**
      - baddbmm/**/y:2x2x5x4/**
      - baddbmm/**/y:5x4/**
      - baddbmm/derived.near-misses/input:0x3x4/x:0x0x3x5/y:0x5x4/float32
      - baddbmm/derived.near-misses/input:0x3x4/x:0x3x5/y:0x0x5x4/float32
      - baddbmm/derived.near-misses/input:0x3x4/x:2x0x3x5/y:0x5x4/float32
      - bmm/**/x:0x0x3x4/**
      - bmm/**/x:0x2x3x4/**
      - bmm/**/x:2x2x3x0/**
      - bmm/**/x:2x2x3x4/**
      - bmm/**/x:3x4/**
      - bmm/**/x:scalar/**
      - bmm/**/y:2x0x4x5/**
      - bmm/**/y:2x2x0x5/**
      - bmm/**/y:4x5/**
      - bmm/derived.near-misses/**/x:2x0x4/**
      - bmm/derived.near-misses/x:0x3x4/y:0x0x4x5/float32
      - bmm/derived.near-misses/x:2x3x4/y:0x2x4x5/float32
      - mv/**/x:0/**
      - mv/**/x:0x0x3/**
      - mv/**/x:0x2x3/**
      - mv/**/x:2x2x0/**
      - mv/**/y:0x*/**
      - mv/**/y:2x3/**
      - mv/**/y:scalar/**
    tier: quick
    verdict: unsupported
    reason: MLX has one function for operands of every rank, so other ranks are no mistake there
  - select:
      - layer_norm/**/normalized_shape:*x0/**
      - layer_norm/**/normalized_shape:0x*/**
      - layer_norm/**/normalized_shape:3x4/**
      - layer_norm/**/normalized_shape:4x5/**
      - layer_norm/**/weight:0x3/**
      - rms_norm/**/normalized_shape:*x0/**
      - rms_norm/**/normalized_shape:0x*/**
      - rms_norm/**/normalized_shape:4x5/**
      - rms_norm/**/weight:0x3/**
    tier: quick
    verdict: unsupported
    reason: MLX normalises over the last axis only
  - select:
      - argsort/**/descending:true/**
      - sort/**/descending:true/**
    tier: quick
    verdict: unsupported
    reason: MLX sorts in ascending order only
  - select:
      - getitem/**/key:0x2x0@bool/**
      - getitem/**/key:2@bool/**
      - getitem/**/key:2x0@bool/**
      - getitem/**/key:2x0x2@bool/**
      - getitem/**/key:2x2x0@bool/**
      - getitem/**/key:3@bool=false/**
      - getitem/**/key:3x0@bool/**
      - getitem/mask
      - getitem/masks
    tier: quick
    verdict: unsupported
    reason: MLX takes a boolean mask only in an assignment
  - select:
      - scaled_dot_product_attention/mismatch/**/query:2x2x3x2/**
      - scaled_dot_product_attention/shared-batch
    tier: quick
    verdict: unsupported
    reason: MLX's attention does not broadcast its batch
  - select:
      - scaled_dot_product_attention/**/query:scalar/**
      - scaled_dot_product_attention/**/value:0x4x2/**
      - scaled_dot_product_attention/unbatched
    tier: quick
    verdict: unsupported
    reason: MLX's attention takes 4-D inputs, and aligns its causal mask with the last key, not the first
  - select:
      - avg_pool1d/**/ceil_mode:true/**
      - avg_pool1d/**/x:0/**
      - avg_pool1d/**/x:0x0/**
      - avg_pool1d/**/x:0x2x3x8/**
      - avg_pool1d/**/x:0x2x4x4/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/**/x:2x0/**
      - avg_pool1d/derived.near-misses/x:0x0x3x8/kernel_size:2/stride:2,/float32
      - avg_pool1d/padding-not-counted
      - avg_pool2d/**/ceil_mode:true/**
      - avg_pool2d/**/x:0x0x0/**
      - avg_pool2d/**/x:0x2x4x4x4/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/**/x:0x4/**
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/**/x:2x3x0/**
      - avg_pool2d/derived.near-misses/**/kernel_size:2x1/**/stride:2,1/**
      - avg_pool2d/derived.near-misses/**/kernel_size:2x2/**
      - avg_pool2d/padding-not-counted
      - avg_pool3d/**/ceil_mode:true/**
      - avg_pool3d/**/x:0x0x0x0/**
      - avg_pool3d/**/x:0x2x4x4x4x4/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/**/x:0x4x4/**
      - avg_pool3d/**/x:2x0x4x5/**
      - avg_pool3d/**/x:2x3x0x5/**
      - avg_pool3d/**/x:2x3x4x0/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x1x1/**/stride:2,1,1/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x2x2/**
      - avg_pool3d/padding-not-counted
    tier: quick
    verdict: unsupported
    reason: MLX's average pooling takes only a batch, has no ceil_mode, and always counts the padding
  - select: binary_cross_entropy_with_logits/**/pos_weight:*/**
    tier: quick
    verdict: unsupported
    reason: MLX's binary_cross_entropy has no pos_weight
  - select:
      - conv1d/**/x:0x0x3x3/**
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x2x0x3/**
      - conv1d/**/x:2x2x2x3/**
      - conv1d/**/x:2x2x3x3/**
      - conv1d/**/x:2x3/**
      - conv1d/**/x:scalar/**
      - conv2d/**/x:0x0x3x3x3/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv2d/**/x:2x0x4/**
      - conv2d/**/x:2x2x0x3x3/**
      - conv2d/**/x:2x2x2x3x3/**
      - conv2d/**/x:2x2x3x3x3/**
      - conv2d/**/x:2x3x3/**
      - conv2d/**/x:scalar/**
      - conv3d/**/groups:*/**
      - conv3d/**/x:0x0x3x3x3x3/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv3d/**/x:2x0x4x5/**
      - conv3d/**/x:2x2x0x3x3x3/**
      - conv3d/**/x:2x2x2x3x3x3/**
      - conv3d/**/x:2x2x3x3x3x3/**
      - conv3d/**/x:2x3x3x3/**
      - conv3d/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: MLX's convolutions take only a batch, and in three dimensions only one group
  - select:
      - group_norm/**/eps:0/**
      - instance_norm/**/eps:0/**
      - layer_norm/**/eps:0/**
      - rms_norm/**/eps:0/**
    tier: quick
    verdict: unsupported
    reason: MLX's layer needs a positive eps
  - select:
      - group_norm/**/x:2x0x5/**
      - group_norm/**/x:scalar/**
      - group_norm/derived.left-out/**/wrt:x,bias/**
      - group_norm/derived.left-out/**/wrt:x,weight/**
      - group_norm/invalid/**/num_groups:2/**
      - group_norm/optional-inputs/**/bias:*/**
      - group_norm/optional-inputs/**/weight:*/**
      - instance_norm/**/x:scalar/**
      - instance_norm/derived.left-out/**/wrt:x,bias/**
      - instance_norm/derived.left-out/**/wrt:x,weight/**
      - instance_norm/invalid
      - instance_norm/optional-inputs/**/bias:*/**
      - instance_norm/optional-inputs/**/weight:*/**
    tier: quick
    verdict: unsupported
    reason: MLX's layer takes an input with channels, and has both a weight and a bias or neither
  - select:
      - l1_loss/**/target:2x3/**
      - l1_loss/**/x:1x3=nan/**
      - l1_loss/broadcast
      - l1_loss/derived.other-forms
      - l1_loss/mean-has-zero-gradient
      - l1_loss/mismatch/**/target:*x0/**
      - mse_loss/**/target:2x3/**
      - mse_loss/**/x:1x3=nan/**
      - mse_loss/broadcast
      - mse_loss/derived.other-forms
      - mse_loss/mean-has-zero-gradient
      - mse_loss/mismatch/**/target:*x0/**
      - smooth_l1_loss/**/target:2x3/**
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mean-has-zero-gradient
      - smooth_l1_loss/mismatch/**/target:*x0/**
    tier: quick
    verdict: unsupported
    reason: MLX's losses do not broadcast their target
  - select:
      - cross_entropy/**/target:2=-100/**
      - cross_entropy/**/target:2=2/**
      - cross_entropy/derived.left-out/x:0x3/target:0/ignore_index:1/label_smoothing:0.25/float32/wrt:x
      - cross_entropy/derived.left-out/x:0x3/target:0/ignore_index:1/reduction:sum/label_smoothing:0.25/float32/wrt:x
      - cross_entropy/ignored-class/**/x:2x3x0/**/reduction:*/**
      - cross_entropy/ignored-class/x:0x3/target:0/ignore_index:*/**
      - nll_loss/**/x:3x0/**
      - nll_loss/all-ignored
    tier: quick
    verdict: unsupported
    reason: MLX's losses have no ignore_index
  - select:
      - cross_entropy/**/weight:*/**
      - nll_loss/**/weight:*/**
    tier: quick
    verdict: unsupported
    reason: MLX's losses weight samples, not classes
  - select:
      - max_pool1d/**/ceil_mode:true/**
      - max_pool1d/**/dilation:*/**
      - max_pool1d/**/x:0/**
      - max_pool1d/**/x:0x0/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/**/x:2x0/**
      - max_pool1d/derived.near-misses/**/kernel_size:2/**/stride:2,/**
      - max_pool2d/**/ceil_mode:true/**
      - max_pool2d/**/dilation:*/**
      - max_pool2d/**/x:0x0x0/**
      - max_pool2d/**/x:0x2x4x4x4/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:0x4/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0/**
      - max_pool2d/derived.near-misses/**/kernel_size:2x1/**/stride:2,1/**
      - max_pool2d/derived.near-misses/**/kernel_size:2x2/**
      - max_pool3d/**/ceil_mode:true/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/x:0x0x0x0/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:0x4x4/**
      - max_pool3d/**/x:2x0x4x5/**
      - max_pool3d/**/x:2x3x0x5/**
      - max_pool3d/**/x:2x3x4x0/**
      - max_pool3d/derived.near-misses/**/kernel_size:2x1x1/**/stride:2,1,1/**
      - max_pool3d/derived.near-misses/**/kernel_size:2x2x2/**
    tier: quick
    verdict: unsupported
    reason: MLX's max pooling takes only a batch, and has no ceil_mode and no dilation
  - select:
      - gru/**/final_state:true/**
      - lstm/**/final_state:true/**
      - rnn/**/final_state:true/**
    tier: quick
    verdict: unsupported
    reason: MLX's recurrent layers give the state of each step, and no final one
  - select:
      - fft.fftfreq/**/*float16/**
      - fft.fftfreq/**/float64/**
      - fft.rfftfreq/**/*float16/**
      - fft.rfftfreq/**/float64/**
    tier: quick
    verdict: unsupported
    reason: MLX's sample frequencies are always float32
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: MLX's scans cannot add the initial value
  - select:
      - conv_transpose1d/**/groups:*/**
      - conv_transpose1d/**/x:0x0x2x3/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x2x2x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose1d/**/x:2x2x0x3/**
      - conv_transpose1d/**/x:2x2x2x3/**
      - conv_transpose1d/**/x:2x2x3x3/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose1d/**/x:scalar/**
      - conv_transpose2d/**/groups:*/**
      - conv_transpose2d/**/x:0x0x2x2x3/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x2x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x0x3x3/**
      - conv_transpose2d/**/x:2x2x2x2x3/**
      - conv_transpose2d/**/x:2x2x2x3x3/**
      - conv_transpose2d/**/x:2x2x3x3x3/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/**/x:scalar/**
      - conv_transpose3d/**/groups:*/**
      - conv_transpose3d/**/x:0x0x3x3x3x3/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x3x3x3/**
      - conv_transpose3d/**/x:2x2x2x3x3x3/**
      - conv_transpose3d/**/x:2x2x3x3x3x3/**
      - conv_transpose3d/**/x:2x3x3x3/**
      - conv_transpose3d/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: MLX's transposed convolution layers take only a batch, and have no groups
  - select:
      - index_add/**/alpha:*/**
      - index_add/**/axis:2/**
      - index_add/**/axis:3/**
      - index_add/**/x:scalar/**
      - index_add/derived.near-misses/**/x:2/**
    tier: quick
    verdict: unsupported
    reason: array.at[...].add has no alpha, and no key names an axis that the array lacks
  - select: index_put/**/values:1/**/accumulate:true/**
    tier: quick
    verdict: unsupported
    reason: array.at[mask].add raises for a boolean mask, with nothing empty too
  - select:
      - cosine_similarity/derived.left-out/**/wrt:x,y/**
      - cosine_similarity/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: cosine_similarity_loss does not broadcast operands of different ranks
  - select:
      - tensor_split/**/sections:2/**
      - tensor_split/**/sections:3/**
      - tensor_split/derived.near-misses
      - tensor_split/invalid
      - tensor_split/number-of-pieces
    tier: quick
    verdict: unsupported
    reason: given a number of pieces, mx.split makes them all one size
  - select: kl_div
    except:
      - kl_div/log-target/**/reduction:batchmean/**
      - kl_div/log-target/**/reduction:sum/**
    tier: quick
    verdict: unsupported
    reason: kl_div_loss takes log targets only, and sums over the last axis before it reduces
  - select:
      - clip/derived.left-out/**/wrt:x/**
      - clip/derived.other-forms/**/wrt:x/**
      - clip/scalar-bounds/x:0x0/float*/**
      - clip/scalar-bounds/x:0x3/float*/**
      - clip/scalar-bounds/x:2x0/float*/**
    tier: quick
    verdict: unsupported
    reason: mx.clip needs at least one bound
  - select:
      - diff/**/append:*/**
      - diff/**/prepend:*/**
    tier: quick
    verdict: unsupported
    reason: mx.diff has no prepend and no append
  - select:
      - linalg.pinv/**/hermitian:true/**
      - linalg.pinv/**/rtol:*/**
    tier: quick
    verdict: unsupported
    reason: mx.linalg.pinv has no rtol and no hermitian
  - select: linalg.qr/**/mode:complete/**
    tier: quick
    verdict: unsupported
    reason: mx.linalg.qr gives only the reduced factors
  - select:
      - linalg.solve_triangular/**/left:false/**
      - linalg.solve_triangular/**/unitriangular:true/**
    tier: quick
    verdict: unsupported
    reason: mx.linalg.solve_triangular solves from the left, and always reads the diagonal
  - select: linalg.svd/reduced
    tier: quick
    verdict: unsupported
    reason: mx.linalg.svd gives only the full factors
  - select:
      - moveaxis/**/destination:-1,0/**
      - moveaxis/**/source:0,0/**
      - moveaxis/**/source:0,1/**
      - moveaxis/**/source:empty/**
    tier: quick
    verdict: unsupported
    reason: mx.moveaxis moves one axis
  - select:
      - pad/**/mode:circular/**
      - pad/**/pad:-2,-2/**
      - pad/**/pad:1,0,0,1,1,0,0,-6/**
      - pad/**/pad:1,0,1,-5/**
      - pad/**/x:1x2/**
      - pad/cropped
      - pad/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: mx.pad has no circular mode, and does not crop
  - select: repeat/**/counts:*/**
    tier: quick
    verdict: unsupported
    reason: mx.repeat takes one count for all elements
  - select:
      - searchsorted/**/sorter:*/**
      - searchsorted/**/x:0x*/**
      - searchsorted/**/x:2x0/**
      - searchsorted/**/x:2x3/**
      - searchsorted/**/y:2x0x1x3/**
      - searchsorted/**/y:2x2x1x3/**
    tier: quick
    verdict: unsupported
    reason: mx.searchsorted takes one sequence, and no sorter
  - select: take/**/mode:*/**
    tier: quick
    verdict: unsupported
    reason: mx.take neither wraps nor clips its indices
  - select:
      - batch_norm/**/x:0/**
      - batch_norm/**/x:2x0x3x1x2/**
      - batch_norm/**/x:2x2x0x1x2/**
      - batch_norm/**/x:scalar/**
      - batch_norm/derived.left-out/**/running_mean:*/**/running_var:*/**/float32
      - batch_norm/derived.left-out/**/wrt:x,bias/**
      - batch_norm/derived.left-out/**/wrt:x,weight/**
      - batch_norm/derived.left-out/x:0x2x3/running_var:3/weight:2/bias:2/float32
      - batch_norm/derived.left-out/x:2x0x3/running_var:2/weight:2/bias:2/float32
      - batch_norm/optional-inputs/**/bias:*/**
      - batch_norm/optional-inputs/**/weight:*/**
      - batch_norm/other-ranks/x:2x0x0x1x2/**
    tier: quick
    verdict: unsupported
    reason: nn.BatchNorm takes 2 to 4 axes, has both a weight and a bias or neither, and uses the batch's statistics if it has no running ones
  - select: dropout/**/p:1/**
    tier: quick
    verdict: unsupported
    reason: nn.Dropout takes only a p below 1
  - select:
      - embedding/**/padding_idx:*/**
      - embedding/derived.near-misses/**/index:0x3/**
      - embedding/derived.near-misses/**/index:scalar/**
      - embedding/table-is-no-matrix
    tier: quick
    verdict: unsupported
    reason: nn.Embedding holds a matrix, and has no padding index
  - select:
      - interpolate/**/scale_factor:0.0/**/mode:bilinear/**
      - interpolate/**/size:*/**
      - interpolate/**/x:2x3x0x4/**/scale_factor:0.125/**/wrt:x/**
      - interpolate/derived.left-out
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.125/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:0x3x4x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:2x3x4x4/scale_factor:0.125/float*/**
    tier: quick
    verdict: unsupported
    reason: nn.Upsample takes a scale factor and no size, and has no area or nearest-exact mode
  - select:
      - softplus/beta-and-threshold
      - softplus/derived.left-out
    tier: quick
    verdict: unsupported
    reason: nn.softplus has no beta and no threshold
  - select:
      - dot/derived.more-dtypes
      - einsum/derived.more-dtypes
      - inner/derived.more-dtypes
      - linalg.eigvals/**/bool/**
      - linalg.pinv/**/bool/**
      - linalg.svd/**/bool/**
      - linalg.svdvals/**/bool/**
      - matmul/derived.more-dtypes
      - mm/derived.more-dtypes
      - mv/derived.more-dtypes
      - tensordot/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - linalg.eigh/**/complex64/**
      - linalg.eigvals/**/complex64/**
      - linalg.eigvalsh/**/complex64/**
      - linalg.svd/**/complex64/**
      - linalg.svdvals/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 gradient, even with nothing empty
  - select:
      - conv1d/**/complex64/**
      - conv2d/**/complex64/**
      - conv3d/**/complex64/**
      - conv_transpose1d/**/complex64/**
      - conv_transpose2d/**/complex64/**
      - conv_transpose3d/**/complex64/**
      - expm1/**/complex64/**
      - linalg.cholesky/**/complex64/**
      - linalg.det/**/complex64/**
      - linalg.inv/**/complex64/**
      - linalg.lu/**/complex64/**
      - linalg.pinv/**/complex64/**
      - linalg.qr/**/complex64/**
      - linalg.slogdet/**/complex64/**
      - linalg.solve/**/complex64/**
      - linalg.solve_triangular/**/complex64/**
      - nan_to_num/**/complex64/**
      - sigmoid/**/complex64/**
      - silu/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select:
      - linalg.cholesky/**/float32/**/wrt:x/**
      - linalg.eig/**/float32/**/wrt:x/**
      - linalg.eigh/**/float32/**/wrt:x/**
      - linalg.eigvals/**/float32/**/wrt:x/**
      - linalg.eigvalsh/**/float32/**/wrt:x/**
      - linalg.inv/**/float32/**/wrt:x/**
      - linalg.lu/**/float32/**/wrt:x/**
      - linalg.qr/any-dimension/**/float32/**/wrt:x/**
      - linalg.qr/derived.left-out
      - linalg.qr/two-batch-dimensions/**/wrt:x/**
      - linalg.svd/**/float32/**/wrt:x/**
      - linalg.svdvals/**/float32/**/wrt:x/**
    except: linalg.svd/reduced
    tier: quick
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - linalg.cholesky/**/float64/**
      - linalg.eig/**/float64/**
      - linalg.eigh/**/float64/**
      - linalg.eigvals/**/float64/**
      - linalg.eigvalsh/**/float64/**
      - linalg.inv/**/float64/**
      - linalg.lu/**/float64/**
      - linalg.qr/**/float64/**
      - linalg.solve/**/float64/**
      - linalg.solve_triangular/**/float64/**
      - linalg.svd/**/float64/**
      - linalg.svdvals/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 gradient, even with nothing empty
  - select: nan_to_num/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 support, even with nothing empty
  - select:
      - addmm/**/int32/**
      - addmv/**/int32/**
      - baddbmm/**/int32/**
      - bmm/**/int32/**
      - conv1d/**/int32/**
      - conv2d/**/int32/**
      - conv3d/**/int32/**
      - conv_transpose1d/**/int32/**
      - conv_transpose2d/**/int32/**
      - dot/**/int32/**
      - einsum/**/int32/**
      - inner/**/int32/**
      - linalg.eig/**/int32/**
      - linalg.eigh/**/int32/**
      - linalg.eigvals/**/int32/**
      - linalg.eigvalsh/**/int32/**
      - linalg.inv/**/int32/**
      - linalg.pinv/**/int32/**
      - linalg.solve/**/int32/**
      - linalg.svd/**/int32/**
      - linalg.svdvals/**/int32/**
      - linear/**/int32/**
      - matmul/**/int32/**
      - mm/**/int32/**
      - mv/**/int32/**
      - scaled_dot_product_attention/derived.more-dtypes
      - tensordot/**/int32/**
    tier: quick
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - addmm/**/int64/**
      - addmv/**/int64/**
      - baddbmm/**/int64/**
      - bmm/**/int64/**
      - conv1d/**/int64/**
      - conv2d/**/int64/**
      - conv3d/**/int64/**
      - conv_transpose1d/**/int64/**
      - conv_transpose2d/**/int64/**
      - conv_transpose3d/derived.more-dtypes
      - dot/**/int64/**
      - einsum/**/int64/**
      - inner/**/int64/**
      - linalg.eig/**/int64/**
      - linalg.eigh/**/int64/**
      - linalg.eigvals/**/int64/**
      - linalg.eigvalsh/**/int64/**
      - linalg.inv/**/int64/**
      - linalg.pinv/**/int64/**
      - linalg.solve/**/int64/**
      - linalg.svd/**/int64/**
      - linalg.svdvals/**/int64/**
      - linear/**/int64/**
      - matmul/**/int64/**
      - mm/**/int64/**
      - mv/**/y:0/**/int64/**
      - mv/**/y:1/**/int64/**
      - mv/**/y:3/**/int64/**
      - tensordot/**/int64/**
    except: bmm/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: no int64 support, even with nothing empty
  - select:
      - linalg.vector_norm/**/axis:0,0/**
      - linalg.vector_norm/**/axis:0,1/**
      - linalg.vector_norm/**/axis:0,2,3/**
      - linalg.vector_norm/**/axis:0,2/**
      - linalg.vector_norm/**/axis:1,-1/**
      - linalg.vector_norm/**/axis:1,3/**
      - linalg.vector_norm/any-axis/x:0x0x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x0x0/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/ord:*/**
      - linalg.vector_norm/derived.left-out/x:0x0/ord:*/**
      - linalg.vector_norm/derived.left-out/x:0x3/ord:*/**
      - linalg.vector_norm/derived.left-out/x:2x0/ord:*/**
      - linalg.vector_norm/derived.left-out/x:3x0/ord:*/**
      - linalg.vector_norm/no-axes
      - linalg.vector_norm/other-orders-kept/x:0x0/keepdims:*/**
      - linalg.vector_norm/other-orders-kept/x:0x3/keepdims:*/**
      - linalg.vector_norm/other-orders-kept/x:2x0/keepdims:*/**
    tier: quick
    verdict: unsupported
    reason: over several axes mx.linalg.norm is a matrix norm, apart from the 2-norm of a whole array
  - select:
      - linalg.solve/**/y:3x2x0/**
      - linalg.solve/broadcast/**/x:0x0/**
      - linalg.solve/broadcast/**/x:0x3x3/**
      - linalg.solve/broadcast/**/y:0x*/**
      - linalg.solve/broadcast/**/y:3x0/**
      - linalg.solve/derived.other-forms
      - linalg.solve/vector/**/x:*x0x*/**
      - linalg.solve/vector/**/y:3/**
    tier: quick
    verdict: unsupported
    reason: solve does not broadcast operands of different ranks
  - select:
      - linalg.solve/**/x:0x1x2x2/**/y:1x3x2x4/**/wrt:*/**
      - linalg.solve/**/x:2x1x2x2/**/wrt:x,y/**
      - linalg.solve/**/x:2x1x2x2/**/wrt:x/**
      - linalg.solve/**/y:0x0/**/wrt:*/**
      - linalg.solve/**/y:0x3/**/float32/**/wrt:*/**
      - linalg.solve/**/y:1x0x2x0/**/wrt:*/**
      - linalg.solve/any-dimension/**/x:0x3x3/**/wrt:*/**
      - linalg.solve/any-dimension/**/x:2x0x0/**/wrt:*/**
      - linalg.solve/any-dimension/**/x:2x2/**/wrt:*/**
      - linalg.solve/any-dimension/**/y:0x0x0/**/wrt:*/**
      - linalg.solve/any-dimension/**/y:2x3x0/**/wrt:*/**
      - linalg.solve/unused-nan/**/wrt:x,y/**
      - linalg.solve/vector/x:0x0/y:0/float32/wrt:x
      - linalg.solve/vector/x:0x0/y:0/float32/wrt:x,y
    except: linalg.solve/**/wrt:y/**
    tier: quick
    verdict: unsupported
    reason: solve has no gradient
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
      - adaptive_softmax_loss
      - addcdiv
      - addcmul
      - affine_grid
      - angle
      - argwhere
      - beta_entropy
      - bidirectional_lstm
      - bincount
      - binomial_entropy
      - block_diag
      - bucketize
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - cholesky_solve
      - complex
      - copysign
      - corrcoef
      - cov
      - ctc_loss
      - cummax
      - cummin
      - deform_conv2d
      - diag_embed
      - diagflat
      - digamma
      - dist
      - dstack
      - embedding_bag
      - erfc
      - exp2
      - fake_quantize
      - fft.dct
      - fft.hfft
      - fft.hfftn
      - fft.idct
      - fft.ihfft
      - fmax
      - fmin
      - fmod
      - fold
      - fractional_max_pool2d
      - fractional_max_pool3d
      - gather
      - gather_nd
      - gcd
      - grid_sample
      - gru_cell
      - heaviside
      - histogram
      - hstack
      - hypot
      - index_fill
      - interp
      - intersect1d
      - isin
      - kthvalue
      - lcm
      - lerp
      - lgamma
      - linalg.cond
      - linalg.householder_product
      - linalg.lstsq
      - linalg.lu_solve
      - linalg.lu_unpack
      - linalg.matrix_exp
      - linalg.matrix_power
      - linalg.matrix_rank
      - linalg.multi_dot
      - linalg.ormqr
      - linalg.tridiagonal_solve
      - local_response_norm
      - logit
      - lp_pool2d
      - lstm_cell
      - masked_fill
      - masked_scatter
      - masked_select
      - max_unpool1d
      - max_unpool2d
      - max_unpool3d
      - mode
      - multi_margin_loss
      - multilabel_margin_loss
      - multiplex
      - nanmean
      - nanmedian
      - nanquantile
      - nansum
      - narrow
      - nextafter
      - nms
      - nonzero
      - normalize
      - one_hot
      - pairwise_distance
      - pdist
      - pixel_shuffle
      - pixel_unshuffle
      - poisson_kl
      - polar
      - polyval
      - quantile
      - rnn_cell
      - roi_align
      - rot90
      - scatter
      - scatter_add
      - scatter_nd
      - scatter_reduce
      - segment_reduce
      - select_scatter
      - setdiff1d
      - setxor1d
      - signbit
      - sinc
      - slice_scatter
      - softmax_transform
      - sparse.mask
      - sparse.reshape
      - sparse.sampled_addmm
      - sparse.softmax
      - sparse_segment_reduce
      - split
      - topk
      - trapezoid
      - unfold
      - unfold_image
      - union1d
      - unique
      - unique_all
      - unique_consecutive
      - unique_counts
      - unique_inverse
      - unique_values
      - unpackbits
      - unravel_index
      - var_mean
      - view_as_complex
      - view_as_real
      - vstack
      - xlogy
    tier: quick
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - chunk/derived.left-out/**/x:2x0/**
      - chunk/derived.other-forms
      - chunk/uneven
    tier: quick
    verdict: unsupported
    reason: the call raises with nothing empty too
  - select:
      - std/**/correction:1.5/**
      - var/**/correction:1.5/**
    tier: quick
    verdict: unsupported
    reason: the correction must be an integer
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/**/index:scalar=2/**
      - getitem/**/key:1@int64=2/**
      - getitem/**/x:0x0/**/key:scalar@int64+.../**
      - index_add/**/index:1=2/**
      - index_add/**/index:4=4/**
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_select/**/index:4=4/**
      - index_select/beyond-the-axis
      - nll_loss/**/x:2x0x4x5/**
      - nll_loss/any-dimension/x:2x0/target:2/float*/**
      - nll_loss/any-dimension/x:2x0/target:2/reduction:*/**
      - nll_loss/derived.near-misses/**/x:2x0/**
      - nll_loss/no-class-to-name
      - nll_loss/sequences/x:2x0x4/target:2x4/float*/**
      - nll_loss/sequences/x:2x0x4/target:2x4/reduction:*/**
      - setitem/**/x:0x*/**/key:0+.../**
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/any-dimension/**/index:4x3/**
      - take_along_axis/other-ranks/**/x:2x0x4/**
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: MLX checks no index against the length of its axis (Indexing Arrays, in its usage guide)"
  - select: vecdot/broadcast
    except: vecdot/**/axis:-2/**
    tier: quick
    verdict: unsupported
    reason: vecdot does not broadcast operands of different ranks
