"""Run by test_tensorflow.py in TensorFlow's interpreter. Prints what the framework says of each of the options."""

import json
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "conformance"))

from zerosize.adapter import Unsupported  # noqa: E402
from zerosize.worker.definitions import Definitions  # noqa: E402
from zerosize.worker.loading import load_adapter  # noqa: E402


def load(options):
    return load_adapter(ROOT / "adapters" / "tensorflow_adapter", options.split("+") if options else [])


def refusal(options):
    try:
        load(options)
    except ValueError as error:
        return str(error)


def context(tf):
    if tf.executing_eagerly():
        return "eager"
    return "xla" if tf.__internal__.get_enclosing_xla_context() else "graph"


def exercise(tf, adapter):
    contexts = []

    def gather(x, index):
        contexts.append(context(tf))
        return [tf.gather(x, index)]

    tensors = [adapter.to_tensor(np.ones((3, 2)), "float32"), adapter.to_tensor(np.ones(0), "int64")]
    outputs = adapter.forward(gather, tensors, [0])
    [gradient] = adapter.backward(gather, tensors, [0], outputs, {0: adapter.to_tensor(np.ones((0, 2)), "float32")})
    try:
        adapter.forward(lambda x: [tf.linalg.eigvals(x[:2])], tensors[:1], [])
        uncompilable = "ran"
    except Unsupported:
        uncompilable = "unsupported"
    return {"contexts": contexts, "gradient": adapter.to_numpy(gradient).tolist(), "uncompilable": uncompilable}


def misinferred(tf, adapter):
    def claim_five(x):
        found = tf.unique(x).y
        found.set_shape([5])
        return [found]

    [output] = adapter.forward(claim_five, [adapter.to_tensor(np.ones(0), "float32")], [])
    return {"declared": adapter.describe(output)[0], "exported": adapter.to_numpy(output).shape}


def copied_functions(adapter):
    found = Definitions()
    for hook in ("forward", "backward"):
        found.add_function(getattr(adapter, hook), hook)
    return [block.partition("(")[0] for block in found.blocks if block.startswith("def ")]


if __name__ == "__main__":
    load("").setup()
    tensorflow = sys.modules["tensorflow"]
    evidence = {path or "eager": exercise(tensorflow, load(path)) for path in ("", "graph", "xla")}
    evidence["misinferred"] = misinferred(tensorflow, load("graph"))
    evidence["copied"] = copied_functions(load("graph"))
    evidence["refused"] = {options: refusal(options) for options in ("cuda99", "jit", "graph+xla")}
    print(json.dumps(evidence))
