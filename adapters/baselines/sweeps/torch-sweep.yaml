format: 1
backend: torch
version: "2.13.0"
covers: a sweep
covered:
  - cases: sweep
    tier: full
    suite: 3
    with: [expanded-cotangent, forward-mode, gradients, layouts, number, out, out-resized, second-order, vmap, vmap-empty]
    select: torch.*/**
entries:
  - select: torch.Tensor.bincount/**/x:0/**/weights:0/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: torch.Tensor.istft/**/x:0x5x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=CPUComplexFloatType{[#]}, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor c"
    reason: "refused on purpose: istft takes no empty tensor (the check in its kernel)"
  - select: torch.Tensor.nanquantile/**/x:3x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
  - select:
      - torch.Tensor.orgqr/**/x:*x0/**/input2:0/**
      - torch.Tensor.orgqr/**/x:5x5/**
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select:
      - torch.Tensor.ormqr/**/x:0x*/**/input2:0/**
      - torch.Tensor.ormqr/**/x:5x0/**/input2:0/**
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select: torch.Tensor.quantile/**/x:3x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
  - select: torch.Tensor.stft/**/x:0x5/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: centring pads an empty batch as an image with no channels, which reflect padding refuses
  - select:
      - torch.addmv/table2/**/mat:0x10/**
      - torch.addmv/table2/input:scalar/mat:5x0/vec:0
    verdict: wrong-shape
    phase: forward
    reason: with an empty matrix and a beta other than 0, the result has the shape of the input, which is not broadcast
  - select: torch.bincount/**/input:0/**/weights:0/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: torch.combinations/**/input:2/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: r=0 gives a flat empty tensor (test_combinations in torch's tests)"
  - select: torch.fake_quantize_per_channel_affine/**/input:2x0x2/**/scale:0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: min(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: the range of the zero points is checked through their minimum, and with no channels there is none
  - select:
      - torch.fft.fft/**/input:0x6x4/**
      - torch.fft.fft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.fft2/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.fftn/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - torch.fft.hfft/**/input:0x6x4/**
      - torch.fft.hfft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - torch.fft.ifft/**/input:0x6x4/**
      - torch.fft.ifft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.ifft2/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.ifftn/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - torch.fft.ihfft/**/input:0x6x4/**
      - torch.fft.ihfft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - torch.fft.irfft/**/input:0x6x4/**
      - torch.fft.irfft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.irfft2/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.irfftn/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - torch.fft.rfft/**/input:0x6x4/**
      - torch.fft.rfft/**/input:5x6x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.rfft2/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.fft.rfftn/**/input:0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: torch.group_norm/**/x:1x6x0/**
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give a NaN weight gradient instead of zeros
  - select: torch.istft/**/input:0x5x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=CPUComplexFloatType{[#]}, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor c"
    reason: "refused on purpose: istft takes no empty tensor (the check in its kernel)"
  - select:
      - torch.linalg.cond/doc2
      - torch.linalg.cond/table1
      - torch.linalg.cond/table2
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is made afresh, detached from the graph
  - select:
      - torch.linalg.householder_product/**/A:0x*/**/tau:0x*/**
      - torch.linalg.householder_product/**/A:0x0/**/tau:0/**
      - torch.linalg.householder_product/**/A:2x0x5x5/**/tau:2x0x5/**
      - torch.linalg.householder_product/**/A:2x1x0x0/**/tau:2x1x0/**
      - torch.linalg.householder_product/**/A:2x1x5x0/**/tau:2x1x0/**
      - torch.linalg.householder_product/**/A:2x1x5x5/**/tau:2x1x0/**
      - torch.linalg.householder_product/**/A:5x5/**
      - torch.linalg.householder_product/doc2/**/tau:*x0/**
      - torch.linalg.householder_product/table1/**/A:*x0/**/tau:0/**
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select: torch.linalg.lstsq/**/B:0x3x3/**
    verdict: uninitialised
    phase: forward
    reason: when an empty batch of right-hand sides is broadcast against one matrix, its rank is never written
  - select:
      - torch.lu_unpack/**/LU_data:2x3x3/**/LU_pivots:2x0/**
      - torch.lu_unpack/**/LU_data:3x5/**
    verdict: crash
    phase: forward
    reason: the shape of the pivots is not checked against the factors, so empty ones are read past or ignored
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: torch.lu_unpack/**/LU_data:0x3x3/**/LU_pivots:2x3/**
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked against the factors, so empty ones are read past or ignored
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: torch.nanquantile/**/input:3x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
  - select:
      - torch.native_batch_norm/**/x:3x0x3x4/**
      - torch.native_batch_norm/table2/x:0x*/**
    verdict: crash
    phase: backward
    reason: in evaluation mode, the backward pass of an empty input ends the process with SIGFPE
  - select:
      - torch.native_batch_norm/**/x:3x2x3x4/**/x2:0/**
      - torch.native_batch_norm/**/x:5x5x5/**/x2:0/**
    verdict: crash
    phase: backward
    reason: the lengths of the weight, the bias and the running statistics are not checked, so an empty one is read past
    link: https://github.com/pytorch/pytorch/issues/169208
  - select:
      - torch.native_batch_norm/**/x:3x2x3x4/**/x4:0/**
      - torch.native_batch_norm/**/x:3x2x3x4/**/x5:0/**
      - torch.native_batch_norm/**/x:5x5x5/**/x4:0/**
      - torch.native_batch_norm/**/x:5x5x5/**/x5:0/**
    verdict: crash
    phase: forward
    reason: the lengths of the weight, the bias and the running statistics are not checked, so an empty one is read past
    link: https://github.com/pytorch/pytorch/issues/169208
  - select: torch.native_batch_norm/**/x:5x0x5/**/x2:0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: input tensor must have at least one element, but got input_sizes = [#]"
    reason: "refused on purpose: this kernel leaves an empty batch to batch_norm, which calls it (the check in the kernel)"
  - select: torch.nn.AdaptiveAvgPool1d/**/input:*x0x*/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AdaptiveAvgPool2d/**/input:1x0x4x5/**
      - torch.nn.AdaptiveAvgPool2d/**/input:1x0x5x6/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AdaptiveAvgPool3d/**/input:1x0x4x5x6/**
      - torch.nn.AdaptiveAvgPool3d/**/input:2x0x5x2x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.AdaptiveMaxPool1d/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool1d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AdaptiveMaxPool2d/**/input:1x0x4x5/**
      - torch.nn.AdaptiveMaxPool2d/**/input:1x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AdaptiveMaxPool3d/**/input:1x0x4x5x6/**
      - torch.nn.AdaptiveMaxPool3d/**/input:2x0x5x6x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AvgPool1d/**/input:0x6/**
      - torch.nn.AvgPool1d/**/input:2x0x6/**
      - torch.nn.AvgPool1d/doc1/input:1x0x7
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AvgPool2d/**/input:0x6x6/**
      - torch.nn.AvgPool2d/**/input:2x0x6x6/**
      - torch.nn.AvgPool2d/**/input:5x0x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.AvgPool3d/**/input:0x4x4x4/**
      - torch.nn.AvgPool3d/**/input:2x0x4x4x4/**
      - torch.nn.AvgPool3d/**/input:5x0x8x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.ChannelShuffle/**/input:1x0x2x2/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Number of groups to divide channels in must be positive. Value of groups:#"
    reason: the backward pass shuffles with channels / groups as its groups, which is 0 when there are no channels
  - select:
      - torch.nn.CrossMapLRN2d/**/input:2x0x5x6/**
      - torch.nn.CrossMapLRN2d/**/input:2x0x6x4/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: it reads the first channel of an input that has none
  - select: torch.nn.EmbeddingBag/**/input:8/**
    verdict: crash
    phase: forward
    reason: with indices but no offsets, and so no bags, the call crashes
    link: https://github.com/pytorch/pytorch/issues/175370
  - select:
      - torch.nn.GroupNorm/**/input:4x6x0/**
      - torch.nn.GroupNorm/**/input:5x6x0x4/**
      - torch.nn.GroupNorm/doc1/**/input:*x0/**
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give a NaN weight gradient instead of zeros
  - select:
      - torch.nn.InstanceNorm1d/doc1/**/input:0x*/**
      - torch.nn.InstanceNorm1d/table2/**/input:0x3x5
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - torch.nn.InstanceNorm2d/doc1/**/input:0x*/**
      - torch.nn.InstanceNorm2d/table2/**/input:0x3x6x6
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - torch.nn.InstanceNorm3d/**/input:0x8x6x7x4/**
      - torch.nn.InstanceNorm3d/table2/**/input:0x3x4x4x4
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - torch.nn.LPPool1d/**/input:*x0x*/**
      - torch.nn.LPPool1d/**/input:0x7/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.LPPool2d/**/input:0x7x7/**
      - torch.nn.LPPool2d/**/input:1x0x7x7/**
      - torch.nn.LPPool2d/**/input:5x0x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.LPPool3d/**/input:0x4x4x4/**
      - torch.nn.LPPool3d/**/input:1x0x4x4x4/**
      - torch.nn.LPPool3d/**/input:5x0x8x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.LazyInstanceNorm1d/**/input:0x4x6/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select: torch.nn.LazyInstanceNorm2d/**/input:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select: torch.nn.LazyInstanceNorm3d/**/input:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select: torch.nn.MaxPool1d/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.MaxPool2d/**/input:0x7x7/**
      - torch.nn.MaxPool2d/**/input:1x0x7x7/**
      - torch.nn.MaxPool2d/**/input:5x0x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.MaxPool3d/**/input:2x0x5x5x5/**
      - torch.nn.MaxPool3d/**/input:5x0x8x7x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.MaxUnpool1d/**/input:1x0x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.MaxUnpool2d/**/input:1x0x2x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.MaxUnpool3d/**/input:2x0x3x5x6/**/indices:2x0x3x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.MultiLabelMarginLoss/**/input:0x*/**/target:0x*/**
    verdict: uninitialised
    phase: forward
    reason: the sum or mean over an empty batch is never written
  - select: torch.nn.MultiMarginLoss/**/input:0x*/**/target:0/**
    verdict: uninitialised
    phase: forward
    reason: the sum or mean over an empty batch is never written
  - select:
      - torch.nn.PixelShuffle/**/input:*x0/**
      - torch.nn.PixelShuffle/**/input:0x9x4x4/**
      - torch.nn.PixelShuffle/**/input:1x9x0x4/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: the backward pass calls pixel_unshuffle, which returns an empty input unchanged, so the gradient has the output's shape
    link: https://github.com/pytorch/pytorch/pull/192816
  - select:
      - torch.nn.PixelUnshuffle/**/input:0x1x12x12/**
      - torch.nn.PixelUnshuffle/**/input:1x0x12x12/**
    verdict: wrong-shape
    phase: forward
    reason: an empty input comes back in its own shape, not unshuffled
    link: https://github.com/pytorch/pytorch/pull/192816
  - select: torch.nn.PixelUnshuffle/**/input:0x0x12x12/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Function PixelUnshuffleBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: an empty input comes back in its own shape, so the backward pass gives a gradient of another
  - select:
      - torch.nn.ReflectionPad1d/**/input:*x0x*/**
      - torch.nn.ReflectionPad1d/**/input:0x3/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.ReflectionPad2d/**/input:0x4x5/**
      - torch.nn.ReflectionPad2d/**/input:1x0x3x3/**
      - torch.nn.ReflectionPad2d/**/input:3x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.ReflectionPad3d/**/input:0x3x4x5/**
      - torch.nn.ReflectionPad3d/**/input:1x0x2x2x2/**
      - torch.nn.ReflectionPad3d/**/input:3x0x3x3x3/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.ReplicationPad1d/**/input:*x0x*/**
      - torch.nn.ReplicationPad1d/**/input:0x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.ReplicationPad2d/**/input:0x4x5/**
      - torch.nn.ReplicationPad2d/**/input:1x0x3x3/**
      - torch.nn.ReplicationPad2d/**/input:3x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.ReplicationPad3d/**/input:0x4x5x6/**
      - torch.nn.ReplicationPad3d/**/input:3x0x5x6x7/**
      - torch.nn.ReplicationPad3d/**/input:5x0x4x6x7/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.Unfold/**/input:2x0x3x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.Upsample/**/input:1x0x2x2/**
      - torch.nn.Upsample/doc2/**/input:1x1x0x2/**
      - torch.nn.Upsample/doc2/**/input:1x1x2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.UpsamplingBilinear2d/**/input:1x0x2x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.UpsamplingNearest2d/**/input:1x0x2x2/**
      - torch.nn.UpsamplingNearest2d/**/input:1x1x0x2/**
      - torch.nn.UpsamplingNearest2d/**/input:1x1x2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.adaptive_avg_pool1d/**/input:3x0x4/**
      - torch.nn.functional.adaptive_avg_pool1d/**/input:3x4x4/**
      - torch.nn.functional.adaptive_avg_pool1d/**/input:8x8/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.adaptive_avg_pool2d/**/input:1x0x4x4/**
      - torch.nn.functional.adaptive_avg_pool2d/**/input:1x4x4x4/**
      - torch.nn.functional.adaptive_avg_pool2d/**/input:4x4x4/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.adaptive_avg_pool3d/**/input:1x6x4x3x0/**
      - torch.nn.functional.adaptive_avg_pool3d/table2/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_avg_pool3d/**/input:4x4x4x4/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool1d/**/input:3x0x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool1d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool1d/**/output_size:0/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool1d_with_indices/**/output_size:0/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool2d/**/input:1x0x4x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.adaptive_max_pool2d/**/input:1x4x4x4/**
      - torch.nn.functional.adaptive_max_pool2d/**/input:4x4x4/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool2d_with_indices/**/input:2x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool2d_with_indices/**/output_size:0/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.adaptive_max_pool3d/**/input:1x0x4x3x5/**
      - torch.nn.functional.adaptive_max_pool3d/**/input:4x0x3x5/**
      - torch.nn.functional.adaptive_max_pool3d/**/input:4x4x0x5/**
      - torch.nn.functional.adaptive_max_pool3d/**/input:4x4x3x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool3d_with_indices/**/input:2x0x3x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.adaptive_max_pool3d_with_indices/**/output_size:0/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.avg_pool1d/**/input:2x0x9/**
      - torch.nn.functional.avg_pool1d/doc1/input:1x0x7
      - torch.nn.functional.avg_pool1d/table1/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.avg_pool2d/**/input:1x0x4x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.avg_pool3d/**/input:1x0x4x4x4/**
      - torch.nn.functional.avg_pool3d/**/input:1x0x4x5x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.batch_norm/**/input:3x0x3x4/**/running_mean:0/**
      - torch.nn.functional.batch_norm/table1/input:5x0x5/running_mean:0/running_var:0/weight:0/bias:0
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no channels it reads element 0 of the empty weight or bias
  - select:
      - torch.nn.functional.bilinear/**/input1:*x0/**/weight:5x0x4/**
      - torch.nn.functional.bilinear/**/input1:0/**/weight:5x0x4/**
      - torch.nn.functional.bilinear/**/input2:0/**/weight:5x3x0/**
      - torch.nn.functional.bilinear/**/input2:8x0/**/weight:5x3x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an input with no features is reshaped to [-1, 0], which is ambiguous, so the call raises instead of giving the bias
  - select:
      - torch.nn.functional.channel_shuffle/**/input:1x0x2x2/**
      - torch.nn.functional.channel_shuffle/**/input:1x0x5x5/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Number of groups to divide channels in must be positive. Value of groups:#"
    reason: the backward pass shuffles with channels / groups as its groups, which is 0 when there are no channels
  - select:
      - torch.nn.functional.conv1d/**/input:0x5/**/weight:1x0x3/**
      - torch.nn.functional.conv1d/**/input:8x0x7/**/weight:*x0x*/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (pytorch#120944)"
  - select: torch.nn.functional.conv1d/**/input:2x0x4/**/groups:0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: "refused on purpose: there must be a group (the check in its kernel)"
  - select:
      - torch.nn.functional.conv1d/**/weight:0x4x3/**
      - torch.nn.functional.conv1d/**/weight:0x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.conv2d/**/input:0x5x5/**/weight:1x0x2x3/**
      - torch.nn.functional.conv2d/**/input:1x0x5x5/**/weight:6x0x3x3/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (pytorch#120944)"
  - select:
      - torch.nn.functional.conv2d/**/weight:0x4x2x3/**/bias:0/**
      - torch.nn.functional.conv2d/doc1/**/weight:0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.conv3d/**/input:1x0x4x4/**
      - torch.nn.functional.conv3d/**/input:1x4x0x4/**
      - torch.nn.functional.conv3d/**/input:1x4x4x0/**
      - torch.nn.functional.conv3d/**/input:3x9x3x0x9/**/weight:3x3x3x0x9/**
      - torch.nn.functional.conv3d/**/input:3x9x3x1x0/**/weight:3x3x3x1x0/**
      - torch.nn.functional.conv3d/**/weight:0x5x3x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.conv3d/**/input:6x0x8x4x6/**/weight:7x0x3x3x3/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (pytorch#120944)"
  - select: torch.nn.functional.conv_transpose1d/**/weight:4x0x5/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: torch.nn.functional.conv_transpose1d/**/input:6x0x8/**/weight:0x7x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.conv_transpose2d/**/input:1x0x5x5/**/weight:0x6x3x3/**
      - torch.nn.functional.conv_transpose2d/**/weight:4x0x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: non-empty #D or #D weight tensor expected, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.conv_transpose3d/**/weight:5x0x3x3x3/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: torch.nn.functional.conv_transpose3d/**/input:6x0x8x4x6/**/weight:0x7x3x3x3/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.ctc_loss/table1/log_probs:7x0x5/targets:0x6/input_lengths:0/target_lengths:0
    verdict: divergent
    phase: forward
    error: "RuntimeError: log_probs tensor must not be empty"
    reason: "refused on purpose: CTC takes no empty input (the check in its kernel)"
  - select: torch.nn.functional.embedding_bag/**/offsets:0/**
    verdict: crash
    phase: forward
    reason: with indices but no offsets, and so no bags, the call crashes
    link: https://github.com/pytorch/pytorch/issues/175370
  - select: torch.nn.functional.fractional_max_pool2d/**/input:1x0x4x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.fractional_max_pool3d/**/input:2x0x5x5x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.group_norm/**/input:1x6x0/**
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give a NaN weight gradient instead of zeros
  - select: torch.nn.functional.instance_norm/**/input:5x0x5/**/running_mean:0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - torch.nn.functional.interpolate/**/input:2x0x4/**
      - torch.nn.functional.interpolate/**/input:2x0x4x4/**
      - torch.nn.functional.interpolate/table3/input:2x0x4x4x4
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.lp_pool1d/**/input:0x3/**
      - torch.nn.functional.lp_pool1d/plain1/**/input:0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.lp_pool2d/**/input:0x4x6/**
      - torch.nn.functional.lp_pool2d/**/input:2x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.lp_pool3d/**/input:0x4x5x6/**
      - torch.nn.functional.lp_pool3d/**/input:2x0x3x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.max_pool1d/**/input:1x0x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_pool1d_with_indices/**/input:0x3/**
      - torch.nn.functional.max_pool1d_with_indices/plain1/**/input:0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.max_pool2d/**/input:1x0x3x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_pool2d_with_indices/**/input:0x4x6/**
      - torch.nn.functional.max_pool2d_with_indices/**/input:2x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.max_pool3d/**/input:1x0x3x6x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_pool3d_with_indices/**/input:0x4x5x6/**
      - torch.nn.functional.max_pool3d_with_indices/**/input:2x0x3x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_unpool1d/**/input:1x0x1/**/indices:1x0x1/**
      - torch.nn.functional.max_unpool1d/**/input:1x0x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_unpool2d/**/input:1x0x1x2/**
      - torch.nn.functional.max_unpool2d/**/input:1x0x1x3/**/indices:1x0x1x3/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.max_unpool3d/**/input:1x0x1x2x2/**
      - torch.nn.functional.max_unpool3d/**/input:1x0x1x3x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.multi_margin_loss/**/input:0x5/**/target:0/**
    verdict: uninitialised
    phase: forward
    reason: the sum or mean over an empty batch is never written
  - select:
      - torch.nn.functional.one_hot/**/tensor:*x0/**
      - torch.nn.functional.one_hot/table1
    verdict: divergent
    phase: forward
    error: "RuntimeError: Can not infer total number of classes from empty tensor."
    reason: "refused on purpose: no labels imply no classes (the check in its kernel)"
  - select:
      - torch.nn.functional.pad/**/input:5x3x0x4/**
      - torch.nn.functional.pad/table2/input:1x0x3
      - torch.nn.functional.pad/table3/input:3x0x5x5
      - torch.nn.functional.pad/table5/input:5x0x4x4
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.pdist/**/input:0x5/**
    verdict: crash
    phase: backward
    reason: the backward pass of pdist crashes when there are no points
    link: https://github.com/pytorch/pytorch/issues/197099
  - select:
      - torch.nn.functional.pixel_shuffle/**/input:0x9x4x4/**
      - torch.nn.functional.pixel_shuffle/**/input:1x9x0x4/**
      - torch.nn.functional.pixel_shuffle/doc1/**/input:*x0/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: the backward pass calls pixel_unshuffle, which returns an empty input unchanged, so the gradient has the output's shape
    link: https://github.com/pytorch/pytorch/pull/192816
  - select:
      - torch.nn.functional.pixel_unshuffle/**/input:0x1x12x12/**
      - torch.nn.functional.pixel_unshuffle/**/input:1x0x12x12/**
    verdict: wrong-shape
    phase: forward
    reason: an empty input comes back in its own shape, not unshuffled
    link: https://github.com/pytorch/pytorch/pull/192816
  - select: torch.nn.functional.pixel_unshuffle/**/input:0x0x12x12/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Function PixelUnshuffleBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: an empty input comes back in its own shape, so the backward pass gives a gradient of another
  - select:
      - torch.nn.functional.unfold/**/input:0x4x6/**
      - torch.nn.functional.unfold/**/input:2x0x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.upsample/**/input:2x0x5x6/**
      - torch.nn.functional.upsample/plain1/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.functional.upsample_bilinear/**/input:2x0x4x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.functional.upsample_nearest/**/input:2x0x4x4/**
      - torch.nn.functional.upsample_nearest/table1/**/input:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.grad.conv1d_input/**/input_size0:0/**
      - torch.nn.grad.conv1d_input/**/input_size1:0/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv1d_input/**/input_size2:0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.grad.conv1d_weight/**/input:0x1x3/**
      - torch.nn.grad.conv1d_weight/**/weight_size1:0/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv1d_weight/**/input:1x1x0/**/grad_output:1x1x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.grad.conv2d_input/**/input_size1:0/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv2d_input/**/input_size2:0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select: torch.nn.grad.conv2d_weight/**/input:0x1x3x3/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv2d_weight/**/input:1x1x0x3/**/grad_output:1x1x0x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.grad.conv3d_input/**/input_size0:0/**
      - torch.nn.grad.conv3d_input/**/input_size1:0/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv3d_input/**/weight:0x8x2x3x3/**/grad_output:2x0x9x8x18/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.nn.grad.conv3d_weight/**/input:0x8x10x10x7/**/grad_output:0x4x9x8x5/**
      - torch.nn.grad.conv3d_weight/**/weight_size1:0/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
  - select: torch.nn.grad.conv3d_weight/**/weight_size0:0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "refused on purpose: convolution, pooling, padding and resampling take an empty batch, and no other length of 0 (the checks in their kernels)"
  - select:
      - torch.norm_except_dim/**/x:0x3/**
      - torch.norm_except_dim/plain1/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: it reshapes with a length of -1, which is ambiguous when there are no rows
  - select:
      - torch.orgqr/**/input:*x0/**/tau:0/**
      - torch.orgqr/**/input:0x1x5x5/**/tau:0x1x5/**
      - torch.orgqr/**/input:2x0x5x5/**/tau:2x0x5/**
      - torch.orgqr/**/input:2x1x0x0/**/tau:2x1x0/**
      - torch.orgqr/**/input:2x1x5x0/**/tau:2x1x0/**
      - torch.orgqr/**/input:2x1x5x5/**/tau:2x1x0/**
      - torch.orgqr/**/input:5x5/**
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select:
      - torch.ormqr/**/input:0x0/**/tau:0/**
      - torch.ormqr/table1/input:0x5/tau:0/other:0x5
      - torch.ormqr/table1/input:5x0/tau:0/other:5x0
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select:
      - torch.quantile/**/input:0x3/**
      - torch.quantile/**/input:3x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
  - select: torch.stft/**/input:0x5/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: centring pads an empty batch as an image with no channels, which reflect padding refuses
  - select:
      - torch.trapezoid/**/x:3x0/**
      - torch.trapezoid/**/y:*x0/**/x:0/**
      - torch.trapezoid/**/y:0x0/**/x:*x0/**
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - torch.trapezoid/**/y:0/**/x:0/**
      - torch.trapezoid/**/y:2x0/**
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - torch.trapz/**/y:0/**/x:0/**
      - torch.trapz/**/y:2x0/**
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select: torch.unique/**/input:0x0x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
    reason: "refused on purpose: unique along an axis takes no other axis of length 0 (the check in its kernel)"
  - select: torch.Tensor.to_dense/**/indices:0x*/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: 'len(size) == sparse_dim + dense_dim' is not satisfied: len(size) = 2, sparse_dim = 0, dense_dim = 0"
  - select:
      - torch.Tensor.sparse_mask/**/indices:0x5/**
      - torch.sparse.sum/**/indices:0x3/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: 'len(size) == sparse_dim + dense_dim' is not satisfied: len(size) = 4, sparse_dim = 0, dense_dim = 2"
  - select: torch.nn.utils.rnn.pad_packed_sequence/**/input:3x0/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: Cannot pack empty tensors."
  - select: torch.nn.utils.rnn.unpack_sequence/**/sequences2:0/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: Length of all samples has to be greater than 0, but found an element in 'lengths' that is <= 0"
  - select: torch.nn.utils.rnn.unpack_sequence/**/sequences2:1/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: `lengths` array must be sorted in decreasing order when `enforce_sorted` is True. You can pass `enforce_sorted=False` to ..."
  - select: torch.nn.utils.rnn.pad_packed_sequence/**/input:0x*/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: index_select(): self indexing axis dim should be positive"
  - select:
      - torch.Tensor.to_dense/**/indices:2x0/**/values:2/**
      - torch.Tensor.to_dense/**/indices:2x2/**/values:0/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: indices and values must have same nnz, but got nnz from indices: 0, nnz from values: 2"
  - select:
      - torch.Tensor.sparse_mask/**/x:5x5x2x2/**/indices:2x0/**
      - torch.Tensor.sparse_mask/**/x:5x5x2x2/**/values:0x2x2
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: indices and values must have same nnz, but got nnz from indices: 0, nnz from values: 5"
  - select:
      - torch.sparse.sum/**/indices:2x0/**/values:3x2x3/**
      - torch.sparse.sum/**/indices:2x3/**/values:0x*/**
      - torch.sparse.sum/doc1/indices:2x0/values:3x2x0
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: indices and values must have same nnz, but got nnz from indices: 3, nnz from values: 0"
  - select:
      - torch.sparse.sum/**/indices:2x0/**/values:0x2x0
      - torch.sparse.sum/**/indices:2x3/**/values:3x0x3
      - torch.sparse.sum/**/indices:2x3/**/values:3x2x0
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: values has incorrect size, expected [3, 2, 3], got [3, 2, 0]"
  - select:
      - torch.Tensor.sparse_mask/**/x:5x5x2x2/**/values:*x0x*/**
      - torch.Tensor.sparse_mask/**/x:5x5x2x2/**/values:5x2x0/**
    verdict: unsupported
    reason: "an argument cannot be made: RuntimeError: values has incorrect size, expected [5, 2, 2], got [5, 0, 2]"
  - select: torch.nn.factory_kwargs
    verdict: unsupported
    reason: "it has no example, and no plain call works: AttributeError: 'Tensor' object has no attribute 'keys'"
  - select: torch.distributions.Transform
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError:"
  - select:
      - torch.distributions.biject_to
      - torch.distributions.transform_to
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Cannot transform Tensor constraints"
  - select: torch.sparse.log_softmax
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::_sparse_log_softmax' with arguments from the 'CPU' backend. This could be because the ..."
  - select: torch.sparse.softmax
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::_sparse_softmax' with arguments from the 'CPU' backend. This could be because the operator ..."
  - select: torch.hspmm
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::hspmm' with arguments from the 'CPU' backend. This could be because the operator doesn't ..."
  - select: torch.Tensor.int_repr
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::int_repr' with arguments from the 'CPU' backend. This could be because the operator ..."
  - select: torch.Tensor.q_per_channel_axis
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::q_per_channel_axis' with arguments from the 'CPU' backend. This could be because the ..."
  - select: torch.Tensor.q_per_channel_scales
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::q_per_channel_scales' with arguments from the 'CPU' backend. This could be because the ..."
  - select: torch.Tensor.q_per_channel_zero_points
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::q_per_channel_zero_points' with arguments from the 'CPU' backend. This could be because ..."
  - select: torch.Tensor.q_scale
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::q_scale' with arguments from the 'CPU' backend. This could be because the operator doesn't ..."
  - select: torch.Tensor.q_zero_point
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::q_zero_point' with arguments from the 'CPU' backend. This could be because the operator ..."
  - select: torch.Tensor.qscheme
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::qscheme' with arguments from the 'CPU' backend. This could be because the operator doesn't ..."
  - select: torch.Tensor.sparse_resize_
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::sparse_resize_' with arguments from the 'CPU' backend. This could be because the operator ..."
  - select: torch.Tensor.sparse_resize_and_clear_
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Could not run 'aten::sparse_resize_and_clear_' with arguments from the 'CPU' backend. This could be because the ..."
  - select: torch.nn.RNNCellBase
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Module [RNNCellBase] is missing the required \"forward\" function"
  - select: torch.nn.functional.affine_grid
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: affine_grid only supports 4D and 5D sizes, for 2D and 3D affine transforms, respectively. Got size [1, 1]."
  - select: torch.nn.utils.rnn.pack_padded_sequence
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 2D cpu Long tensor"
  - select: torch.cosine_embedding_loss
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: 0D or 1D target tensor expected, multi-target not supported"
  - select: torch.Tensor.resize
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Boolean value of Tensor with more than one value is ambiguous"
  - select: torch.nn.utils.clip_grad_value_
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Expected !nested_tensorlist[0].empty() to be true, but got false. (Could this error message be improved? If so, please ..."
  - select: torch.nn.functional.fold
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Expected size of input's dimension 1 to be divisible by the product of kernel_size, but got input.size(1)=3 and ..."
  - select: torch.embedding_bag
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Expected tensor for argument #1 'indices' to have one of the following scalar types: Long, Int; but got ..."
  - select: torch.nn.functional.grouped_mm
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Have to provide offsets if there is a 2d matrix, or no offset if both matrices are 3d"
  - select: torch.nn.functional.conv_tbc
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: Input must have 3 dims: time, batch, in_channel"
  - select: torch.Tensor.map_
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: The expanded size of the tensor (3) must match the existing size (4) at non-singleton dimension 0. Target sizes: [3, ..."
  - select: torch.Tensor.symeig
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: This function was deprecated since version 1.9 and is now removed. The default behavior has changed from using the ..."
  - select: torch.Tensor.eig
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: This function was deprecated since version 1.9 and is now removed. `torch.linalg.eig` returns complex tensors of dtype ..."
  - select: torch.Tensor.lstsq
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: This function was deprecated since version 1.9 and is now removed. `torch.lstsq` is deprecated in favor of ..."
  - select: torch.Tensor.solve
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: This function was deprecated since version 1.9 and is now removed. `torch.solve` is deprecated in favor of ..."
  - select: torch.Tensor.coalesce
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: coalesce expected sparse coordinate tensor layout but got Strided"
  - select: torch.Tensor.indices
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: indices expected sparse coordinate tensor layout but got Strided"
  - select: torch.Tensor.is_coalesced
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: is_coalesced expected sparse coordinate tensor layout but got Strided"
  - select: torch.Tensor.reinforce
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: reinforce() was removed."
  - select: torch.nn.utils.vector_to_parameters
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: shape '[4]' is invalid for input of size 12"
  - select:
      - torch.Tensor.smm
      - torch.Tensor.sspaddmm
      - torch.saddmm
      - torch.smm
      - torch.sspaddmm
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: tensor.sspaddmm(...) can only be called on sparse tensors"
  - select: torch.Tensor.float_power_
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: the base given to float_power_ has dtype Float but the operation's result requires dtype Double"
  - select: torch.Tensor.values
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: values expected sparse tensor layout but got Strided"
  - select: torch.Tensor.apply_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: 'Tensor' object is not callable"
  - select:
      - torch.distributions.ReshapeTransform
      - torch.nn.AdaptiveLogSoftmaxWithLoss
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: 'int' object is not iterable"
  - select: torch.Tensor.chalf
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: Got unsupported ScalarType ComplexHalf"
  - select: torch.Tensor.is_shared
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: Tensor.is_shared() takes 1 positional argument but 3 were given"
  - select: torch.Tensor.ccol_indices
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: TensorBase.ccol_indices() takes no arguments (2 given)"
  - select: torch.Tensor.is_distributed
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: TensorBase.is_distributed() takes no arguments (2 given)"
  - select: torch.Tensor.row_indices
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: TensorBase.row_indices() takes no arguments (2 given)"
  - select: torch.adaptive_max_pool1d
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: adaptive_max_pool1d() takes 2 positional arguments but 3 were given"
  - select: torch.affine_grid_generator
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: affine_grid_generator(): argument 'size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.alpha_dropout
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: alpha_dropout(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.alpha_dropout_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: alpha_dropout_(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.batch_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm() missing 6 required positional argument: \"running_mean\", \"running_var\", \"training\", \"momentum\", \"eps\", ..."
  - select: torch.batch_norm_backward_elemt
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_backward_elemt() missing 5 required positional argument: \"invstd\", \"weight\", \"sum_dy\", \"sum_dy_xmu\", \"count\""
  - select: torch.batch_norm_backward_reduce
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_backward_reduce() missing 5 required positional argument: \"invstd\", \"weight\", \"input_g\", \"weight_g\", \"bias_g\""
  - select: torch.batch_norm_elemt
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_elemt() missing 3 required positional argument: \"mean\", \"invstd\", \"eps\""
  - select: torch.batch_norm_gather_stats
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_gather_stats() missing 5 required positional argument: \"running_mean\", \"running_var\", \"momentum\", \"eps\", \"count\""
  - select: torch.batch_norm_gather_stats_with_counts
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_gather_stats_with_counts() missing 5 required positional argument: \"running_mean\", \"running_var\", \"momentum\", ..."
  - select: torch.batch_norm_stats
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_stats() takes 2 positional arguments but 3 were given"
  - select: torch.batch_norm_update_stats
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: batch_norm_update_stats() missing 1 required positional arguments: \"momentum\""
  - select: torch.ccol_indices_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: ccol_indices_copy() takes 1 positional argument but 3 were given"
  - select: torch.choose_qparams_optimized
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: choose_qparams_optimized(): argument 'numel' (position 2) must be int, not Tensor"
  - select: torch.Tensor.as_subclass
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: cls must be a type (got Tensor)"
  - select: torch.col_indices_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: col_indices_copy() takes 1 positional argument but 3 were given"
  - select: torch.compiled_with_cxx11_abi
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: compiled_with_cxx11_abi() takes 0 positional arguments but 3 were given"
  - select: torch.nn.init.constant
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: constant_() takes 2 positional arguments but 3 were given"
  - select: torch.convolution
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: convolution() missing 6 required positional argument: \"stride\", \"padding\", \"dilation\", \"transposed\", \"output_padding\", ..."
  - select: torch.crow_indices_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: crow_indices_copy() takes 1 positional argument but 3 were given"
  - select: torch.ctc_loss
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: ctc_loss() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.dropout
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: dropout(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.dropout_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: dropout_(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.embedding_renorm_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: embedding_renorm_(): argument 'max_norm' (position 3) must be float, not Tensor"
  - select: torch.empty_quantized
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: empty_quantized() takes 2 positional arguments but 3 were given"
  - select: torch.Tensor.index
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: expected a dimension specifyer but found tensor([[0.7930, 0.0547, 0.0664, 0.0215],"
  - select: torch.feature_alpha_dropout
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: feature_alpha_dropout(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.feature_alpha_dropout_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: feature_alpha_dropout_(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.feature_dropout
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: feature_dropout(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.feature_dropout_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: feature_dropout_(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.frobenius_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: frobenius_norm(): argument 'dim' (position 2) must be tuple of ints, not Tensor"
  - select: torch.fused_moving_avg_obs_fake_quant
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: fused_moving_avg_obs_fake_quant() missing 8 required positional argument: \"running_min\", \"running_max\", \"scale\", ..."
  - select: torch.grid_sampler
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: grid_sampler(): argument 'interpolation_mode' (position 3) must be int, not Tensor"
  - select: torch.gru
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: gru() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.gru_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: gru_cell() missing 1 required positional arguments: \"w_hh\""
  - select: torch.hsmm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: hspmm() takes 2 positional arguments but 3 were given"
  - select: torch.indices_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: indices_copy() takes 1 positional argument but 3 were given"
  - select: torch.instance_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: instance_norm() missing 6 required positional argument: \"running_mean\", \"running_var\", \"use_input_stats\", \"momentum\", ..."
  - select: torch.int_repr
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: int_repr() takes 1 positional argument but 3 were given"
  - select: torch.is_distributed
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_distributed() takes 1 positional argument but 3 were given"
  - select: torch.is_neg
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_neg() takes 1 positional argument but 3 were given"
  - select: torch.Tensor.is_pinned
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_pinned() takes from 0 to 1 positional arguments but 2 were given"
  - select: torch.Tensor.is_same_size
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_same_size() takes 1 positional argument but 2 were given"
  - select: torch.is_same_size
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_same_size() takes 2 positional arguments but 3 were given"
  - select: torch.is_signed
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: is_signed() takes 1 positional argument but 3 were given"
  - select: torch.distributions.register_kl
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: issubclass() arg 1 must be a class"
  - select: torch.lstm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: lstm() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.lstm_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: lstm_cell(): argument 'hx' (position 2) must be tuple of Tensors, not Tensor"
  - select: torch.Tensor.map2_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: map2_() missing 1 required positional arguments: \"callable\""
  - select: torch.max_pool1d
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: max_pool1d(): argument 'kernel_size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.max_pool1d_with_indices
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: max_pool1d_with_indices(): argument 'kernel_size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.max_pool2d
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: max_pool2d(): argument 'kernel_size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.max_pool3d
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: max_pool3d(): argument 'kernel_size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.native_dropout
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: native_dropout(): argument 'p' (position 2) must be float, not Tensor"
  - select: torch.native_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: native_norm() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.poisson_nll_loss
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: poisson_nll_loss(): argument 'log_input' (position 3) must be bool, not Tensor"
  - select: torch.q_per_channel_axis
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: q_per_channel_axis() takes 1 positional argument but 3 were given"
  - select: torch.q_per_channel_scales
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: q_per_channel_scales() takes 1 positional argument but 3 were given"
  - select: torch.q_per_channel_zero_points
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: q_per_channel_zero_points() takes 1 positional argument but 3 were given"
  - select: torch.q_scale
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: q_scale() takes 1 positional argument but 3 were given"
  - select: torch.q_zero_point
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: q_zero_point() takes 1 positional argument but 3 were given"
  - select: torch.quantized_gru_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: quantized_gru_cell() missing 11 required positional argument: \"w_hh\", \"b_ih\", \"b_hh\", \"packed_ih\", \"packed_hh\", ..."
  - select: torch.quantized_lstm_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: quantized_lstm_cell(): argument 'hx' (position 2) must be tuple of Tensors, not Tensor"
  - select: torch.quantized_max_pool3d
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: quantized_max_pool3d(): argument 'kernel_size' (position 2) must be tuple of ints, not Tensor"
  - select: torch.quantized_rnn_relu_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: quantized_rnn_relu_cell() missing 11 required positional argument: \"w_hh\", \"b_ih\", \"b_hh\", \"packed_ih\", \"packed_hh\", ..."
  - select: torch.quantized_rnn_tanh_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: quantized_rnn_tanh_cell() missing 11 required positional argument: \"w_hh\", \"b_ih\", \"b_hh\", \"packed_ih\", \"packed_hh\", ..."
  - select: torch.Tensor.resize_as_sparse_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: resize_as_sparse_() takes 1 positional argument but 2 were given"
  - select: torch.resize_as_sparse_
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: resize_as_sparse_() takes 2 positional arguments but 3 were given"
  - select: torch.rnn_relu
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: rnn_relu() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.rnn_relu_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: rnn_relu_cell() missing 1 required positional arguments: \"w_hh\""
  - select: torch.rnn_tanh
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: rnn_tanh() received an invalid combination of arguments - got (Tensor, Tensor, Tensor), but expected one of:"
  - select: torch.rnn_tanh_cell
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: rnn_tanh_cell() missing 1 required positional arguments: \"w_hh\""
  - select: torch.row_indices_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: row_indices_copy() takes 1 positional argument but 3 were given"
  - select: torch.scalar_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: scalar_tensor() takes 1 positional argument but 3 were given"
  - select: torch.select_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: select_copy(): argument 'dim' (position 2) must be int, not Tensor"
  - select: torch.split_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: split_copy(): argument 'split_size' (position 2) must be int, not Tensor"
  - select: torch.threshold
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: threshold(): argument 'threshold' (position 2) must be Number, not Tensor"
  - select: torch.Tensor.to_padded_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: to_padded_tensor(): argument 'padding' (position 1) must be float, not list"
  - select: torch.StaticModule
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: torch._C.StaticModule: No constructor defined!"
  - select: torch.Tensor.unsafe_split_with_sizes
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: unsafe_split_with_sizes(): argument 'split_sizes' (position 1) must be tuple of ints, not Tensor"
  - select: torch.unsafe_split_with_sizes
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: unsafe_split_with_sizes(): argument 'split_sizes' (position 2) must be tuple of ints, not Tensor"
  - select: torch.values_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: values_copy() takes 1 positional argument but 3 were given"
  - select: torch.view_as_complex_copy
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: view_as_complex_copy() takes 1 positional argument but 3 were given"
  - select: torch.nn.init.sparse
    verdict: unsupported
    reason: "it has no example, and no plain call works: ValueError: only one element tensors can be converted to Python scalars"
  - select:
      - torch.Tensor.dense_dim
      - torch.Tensor.dim
      - torch.Tensor.is_conj
      - torch.Tensor.is_contiguous
      - torch.Tensor.is_inference
      - torch.Tensor.is_neg
      - torch.Tensor.is_set_to
      - torch.Tensor.is_signed
      - torch.Tensor.ndimension
      - torch.Tensor.nelement
      - torch.Tensor.numpy
      - torch.Tensor.sparse_dim
      - torch.Tensor.to_mkldnn
      - torch.Tensor.type
      - torch.is_conj
      - torch.is_inference
      - torch.is_vulkan_available
      - torch.nn.utils.clip_grads_with_norm_
    verdict: unsupported
    reason: "it has no example, and no plain call works: it gives no tensor"
  - select:
      - torch.distributions.kl_divergence
      - torch.nn.utils.rnn.invert_permutation
    verdict: unsupported
    reason: "it has no example, and no plain call works: no call of it has a length to empty"
  - select: torch.fft.rfftfreq
    verdict: unsupported
    reason: "it has no example, and no plain call works: none has a length"
  - select:
      - torch.nn.functional.assert_int_or_pair
      - torch.nn.functional.boolean_dispatch
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter arg_name"
  - select: torch.distributions.IndependentTransform
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter base_transform"
  - select: torch.nn.utils.fuse_conv_bn_eval
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter conv"
  - select:
      - torch.masked.as_masked_tensor
      - torch.masked.masked_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter data"
  - select: torch.func.grad_and_value
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter func"
  - select: torch.nn.utils.fuse_linear_bn_eval
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter linear"
  - select: torch.nn.RNNBase
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter mode"
  - select: torch.distributions.ComposeTransform
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter parts"
  - select: torch.func.replace_all_batch_norm_modules_
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter root"
  - select:
      - torch.nn.functional.scaled_grouped_mm
      - torch.nn.functional.scaled_mm
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter scale_recipe_a"
  - select:
      - torch.Tensor.get_device
      - torch.nn.utils.convert_conv2d_weight_memory_format
      - torch.nn.utils.convert_conv3d_weight_memory_format
      - torch.sparse.to_sparse_semi_structured
    verdict: unsupported
    reason: "its example does not run: AssertionError: Torch not compiled with CUDA enabled"
  - select: torch.distributions.MixtureSameFamily
    verdict: unsupported
    reason: "its example does not run: NameError: name 'D' is not defined"
  - select: torch.func.functional_call
    verdict: unsupported
    reason: "its example does not run: NameError: name 'Foo' is not defined"
  - select:
      - torch.as_tensor
      - torch.from_numpy
    verdict: unsupported
    reason: "its example does not run: NameError: name 'numpy' is not defined"
  - select: torch.Tensor.requires_grad_
    verdict: unsupported
    reason: "its example does not run: NameError: name 'preprocess' is not defined"
  - select: torch.Stream
    verdict: unsupported
    reason: "its example does not run: RuntimeError: PyTorch is not linked with support for cuda devices"
  - select: torch.sparse.check_sparse_tensor_invariants
    verdict: unsupported
    reason: "its example does not run: RuntimeError: `crow_indices[..., -1] == nnz` is not satisfied."
  - select: torch.nn.TransformerDecoder
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: AssertionError: embed_dim must be divisible by num_heads"
  - select: torch.distributions.Poisson
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: NotImplementedError: \"poisson_cpu\" not implemented for 'Long'"
  - select: torch.nn.utils.remove_spectral_norm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: ValueError: spectral_norm of 'weight' not found in Linear(in_features=40, out_features=10, bias=True)"
  - select: torch.nn.utils.remove_weight_norm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: ValueError: weight_norm of 'weight' not found in Linear(in_features=20, out_features=40, bias=True)"
  - select: torch.masked.is_masked_tensor
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: a tensor of int64 cannot be read"
  - select: torch.sparse.as_sparse_gradcheck
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: an argument of type function cannot be written as code"
  - select: torch.func.stack_module_state
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: an argument of type type cannot be written as code"
  - select:
      - torch.broadcast_shapes
      - torch.nn.utils.skip_init
      - torch.nn.utils.spectral_norm
      - torch.nn.utils.weight_norm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: it gives no tensor"
  - select: torch.nn.TransformerEncoder
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: it is too large to be made hundreds of times"
  - select:
      - torch.Event
      - torch.Tensor.element_size
      - torch.can_cast
      - torch.distributions.CumulativeDistributionTransform
      - torch.distributions.Independent
      - torch.distributions.LKJCholesky
      - torch.nn.Unflatten
      - torch.nn.functional.fractional_max_pool2d_with_indices
      - torch.nn.functional.fractional_max_pool3d_with_indices
      - torch.nn.init.calculate_gain
      - torch.promote_types
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: no call of it has a length to empty"
  - select:
      - torch.nn.functional.lp_pool1d/plain2/**/input:3x0/**
      - torch.nn.functional.lp_pool3d/**/input:2x4x0x5x6/**
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: torch.segment_reduce/**/offsets:5/**
    verdict: unsupported
    reason: "the framework leaves this undefined: unsafe=True skips the checks of the segments (its documentation)"
  - select:
      - torch.native_batch_norm/**/x:3x2x3x4/**/x3:0/**
      - torch.native_batch_norm/**/x:5x5x5/**/x3:0/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: Function NativeBatchNormBackward0 returned an invalid gradient at index 2 - got [2] but expected shape compatible with [0]"
  - select:
      - torch.Tensor.scatter_add/**/x:10x5/**/src:5x5/**
      - torch.scatter_add/**/input:10x5/**/src:5x5/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: Function ScatterAddBackward0 returned an invalid gradient at index 1 - got [0, 5] but expected shape compatible with [5, 5]"
  - select:
      - torch.Tensor.scatter/**/x:10x5/**/src:5x5/**
      - torch.scatter/**/input:10x5/**/src:5x5/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: Function ScatterBackward0 returned an invalid gradient at index 1 - got [0, 5] but expected shape compatible with [5, 5]"
  - select:
      - torch.Tensor.scatter_reduce/like1/**/x:10x5/**/src:5x5/**
      - torch.Tensor.scatter_reduce/like3/**/x:10x5/**/src:5x5/**
      - torch.scatter_reduce/table1/**/input:10x5/**/src:5x5/**
      - torch.scatter_reduce/table3/**/input:10x5/**/src:5x5/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: Function ScatterReduceBackward0 returned an invalid gradient at index 1 - got [0, 5] but expected shape compatible with ..."
  - select:
      - torch.linalg.qr/**/A:3x4x0/**
      - torch.qr/**/input:3x4x0/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: The QR decomposition is not differentiable when mode='complete' and nrows > ncols."
  - select:
      - torch.Tensor.scatter_reduce/like2/**/x:10x5/**/src:5x5/**
      - torch.scatter_reduce/table2/**/input:10x5/**/src:5x5/**
      - torch.scatter_reduce/table4/**/input:10x5/**/src:5x5/**
      - torch.scatter_reduce/table5/**/input:10x5/**/src:5x5/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: The size of tensor a (5) must match the size of tensor b (0) at non-singleton dimension 0"
  - select:
      - torch.Tensor.slice_inverse/**/x:3x3/**
      - torch.slice_inverse/**/x:3x3/**
    verdict: unsupported
    reason: "unexpected-error with no zero length too: RuntimeError: expected src to have a size equal to the slice of self. src size = [3, 3], slice size = [0, 0]"
  - select:
      - torch.Tensor.resize_/**/x:*x0/**
      - torch.Tensor.resize_/**/x:0x*/**
      - torch.Tensor.resize_/**/x:5x0x5/**
      - torch.Tensor.resize_as_/**/tensor:3x3/**
      - torch.Tensor.resize_as_/**/tensor:3x4/**
      - torch.resize_as_/**/x2:5x5x5/**
    verdict: unsupported
    reason: "uninitialised with no zero length too: output holds unwritten memory"
  - select:
      - torch.squeeze/**/input:5x0x5x0/**
      - torch.squeeze/**/input:5x0x5x1/**
      - torch.squeeze/doc1/input:2x0x2x0x2
      - torch.squeeze/doc1/input:2x0x2x1x2
      - torch.squeeze/doc1/input:2x1x2x0x2
      - torch.squeeze/table1/**/input:5x1x5x0/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [2, 0, 2, 2], which is not 3-D"
  - select:
      - torch.Tensor.squeeze/**/x:5x0x5x0/**
      - torch.Tensor.squeeze/**/x:5x0x5x1/**
      - torch.Tensor.squeeze/like1/**/x:*x0/**
      - torch.Tensor.squeeze_/**/x:5x0x5x0/**
      - torch.Tensor.squeeze_/**/x:5x0x5x1/**
      - torch.Tensor.squeeze_/like1/**/x:*x0/**
      - torch.squeeze_copy/**/x:*x0/**
      - torch.squeeze_copy/**/x:5x0x5x1/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [5, 0, 5], which is not 2-D"
  - select: torch.linalg.lstsq/**/A:1x3x0/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output[1] has shape [2, 0], which is not 1-D"
