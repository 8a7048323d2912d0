"""Where a library departs from a rule on purpose. One that is not listed is excused by any alternative of a rule."""

from zerosize.adapter import Convention, Follows, Undefined

CONVENTIONS: dict[str, list[Convention]] = {
    "array_api_strict": [
        Follows("slice-clipped/raises", r"out-of-bounds (starts|stops) are not specified in the Array API"),
        Undefined(
            "index-out-of-bounds",
            "the standard does not require that an index is checked against its axis",
            "Array API: Indexing, take and take_along_axis",
        ),
    ],
}
