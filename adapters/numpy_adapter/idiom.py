"""Scripts as NumPy's users write them."""

from zerosize.idiom import Idiom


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
