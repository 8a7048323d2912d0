"""A type for each message. JSON carries a NamedTuple as a list, and `read` makes the type of it again."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypedDict

from zerosize.common_code import CommonCode
from zerosize.conventions import Convention, Follows, Refuses, Undefined
from zerosize.protocol import recorded
from zerosize.protocol.scripts import CallText, Terms, Values


class Stage(IntEnum):
    """How far a trial has come."""

    CREATE = 0
    FORWARD = 1
    STEP = 2  # that of its check, such as the backward pass


class DropIn(NamedTuple):
    """A user's function that stands in for an op's binding."""

    op: str
    module: str  # a dotted name, or the path of a file
    function: str
    defaults: dict[str, str]  # of the op's arguments, as source text


class Additions(NamedTuple):
    """A user's own ops and bindings."""

    framework: str
    files: list[str]
    folders: list[str]  # where the user's modules are
    arguments: dict[str, list[str]]  # of each op that the user binds
    kernels: list[DropIn]

    @classmethod
    def read(cls, fields: list[Any]) -> "Additions":
        sent = cls(*fields)
        return sent._replace(kernels=list(map(DropIn._make, sent.kernels)))


class Load(NamedTuple):
    """The host's first message."""

    adapter: str
    options: list[str]
    patience: float  # seconds after which the worker sends `StillLoading`
    additions: Additions | None = None

    @classmethod
    def read(cls, fields: list[Any]) -> "Load":
        sent = cls(*fields)
        return sent._replace(additions=sent.additions and Additions.read(list(sent.additions)))


class StillLoading(NamedTuple):
    places: list[str]  # the adapter's line that is running, and the innermost if that is another


class Spelling(NamedTuple):
    expression: str
    in_place: bool
    free_names: list[str]  # those that its module does not define, which must be the op's arguments
    added_in: int = 1


class Description(NamedTuple):
    """What an adapter says of itself. `zerosize.adapter.Adapter` explains the fields."""

    version: str
    ops: dict[str, dict[str, Spelling]]
    versions: dict[str, str]
    hooks: list[str]  # the optional ones that it has
    device: str = "cpu"
    fork_safe: bool = False
    strided: bool = False
    values: bool = True
    oracle: bool = False
    timeout: float = 30.0
    named_conventions: list[tuple[str, list[Any]]] | None = None  # each with the name of its class
    common_code: Sequence[CommonCode] = ()

    @classmethod
    def read(cls, fields: list[Any]) -> "Description":
        sent = cls(*fields)
        ops = {op: {name: Spelling(*each) for name, each in spellings.items()} for op, spellings in sent.ops.items()}
        return sent._replace(ops=ops, common_code=[CommonCode(*each) for each in sent.common_code])

    @property
    def gradients(self) -> bool:
        return "backward" in self.hooks

    @property
    def is_dynamic(self) -> bool:
        return "build" in self.hooks

    @property
    def conventions(self) -> list[Convention] | None:
        kinds = {kind.__name__: kind for kind in (Follows, Refuses, Undefined)}
        named = self.named_conventions
        return None if named is None else [kinds[name](*fields) for name, fields in named]


class Ready(NamedTuple):
    """From the process that will make the calls."""

    pid: int


class Exited(NamedTuple):
    """From the server, once the child that it forked has ended."""

    status: int


class Failed(NamedTuple):
    """In place of any answer."""

    reason: str


class Viewed(NamedTuple):
    """An input that is made by applying an op to another tensor."""

    shape: tuple[int, ...]  # of that other tensor
    op: str
    arguments: dict[str, str]  # as source text


class Input(NamedTuple):
    name: str
    shape: tuple[int, ...]
    dtype: str
    start: int  # of its bytes, in the payload
    may_change: bool
    view: Viewed | None

    @classmethod
    def read(cls, fields: list[Any]) -> "Input":
        name, shape, dtype, start, may_change, view = fields
        return cls(name, tuple(shape), dtype, start, may_change, view and Viewed(*view))


class Trial(NamedTuple):
    wrt: list[int]  # positions of the inputs that need a gradient
    check: str  # whose step follows the forward pass; "" for none
    argument: Any  # for that step


class Program(NamedTuple):
    """What an adapter builds a program with dynamic shapes from."""

    examples: list[Input]
    unknown: list[list[int]]  # the axes of each

    @classmethod
    def read(cls, fields: list[Any]) -> "Program":
        return cls(list(map(Input.read, fields[0])), fields[1])


class Setup(NamedTuple):
    """A call, and the trials that share its arguments."""

    op: str
    spelling: str
    arguments: dict[str, str]  # as source text
    inputs: list[Input]
    trials: list[Trial]
    program: Program | None = None
    eagerly: bool = False  # through the adapter's `eager`, and not on its path

    @classmethod
    def read(cls, fields: list[Any]) -> "Setup":
        op, spelling, arguments, inputs, trials, program, eagerly = fields
        inputs, trials = list(map(Input.read, inputs)), list(map(Trial._make, trials))
        return cls(op, spelling, arguments, inputs, trials, program and Program.read(program), eagerly)


class Step(NamedTuple):
    """What a check does after the forward pass."""

    hook: str
    source: str  # of one function


class Run(NamedTuple):
    """The worker leaves a `Report` of each trial in the journal, then answers with `Done`."""

    setups: list[Setup]
    steps: dict[str, Step]  # by check
    spin_seconds: float = 0  # processor time for each trial; 0 for no limit
    most_elements: int = 0  # a larger tensor is reported without its values; 0 for no limit

    @classmethod
    def read(cls, fields: list[Any]) -> "Run":
        setups, steps, *limits = fields
        return cls(list(map(Setup.read, setups)), {name: Step(*step) for name, step in steps.items()}, *limits)


