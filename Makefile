PYTHON ?= python3
BIN := .venv/bin
OUT := reports/out
PYTEST := $(BIN)/pytest tests -n auto --maxprocesses 4 --dist loadfile -q -rs

torch := torch==2.13.0

# What each framework's own environment holds.
paddle := paddlepaddle==3.3.1 setuptools
paddle-3.0.0 := paddlepaddle==3.0.0 setuptools
jax := jax==0.10.2 jaxlib==0.10.2
tensorflow := tensorflow-cpu==2.22.0
mlx := 'mlx[cpu]==0.32.5' numpy
tinygrad := tinygrad==0.14.0 numpy
cupy := cupy-cuda12x
onnxruntime := onnxruntime==1.32.0 onnx==1.24.0
openvino := onnx==1.24.0 'numpy<2.6'
# Installed without what it requires, which would bring in openvino-telemetry.
openvino-alone := openvino==2026.5.1
ENVS := paddle paddle-3.0.0 jax tensorflow mlx tinygrad cupy onnxruntime openvino

# For `make matrix`. Those that are not installed in .venv run in their own environment.
APART := paddle jax tensorflow mlx onnxruntime openvino
BACKENDS := reference torch numpy array-api:array_api_strict $(foreach name,$(APART),$(name)@.envs/$(name)/bin/python)
TIER ?= smoke
# Selectors or flags that narrow `make run` and `make matrix`.
SELECT ?=
# On Linux, torch's usual build brings several GB of CUDA packages. Give PyTorch's CPU index here to avoid that.
TORCH_INDEX ?=
PYTHON310 ?= python3.10

# Without cached bytecode, each of the many workers that the tests start would compile its framework again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-frameworks matrix envs
.DELETE_ON_ERROR:

run: .venv/installed
	set -f; $(BIN)/zerosize run $(SELECT) --tier full --results $(OUT)/results.jsonl --html $(OUT)/report.html

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(PYTEST) -m "not frameworks"

test-frameworks: envs
	$(PYTEST) -m frameworks

matrix: $(addprefix .envs/,$(APART))
	set -f; $(BIN)/zerosize run $(SELECT) $(addprefix -b ,$(BACKENDS)) --tier $(TIER) \
		--results $(OUT)/matrix.jsonl --html $(OUT)/matrix.html

envs: $(addprefix .envs/,$(ENVS))

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(if $(TORCH_INDEX),$(BIN)/pip install --quiet --index-url '$(TORCH_INDEX)' $(torch))
	$(BIN)/pip install --quiet --editable '.[torch,dev]'
	touch $@

# The oldest that a worker supports. It needs a Python 3.10, so `make envs` leaves it out.
.envs/py310: | .venv/installed
	$(BIN)/uv venv --quiet --python $(PYTHON310) $@
	$(BIN)/uv pip install --quiet --python $@/bin/python 'numpy==1.24.*'

.envs/%: | .venv/installed
	$(if $($*),,$(error there is no environment $*; choose from $(ENVS)))
	$(BIN)/uv venv --quiet --python $(BIN)/python $@
	$(BIN)/uv pip install --quiet --python $@/bin/python $($*) || { rm -rf $@; exit 1; }
	$(if $($*-alone),$(BIN)/uv pip install --quiet --python $@/bin/python --no-deps $($*-alone) || { rm -rf $@; exit 1; })
