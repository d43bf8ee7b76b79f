"""This script runs inside Pyodide, and compiles the page, worker, lazy and standard library packs.

Bytecode halves start-up, and the unused standard modules would be 2 MB more to download. A pack is a zip with
no compression, gzipped whole: that is smaller than a compressed zip, and the browser unpacks it natively.
"""

import sys

BOOT_MODULES = set(sys.modules)

import ast  # noqa: E402
import dis  # noqa: E402
import gzip  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

sys.dont_write_bytecode = True
sys.path.append("/project")
from tools.site import packs  # noqa: E402

OURS = ("spider/", "solver/", "web/")
PROJECT, PYSCRIPT, OUT = Path("/project"), Path("/pyscript"), Path("/out")
# Imported only when first needed, by name or from C, so no import statement shows them.
HIDDEN_IMPORTS = [
    *("encodings." + name for name in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("_colorize", "_pylong", "annotationlib", "ast", "copy", "linecache", "traceback", "warnings"),
    *("pyodide.code", "pyodide.ffi.wrappers"),
]
# Imported, but of no use to this page, which has no sockets, processes or archives. Each becomes a stub.
STUBBED = (
    *("asyncio/" + name for name in ("base_subprocess", "graph", "selector_events", "sslproto")),
    *(
        "asyncio/" + name
        for name in ("staggered", "streams", "subprocess", "threads", "trsock", "unix_events")
    ),
    *("_ssl", "ipaddress", "selectors", "socket", "ssl", "subprocess", "pyodide/_nodesock_transport"),
    *("bz2", "compression/", "lzma", "shutil", "tempfile", "zipfile/"),
    *("html/entities", "locale", "dis", "opcode", "_opcode_metadata"),
    *("pyscript/" + name for name in ("display", "events", "fetch", "storage", "websocket")),
)
STUB_SOURCE = b"""
__all__ = ()
class _Absent(Exception):
    def __init__(self, *arguments, **options):
        raise NotImplementedError(__name__ + " is not shipped")
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent
"""
# Pyodide's event loop needs a policy to inherit from, its package loader registers wheels as it starts, and
# `inspect` takes its constants from the disassembler.
STUB_EXTRAS = {
    "dis.py": f"COMPILER_FLAG_NAMES = {dis.COMPILER_FLAG_NAMES}".encode(),
    "asyncio/unix_events.py": b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "shutil.py": b"register_archive_format = register_unpack_format = lambda *arguments, **options: None",
}
# Loading makes little garbage, and looking for it would slow every start. The entry points switch it on.
FIRST_TO_RUN = {"sitecustomize.py": b"import gc; gc.disable()"}


def without_signatures(source: bytes) -> ast.Module:
    """Parse the source and drop the annotations of its functions, each of which would be code of its own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def compiled(name: str, source: bytes) -> bytes:
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)  # A real hash would be ignored, and not compress.
    code = compile(
        without_signatures(source) if name.startswith(OURS) else source,
        name,
        "exec",
        dont_inherit=True,
        optimize=2,
    )
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def write_pack(pack: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, source in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(name + "c"), compiled(name, source))
    (OUT / f"{pack}.pack").write_bytes(gzip.compress(zipped.getvalue(), mtime=0))


def is_stubbed(name: str) -> bool:
    return name.removesuffix(".py") in STUBBED or name.partition("/")[0] + "/" in STUBBED


def with_pyscript(sources: packs.Sources) -> packs.Sources:
    """Return the sources together with the modules of PyScript that they need."""
    sources, waiting = dict(sources), ["pyscript"]
    while waiting:
        for name in packs.file_names(waiting.pop()):
            if name not in sources and (PYSCRIPT / name).is_file():
                sources[name] = STUB_SOURCE if is_stubbed(name) else (PYSCRIPT / name).read_bytes()
                waiting += packs.possible_modules(sources[name])
    return sources


def library_sources(*importers: packs.Sources) -> packs.Sources:
    """Return the files of the standard library and of Pyodide that these sources need."""
    # Forget what only this script imported, so that what is left is what the page will load.
    for name in set(sys.modules) - BOOT_MODULES:
        del sys.modules[name]
    wanted = {name: list[str]() for name in HIDDEN_IMPORTS}
    for source in (source for sources in importers for source in sources.values()):
        for module, names in packs.imported_modules(source).items():
            wanted.setdefault(module, []).extend(names)
    for module, names in sorted(wanted.items()):
        if module.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
            __import__(module, fromlist=names)  # This fails the build if Pyodide lacks the module.
    archive_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin.removeprefix(archive_path + "/") for spec in specs if spec and spec.origin}
    with zipfile.ZipFile(archive_path) as archive:
        return {
            name: STUB_SOURCE + STUB_EXTRAS.get(name, b"") if is_stubbed(name) else archive.read(name)
            for name in archive.namelist()
            if name in used and name.endswith(".py")
        }


def main() -> None:
    project = packs.project_packs(PROJECT)
    page, worker = with_pyscript(project["page"]), with_pyscript(project["worker"])
    stdlib = library_sources(page, worker)
    lazy_stdlib = library_sources(page, worker, project["lazy"]).items() - stdlib.items()
    del page[packs.PAGE_ENTRY], worker[packs.WORKER_ENTRY]  # PyScript fetches these two as source.
    write_pack("page", page)
    write_pack("worker", worker)
    write_pack("stdlib", stdlib | FIRST_TO_RUN)
    write_pack("lazy", project["lazy"] | dict(lazy_stdlib))


if __name__ == "__main__":
    main()
