"""This module decides which source files go into which pack, by following their import statements.

It runs inside Pyodide during the build, and in ordinary Python in the tests.
"""

import ast
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

PAGE_ENTRY, WORKER_ENTRY = "web/main.py", "web/worker/main.py"
# In these files, an import inside a function runs only after the lazy pack has arrived.
LAZY_IMPORTERS = (PAGE_ENTRY, "web/wiring.py", "spider/formats/reading.py")
# The interpreter supplies these packages, or the build copies them from it.
RUNTIME_PACKAGES = (*sys.stdlib_module_names, "js", "polyscript", "pyodide", "pyscript")

Sources = dict[str, bytes]  # by path from the project's root


class IncompletePacks(Exception):
    """The built site would fail with an ImportError."""


def project_packs(root: Path) -> dict[str, Sources]:
    """Return the project's files in each pack, or raise `IncompletePacks` if any is left out."""
    page = reached_from(root, PAGE_ENTRY, LAZY_IMPORTERS)
    lazy = {name: source for name, source in reached_from(root, PAGE_ENTRY).items() if name not in page}
    packs = {"page": page, "worker": reached_from(root, WORKER_ENTRY, LAZY_IMPORTERS), "lazy": lazy}
    packed = {name: source for sources in packs.values() for name, source in sources.items()}
    if problems := sorted(_problems(root, packed)):
        raise IncompletePacks("\n".join(problems))
    return packs


@cache  # Parsing is slow in Pyodide, and most files are reached from several packs.
def imported_modules(source: bytes, *, in_functions: bool = True) -> dict[str, list[str]]:
    """Return each module that the source imports, with the names that it takes from that module."""
    tree, modules = ast.parse(source), dict[str, list[str]]()
    for node in _statements(tree) if in_functions else tree.body:
        if isinstance(node, ast.Import):
            modules = {alias.name: [] for alias in node.names} | modules
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.setdefault(node.module, []).extend(alias.name for alias in node.names)
    return modules


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yield every statement under the node. Skipping expressions makes this much quicker than `ast.walk`."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from _statements(child)


def possible_modules(source: bytes, *, in_functions: bool = True) -> set[str]:
    """Return every name that the source's imports may load: modules, their packages and their submodules."""
    imports = imported_modules(source, in_functions=in_functions).items()
    names = {name for module, taken in imports for name in (module, *(f"{module}.{each}" for each in taken))}
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def reached_from(root: Path, entry: str, lazy_importers: tuple[str, ...] = ()) -> Sources:
    """Return the entry point and every file under the root that it imports, directly or not."""
    sources: Sources = {}
    waiting, seen = [entry], {entry}
    while waiting:
        if (root / (name := waiting.pop())).is_file():
            sources[name] = (root / name).read_bytes()
            for module in possible_modules(sources[name], in_functions=name not in lazy_importers):
                waiting += (unseen := set(file_names(module)) - seen)
                seen |= unseen
    return sources


def file_names(module: str) -> tuple[str, str]:
    """Return the two paths at which the module might be."""
    stem = module.replace(".", "/")
    return f"{stem}.py", f"{stem}/__init__.py"


def _problems(root: Path, packed: Mapping[str, bytes]) -> Iterator[str]:
    for name, source in packed.items():
        for module in imported_modules(source):
            if module.partition(".")[0] not in RUNTIME_PACKAGES and packed.keys().isdisjoint(
                file_names(module)
            ):
                yield f"{name} imports {module}, which is in no pack"
    for path in (root / "web").rglob("*.py"):
        if (name := path.relative_to(root).as_posix()) not in packed:
            yield f"{name} is in no pack, because no import statement leads to it"
