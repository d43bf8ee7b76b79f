"""Each language's .po file and glossary: starting them, and keeping them in step with the template."""

import csv
from copy import deepcopy
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from tools.site.build import ROOT
from tools.site.catalogues import FOLDER, po_files
from tools.words.extraction import written
from web.i18n.catalogue import ENGLISH

_CREDIT = "# Spider Solitaire in {language}. docs/contributing.md says how to translate and how to correct."


def tags() -> list[str]:
    return [path.stem for path in po_files(ROOT)]


def po_file(tag: str) -> Path:
    return ROOT / FOLDER / f"{tag}.po"


def glossary_file(tag: str) -> Path:
    return ROOT / f"web/i18n/glossaries/{tag}.csv"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def glossary(tag: str) -> dict[str, str]:
    """The language's word for each English term."""
    with glossary_file(tag).open(encoding="utf-8", newline="") as file:
        return {row["source"]: row["target"] for row in csv.DictReader(file)}


def blank(locale: Locale, template: Catalog) -> Catalog:
    catalog = Catalog(
        locale=locale,
        project=template.project,
        version=template.version,
        header_comment=_CREDIT.format(language=locale.english_name),
        msgid_bugs_address=" ",
        last_translator="none",
        language_team="none",
        creation_date=template.creation_date,
        charset="utf-8",
        fuzzy=False,
    )
    catalog.update(deepcopy(template))
    return catalog


def start(locale: Locale, tag: str, template: Catalog) -> None:
    po_file(tag).parent.mkdir(exist_ok=True)
    po_file(tag).write_bytes(written(blank(locale, template)))
    if not glossary_file(tag).exists():
        with glossary_file(tag).open("w", encoding="utf-8", newline="") as file:
            rows = [("source", "target", "explanation"), *((term, "", "") for term in glossary(ENGLISH))]
            csv.writer(file, lineterminator="\n").writerows(rows)


def update(path: Path, template: Catalog) -> None:
    """A message whose English has changed keeps its translation, marked fuzzy until someone looks at it."""
    catalog = read(path)
    catalog.update(deepcopy(template))
    path.write_bytes(written(catalog))
