"""Spellings and layouts run in `full`, so a fault that only one of them has is found, and named."""

import pytest

from support import CASES, toy_with

ENTRY_POINTS = """
from functools import partial
from zerosize.adapter import Binding

def subtract_into(x, y):
    x.array -= y.array
    return x

def entry(name, x, result):
    return spoiled(result, "wrong-shape") if name == BROKEN and x.array.size == 0 else result

def made_by(name, array):
    tensor = Tensor(array)
    tensor.made_by = name
    return tensor

SLICES = {0: 'layout:stepped', 1: 'layout:sliced', 2: 'layout:offset'}
Adapter = partial(Adapter, strided=True)
OPS |= {
    "subtract": {
        "function": "entry(getattr(x, 'made_by', ''), x, apply(subtract, [x, y]))",
        "method": "entry('via:method', x, apply(subtract, [x, y]))",
        "in-place": Binding("entry('via:in-place', x, subtract_into(x, y))", in_place=True),
    },
    "getitem": "made_by(SLICES[key[0].start], x.array[key])",
    "permute_dims": "made_by('layout:transposed', x.array.transpose(axes))",
    "broadcast_to": "made_by('layout:expanded', np.broadcast_to(x.array, shape))",
}
"""
NAMES = ["via:method", "via:in-place", "layout:sliced", "layout:transposed", "layout:expanded", "layout:offset"]


def run_with_fault_in(name, tier, here, folder):
    adapter = toy_with(folder, f"BROKEN = {name!r}\n{ENTRY_POINTS}")
    return here("run", "subtract/broadcast", "-b", adapter, "--cases", CASES, "--tier", tier, "-j1")


@pytest.mark.parametrize("name", NAMES)
def test_full_finds_a_fault_of_one_entry_point(here, tmp_path, name):
    done = run_with_fault_in(name, "full", here, tmp_path)
    failed = {variant: verdict for variant, verdict in done.verdicts.items() if verdict != "pass"}
    assert set(failed.values()) == {"wrong-shape"}
    assert set(failed) == {variant for variant in done.verdicts if name in variant.split("/")}
    assert done.status == 1


def test_quick_runs_only_the_usual_spelling_and_layout(here, tmp_path):
    done = run_with_fault_in("via:method", "quick", here, tmp_path)
    assert not [variant for variant in done.verdicts if "via:" in variant or "layout:" in variant]
    assert done.status == 0
