"""The maker of a working call that a sweep has recorded."""

import ast
import random
from collections.abc import Callable
from typing import Any

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter, Unsupported
from zerosize.protocol.recorded import ARGUMENT, NO_ARGUMENT, Recorded
from zerosize.worker.examples.working_call import Copies, WorkingCall
from zerosize.worker.execution import error_text
from zerosize.worker.sweep.confinement import confine


def copies(adapter: Adapter, argument: list[Any], payload: bytes) -> Copies:
    call, folder, users_folder = argument
    confine(adapter, folder, users_folder)
    return copies_of(adapter, Recorded.read(call), payload)


def seed(adapter: Adapter) -> None:
    assert adapter.objects
    random.seed(0)
    np.random.seed(0)
    adapter.objects.seed()


def copies_of(adapter: Adapter, call: Recorded, payload: bytes) -> Copies:
    names = [*(each.name for each in call.tensors), *call.integers]
    imported: dict[str, Any] = {ARGUMENT: _argument}
    exec("\n".join(call.imports), imported)
    code = compile(
        "\n".join([*call.setup, f"_call = lambda {', '.join(names)}: {_with_arguments_apart(call)}"]),
        "<binding>",
        "exec",
    )
    # A trial copies these, and takes no more from them than their values and whether they need a gradient.
    tensors = []
    for each in call.tensors:
        array = np.ndarray(each.shape, dtypes.storage(each.dtype), payload, each.start).copy()
        tensors.append(adapter.to_tensor(array, each.dtype) if each.is_native else array)
    adapter.forward(lambda *_: [], tensors, list(map(names.index, call.wrt)))  # which marks them

    def fresh() -> WorkingCall:
        if call.setup:
            seed(adapter)
        namespace = dict(imported)
        exec(code, namespace)
        args = (*(each.copy() if type(each) is np.ndarray else each for each in tensors), *call.integers.values())
        return WorkingCall(namespace["_call"], args, {}, names)

    return fresh


def _argument(make: Callable[[], Any]) -> Any:
    try:
        return make()
    except Exception as error:
        raise Unsupported(f"{NO_ARGUMENT}: {error_text(error)}") from None


def _with_arguments_apart(call: Recorded) -> str:
    """If the constructor of a sparse tensor refuses or crashes, that is not put on each function which takes one."""

    class Apart(ast.NodeTransformer):
        def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
            return node

        def visit_Call(self, node: ast.Call) -> ast.AST:
            if call.function and f"{call.function}(" in ast.unparse(node):
                return self.generic_visit(node)
            return ast.parse(f"{ARGUMENT}(lambda: {ast.unparse(node)})", mode="eval").body

    return ast.unparse(Apart().generic_visit(ast.parse(call.expression, mode="eval").body))
