"""This module assembles the site. The same sources always give the same bytes.

Nearly every file lies in a folder that is named after a hash of its contents. So no page can mix two
versions, and an update fetches only the folders that have changed.
"""

import base64
import hashlib
import html
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from spider.cards import RANKS, SUITS
from spider.position import COLUMNS, RUNS_TO_WIN
from tools.site import art
from tools.site.catalogues import compiled, po_files, shell_words
from tools.site.licences import licences
from tools.site.openings import openings
from tools.site.packs import PAGE_ENTRY, WORKER_ENTRY
from tools.site.shell import marked
from web.i18n.catalogue import ENGLISH, Catalogue
from web.i18n.names import PRINTED_RANKS
from web.ui.keys import COLUMN_KEYS, SHORTCUTS

ROOT = Path(__file__).resolve().parents[2]

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript imports its plugins even when they are switched off.
_PYSCRIPT_FILE = re.compile(r"(core|(core|toml|deprecations-manager|donkey|error|py-[a-z]+)-[\w-]+)\.js")
_STYLE_SHEETS = (
    *(f"styles/{name}" for name in ("themes", "base", "languages", "table", "cards", "dialogs", "screens")),
    *("features/editor/style", "styles/small", "styles/pane", "features/analysis/style"),
    "features/practice/style",
)
_CSS_COMMENT = re.compile(r"/\*.*?\*/\s*", re.DOTALL)
_FONT = "node_modules/@fontsource-variable/inter/files/inter-{script}-wght-normal.woff2"
_ICONS = {"icon-192": 192, "icon-512": 512, "maskable-512": 512, "apple-touch-icon": 180}


def build(out: Path, root: Path = ROOT) -> None:
    """Write the site to `out`. A build that fails leaves the old site there."""
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        app, stdlib, runtime = (site / name for name in ("app", "stdlib", "runtime"))
        for folder in (app, stdlib, runtime / "pyodide", runtime / "pyscript"):
            folder.mkdir(parents=True)
        _copy_runtime(root, runtime)
        _node(root, "bytecode.mjs", root, app)
        (app / "stdlib.pack").rename(stdlib / "stdlib.pack")
        languages = _write_languages(root, app, site)
        _draw(root, app, site, languages)
        app = _write_app(root, app, _rename_by_hash(runtime), _rename_by_hash(stdlib), languages)
        _write(site / "index.html", _index(root, app.name))
        _write(site / "licenses.txt", licences(root))
        _write(site / "sw.js", _service_worker(root, site))
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


def _node(root: Path, script: str, *arguments: object) -> None:
    subprocess.run(["node", root / "tools/site" / script, *map(str, arguments)], check=True)


def _integrities(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    digests = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).digest() for path in files
    }
    return {name: "sha256-" + base64.b64encode(digest).decode() for name, digest in digests.items()}


def _fingerprint(folder: Path) -> str:
    return hashlib.sha256(json.dumps(_integrities(folder)).encode()).hexdigest()[:12]


def _rename_by_hash(folder: Path) -> Path:
    return folder.rename(folder.with_name(f"{folder.name}-{_fingerprint(folder)}"))


def _copy_runtime(root: Path, runtime: Path) -> None:
    for name in _PYODIDE_FILES:
        shutil.copyfile(root / "node_modules/pyodide" / name, runtime / "pyodide" / name)
    # No package is shipped, so none need be listed.
    lock = json.loads(_read(root / "node_modules/pyodide/pyodide-lock.json")) | {"packages": {}}
    _write(runtime / "pyodide/pyodide-lock.json", json.dumps(lock))
    # Pyodide makes a shared buffer to sleep on when Node's stdin is busy. Chromium calls that deprecated.
    script = runtime / "pyodide/pyodide.asm.mjs"
    before, after = script.read_bytes().split(b"Memory({shared:!0,initial:1,maximum:1})")
    script.write_bytes(before + b"Memory({initial:1,maximum:1})" + after)
    for path in (root / "node_modules/@pyscript/core/dist").iterdir():
        if _PYSCRIPT_FILE.fullmatch(path.name):
            shutil.copyfile(path, runtime / "pyscript" / path.name)


def _write_languages(root: Path, app: Path, site: Path) -> dict[str, Catalogue]:
    (app / "words").mkdir()
    languages = {}
    for tag, text in compiled(po_files(root)).items():
        languages[tag] = Catalogue(text)
        _write(app / f"words/{tag}.json", text)
        manifest = "manifest.webmanifest" if tag == ENGLISH else f"manifest.{tag}.webmanifest"
        _write(site / manifest, _manifest(tag, shell_words(languages[tag])))
    return languages


