"""The maker of a working call that `zerosize.check` has pickled. The worker is the caller's own interpreter."""

import importlib
import io
import os
import pickle
import sys
from contextlib import suppress
from typing import Any

from zerosize.adapter import Adapter
from zerosize.protocol.parcel import IN_WORKER, Parcel, module_at
from zerosize.worker.examples.working_call import Copies, WorkingCall, argument_names

_KEPT: list[Any] = []  # a framework forgets a custom op that nothing refers to


def copies(adapter: Adapter, argument: int, payload: bytes) -> Copies:
    """`argument` is 0 for the callable, and 1 for its reference."""
    parcel: Parcel = pickle.loads(payload)
    os.chdir(parcel.folder)
    sys.path[:] = dict.fromkeys([*parcel.path, *sys.path])
    importlib.invalidate_caches()
    for name, value in parcel.environment.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
    os.environ[IN_WORKER] = str(os.getpid())
    for apply in pickle.loads(parcel.settings):
        apply()
    for name, file in parcel.imports:
        with suppress(Exception):  # the call may not need it, and will fail if it does
            module_at(name, file)
    for registered in parcel.registered:
        with suppress(Exception):
            _KEPT.append(pickle.loads(registered))

    def fresh() -> WorkingCall:
        reader = pickle.Unpickler(io.BytesIO(parcel.call))
        *callables, args, kwargs = reader.load()
        for name, variables in reader.load().items():
            if name in sys.modules:
                vars(sys.modules[name]).update(variables)
        return WorkingCall(callables[argument], args, kwargs, argument_names(callables[0], len(args)))

    return fresh
