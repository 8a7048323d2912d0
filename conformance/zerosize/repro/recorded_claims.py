"""What the script of a recorded call asserts. It follows from the working call and its laws."""

from collections.abc import Iterator, Mapping

from zerosize.driver.examples import Sight
from zerosize.judge import lawful
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import EmptyTrial
from zerosize.laws.learning import Rows, Sum
from zerosize.protocol.expressions import source
from zerosize.protocol.messages import Stage
from zerosize.protocol.scripts import OUT, Terms
from zerosize.protocol.wire import FREED, POISON
from zerosize.repro.claims import Claim, Equal, Present
from zerosize.repro.literals import lists_source
from zerosize.verdicts import DEATHS, FAULTS, Verdict, Why

_LONGEST_REPEATED = 24  # characters of an expression


class RecordedClaims:
    """`gradients` has the source of each, by the name of its tensor."""

    def __init__(self, trial: EmptyTrial, terms: Terms, gradients: Mapping[str, str]) -> None:
        self.trial, self.terms = trial, terms
        self.gradients = {lawful.gradient_subject(name): (name, text) for name, text in gradients.items()}

    def of(self, found: Assessment) -> Iterator[Claim]:
        usual = self.trial.working.sight
        if found.why is Why.OUTPUT_COUNT:
            yield Equal(f"len({OUT})", "0" if self.trial.laws.lists_rows else str(len(usual.outputs)))
        elif found.subject == lawful.ALL_GRADIENTS:
            yield from (Present(text) for name, text in self.gradients.values() if (usual.gradients or {}).get(name))
        elif found.why is Why.UNREADABLE:
            yield from (self.terms.array_of.format(self._output(each)) for each in self._tensors(usual))
        elif found.verdict in FAULTS and found.subject:
            name, text = self.gradients.get(found.subject, ("", ""))
            if len(text) > _LONGEST_REPEATED:
                yield f"grad = {text}"
                self.gradients[found.subject] = name, "grad"
            yield self._of_subject(found)
        elif found.stage is not Stage.STEP and found.verdict is not Verdict.TIMEOUT:
            yield from list(self._lawful_shapes(exported=found.verdict in DEATHS))[:1]

    def _tensors(self, sight: Sight) -> list[str]:
        return [name for name, each in sight.outputs.items() if each.dtype != "number"]

    def _output(self, name: str) -> str:
        """An argument that the call writes to, like a layer's state, has its own name."""
        is_returned = name == "output" or name.startswith(("output[", "output."))
        return OUT + name.removeprefix("output") if is_returned and name not in self.trial.sight.written else name

    def _lawful_shapes(self, exported: bool) -> Iterator[Claim]:
        for name in self._tensors(self.trial.working.sight):
            if (shape := self._lawful_shape(name)) is not None:
                template = f"{self.terms.array_of}.shape" if exported else self.terms.shape_of
                yield Equal(template.format(self._output(name)), source(shape))

    def _lawful_shape(self, name: str) -> tuple[int, ...] | None:
        law = self.trial.laws.of_output.get(name)
        return law.empty_shape if isinstance(law, Rows | Sum) else None

    def _of_subject(self, found: Assessment) -> Claim:
        trial, terms, usual = self.trial, self.terms, self.trial.working.sight
        if found.stage is Stage.STEP:
            name, text = self.gradients[found.subject]
            before, seen = (usual.gradients or {}).get(name), (trial.sight.gradients or {}).get(name)
            wanted = trial.working.example.shapes(trial.change).get(name, before and before.shape)
        else:
            name, text = found.subject, self._output(found.subject)
            before, seen = usual.outputs.get(name), (trial.sight.outputs | trial.sight.state).get(name)
            wanted = self._lawful_shape(name)
        if seen is None:
            return Present(text)
        is_number = seen.dtype == "number"
        shape = f"np.shape({text})" if is_number else terms.shape_of.format(text)
        readable = terms.as_float32.format(text) if seen.dtype == "bfloat16" else text
        array = f"np.asarray({text})" if is_number else terms.array_of.format(readable)
        if found.why is Why.UNWRITTEN:
            width = 2 if seen.dtype == "bfloat16" else min(seen.array.itemsize, 4)
            octet = POISON if bytes([POISON]) * width in seen.data else FREED
            return f"assert bytes([0x{octet:X}] * {width}) not in {array}.tobytes(), {text}"
        if found.why is Why.NEGATIVE_LENGTH:
            return f"assert min({shape}) >= 0, {shape}"
        assert before
        if found.why is Why.EXPORTED_SHAPE:
            return Equal(f"{array}.shape", shape)
        if found.why is Why.DTYPE:
            if is_number or before.dtype not in terms.dtypes:
                return f"assert {'not ' * (before.dtype == 'number')}hasattr({text}, 'dtype'), type({text})"
            return Equal(terms.dtype_of.format(text), terms.dtypes[before.dtype])
        if found.why is Why.SHAPE:
            if wanted is None:
                return Equal(f"len({shape})", str(len(before.shape)))
            return Equal(shape, source(tuple(wanted)))
        law = trial.laws.of_output.get(name) if found.stage is not Stage.STEP else None
        if not isinstance(law, Sum) or not law.constant.any():
            return f"assert not {array}.any(), {text}"
        return f"np.testing.assert_allclose({array}, {lists_source(law.constant, law.allowed)}, atol={law.allowed:.2g})"
