"""What `zerosize sweep` calls."""

from zerosize.public import Public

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

PUBLIC = Public(
    modules=["paddle", *(f"paddle.{name}" for name in _MODULES.split()), "paddle.Tensor"],
    left_out=[f"paddle.{name}" for name in _LEFT_OUT.split()],
    aliases={"paddle": "paddle", "F": "paddle.nn.functional"},
    guesses={"dtype": "'float32'"},
    parameter="dict({layer}.named_parameters())[{name!r}]",
)
