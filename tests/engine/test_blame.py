"""The zero is blamed only if the nearest call works, and only a declared convention excuses a backend."""

import pytest

from zerosize.errors import UsageError
from zerosize.worker.when_text import when_text

ADAPTER = """
import dataclasses
from zerosize.adapter import Binding, Follows, Refuses, Undefined
def refuse(error):
    raise error
def describe(tensor):
    return getattr(tensor, "declared", tensor.shape), tensor.dtype.name
class Broken:
    dtype = np.dtype("float32")
    def __init__(self, *shape):
        self.shape = shape
    def __array__(self, *args, **keywords):
        raise ValueError("no storage")
def load(options):
    plain = dict(to_tensor=lambda a, _: a.copy(), to_numpy=np.asarray, describe=describe, fork_safe=True)
    return Adapter(version="1", ops=bind({table}, globals()), **(plain | dict({fields})))
"""
VIEWS = {"getitem": "x[key]", "permute_dims": "x.transpose(axes)", "broadcast_to": "np.broadcast_to(x, shape)"}


@pytest.fixture
def verdict(judged):
    """Of the one float32 variant of a call, on a NumPy backend with this binding."""

    def result(op, args, binding, fields="", wrt="none"):
        cases = f"op: {op}\ncases: {{a: {{args: {args}, dtype: float32, wrt: {wrt}}}}}"
        (found,) = judged("", cases=cases, source=ADAPTER.format(table={op: binding}, fields=fields))
        return found

    return result


@pytest.mark.parametrize(
    ("lengths", "expected"), [("(0,)", "unexpected-error"), ("(0, 1)", "bad-control"), ("(0, 3)", "unexpected-error")]
)
def test_a_fault_that_comes_at_length_one_too_is_not_the_zeros(verdict, lengths, expected):
    binding = f"refuse(RuntimeError(f'too few: {{len(x)}}')) if len(x) in {lengths} else -x"
    found = verdict("negative", "{x: [N, 1]}", binding)
    assert found["verdict"] == expected
    assert ("x:1x1" in found["control"]["id"]) is (expected == "bad-control")


def test_another_fault_at_length_one_does_not_excuse_the_zero(verdict):
    found = verdict("negative", "{x: [N]}", "[x[None], x[:0], -x][min(len(x), 2)] if len(x) != 1 else x.bad")
    assert found["verdict"] == "wrong-shape"


def test_the_nearest_call_keeps_the_values(verdict):
    """The output has no place for the NaN to go unless the other operand has elements."""
    args = "{input: {values: [[nan, nan]]}, x: [1, K], y: [K, 2], beta: 0}"
    assert verdict("addmm", args, "beta * input + x @ y")["verdict"] == "bad-control"
    assert verdict("addmm", args, "x @ y if x.size else beta * input")["verdict"] == "wrong-value"


COSINE = "(x * y).sum(axis) / np.maximum(np.sqrt((x * x).sum(axis) * (y * y).sum(axis)), {})"


@pytest.mark.parametrize(
    ("least", "expected"), [("0", "bad-control"), ("1e-8 * bool(x.size)", "wrong-value"), ("1e-8", "pass")]
)
def test_a_wrong_value_that_zeros_give_too_is_not_the_lengths(verdict, least, expected):
    found = verdict("cosine_similarity", "{x: [2, K], y: [2, K]}", COSINE.format(least))
    assert found["verdict"] == expected
    assert ("x:2x1/y:2x1 filled with zeros" in found["message"]) is (expected == "bad-control")


@pytest.mark.parametrize(
    ("op", "binding"),
    [
        ("prod", "x.prod(axis) if x.any() else x.sum(axis) + 7"),  # zeros change the right answer
        ("sum", "x.sum(axis) + (not x.any()) * (1 + x.size)"),  # and here the wrong one
    ],
)
def test_zeros_that_are_not_neutral_excuse_nothing(verdict, op, binding):
    assert verdict(op, "{x: [2, K], axis: 1}", binding)["verdict"] == "wrong-value"


