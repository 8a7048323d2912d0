"""Bindings: a module for each family of ops."""
