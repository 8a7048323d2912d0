"""Where a library departs from a rule on purpose. One that is not listed is excused by any alternative of a rule."""

from zerosize.adapter import Convention, Follows, Refuses, Undefined

CONVENTIONS: dict[str, list[Convention]] = {
    "array_api_strict": [
        Follows("slice-clipped/raises", r"out-of-bounds (starts|stops) are not specified in the Array API"),
        Refuses(
            ("setitem",),
            r"Fancy indexing __setitem__ is not supported",
            "the standard leaves it open what writing through index arrays does",
            "Array API: __setitem__",
        ),
        Undefined(
            "index-out-of-bounds",
            "the standard does not require that an index is checked against its axis",
            "Array API: Indexing, take and take_along_axis",
        ),
    ],
}
