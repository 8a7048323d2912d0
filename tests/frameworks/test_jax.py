import os
import subprocess

EMPTY_DETERMINANT = "linalg.det/any-dimension/x:0x0/float32"
COMPLEX_GRADIENT = "sin/vector/x:0/complex64/wrt:x"
NEEDS_VALUES = "nonzero/any-dimension/x:0x3/float32"
# Its scripts are made of the adapter's own hooks.
WITHOUT_IDIOM = """
import dataclasses, jax_adapter
def load(options):
    return dataclasses.replace(jax_adapter.load(options), idiom=None)
"""
# An empty gradient cannot show which of the two conventions it follows.
CONJUGATE_CHECK = """
import os
z = np.array([0.5 + 1j], "complex64")
(gradient,) = backward(call, [to_tensor(z, "complex64")], [0], None, {0: to_tensor(np.ones(1), "complex64")})
np.testing.assert_allclose(gradient, np.cos(z).conj(), rtol=1e-5)
os.write(2, b"conjugated")
"""


def test_a_selection_is_green_on_the_baseline(zerosize, framework):
    expected = {EMPTY_DETERMINANT: "pass", f"{EMPTY_DETERMINANT}/wrt:x": "unexpected-error", COMPLEX_GRADIENT: "pass"}
    done = zerosize("run", *expected, "-b", f"jax@{framework('jax')}", "-j1")
    assert done.verdicts == expected
    assert done.status == 0


def test_jit_is_green_and_claims_no_call_that_it_cannot_compile(zerosize, framework):
    expected = {NEEDS_VALUES: "unsupported", COMPLEX_GRADIENT: "pass"}
    done = zerosize("run", *expected, "-b", f"jax:jit@{framework('jax')}", "-j1")
    assert done.verdicts == expected
    assert "which jit does not have" in done.results_path.read_text()
    assert done.status == 0


def test_a_jit_script_compiles_both_passes_even_where_jit_is_switched_off(zerosize, framework, tmp_path):
    python = framework("jax")
    (tmp_path / "hooks.py").write_text(WITHOUT_IDIOM)
    script = zerosize("repro", COMPLEX_GRADIENT, "-b", f"hooks.py:jit@{python}")
    assert script.status == 0, script.err
    switches = {"JAX_LOG_COMPILES": "1", "JAX_DISABLE_JIT": "1"}
    source = script.out + CONJUGATE_CHECK
    done = subprocess.run([python, "-c", source], env=os.environ | switches, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "conjugated" in done.stderr
    assert "Finished XLA compilation of jit(call)" in done.stderr
    assert "Finished XLA compilation of jit(<lambda>)" in done.stderr


def test_an_absent_device_is_refused(zerosize, framework):
    done = zerosize("run", "sin", "-b", f"jax:cuda99@{framework('jax')}", "-j1")
    assert done.status == 2
    assert "cuda99 is neither the option jit nor a device" in done.err


def test_a_call_that_needs_values_is_no_fault_under_vmap(zerosize, framework):
    ids = [
        "getitem/masks/x:2x2/key:scalar@bool=false/float32/check:vmap",
        "repeat/counts-of-zero/x:2x3/counts:3=0,0,0/axis:1/float32/check:vmap",
    ]
    done = zerosize("run", *ids, "-b", f"jax@{framework('jax')}", "--tier", "full", "-j1")
    assert [each["verdict"] for each in done.results] == ["unsupported"] * 2
