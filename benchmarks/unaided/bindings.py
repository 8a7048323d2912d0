"""Runs in a worker: makes a working call of an op's binding, as a user who knew nothing of the reference would."""

from typing import Any

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter
from zerosize.protocol.messages import Setup
from zerosize.worker.examples.working_call import Copies, WorkingCall


def copies(adapter: Adapter, argument: list[Any], payload: bytes) -> Copies:
    setup = Setup.read(argument)
    binding = adapter.ops[setup.op][setup.spelling]
    names = [each.name for each in setup.inputs]
    # Integers are passed as such, so that they can be emptied. A list of tensors is built from them in the call.
    integers = {name: int(text) for name, text in setup.arguments.items() if text.isdigit()}
    others = {name: text for name, text in setup.arguments.items() if name not in integers}

    def function(*values: Any) -> Any:
        known = binding.namespace | dict(zip([*names, *integers], values, strict=True))
        return eval(binding.expression.strip(), known | {name: eval(text, known) for name, text in others.items()})

    def fresh() -> WorkingCall:
        tensors = [
            adapter.to_tensor(
                np.ndarray(each.shape, dtypes.storage(each.dtype), payload, each.start).copy(), each.dtype
            )
            for each in setup.inputs
        ]
        adapter.forward(lambda *_: [], tensors, setup.trials[0].wrt)  # which marks those that need a gradient
        return WorkingCall(function, (*tensors, *integers.values()), {}, [*names, *integers])

    return fresh
