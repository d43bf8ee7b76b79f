"""This module compiles each language's .po file into the one file that the page downloads for it."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from web.i18n import shell
from web.i18n.catalogue import ENGLISH, NP_, Catalogue, digest

FOLDER = "web/i18n/languages"
SHELL = {name: key for name, key in vars(shell).items() if re.fullmatch("[A-Z_]+[A-Z]", name)}


def po_files(root: Path) -> list[Path]:
    """Return the .po files, each of which is named after its language's tag."""
    return sorted((root / FOLDER).glob("*.po"))


def tag_of(file: Path) -> str:
    """Return the tag that a file is named after. Translation editors write `pt_PT` for `pt-PT`."""
    language, *rest = re.split("[-_]", file.stem)
    return "-".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def compiled(files: Sequence[Path]) -> dict[str, str]:
    """Return each language's JSON by its tag, English first, for `Catalogue` and language.js to read."""
    reader: list[str | Path] = ["node", Path(__file__).with_suffix(".mjs"), *files]
    parsed = json.loads(subprocess.run(reader, check=True, stdout=subprocess.PIPE).stdout) if files else []
    translated = {tag_of(file): _translations(po) for file, po in zip(files, parsed, strict=True)}
    if len(translated) < len(files):
        raise ValueError(f"two of these files are for one language: {' '.join(file.name for file in files)}")
    return {ENGLISH: _with_shell({})} | {tag: _with_shell(fields) for tag, fields in translated.items()}


def _translations(po: dict[str, Any]) -> dict[str, Any]:
    """Return the finished translations. A message that is unfinished or fuzzy shows in English."""
    messages = {
        digest(NP_(context, english) if context else english): entry["msgstr"]
        for context, entries in po["translations"].items()
        for english, entry in entries.items()
        if english and all(entry["msgstr"]) and "fuzzy" not in entry.get("comments", {}).get("flag", "")
    }
    rule = po["headers"]["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    return {"plural": rule, "messages": messages}


def _with_shell(fields: dict[str, Any]) -> str:
    words = shell_words(Catalogue(json.dumps(fields)))
    return json.dumps(fields | {"shell": words}, ensure_ascii=False, separators=(",", ":"))


def shell_words(catalogue: Catalogue) -> dict[str, str]:
    return {name: catalogue.find(key) for name, key in SHELL.items()}
