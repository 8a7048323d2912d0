"""Turns Python's tuples in a case file into lists, since inside braces YAML would cut (2, 0) at its comma."""

import re
from collections.abc import Iterator
from contextlib import suppress

import yaml

from zerosize.yamltree import LOADER, MAX_DEPTH

_TUPLE = re.compile(
    r"""(?P<lead>[:\[,(-][ \t]*)
    (?: "[^"\n]*" | '[^'\n]*'
      | (?:torch\.Size)?\(\[(?P<size>[\w\s,]*)\]\)
      | \((?P<items>[\w\s,+*.\[\]-]*)\)(?=[ \t]*(?:[,\])}\#]|$)) )""",
    re.VERBOSE | re.MULTILINE,
)
_CASE_DEPTH = 3  # in mappings: the document, its `cases`, and a case. An argument named `source` lies deeper.
_OPENING = (yaml.BlockMappingStartToken, yaml.FlowMappingStartToken)
_OPENING_LIST = (yaml.BlockSequenceStartToken, yaml.FlowSequenceStartToken)
_CLOSING = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)


def with_lists(text: str) -> str:
    """A case's `source` is free text, and stays as it is."""
    if (everywhere := _rewritten(text)) == text or "source" not in text:
        return everywhere
    parts, done = [], 0
    for start, end in _free_text(text):
        parts += [_rewritten(text[done:start]), text[start:end]]
        done = end
    return "".join([*parts, _rewritten(text[done:])])


def _rewritten(text: str) -> str:
    return _TUPLE.sub(_as_list, _TUPLE.sub(_as_list, text))  # twice, for tuples of tuples


def _as_list(match: re.Match[str]) -> str:
    items = match["size"] if match["items"] is None else match["items"]
    return match[0] if items is None else f"{match['lead']}[{items}]"


def _free_text(text: str) -> Iterator[tuple[int, int]]:
    """Where each case's `source` starts and ends. The text need not parse yet, so this reads only its tokens."""
    is_mapping: list[bool] = []  # for each collection that is open
    before_last = last = None
    with suppress(yaml.YAMLError):  # the parser will report it
        for token in yaml.scan(text, LOADER):
            if isinstance(token, _OPENING + _OPENING_LIST):
                is_mapping.append(isinstance(token, _OPENING))
            elif isinstance(token, _CLOSING):
                del is_mapping[-1:]
            elif isinstance(token, yaml.AnchorToken):
                continue
            elif (
                isinstance(token, yaml.ScalarToken)
                and isinstance(last, yaml.ValueToken)
                and getattr(before_last, "value", None) == "source"
                and sum(is_mapping) == _CASE_DEPTH
            ):
                assert token.start_mark and token.end_mark
                yield token.start_mark.index, token.end_mark.index
            if len(is_mapping) > MAX_DEPTH:
                return
            before_last, last = last, token