def _draw(root: Path, app: Path, site: Path, languages: dict[str, Catalogue]) -> None:
    icons = [
        {"path": f"icons/{name}.png", "size": size, "svg": art.icon(full_bleed=not name.startswith("icon"))}
        for name, size in _ICONS.items()
    ]
    grain = {"path": f"{app.name}/grain.png", "size": 96, "svg": art.grain()}
    _node(root, "pictures.mjs", app, site, json.dumps([*icons, grain]))
    _write(app / "icon.svg", art.icon(full_bleed=False))
    sheets = [_CSS_COMMENT.sub("", _read(root / f"web/{name}.css")) for name in _STYLE_SHEETS]
    ranks = [art.local_ranks(tag, words.find(PRINTED_RANKS).split()) for tag, words in languages.items()]
    _write(app / "styles.css", "\n".join([*sheets, art.card_styles(), *ranks]))
    shutil.copyfile(root / _FONT.format(script="latin"), app / "inter.woff2")
    shutil.copyfile(root / _FONT.format(script="cyrillic"), app / "inter-cyrillic.woff2")


def _write_app(root: Path, app: Path, runtime: Path, stdlib: Path, languages: dict[str, Catalogue]) -> Path:
    shutil.copyfile(root / PAGE_ENTRY, app / "main.py")
    shutil.copyfile(root / WORKER_ENTRY, app / "worker.py")
    for path in (root / "solver/data").iterdir():
        shutil.copyfile(path, app / path.name)
    large = (runtime / "pyodide/pyodide.asm.wasm", stdlib / "stdlib.pack", app / "page.pack")
    own_names = {tag: shell_words(words)["LANGUAGE"] for tag, words in languages.items()}
    values = {
        "LANGUAGES": json.dumps(dict(sorted(own_names.items(), key=lambda pair: pair[1]))),
        "SIZES": json.dumps({path.name: path.stat().st_size for path in large}),
        "OPENINGS": json.dumps(openings(root / "solver/data")),
        "KEYS": json.dumps([*SHORTCUTS, *COLUMN_KEYS]),
        "RUNTIME": runtime.name,
        "STDLIB": stdlib.name,
    }
    scripts = {path.name: _read(path) for path in (root / "web/static").glob("*.js") if path.name != "sw.js"}
    # One request, and one scope.
    parts = [scripts.pop(name) for name in ("boot.js", "picture.js", "early.js")]
    scripts["boot.js"] = "\n".join(["{", *parts, "start().catch(() => fail());", "}"])
    for name, text in scripts.items():
        _write(app / name, re.sub("__([A-Z]+)__", lambda found: values[found[1]], text))
    # The configuration names the folder that it lies in, so it is hashed as a template.
    shutil.copyfile(root / "pyscript.toml", app / "pyscript.toml")
    app = _rename_by_hash(app)
    _write(app / "pyscript.toml", _read(app / "pyscript.toml").format(app=app.name))
    return app


def _index(root: Path, app: str) -> str:
    words = {name: html.escape(text) for name, text in shell_words(Catalogue()).items()}
    return marked(re.sub(r"<!--.*?-->\n", "", _read(root / "index.html"))).format(
        **words,
        app=app,
        icons=_read(root / "web/static/icons.svg").format(spider=art.spider()),
        faces="".join(f'<b data-face="{rank}{suit}"></b>' for suit in SUITS for rank in RANKS),
        spaces='<div class="space"></div>' * RUNS_TO_WIN,
        columns="".join(f'<div class="column" data-column="{n}"></div>' for n in range(1, COLUMNS + 1)),
    )


def _manifest(tag: str, words: dict[str, str]) -> str:
    icons = [
        {
            "src": f"icons/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if name.startswith("maskable") else "any",
        }
        for name, size in _ICONS.items()
    ]
    names = {"name": words["TITLE"], "short_name": words["SHORT_TITLE"], "description": words["DESCRIPTION"]}
    css_classes = {
        "display": "standalone",
        "background_color": art.FELT,
        "theme_color": "#0c4630",
        "icons": icons,
    }
    place = {"lang": tag, "start_url": "./", "scope": "./", "categories": ["games"]}
    return json.dumps(names | place | css_classes, indent=2)


def _service_worker(root: Path, site: Path) -> str:
    # Some hosts redirect index.html to its folder, and a redirected answer cannot serve a navigation.
    files = {"./" if name == "index.html" else name: digest for name, digest in _integrities(site).items()}
    # The browser fetches the large icons itself, and only to install the app.
    files = {name: digest for name, digest in files.items() if not name.endswith("-512.png")}
    template = _read(root / "web/static/sw.js")
    return template.replace("__VERSION__", _fingerprint(site)).replace(
        "__FILES__", json.dumps(files, indent=2)
    )
