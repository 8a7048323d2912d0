import ast

import pytest

from zerosize.worker.sweep.statements import statements_of


@pytest.mark.parametrize(
    ("docstring", "statements"),
    [
        (">>> a = 1\n>>> f(a)\narray([1,\n...\n2])", ["a = 1", "f(a)"]),
        ("  >>> f([1,\n  >>>    2])\n  >>> g([1,\n        2])\n  3", ["f([1, 2])", "g([1, 2])"]),
        (">>> if a:\n...     f()\n... else:\n...     g()\n>>> h()", ["if a:\n    f()\nelse:\n    g()", "h()"]),
        (">>> # doctest: +SKIP\n>>> not Python at all\n>>> f(')')\n1", ["f(')')"]),
        ("Text.\n\n  ```python\n  a = 1\n  f(a)  # 2\n  ```\nmore", ["a = 1", "f(a)"]),
        ("Text.\n  .. code-block:: python\n\n     a = 1\n\n     f(a)\n\n  Args: x", ["a = 1", "f(a)"]),
        ("f(x) is the answer.", []),
    ],
)
def test_code_is_found_in_each_style_of_docstring(docstring, statements):
    assert list(map(ast.unparse, statements_of(docstring))) == statements
