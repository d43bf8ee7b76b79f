"""This module reads, creates and updates each language's .po file and glossary."""

import csv
from codecs import BOM_UTF8
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from tools.site.build import ROOT
from tools.site.catalogues import FOLDER, po_files, tag_of
from tools.words.extraction import po_bytes
from web.i18n.catalogue import ENGLISH

_HEADER = "# Spider Solitaire in {language}. docs/contributing.md says how to translate and how to correct."


def tags() -> list[str]:
    """Return the tag of each language that has a .po file."""
    return [tag_of(path) for path in po_files(ROOT)]


def po_file(tag: str) -> Path:
    return _find(ROOT / FOLDER / f"{tag}.po")


def glossary_file(tag: str) -> Path:
    return _find(ROOT / f"web/i18n/glossaries/{tag}.csv")


def _find(path: Path) -> Path:
    """Return the file beside this path that has its tag in any spelling, or else the path itself."""
    return next((file for file in path.parent.glob(f"*{path.suffix}") if tag_of(file) == path.stem), path)


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes().removeprefix(BOM_UTF8)), abort_invalid=True)


def glossary(tag: str) -> dict[str, str]:
    """Return the language's word for each English term."""
    with glossary_file(tag).open(encoding="utf-8-sig", newline="") as file:
        return {row["source"]: row["target"] for row in csv.DictReader(file)}


def blank(locale: Locale, template: Catalog) -> Catalog:
    """Return a catalog for the locale that has the template's messages and no translations."""
    catalog = Catalog(
        locale=locale,
        project=template.project,
        version=template.version,
        header_comment=_HEADER.format(language=locale.english_name),
        msgid_bugs_address=" ",
        last_translator="none",
        language_team="none",
        creation_date=template.creation_date,
        charset="utf-8",
        fuzzy=False,
    )
    catalog.update(deepcopy(template))
    return catalog


def create(locale: Locale, tag: str, template: Catalog) -> None:
    """Write an untranslated .po file for the language, and an empty glossary if it has none."""
    po_file(tag).parent.mkdir(exist_ok=True)
    po_file(tag).write_bytes(po_bytes(blank(locale, template)))
    if not glossary_file(tag).exists():
        with glossary_file(tag).open("w", encoding="utf-8", newline="") as file:
            rows = [("source", "target", "explanation"), *((term, "", "") for term in glossary(ENGLISH))]
            csv.writer(file, lineterminator="\n").writerows(rows)


def update(path: Path, template: Catalog) -> None:
    """Merge the template into a .po file.

    A message whose English has changed retains its translation, which is marked fuzzy until someone checks
    it.
    """
    catalog = read(path)
    catalog.update(deepcopy(template))
    path.write_bytes(po_bytes(catalog))
