"""Scripts as NumPy's users write them."""

from zerosize.idiom import Idiom, ScriptCall, Written


class NumPy(Idiom):
    renamed = {"xp": "np"}  # noqa: RUF012
    # Some functions give a Python number.
    shape_of = "np.shape({})"
    dtype_of = "np.asarray({}).dtype"
    array_of = "np.asarray({})"
    list_of = "np.asarray({}).tolist()"
    needs_child = True

    def dtype(self, name: str) -> str:
        return "bool" if name == "bool" else super().dtype(name)

    def into(self, call: ScriptCall, argument: tuple[int, bool, int]) -> Written:
        return call.into(argument[0], "np.full_like({}, 7)")
