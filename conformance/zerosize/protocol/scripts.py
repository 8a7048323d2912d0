"""The parts of the messages by which a worker writes calls as source. The host adds the assertion."""

import math
from typing import Any, NamedTuple

OUT = "out"  # a script's name for the result of its call


class Values(NamedTuple):
    """What a tensor holds, in each way that it may be written."""

    shape: tuple[int, ...]
    dtype: str
    fill: str  # the value of every element, or "" if they differ. It is "1" for an empty tensor
    counts: bool  # whether they are 1, 2, 3 and so on, in row-major order
    literal: str  # a number or nested lists; for a large tensor, the same as `array`
    array: str  # a NumPy array, in the dtype that `to_tensor` takes

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @classmethod
    def read(cls, fields: list[Any]) -> "Values":
        return cls(tuple(fields[0]), *fields[1:])


class Written(NamedTuple):
    lines: list[str]
    results: list[str]  # an expression for each tensor that they give
    leaves_out: bool = True  # whether they also leave all of the call's outputs in `out`


class CallText(NamedTuple):
    inputs: list[str]  # a line for each, and then any others
    lines: list[str]  # they make the call, and take its step
    reusable: int  # how many of the first lines may be left out after a call that has the same
    is_sequence: bool  # whether `out` is
    results: list[str]  # an expression for each result of the step
    for_outputs: list[str]  # any further lines that it takes to have the outputs in `out`


class Terms(NamedTuple):
    """Templates for looking at a tensor, whose source goes in place of `{}`."""

    shape_of: str  # equals a tuple
    dtype_of: str  # equals one of `dtypes`
    dtypes: dict[str, str]
    array_of: str  # a NumPy array; "" if tensors have no values
    list_of: str  # nested lists
    as_float32: str  # for a tensor of bfloat16, before `array_of` or `list_of`
    assert_close: str  # a statement with `{got}`, `{wanted}` (nested lists) and `{atol}`; "" for NumPy's
    is_lazy: bool  # an error of the call may wait until its result is exported
    inferred_fits: str = ""  # statements with `{position}` and `{shape}`; "" if `shape_of` is the inferred shape
