"""What `zerosize sweep` calls. Keras is a library of its own: `--module keras.layers` sweeps its layers."""

from zerosize.public import Public

_MODULES = "math math.special linalg nn image signal bitwise random sets sparse ragged quantization experimental.numpy"
_LEFT_OUT = """
    load_* print Assert device init_scope name_scope control_dependencies *function Module Variable* Graph* Operation
    get_* register_* no_* executing_eagerly variable_creator_scope CriticalSection *Spec RegisterGradient timestamp
    random.set_* random.get_* random.Generator experimental.numpy.experimental_*
    image.decode_* image.encode_* image.*jpeg* conv conv2d_backprop_*
"""

PUBLIC = Public(
    modules=["tensorflow", *(f"tensorflow.{name}" for name in _MODULES.split())],
    left_out=[f"tensorflow.{name}" for name in _LEFT_OUT.split()],
    aliases={"tf": "tensorflow"},
    guesses={"dtype": "tf.float32", "padding": "'SAME'", "seed": "(1, 2)", "strides": "1", "ksize": "2"},
    parameter="{layer}.trainable_variables[{position}]",
    integer="int32",
)
