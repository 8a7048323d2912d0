"""The verbs by which an op's reference cites rules."""

from contextvars import ContextVar
from typing import Any

from zerosize.catalogue.rules import Alternative, Rule

__all__ = [
    "RAISES",
    "Alternative",
    "Citations",
    "Invalid",
    "Rule",
    "Unspecified",
    "allow",
    "allow_gradient",
    "cite",
    "require",
    "specified",
]


class Invalid(ValueError):
    """The call breaks a rule, so a backend must raise."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(f"{rule.id}: {rule.text}")
        self.rule = rule


class Unspecified(Exception):
    """No rule says what the call must do, so it makes no variant."""


RAISES: Any = type("Raises", (), {})()


class Citations:
    """Records what the reference cites within its `with` block."""

    def __init__(self) -> None:
        self.rule: Rule | None = None
        self.allowed: list[tuple[Alternative, Any]] = []
        self.allowed_gradients: list[tuple[Alternative, str, Any]] = []

    def __enter__(self) -> "Citations":
        self._token = _CITATIONS.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _CITATIONS.reset(self._token)


_CITATIONS: ContextVar[Citations | None] = ContextVar("citations", default=None)


def require(condition: Any, rule: Rule) -> None:
    if not condition:
        raise Invalid(rule)


def specified(condition: Any, otherwise: str) -> None:
    if not condition:
        raise Unspecified(otherwise)


def cite(rule: Rule) -> None:
    """This call's result rests on `rule`, not on the op's usual one."""
    if citations := _CITATIONS.get():
        citations.rule = rule


def allow(alternative: Alternative, outcome: Any) -> None:
    """For this call, `outcome` (outputs, or RAISES) is `divergent` and no fault. Cites the alternative's rule."""
    if citations := _CITATIONS.get():
        citations.rule = alternative.rule
        citations.allowed.append((alternative, outcome))


def allow_gradient(alternative: Alternative, name: str, gradient: Any) -> None:
    """For this call, that gradient of the input `name` is `divergent` and no fault."""
    if citations := _CITATIONS.get():
        citations.allowed_gradients.append((alternative, name, gradient))
