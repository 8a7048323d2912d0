"""Lengths written with named dimensions, such as `2*C+1`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zerosize.errors import Problem

_FACTOR = r"(?:\d{1,18}|[A-Z][A-Z0-9_]*)"
_EXPRESSION = re.compile(rf"[+-]?{_FACTOR}(?:[*+-]{_FACTOR})*", re.ASCII)


@dataclass(frozen=True)
class Dim:
    terms: tuple[tuple[int, tuple[str, ...]], ...]  # a sum of a coefficient times names

    @property
    def names(self) -> list[str]:
        return [name for _, names in self.terms for name in names]

    def at(self, sizes: Mapping[str, int]) -> int:
        total = 0
        for term, names in self.terms:
            for name in names:
                term *= sizes[name]
            total += term
        return total


def parse_length(node: Any, what: str) -> int | Dim:
    if isinstance(node, str) and len(node) <= 18 and node.isascii() and node.isdigit():
        return int(node)
    text = re.sub(r"\s*([*+-])\s*", r"\1", node.strip()) if isinstance(node, str) and len(node) < 200 else ""
    if not _EXPRESSION.fullmatch(text):
        got = repr(str(node)[:40]) if isinstance(node, str) else "a list or mapping"
        raise Problem(node, f"{what}: expected a whole number or a capital dimension name such as N or 2*C, not {got}")
    terms = []
    for sign, product in re.findall(r"([+-]?)([^+-]+)", text):
        factors = product.split("*")
        coefficient = math.prod(int(factor) for factor in factors if factor.isdigit())
        terms.append((-coefficient if sign == "-" else coefficient, tuple(f for f in factors if not f.isdigit())))
    dim = Dim(tuple(terms))
    return dim if dim.names else dim.at({})
