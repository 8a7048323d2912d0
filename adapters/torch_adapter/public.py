"""What `zerosize sweep` calls."""

from zerosize.adapter import Refuses
from zerosize.public import Intends, Public, RulesOut, Unchecked

from .conventions import NO_EXTENT

_MODULES = """
    nn.functional nn linalg fft special signal.windows masked nn.init nn.utils nn.utils.rnn nn.grad distributions
    distributions.transforms func autograd.functional sparse
"""
_LEFT_OUT = """
    load save from_file frombuffer *_dlpack import_ir_module* parse_* compile cond while_loop fork wait init_num_threads
    set_* get_* use_* seed *manual_seed initial_seed *_enabled *autocast* *_grad inference_mode prepare_* read_vitals
    thread_safe_generator cudnn_* miopen_* mkldnn_* fbgemm_* sym_* merge_type_from_type_comment unify_type_list
    Script* nn.DataParallel
    nn.Module nn.Module* nn.Parameter* nn.Container nn.functional.*torch_function* Tensor.register_*
    Tensor.cuda Tensor.xpu Tensor.ipu Tensor.mtia Tensor.pin_memory Tensor.share_memory_ Tensor.*storage*
    Tensor.backward Tensor.data_ptr Tensor.const_data_ptr Tensor.record_stream Tensor.set_ Tensor.stride
"""

_SPATIAL = ("*[Cc]onv*", "*[Pp]ool*", "*[Uu]psampl*", "*.interpolate", "*[Ff]old", "*pad*", "*Pad*")
_REFUSALS = [
    Refuses(
        _SPATIAL,
        rf"{NO_EXTENT}|with possibly 0 batch size and other non-zero dimensions|to have non-zero\s+size for non-batch",
        "convolution, pooling, padding and resampling take an empty batch, and no other length of 0",
        "the checks in their kernels",
    ),
    Refuses(("*[Cc]onv*",), "non-positive groups is not supported", "there must be a group", "the check in its kernel"),
    Refuses(("*.ctc_loss", "*.CTCLoss"), "must not be empty", "CTC takes no empty input", "the check in its kernel"),
    Refuses(("*.one_hot",), "Can not infer total number", "no labels imply no classes", "the check in its kernel"),
    Refuses(("*.istft",), "input tensor cannot be empty", "istft takes no empty tensor", "the check in its kernel"),
    Refuses(
        ("torch.native_batch_norm",),
        "input tensor must have at least one element",
        "this kernel leaves an empty batch to batch_norm, which calls it",
        "the check in the kernel",
    ),
    Refuses(
        ("*.unique", "*.unique_consecutive"),
        "so unique cannot be applied",
        "unique along an axis takes no other axis of length 0",
        "the check in its kernel",
    ),
]
_INTENDED = [
    Intends(("torch.combinations",), "shape", "r=0 gives a flat empty tensor", "test_combinations in torch's tests"),
    Intends(("*.conv?d",), "shape", "no input channels give no output channels", "pytorch#120944", ("weight", 1)),
]
_RULED_OUT = [
    RulesOut(("*.conv_transpose?d",), "weight", "a convolution takes no empty filter", "the checks in its kernels"),
]
_UNCHECKED = [
    Unchecked(
        ("torch.segment_reduce",), "unsafe=True skips the checks of the segments", "its documentation", "unsafe=True"
    ),
]

PUBLIC = Public(
    modules=[*(f"torch.{name}" for name in _MODULES.split()), "torch", "torch.Tensor"],
    left_out=[f"torch.{name}" for name in _LEFT_OUT.split()],
    aliases={"torch": "torch", "nn": "torch.nn", "F": "torch.nn.functional", "math": "math"},
    guesses={"dtype": "torch.float64", "training": "True", "train": "True"},
    tables=f"{__package__}.samples",
    tables_need=["expecttest"],
    refusals=_REFUSALS,
    intended=_INTENDED,
    ruled_out=_RULED_OUT,
    unchecked=_UNCHECKED,
    parameter="{layer}.get_parameter({name!r})",
)
