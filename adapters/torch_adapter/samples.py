"""The samples in the OpInfo and ModuleInfo tables, which torch ships for its own tests."""

import inspect
import pkgutil
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.testing._internal.common_modules import module_db

from zerosize.public import Sample

_DTYPES = (torch.float32, torch.int64, torch.complex64, torch.bool)
_OPS: dict[str, list[Any]] = defaultdict(list)
for _op in op_db:
    for _name in (_op.name, *(alias.name for alias in _op.aliases)):
        _OPS[f"torch.{_name}"].append(_op)


def samples(dotted: str) -> Iterator[Iterator[Sample]]:
    function = pkgutil.resolve_name(dotted)
    same = (ops for ops in _OPS.values() if ops[0].op is function)
    name = dotted.removeprefix("torch.Tensor.")
    only_a_method = [] if hasattr(torch, name) else _OPS.get(f"torch.{name}", [])
    yield from map(_of_op, filter(_takes_its_own_arguments, _OPS.get(dotted) or next(same, only_a_method)))
    yield from (_of_module(each) for each in module_db if each.module_cls is function)


def _takes_its_own_arguments(op: Any) -> bool:
    """A variant may test something like `pinv(a @ b.mT)`, and then its samples are `a` and `b`."""
    is_lambda = getattr(op.op, "__name__", "") == "<lambda>"
    return not (op.variant_test_name and is_lambda and not any(inspect.getfullargspec(op.op)[1:3]))


def _of_op(op: Any) -> Iterator[Sample]:
    dtype = next(each for each in _DTYPES if each in op.supported_dtypes("cpu"))
    has_gradient = op.supports_autograd and (dtype.is_floating_point or dtype.is_complex)
    for sample in op.sample_inputs_func(op, "cpu", dtype, has_gradient):
        yield Sample((sample.input, *sample.args), sample.kwargs, group=op.full_name)


def _of_module(info: Any) -> Iterator[Sample]:
    for each in info.module_inputs_func(info, device="cpu", dtype=torch.float32, requires_grad=True, training=True):
        if each.forward_input:
            built_with = Sample(each.constructor_input.args, each.constructor_input.kwargs)
            yield Sample(each.forward_input.args, each.forward_input.kwargs, built_with, info.name)
