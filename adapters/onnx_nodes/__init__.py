"""The table of ONNX nodes that the `onnxruntime` and `openvino` adapters share. It imports neither runtime."""
