"""What each adapter does for a GPU, over a mock of its framework. tests/engine/test_devices.py shows what follows."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def asked():
    done = subprocess.run([sys.executable, Path(__file__).with_name("device_probe.py")], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def names(calls):
    return [call.partition("(")[0] for call in calls]


@pytest.mark.parametrize(
    ("framework", "last"),
    [
        ("torch", ["accelerator.synchronize"]),
        ("paddle", ["device.synchronize", "base.core._check_last_cuda_error"]),
        ("tensorflow", ["test.experimental.sync_devices"]),
        ("jax", ["block_until_ready"]),
        ("mlx", ["core.synchronize"]),
        ("array-api", ["read_back"]),
    ],
)
def test_it_waits_for_the_device_with_no_result_to_read(asked, framework, last):
    assert names(asked[framework]["synchronise"])[-len(last) :] == last


@pytest.mark.parametrize(
    ("framework", "call"),
    [
        ("torch", "allow_tf32 = False"),
        ("tensorflow", "config.experimental.enable_tensor_float_32_execution(False)"),
        ("jax", "config.update('jax_default_matmul_precision', 'highest')"),
        ("mlx", "MLX_ENABLE_TF32 = 0"),
    ],
)
def test_tf32_is_turned_off(asked, framework, call):
    assert call in asked[framework]["setup"]


def test_paddle_gives_back_its_clean_chunks_before_it_dirties_the_pool(asked):
    assert names(asked["paddle"]["poison"])[:2] == ["device.cuda.empty_cache", "to_tensor"]


def test_poison_is_probed_through_the_framework_wherever_it_has_an_empty(asked):
    assert [name for name, each in asked.items() if not each["has empty"]] == ["mlx"]
