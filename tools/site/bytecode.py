"""Runs inside Pyodide. Compiles the packs: the page, the worker, the standard library that they use, and
the parts of the page that are downloaded later.

Bytecode halves start-up, and the unused modules would be 2 MB more to download. A pack is a zip with no
compression, gzipped whole: that is smaller than a compressed zip, and the browser unpacks it natively.
"""

import sys

BOOT_MODULES = set(sys.modules)

import ast  # noqa: E402 - these come after the note of what Pyodide itself needs
import gzip  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

PROJECT, PYSCRIPT, OUT = Path("/project"), Path("/pyscript"), Path("/out")
ENTRY_POINTS = {"page": "web/main.py", "worker": "web/worker.py"}
# Each of these packs has the modules named, and whatever only they import. The page awaits `host.load` first.
LATER = {
    "later": ("web.features.late_assembly.", "web.features.review.", "web.page.review_pane."),
    "editor": ("web.features.own.", "web.page.editor_pane.", "spider.formats.programs."),
}
# Imported only when first needed, by name or from C, so no import statement shows them.
LAZY_MODULES = [
    *("encodings." + name for name in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("_colorize", "_pylong", "annotationlib", "ast", "copy", "linecache", "traceback", "warnings"),
    *("pyodide.code", "pyodide.ffi.wrappers"),
]
# Imported, but of no use to this page, which has no sockets, processes or archives. Each is left hollow.
HOLLOW = (
    *("asyncio/" + name for name in ("base_subprocess", "graph", "selector_events", "sslproto")),
    *(
        "asyncio/" + name
        for name in ("staggered", "streams", "subprocess", "threads", "trsock", "unix_events")
    ),
    *("_ssl", "ipaddress", "selectors", "socket", "ssl", "subprocess", "pyodide/_nodesock_transport"),
    *("bz2", "compression/", "lzma", "shutil", "tempfile", "zipfile/"),
    *("html/entities", "locale"),
    *("pyscript/" + name for name in ("display", "events", "fetch", "storage", "websocket")),
)
HOLLOW_SOURCE = b"""
__all__ = ()
class _Absent(Exception):
    def __init__(self, *arguments, **options):
        raise NotImplementedError(__name__ + " is not shipped")
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent
"""
# Pyodide's event loop needs a policy to inherit from, and its package loader registers wheels as it starts.
KEPT = {
    "asyncio/unix_events.py": b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "shutil.py": b"register_archive_format = register_unpack_format = lambda *arguments, **options: None",
}
# Loading makes little garbage, and looking for it would slow every start. The entry points switch it on.
FIRST_TO_RUN = {"sitecustomize.py": b"import gc; gc.disable()"}


def compiled(name: str, source: bytes) -> bytes:
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def write_pack(pack: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, source in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(name + "c"), compiled(name, source))
    (OUT / f"{pack}.pack").write_bytes(gzip.compress(zipped.getvalue(), mtime=0))


def imports_of(source: bytes) -> set[str]:
    """Each module that it may import, with the packages above it."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def reached_from(entry_point: str, short_of: tuple[str, ...] = ()) -> tuple[dict[str, bytes], set[str]]:
    """The sources that it needs, of the project and of PyScript, and every name that they import."""
    sources: dict[str, bytes] = {}
    names = {"pyscript"} | imports_of((PROJECT / entry_point).read_bytes())
    waiting = list(names)
    while waiting:
        if f"{(module := waiting.pop())}.".startswith(short_of):
            continue
        stem = module.replace(".", "/")
        root = PYSCRIPT if stem.startswith("pyscript") else PROJECT
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if (root / name).is_file():
                sources[name] = HOLLOW_SOURCE if is_hollow(name) else (root / name).read_bytes()
                waiting += (fresh := imports_of(sources[name]) - names)
                names |= fresh
    return sources, names


def library_sources(wanted: set[str]) -> dict[str, bytes]:
    # Forget what only this script imported, so that what is left is what the page will load.
    for name in set(sys.modules) - BOOT_MODULES:
        del sys.modules[name]
    for name in sorted(wanted):
        if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
            try:
                importlib.import_module(name)
            except ModuleNotFoundError:
                continue  # a name within a module
    archive_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin.removeprefix(archive_path + "/") for spec in specs if spec and spec.origin}
    with zipfile.ZipFile(archive_path) as archive:
        names = (name for name in archive.namelist() if name in used and name.endswith(".py"))
        return {
            name: HOLLOW_SOURCE + KEPT.get(name, b"") if is_hollow(name) else archive.read(name)
            for name in names
        }


def is_hollow(name: str) -> bool:
    return name.removesuffix(".py") in HOLLOW or name.partition("/")[0] + "/" in HOLLOW


def main() -> None:
    imported, packs = set(LAZY_MODULES), {}
    for pack, entry_point in ENTRY_POINTS.items():
        packs[pack], names = reached_from(entry_point, short_of=sum(LATER.values(), ()))
        imported |= names
    packs["stdlib"] = library_sources(imported) | FIRST_TO_RUN
    first_load = packs["page"] | packs["stdlib"]
    for pack in LATER:
        others = (name for other, names in LATER.items() if other != pack for name in names)
        sources, names = reached_from(ENTRY_POINTS["page"], short_of=tuple(others))
        sources |= library_sources(imported | names)
        packs[pack] = {name: source for name, source in sources.items() if name not in first_load}
    for pack, sources in packs.items():
        write_pack(pack, sources)


if __name__ == "__main__":
    main()