def test_zeros_at_which_the_op_has_no_gradient_excuse_nothing(verdict):
    """Filled with zeros, the bounds are equal, and any step of one crosses the other."""
    of_min = "(weights[0] * (t[0] < t[1])).sum().reshape(1) + np.float32(7) * (not t[2].size)"
    backward = f"backward=lambda call, t, wrt, outputs, weights: [{of_min}]"
    args = "{x: [1], min: {values: [0]}, max: [N]}"
    found = verdict("clip", args, "np.clip(x, min, max)", backward, "[[min]]")
    assert (found["verdict"], found["phase"], found["control"]["verdict"]) == ("wrong-value", "backward", "pass")


def test_stated_lengths_stay_in_the_nearest_call(verdict):
    args = "{x: [2, 1, 3], target: [1, S], input_lengths: [1], target_lengths: [1]}"
    loss = "__import__('zerosize.reference').reference.find_op('ctc_loss').function"
    right = f"{loss}(np, x, target, input_lengths, target_lengths, reduction).astype(x.dtype)"
    on_no_lengths, on_no_target = (
        f"{right} if {works_if} else __import__('os').abort()" for works_if in ("target_lengths.any()", "target.size")
    )
    assert verdict("ctc_loss", args, on_no_target)["verdict"] == "crash"
    assert verdict("ctc_loss", args, on_no_lengths)["verdict"] == "bad-control"
    assert verdict("ctc_loss", args.replace("[1, S]", "[1, 2, S]"), on_no_lengths)["verdict"] == "bad-control"


@pytest.mark.parametrize(
    ("signal", "with_nothing_empty", "expected"),
    [
        ("SIGSEGV", "x", "bad-control"),
        ("SIGFPE", "x", "crash"),
        ("SIGSEGV", "refuse(ValueError('shapes differ'))", "crash"),
    ],
)
def test_a_segfault_on_a_mistake_that_is_never_checked_is_not_the_zeros(verdict, signal, with_nothing_empty, expected):
    dies = f"__import__('signal').raise_signal(__import__('signal').{signal})"
    binding = f"x - y if x.shape == y.shape else {with_nothing_empty} if x.size else {dies}"
    assert verdict("subtract", "{x: [0, 3], y: [0, 4]}", binding)["verdict"] == expected


@pytest.mark.parametrize(("x", "offset"), [("[2, 0]", 1), ("[0, 2]", -1)])
def test_a_crash_on_any_offset_beyond_the_matrix_is_not_the_zeros(verdict, x, offset):
    for works_if, expected in (("-x.shape[0] <= offset <= x.shape[1]", "bad-control"), ("x.size", "crash")):
        binding = f"x.diagonal(offset) if {works_if} else __import__('os').abort()"
        assert verdict("linalg.diagonal", f"{{x: {x}, offset: {offset}}}", binding)["verdict"] == expected


def test_a_count_that_is_the_same_at_length_one_is_not_the_zeros(verdict):
    """No rule says how many windows overhang an axis of length 1."""
    windows = "np.stack([x[..., n * 3 : n * 3 + 2].sum(-1) / 2 for n in range(int((x.shape[-1] - 2) / 3) + 1)], -1)"
    found = verdict("avg_pool1d", "{x: [2, 2, 2*L], kernel_size: 2, stride: 3}", windows)
    assert (found["verdict"], found["why"]) == ("bad-control", "nearest-fails")


# The call, the length of its result, and an expression that is right for its control.
OVERHANGS = {
    "conv1d": ("x: [1, 1, 0], weight: [1, 1, 2]", "x.size - weight.size + 1", "x @ weight.mT"),
    "max_pool1d": ("x: [1, 1, 0], kernel_size: 2, stride: 1", "x.size - kernel_size[0] + 1", "x.max(2)[None]"),
    "conv_transpose1d": (
        "x: [1, 1, 0], weight: [1, 1, 2], padding: 1",
        "x.size + 1 - 2 * np.sum(padding)",
        "np.convolve(x[0, 0], weight[0, 0])[None, None, 1:-1]",
    ),
}


