"""Scripts as ONNX Runtime's users write them."""

from onnx_nodes.arrays import MARGIN
from onnx_nodes.idiom import OnnxIdiom
from zerosize.idiom import OUT, ScriptCall


class Session(OnnxIdiom):
    def preamble(self, text: str) -> list[str]:
        return ["import os", "os.environ['ORT_DISABLE_TELEMETRY'] = '1'", "import onnx", "import onnxruntime as ort"]

    def run(self, call: ScriptCall, fed: dict[str, str]) -> list[str]:
        unpooled = ["options = ort.SessionOptions()", "options.enable_cpu_mem_arena = False"] * call.is_poisoned
        amid_poison = [
            f"{x} = np.ndarray({x}.shape, {x}.dtype, b'Z' * {2 * MARGIN}, {MARGIN})  # so that a read outside it shows"
            for x in (each.name for each in call.inputs if call.is_poisoned and 0 in each.values.shape)
        ]
        session = f"ort.InferenceSession(model.SerializeToString(){', options' * call.is_poisoned})"
        feed = ", ".join(f"{name!r}: {source}" for name, source in fed.items())
        return [*amid_poison, *unpooled, f"{OUT} = {session}.run(None, {{{feed}}})"]
