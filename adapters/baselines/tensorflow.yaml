format: 1
backend: tensorflow
version: "2.22.0"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [forward-mode, gradients, number, second-order, vmap, vmap-empty]
    select: "*"
entries:
  - select:
      - arange/**/start:1/**
      - arange/**/stop:2/**
      - arange/derived.left-out/**/step:*/**
      - arange/step-leads-away
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requires start <= limit when delta > #: #/# [Op:Range] name:"
      - "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requires start >= limit when delta < #: #/# [Op:Range] name:"
    reason: tf.range refuses a step that leads away from the stop
  - select:
      - argwhere/derived.other-forms
      - argwhere/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__Where_device_/job:localhost/replica:#/task:#/device:CPU:#}} WhereOp : Unhandled input dimensions: # [Op:Where] name:"
    reason: tf.where refuses a 0-D tensor
  - select:
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
      - avg_pool1d/derived.left-out/x:2x0x4/kernel_size:2/count_include_pad:false/float32/wrt:x
      - avg_pool1d/derived.left-out/x:2x0x6/kernel_size:3/stride:2/float32/wrt:x
      - avg_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32/wrt:x
      - avg_pool1d/options/x:2x0x6/kernel_size:3/float32/wrt:x
      - avg_pool1d/options/x:2x0x6/kernel_size:3/stride:1/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeAvgPoolGrad_device_/job:localhost/replica:#/task:#/device:CPU:#}} Output only has # elements but computation requested would use element wit"
    reason: the forward pass takes no channels, but the bounds check of the oneDNN gradient raises
  - select:
      - avg_pool1d/no-room/x:0x2x0/kernel_size:3/stride:1/float32/wrt:x
      - avg_pool1d/no-room/x:2x2x0/kernel_size:3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeAvgPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_siz"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - avg_pool2d/**/x:2x0x8x5/**/wrt:x/**
      - avg_pool2d/derived.left-out/x:2x0x4x4/kernel_size:2x2/count_include_pad:false/float32/wrt:x
      - avg_pool2d/derived.left-out/x:2x0x6x6/kernel_size:3x3/stride:2/float32/wrt:x
      - avg_pool2d/options/x:2x0x6x6/kernel_size:3x3/float32/wrt:x
      - avg_pool2d/options/x:2x0x6x6/kernel_size:3x3/stride:1/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeAvgPoolGrad_device_/job:localhost/replica:#/task:#/device:CPU:#}} Output only has # elements but computation requested would use element wit"
    reason: the forward pass takes no channels, but the bounds check of the oneDNN gradient raises
  - select:
      - avg_pool2d/no-room/x:0x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:0x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:2x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - avg_pool2d/no-room/x:2x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeAvgPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_siz"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - avg_pool3d/no-room/**/x:*x0/**
      - avg_pool3d/no-room/**/x:*x0x*/**
    except: avg_pool3d/**/ceil_mode:true/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeAvgPool3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_s"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - batch_norm/**/running_mean:3/**/weight:3/**/bias:3/**/training:true/**
      - batch_norm/zero-gradients/**/training:true/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the running statistics of an empty batch become NaN
  - select: binary_cross_entropy/**/float32/**
    except:
      - binary_cross_entropy/**/reduction:*/**
      - binary_cross_entropy/**/weight:*/**
      - binary_cross_entropy/derived.near-misses
      - binary_cross_entropy/mismatch
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select:
      - binary_cross_entropy_with_logits/**/x:0x1/**/wrt:*/**
      - binary_cross_entropy_with_logits/any-dimension/x:0/target:0/float32/**
      - binary_cross_entropy_with_logits/any-dimension/x:0x0/target:0x0/float*/**
      - binary_cross_entropy_with_logits/any-dimension/x:0x3/target:0x3/float*/**
      - binary_cross_entropy_with_logits/any-dimension/x:2x0/target:2x0/float*/**
      - binary_cross_entropy_with_logits/mean-of-nothing
      - binary_cross_entropy_with_logits/rank-3/x:0x0x0/target:0x0x0/float*/**
      - binary_cross_entropy_with_logits/rank-3/x:0x3x4/target:0x3x4/float*/**
      - binary_cross_entropy_with_logits/rank-3/x:2x0x4/target:2x0x4/float*/**
      - binary_cross_entropy_with_logits/rank-3/x:2x3x0/target:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: bincount/**/weights:2x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: empty weights of any shape are taken for no weights
  - select:
      - bincount/**/minlength:-1/**
      - bincount/derived.near-misses/**/minlength:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative minlength is accepted, with nothing empty too
  - select: bincount/**/weights:0x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: weights of another rank are accepted, with nothing empty too
  - select:
      - bincount/**/x:1/**
      - bincount/**/x:2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: weights of length 0 stand for weights of 1
  - select:
      - conv1d/derived.left-out/**/x:2x2x1/**
      - conv1d/derived.left-out/x:1x1x1/weight:1x1x3/stride:2/float32/wrt:x,weight
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns an unwritten tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv1d/**/weight:3x2x1/**/wrt:x,weight/**
      - conv1d/**/weight:3x2x2=nan/**/wrt:x,weight/**
      - conv1d/**/weight:4x3x1/**/wrt:x,weight/**
      - conv1d/**/x:0x6x3/**/wrt:x,weight/**
      - conv1d/batch-and-channels/x:0x3x3/weight:4x3x2/float*/**
      - conv1d/derived.left-out/x:0x2x1/weight:3x2x2/float32/wrt:x,weight
      - conv1d/derived.left-out/x:0x2x3/weight:2x1x2/groups:2/float32/wrt:x,weight
      - conv1d/derived.left-out/x:0x2x3/weight:3x2x2/float32/wrt:x,weight
      - conv1d/derived.left-out/x:0x2x3/weight:3x2x3/float32/wrt:x,weight
      - conv1d/derived.left-out/x:0x3x4/weight:4x3x2/dilation:2/float32/wrt:x,weight
      - conv1d/derived.left-out/x:0x3x4/weight:4x3x2/stride:2/float32/wrt:x,weight
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns a tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv1d/**/weight:0x*/**/stride:2/**/wrt:x,weight/**
      - conv1d/**/weight:0x0x1/**/wrt:x,weight/**
      - conv1d/**/weight:2x0x2/**/wrt:x,weight/**
      - conv1d/**/weight:4x0x1/**/wrt:x,weight/**
      - conv1d/**/x:*x0x*/**/dilation:2/**/wrt:x,weight/**
      - conv1d/**/x:*x0x*/**/groups:2/**/wrt:x,weight/**
      - conv1d/**/x:2x6x3/**/wrt:x,weight/**
      - conv1d/batch-and-channels/x:0x0x3/weight:0x0x2/float*/**
      - conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/float*/**
      - conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/float*/**
      - conv1d/derived.left-out/x:2x0x4/weight:4x0x2/stride:2/float32/wrt:x,weight
      - conv1d/derived.left-out/x:2x3x4/weight:0x3x1/float32/wrt:x,weight
      - conv1d/derived.left-out/x:2x3x4/weight:0x3x2/dilation:2/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a channel count of 0
  - select:
      - conv1d/**/weight:3x2x0/**/wrt:x,weight/**
      - conv1d/**/x:*x0/**/weight:3x2x3/**/wrt:x,weight/**
      - conv1d/derived.left-out/x:1x1x1/weight:1x1x3/float32/wrt:x,weight
      - conv1d/derived.left-out/x:2x2x0/weight:2x1x2/groups:2/float32/wrt:x,weight
      - conv1d/derived.other-forms/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size"
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv2d/**/weight:1x1x3x3/**/stride:2/**/wrt:x,weight/**
      - conv2d/**/x:2x2x1x4/**
      - conv2d/derived.left-out/**/x:2x2x1x3/**
      - conv2d/derived.left-out/**/x:2x2x3x1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns an unwritten tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv2d/**/weight:3x2x1x1/**/wrt:x,weight/**
      - conv2d/**/weight:3x2x2x2=nan/**/wrt:x,weight/**
      - conv2d/**/x:0x*/**/weight:3x2x2x2/**/wrt:x,weight/**
      - conv2d/**/x:0x3x4x4/**/wrt:x,weight/**
      - conv2d/**/x:0x6x3x3/**/wrt:x,weight/**
      - conv2d/batch-and-channels/x:0x3x3x3/weight:4x3x2x2/float*/**
      - conv2d/depthwise/**/x:0x*/**/weight:10x1x2x1/**
      - conv2d/depthwise/**/x:2x2x4x0/**
      - conv2d/derived.left-out/x:0x2x3x3/weight:2x1x2x2/groups:2/float32/wrt:x,weight
      - conv2d/derived.left-out/x:0x2x3x4/weight:3x2x3x3/float32/wrt:x,weight
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns a tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv2d/**/weight:0x*/**/groups:2/**/wrt:x,weight/**
      - conv2d/**/x:0x0x4x4/**/wrt:x,weight/**
      - conv2d/**/x:1x0x3x3/**/wrt:x,weight/**
      - conv2d/**/x:2x0x4x4/**/wrt:x,weight/**
      - conv2d/**/x:2x3x4x4/**/wrt:x,weight/**
      - conv2d/batch-and-channels/x:0x0x3x3/weight:0x0x2x2/float*/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/float*/**
      - conv2d/batch-and-channels/x:2x3x3x3/weight:0x3x2x2/float*/**
      - conv2d/depthwise/**/x:2x2x4x4/**
      - conv2d/derived.left-out/x:2x0x3x3/weight:8x0x2x2/groups:2/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a channel count of 0
  - select:
      - conv2d/**/weight:3x2x0x2/**/wrt:x,weight/**
      - conv2d/**/weight:3x2x2x0/**/wrt:x,weight/**
      - conv2d/**/x:*x0/**/weight:3x2x3x3/**/wrt:x,weight/**
      - conv2d/depthwise/x:0x2x1x0/weight:0x1x2x1/groups:2/float32
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2/**/wrt:x,weight/**
      - conv2d/derived.left-out/x:1x1x1x6/weight:1x1x3x3/float32/wrt:x,weight
      - conv2d/derived.left-out/x:1x1x6x1/weight:1x1x3x3/float32/wrt:x,weight
      - conv2d/derived.left-out/x:2x2x0x4/weight:3x2x3x3/float32/wrt:x,weight
      - conv2d/derived.left-out/x:2x2x2x0/weight:2x1x2x2/groups:2/float32/wrt:x,weight
      - conv2d/derived.other-forms/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size"
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv3d/**/weight:1x1x3x3x3/**/stride:2/**/wrt:x,weight/**
      - conv3d/**/x:2x2x1x3x3/**/wrt:x,weight/**
      - conv3d/derived.left-out/**/x:2x2x3x1x3/**
      - conv3d/derived.left-out/**/x:2x2x3x3x1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns an unwritten tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv3d/**/weight:3x2x1x1x1/**/wrt:x,weight/**
      - conv3d/**/weight:3x2x2x2x2=nan/**/wrt:x,weight/**
      - conv3d/**/weight:4x3x1x1x1/**/wrt:x,weight/**
      - conv3d/batch-and-channels/x:0x3x3x3x3/weight:4x3x2x2x2/float*/**
      - conv3d/derived.left-out/x:0x2x1x3x3/weight:3x2x2x2x2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x2x3x1x3/weight:3x2x2x2x2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x2x3x3x1/weight:3x2x2x2x2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x2x3x3x3/weight:3x2x2x2x2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x2x3x4x5/weight:3x2x3x3x3/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x3x4x4x4/weight:4x3x2x2x2/dilation:2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:0x3x4x4x4/weight:4x3x2x2x2/stride:2/float32/wrt:x,weight
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: where the output is empty, the oneDNN kernel returns a tensor of the input's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv3d/**/weight:*x0x*/**/dilation:2/**/wrt:x,weight/**
      - conv3d/**/weight:0x3x1x1x1/**/wrt:x,weight/**
      - conv3d/**/weight:4x0x1x1x1/**/wrt:x,weight/**
      - conv3d/**/x:*x0x*/**/stride:2/**/wrt:x,weight/**
      - conv3d/**/x:1x0x3x3x3/**/wrt:x,weight/**
      - conv3d/batch-and-channels/x:0x0x3x3x3/weight:0x0x2x2x2/float*/**
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/float*/**
      - conv3d/batch-and-channels/x:2x3x3x3x3/weight:0x3x2x2x2/float*/**
      - conv3d/derived.left-out/x:0x0x4x4x4/weight:0x0x1x1x1/float32/wrt:x,weight
      - conv3d/derived.left-out/x:2x3x4x4x4/weight:0x3x2x2x2/dilation:2/float32/wrt:x,weight
      - conv3d/derived.left-out/x:2x3x4x4x4/weight:0x3x2x2x2/stride:2/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a channel count of 0
  - select:
      - conv3d/**/weight:3x2x2x2x0/**/wrt:x,weight/**
      - conv3d/**/x:*x0x*/**/weight:3x2x3x3x3/**/wrt:x,weight/**
      - conv3d/**/x:0x2x3x3x3/**/weight:*x0x*/**/wrt:x,weight/**
      - conv3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv3d/derived.left-out/x:1x1x1x4x6/weight:1x1x3x3x3/float32/wrt:x,weight
      - conv3d/derived.left-out/x:1x1x6x4x1/weight:1x1x3x3x3/float32/wrt:x,weight
      - conv3d/derived.left-out/x:2x2x3x4x0/weight:3x2x3x3x3/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size"
      - "InvalidArgumentError: {{function_node __wrapped____MklNativeConv3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv_transpose1d/**/stride:0/**
      - conv_transpose1d/**/weight:2x2x4x1/**
      - conv_transpose1d/**/weight:2x3x2x2/**
      - conv_transpose1d/**/weight:4x1/**
      - conv_transpose1d/**/weight:4x3x2/**
      - conv_transpose1d/**/x:2x2x3/**/weight:0x*/**
      - conv_transpose1d/**/x:2x3x3/**/weight:2x0x1/**
      - conv_transpose1d/derived.near-misses/x:0x0x3/weight:2x4x1/stride:2/float32
      - conv_transpose1d/derived.near-misses/x:2x0x3/weight:2x4x1/stride:2/float32
      - conv_transpose1d/invalid/**/weight:0x3x2/**
      - conv_transpose1d/invalid/**/x:2x0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: shapes and parameters are not checked when the input is empty
  - select:
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x1x2/float32/wrt:x,weight
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x3x2/float32/wrt:x,weight
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x3x3/float32/wrt:x,weight
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__Reshape_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input to reshape is a tensor with # values, but the requested shape has # [Op:Reshape] na"
    reason: the oneDNN convolution gives the gradient of an empty x the output's shape, which a reshape then refuses
  - select: conv_transpose1d/**/x:2x2x0/**/stride:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative stride is accepted, with nothing empty too
  - select:
      - conv_transpose1d/**/weight:*x0/**/wrt:x,weight/**
      - conv_transpose1d/**/weight:0x0x1/**/wrt:x,weight/**
      - conv_transpose1d/**/weight:0x2x2/**/wrt:x,weight/**
      - conv_transpose1d/**/weight:0x4x1/**/wrt:x,weight/**
      - conv_transpose1d/**/x:*x0x*/**/dilation:2/**/wrt:x,weight/**
      - conv_transpose1d/**/x:0x2x3/**/weight:2x0x1/**
      - conv_transpose1d/batch-and-channels/x:0x0x3/weight:0x0x2/float32/wrt:*/**
      - conv_transpose1d/batch-and-channels/x:2x0x3/weight:0x4x2/float32/wrt:*/**
      - conv_transpose1d/batch-and-channels/x:2x3x3/weight:3x0x2/float32/wrt:*/**
      - conv_transpose1d/derived.left-out/**/weight:2x0x1/**
      - conv_transpose1d/derived.left-out/**/x:*x0x*/**/stride:2/**
      - conv_transpose1d/derived.left-out/x:2x3x4/weight:3x0x1/float32/wrt:x,weight
      - conv_transpose1d/stride-past-filter/**/x:2x2x3/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: the convolution that gives the gradient refuses an empty filter with an explicit check
  - select:
      - conv_transpose2d/derived.left-out/**/x:*x0/**/weight:2x1x2x2/**
      - conv_transpose2d/derived.left-out/**/x:2x2x0x3/**
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x3x3/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x3x0/weight:2x3x2x2/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x3x0/weight:2x3x3x3/float32/wrt:x,weight
    tier: quick
    verdict: uninitialised
    phase: backward
    reason: the gradient of an empty x comes from the oneDNN convolution, which gives it the output's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv_transpose2d/**/weight:2x3x2x2=nan/**/wrt:x,weight/**
      - conv_transpose2d/**/weight:3x1x2x2/**/wrt:x,weight/**
      - conv_transpose2d/**/x:0x*/**/weight:2x3x1x1/**/wrt:x,weight/**
      - conv_transpose2d/**/x:0x*/**/weight:2x3x3x3/**/wrt:x,weight/**
      - conv_transpose2d/**/x:0x*/**/weight:2x4x1x1/**/wrt:x,weight/**
      - conv_transpose2d/**/x:0x3x4x4/**/wrt:x,weight/**
      - conv_transpose2d/batch-and-channels/x:0x3x3x3/weight:3x4x2x2/float32/wrt:x
      - conv_transpose2d/batch-and-channels/x:0x3x3x3/weight:3x4x2x2/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/**/weight:2x4x1x1/**
      - conv_transpose2d/derived.left-out/x:0x2x3x3/weight:2x3x2x2/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:0x2x3x4/weight:2x3x2x2/padding:1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x1x1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x3x0/weight:2x3x1x1/float32/wrt:x,weight
    tier: quick
    verdict: wrong-shape
    phase: backward
    reason: the gradient of an empty x comes from the oneDNN convolution, which gives it the output's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv_transpose2d/**/stride:0/**
      - conv_transpose2d/**/weight:2x3x2x2x2/**
      - conv_transpose2d/**/weight:4x3x2x2/**
      - conv_transpose2d/**/x:2x2x2x3/**/weight:0x*/**
      - conv_transpose2d/**/x:2x3x2x3/**
      - conv_transpose2d/derived.near-misses/x:0x0x2x3/weight:2x4x1x1/stride:3/float32
      - conv_transpose2d/derived.near-misses/x:2x0x2x3/weight:2x4x1x1/stride:3/float32
      - conv_transpose2d/invalid/**/weight:0x3x2x2/**
      - conv_transpose2d/invalid/**/x:2x0x3x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: shapes and parameters are not checked when the input is empty
  - select: conv_transpose2d/**/x:2x2x2x0/**/stride:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative stride is accepted, with nothing empty too
  - select:
      - conv_transpose2d/**/weight:*x0/**/wrt:x,weight/**
      - conv_transpose2d/**/weight:*x0x*/**/dilation:2/**/wrt:x,weight/**
      - conv_transpose2d/**/weight:2x0x0x1/**
      - conv_transpose2d/**/x:2x0x4x4/**/wrt:x,weight/**
      - conv_transpose2d/**/x:2x2x3x3/**/wrt:x,weight/**
      - conv_transpose2d/batch-and-channels/x:0x0x3x3/weight:0x0x2x2/float32/wrt:*/**
      - conv_transpose2d/batch-and-channels/x:2x0x3x3/weight:0x4x2x2/float32/wrt:*/**
      - conv_transpose2d/batch-and-channels/x:2x3x3x3/weight:3x0x2x2/float32/wrt:*/**
      - conv_transpose2d/derived.left-out/**/x:0x2x2x0/**
      - conv_transpose2d/derived.left-out/x:0x0x4x4/weight:0x0x1x1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:0x0x4x4/weight:0x0x2x2/stride:2/**
      - conv_transpose2d/derived.left-out/x:0x2x3x3/weight:2x3x0x2/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:1x0x3x3/weight:0x2x2x2/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x2x2x3/weight:2x0x1x1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x3x4x4/weight:3x0x1x1/float32/wrt:x,weight
      - conv_transpose2d/derived.left-out/x:2x3x4x4/weight:3x0x2x2/stride:2/**
      - conv_transpose2d/derived.other-forms/**/x:0x2x2x3/**
      - conv_transpose2d/stride-past-filter/x:2x2x2x3/weight:2x0x1x1/stride:3/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: the convolution that gives the gradient refuses an empty filter with an explicit check
  - select: conv_transpose2d/derived.left-out/**/weight:*x0x*/**/padding:*/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__Conv2DBackpropInput_device_/job:localhost/replica:#/task:#/device:CPU:#}} Conv2DCustomBackpropInput: filter depth must be strictly greated than zero [O"
    reason: an explicit check refuses a channel count of 0
  - select:
      - conv_transpose3d/**/x:2x2x0x3x3/**/wrt:x,weight/**
      - conv_transpose3d/**/x:2x2x3x0x3/**/wrt:x,weight/**
      - conv_transpose3d/derived.left-out/**/x:*x0/**/weight:2x1x2x2x2/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2x2/**
      - conv_transpose3d/derived.left-out/x:2x2x0x4x5/weight:2x3x3x3x3/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:2x2x3x0x5/weight:2x3x3x3x3/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:2x2x3x3x0/weight:2x3x2x2x2/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/weight:2x3x3x3x3/float32/wrt:x,weight
    tier: quick
    verdict: uninitialised
    phase: backward
    reason: the gradient of an empty x comes from the oneDNN convolution, which gives it the output's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv_transpose3d/**/weight:2x3x2x2x2=nan/**/wrt:x,weight/**
      - conv_transpose3d/**/weight:3x1x2x2x2/**/wrt:x,weight/**
      - conv_transpose3d/**/weight:3x4x1x1x1/**/wrt:x,weight/**
      - conv_transpose3d/**/x:*x0x*/**/weight:2x3x1x1x1/**/wrt:x,weight/**
      - conv_transpose3d/**/x:0x*/**/weight:2x3x3x3x3/**/wrt:x,weight/**
      - conv_transpose3d/**/x:0x3x4x4x4/**/stride:2/**/wrt:x,weight/**
      - conv_transpose3d/batch-and-channels/x:0x3x3x3x3/weight:3x4x2x2x2/float32/wrt:x
      - conv_transpose3d/batch-and-channels/x:0x3x3x3x3/weight:3x4x2x2x2/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:0x2x3x3x3/weight:2x3x2x2x2/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:0x2x3x4x5/weight:2x3x1x1x1/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:0x3x4x4x4/weight:3x4x2x2x2/dilation:2/float32/wrt:x,weight
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/weight:2x3x1x1x1/float32/wrt:x,weight
    tier: quick
    verdict: wrong-shape
    phase: backward
    reason: the gradient of an empty x comes from the oneDNN convolution, which gives it the output's shape
    link: https://github.com/tensorflow/tensorflow/issues/64396
  - select:
      - conv_transpose3d/**/weight:2x3x2x2x2x2/**
      - conv_transpose3d/**/weight:4x3x2x2x2/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:0x3x2x2x2/**
      - conv_transpose3d/invalid/**/dilation:0/**
      - conv_transpose3d/invalid/**/stride:0/**
      - conv_transpose3d/invalid/**/x:2x0x3x3x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: shapes and parameters are not checked when the input is empty
  - select:
      - conv_transpose3d/**/weight:0x2x2x2x2/**/wrt:x,weight/**
      - conv_transpose3d/**/weight:0x4x1x1x1/**/wrt:x,weight/**
      - conv_transpose3d/**/weight:2x3x2x2x0/**/wrt:x,weight/**
      - conv_transpose3d/**/x:*x0x*/**/dilation:2/**/wrt:x,weight/**
      - conv_transpose3d/**/x:*x0x*/**/stride:2/**/wrt:x,weight/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**/wrt:x,weight/**
      - conv_transpose3d/batch-and-channels/x:0x0x3x3x3/weight:0x0x2x2x2/float32/wrt:*/**
      - conv_transpose3d/batch-and-channels/x:2x0x3x3x3/weight:0x4x2x2x2/float32/wrt:*/**
      - conv_transpose3d/batch-and-channels/x:2x3x3x3x3/weight:3x0x2x2x2/float32/wrt:*/**
      - conv_transpose3d/derived.left-out/**/weight:3x0x1x1x1/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv_transpose3d/derived.left-out/x:0x0x4x4x4/weight:0x0x1x1x1/float32/wrt:x,weight
    tier: quick
    verdict: divergent
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped____MklNativeConv3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} filter must not have zero elements (i.e. all dimensions must be non-zero) [Op:C"
    reason: the convolution that gives the gradient refuses an empty filter with an explicit check
  - select:
      - cross_entropy/images/**/x:*x0x*/**/target:*x0/**
      - cross_entropy/sequences/x:0x0x0/target:0x0/float*/**
      - cross_entropy/sequences/x:0x0x0/target:0x0/reduction:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__SparseSoftmaxCrossEntropyWithLogits_device_/job:localhost/replica:#/task:#/device:CPU:#}} logits and labels must have the same first dimension, got log"
    reason: scores with no classes are flattened by a reshape to [-1, 0], which infers the wrong number of rows
  - select:
      - cross_entropy/other-probabilities/x:0x0x0/**
      - cross_entropy/probabilities/**/probabilities:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__Reshape_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input to reshape is a tensor with # values, but the requested shape has # [Op:Reshape] na"
    reason: scores with no classes are flattened by a reshape to [-1, 0], which infers the wrong number of rows
  - select:
      - cross_entropy/any-dimension/x:0x0/target:0/float*/**
      - cross_entropy/any-dimension/x:0x0/target:0/reduction:*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__SparseSoftmaxCrossEntropyWithLogits_device_/job:localhost/replica:#/task:#/device:CPU:#}} Must have at least one class, but got logits shape [#] [Op:Sp"
    reason: an explicit check refuses scores with no classes
  - select:
      - cross_entropy/any-dimension/x:0x3/target:0/float32/**
      - cross_entropy/derived.left-out/x:0x3x0/target:0x0/float32/wrt:x
      - cross_entropy/derived.left-out/x:0x3x0x2/target:0x0x2/float32/wrt:x
      - cross_entropy/derived.left-out/x:0x3x3/target:0x3/float32/wrt:x
      - cross_entropy/derived.left-out/x:0x3x3x2/target:0x3x2/float32/wrt:x
      - cross_entropy/derived.left-out/x:2x3x0x2/target:2x0x2/float32/wrt:x
      - cross_entropy/images/x:0x3x4x5/target:0x4x5/float*/**
      - cross_entropy/images/x:2x3x0x5/target:2x0x5/float*/**
      - cross_entropy/images/x:2x3x4x0/target:2x4x0/float*/**
      - cross_entropy/mean-of-nothing
      - cross_entropy/other-probabilities/x:0x3x4/probabilities:0x3x4/float*/**
      - cross_entropy/other-probabilities/x:2x3x0/probabilities:2x3x0/float*/**
      - cross_entropy/probabilities/x:0x3/probabilities:0x3/float*/**
      - cross_entropy/sequences/x:0x3x4/target:0x4/float*/**
      - cross_entropy/sequences/x:2x3x0/target:2x0/float*/**
      - cross_entropy/smoothed/x:0x3/probabilities:0x3/label_smoothing:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select:
      - ctc_loss/any-dimension/x:2x3x4/target:3x0/input_lengths:3/target_lengths:3/float*/**
      - ctc_loss/only-blanks
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: with labels of width 0, the loss is too small by log 2
  - select:
      - ctc_loss/any-dimension/x:2x0x4/target:0x5/input_lengths:0/target_lengths:0/float*/**
      - ctc_loss/derived.other-forms
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__TensorScatterAdd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Indices and updates specified for empty output shape [Op:TensorScatterAdd]"
    reason: with an empty batch, an inner scatter refuses its empty output
  - select:
      - ctc_loss/**/input_lengths:3=5/**
      - ctc_loss/**/target_lengths:3=-6/**
      - ctc_loss/longer-than-stored
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a length beyond what is stored is accepted, with nothing empty too
  - select: diag/**/wrt:x/**
    except:
      - diag/**/x:2x0/**/offset:-1/**
      - diag/matrix/x:0x3/offset:1/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: an empty input gives fresh zeros, detached from the tape
  - select:
      - diag_embed/**/x:*x0/**/offset:-1/**/wrt:x/**
      - diag_embed/matrix/**/x:*x0/**/offset:*/**/wrt:x/**
      - diag_embed/only-the-offset/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__MatrixDiagPartV3_device_/job:localhost/replica:#/task:#/device:CPU:#}} lower_diag_index is out of bound: #. It must be between # and # [Op:MatrixDiagPa"
    reason: the forward pass takes an empty diagonal at an offset, but its gradient refuses that offset
  - select: diagflat/**/wrt:x/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: an empty input gives fresh zeros, detached from the tape
  - select: einsum/**/xs:0x0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the lengths under a repeated label are not compared when one of them is 0
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/**/index:scalar/**/weight:0x0/**
      - embedding/**/index:scalar=2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the slices are empty
  - select:
      - embedding_bag/**/index:0/**/offsets:0/**/mode:sum/**
      - embedding_bag/**/index:0x*/**/mode:sum/**
      - embedding_bag/any-dimension/index:0/weight:0x0/offsets:0/float*/**
      - embedding_bag/any-dimension/index:0x0/weight:0x0/float*/**
      - embedding_bag/any-dimension/index:0x3/weight:4x5/float*/**
      - embedding_bag/derived.other-forms/**/index:0x*/**
      - embedding_bag/derived.other-forms/**/weight:3x4/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Shape (#) must have rank #"
    reason: with no bags, the indices of the empty rows come out with rank 2, which the lookup refuses
  - select:
      - embedding_bag/**/index:2x0/**/weight:0x5/**
      - embedding_bag/derived.other-forms/**/index:0/**/weight:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__GatherV2_device_/job:localhost/replica:#/task:#/device:CPU:#}} indices[#] = # is not in [#) [Op:GatherV2] name:"
      - "InvalidArgumentError: {{function_node __wrapped__SparseSegmentMean_device_/job:localhost/replica:#/task:#/device:CPU:#}} Bad: indices[#] == # out of range [#) [Op:SparseSegmentMean] name:"
    reason: an empty bag looks up row 0 in its place, which an empty table lacks
  - select:
      - fft.dct/**/x:0x3/**/norm:ortho/**
      - fft.dct/any-dimension/x:0x3/float*/**
      - fft.dct/derived.left-out/x:0x3/n:4/float32/wrt:x
      - fft.dct/derived.other-forms
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__RFFT_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input dimension # must have length of at least # but got: # [Op:RFFT] name:"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.dct/**/x:0/**
      - fft.dct/**/x:2x3x0/**
      - fft.dct/any-dimension/x:0x0/float*/**
      - fft.dct/any-dimension/x:2x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.fft/**/x:0x3x0/**
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/x:0x0/complex*/**
      - fft.fft/any-axis/x:2x0/complex*/**
      - fft.fft/derived.left-out/**/x:3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.fftn/**/x:0x0x4/**
      - fft.fftn/all-axes/**/x:*x0/**
      - fft.fftn/all-axes/**/x:0x*/**
      - fft.fftn/batched/**/x:*x0/**/axes:1,2/**
      - fft.fftn/batched/**/x:*x0x*/**
      - fft.fftn/derived.left-out/**/complex64
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.idct/**/x:0x3/**/norm:ortho/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__IRFFT_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input dimension # must have length of at least # but got: # [Op:IRFFT] name:"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.ifft/**/x:0x3x0/**
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/x:0x0/complex*/**
      - fft.ifft/any-axis/x:2x0/complex*/**
      - fft.ifft/derived.left-out/**/x:3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.ifftn/**/x:0x0x4/**
      - fft.ifftn/all-axes/**/x:*x0/**
      - fft.ifftn/all-axes/**/x:0x*/**
      - fft.ifftn/batched/**/x:*x0/**/axes:1,2/**
      - fft.ifftn/batched/**/x:*x0x*/**
      - fft.ifftn/derived.left-out/**/complex64
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.irfft/**/n:8/**
      - fft.irfft/**/x:2x0/**/n:4/**/complex64/**
      - fft.irfft/derived.left-out/x:2x0/n:5/complex64/wrt:x
      - fft.irfft/padded-from-nothing/**/x:0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: an empty signal that is padded to the transform's length leaves the output unwritten
    link: https://github.com/tensorflow/tensorflow/issues/126898
  - select: fft.irfft/derived.left-out/x:0x0/n:5/complex64/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__Fill_device_/job:localhost/replica:#/task:#/device:CPU:#}} Dimension # must be >= # [Op:Fill] name:"
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select:
      - fft.irfft/**/x:0x0/**/n:0/**
      - fft.irfft/**/x:0x3x0/**
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/x:0x0/complex*/**
      - fft.irfft/any-axis/x:2x0/complex*/**
      - fft.irfft/derived.left-out/x:3x0/complex64
      - fft.irfft/derived.near-misses/x:0x1/complex64
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.irfftn/**/x:2x3x0/**/s:*/**
      - fft.irfftn/given-lengths/**/x:2x0x4/**
      - fft.irfftn/padded-from-nothing/**/x:0x*/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: an empty signal that is padded to the transform's length leaves the output unwritten
    link: https://github.com/tensorflow/tensorflow/issues/126898
  - select: fft.irfftn/padded-from-nothing/**/x:2x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__IRFFT2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input dimension # must have length of at least # but got: # [Op:IRFFT2D] name:"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.irfftn/**/s:0x3/**
      - fft.irfftn/**/x:0x0x4/**
      - fft.irfftn/all-axes/**/x:0x*/**
      - fft.irfftn/all-axes/**/x:2x0/**
      - fft.irfftn/batched/**/x:*x0x*/**
      - fft.irfftn/batched/**/x:2x3x0/**
      - fft.irfftn/derived.left-out/**/complex64
      - fft.irfftn/derived.near-misses/x:0x3/s:0x4/axes:0,1/complex64
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.rfft/**/x:2x3/**
      - fft.rfft/derived.near-misses/**/n:0/**
    tier: quick
    verdict: crash
    phase: forward
    reason: a transform length of 0 on a non-empty signal aborts the process
    link: https://github.com/tensorflow/tensorflow/issues/74748
  - select:
      - fft.rfft/**/n:8/**
      - fft.rfft/derived.left-out/**/x:2x0/**
      - fft.rfft/given-length/x:2x0/n:4/**
      - fft.rfft/one-point/**/x:2x0/**
      - fft.rfft/padded-from-nothing/**/x:0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: an empty signal that is padded to the transform's length leaves the output unwritten
    link: https://github.com/tensorflow/tensorflow/issues/126898
  - select: fft.rfft/derived.left-out/**/x:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:#/task:#/device:CPU:#}} Incompatible shapes: [#] vs. [#] [Op:AddV2] name:"
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select:
      - fft.rfft/derived.left-out/**/x:0x3/**
      - fft.rfft/given-length/**/x:0x3/**/n:4/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__RFFT_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input dimension # must have length of at least # but got: # [Op:RFFT] name:"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.rfft/**/x:*x0/**/n:0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:0x0/float*/**
      - fft.rfft/any-axis/x:2x0/float*/**
      - fft.rfft/derived.left-out/**/x:*x0/**/float32
      - fft.rfft/derived.near-misses/x:0x3x0/float32
      - fft.rfft/higher-ranks/x:0x0x0/float*/**
      - fft.rfft/higher-ranks/x:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.rfftn/given-lengths/**/s:*x0/**
    tier: quick
    verdict: crash
    phase: forward
    reason: a transform length of 0 on a non-empty signal aborts the process
    link: https://github.com/tensorflow/tensorflow/issues/74748
  - select:
      - fft.rfftn/given-lengths/**/x:2x3x0/**
      - fft.rfftn/padded-from-nothing/**/x:0x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: an empty signal that is padded to the transform's length leaves the output unwritten
    link: https://github.com/tensorflow/tensorflow/issues/126898
  - select:
      - fft.rfftn/**/x:0x3x4/**/s:2x5/**
      - fft.rfftn/given-lengths/**/x:2x0x4/**
      - fft.rfftn/padded-from-nothing/**/x:0x3/**
      - fft.rfftn/padded-from-nothing/**/x:2x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__RFFT2D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Input dimension # must have length of at least # but got: # [Op:RFFT2D] name:"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.rfftn/**/s:0x3/**
      - fft.rfftn/all-axes/**/x:0x*/**
      - fft.rfftn/all-axes/**/x:2x0/**
      - fft.rfftn/batched/**/x:*x0x*/**
      - fft.rfftn/batched/**/x:2x3x0/**
      - fft.rfftn/derived.left-out/x:0x0/axes:0,1/float32
      - fft.rfftn/derived.left-out/x:0x2x4/float32
      - fft.rfftn/derived.left-out/x:0x3/axes:0,1/float32
      - fft.rfftn/derived.left-out/x:0x4/float32
      - fft.rfftn/derived.left-out/x:2x0/axes:0,1/float32
      - fft.rfftn/derived.near-misses/**/x:*x0x*/**
      - fft.rfftn/higher-ranks/x:0x0x0/float*/**
      - fft.rfftn/higher-ranks/x:0x3x4/float*/**
      - fft.rfftn/higher-ranks/x:2x0x4/float*/**
      - fft.rfftn/higher-ranks/x:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - gather_nd/**/x:2x0/**/index:4x1/**
      - gather_nd/**/x:2x3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__GatherNd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requested more than # entries, but params is empty. Params shape: [#] [Op:GatherNd] name"
    reason: "refused on purpose: an empty tensor takes no indices (the check in the GatherNd kernel)"
  - select: hypot/unused-x
    tier: quick
    verdict: bad-control
    phase: backward
    reason: a zero cotangent times a NaN is NaN, with nothing empty too
  - select: hypot/unused-y
    tier: quick
    verdict: bad-control
    phase: backward
    reason: a zero cotangent times a NaN is NaN, with nothing empty too
  - select:
      - index_add/any-dimension/**/source:4x0/**
      - index_add/derived.left-out/**/source:3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__TensorScatterAdd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Indices and updates specified for empty output shape [Op:TensorScatterAdd] name:"
    reason: an explicit check refuses to scatter into an empty tensor, even empty slices
  - select: index_put/any-dimension/**/x:5x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__TensorScatterAdd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Indices and updates specified for empty output shape [Op:TensorScatterAdd] name:"
      - "InvalidArgumentError: {{function_node __wrapped__TensorScatterUpdate_device_/job:localhost/replica:#/task:#/device:CPU:#}} Indices and updates specified for empty output shape [Op:TensorScatterUpdate]"
    reason: an explicit check refuses to scatter into an empty tensor, even empty slices
  - select:
      - index_select/**/index:4=4/**
      - index_select/beyond-the-axis
      - index_select/derived.near-misses/x:0x0/index:4/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the slices are empty
  - select: index_select/**/x:*x0/**/index:0/**/axis:*/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__UnsortedSegmentSum_device_/job:localhost/replica:#/task:#/device:CPU:#}} data.shape = [#] does not start with segment_ids.shape = [#] [Op:UnsortedSegme"
    reason: the gradient along a later axis of an empty tensor builds segments of the wrong shape
  - select:
      - interpolate/**/size:0x*/**/mode:bilinear/**
      - interpolate/**/size:0x*/**/mode:nearest-exact/**
      - interpolate/**/size:3x0/**/mode:bilinear/**
      - interpolate/**/size:3x0/**/mode:nearest-exact/**
      - interpolate/**/x:0x0x0x0/**/mode:bilinear/**
      - interpolate/**/x:0x0x0x3/**
      - interpolate/any-size/x:0x2x3x3/size:0x0/float*/**
      - interpolate/any-size/x:2x2x3x3/size:0x4/float*/**
      - interpolate/any-size/x:2x2x3x3/size:3x0/float*/**
      - interpolate/derived.other-forms/**/x:0x3x4x5/**
      - interpolate/images/x:0x0x0x0/size:2x8/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__ResizeBilinear_device_/job:localhost/replica:#/task:#/device:CPU:#}} image must have at least one channel [Op:ResizeBilinear]"
      - "InvalidArgumentError: {{function_node __wrapped__ResizeBilinear_device_/job:localhost/replica:#/task:#/device:CPU:#}} output dimensions must be positive [Op:ResizeBilinear]"
      - "InvalidArgumentError: {{function_node __wrapped__ResizeNearestNeighbor_device_/job:localhost/replica:#/task:#/device:CPU:#}} image must have at least one channel [Op:ResizeNearestNeighbor]"
      - "InvalidArgumentError: {{function_node __wrapped__ResizeNearestNeighbor_device_/job:localhost/replica:#/task:#/device:CPU:#}} output dimensions must be positive [Op:ResizeNearestNeighbor]"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - interpolate/**/x:0x0x4x5/**
      - interpolate/**/x:2x0x4x3/**
      - interpolate/**/x:2x0x4x5/**/mode:bilinear/**
      - interpolate/images/x:2x0x4x5/size:2x8/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__ResizeBilinear_device_/job:localhost/replica:#/task:#/device:CPU:#}} image must have at least one channel [Op:ResizeBilinear]"
      - "InvalidArgumentError: {{function_node __wrapped__ResizeNearestNeighbor_device_/job:localhost/replica:#/task:#/device:CPU:#}} image must have at least one channel [Op:ResizeNearestNeighbor]"
    reason: an explicit check refuses a channel count of 0
  - select:
      - l1_loss/**/x:0x1/**/wrt:*/**
      - l1_loss/any-dimension/x:0/target:0/float32/**
      - l1_loss/any-dimension/x:0x0/target:0x0/float*/**
      - l1_loss/any-dimension/x:0x3/target:0x3/float*/**
      - l1_loss/any-dimension/x:2x0/target:2x0/float*/**
      - l1_loss/mean-of-nothing
      - l1_loss/rank-3/x:0x0x0/target:0x0x0/float*/**
      - l1_loss/rank-3/x:0x3x4/target:0x3x4/float*/**
      - l1_loss/rank-3/x:2x0x4/target:2x0x4/float*/**
      - l1_loss/rank-3/x:2x3x0/target:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: linalg.diagonal/**/offset:*/**
    except:
      - linalg.diagonal/**/x:0x3/**/offset:1/**
      - linalg.diagonal/**/x:0x3x4/**/offset:-1/**
      - linalg.diagonal/**/x:0x3x4/**/offset:1/**
      - linalg.diagonal/**/x:2x0/**/offset:-1/**
      - linalg.diagonal/**/x:2x0x4/**/offset:1/**
      - linalg.diagonal/**/x:2x3x0/**/offset:-1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__MatrixDiagPartV3_device_/job:localhost/replica:#/task:#/device:CPU:#}} lower_diag_index is out of bound: #. It must be between # and # [Op:MatrixDiagPa"
    reason: an explicit check refuses an offset outside the matrix
  - select: linalg.matrix_exp/**/float32/**/wrt:x/**
    except: linalg.matrix_exp/**/x:*x0/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is detached from the tape
  - select:
      - linalg.matrix_norm/**/x:2x0x4/**/ord:2/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:1/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:2/**
      - linalg.matrix_norm/**/x:2x3x0x5/**/ord:2/**
      - linalg.matrix_norm/**/x:2x3x4x0/**/ord:*/**
      - linalg.matrix_norm/any-order/**/ord:2/**
      - linalg.matrix_norm/any-order/x:0x0/ord:1/**
      - linalg.matrix_norm/any-order/x:0x0/ord:inf/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/**
      - linalg.matrix_norm/any-order/x:2x0/ord:1/**
      - linalg.matrix_norm/batched-and-kept/x:2x0x4/keepdims:true/ord:inf/**
      - linalg.matrix_norm/batched/x:2x0x4/ord:inf/**
      - linalg.matrix_norm/kept/**/ord:2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select:
      - linalg.tridiagonal_solve/any-dimension/**/lower:0/**/wrt:lower,main,upper,y/**
      - linalg.tridiagonal_solve/any-dimension/**/y:*x0x*/**/wrt:lower,main,upper,y/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__Pack_N_#_device_/job:localhost/replica:#/task:#/device:CPU:#}} Shapes of all inputs must match: values[#].shape = [#] != values[#].shape = [#] [Op:Pack"
    reason: the gradient pads the shifted diagonals to length 1, and cannot stack them with an empty one
  - select: linalg.tridiagonal_solve/derived.more-dtypes
    tier: quick
    verdict: bad-control
    phase: backward
    reason: the gradients of complex diagonals are not conjugated, with nothing empty too
  - select:
      - linalg.vector_norm/**/x:0/**/ord:inf/**
      - linalg.vector_norm/**/x:2x0x4/**/axis:1/**/ord:inf/**
      - linalg.vector_norm/**/x:2x3x0/**/axis:-1/**/ord:inf/**
      - linalg.vector_norm/any-axis/x:0x0x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x0x0/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/ord:*/**
      - linalg.vector_norm/any-order/**/x:0x3/**/ord:inf/**
      - linalg.vector_norm/derived.left-out/**/ord:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select:
      - lstm/any-dimension/x:2x0x4/h:0x5/c:0x5/weight_ih:20x4/weight_hh:20x5/bias:20/float32/wrt:x,h,c,weight_ih,weight_hh,bias
      - lstm/unused-weights
    tier: quick
    verdict: wrong-value
    phase: backward
    reason: with an empty batch, the gradient of the weights is computed from unwritten memory
  - select:
      - lstm/any-dimension/x:0x0x0/h:0x0/c:0x0/weight_ih:0x0/weight_hh:0x0/bias:0/float32/wrt:*/**
      - lstm/any-dimension/x:2x3x4/h:3x0/c:3x0/weight_ih:0x4/weight_hh:0x0/bias:0/float32/wrt:*/**
    tier: quick
    verdict: divergent
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__BlockLSTMGrad_device_/job:localhost/replica:#/task:#/device:CPU:#}} w matrix columns must be a positive multiple of #, but got # [Op:BlockLSTMGrad] nam"
    reason: explicit checks refuse an empty operand of the fused cell, and the backward pass of a layer with no units
  - select:
      - lstm_cell/**/bias:0/**
      - lstm_cell/**/x:0x*/**/bias:*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__LSTMBlockCell_device_/job:localhost/replica:#/task:#/device:CPU:#}} cs_prev_tensor is empty, has shape: (#). [Op:LSTMBlockCell]"
    reason: explicit checks refuse an empty operand of the fused cell, and the backward pass of a layer with no units
  - select:
      - max/**/x:*x0/**/axis:-1/**
      - max/**/x:*x0/**/axis:0,2/**
      - max/**/x:*x0x*/**/axis:1/**
      - max/**/x:0x*/**/axis:0/**
      - max/**/x:0x2x3x4/**
      - max/**/x:0x3x4/**/axis:0,2/**
      - max/**/x:2x0x2x4/**
      - max/**/x:2x2x0x2/**
      - max/any-axis/x:0x0x0/**
      - max/any-axis/x:0x3x4/float*/**
      - max/any-axis/x:0x3x4/keepdims:*/**
      - max/any-axis/x:2x0x4/float*/**
      - max/any-axis/x:2x0x4/keepdims:*/**
      - max/any-axis/x:2x3x0/float*/**
      - max/any-axis/x:2x3x0/keepdims:*/**
      - max/beside-length-one/**/axis:1/**
      - max/derived.left-out
      - max/empty-axis
      - max/matrix/**/x:*x0/**/axis:1/**
      - max/several-axes/**/x:*x0/**
      - max/several-axes/**/x:0x3/**
      - max/vector
    tier: quick
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select:
      - max_pool1d/no-room/x:0x2x0/kernel_size:3/stride:1/float32/wrt:x
      - max_pool1d/no-room/x:2x2x0/kernel_size:3/stride:1/float32/wrt:x
      - max_pool1d/no-room/x:2x2x2/kernel_size:3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size: #, strid"
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} The ksize dimension # (value #) is larger than the input tensor dimension # (value #). [O"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - max_pool2d/padding-alone/**/x:2x2x0x4/**
      - max_pool2d/padding-alone/**/x:2x2x4x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a window that holds only padding gives the lowest finite float
  - select:
      - max_pool2d/no-room/x:0x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:0x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x0x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x2x4/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x4x0/kernel_size:3x3/stride:1/float32/wrt:x
      - max_pool2d/no-room/x:2x2x4x2/kernel_size:3x3/stride:1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size: #, strid"
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool_device_/job:localhost/replica:#/task:#/device:CPU:#}} The ksize dimension # (value #) is larger than the input tensor dimension # (value #). [O"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - max_pool3d/**/x:2x2x2x4x4/**
      - max_pool3d/**/x:2x2x4x2x4/**
      - max_pool3d/**/x:2x2x4x4x2/**
      - max_pool3d/no-room/**/x:*x0/**
      - max_pool3d/no-room/**/x:*x0x*/**
    except: max_pool3d/**/ceil_mode:true/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_size: #, str"
      - "InvalidArgumentError: {{function_node __wrapped__MaxPool3D_device_/job:localhost/replica:#/task:#/device:CPU:#}} The ksize dimension # (value #) is larger than the input tensor dimension # (value #)."
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: mean/**/complex64/**
    tier: quick
    verdict: wrong-value
    phase: forward
    reason: the mean of no complex numbers is 0, where that of no floats is NaN
  - select: mean/**/int*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the mean of integers keeps their dtype, and that of nothing is 0
  - select:
      - min/**/x:*x0/**/axis:-1/**
      - min/**/x:*x0/**/axis:0,2/**
      - min/**/x:*x0x*/**/axis:1/**
      - min/**/x:0x*/**/axis:0/**
      - min/**/x:0x2x3x4/**
      - min/**/x:0x3x4/**/axis:0,2/**
      - min/**/x:2x0x2x4/**
      - min/**/x:2x2x0x2/**
      - min/any-axis/x:0x0x0/**
      - min/any-axis/x:0x3x4/float*/**
      - min/any-axis/x:0x3x4/keepdims:*/**
      - min/any-axis/x:2x0x4/float*/**
      - min/any-axis/x:2x0x4/keepdims:*/**
      - min/any-axis/x:2x3x0/float*/**
      - min/any-axis/x:2x3x0/keepdims:*/**
      - min/beside-length-one/**/axis:1/**
      - min/derived.left-out
      - min/empty-axis
      - min/matrix/**/x:*x0/**/axis:1/**
      - min/several-axes/**/x:*x0/**
      - min/several-axes/**/x:0x3/**
      - min/vector
    tier: quick
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select:
      - mse_loss/**/x:0x1/**/wrt:*/**
      - mse_loss/any-dimension/x:0/target:0/float32/**
      - mse_loss/any-dimension/x:0x0/target:0x0/float*/**
      - mse_loss/any-dimension/x:0x3/target:0x3/float*/**
      - mse_loss/any-dimension/x:2x0/target:2x0/float*/**
      - mse_loss/mean-of-nothing
      - mse_loss/rank-3/x:0x0x0/target:0x0x0/float*/**
      - mse_loss/rank-3/x:0x3x4/target:0x3x4/float*/**
      - mse_loss/rank-3/x:2x0x4/target:2x0x4/float*/**
      - mse_loss/rank-3/x:2x3x0/target:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select:
      - one_hot/**/x:2/**
      - one_hot/**/x:2x2x1x3/**
      - one_hot/**/x:2x3/**
      - one_hot/**/x:scalar/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: an index that is no class gives a row of zeros, as documented
  - select:
      - pad/empty-batch-or-channels/**/mode:reflect/**
      - pad/other-ranks/**/mode:reflect/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__MirrorPad_device_/job:localhost/replica:#/task:#/device:CPU:#}} paddings must be less than the dimension size: # not less than # [Op:MirrorPad]"
    reason: as documented, each width of a reflection must be below its axis's length, which 0 on an empty axis is not
  - select: polyval/**/coefficients:0/**/wrt:*/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: with no coefficients the result is fresh zeros, detached from the tape
  - select: repeat/along-an-axis/**/x:0x3x4/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Tensor's shape (#) is not compatible with supplied shape (#)."
    reason: with a tensor of counts and an empty input, the shape that it infers contradicts its own result
  - select:
      - reshape/**/shape:-1x0/**
      - reshape/ambiguous
      - reshape/derived.near-misses/**/shape:0x-1/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a -1 beside a 0 is inferred from the other lengths
  - select:
      - rot90/**/axes:0,0/**
      - rot90/derived.near-misses/x:2x2x3x0/k:-1/axes:1,1/float32
      - rot90/derived.near-misses/x:2x3x0/axes:2,-1/float32
      - rot90/derived.near-misses/x:2x3x0/axes:2,2/float32
      - rot90/invalid/**/axes:0,2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an invalid pair of axes is accepted, with nothing empty too
  - select: scatter_nd/any-dimension/**/index:2x1/**/shape:4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__ScatterNd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Indices and updates specified for empty output shape [Op:ScatterNd] name:"
    reason: "refused on purpose: an empty result takes no indices (the check in the ScatterNd kernel)"
  - select: searchsorted/**/x:2x0x1x0/**/side:right/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__UpperBound_device_/job:localhost/replica:#/task:#/device:CPU:#}} Leading dim_size of both tensors must match. [Op:UpperBound] name:"
    reason: an empty batch of empty sequences is flattened to the wrong leading length
  - select:
      - searchsorted/any-dimension/x:2x0x1x0/y:2x0x1x3/float32
      - searchsorted/derived.left-out/**/x:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__LowerBound_device_/job:localhost/replica:#/task:#/device:CPU:#}} Leading dim_size of both tensors must match. [Op:LowerBound] name:"
    reason: an empty batch of empty sequences is flattened to the wrong leading length
  - select:
      - segment_reduce/**/reduce:max/**/count:3/**
      - segment_reduce/**/x:0x2x3/**/reduce:max/**/count:4/**
      - segment_reduce/any-dimension/x:0x3/ids:0/reduce:max/count:*/**
      - segment_reduce/any-dimension/x:0x3/ids:0/reduce:min/count:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the extreme of an empty segment is the lowest or highest finite number
  - select:
      - smooth_l1_loss/**/x:0x1/**/wrt:*/**
      - smooth_l1_loss/any-dimension/x:0/target:0/float32/**
      - smooth_l1_loss/any-dimension/x:0x0/target:0x0/float*/**
      - smooth_l1_loss/any-dimension/x:0x3/target:0x3/float*/**
      - smooth_l1_loss/any-dimension/x:2x0/target:2x0/float*/**
      - smooth_l1_loss/mean-of-nothing
      - smooth_l1_loss/rank-3/x:0x0x0/target:0x0x0/float*/**
      - smooth_l1_loss/rank-3/x:0x3x4/target:0x3x4/float*/**
      - smooth_l1_loss/rank-3/x:2x0x4/target:2x0x4/float*/**
      - smooth_l1_loss/rank-3/x:2x3x0/target:2x3x0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: softmax/**/float64/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__ArgMax_device_/job:localhost/replica:#/task:#/device:CPU:#}} Reduction axis # is empty in shape [#] [Op:ArgMax] name:"
    reason: the float64 gradient takes an argmax over the empty axis
  - select:
      - sort/**/*float16/**
      - sort/**/x:*x0x*/**/axis:*/**/wrt:x/**
      - sort/**/x:0/**/wrt:x/**
      - sort/**/x:0x0/**/wrt:x/**
      - sort/**/x:0x3/**/axis:0/**/float*/**/wrt:x/**
      - sort/any-dimension/x:2x0/descending:true/float32/wrt:x
      - sort/any-dimension/x:2x0/descending:true/stable:false/float32/wrt:x
      - sort/any-dimension/x:2x0/float32/wrt:x
      - sort/any-dimension/x:2x0/stable:false/float32/wrt:x
      - sort/derived.left-out/**/x:*x0/**/descending:true/**
      - sort/derived.left-out/**/x:2x3x0/**
      - sort/derived.left-out/x:0x0x0/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requires delta != #: # [Op:Range] name:"
    reason: the gradient builds a range whose step is the length of the axis, which is 0
  - select:
      - sparse.sampled_addmm/**/input:2x2=1,0,0,3/**
      - sparse.sampled_addmm/**/input:2x3/**/x:2x0/**/y:0x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__GatherNd_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requested more than # entries, but params is empty. Params shape: [#] [Op:GatherNd] name"
    reason: with an inner length of 0, the gather of the factors' rows is refused
  - select:
      - sparse_segment_reduce/**/x:2x3/**/wrt:x/**
      - sparse_segment_reduce/**/x:4x3/**
    tier: quick
    verdict: uninitialised
    phase: backward
    reason: with no indices, the gradient of x is never written
    link: https://github.com/tensorflow/tensorflow/issues/72785
  - select:
      - squeeze/**/axis:0,-2/**
      - squeeze/**/axis:0,0/**
      - squeeze/**/axis:1,1/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows squeezed-twice/once: The axis is removed once."
  - select: stack/no-tensors
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty list gives a tensor of shape [0]
  - select:
      - stft/**/x:0x0/**/wrt:*/**
      - stft/**/x:0x3/**
    except: stft/**/wrt:window/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__UnsortedSegmentSum_device_/job:localhost/replica:#/task:#/device:CPU:#}} data.shape = [#] does not start with segment_ids.shape = [#] [Op:UnsortedSegme"
    reason: the gradient of an empty result fails in an inner segment sum
  - select: stft/**/x:0x6/**/hop:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative step is never refused
  - select:
      - take_along_axis/**/x:0x3/**/index:*x0/**
      - take_along_axis/**/x:1x3/**/index:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__GatherV2_device_/job:localhost/replica:#/task:#/device:CPU:#}} params.shape[#]: # should be equal to indices.shape[#]: # [Op:GatherV2] name:"
    reason: an index with no rows and no columns is flattened to one row, which the input then lacks
  - select:
      - tensordot/**/x:2x1x0/**
      - tensordot/derived.left-out/**/x:*x0/**/y:0x*/**/float32
      - tensordot/derived.left-out/**/x:0x2x0x0/**
      - tensordot/derived.left-out/**/x:2x2x3x0/**
      - tensordot/derived.left-out/x:0x3/y:4x0/float32
      - tensordot/derived.left-out/x:2x0/y:4x0/float32
      - tensordot/derived.near-misses/**/x:*x0x*/**/y:0x*/**
    except: tensordot/**/axes:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: contracted lengths are compared only by their product, which any 0 makes 0
  - select: tensordot/invalid/**/y:0x2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: contracted lengths that differ but have one product are accepted, with nothing empty too
  - select:
      - topk/any-dimension/x:0x0/k:0/float32/wrt:x
      - topk/derived.left-out/x:0x1x0/k:0/float32/wrt:x
      - topk/derived.other-forms/**/x:2x0/**
      - topk/other-ranks/x:0/k:0/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:#/task:#/device:CPU:#}} Requires delta != #: # [Op:Range] name:"
    reason: the gradient builds a range whose step is the length of the axis, which is 0
  - select:
      - unfold_image/any-dimension/x:0x3x4x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x0x4x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/derived.left-out/**/x:0x*/**/stride:2/**/dilation:2,1/**
      - unfold_image/derived.left-out/x:2x0x4x5/kernel_size:2x3/stride:2/dilation:2,1/float32/wrt:x
      - unfold_image/empty-batch/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: {{function_node __wrapped__UnsortedSegmentSum_device_/job:localhost/replica:#/task:#/device:CPU:#}} data.shape = [#] does not start with segment_ids.shape = [#] [Op:UnsortedSegme"
    reason: the gradient of an empty input builds segments of the wrong shape
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/any-dimension/x:0x0x0x0/kernel_size:2x3/float*/**
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float*/**
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float*/**
      - unfold_image/derived.left-out/**/x:1x2x0x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__ExtractImagePatches_device_/job:localhost/replica:#/task:#/device:CPU:#}} Computed output size would be negative: # [input_size: #, effective_filter_si"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: unravel_index/**/index:0/**/int*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: {{function_node __wrapped__UnravelIndex_device_/job:localhost/replica:#/task:#/device:CPU:#}} received empty tensor indices: Tensor<type: <dtype> shape: [#] values: > [Op:Unravel"
    reason: "refused on purpose: unravel_index needs at least one index (the check in the UnravelIndex kernel)"
  - select:
      - batch_norm/**/x:0/**
      - batch_norm/**/x:2x0x3x1x2/**
      - batch_norm/**/x:2x2x0x1x2/**
      - batch_norm/**/x:scalar/**
      - batch_norm/derived.left-out/**/running_mean:*/**/running_var:2/**
      - batch_norm/derived.left-out/**/running_mean:2/**/running_var:*/**
      - batch_norm/derived.left-out/**/wrt:x,bias/**
      - batch_norm/derived.left-out/**/wrt:x,weight/**
      - batch_norm/momentum
      - batch_norm/no-running-statistics/x:0x0x0/training:*/**
      - batch_norm/no-running-statistics/x:0x3x4/training:*/**
      - batch_norm/no-running-statistics/x:2x0x4/training:*/**
      - batch_norm/no-running-statistics/x:2x3x0/training:*/**
      - batch_norm/optional-inputs
      - batch_norm/other-ranks/x:2x0x0x1x2/**
    tier: quick
    verdict: unsupported
    reason: FusedBatchNormV3 needs a scale and an offset, and takes images
  - select:
      - tensor_split/**/sections:0/**
      - tensor_split/**/sections:2/**
      - tensor_split/**/sections:3/**
      - tensor_split/derived.near-misses
      - tensor_split/number-of-pieces
    tier: quick
    verdict: unsupported
    reason: TensorFlow cannot split an axis into a number of uneven pieces
  - select:
      - flatten/**/end_axis:*/**
      - flatten/**/start_axis:*/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow flattens only the whole tensor
  - select:
      - cholesky_solve/upper
      - linalg.cholesky/upper
    tier: quick
    verdict: unsupported
    reason: TensorFlow has only the lower Cholesky factor
  - select:
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**/stride:*/**
      - conv_transpose1d/derived.near-misses/x:0x2x3/weight:2x4x1/stride:-1/float32
      - conv_transpose1d/derived.near-misses/x:2x2x3/weight:2x0x1/stride:-1/float32
      - conv_transpose1d/derived.near-misses/x:2x3x0/weight:2x4x1/stride:2/float32
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
      - conv_transpose2d/**/stride:3/**/padding:5/**
      - conv_transpose2d/**/weight:2x0x1x1/**/stride:-1/**
      - conv_transpose2d/**/weight:2x2x4x1x1/**
      - conv_transpose2d/**/x:*x0/**/padding:1/**/wrt:x,weight/**
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**/stride:3/**
      - conv_transpose2d/**/x:2x2x0x3/**/stride:3/**
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x2x2/padding:1/float32/wrt:x,weight
      - conv_transpose2d/derived.near-misses/x:0x2x2x3/weight:2x4x1x1/stride:-1/float32
      - conv_transpose2d/derived.near-misses/x:2x3x2x0/weight:2x4x1x1/stride:3/float32
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow must be told the output's shape, and the formula gives a negative length
  - select: fake_quantize/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow quantises along the last axis only
  - select:
      - cross_entropy/**/*float16/**
      - cross_entropy/**/float64/**
      - cross_entropy/**/ignore_index:*/**/reduction:sum/**
      - cross_entropy/**/target:*/**/label_smoothing:0.25/**
      - cross_entropy/**/weight:*/**
      - cross_entropy/ignored-class/x:0x3/target:0/ignore_index:1/float*/**
      - cross_entropy/ignored-class/x:2x3x0/target:2x0/ignore_index:1/float*/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow takes no class weights, smooths only probabilities, ignores a class only unreduced, and reduces only in float32
  - select:
      - conv1d/**/weight:3x1x2/**
      - conv2d/**/weight:3x1x2x2/**
      - conv2d/derived.left-out/**/x:*x0/**/float32
      - conv2d/derived.left-out/**/x:0x2x4x4/**
      - conv2d/derived.left-out/**/x:2x2x4x4/**
      - conv2d/derived.left-out/x:2x2x0x3/weight:2x1x2x2/padding:1/float32
      - conv3d/**/weight:3x1x2x2x2/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow takes no count of groups, and would infer another from the channels
  - select: lstm_cell
    except: lstm_cell/**/bias:*/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow's LSTM kernels need a bias
  - select:
      - lstm/**/final_state:true/**
      - lstm/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/any-dimension/x:0x0x0/h:0x0/c:0x0/weight_ih:0x0/weight_hh:0x0/float*/**
      - lstm/any-dimension/x:0x3x4/h:3x5/c:3x5/weight_ih:20x4/weight_hh:20x5/float*/**
      - lstm/any-dimension/x:2x0x4/h:0x5/c:0x5/weight_ih:20x4/weight_hh:20x5/float*/**
      - lstm/any-dimension/x:2x3x0/h:3x5/c:3x5/weight_ih:20x0/weight_hh:20x5/float*/**
      - lstm/any-dimension/x:2x3x4/h:3x0/c:3x0/weight_ih:0x4/weight_hh:0x0/float*/**
      - lstm/derived.near-misses
      - lstm/mismatch
    tier: quick
    verdict: unsupported
    reason: TensorFlow's LSTM kernels need a bias, and give no final state
  - select:
      - mv/**/x:0/**
      - mv/**/x:0x0x3/**
      - mv/**/x:0x2x3/**
      - mv/**/x:2x2x0/**
      - mv/**/y:0x*/**
      - mv/**/y:2x3/**
      - mv/**/y:scalar/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow's function takes other ranks too, where this op must raise
  - select:
      - interpolate/**/mode:area/**
      - interpolate/**/mode:bicubic/**
      - interpolate/**/mode:trilinear/**
      - interpolate/**/size:5/**
      - interpolate/**/x:0x2/**
      - interpolate/**/x:0x2x3/**
      - interpolate/**/x:0x3x4/**
      - interpolate/**/x:2x3x4/**
      - interpolate/any-volume
      - interpolate/derived.near-misses/**/size:2x8/**
      - interpolate/scaled
      - interpolate/signals
      - interpolate/volumes
    tier: quick
    verdict: unsupported
    reason: TensorFlow's resize kernels take 2-D images and a size, and share only the nearest and bilinear modes
  - select:
      - linalg.lstsq/**/x:0/**
      - linalg.lstsq/**/x:3/**
      - linalg.lstsq/**/x:scalar/**
      - linalg.lstsq/**/y:0/**
      - linalg.lstsq/**/y:2/**
      - linalg.lstsq/**/y:4/**
      - linalg.solve/**/x:0/**
      - linalg.solve/**/x:2x2/**/y:2x3x0/**
      - linalg.solve/**/x:scalar/**
      - linalg.solve/**/y:0x3x0/**
      - linalg.solve/**/y:3/**
      - linalg.solve/**/y:3x0x4/**
      - linalg.solve/**/y:3x2x0/**
      - linalg.solve/**/y:scalar/**
      - linalg.solve/broadcast/**/x:0x3x3/**
      - linalg.solve/broadcast/**/y:0x*/**
      - linalg.solve/broadcast/**/y:3x0/**
      - linalg.solve/derived.near-misses/**/x:0x3/**
      - linalg.solve/derived.near-misses/**/y:0x3/**
      - linalg.solve/derived.near-misses/x:2x0x0x0/y:2x0x4/float32
      - linalg.solve/derived.near-misses/x:2x2x0/y:2x3/float32
      - linalg.solve/derived.other-forms
      - linalg.solve/mismatched-vector
      - linalg.solve/vector
    tier: quick
    verdict: unsupported
    reason: TensorFlow's solvers need operands of one rank
  - select: embedding_bag/**/mode:max/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow's sparse lookups have no maximum
  - select:
      - std/**/correction:*/**
      - var/**/correction:*/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow's variance takes no correction
  - select:
      - getitem/**/key:...+0@bool/**
      - getitem/**/key:...+0@int64/**
      - getitem/**/key:...+3@bool/**
      - getitem/**/key:...+4@int64/**
      - getitem/**/key:0@int64+0@int64/**
      - getitem/**/key:0@int64+2@int64/**
      - getitem/**/key:0@int64/**
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:4@int64+4@int64/**
      - getitem/**/key:scalar@bool=false/**
      - getitem/**/x:2x3x0/**
      - getitem/**/x:2x3x2/**
      - getitem/**/x:3x0x2/**
      - getitem/**/x:3x2x2/**
      - getitem/derived.other-forms/**/x:2x3/**
      - getitem/index-tensor
      - getitem/index-tensors/**/x:3x4/**
    tier: quick
    verdict: unsupported
    reason: a key is integers, slices, None and an ellipsis, or else one mask
  - select: embedding_bag/**/index:4/**/offsets:0/**
    except: embedding_bag/**/mode:max/**
    tier: quick
    verdict: unsupported
    reason: a ragged tensor cannot hold an index that is in no bag
  - select:
      - angle/**/bfloat16/**
      - ceil/**/bfloat16/**
      - floor/**/bfloat16/**
      - heaviside/**/bfloat16/**
      - imag/**/bfloat16/**
      - round/**/bfloat16/**
      - trunc/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: no bfloat16 gradient, even with nothing empty
  - select:
      - all/**/bfloat16/**
      - any/**/bfloat16/**
      - batch_norm/**/bfloat16/**
      - digamma/**/bfloat16/**
      - erfinv/**/bfloat16/**
      - fft.fft/**/bfloat16/**
      - fft.fftn/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - fft.ifftn/**/bfloat16/**
      - fft.irfft/**/bfloat16/**
      - fft.irfftn/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
      - fmod/**/bfloat16/**
      - lgamma/**/bfloat16/**
      - linalg.det/**/bfloat16/**
      - local_response_norm/**/bfloat16/**
      - logical_and/**/bfloat16/**
      - logical_not/**/bfloat16/**
      - logical_or/**/bfloat16/**
      - logical_xor/**/bfloat16/**
      - nextafter/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - abs/derived.more-dtypes
      - acos/**/bool/**
      - acosh/derived.more-dtypes
      - add/derived.more-dtypes
      - angle/**/bool/**
      - argsort/**/bool/**
      - asin/**/bool/**
      - asinh/derived.more-dtypes
      - atan/derived.more-dtypes
      - atan2/**/bool/**
      - atanh/**/bool/**
      - bitwise_and/**/bool/**
      - bitwise_invert/**/bool/**
      - bitwise_left_shift/derived.more-dtypes
      - bitwise_or/**/bool/**
      - bitwise_right_shift/derived.more-dtypes
      - bitwise_xor/**/bool/**
      - ceil/derived.more-dtypes
      - clip/**/bool/**
      - conj/derived.more-dtypes
      - cos/derived.more-dtypes
      - cosh/derived.more-dtypes
      - digamma/derived.more-dtypes
      - divide/derived.more-dtypes
      - dot/derived.more-dtypes
      - einsum/derived.more-dtypes
      - elu/**/bool/**
      - erf/derived.more-dtypes
      - erfc/derived.more-dtypes
      - erfinv/**/bool/**
      - exp/derived.more-dtypes
      - expm1/derived.more-dtypes
      - fft.irfft/derived.more-dtypes
      - fft.irfftn/derived.more-dtypes
      - fft.rfft/derived.more-dtypes
      - fft.rfftn/derived.more-dtypes
      - floor/derived.more-dtypes
      - gelu/**/bool/**
      - greater/**/bool/**
      - greater_equal/**/bool/**
      - heaviside/derived.more-dtypes
      - inner/derived.more-dtypes
      - isfinite/derived.more-dtypes
      - isinf/derived.more-dtypes
      - isnan/derived.more-dtypes
      - leaky_relu/**/bool/**
      - less/**/bool/**
      - less_equal/**/bool/**
      - lgamma/derived.more-dtypes
      - linalg.det/**/bool/**
      - linalg.eigvals/**/bool/**
      - linalg.matrix_norm/**/bool/**
      - linalg.matrix_rank/**/bool/**
      - linalg.pinv/**/bool/**
      - linalg.qr/**/bool/**
      - linalg.slogdet/**/bool/**
      - linalg.svd/**/bool/**
      - linalg.svdvals/**/bool/**
      - linalg.trace/derived.more-dtypes
      - linalg.vector_norm/**/bool/**
      - log/derived.more-dtypes
      - log1p/derived.more-dtypes
      - logcumsumexp/**/bool/**
      - logsumexp/**/bool/**
      - matmul/derived.more-dtypes
      - max/**/bool/**
      - max_pool1d/**/bool/**
      - max_pool2d/**/bool/**
      - max_pool3d/**/bool/**
      - maximum/**/bool/**
      - mean/derived.more-dtypes
      - min/**/bool/**
      - minimum/**/bool/**
      - mm/derived.more-dtypes
      - multiply/derived.more-dtypes
      - mv/derived.more-dtypes
      - nextafter/**/bool/**
      - pow/derived.more-dtypes
      - prod/**/bool/**
      - real/**/bool/**
      - reciprocal/**/bool/**
      - relu/**/bool/**
      - relu6/**/bool/**
      - round/derived.more-dtypes
      - rsqrt/derived.more-dtypes
      - sigmoid/**/bool/**
      - sign/derived.more-dtypes
      - sin/derived.more-dtypes
      - sinh/derived.more-dtypes
      - softplus/**/bool/**
      - sort/**/bool/**
      - sqrt/derived.more-dtypes
      - square/derived.more-dtypes
      - std/**/bool/**
      - sum/**/bool/**
      - tan/derived.more-dtypes
      - tanh/derived.more-dtypes
      - tensordot/derived.more-dtypes
      - tril/**/bool/**
      - triu/**/bool/**
      - unravel_index/derived.more-dtypes
      - var/**/bool/**
      - xlogy/**/bool/**
    tier: quick
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - all/**/complex64/**
      - any/**/complex64/**
      - arange/derived.more-dtypes
      - argmax/**/complex64/**
      - argmin/**/complex64/**
      - argsort/**/complex64/**
      - clip/**/complex64/**
      - elu/**/complex64/**
      - greater/derived.more-dtypes
      - greater_equal/derived.more-dtypes
      - isfinite/**/complex64/**
      - isinf/**/complex64/**
      - isnan/**/complex64/**
      - leaky_relu/**/complex64/**
      - less/derived.more-dtypes
      - less_equal/derived.more-dtypes
      - linalg.cross/**/complex64/**
      - linalg.matrix_rank/**/complex64/**
      - linalg.pinv/**/complex64/**
      - log_softmax/**/complex64/**
      - logcumsumexp/**/complex64/**
      - logical_and/derived.more-dtypes
      - logical_not/**/complex64/**
      - logical_or/derived.more-dtypes
      - logical_xor/derived.more-dtypes
      - logsumexp/**/complex64/**
      - max/**/complex64/**
      - max_pool1d/**/complex64/**
      - max_pool2d/**/complex64/**
      - max_pool3d/**/complex64/**
      - maximum/**/complex64/**
      - min/**/complex64/**
      - minimum/**/complex64/**
      - nanmean/**/complex64/**
      - nansum/**/complex64/**
      - relu/**/complex64/**
      - relu6/**/complex64/**
      - round/**/complex64/**
      - softmax/**/complex64/**
      - sort/**/complex64/**
      - unique_counts/derived.more-dtypes
      - unique_inverse/derived.more-dtypes
      - unique_values/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select:
      - angle/**/float16/**
      - ceil/**/float16/**
      - digamma/**/float16/**
      - floor/**/float16/**
      - heaviside/**/float16/**
      - imag/**/float16/**
      - round/**/float16/**
      - trunc/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 gradient, even with nothing empty
  - select:
      - all/**/float16/**
      - any/**/float16/**
      - argwhere/**/float16/**
      - avg_pool3d/**/float16/**
      - batch_norm/**/float16/**
      - erfinv/**/float16/**
      - fft.fft/**/float16/**
      - fft.fftn/**/float16/**
      - fft.ifft/**/float16/**
      - fft.ifftn/**/float16/**
      - fft.irfft/**/float16/**
      - fft.irfftn/**/float16/**
      - fft.rfft/**/float16/**
      - fft.rfftn/**/float16/**
      - fmod/**/float16/**
      - linalg.det/**/float16/**
      - logical_and/**/float16/**
      - logical_not/**/float16/**
      - logical_or/**/float16/**
      - logical_xor/**/float16/**
      - max_pool3d/**/float16/**
      - nextafter/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - angle/**/float32/**
      - ceil/**/float32/**/wrt:x/**
      - floor/**/float32/**/wrt:x/**
      - fmod/**/float32/**/wrt:*/**
      - imag/**/float32/**
      - lstm_cell/**/x:2x0/**/bias:16/**/wrt:*/**
      - round/**/float32/**/wrt:x/**
      - trunc/**/float32/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select: istft/**/float32/**
    tier: quick
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: istft/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 support, even with nothing empty
  - select: fft.dct/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: tf.signal.dct transforms only the last axis
  - select: fft.idct/**/float32/**
    except: fft.idct/**/norm:ortho/**
    tier: quick
    verdict: unsupported
    reason: tf.signal.idct transforms only the last axis, and inverts dct only with the norm ortho
  - select: istft/**/complex64/**
    except: istft/**/hop:4/**
    tier: quick
    verdict: unsupported
    reason: tf.signal.inverse_stft does not divide by the overlap of the windows
  - select: local_response_norm/**/float64/**
    tier: quick
    verdict: unsupported
    reason: the op does not take this dtype, or this mix of dtypes, with nothing empty too
  - select:
      - local_response_norm/**/x:0x0x0/**
      - local_response_norm/**/x:0x3x4/**
      - local_response_norm/**/x:2x0x4/**
      - local_response_norm/**/x:2x3x0/**
      - local_response_norm/derived.near-misses
    tier: quick
    verdict: unsupported
    reason: tf.nn.local_response_normalization takes a batch of 2-D images
  - select:
      - unravel_index/**/index:0x*/**
      - unravel_index/**/index:2x0/**
    tier: quick
    verdict: unsupported
    reason: tf.unravel_index takes one index, or a vector of them
  - select: ctc_loss/**/float64/**
    tier: quick
    verdict: unsupported
    reason: the op does not take this dtype, or this mix of dtypes, with nothing empty too
  - select:
      - unfold_image/**/kernel_size:1x2/**
      - unfold_image/**/padding:*/**
      - unfold_image/**/x:0x3x4/**
      - unfold_image/derived.near-misses/x:0x0x3x4x5/kernel_size:2x3/float32
      - unfold_image/derived.near-misses/x:0x2x3x4x5/kernel_size:2x3/float32
    tier: quick
    verdict: unsupported
    reason: tf.image.extract_patches takes a batch, and no width of padding
  - select: ctc_loss/**/reduction:*/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.ctc_loss has no reduction
  - select:
      - intersect1d/**/float*/**
      - intersect1d/**/size:*/**
      - intersect1d/**/x:0x*/**
      - intersect1d/**/y:*x0/**
      - setdiff1d/**/float*/**
      - setdiff1d/**/size:*/**
      - setdiff1d/**/x:0x*/**
      - setdiff1d/**/y:*x0/**
      - setdiff1d/derived.more-dtypes
      - union1d/**/float*/**
      - union1d/**/size:*/**
      - union1d/**/x:0x*/**
      - union1d/**/y:*x0/**
      - union1d/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: tf.sets takes the integers along one axis as a set, and no static size
  - select:
      - all/**/float32/**
      - any/**/float32/**
      - fft.fft/**/float32/**
      - fft.fftn/**/axes:-2,-1/**
      - fft.fftn/batched/**/float32/**
      - fft.fftn/derived.left-out/**/x:0x2x4/**
      - fft.fftn/derived.left-out/x:0x4/float32
      - fft.fftn/higher-ranks/x:0x0x0/float*/**
      - fft.fftn/higher-ranks/x:0x3x4/float*/**
      - fft.fftn/higher-ranks/x:2x0x4/float*/**
      - fft.fftn/higher-ranks/x:2x3x0/float*/**
      - fft.ifft/**/float32/**
      - fft.ifftn/**/axes:-2,-1/**
      - fft.ifftn/batched/**/float32/**
      - fft.ifftn/derived.left-out/**/x:0x2x4/**
      - fft.ifftn/derived.left-out/x:0x4/float32
      - fft.ifftn/higher-ranks/x:0x0x0/float*/**
      - fft.ifftn/higher-ranks/x:0x3x4/float*/**
      - fft.ifftn/higher-ranks/x:2x0x4/float*/**
      - fft.ifftn/higher-ranks/x:2x3x0/float*/**
      - fft.irfft/**/float32/**
      - fft.irfftn/**/axes:-2,-1/**
      - fft.irfftn/**/axes:1,2/**/float32/**
      - fft.irfftn/derived.left-out/**/x:0x2x4/**
      - fft.irfftn/derived.left-out/x:0x4/float32
      - fft.irfftn/higher-ranks/x:0x0x0/float*/**
      - fft.irfftn/higher-ranks/x:0x3x4/float*/**
      - fft.irfftn/higher-ranks/x:2x0x4/float*/**
      - fft.irfftn/higher-ranks/x:2x3x0/float*/**
      - logical_and/**/float32/**
      - logical_not/**/float32/**
      - logical_or/**/float32/**
      - logical_xor/**/float32/**
    except:
      - fft.fft/**/axis:*/**
      - fft.fft/**/n:*/**
      - fft.fft/norms
      - fft.ifft/**/axis:*/**
      - fft.ifft/**/n:*/**
      - fft.ifft/norms
      - fft.irfft/**/axis:*/**
      - fft.irfft/norms
    tier: quick
    verdict: unsupported
    reason: the op does not take this dtype, or this mix of dtypes, with nothing empty too
  - select:
      - angle/**/float64/**
      - ceil/**/float64/**
      - floor/**/float64/**
      - fmod/**/float64/**
      - heaviside/**/float64/**
      - imag/**/float64/**
      - round/**/float64/**
      - trunc/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 gradient, even with nothing empty
  - select:
      - add/mixed-dtypes
      - all/**/float64/**
      - any/**/float64/**
      - atan2/mixed-dtypes
      - avg_pool3d/**/float64/**
      - batch_norm/**/float64/**
      - divide/mixed-dtypes
      - fft.fft/**/float64/**
      - fft.fftn/**/float64/**
      - fft.ifft/**/float64/**
      - fft.ifftn/**/float64/**
      - fft.irfft/**/float64/**
      - fft.irfftn/**/float64/**
      - linalg.cross/unused-operand
      - logical_and/**/float64/**
      - logical_not/**/float64/**
      - logical_or/**/float64/**
      - logical_xor/**/float64/**
      - max_pool3d/**/float64/**
      - maximum/mixed-dtypes
      - minimum/mixed-dtypes
      - multiply/mixed-dtypes
      - pow/mixed-dtypes
      - remainder/mixed-dtypes
      - subtract/mixed-dtypes
    tier: quick
    verdict: unsupported
    reason: the op does not take this dtype, or this mix of dtypes, with nothing empty too
  - select:
      - acos/**/int32/**
      - acosh/**/int32/**
      - all/**/int32/**
      - allclose/**/int32/**
      - angle/**/int32/**
      - any/**/int32/**
      - asin/**/int32/**
      - asinh/**/int32/**
      - atan/**/int32/**
      - atan2/**/int32/**
      - atanh/**/int32/**
      - ceil/**/int32/**
      - cos/**/int32/**
      - cosh/**/int32/**
      - digamma/**/int32/**
      - elu/**/int32/**
      - erf/**/int32/**
      - erfc/**/int32/**
      - erfinv/**/int32/**
      - exp/**/int32/**
      - expm1/**/int32/**
      - fft.fft/**/int32/**
      - fft.fftn/**/int32/**
      - fft.ifft/**/int32/**
      - fft.ifftn/**/int32/**
      - fft.irfft/**/int32/**
      - fft.irfftn/**/int32/**
      - fft.rfft/**/int32/**
      - fft.rfftn/**/int32/**
      - floor/**/int32/**
      - gelu/**/int32/**
      - isclose/**/int32/**
      - isfinite/**/int32/**
      - isinf/**/int32/**
      - isnan/**/int32/**
      - lgamma/**/int32/**
      - linalg.det/**/int32/**
      - linalg.eig/**/int32/**
      - linalg.eigh/**/int32/**
      - linalg.eigvals/**/int32/**
      - linalg.eigvalsh/**/int32/**
      - linalg.inv/**/int32/**
      - linalg.matrix_norm/**/int32/**
      - linalg.matrix_rank/**/int32/**
      - linalg.pinv/**/int32/**
      - linalg.qr/**/int32/**
      - linalg.slogdet/**/int32/**
      - linalg.solve/**/int32/**
      - linalg.svd/**/int32/**
      - linalg.svdvals/**/int32/**
      - linalg.vector_norm/**/int32/**
      - log/**/int32/**
      - log1p/**/int32/**
      - log_softmax/**/int32/**
      - logcumsumexp/**/int32/**
      - logical_and/**/int32/**
      - logical_not/**/int32/**
      - logical_or/**/int32/**
      - logical_xor/**/int32/**
      - logsumexp/**/int32/**
      - max_pool3d/**/int32/**
      - nextafter/**/int32/**
      - reciprocal/**/int32/**
      - rsqrt/**/int32/**
      - sigmoid/**/int32/**
      - sin/**/int32/**
      - sinh/**/int32/**
      - softmax/**/int32/**
      - softplus/**/int32/**
      - sqrt/**/int32/**
      - std/**/int32/**
      - stft/**/int32/**
      - tan/**/int32/**
      - tanh/**/int32/**
      - var/**/int32/**
      - xlogy/**/int32/**
    tier: quick
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - acos/**/int64/**
      - acosh/**/int64/**
      - all/**/int64/**
      - allclose/**/int64/**
      - angle/**/int64/**
      - any/**/int64/**
      - asin/**/int64/**
      - asinh/**/int64/**
      - atan/**/int64/**
      - atan2/**/int64/**
      - atanh/**/int64/**
      - ceil/**/int64/**
      - cos/**/int64/**
      - cosh/**/int64/**
      - digamma/**/int64/**
      - elu/**/int64/**
      - erf/**/int64/**
      - erfc/**/int64/**
      - erfinv/**/int64/**
      - exp/**/int64/**
      - expm1/**/int64/**
      - fft.fft/**/int64/**
      - fft.fftn/**/int64/**
      - fft.ifft/**/int64/**
      - fft.ifftn/**/int64/**
      - fft.irfft/**/int64/**
      - fft.irfftn/**/int64/**
      - fft.rfft/**/int64/**
      - fft.rfftn/**/int64/**
      - floor/**/int64/**
      - gelu/**/int64/**
      - isclose/**/int64/**
      - isfinite/**/int64/**
      - isinf/**/int64/**
      - isnan/**/int64/**
      - lgamma/**/int64/**
      - linalg.det/**/int64/**
      - linalg.eig/**/int64/**
      - linalg.eigh/**/int64/**
      - linalg.eigvals/**/int64/**
      - linalg.eigvalsh/**/int64/**
      - linalg.inv/**/int64/**
      - linalg.matrix_norm/**/int64/**
      - linalg.matrix_rank/**/int64/**
      - linalg.pinv/**/int64/**
      - linalg.qr/**/int64/**
      - linalg.slogdet/**/int64/**
      - linalg.solve/**/int64/**
      - linalg.svd/**/int64/**
      - linalg.svdvals/**/int64/**
      - linalg.vector_norm/**/int64/**
      - log/**/int64/**
      - log1p/**/int64/**
      - log_softmax/**/int64/**
      - logcumsumexp/**/int64/**
      - logical_and/**/int64/**
      - logical_not/**/int64/**
      - logical_or/**/int64/**
      - logical_xor/**/int64/**
      - logsumexp/**/int64/**
      - max_pool3d/**/int64/**
      - nextafter/**/int64/**
      - reciprocal/**/int64/**
      - rsqrt/**/int64/**
      - sigmoid/**/int64/**
      - sin/**/int64/**
      - sinh/**/int64/**
      - softmax/**/int64/**
      - softplus/**/int64/**
      - sqrt/**/int64/**
      - std/**/int64/**
      - stft/**/int64/**
      - tan/**/int64/**
      - tanh/**/int64/**
      - var/**/int64/**
      - xlogy/**/int64/**
    tier: quick
    verdict: unsupported
    reason: no int64 support, even with nothing empty
  - select:
      - linalg.svd/**/x:0x1x3/**/wrt:x/**
      - linalg.svd/**/x:0x3x1/**/wrt:x/**
      - linalg.svd/**/x:2x3x0x5/**/wrt:x/**
      - linalg.svd/**/x:2x3x4x0/**/wrt:x/**
      - linalg.svd/any-dimension/**/x:0x3/**/wrt:x/**
      - linalg.svd/any-dimension/x:2x0/float32/wrt:x
      - linalg.svd/any-dimension/x:2x0x4/float32/wrt:x
      - linalg.svd/any-dimension/x:2x3x0/float32/wrt:x
      - linalg.svd/derived.left-out/**/x:2x2x0x4/**
      - linalg.svd/derived.left-out/**/x:2x2x3x0/**
      - linalg.svd/full-factor/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: svd gradient is not implemented for abs(m - n) > 1 when full_matrices is True
  - select:
      - masked_select/**/mask:0/**
      - masked_select/**/mask:2x0x2/**
      - masked_select/**/mask:2x3x0/**
      - masked_select/**/mask:3/**
      - masked_select/**/mask:scalar=false/**
      - masked_select/**/x:0/**
      - masked_select/**/x:2x0x2/**
      - masked_select/**/x:2x3x0/**
      - masked_select/broadcast/**/x:*x0/**
      - masked_select/broadcast/**/x:*x0x*/**
    tier: quick
    verdict: unsupported
    reason: tf.boolean_mask does not broadcast
  - select: clip/**/float32/**
    except: clip/**/min:*/**/max:*/**
    tier: quick
    verdict: unsupported
    reason: tf.clip_by_value needs both bounds
  - select:
      - l1_loss/**/*float16/**
      - l1_loss/**/float64/**
      - l1_loss/derived.more-dtypes
      - mse_loss/**/*float16/**
      - mse_loss/**/float64/**
      - mse_loss/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: tf.compat.v1.losses computes in float32
  - select:
      - smooth_l1_loss/**/*float16/**
      - smooth_l1_loss/**/float64/**
      - smooth_l1_loss/beta
    tier: quick
    verdict: unsupported
    reason: tf.compat.v1.losses computes in float32; its Huber loss is this op only for a beta of 1
  - select:
      - binary_cross_entropy/**/*float16/**
      - binary_cross_entropy/**/float64/**
      - binary_cross_entropy/**/weight:*/**
    tier: quick
    verdict: unsupported
    reason: tf.compat.v1.losses computes in float32; its weights do not broadcast
  - select: concat/flattened
    tier: quick
    verdict: unsupported
    reason: tf.concat needs an axis
  - select: asarray/copied
    tier: quick
    verdict: unsupported
    reason: tf.convert_to_tensor takes no copy flag, and a traced tensor has no values to convert
  - select:
      - expand_dims/**/axis:-2,-2/**
      - expand_dims/**/axis:0,0/**
      - expand_dims/derived.near-misses/**/x:2x0/**
      - expand_dims/several
    tier: quick
    verdict: unsupported
    reason: tf.expand_dims takes one axis
  - select:
      - diff/**/append:*/**
      - diff/**/prepend:*/**
    tier: quick
    verdict: unsupported
    reason: tf.experimental.numpy.diff takes no prepend and no append
  - select: take
    except: take/**/mode:*/**
    tier: quick
    verdict: unsupported
    reason: tf.experimental.numpy.take has no mode that raises
  - select: eye/**/k:*/**
    tier: quick
    verdict: unsupported
    reason: tf.eye takes no offset
  - select: linalg.cross/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: tf.linalg.cross works on the last axis only
  - select:
      - diag_embed/**/axis1:*/**
      - diag_embed/**/axis2:*/**
    tier: quick
    verdict: unsupported
    reason: tf.linalg.diag fills the last two axes only
  - select:
      - matmul/**/x:0/**
      - matmul/**/x:2/**
      - matmul/**/x:scalar/**
      - matmul/**/y:0/**
      - matmul/**/y:3/**
      - matmul/**/y:4/**
      - matmul/**/y:scalar/**
      - matmul/mismatched-vector
    tier: quick
    verdict: unsupported
    reason: tf.linalg.matmul takes no vectors
  - select:
      - linalg.matrix_rank/**/hermitian:true/**
      - linalg.matrix_rank/**/rtol:*/**
    tier: quick
    verdict: unsupported
    reason: tf.linalg.matrix_rank takes no relative tolerance and no hermitian flag
  - select: linalg.pinv/**/hermitian:true/**
    tier: quick
    verdict: unsupported
    reason: tf.linalg.pinv takes no hermitian flag
  - select: linalg.trace/offset
    tier: quick
    verdict: unsupported
    reason: tf.linalg.trace takes no offset
  - select:
      - linalg.solve_triangular/**/left:false/**
      - linalg.solve_triangular/**/unitriangular:true/**
    tier: quick
    verdict: unsupported
    reason: tf.linalg.triangular_solve solves from the left, and always reads the diagonal
  - select: linspace/**/endpoint:false/**
    tier: quick
    verdict: unsupported
    reason: tf.linspace always includes the end
  - select:
      - argmax/**/keepdims:true/**
      - argmax/**/x:0x2x3x4/**
      - argmax/any-axis/x:0x0x0/float*/**
      - argmax/any-axis/x:0x3x4/float*/**
      - argmax/any-axis/x:2x0x4/float*/**
      - argmax/any-axis/x:2x3x0/float*/**
      - argmax/derived.left-out/**/x:*x0/**
      - argmax/derived.left-out/**/x:*x0x*/**
      - argmax/derived.left-out/**/x:0x*/**
      - argmax/vector
    tier: quick
    verdict: unsupported
    reason: tf.math.argmax needs an axis, and never keeps it
  - select:
      - argmin/**/keepdims:true/**
      - argmin/**/x:0x2x3x4/**
      - argmin/any-axis/x:0x0x0/float*/**
      - argmin/any-axis/x:0x3x4/float*/**
      - argmin/any-axis/x:2x0x4/float*/**
      - argmin/any-axis/x:2x3x0/float*/**
      - argmin/derived.left-out/**/x:*x0/**
      - argmin/derived.left-out/**/x:*x0x*/**
      - argmin/derived.left-out/**/x:0x*/**
      - argmin/vector
    tier: quick
    verdict: unsupported
    reason: tf.math.argmin needs an axis, and never keeps it
  - select:
      - bincount/**/x:0x2/**
      - bincount/**/x:2x0/**
      - bincount/**/x:scalar/**
      - bincount/derived.near-misses/x:0x0/int64
    tier: quick
    verdict: unsupported
    reason: tf.math.bincount takes any rank, where this op must raise
  - select: cumulative_prod/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: tf.math.cumprod cannot lengthen the axis by the identity
  - select: cumulative_sum/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: tf.math.cumsum cannot lengthen the axis by the identity
  - select: normalize/**/p:*/**
    tier: quick
    verdict: unsupported
    reason: tf.math.l2_normalize has only the Euclidean norm
  - select:
      - topk/**/axis:*/**
      - topk/**/largest:false/**
    tier: quick
    verdict: unsupported
    reason: tf.math.top_k finds only the largest, along the last axis
  - select:
      - binary_cross_entropy_with_logits/**/*float16/**
      - binary_cross_entropy_with_logits/**/float64/**
      - binary_cross_entropy_with_logits/**/pos_weight:*/**/float32
      - binary_cross_entropy_with_logits/**/pos_weight:*/**/wrt:x,target/**
      - binary_cross_entropy_with_logits/**/weight:*/**
      - binary_cross_entropy_with_logits/positive-weight/**/reduction:sum/**
      - binary_cross_entropy_with_logits/positive-weight/x:0x0/target:0x0/pos_weight:*/**
      - binary_cross_entropy_with_logits/positive-weight/x:0x3/target:0x3/pos_weight:*/**
      - binary_cross_entropy_with_logits/positive-weight/x:2x0/target:2x0/pos_weight:*/**
    tier: quick
    verdict: unsupported
    reason: tf.nn takes no weight and does not reduce; tf.compat.v1.losses computes in float32
  - select:
      - avg_pool1d/**/ceil_mode:true/**
      - avg_pool1d/**/padding:1/**
      - avg_pool1d/**/x:0/**
      - avg_pool1d/**/x:0x0/**
      - avg_pool1d/**/x:0x0x3x8/**
      - avg_pool1d/**/x:0x2x3x8/**
      - avg_pool1d/**/x:0x2x4x4/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/**/x:2x0/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.avg_pool1d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - avg_pool2d/**/ceil_mode:true/**
      - avg_pool2d/**/padding:1/**
      - avg_pool2d/**/x:0x0x0/**
      - avg_pool2d/**/x:0x2x4x4x4/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/**/x:0x4/**
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/**/x:2x3x0/**
      - avg_pool2d/derived.near-misses/**/kernel_size:2x1/**/stride:2,1/**
      - avg_pool2d/derived.near-misses/**/kernel_size:2x2/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.avg_pool2d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - avg_pool3d/**/ceil_mode:true/**
      - avg_pool3d/**/padding:1/**
      - avg_pool3d/**/x:0x0x0x0/**
      - avg_pool3d/**/x:0x2x4x4x4x4/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/**/x:0x4x4/**
      - avg_pool3d/**/x:2x0x4x5/**
      - avg_pool3d/**/x:2x3x0x5/**
      - avg_pool3d/**/x:2x3x4x0/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x1x1/**/stride:2,1,1/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x2x2/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.avg_pool3d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - conv1d/**/bias:*/**
      - conv1d/**/groups:0/**
      - conv1d/**/padding:*/**
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x3/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv1d needs a batch axis, and takes no explicit padding and no bias and no count of groups
  - select:
      - conv_transpose1d/**/bias:*/**
      - conv_transpose1d/**/groups:*/**
      - conv_transpose1d/**/padding:*/**
      - conv_transpose1d/**/x:0x0x2x3/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x2x2x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose1d/**/x:2x2x2x3/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose1d/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv1d_transpose needs a batch axis, and takes no explicit padding and no bias and no groups
  - select:
      - conv2d/**/bias:*/**
      - conv2d/**/groups:0/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv2d/**/x:2x3x3/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv2d needs a batch axis, and takes no bias and no count of groups
  - select:
      - conv_transpose2d/**/bias:*/**
      - conv_transpose2d/**/groups:*/**
      - conv_transpose2d/**/x:0x0x2x2x3/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x2x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x2x2x3/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv2d_transpose needs a batch axis, and takes no bias and no groups
  - select:
      - conv3d/**/bias:*/**
      - conv3d/**/groups:0/**
      - conv3d/**/padding:*/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv3d/**/x:2x3x3x3/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv3d needs a batch axis, and takes no explicit padding and no bias and no count of groups
  - select:
      - conv_transpose3d/**/bias:*/**
      - conv_transpose3d/**/groups:*/**
      - conv_transpose3d/**/padding:*/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x3/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv3d_transpose needs a batch axis, and takes no explicit padding and no bias and no groups
  - select:
      - dropout/**/p:1.5/**
      - dropout/**/p:1/**
      - dropout/**/training:false/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.dropout always trains, and needs a rate below 1
  - select: elu/alpha
    tier: quick
    verdict: unsupported
    reason: tf.nn.elu takes no alpha
  - select:
      - embedding/**/padding_idx:*/**
      - embedding/derived.near-misses/**/index:0x3/**
      - embedding/derived.near-misses/**/index:scalar/**
      - embedding/table-is-no-matrix
    tier: quick
    verdict: unsupported
    reason: tf.nn.embedding_lookup has no padding index, and takes a table of any rank
  - select:
      - max_pool1d/**/ceil_mode:true/**
      - max_pool1d/**/dilation:*/**
      - max_pool1d/**/padding:1/**
      - max_pool1d/**/x:0/**
      - max_pool1d/**/x:0x0/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/**/x:2x0/**
      - max_pool1d/derived.near-misses/**/kernel_size:2/**/stride:2,/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.max_pool1d needs a batch axis, and takes no explicit padding and no dilation and no ceil mode
  - select:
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
    tier: quick
    verdict: unsupported
    reason: tf.nn.max_pool2d needs a batch axis, and takes no dilation and no ceil mode
  - select:
      - max_pool3d/**/ceil_mode:true/**
      - max_pool3d/**/dilation:*/**
      - max_pool3d/**/padding:1/**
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
    reason: tf.nn.max_pool3d needs a batch axis, and takes no explicit padding and no dilation and no ceil mode
  - select: var_mean
    except: var_mean/**/axis:*/**/correction:0/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.moments needs axes, and takes no correction
  - select:
      - softplus/beta-and-threshold
      - softplus/derived.left-out
    tier: quick
    verdict: unsupported
    reason: tf.nn.softplus takes no beta and no threshold
  - select:
      - linalg.matrix_norm/**/ord:-1/**
      - linalg.matrix_norm/**/ord:-2/**
      - linalg.matrix_norm/**/ord:-inf/**
      - linalg.matrix_norm/**/ord:nuc/**
    tier: quick
    verdict: unsupported
    reason: tf.norm has only the matrix orders fro, 1, 2 and inf
  - select:
      - linalg.vector_norm/**/axis:0,1/**
      - linalg.vector_norm/**/axis:0,2,3/**
      - linalg.vector_norm/**/axis:0,2/**
      - linalg.vector_norm/**/axis:1,3/**
      - linalg.vector_norm/**/ord:-1/**
      - linalg.vector_norm/**/ord:-2/**
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/**/ord:0/**
      - linalg.vector_norm/bad-axis/x:0x3/axis:1,-1/**
      - linalg.vector_norm/bad-axis/x:3x0/axis:1,-1/**
      - linalg.vector_norm/derived.near-misses/x:0/axis:0,0/float32
      - linalg.vector_norm/derived.near-misses/x:2x0x4/axis:0,0/float32
      - linalg.vector_norm/no-axes
    tier: quick
    verdict: unsupported
    reason: tf.norm takes a positive order, and reads two axes as a matrix
  - select:
      - pad/**/mode:circular/**
      - pad/**/mode:replicate/**
    tier: quick
    verdict: unsupported
    reason: tf.pad neither replicates nor wraps
  - select:
      - searchsorted/**/sorter:*/**
      - searchsorted/**/x:0/**/y:*x0/**
      - searchsorted/**/x:2/**/y:0x4/**
      - searchsorted/**/x:scalar/**
      - searchsorted/**/y:3x4/**
      - searchsorted/**/y:4/**
      - searchsorted/**/y:scalar/**
      - searchsorted/any-dimension/**/y:3x0/**
      - searchsorted/derived.near-misses/**/y:*x0x*/**
    tier: quick
    verdict: unsupported
    reason: tf.searchsorted takes no sorter, and needs operands of one rank
  - select:
      - fft.fft/**/axis:*/**/float32/**
      - fft.fft/**/n:*/**
      - fft.fft/**/x:*x0x*/**/axis:*/**
      - fft.fft/**/x:0x*/**/axis:*/**
      - fft.fft/**/x:2x0/**/axis:*/**
      - fft.fft/norms
      - fft.ifft/**/axis:*/**/float32/**
      - fft.ifft/**/n:*/**
      - fft.ifft/**/x:*x0x*/**/axis:*/**
      - fft.ifft/**/x:0x*/**/axis:*/**
      - fft.ifft/**/x:2x0/**/axis:*/**
      - fft.ifft/norms
      - fft.irfft/**/x:*x0/**/axis:*/**
      - fft.irfft/**/x:*x0x*/**/axis:*/**
      - fft.irfft/**/x:0x*/**/axis:*/**
      - fft.irfft/derived.near-misses/**/n:4/**
      - fft.irfft/norms
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/**/x:*x0x*/**/axis:*/**
      - fft.rfft/**/x:0x*/**/axis:*/**
      - fft.rfft/norms
    tier: quick
    verdict: unsupported
    reason: tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals
  - select:
      - fft.fftn/**/axes:-1,0/**
      - fft.fftn/**/norm:*/**
      - fft.fftn/**/s:*/**
      - fft.fftn/**/x:*x0/**/axes:*/**/float32/**
      - fft.fftn/**/x:0/**
      - fft.fftn/**/x:0x3/**/float32/**
      - fft.fftn/**/x:0x4/**/axes:*/**
      - fft.fftn/**/x:2x2x3x0/**
      - fft.fftn/batched/**/x:0x3/**
      - fft.fftn/batched/x:0x0/**
      - fft.fftn/batched/x:2x0/**
      - fft.fftn/derived.left-out/**/x:*x0x*/**
      - fft.fftn/derived.left-out/**/x:0x3x2x3/**
      - fft.fftn/derived.near-misses/**/x:0x3/**
      - fft.fftn/derived.near-misses/**/x:0x3x4/**
      - fft.fftn/derived.near-misses/**/x:2x0/**
      - fft.fftn/invalid
      - fft.ifftn/**/axes:-1,0/**
      - fft.ifftn/**/norm:*/**
      - fft.ifftn/**/s:*/**
      - fft.ifftn/**/x:*x0/**/axes:*/**/float32/**
      - fft.ifftn/**/x:0/**
      - fft.ifftn/**/x:0x3/**/float32/**
      - fft.ifftn/**/x:0x4/**/axes:*/**
      - fft.ifftn/**/x:2x2x3x0/**
      - fft.ifftn/batched/**/x:0x3/**
      - fft.ifftn/batched/x:0x0/**
      - fft.ifftn/batched/x:2x0/**
      - fft.ifftn/derived.left-out/**/x:*x0x*/**
      - fft.ifftn/derived.left-out/**/x:0x3x2x3/**
      - fft.ifftn/derived.near-misses/**/x:0x3/**
      - fft.ifftn/derived.near-misses/**/x:0x3x4/**
      - fft.ifftn/derived.near-misses/**/x:2x0/**
      - fft.ifftn/invalid
      - fft.irfftn/**/axes:-1,0/**
      - fft.irfftn/**/axes:0,/**
      - fft.irfftn/**/axes:1,-4/**
      - fft.irfftn/**/axes:1,3/**
      - fft.irfftn/**/axes:2,/**
      - fft.irfftn/**/norm:*/**
      - fft.irfftn/**/x:*x0/**/axes:*/**/float32/**
      - fft.irfftn/**/x:0/**
      - fft.irfftn/**/x:0x3/**/axes:1,2/**
      - fft.irfftn/**/x:0x3/**/float32/**
      - fft.irfftn/**/x:0x4/**/axes:*/**
      - fft.irfftn/**/x:2x2x3x0/**
      - fft.irfftn/derived.left-out/**/x:*x0x*/**
      - fft.irfftn/derived.left-out/**/x:0x3x2x3/**
      - fft.rfftn/**/axes:-1,/**
      - fft.rfftn/**/axes:-1,0/**
      - fft.rfftn/**/axes:0,/**
      - fft.rfftn/**/axes:1,-4/**
      - fft.rfftn/**/axes:1,/**
      - fft.rfftn/**/axes:2,/**
      - fft.rfftn/**/norm:*/**
      - fft.rfftn/**/x:0/**
      - fft.rfftn/**/x:2x2x3x0/**
      - fft.rfftn/derived.left-out/**/x:*x0x*/**
      - fft.rfftn/derived.left-out/**/x:0x3x2x3/**
      - fft.rfftn/derived.near-misses/**/x:0x3/**
      - fft.rfftn/derived.near-misses/**/x:0x3x4/**
    tier: quick
    verdict: unsupported
    reason: tf.signal transforms the last two or three axes, has one scaling, and takes lengths only if real
  - select:
      - narrow/**/axis:-3/**
      - narrow/**/axis:4/**
      - narrow/**/length:-1/**
      - narrow/**/start:-1/**
      - narrow/**/start:-2/**
      - narrow/**/start:-4/**
      - narrow/**/start:-7/**
      - narrow/derived.near-misses/**/start:2/**/length:0/**
      - narrow/invalid/**/axis:2/**
    tier: quick
    verdict: unsupported
    reason: tf.slice names no axis, takes no negative start, and reads a length of -1 as the rest
  - select:
      - split/**/sizes:-2/**
      - split/**/sizes:0/**
      - split/**/sizes:2/**
    tier: quick
    verdict: unsupported
    reason: tf.split takes a size for each piece, not a common one
  - select:
      - index_add/**/alpha:*/**
      - index_add/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: tf.tensor_scatter_nd_add indexes the first axis, and takes no alpha
  - select:
      - index_put/**/indices:0x*/**
      - index_put/**/indices:2x0/**
      - index_put/**/values:0x2x4/**
      - index_put/**/values:1/**
      - index_put/**/values:2/**
      - index_put/**/x:*x0/**/values:0/**
      - index_put/**/x:0x5x0/**
      - index_put/**/x:0x5x4/**
      - index_put/**/x:3x2/**/values:scalar/**
      - index_put/**/x:3x4/**/values:scalar/**
      - index_put/**/x:4/**
      - index_put/**/x:scalar/**
      - index_put/derived.near-misses/**/values:0/**
      - index_put/derived.near-misses/**/x:3x4/**/values:0x4/**
      - index_put/more-scalar-indices-than-axes
      - index_put/nothing-put
      - index_put/scalar-indices
    tier: quick
    verdict: unsupported
    reason: tf.tensor_scatter_nd_update takes no masks, and broadcasts neither the indices nor the values
  - select:
      - tile/**/repetitions:0x1x2/**
      - tile/**/repetitions:3x1x2/**
      - tile/**/x:*x0x*/**
      - tile/**/x:0x3x2/**
      - tile/**/x:2x3x2/**
      - tile/**/x:scalar/**
      - tile/no-repetitions
    tier: quick
    verdict: unsupported
    reason: tf.tile needs one count for each axis
  - select:
      - unique_counts/**/x:*x0/**
      - unique_counts/**/x:0x3/**
      - unique_counts/**/x:2x0x1x3/**
      - unique_inverse/**/x:*x0/**
      - unique_inverse/**/x:0x3/**
      - unique_inverse/**/x:2x0x1x3/**
      - unique_values/**/x:*x0/**
      - unique_values/**/x:0x3/**
      - unique_values/**/x:2x0x1x3/**
    tier: quick
    verdict: unsupported
    reason: tf.unique takes only a vector
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
      - adaptive_softmax_loss
      - addcdiv
      - addcmul
      - addmm
      - addmv
      - affine_grid
      - aminmax
      - baddbmm
      - beta_entropy
      - bidirectional_lstm
      - bilinear
      - binomial_entropy
      - block_diag
      - bucketize
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - copysign
      - corrcoef
      - cosine_similarity
      - cov
      - cummax
      - cummin
      - deform_conv2d
      - dist
      - fft.fftfreq
      - fft.hfft
      - fft.hfftn
      - fft.ihfft
      - fft.rfftfreq
      - fmax
      - fmin
      - fold
      - fractional_max_pool2d
      - fractional_max_pool3d
      - gather
      - glu
      - grid_sample
      - group_norm
      - gru
      - gru_cell
      - hardswish
      - hardtanh
      - histogram
      - index_fill
      - instance_norm
      - interp
      - isin
      - kl_div
      - kthvalue
      - layer_norm
      - lerp
      - linalg.cond
      - linalg.householder_product
      - linalg.lu
      - linalg.lu_solve
      - linalg.lu_unpack
      - linalg.matrix_power
      - linalg.multi_dot
      - linalg.ormqr
      - linear
      - logit
      - lp_pool2d
      - masked_fill
      - masked_scatter
      - max_unpool1d
      - max_unpool2d
      - max_unpool3d
      - median
      - mode
      - multi_head_attention
      - multi_margin_loss
      - multilabel_margin_loss
      - multiplex
      - nan_to_num
      - nanmedian
      - nanquantile
      - nll_loss
      - pairwise_distance
      - pdist
      - pixel_shuffle
      - pixel_unshuffle
      - poisson_kl
      - polar
      - prelu
      - quantile
      - rms_norm
      - rnn
      - rnn_cell
      - roi_align
      - scaled_dot_product_attention
      - scatter
      - scatter_add
      - scatter_reduce
      - select_scatter
      - setitem
      - setxor1d
      - slice_scatter
      - softmax_transform
      - sparse.mask
      - trapezoid
      - unflatten
      - unfold
      - unique
      - unique_all
      - unique_consecutive
      - unpackbits
      - vecdot
      - view_as_complex
      - view_as_real
    tier: quick
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select: bitcast/**/to:*/**
    tier: quick
    verdict: unsupported
    reason: to another width, tf.bitcast adds or removes an axis
  - select:
      - batch_norm/**/x:0x2x3/**/weight:*/**/bias:*/**/float32
      - batch_norm/derived.left-out/**/x:2x0x3/**/weight:2/**/bias:*/**
      - batch_norm/invalid/**/x:0x2x3/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: FusedBatchNormV3 needs a scale and an offset, and takes images"
  - select: concat/wider-dtype-is-empty
    tier: quick
    verdict: unsupported
    reason: TensorFlow converts no operand to another dtype
  - select:
      - fft.rfft/**/n:2/**/wrt:x/**
      - fft.rfftn/given-lengths/x:0x0x0/s:2x5/axes:1,2/float32/wrt:x
    tier: quick
    verdict: unsupported
    reason: the gradient fails whenever the length crops or pads the signal
  - select: conv2d/**/weight:2x1x2x2/**/padding:1/**/wrt:*/**
    tier: quick
    verdict: unsupported
    reason: the CPU has no kernel for this pass of a grouped convolution
  - select:
      - linalg.cross/**/x:2x3/**/y:0x3/**
      - linalg.cross/broadcast
      - linalg.cross/invalid/**/y:2x3/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow does not broadcast these operands
  - select: permute_dims/**/axes:-1,1,-2,0/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: the gradient of tf.transpose takes no negative axes
  - select:
      - linalg.solve/**/x:0x1x2x2/**
      - linalg.solve/**/x:0x2x2x2/**
      - linalg.solve/**/x:2x1x2x2/**
      - linalg.solve/unused-nan
    tier: quick
    verdict: unsupported
    reason: TensorFlow does not broadcast these operands
  - select:
      - fft.irfftn/**/x:0x*/**/s:2x5/**/wrt:x/**
      - fft.irfft/**/n:2/**/wrt:x/**
      - fft.irfft/derived.left-out/**/n:3/**
    tier: quick
    verdict: unsupported
    reason: the gradient fails whenever the length crops or pads the signal
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped/**/x:1x2/**
      - pad/**/pad:-1,-1/**
      - pad/**/pad:1,0,1,-1/**
      - pad/derived.left-out/**/x:1x2/**
    tier: quick
    verdict: unsupported
    reason: a width of padding cannot be negative
  - select:
      - cross_entropy/**/target:2=2/**
      - cross_entropy/**/x:3x0/**
      - cross_entropy/all-ignored
    tier: quick
    verdict: unsupported
    reason: tf.nn ignores no label
  - select:
      - chunk/derived.other-forms
      - chunk/uneven/**/chunks:2/**
      - chunk/derived.left-out/**/x:2x0/**
      - chunk/uneven/**/chunks:7/**
    tier: quick
    verdict: unsupported
    reason: the number of pieces must divide the axis
  - select:
      - index_put/**/values:0x2/**/accumulate:true/**
      - index_put/invalid/x:3x2/indices:2/values:0x2/float*/**
      - einsum/**/xs:2x0+3x4/**
      - einsum/**/xs:2x3+0x4/**
      - einsum/broadcast/**/equation:ij,ij=ij/**
      - einsum/broadcast/**/equation:ij,jk=ik/**
    tier: quick
    verdict: unsupported
    reason: TensorFlow does not broadcast these operands
  - select: conv3d/derived.left-out/**/groups:2/**
    tier: quick
    verdict: unsupported
    reason: the CPU has no kernel for this pass of a grouped convolution
  - select:
      - tensor_split/**/axis:-3/**
      - tensor_split/**/sections:-1,-1/**
      - tensor_split/**/sections:-9,/**
      - tensor_split/**/sections:2,1/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: TensorFlow cannot split an axis into a number of uneven pieces"
  - select:
      - masked_select/**/x:1x3/**
      - masked_select/**/x:2x1/**
      - masked_select/**/x:2x1x4/**
      - masked_select/mismatched/**/mask:2x3/**
      - masked_select/mismatched/**/x:2x3/**
      - clip/**/min:3x0x1/**
      - clip/**/x:1/**/min:scalar/**
      - clip/**/x:2/**/min:scalar/**
      - clip/**/x:scalar/**/max:*/**
      - clip/broadcast/**/x:0/**
      - clip/broadcast/**/x:0x1/**
      - clip/broadcast/**/x:0x1x1/**
      - clip/broadcast/**/x:2/**
      - clip/broadcast/**/x:2x1/**
      - clip/broadcast/**/x:2x1x1/**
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
    reason: TensorFlow does not broadcast these operands
  - select: argmax/bad-axis
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: tf.math.argmax needs an axis, and never keeps it"
  - select: argmin/bad-axis
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: tf.math.argmin needs an axis, and never keeps it"
  - select: searchsorted/mismatched/**/y:3x0/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: tf.searchsorted takes no sorter, and needs operands of one rank"
  - select:
      - fft.fft/**/x:0/**/axis:0/**
      - fft.ifft/**/x:0/**/axis:0/**
      - fft.irfft/**/x:0/**/axis:0/**
      - fft.rfft/derived.near-misses/**/x:0/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals"
  - select:
      - fft.fftn/**/x:0x2/**
      - fft.ifftn/**/x:0x2/**
      - fft.irfftn/**/x:0x2/**
      - fft.rfftn/**/x:0x2/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: tf.signal transforms the last two or three axes, has one scaling, and takes lengths only if real"
  - select:
      - heaviside/**/float32/**/wrt:x,y/**
      - heaviside/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: the op has no gradient for this input
