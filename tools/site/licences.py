"""This module gathers the licences of everything that the site ships but did not make."""

import json
from pathlib import Path

# Installed for the build or the tests, and not shipped.
_TOOLS = (
    *("@babel/", "@resvg/", "@types/", "axe-core"),
    *("gettext-parser", "content-type", "encoding", "iconv-lite", "safer-buffer"),
)
_HEADING = """\
Spider Solitaire is under the MIT licence, which comes first below. It ships these works unchanged,
except where it says otherwise.

Pyodide is under the Mozilla Public License 2.0; its source is at https://github.com/pyodide/pyodide.
One buffer in pyodide.asm.mjs is changed from shared to private, under the same licence.
It contains CPython and the Emscripten runtime, whose licences follow it. The Python standard library
is cut down to the modules in use and compiled to bytecode. PyScript bundles the small packages listed
with it. The court figures are from @letele/playing-cards, recoloured. The typeface is Inter.
"""


def licences(root: Path) -> str:
    sections = {"Spider Solitaire": (root / "LICENSE").read_text("utf-8")}
    # Pyodide's package holds no licence texts, so the project keeps copies.
    for path in sorted((root / "tools/site/licences").iterdir()):
        sections[path.stem.replace("-", " ")] = path.read_text("utf-8")
    lock = json.loads((root / "package-lock.json").read_text("utf-8"))
    for folder, package in sorted(lock["packages"].items()):
        name = folder.rpartition("node_modules/")[2]
        if name and not name.startswith(_TOOLS):
            texts = [path.read_text("utf-8") for path in sorted((root / folder).glob("LICEN[SC]E*"))]
            sections[f"{name} {package['version']}"] = "\n".join(texts) or f"Licence: {package['license']}"
    rule = "=" * 80
    return _HEADING + "".join(
        f"\n{rule}\n{name}\n{rule}\n{text.strip()}\n" for name, text in sections.items()
    )
