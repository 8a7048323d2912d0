"""The rule book as Markdown, which is docs/rules.md."""

import pkgutil
import re
import sys
from collections.abc import Iterator

from zerosize.conventions import BEYOND_STANDARD
from zerosize.reference import book
from zerosize.reference.registry import all_rules
from zerosize.reference.rulebook import Rule

_INTRODUCTION = """\
# Rules

Every expectation rests on one of these rules, and each result names it. `zerosize rules` generates this page.

| Basis | Meaning |
|---|---|
| standard | The Array API standard, 2025.12, says so. |
| arithmetic | It follows from the op's definition. |
| agreement | The major frameworks agree. If too few of them have an op, it is what they agree on for ops like it. |
| contested | Frameworks differ on purpose. Matching a listed alternative is `divergent`, and no fault. |

A result cites the standard only if the standard has the op, takes its dtype and arguments, and demands the outcome. It
has no `addmm` and no float16, and asks for no error when `fft` gets a bad axis. Such a call cites the rule's twin,
whose name ends in `-beyond-standard`.
"""


def rules_page() -> str:
    return "\n".join([_INTRODUCTION, *(line for name, rules in _chapters().items() for line in _chapter(name, rules))])


def _chapters() -> dict[str, list[Rule]]:
    unplaced = dict.fromkeys(rule for rule in all_rules().values() if not rule.id.endswith(BEYOND_STANDARD))
    names = sorted((module.name for module in pkgutil.iter_modules(book.__path__)), key=lambda name: name != "core")
    chapters = {}
    for name in names:
        declared = vars(sys.modules[f"{book.__name__}.{name}"]).values()
        chapters[name] = [rule for rule in declared if isinstance(rule, Rule) and unplaced.pop(rule, True) is None]
    return chapters | ({"your own": list(unplaced)} if unplaced else {})


def _chapter(name: str, rules: list[Rule]) -> Iterator[str]:
    yield f"## {name.capitalize()}\n\n| Rule | Basis | Says | Source |\n|---|---|---|---|"
    for rule in rules:
        yield _row(f"`{rule.id}`", rule.basis, rule.text, rule.source)
        if rule.basis == "standard":
            yield _row(f"`{rule.beyond_standard.id}`", rule.beyond_standard.basis, "The same.", "")
        for each in rule.alternatives:
            yield _row(f"`{rule.id}/{each.name}`", f"alternative: {', '.join(each.followers)}", each.text, each.source)
    yield ""


def _row(name: str, *cells: str) -> str:
    return "| " + " | ".join([name, *(re.sub(r"([|*<])", r"\\\1", cell) for cell in cells)]) + " |"
