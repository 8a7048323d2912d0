"""Finds a library's public functions, and calls of them that work."""
