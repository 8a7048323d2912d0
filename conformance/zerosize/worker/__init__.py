"""Runs in the framework's environment, and so needs only Python 3.10, NumPy 1.24 and the framework."""
