"""The Python front: what `zerosize.run` and its like stand for."""
