"""Ops on sparse tensors. A case gives a dense tensor, and a binding stores its elements that are not zero."""
