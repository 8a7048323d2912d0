"""What `zerosize sweep` calls."""

from zerosize.adapter import Refuses
from zerosize.public import Public, Unchecked

_MODULES = "core core.linalg core.fft core.random core.fast nn nn.losses core.array"
_LEFT_OUT = """
    core.load core.save* core.*port_* core.exporter core.set_* core.get_* core.*_memory core.clear_* core.*stream*
    core.*device* core.*compile core.*eval core.synchronize core.random.seed
    core.einsum_path core.fast.*kernel core.as_strided nn.Module
    nn.*Sharded* nn.average_gradients nn.fsdp_*
"""

_CHECK = "a check that is written for it"
_REFUSALS = [
    Refuses(("*.hadamard_transform",), "Does not support empty arrays", "it takes no empty array", _CHECK),
    Refuses(("*.kron",), "Input arrays cannot be empty", "it takes no empty array", _CHECK),
    Refuses(
        ("*[Cc]onv*",),
        r"\[conv\] (Spatial dimensions of input after padding|Padding sizes must)",
        "a convolution, like the one that gives its gradient, needs a filter with an extent and room for it",
        _CHECK,
    ),
]
_UNCHECKED = Unchecked(
    ("*.take", "*.take_along_axis", "*.put_along_axis", "*.Embedding"),
    "MLX checks no index against the length of its axis",
    "Indexing Arrays, in its usage guide",
)

PUBLIC = Public(
    modules=[f"mlx.{name}" for name in _MODULES.split()],
    left_out=[f"mlx.{name}" for name in _LEFT_OUT.split()],
    aliases={"mx": "mlx.core", "nn": "mlx.nn"},
    guesses={"dtype": "mx.float32", "eps": "1e-5"},
    refusals=_REFUSALS,
    unchecked=[_UNCHECKED],
    integer="int32",
)
