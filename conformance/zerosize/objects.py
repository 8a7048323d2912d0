"""The optional part of an adapter that handles a program's own tensors and modules, for `zerosize.check`.

A bundled adapter has it as `OBJECTS` in a file `objects.py`. The caller's process loads that file too, by itself, so
it must import nothing from the rest of its adapter and change no setting.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Named = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Objects:
    """Only `is_tensor` is required.

    In a worker:
    is_tensor:      value -> whether it is a dense tensor of numbers, or stands for one while a call is traced.
    needs_gradient: tensor -> whether to ask for its gradient, if it is floating or complex.
    describe:       in place of the adapter's, where that one refuses tensors that a program may well have.
    adopt:          a program's tensor -> the kind that the adapter's hooks take, where the two differ.
    like:           (a new tensor, the one that it replaces) -> the new one, on the other's device or of its class.
    dense:          a gradient -> the same as a dense tensor.
    seed:           puts the framework's random generators into one fixed state.
    is_module:      value -> whether it is a layer or a model.
    parameters:     module -> its trainable tensors, by name.
    state:          module -> all of its tensors, by name.
    bind:           (module, tensors by name) puts these in place of its parameters, where gradients need that.
    is_unbuilt:     module -> whether it makes its parameters in its first call.
    evaluate:       module -> None. It leaves training mode.

    In the caller's process:
    device:         tensor -> the backend's option for its device, such as `cuda1`, or "" for the CPU.
    settings:       () -> functions that give a worker the settings which this process has, such as a default dtype.
    reduce:         value -> what `__reduce__` should give for it, or NotImplemented.
    registered:     () -> what a call can reach by its name alone, such as custom ops. Unpickling one registers it.
    """

    is_tensor: Callable[[Any], bool]
    needs_gradient: Callable[[Any], bool] = lambda tensor: True
    describe: Callable[[Any], tuple[Sequence[int], str]] | None = None
    adopt: Callable[[Any], Any] = lambda tensor: tensor
    like: Callable[[Any, Any], Any] = lambda new, old: new
    dense: Callable[[Any], Any] = lambda tensor: tensor
    seed: Callable[[], object] = lambda: None
    is_module: Callable[[Any], bool] = lambda value: False
    parameters: Callable[[Any], Named] = lambda module: {}
    state: Callable[[Any], Named] = lambda module: {}
    bind: Callable[[Any, Named], object] | None = None
    is_unbuilt: Callable[[Any], bool] = lambda module: False
    evaluate: Callable[[Any], object] | None = None

    device: Callable[[Any], str] = lambda tensor: ""
    settings: Callable[[], list[Callable[[], object]]] = list
    reduce: Callable[[Any], Any] = lambda value: NotImplemented
    registered: Callable[[], Named] = dict
