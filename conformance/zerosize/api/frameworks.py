"""Which backend a call is for, going by its tensors. Only frameworks that the caller has imported are looked at."""

import importlib.util
import sys
from functools import cache
from typing import Any, NamedTuple

from zerosize.backend import Backend, bundled_adapters
from zerosize.errors import UsageError
from zerosize.objects import Objects
from zerosize.protocol.nesting import leaves
from zerosize.settings import Settings


class Backends(NamedTuple):
    backend: Backend
    eager: Backend  # the same framework and device, on no other path
    objects: Objects


@cache
def _objects(framework: str) -> Objects:
    """The module is kept out of `sys.modules`, so that its functions are pickled by value."""
    spec = importlib.util.spec_from_file_location("zerosize_objects", bundled_adapters()[framework] / "objects.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    objects: Objects = module.OBJECTS
    return objects


def _backend(label: str) -> Backend:
    """Without the project's settings, which may give the framework's name another interpreter or device."""
    return Backend.parse(label, Settings())


def choose(function: Any, arguments: Any, label: str | None) -> Backends:
    supported = [name for name, path in bundled_adapters().items() if (path / "objects.py").is_file()]
    imported = {name: _objects(name) for name in supported if name in sys.modules}
    values = [value for _, value in leaves(arguments, "", lambda value: False)]
    tensors = {name: found for name, each in imported.items() if (found := list(filter(each.is_tensor, values)))}
    if not tensors:
        raise UsageError(f"the arguments hold no tensor of {', '.join(supported)}, so there is no length to empty")
    # Any framework takes NumPy's arrays too.
    owners = [name for name in imported if name != "numpy" and (name in tensors or imported[name].is_module(function))]
    named = _backend(label) if label else None
    framework = named.framework if named else (owners or ["numpy"])[0]
    if named and (framework not in imported or (owners and framework not in owners)):
        raise UsageError(f"backend {label} cannot take the tensors of {(owners or ['numpy'])[0]}")
    if not named and len(owners) > 1:
        raise UsageError(f"the arguments hold tensors of {' and '.join(owners)}; say with `backend` which to empty")
    if named and named.python != sys.executable:
        raise UsageError(f"backend {label}: a check runs in the interpreter that calls it, so name no other")
    device = next(filter(None, map(imported[framework].device, tensors.get(framework, ()))), "")
    eager = _backend(f"{framework}:{device}" if device else framework)
    devices = ("cpu", device.rstrip("0123456789"))
    if named and device and not any(option.startswith(devices) for option in named.options):
        named = _backend(f"{framework}:{'+'.join((*named.options, device))}")
    return Backends(named or eager, eager, imported[framework])
