"""Values as text: in a variant's id, and in a case file."""

import json
import zlib
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from zerosize.catalogue.specs import Lengths, TensorSpec

_LONGEST_VALUES = 24  # characters in an id; longer values stand as their checksum


@lru_cache(maxsize=4096)
def shape_id(shape: Lengths) -> str:
    return "x".join(map(str, shape)) or "scalar"


def tensor_id(spec: TensorSpec) -> str:
    text = shape_id(spec.shape) + (f"@{spec.dtype}" if spec.dtype else "")
    if spec.values is None or not spec.size:
        return text
    values = ",".join(map(plain_id, spec.values))
    return f"{text}={values if len(values) <= _LONGEST_VALUES else format(zlib.crc32(values.encode()), '08x')}"


def plain_id(value: Any) -> str:
    if isinstance(value, tuple):
        comma = "+" if any(isinstance(item, tuple) for item in value) else ","
        return comma.join(map(plain_id, value)) + (comma if len(value) == 1 else "") or "empty"
    if isinstance(value, str):
        return quote(value, safe=",").replace("-%3E", "=").replace("~", "%7E")  # einsum's arrow
    return str(value).lower().strip("()")


def tensor_yaml(spec: TensorSpec, long_form: bool = False) -> str:
    parts = {"shape": spec.shape, "dtype": spec.dtype, "values": spec.values if spec.size else None}
    written = [f"{key}: {plain_yaml(part)}" for key, part in parts.items() if part is not None]
    return f"{{{', '.join(written)}}}" if long_form or len(written) > 1 else plain_yaml(spec.shape)


def plain_yaml(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(plain_yaml, value))}]"
    if isinstance(value, str):
        return value if value.isidentifier() else json.dumps(value)
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value).strip("()")


def in_words(value: Any) -> str:
    """As a person writes it, without the quotes that YAML may need."""
    return value if isinstance(value, str) else plain_yaml(value)
