"""What a variant needs of an adapter besides a binding. Take one away, and those variants are no longer made."""

from collections.abc import Mapping
from typing import Any

GRADIENTS = "gradients"
LAYOUTS = "layouts"


def features_of(result: Mapping[str, Any]) -> list[str]:
    """A further kind of check is a feature too, under its own name."""
    features = [GRADIENTS] if result.get("wrt") else []
    if result.get("layout"):
        features.append(LAYOUTS)
    if result.get("check"):
        features.append(result["check"])
    return features
