"""Rows of coordinates."""

from dataclasses import replace

from zerosize.adapter import Table

from ..values import node

OPS: Table = {"gather_nd": "node('GatherND', x, replace(index, fixed=1))"}