class Done(NamedTuple):
    spent: bool = False  # the process stopped early, and must be replaced
    unfit: str = ""  # the error that kept it from starting the next trial


class Exported(NamedTuple):
    """A tensor in a `Report`. Its bytes follow in the payload."""

    shape: tuple[int, ...]
    dtype: str
    exported_shape: tuple[int, ...]
    carrier: str | None  # the NumPy dtype of the bytes; None if there are none
    size: int


class Report(TypedDict, total=False):
    """Only what happened is sent. `zerosize.driver.observation.Observation` explains the keys."""

    outputs: tuple[Exported, ...]
    step_outputs: tuple[Exported | None, ...]
    error: str
    stage: int
    device_fault: str
    unreadable: str
    unsupported: str
    inapplicable: bool
    unbuilt: bool
    misshapen: tuple[str, tuple[int, ...]]
    changed: tuple[str, int]


class AskPoison(NamedTuple):
    """Answered with `Poison`."""


class Poison(NamedTuple):
    clean: list[int] | None  # sizes in bytes at which new memory is not poisoned; None if that cannot be seen


class ScriptTrial(NamedTuple):
    """A call for a script to make."""

    setup: Setup
    values: list[Values]  # of each input, or of the tensor that its view is cut from
    wrt: list[int]
    is_sequence: bool | None  # whether the call gives its outputs in a list or tuple; None if it may
    argument: Any  # for the step
    input_weights: list[tuple[int, Values]]  # by position; only those that must not be ones
    output_weights: list[tuple[int, Values]]
    output_ones: list[tuple[int, Values]]  # like each output that can have a weight
    examples: Sequence[Values] = ()  # of the setup's program
    example_works: bool = False

    @classmethod
    def read(cls, fields: list[Any]) -> "ScriptTrial":
        setup, values, wrt, is_sequence, argument, *weights, examples, example_works = fields
        of_inputs, of_outputs, ones = ([(position, Values.read(each)) for position, each in side] for side in weights)
        values, examples = list(map(Values.read, values)), list(map(Values.read, examples))
        return cls(
            Setup.read(setup), values, wrt, is_sequence, argument, of_inputs, of_outputs, ones, examples, example_works
        )


class AskScript(NamedTuple):
    """Answered with `ScriptParts`."""

    trials: list[ScriptTrial]
    hook: str  # of the step that follows each, or ""
    with_hooks: bool  # even if the adapter has an idiom
    is_poisoned: bool

    @classmethod
    def read(cls, fields: list[Any]) -> "AskScript":
        return cls(list(map(ScriptTrial.read, fields[0])), *fields[1:])


class ScriptParts(NamedTuple):
    """Lines of source. The host drops the imports and definitions that a script turns out not to use."""

    calls: list[CallText]  # one for each trial
    terms: Terms
    preamble: list[str]
    definitions: list[str]
    setup: list[str]
    poison: list[str]
    with_hooks: bool  # then the calls lack their step, which is for its check to write
    needs_child: bool  # for all of its memory to be poisoned

    @classmethod
    def read(cls, fields: list[Any]) -> "ScriptParts":
        return cls(list(map(CallText._make, fields[0])), Terms._make(fields[1]), *fields[2:])


class Open(NamedTuple):
    """Gives the worker a working call to keep. Answered with `Opened`, or with `Failed` if it cannot be made."""

    slot: int  # a later call in the same slot replaces it
    maker: str  # a module, whose `copies(adapter, argument, payload)` gives a function that makes a fresh copy
    argument: Any
    folders: list[str]  # where else that module may be
    stack_file: str  # for the Python stack of a call that crashes or hangs


class Opened(NamedTuple):
    """The working call's arguments. The tensors' bytes follow in the payload."""

    names: list[str]
    tensors: list[Exported]
    integers: dict[str, int]
    wrt: list[str]  # tensors and parameters
    can_evaluate: bool  # it has a module, with a mode for evaluation
    libraries: list[str]  # as in `Varied`


class Vary(NamedTuple):
    """Makes a working call with some arguments replaced. Answered with `Varied`."""

    slot: int
    tensors: list[Input]
    integers: dict[str, int]
    thorough: bool  # take the backend's path, and report the modules' state; if not, nothing need be compiled
    gradients: bool  # also run the backward pass
    evaluating: bool  # put the modules in the mode for evaluation first
    written: list[str] | None  # arguments to report as results; None for those that the call changes
    seconds: float  # after which the host gives up

    @classmethod
    def read(cls, fields: list[Any]) -> "Vary":
        return cls(fields[0], list(map(Input.read, fields[1])), *fields[2:])


class Varied(NamedTuple):
    report: Report  # its `outputs` are those that the next three lists name, in order; `step_outputs` are gradients
    outputs: list[str]
    written: list[str]
    state: list[str]
    frames: list[tuple[str, int, str]]  # of an error: file, line and function, the innermost last
    libraries: list[str]  # installed modules that have been imported since the last answer


class Preload(NamedTuple):
    """Asks the server to import modules before it forks again. Answered with `Done`, spent if it can fork no more."""

    modules: list[str]


def read_message(name: str, fields: list[Any]) -> Any:
    kind = globals().get(name) or getattr(recorded, name)
    return getattr(kind, "read", kind._make)(fields)
