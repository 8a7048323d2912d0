"""The kinds of check that follow a forward pass. A new one is a module in this folder that calls `register`."""

import importlib
import pkgutil
from collections.abc import Collection
from functools import cache

from zerosize.cases.variants import Variant
from zerosize.checks.base import CHECKS, Check
from zerosize.checks.gradient import GRADIENT


@cache
def all_checks() -> Collection[Check]:
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        importlib.import_module(module.name)
    return CHECKS.values()


def check_of(variant: Variant) -> Check | None:
    """None if the variant has only a forward pass. A `wrt` alone means gradients, so their ids name no check."""
    return CHECKS[variant.check] if variant.check else GRADIENT if variant.wrt else None
