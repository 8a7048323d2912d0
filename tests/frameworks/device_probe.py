"""Loads each adapter for `cuda` over a mock of its framework, and prints what its hooks ask of that, as JSON."""

import json
import os
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from unittest.mock import MagicMock, patch

import numpy as np

ROOT = Path(__file__).parents[2]
sys.path += [str(ROOT / "conformance"), str(ROOT / "adapters")]
MOCKS = {}


class Mocks:
    """An importer that gives a mock for each framework, and its attribute for each of its modules."""

    def find_spec(self, name, path, target=None):
        return ModuleSpec(name, self, is_package=True) if name.partition(".")[0] in MOCKS else None

    def create_module(self, spec):
        parent, _, name = spec.name.rpartition(".")
        return getattr(sys.modules[parent], name) if parent else MOCKS[name]

    def exec_module(self, module):
        module.__version__ = "0"


def asked(name, package, option="cuda", prepare=lambda mock: None):
    mock = MOCKS[package] = MagicMock()
    prepare(mock)
    module = __import__(f"{name}_adapter")
    with patch.object(module, "bind_package", create=True), patch("importlib.metadata.version"):
        adapter = module.load([option])
    calls = {"has empty": adapter.empty is not None}
    for hook, arguments in (("setup", ()), ("synchronise", ([],)), ("poison", ())):
        mock.reset_mock()
        getattr(adapter, hook)(*arguments)
        calls[hook] = [str(call).removeprefix("call.") for call in mock.mock_calls]
    return calls


def with_a_gpu_for_paddle(mock):
    mock.ones.return_value.place.is_cpu_place.return_value = False


def with_a_gpu_for_tensorflow(mock):
    gpu = MagicMock()
    gpu.name = "/physical_device:GPU:0"
    mock.config.list_physical_devices.return_value = [gpu]


def with_a_gpu_for_mlx(mock):
    mock.core.device_count.return_value = 1


def with_arrays_on_a_gpu(mock):
    mock.asarray.return_value.__dlpack_device__ = lambda: (2, 0)
    np.from_dlpack = mock.read_back


sys.meta_path.insert(0, Mocks())
seen = {
    "torch": asked("torch", "torch"),
    "paddle": asked("paddle", "paddle", prepare=with_a_gpu_for_paddle),
    "tensorflow": asked("tensorflow", "tensorflow", prepare=with_a_gpu_for_tensorflow),
    "jax": asked("jax", "jax"),
    "mlx": asked("mlx", "mlx", prepare=with_a_gpu_for_mlx),
    "array-api": asked("array_api", "library", "library", with_arrays_on_a_gpu),
}
seen["torch"]["setup"].append(f"allow_tf32 = {MOCKS['torch'].backends.cudnn.allow_tf32}")
seen["mlx"]["setup"].append(f"MLX_ENABLE_TF32 = {os.environ.get('MLX_ENABLE_TF32')}")
print(json.dumps(seen))
