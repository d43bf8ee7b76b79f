"""The rules of the layout, and the docs' examples."""

import ast
import doctest
import sys
from collections import Counter

import pytest

from tests.helpers import ROOT

# Each may import those before it, and none the browser.
LAYERS = (
    "spider",
    "solver",
    "web.model",
    "web.i18n",
    "web.storage",
    "web.screens",
    "web.core",
    "web.features",
)
MAY_IMPORT = {layer: LAYERS[: index + 1] for index, layer in enumerate(LAYERS)}
MAY_IMPORT["web.browser"] = (*LAYERS, "web.browser", "js", "pyodide", "pyscript")


def syntax_of(package):
    paths = (ROOT / package.replace(".", "/")).rglob("*.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    nodes = syntax_of(package)
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    ours = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert ours and {name for name in ours if not name.startswith(MAY_IMPORT[package])} == set()


def test_the_python_examples_run():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert result.attempted and not result.failed


def test_no_two_classes_share_a_name():
    nodes = [node for package in ("spider", "solver", "web") for node in syntax_of(package)]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
