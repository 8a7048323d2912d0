"""The adapters for ONNX Runtime and OpenVINO, and the table of nodes that they share."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from zerosize.results.causes import gist


@pytest.fixture(scope="module", params=["onnxruntime", "openvino"])
def runtime(request):
    return request.param


@pytest.fixture(scope="module")
def evidence(runtime, framework, tmp_path_factory):
    """With a stand-in for OpenVINO's telemetry on the path, which ends the process if it is imported."""
    folder = tmp_path_factory.mktemp("telemetry")
    (folder / "openvino_telemetry.py").write_text("raise SystemExit('telemetry was loaded')")
    env = os.environ | {"PYTHONPATH": str(folder), "OPENBLAS_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "0"}
    command = [framework(runtime), Path(__file__).with_name("onnx_probe.py"), runtime]
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_usage_is_not_reported(runtime, evidence):
    assert evidence["telemetry"] == ["1" if runtime == "onnxruntime" else "0", False]


def test_the_environment_has_no_telemetry_package(framework):
    packages = [path.name for path in framework("openvino").parents[1].glob("lib/*/site-packages/openvino*")]
    assert "openvino" in packages
    assert not [name for name in packages if "telemetry" in name]


def test_loading_starts_no_thread_so_a_worker_can_fork(evidence):
    assert evidence["threads"] == 1


def test_lengths_are_symbols_unless_static_and_a_weight_is_no_input(evidence):
    assert "g (float[x_0,x_1] x) =>" in evidence["symbolic"]
    assert "g (float[0,3] x) =>" in evidence["static"]


def test_each_weight_gets_its_own_model_which_keeps_all_of_float32(evidence):
    assert evidence["by_weight"] == [1, 1 + 2**-20]


def test_a_nodes_error_is_raised_by_a_model_that_has_run_before(evidence):
    assert evidence["mismatch"][0] == "nothing"
    assert re.search("broadcast|mismatch", evidence["mismatch"][1])


def test_an_error_starts_with_what_went_wrong(runtime, evidence):
    words = (
        "Fail: Reshape: The input tensor cannot be" if runtime == "onnxruntime" else "RuntimeError: [cpu]reshape: the"
    )
    assert evidence["reshape"].startswith(words)


def test_a_misread_initializer_is_named_as_the_cause(runtime, evidence):
    misread = "RuntimeError: the initializer 'weight' has shape [0, 3], but is read with shape []"
    assert evidence["no rows"].partition("\n")[0] == (misread if runtime == "openvino" else "nothing")


@pytest.mark.parametrize("runtime", ["onnxruntime"], indirect=True)
def test_errors_inside_one_expanded_node_are_one_cause(evidence):
    first, second = evidence["expanded"]
    assert first != second
    assert (
        gist(first) == gist(second) == "Fail: GroupNormalization is expanded into other nodes, and one of those fails"
    )


def test_a_dtype_that_onnx_does_not_allow_is_unsupported(evidence):
    assert evidence["cosine"] == "Unsupported: ONNX's node for this op takes no int64"


def test_absent_devices_and_unknown_options_are_refused(runtime, evidence):
    kind = "provider" if runtime == "onnxruntime" else "device"
    assert evidence["refused"]["cuda99"].startswith(f"ValueError: {runtime} has no {kind} cuda99 here")
    assert "its other option is static" in evidence["refused"]["fast"]
    assert evidence["refused"]["cpu+gpu"] == "ValueError: name one device, not cpu and gpu"


@pytest.mark.parametrize("runtime", ["onnxruntime"], indirect=True)
def test_cuda_names_its_provider_and_never_falls_back_to_the_cpu(evidence):
    started, fell_back = evidence["cuda"]
    assert started == {
        "ending": "nothing",
        "providers": [["CUDAExecutionProvider", {"device_id": 1, "use_tf32": 0}]],
        "no fallback": "1",
    }
    assert "cannot run on cuda1 here: CUDAExecutionProvider did not start" in fell_back["ending"]


def test_every_binding_is_right_on_onnx_runtime(zerosize, framework):
    done = zerosize("check-adapter", f"onnxruntime@{framework('onnxruntime')}")
    assert done.status == 0, done.out
    assert "not exercised" not in done.out
    assert int(done.out.partition("bindings right: ")[2].partition(",")[0]) >= 150


def test_a_script_holds_the_model_as_text_and_shows_the_crash(zerosize, framework):
    python = framework("onnxruntime")
    variant = "einsum/two-operands/equation:bhqd,bhkd=bhqk/xs:0x2x3x4+0x2x3x4/float32"
    script = zerosize("repro", variant, "-b", f"onnxruntime@{python}").out
    assert 't0 = Einsum<equation = "bhqd,bhkd->bhqk">(xs_0, xs_1)' in script
    assert len(script.splitlines()) < 40
    marked = script.replace("  # works", "; print('worked', flush=True)")
    done = subprocess.run([python, "-c", marked], capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("worked\n", -signal.SIGFPE)


def test_a_script_lays_out_weights_with_numpy_and_does_not_spell_them_out(zerosize, framework):
    python = framework("onnxruntime")
    variant = "lstm/any-dimension/x:0x3x4/h:3x5/c:3x5/weight_ih:20x4/weight_hh:20x5/bias:20/final_state:true/float32"
    script = zerosize("repro", variant, "-b", f"onnxruntime@{python}").out
    assert "np.split(weight_ih, 4)" in script
    assert "np.array(" not in script
    done = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert "AssertionError" in done.stderr


def test_nodes_that_openvino_skips_are_one_finding(zerosize, framework, tmp_path):
    results = tmp_path / "results.jsonl"
    cases = ["avg_pool1d/padding-alone", "fft.fft/one-point"]
    zerosize("run", *cases, "-b", f"openvino@{framework('openvino')}", "--results", results)
    found = json.loads(zerosize("report", results, "--format", "json", "-o", "-").out)
    (unwritten,) = [each for each in found if each["verdict"] == "uninitialised"]
    assert sorted(unwritten["ops"]) == ["avg_pool1d", "fft.fft"]