@pytest.mark.parametrize("op", OVERHANGS)
@pytest.mark.parametrize(("also", "expected"), [("True", "bad-control"), ("not x.size", "crash")])
def test_a_window_keeps_its_overhang_in_a_nearest_call(verdict, op, also, expected):
    """Only a negative length crashes, and at length 1 with the same parameters there is none."""
    args, length, right = OVERHANGS[op]
    binding = f"__import__('os').abort() if {length} < 0 and {also} else {right}"
    assert verdict(op, f"{{{args}}}", binding)["verdict"] == expected


@pytest.mark.parametrize(("refused", "expected"), [("True", "bad-control"), ("not x.size", "unexpected-error")])
def test_the_nearest_call_keeps_the_layout(judged, refused, expected):
    table = VIEWS | {"negative": f"refuse(ValueError('a view')) if x.base is not None and {refused} else -x"}
    cases = "op: negative\ncases: {a: {args: {x: [0, 3]}, dtype: float32}}"
    source = ADAPTER.format(table=table, fields="strided=True")
    ids = [f"negative/a/x:0x3/float32/layout:{layout}" for layout in ("sliced", "transposed", "expanded")]
    assert [each["verdict"] for each in judged("", *ids, cases=cases, source=source)] == [expected] * 3


def test_a_view_in_the_nearest_call_holds_the_right_values(judged):
    """If it did not, the nearest call would give a wrong value too, and hide this one."""
    table = VIEWS | {"sum": "x.sum(axis) + (x.base is not None and not x.size)"}
    cases = "op: sum\ncases: {a: {args: {x: [0, 3], axis: 0}, dtype: float32}}"
    ids = [f"sum/a/x:0x3/axis:0/float32/layout:{layout}" for layout in ("sliced", "transposed", "expanded")]
    results = judged("", *ids, cases=cases, source=ADAPTER.format(table=table, fields="strided=True"))
    assert [each["verdict"] for each in results] == ["wrong-value"] * 3


MAX = ("max", "{x: [0, 3], axis: 0}", "x.max(axis, initial=-np.inf)")
MEDIAN = ("median", "{x: [0, 3], axis: 0}")
REFUSING = "np.median(x, axis) if x.size else refuse({})"
PURPOSEFUL = "conventions=[Follows('quantile-of-nothing/raises', 'no median of nothing')]"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", "divergent"),
        ("conventions=[]", "missing-error"),
        ("conventions=[Follows('no-identity/identity')]", "divergent"),
        ("conventions=[Follows('no-identity/identity', ops=('min',))]", "missing-error"),
        ("conventions=[Undefined('no-identity', 'any value may come', 'its guide')]", "unsupported"),
    ],
)
def test_an_alternative_holds_only_for_those_who_follow_it(verdict, fields, expected):
    assert verdict(*MAX, fields)["verdict"] == expected


@pytest.mark.parametrize(
    ("error", "fields", "expected"),
    [
        ("ValueError('no median of nothing')", PURPOSEFUL, "divergent"),
        ("IndexError('index 0 is out of range')", PURPOSEFUL, "unexpected-error"),
        ("IndexError('index 0 is out of range')", "", "divergent"),
    ],
)
def test_a_refusal_holds_only_with_its_purposeful_message(verdict, error, fields, expected):
    assert verdict(*MEDIAN, REFUSING.format(error), fields)["verdict"] == expected


@pytest.mark.parametrize(
    ("fields", "expected"), [("conventions=[Follows('no-axes/all-axes')]", "wrong-value"), ("", "wrong-shape")]
)
def test_a_wrong_value_of_a_declared_alternative_is_no_wrong_shape(verdict, fields, expected):
    binding = "x.mean() if x.size else np.zeros((), x.dtype)"
    found = verdict("mean", "{x: [0, 3], axis: []}", binding, fields)
    assert found["verdict"] == expected
    assert found["expected"]["outputs"][0]["shape"] == ([] if fields else [0, 3])


@pytest.mark.parametrize(
    ("conventions", "expected"),
    [("[Follows('spatial-no-channels/none-out')]", "divergent"), ("[]", "wrong-shape"), ("None", "wrong-shape")],
)
def test_no_output_channels_for_no_input_channels_must_be_declared(verdict, conventions, expected):
    right = "np.einsum('ncl,oc->nol', x, weight[..., 0])"
    fields = f"conventions={conventions}"
    found = verdict("conv1d", "{x: [2, C, 3], weight: [4, C, 1]}", f"{right}[:, : None if x.size else 0]", fields)
    assert found["verdict"] == expected


