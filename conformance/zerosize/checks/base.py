"""What a kind of check must provide."""

import inspect
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Protocol

from zerosize.cases.variants import Variant
from zerosize.checks.expectation import Expected
from zerosize.protocol.messages import Step
from zerosize.protocol.steps import ForwardPass
from zerosize.reference.rulebook import Alternative, Rule
from zerosize.verdicts import Phase


class ScriptTerms(Protocol):
    """Source text for a check's lines of script, which also see the names `call`, `inputs` and `outputs`."""

    def input_weights(self, position: int) -> str: ...

    def output_weights(self, position: int) -> str: ...

    def call_with(self, keyword: str) -> list[str]:
        """Lines that define `call_with`, as `ForwardPass.call_with` gives it."""


class Check(ABC):
    name: str
    hook: str  # the adapter's
    phase: Phase  # of a fault in its step
    rule: Rule
    results: str  # what its step gives, as a key in the results and a name in scripts
    control = ""  # the check that its controls are made with, if its own step is what brings the zero

    @abstractmethod
    def variants(self, of_call: list[Variant], tier: str, has_hook: bool) -> list[Variant]:
        """One call's variants, with this check's own among them if the backend has the hook."""

    @abstractmethod
    def step_argument(self, variant: Variant) -> Any:
        """What JSON can carry, or None if the variant has no step. It must not give away what is expected."""

    @staticmethod
    @abstractmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        """Runs in the worker. Only its source is sent, so it can use nothing but its parameters."""

    @abstractmethod
    def names(self, variant: Variant) -> Sequence[str]:
        """A short one for each result of the step."""

    @abstractmethod
    def expected(self, variant: Variant) -> list[Expected]:
        """For each result of the step."""

    def alternatives(self, variant: Variant) -> Iterable[tuple[Alternative, list[Expected]]]:
        """Other results of the step that a rule lists."""
        return ()

    @abstractmethod
    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        """They do what the step does, and leave a list under the name in `results`."""

    @cached_property
    def sent_step(self) -> Step:
        return Step(self.hook, textwrap.dedent(inspect.getsource(self.step)))


CHECKS: dict[str, Check] = {}


def register(check: Check) -> Check:
    return CHECKS.setdefault(check.name, check)
