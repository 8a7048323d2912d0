"""What the variants of a finding share, and comparable passing variants of the same op lack."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from zerosize.results.result import Result

_MOST_ABOUT_THE_CALL = 2
_MOST_DTYPES = 3

Facts = tuple[str, ...]  # about a call's shapes and parameters, the most telling first


class Setting(NamedTuple):
    """How a call was made."""

    dtype: str
    wrt: tuple[str, ...]
    spelling: str
    layout: str


Profiles = defaultdict[Facts, set[Setting]]

_shared_setting = lru_cache(maxsize=None)(Setting)


def setting(result: Result) -> Setting:
    wrt = tuple(result.get("wrt", ()))
    return _shared_setting(result.get("dtype", ""), wrt, result.get("spelling", ""), result.get("layout", ""))


def facts(result: Result, family: str) -> Iterator[str]:
    shapes = {name: tensor["shape"] for name, tensor in result["inputs"].items()}
    params = result["params"]
    if shapes and "axis" in params:
        reduces = family == "reductions" or "keepdims" in params
        first = next(iter(shapes.values()))
        axis = params["axis"]
        axes = list(range(len(first))) if axis is None and reduces else axis if isinstance(axis, list) else [axis]
        # Elsewhere an axis may count in the output, as that of `stack` does.
        if (reduces or family == "indexing") and axes and all(_is_axis(each, len(first)) for each in axes):
            role = "reduced" if reduces else "indexed"
            empty = any(first[each] == 0 for each in axes)
            yield f"when the {role} axis is {'empty' if empty else 'not empty'}"
    for name, shape in shapes.items():
        yield f"when {name} is {'empty' if 0 in shape else 'not empty'}"
    for name, value in params.items():
        yield f"with {name}={value}"
    for name, shape in shapes.items():
        if 0 in shape[-1:]:
            yield f"when the last axis of {name} is empty"
        yield from (f"when axis {n} of {name} is empty" for n, length in enumerate(shape) if length == 0)
        yield f"when {name} is {len(shape)}-D"


def _is_axis(axis: object, rank: int) -> bool:
    return isinstance(axis, int) and -rank <= axis < rank


def describe(failing: Profiles, passing: Profiles, phase: str | None) -> list[str]:
    """Each statement holds for every failing variant, and rules out a pass that is otherwise like them."""
    settings = set().union(*failing.values())
    statements = list(_about_the_call(failing, passing, settings))
    dtypes, wrts, spellings, layouts = (sorted(set(values)) for values in zip(*settings, strict=True))

    def twins(field: int) -> set[Setting]:
        """Passes that differ from a failing variant in this field alone, by a value that never fails."""
        fails = {each[field] for each in settings}
        found = set()
        for call, made in failing.items():
            rest = {each[:field] + each[field + 1 :] for each in made}
            passes = passing.get(call, ())
            found |= {each for each in passes if each[field] not in fails and each[:field] + each[field + 1 :] in rest}
        return found

    if len(dtypes) <= _MOST_DTYPES and all(dtypes) and twins(0):
        statements.append(f"only {' or '.join(dtypes)}")
    # A variant with no gradient has no backward pass, so that it passes says nothing of one.
    passing_wrts = [set(each.wrt) for each in twins(1) if each.wrt or phase != "backward"]
    statements += _about_gradients([set(each) for each in wrts], passing_wrts)
    for field, name, values in ((2, "spelling", spellings), (3, "layout", layouts)):
        if all(values) and twins(field):
            statements.append(f"only with the {' or '.join(values)} {name}")
    return statements


def _about_the_call(failing: Profiles, passing: Profiles, settings: set[Setting]) -> Iterator[str]:
    shared = [fact for fact in min(failing) if all(fact in call for call in failing)]
    left = [call for call, made in passing.items() if call not in failing and not made.isdisjoint(settings)]
    for _ in range(_MOST_ABOUT_THE_CALL):
        ruled_out = Counter({fact: sum(fact not in call for call in left) for fact in shared})
        best = max(shared, key=ruled_out.__getitem__, default="")
        if not left or ruled_out[best] * 2 < len(left):  # one that explains little is likely chance
            return
        yield f"only {best}"
        left = [call for call in left if best in call]


def _about_gradients(failing: list[set[str]], passing: list[set[str]]) -> list[str]:
    always, ever = set.intersection(*failing), set().union(*failing)
    needed = sorted(name for name in always if any(name not in each for each in passing))
    spared = sorted({name for each in passing if always <= each for name in each - ever})
    if needed:
        others = f" and {', '.join(spared)} {'does' if len(spared) == 1 else 'do'} not" if spared else ""
        return [f"only when {', '.join(needed)} {'needs' if len(needed) == 1 else 'need'} a gradient{others}"]
    if spared:
        return [f"only when {', '.join(spared)} {'needs' if len(spared) == 1 else 'need'} no gradient"]
    return ["only when an input needs a gradient"] if all(failing) and set() in passing else []
