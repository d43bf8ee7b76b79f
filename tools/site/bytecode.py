"""Runs inside Pyodide. Compiles the app, and the part of the standard library that it uses, into two zips.

Bytecode halves start-up, and the unused modules would be 2 MB more to download.
"""

import sys

BOOT_MODULES = set(sys.modules)

import ast  # noqa: E402 - these come after the note of what Pyodide itself needs
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

PROJECT, OUT = Path("/project"), Path("/out")
PYSCRIPT = PROJECT / "node_modules/@pyscript/core/src/stdlib"
NOT_FOR_THE_PAGE = ("solver/cli/", "solver/__main__.py", "web/main.py", "web/worker.py")
WHOLE_PACKAGES = ("pyodide/", "_pyodide/")
# Imported only when first needed, by name or from C, so no import statement shows them.
LAZY_MODULES = [
    *("encodings." + name for name in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("_colorize", "_pylong", "annotationlib", "ast", "copy", "linecache", "traceback", "warnings"),
]


def compiled(name: str, source: bytes) -> bytes:
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def write_zip(path: Path, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(name + "c"), compiled(name, source), zipfile.ZIP_DEFLATED, 9)


def app_sources() -> dict[str, bytes]:
    packages = [PROJECT / "spider", PROJECT / "solver", PROJECT / "web", PYSCRIPT / "pyscript"]
    paths = {
        str(path.relative_to(package.parent)): path for package in packages for path in package.rglob("*.py")
    }
    return {name: path.read_bytes() for name, path in paths.items() if not name.startswith(NOT_FOR_THE_PAGE)}


def imports_of(source: bytes) -> set[str]:
    nodes = list(ast.walk(ast.parse(source)))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}


def library_sources(app: dict[str, bytes]) -> dict[str, bytes]:
    wanted = {name for source in app.values() for name in imports_of(source)} | set(LAZY_MODULES)
    # Forget what only this script imported, so that what is left is what the page will load.
    for name in set(sys.modules) - BOOT_MODULES:
        del sys.modules[name]
    for name in sorted(wanted):
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
    archive_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin.removeprefix(archive_path + "/") for spec in specs if spec and spec.origin}
    with zipfile.ZipFile(archive_path) as archive:
        names = (name for name in archive.namelist() if name in used or name.startswith(WHOLE_PACKAGES))
        return {name: archive.read(name) for name in names if name.endswith(".py")}


if __name__ == "__main__":
    sources = app_sources()
    write_zip(OUT / "python_stdlib.zip", library_sources(sources))
    write_zip(OUT / "app.zip", sources)
