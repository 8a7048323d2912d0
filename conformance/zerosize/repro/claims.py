"""What a script asserts. It follows from the `why` and the `subject` of the judge's finding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import Expected, expected_outputs, expected_tensor, invariant_arguments
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import ACCIDENT, Assessment, expected_at
from zerosize.judge.flaws import Usual, accepted_dtypes, allowed_error, expected_invariants
from zerosize.protocol.expressions import source
from zerosize.protocol.messages import Stage
from zerosize.protocol.scripts import OUT, CallText, Terms
from zerosize.repro.literals import argument_source, lists_source, values_source
from zerosize.verdicts import DEATHS, FAULTS, Why
from zerosize.worker.definitions import Definitions


class Equal(NamedTuple):
    got: str
    wanted: str


class Present(NamedTuple):
    tensor: str


class Raises(NamedTuple):
    """The call must, and `accident` must not be in its error."""

    accident: str
    forcing: list[str]  # lines that bring out a lazy framework's error


Claim = Equal | Present | str  # or any statement


def assertion(claim: Claim) -> str:
    if isinstance(claim, Equal):
        return f"assert {claim.got} == {claim.wanted}, {claim.got}"
    return f"assert {claim.tensor} is not None" if isinstance(claim, Present) else claim


class _Held(NamedTuple):
    """A tensor in the script, and what the judge asks of it."""

    source: str
    want: Expected
    dtypes: list[str]


def refusal(found: Assessment, terms: Terms) -> Raises:
    accident = ACCIDENT.search(found.said) if found.why is Why.ACCIDENT else None
    # An error in exporting a result that the judge could not read either is not the refusal.
    is_forced = terms.is_lazy and found.why not in (Why.NEGATIVE_LENGTH, Why.UNREADABLE)
    forcing = [f"{OUT} = [{terms.array_of.format('each')} for each in {OUT}]"] * is_forced
    return Raises(accident[0] if accident else "", forcing)


class Claims:
    """For a call that must not raise. `original` is the variant that was judged, and `variant` has plainer values."""

    def __init__(
        self, variant: Variant, original: Variant, control: Observation, text: CallText, terms: Terms, own: Definitions
    ) -> None:
        self.variant = variant
        self.original = original
        self.control = control
        self.text = text
        self.terms = terms
        self.own = own

    def of(self, found: Assessment) -> list[Claim]:
        if found.stage is Stage.CREATE or found.why is Why.INPUT_CHANGED:
            return self._of_inputs(found)
        if found.verdict not in FAULTS:
            return self._of_everything()
        held = self._step_results() if found.stage is Stage.STEP else self._outputs()
        if found.why is Why.OUTPUT_COUNT or not held:
            return [Equal(f"len({OUT})", str(len(held)))]
        if found.why is Why.UNREADABLE:
            return [self._exported_shape(each) for each in held]
        subject = next((each for each in held if each.want.name == found.subject), None)
        if subject is None:
            return self._invariants() if found.why in (Why.VALUES, Why.UNWRITTEN) else self._of_any(held, found)
        match found.why:
            case Why.ABSENT:
                return [Present(subject.source)]
            case Why.SHAPE:
                return [self._shape(subject)]
            case Why.EXPORTED_SHAPE:
                return [self._exported_shape(subject)]
            case Why.DTYPE:
                return [self._dtype(subject)]
        return [self._values(subject)]

    def _outputs(self) -> list[_Held]:
        wanted = expected_outputs(self.variant.outcome, self.variant.dtype)
        sources = [f"{OUT}[{n}]" if self.text.is_sequence else OUT for n in range(len(wanted))]
        return _held(sources, wanted, self.control.outputs)

    def _step_results(self) -> list[_Held]:
        check = check_of(self.variant)
        wanted = check.expected(self.variant) if check and self.text.results else []
        return _held(self.text.results, wanted, self.control.step_outputs)

    def _of_inputs(self, found: Assessment) -> list[Claim]:
        claims: list[Claim] = []
        for leaf in self.variant.call.leaves:
            dtype = self.variant.call.leaf_dtype(leaf, self.variant.dtype)
            held = _Held(leaf.name, expected_tensor("", self.variant.outcome.arrays[leaf.name], dtype, True), [dtype])
            if leaf.name == found.subject:
                claims.append(self._shape(held) if found.stage is Stage.CREATE else self._values(held, exactly=True))
            elif not found.subject:
                claims += [self._shape(held), self._dtype(held)]
        return claims

    def _of_any(self, held: list[_Held], found: Assessment) -> list[Claim]:
        """The call raised or died. Once it returns, it must also be right in what can be said in one line."""
        position = max(range(len(held)), key=lambda n: held[n].want.array.size > 0)
        # Values other than the zeros of an empty sum may depend on the inputs and weights that were chosen.
        is_zero = not (held[position].want.array.any() or expected_at(self.original, found.stage)[position].array.any())
        if is_zero and held[position].want.array.size and held[position].want.is_unique:
            return [self._values(held[position])]
        # Exporting a result may be what crashes, and in a lazy framework what raises.
        exports = self.terms.array_of and (found.verdict in DEATHS or self.terms.is_lazy)
        return [self._exported_shape(held[position]) if exports else self._shape(held[position])]

    def _of_everything(self) -> list[Claim]:
        """With no fault there is no subject."""
        outputs = self._outputs()
        claims: list[Claim] = [Equal(f"len({OUT})", str(len(outputs)))] * (len(outputs) != 1)
        for each in (*outputs, *self._step_results()):
            claims += dict.fromkeys([self._shape(each), self._dtype(each), self._values(each)])
        if self.terms.array_of and self.variant.call.op.invariants and any(each.want.array.size for each in outputs):
            claims += self._invariants()
        return claims

    def _readable(self, held: _Held) -> str:
        return self.terms.as_float32.format(held.source) if "bfloat16" in held.dtypes else held.source

    def _exported(self, held: _Held) -> str:
        return self.terms.array_of.format(self._readable(held))

    def _shape(self, held: _Held) -> Claim:
        return Equal(self.terms.shape_of.format(held.source), source(held.want.array.shape))

    def _exported_shape(self, held: _Held) -> Claim:
        return Equal(f"{self._exported(held)}.shape", source(held.want.array.shape))

    def _dtype(self, held: _Held) -> Claim:
        got, names = self.terms.dtype_of.format(held.source), [self.terms.dtypes[each] for each in held.dtypes]
        return Equal(got, names[0]) if len(names) == 1 else f"assert {got} in ({', '.join(names)}), {got}"

    def _values(self, held: _Held, exactly: bool = False) -> Claim:
        want, terms = held.want, self.terms
        if not (terms.array_of and want.is_unique and want.array.size):
            return self._shape(held)
        array, exported = _representable(want), self._exported(held)
        if want.dtype == "bool" and array.any():  # a byte above 1 would pass for True
            return Equal(f"{exported}.view('uint8').tolist()", lists_source(array.astype("int64")))
        allowed = 0 if exactly else max(allowed_error(self.variant, want, dtype) for dtype in held.dtypes)
        if not allowed and not np.isnan(array).any():
            return Equal(terms.list_of.format(self._readable(held)), lists_source(array))
        is_held_inexactly = all(map(dt.is_inexact, held.dtypes))  # a framework's own assertion casts to that dtype
        template = (
            is_held_inexactly and terms.assert_close
        ) or "np.testing.assert_allclose({exported}, {wanted}, rtol=0, atol={atol})"
        wanted = lists_source(array, allowed)
        return template.format(got=held.source, exported=exported, wanted=wanted, atol=f"{allowed:.2g}")

    def _invariants(self) -> list[Claim]:
        """For outputs that are not unique, the op's own function gives arrays that are."""
        variant, held = self.variant, self._outputs()
        assert variant.call.op.invariants
        self.own.add_function(variant.call.op.invariants, "invariants")
        given = invariant_arguments(variant.outcome)
        arguments = "".join(f", {name}={argument_source(value)}" for name, value in given.items())
        # Widened as the judge does: NumPy has no linear algebra in float16.
        arrays = [f"np.array({self._exported(each)}, {dt.wide(each.want.dtype)!r})" for each in held]
        claims: list[Claim] = [f"found = invariants([{', '.join(arrays)}]{arguments})"]
        wanted = expected_invariants(variant, [each.want for each in held], [each.want.dtype for each in held])
        for position, (want, allowed) in enumerate(wanted):
            claims.append(Equal(f"np.shape(found[{position}])", source(want.shape)))
            if want.size:
                values = f"np.broadcast_to({values_source(want, allowed)}, {source(want.shape)})"
                claims.append(f"np.testing.assert_allclose(found[{position}], {values}, rtol=0, atol={allowed:.3g})")
        return claims


def _held(sources: Sequence[str], wanted: list[Expected], usual: Usual) -> list[_Held]:
    return [_Held(sources[n], want, accepted_dtypes(want, n, usual)) for n, want in enumerate(wanted)]


def _representable(want: Expected) -> Any:
    """What overflows the dtype is expected as the dtype holds it."""
    if want.dtype not in dt.ALL or dt.kind(want.dtype) != want.array.dtype.kind:
        return want.array
    stored = dt.stored(want.array, want.dtype)
    return np.where(np.isinf(stored), stored, want.array) if dt.is_inexact(want.dtype) else stored
