"""What a rule is. The rules are in `reference/book`, and the verbs that cite them in `reference/rulebook`."""

from dataclasses import dataclass, field
from typing import Literal

from zerosize.conventions import BEYOND_STANDARD

# standard: Array API 2025.12. agreement: the major frameworks do the same. contested: they differ on purpose.
Basis = Literal["standard", "arithmetic", "agreement", "contested"]

RULES: dict[str, "Rule"] = {}


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    basis: Basis
    text: str
    source: str = ""  # where the basis can be read
    needs_values: bool = False  # breaking it cannot be seen from shapes and dtypes alone
    alternatives: list["Alternative"] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.id in RULES:
            raise ValueError(f"the rule {self.id} is declared twice")
        RULES[self.id] = self
        if self.basis == "standard":
            Rule(self.id + BEYOND_STANDARD, "agreement", self.text, needs_values=self.needs_values)

    @property
    def beyond_standard(self) -> "Rule":
        """A standard rule's twin: it says the same of ops, dtypes and mistakes on which the standard is silent."""
        return RULES[self.id + BEYOND_STANDARD]

    def alternative(
        self, name: str, text: str, followers: tuple[str, ...], source: str, *, must_be_declared: bool = False
    ) -> "Alternative":
        """List another exact outcome, which `followers` document or test at `source`."""
        self.alternatives.append(Alternative(self, name, text, followers, source, must_be_declared))
        return self.alternatives[-1]


@dataclass(frozen=True, eq=False)
class Alternative:
    rule: Rule
    name: str
    text: str
    followers: tuple[str, ...]
    source: str
    must_be_declared: bool = False  # it does not excuse an adapter that has no conventions

    @property
    def id(self) -> str:
        return f"{self.rule.id}/{self.name}"