@pytest.mark.parametrize(
    ("x", "gradient", "conventions", "expected"),
    [
        ("[2, 2, 0]", "0", "[Follows('empty-groups-gradient/nan')]", "pass"),
        ("[2, 2, 0]", "np.nan", "[Follows('empty-groups-gradient/nan')]", "divergent"),
        ("[2, 2, 0]", "np.nan", "[]", "wrong-value"),
        ("[2, 2, 0]", "np.nan", "None", "wrong-value"),
        ("[2, 2, 0]", "1", "[Follows('empty-groups-gradient/nan')]", "wrong-value"),
        ("[0, 2, 3]", "np.nan", "[Follows('empty-groups-gradient/nan')]", "wrong-value"),
    ],
)
def test_another_gradient_is_excused_only_as_it_is_listed_and_declared(verdict, x, gradient, conventions, expected):
    norm = "__import__('zerosize.reference').reference.find_op('group_norm').function"
    binding = f"{norm}(np, x, num_groups, weight, bias, eps).astype(x.dtype)"
    right = "(gs[0] * call(xs[0], np.ones_like(xs[1]))[0]).sum((0, 2))"
    hook = f"lambda call, xs, wrt, ys, gs: [{right} if xs[0].size else np.full_like(xs[1], {gradient})]"
    args = f"{{x: {x}, num_groups: 1, weight: [2]}}"
    found = verdict("group_norm", args, binding, f"conventions={conventions}, backward={hook}", wrt="[weight]")
    assert (found["verdict"], found["phase"]) == (expected, None if expected == "pass" else "backward")


def test_a_deliberate_refusal_is_no_fault_in_either_pass(verdict):
    declared = "conventions=[Refuses(('neg*',), 'not when empty', 'it takes no empty tensor', 'its tests')]"
    forward = verdict("negative", "{x: [0]}", "-x if x.size else refuse(ValueError('not when empty'))", declared)
    hook = "backward=lambda call, xs, wrt, ys, gs: [-gs[0]] if xs[0].size else refuse(ValueError('not when empty'))"
    backward = verdict("negative", "{x: [0]}", "-x", f"{declared}, {hook}", wrt="all")
    assert [(each["verdict"], each["phase"]) for each in (forward, backward)] == [
        ("divergent", "forward"),
        ("divergent", "backward"),
    ]


@pytest.mark.parametrize(("may_crash", "expected"), [(False, "crash"), (True, "unsupported")])
def test_undefined_excuses_a_crash_only_if_it_says_so(verdict, may_crash, expected):
    fields = f"conventions=[Undefined('no-identity', 'anything', 'its guide', may_crash={may_crash})]"
    assert verdict(*MAX[:2], "x.max(axis) if x.size else ctypes.string_at(0)", fields)["verdict"] == expected


@pytest.mark.parametrize(
    ("convention", "said"),
    [
        ("Follows('no-identity/identiy')", "did you mean no-identity/identity"),
        ("Follows('no-identity/identity', ops=('maxx',))", "no op matches maxx"),
        ("Refuses('max', 'a', 'b', 'c')", "`ops` is a tuple"),
        ("Refuses(('max',), '(', 'b', 'c')", "not a regular expression"),
        ("Undefined('no-identiy', 'a', 'b')", "did you mean no-identity"),
    ],
)
def test_a_mistake_in_a_convention_is_an_error_at_load(verdict, convention, said):
    with pytest.raises(UsageError, match=said):
        verdict(*MAX, f"conventions=[{convention}]")


@pytest.mark.parametrize(("lengths", "expected"), [("(0,)", "wrong-value"), ("(0, 1)", "bad-control")])
def test_the_same_wrong_values_clear_the_zero_where_no_rule_covers_length_one(verdict, lengths, expected):
    binding = f"np.ones((2, 2), x.dtype) if x.shape[1] in {lengths} else np.corrcoef(x, dtype=x.dtype)"
    assert verdict("corrcoef", "{x: [2, N]}", binding)["verdict"] == expected


