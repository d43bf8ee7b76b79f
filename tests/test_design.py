"""The rules of the layout, and the docs' examples."""

import ast
import doctest
import sys

import pytest

from tests.helpers import ROOT

BROWSER_FREE = ("web.model", "web.screens", "web.words")
MAY_IMPORT = {
    "spider": ("spider",),
    "solver": ("spider", "solver"),
    **dict.fromkeys(BROWSER_FREE, ("spider", "solver", *BROWSER_FREE)),
    "web.page": ("spider", "js", "pyodide", "pyscript", "web.page", *BROWSER_FREE),
}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    paths = (ROOT / package.replace(".", "/")).rglob("*.py")
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    ours = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert ours and {name for name in ours if not name.startswith(MAY_IMPORT[package])} == set()


def test_the_python_examples_run():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert result.attempted and not result.failed
