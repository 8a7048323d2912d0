"""What `zerosize sweep` calls. Keras is a library of its own: `--module keras.layers` sweeps its layers."""

from zerosize.adapter import Refuses
from zerosize.public import Intends, Public

from .conventions import NO_EXTENT

_MODULES = "math math.special linalg nn image signal bitwise random sets sparse ragged quantization experimental.numpy"
_LEFT_OUT = """
    load_* print Assert device init_scope name_scope control_dependencies *function Module Variable* Graph* Operation
    get_* register_* no_* executing_eagerly variable_creator_scope CriticalSection *Spec RegisterGradient timestamp
    random.set_* random.get_* random.Generator experimental.numpy.experimental_*
    image.decode_* image.encode_* image.*jpeg* conv conv2d_backprop_*
"""

_REFUSALS = [
    Refuses(
        ("*conv*", "*pool*", "*.image.*"),
        f"{NO_EXTENT}|inner 3 dims of 'image.shape' must be > 0",
        "a filter or an image must have a channel, a height and a width",
        "the checks in their kernels",
    ),
    Refuses(
        ("*.banded_triangular_solve",),
        "must not be an empty tensor",
        "it takes no empty tensor",
        "the check in its kernel",
    ),
    Refuses(
        ("*.ctc_*_decoder", "*.max_pool_with_argmax"),
        "must not be empty",
        "it takes no empty tensor",
        "the check in its kernel",
    ),
    Refuses(("*scatter_nd*",), "specified for empty (out|in)put", "an empty tensor takes no update", "its kernel"),
    Refuses(
        ("*.foldl", "*.foldr"),
        "Tried to read from index 0|Reading from negative indices",
        "with no initializer there must be an element",
        "their documentation",
    ),
    Refuses(
        (), r"Length for attr '\w+' of 0 must be at least", "a list of tensors needs an entry", "the op's definition"
    ),
]
_INTENDED = [
    Intends(
        ("*.map_fn",),
        "shape",
        "with no element to call the function on, only fn_output_signature can give the shape of its result",
        "the branch for no elements in the eager TensorArray's stack",
    ),
]

PUBLIC = Public(
    modules=["tensorflow", *(f"tensorflow.{name}" for name in _MODULES.split())],
    left_out=[f"tensorflow.{name}" for name in _LEFT_OUT.split()],
    aliases={"tf": "tensorflow"},
    guesses={"dtype": "tf.float32", "padding": "'SAME'", "seed": "(1, 2)", "strides": "1", "ksize": "2"},
    refusals=_REFUSALS,
    intended=_INTENDED,
    parameter="{layer}.trainable_variables[{position}]",
    integer="int32",
)
