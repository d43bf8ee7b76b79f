"""These tests give the translation tools and the build the files that a translator's programs write."""

import io
import sys
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from tools.site.catalogues import FOLDER, compiled, po_files, tag_of
from tools.words import __main__ as words
from tools.words import files
from tools.words.checking import language_faults
from tools.words.extraction import TEMPLATE

ORIGINAL, GLOSSARIES = files.po_file("pt-BR"), files.glossary_file("pt-BR").parent


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Return a function that copies Portuguese to an empty project, under a name and after a prefix."""
    languages, glossaries = tmp_path / FOLDER, tmp_path / "web/i18n/glossaries"
    for folder in (languages, glossaries):
        folder.mkdir(parents=True)
    (glossaries / "en.csv").write_bytes((GLOSSARIES / "en.csv").read_bytes())
    monkeypatch.setattr(files, "ROOT", tmp_path)

    def add(name, prefix=b""):
        (languages / f"{name}.po").write_bytes(prefix + ORIGINAL.read_bytes())
        (glossaries / f"{name}.csv").write_bytes(prefix + (GLOSSARIES / "pt-BR.csv").read_bytes())
        return po_files(tmp_path)

    return add


@pytest.mark.parametrize(
    ("name", "tag"), [("de", "de"), ("pt_br", "pt-BR"), ("sr_latn", "sr-Latn"), ("es_419", "es-419")]
)
def test_a_files_name_gives_its_tag(name, tag):
    assert tag_of(Path(f"{name}.po")) == tag


@pytest.mark.parametrize(("name", "prefix"), [("pt_PT", b""), ("pt-PT", BOM_UTF8)])
def test_an_underscore_or_a_byte_order_mark_changes_nothing(add_language, name, prefix):
    found, original = add_language(name, prefix), compiled([ORIGINAL])
    assert compiled(found) == {"en": original["en"], "pt-PT": original["pt-BR"]}
    assert files.tags() == ["pt-PT"] and files.po_file("pt-PT") == found[0]
    assert files.glossary("pt-PT") and language_faults("pt-PT", files.read(TEMPLATE)) == []


def test_two_files_for_one_language_stop_the_build(add_language):
    add_language("pt_PT")
    with pytest.raises(ValueError, match="one language"):
        compiled(add_language("pt-PT"))


def test_faults_can_be_printed_in_a_windows_code_page(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "argv", ["words", "check", "ru"])
    monkeypatch.setattr(words, "language_faults", lambda *_: ["has {я}"])
    with pytest.raises(SystemExit):
        words.main()
    assert stream.buffer.getvalue().strip() == rb"ru: has {\u044f}"
