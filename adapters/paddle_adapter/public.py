"""What `zerosize sweep` calls."""

from zerosize.adapter import Refuses
from zerosize.public import Intends, Public, RulesOut

from .conventions import NO_FILTERS, NO_PIXELS, NO_ROOM

_MODULES = """
    nn.functional nn nn.utils linalg fft signal geometric vision.ops vision.transforms audio.functional audio.features
    text metric distribution sparse sparse.nn sparse.nn.functional incubate incubate.nn incubate.nn.functional autograd
"""
_LEFT_OUT = """
    load save *async_save* batch summary flops set_* get_* enable_* disable_* *_enabled no_grad seed manual_seed in_*
    is_compiled_with_* *_dlpack check_shape *_guard
    create_parameter DataParallel Model LazyGuard ParamAttr *Place autocast
    nn.Layer nn.Layer*List nn.LayerDict nn.Module* nn.Parameter* nn.ClipGrad*
    vision.ops.read_file vision.ops.decode_jpeg
    text.Conll05st text.Imdb text.Imikolov text.Movielens text.UCIHousing text.WMT* incubate.LookAhead
    incubate.ModelAverage incubate.inference autograd.backward autograd.PyLayer* autograd.saved_tensors_hooks
    Tensor.cuda Tensor.pin_memory Tensor.backward Tensor.register_* Tensor.data_ptr Tensor.*strides Tensor.stride
"""

_CHECK = "a check that is written for it"
_REFUSALS = [
    Refuses(("*[Cc]onv*", "*[Pp]ool*"), f"{NO_FILTERS}|{NO_ROOM}", "a filter is needed, and room for it", _CHECK),
    Refuses(("*.interpolate", "*[Uu]psampl*"), NO_PIXELS, "resampling takes and gives no empty image", _CHECK),
    Refuses(("*.repeat_interleave",), r"Input\(RepeatsTensor\) can't be 0", "counts must have an entry", _CHECK),
    Refuses(("*.ctc_loss", "*.CTCLoss"), "The input size can not be zero", "CTC takes no empty logits", _CHECK),
    Refuses(("*.rnnt_loss", "*.RNNTLoss"), "should be greater than zero", "RNN-T takes no empty logits", _CHECK),
    Refuses(("*.istft",), "x should not be an empty tensor", "istft takes no empty tensor", _CHECK),
    Refuses(
        ("*.local_response_norm", "*.LocalResponseNorm"),
        "Expected every dim's size to be larger than 0",
        "it takes an empty batch, and no other length of 0",
        _CHECK,
    ),
    Refuses(("*.fft.*",), r"Invalid fft n-point \(0\)", "a transform needs a point", _CHECK),
    Refuses(
        ("*.Beta", "*.Dirichlet"),
        "`concentration` parameter must be at least one dimensional",
        "a Dirichlet distribution, which Beta is built on, takes no empty concentration",
        _CHECK,
    ),
    Refuses(
        ("*.power_to_db",),
        "Cannot perform reduction along an axis",
        "top_db is measured from the peak of the whole tensor, and an empty one has no peak",
        "its documentation",
    ),
]
_INTENDED = [
    Intends(("*.conv?d",), "shape", "no input channels give no output channels", "Paddle#73691", ("weight", 1)),
    Intends(("*.GroupNorm",), "values", "empty groups give the weight a gradient of NaN", "Paddle#73152"),
]

PUBLIC = Public(
    modules=["paddle", *(f"paddle.{name}" for name in _MODULES.split()), "paddle.Tensor"],
    left_out=[f"paddle.{name}" for name in _LEFT_OUT.split()],
    aliases={"paddle": "paddle", "F": "paddle.nn.functional"},
    guesses={"dtype": "'float32'"},
    refusals=_REFUSALS,
    intended=_INTENDED,
    ruled_out=[RulesOut(("*quantile",), "q", "there must be a level", "the check of a list of levels")],
    kernel=r"(?:_C_ops\.|self\.(?=_[gs]etitem))(\w+)\(",
    parameter="dict({layer}.named_parameters())[{name!r}]",
)