def test_a_plain_accident_is_a_poor_message_only_where_a_rule_allows_a_refusal(verdict):
    allowed = verdict(*MEDIAN, REFUSING.format("ZeroDivisionError()"), "conventions=[]")
    not_allowed = verdict("negative", "{x: [N]}", "-x * (x.size // x.size)", "conventions=[]")
    assert [each["severity"] for each in (allowed, not_allowed)] == ["low", "medium"]


@pytest.mark.parametrize(("shape", "expected"), [("[0, 3]", "high"), ("[0, -2]", "low")])
def test_a_negative_length_is_high_only_from_a_valid_call(verdict, shape, expected):
    binding = "np.broadcast_to(x, shape) if all(shape) else Broken(0, -2)"
    assert verdict("broadcast_to", f"{{x: [1, 1], shape: {shape}}}", binding)["severity"] == expected


@pytest.mark.parametrize(("fields", "severity"), [(PURPOSEFUL, "low"), ("conventions=[]", "medium")])
def test_an_accident_is_only_a_poor_message_where_a_refusal_is_meant(verdict, fields, severity):
    found = verdict(*MEDIAN, REFUSING.format("IndexError('index 0 is out of range')"), fields)
    assert (found["verdict"], found["severity"]) == ("unexpected-error", severity)


def test_a_required_error_that_is_an_accident_is_a_low_fault(verdict):
    found = verdict("reshape", "{x: [0, 0], shape: [1, -1, 0]}", "x.reshape(shape) if x.size else 1 // 0")
    assert (found["verdict"], found["why"], found["severity"]) == ("unexpected-error", "accident", "low")


def test_an_accident_that_comes_with_nothing_empty_too_is_a_refusal(verdict):
    assert verdict("sum", "{x: [0, 3], axis: 2}", "1 // 0 if axis == 2 else x.sum(axis)")["verdict"] == "pass"


def test_unwritten_memory_is_a_fault_even_if_the_control_raises(verdict):
    binding = "refuse(ValueError()) if x.size and axis == 0 else x.sum(axis) if x.size else np.empty(4096, 'f')[:3]"
    found = verdict("sum", "{x: [0, 3], axis: 0}", binding)
    assert (found["verdict"], found["severity"], found["control"]["verdict"]) == (
        "uninitialised",
        "high",
        "unexpected-error",
    )


@pytest.mark.parametrize(
    ("shape", "lazy", "expected"),
    [
        ("0, -1", True, ("missing-error", "low")),
        ("3", False, ("missing-error", "low")),
        ("3", True, ("pass", None)),
    ],
)
def test_a_failed_export_is_a_refusal_only_of_a_lazy_framework(verdict, shape, lazy, expected):
    found = verdict(*MAX[:2], f"x.max(axis) if x.size else Broken({shape})", f"lazy={lazy}")
    assert (found["verdict"], found.get("severity")) == expected


def test_a_wrong_shape_names_the_data_too_where_that_differs(verdict):
    declared = "type('Declared', (np.ndarray,), dict(declared=(-1, 3)))"
    found = verdict("negative", "{x: [N, 3]}", f"-x if x.size else x.ravel().view({declared})")
    assert found["message"] == "the output has shape [-1, 3], not [0, 3]; its data is [0]"


def test_a_failed_export_does_not_follow_an_alternative_that_raises(verdict):
    found = verdict(*MEDIAN, "np.median(x, axis) if x.size else Broken(3)", "lazy=False")
    assert (found["verdict"], found["why"]) == ("unexpected-error", "unreadable")


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("x.ndim <= 2 and bias is None", "x's rank is at most 2 and bias is left out"),
        (
            "isinstance(axis, int) or (axis is None and not keepdims)",
            "axis is one number or (axis is left out and keep",
        ),
        ("mode in ('constant', 'reflect')", "mode is constant or reflect"),
    ],
)
def test_a_condition_is_put_in_words(condition, words):
    assert when_text(condition).startswith(f"the framework has this call only when {words}")
