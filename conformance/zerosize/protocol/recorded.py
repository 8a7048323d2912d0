"""The messages of a sweep. A call is recorded as source, so a new process can make it and a script can show it."""

from enum import Enum
from typing import Any, NamedTuple

from zerosize.conventions import Refuses
from zerosize.protocol.scripts import Values
from zerosize.public import Intends, RulesOut, Unchecked

LAYER = "layer"  # the name that a call's setup gives to the instance of a class
ARGUMENT = "_argument"  # the function that is on the stack while an argument, such as a sparse tensor, is made
NO_ARGUMENT = "an argument cannot be made"


class Origin(str, Enum):
    """Where a call comes from. It starts the name of the call's case."""

    DOC = "doc"
    TABLE = "table"
    LIKE = "like"  # a function of the same name, such as `add` for `Tensor.add_`
    PLAIN = "plain"  # the signature


class Held(NamedTuple):
    """A tensor of a recorded call."""

    name: str
    shape: list[int]
    dtype: str
    is_native: bool  # if not, it is NumPy's in a call of another framework
    start: int  # of its bytes, in the payload


class Recorded(NamedTuple):
    function: str  # the one that is swept, as the expression spells it
    imports: list[str]
    setup: list[str]  # statements that name no tensor and no integer
    expression: str
    tensors: list[Held]
    integers: dict[str, int]  # those that may be sizes
    wrt: list[str]

    @classmethod
    def read(cls, fields: list[Any]) -> "Recorded":
        sent = cls(*fields)
        return sent._replace(tensors=list(map(Held._make, sent.tensors)))


class AskFunctions(NamedTuple):
    """Answered with `Functions`, or with `Failed`."""

    modules: list[str] | None  # None for the adapter's
    folder: str  # to work in
    users_folder: str  # where a module may be that is not installed


class Functions(NamedTuple):
    modules: list[str]
    names: list[list[str]]  # all those of each function, the usual one first
    own_modules: list[str]  # the adapter's
    libraries: list[str]  # worth importing once for all the functions
    tables: str  # the module with the framework's own samples; "" if there is none that can be used
    notes: list[str]
    refusals: list[Refuses]
    intended: list[Intends]
    ruled_out: list[RulesOut]
    unchecked: list[Unchecked]
    kernel: str
    most_calls: int
    most_guesses: int

    @classmethod
    def read(cls, fields: list[Any]) -> "Functions":
        sent = cls(*fields)
        return sent._replace(
            refusals=list(map(Refuses._make, sent.refusals)),
            intended=list(map(Intends._make, sent.intended)),
            ruled_out=list(map(RulesOut._make, sent.ruled_out)),
            unchecked=list(map(Unchecked._make, sent.unchecked)),
        )


class AskCalls(NamedTuple):
    """Answered with `Calls`, whose tensors follow in the payload."""

    function: str
    origin: str
    folder: str
    users_folder: str
    guess: int = 0  # which kind of tensor to try. One request for each, since a wrong guess may crash


class Calls(NamedTuple):
    calls: list[Recorded]
    reason: str = ""  # why there are none, if there was anything to try
    is_broken: bool = False  # the function has an example, and that does not run
    ran_examples: bool = False  # which may have changed the process's settings
    is_hopeless: bool = False  # no other guess would do better

    @classmethod
    def read(cls, fields: list[Any]) -> "Calls":
        return cls(list(map(Recorded.read, fields[0])), *fields[1:])


class Shown(NamedTuple):
    """A recorded call with the arguments that a script gives it."""

    values: dict[str, Values]
    integers: dict[str, int]
    wrt: list[str]  # tensors and parameters, as the results name them
    roots: list[str]  # the outputs that a backward pass starts from; none for no such pass

    @classmethod
    def read(cls, fields: list[Any]) -> "Shown":
        return cls({name: Values.read(each) for name, each in fields[0].items()}, *fields[1:])


class AskRecordedScript(NamedTuple):
    """Answered with `ScriptParts`, whose results are the gradients of each `wrt`, or with `Failed`."""

    call: Recorded
    shown: list[Shown]
    parameters: list[str]  # all those of the call's layer
    is_poisoned: bool

    @classmethod
    def read(cls, fields: list[Any]) -> "AskRecordedScript":
        return cls(Recorded.read(fields[0]), list(map(Shown.read, fields[1])), *fields[2:])
