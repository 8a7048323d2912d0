"""Finds the ops and rules: every module under `ops` and `book` is imported, so a new one needs no listing."""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from zerosize.catalogue.op import REGISTRY, Op
from zerosize.catalogue.rules import RULES, Rule
from zerosize.errors import UsageError, suggestion
from zerosize.reference.more_dtypes import MORE_DTYPES


@cache
def _load() -> None:
    for name in ("zerosize.reference.book", "zerosize.reference.ops"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)
    for dtype, names in MORE_DTYPES.items():
        for op in (REGISTRY[name] for name in names.split()):
            REGISTRY[op.name] = replace(op, dtypes=(*op.dtypes, dtype), more_dtypes=(*op.more_dtypes, dtype))


def all_ops() -> Mapping[str, Op]:
    _load()
    return REGISTRY


def all_rules() -> Mapping[str, Rule]:
    _load()
    return RULES


def find_op(name: str) -> Op:
    if name not in all_ops():
        qualified = [known for known in all_ops() if known.endswith(f".{name}")]
        raise UsageError(f"unknown op {name}: {suggestion(qualified[0] if qualified else name, all_ops())}")
    return all_ops()[name]
