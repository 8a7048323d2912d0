"""Scripts as OpenVINO's users write them."""

from onnx_nodes.idiom import OnnxIdiom
from zerosize.idiom import OUT, ScriptCall


class CompiledModel(OnnxIdiom):
    def preamble(self, text: str) -> list[str]:
        quiet = "sys.modules['openvino_telemetry'] = None  # or importing openvino reports usage"
        return ["import sys", quiet, "import onnx", "import openvino as ov", "core = ov.Core()"]

    def run(self, call: ScriptCall, fed: dict[str, str]) -> list[str]:
        hint = "{'INFERENCE_PRECISION_HINT': 'f32'}"  # by default a CPU may compute in 16 bits
        return [
            f"compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {hint})",
            f"{OUT} = compiled([{', '.join(fed.values())}]).to_tuple()",
        ]
