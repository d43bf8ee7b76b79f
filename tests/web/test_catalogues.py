"""Every language is whole and well formed, and the page reads a catalogue as its translator meant it."""

import gzip
import json

import pytest
from babel import Locale

from spider import Card
from tests.helpers import ROOT
from tools.site.catalogues import compiled, po_files
from tools.words import files, pseudo
from tools.words.checking import faults, language_faults
from tools.words.extraction import NOTES, TEMPLATE, extract_template, messages_of, po_bytes, texts_of
from web.i18n import catalogue, names
from web.i18n.catalogue import NP_, Catalogue, Language, _, digest, sentences
from web.i18n.conventions import Conventions

DOWNLOAD_BUDGET = 50_000  # of the 60 KB that a language may add to a first visit; the rest is for the code
NOWHERE, MOVES = "The {card} has nowhere to go.", "{count:,} move"


@pytest.fixture(scope="module")
def template():
    return extract_template()


def test_the_template_is_current(template):
    assert TEMPLATE.read_bytes() == po_bytes(template), "run ./build.sh words"


def test_no_two_messages_share_a_digest(template):
    keys = [(message.context, texts_of(message.id)[0]) for message in messages_of(template)]
    assert len({digest(NP_(*key) if key[0] else key[1]) for key in keys}) == len(keys)


def test_every_note_concerns_a_message(template):
    messages = messages_of(template)
    known = {each for message in messages for each in (message.context, texts_of(message.id)[0])}
    assert {*NOTES["messages"], *NOTES["contexts"], *NOTES["limits"]} - known == set()


def test_every_language_is_whole_current_and_well_formed(template):
    assert [f"{tag}: {fault}" for tag in files.tags() for fault in language_faults(tag, template)] == []


def test_no_language_outgrows_its_download():
    font = ROOT / "node_modules/@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2"
    for tag, text in compiled(po_files(ROOT)).items():
        size = len(gzip.compress(text.encode(), 6)) + font.stat().st_size * ("и" in text)
        assert size < DOWNLOAD_BUDGET, tag


@pytest.fixture(scope="module")
def sound(template):
    return pseudo.pseudo_catalog(template)


@pytest.mark.parametrize(
    ("english", "context", "translation", "fault"),
    [
        (NOWHERE, None, "", "missing"),
        (NOWHERE, None, NOWHERE, "still English"),
        (NOWHERE, None, "Некуда.", "lacks {card}"),
        (NOWHERE, None, "{card} {карта}", "has {карта}"),
        (NOWHERE, None, "{card} {}", "has {}"),
        (NOWHERE, None, "{card", "brace"),
        (NOWHERE, None, "{card:acc}", "no rank or card lists"),
        (MOVES, None, ("{count:,} ход", "{count:,} хода"), "3 plural forms"),
        # The first form serves 21 too.
        (MOVES, None, ("один ход", "{count:,} хода", "{count:,} ходов"), "lacks {count}"),
        (MOVES, None, ("{count:d} ход", "{count:,} хода", "{count:,} ходов"), "as the English does"),
        ("queen", "rank", "дама | даму", "list its forms"),
        ("Hint", "toolbar", "ヒントを見る", "12 letters wide"),
        ("A 2 3 4 5 6 7 8 9 10 J Q K", "the ranks on the cards, between spaces", "Т В Д К", "thirteen"),
    ],
)
def test_the_check_finds_a_bad_message(template, sound, monkeypatch, english, context, translation, fault):
    monkeypatch.setattr(sound.get(english, context), "string", translation)
    [found] = faults(sound, template)
    assert english in found and fault in found


def test_changed_english_makes_a_translation_stale_and_it_shows_in_english(template, tmp_path):
    old = files.blank(Locale("de"), template)
    old.delete("Sound is on")
    old.add("Sound is on now", "Ton an.")
    (path := tmp_path / "de.po").write_bytes(po_bytes(old))
    assert any("“Sound is on now”: stale" in fault for fault in faults(files.read(path), template))
    files.update(path, template)
    assert any("“Sound is on”: stale" in fault for fault in faults(files.read(path), template))
    assert json.loads(compiled([path])["de"])["messages"] == {}


@pytest.fixture
def speak(template, tmp_path):
    def use(locale, translations, conventions=None):
        catalog = files.blank(Locale(locale), template)
        for (english, context), text in translations.items():
            catalog.get(english, context).string = text
        words = Catalogue(pseudo.compile_catalog(tmp_path, catalog))
        catalogue.use(Language(locale, words, conventions or Conventions()))

    yield use
    catalogue.use(Language())


def test_cards_decline_with_their_articles(speak):
    speak(
        "de",
        {
            ("king", "rank"): "König | den=den | gen=Königs",
            ("queen", "rank"): "Dame | den=die",
            ("{rank} of spades", "card"): "Pik-{rank} | acc={rank:den} Pik-{rank}",
            (NOWHERE, None): "{card:Acc}, {card:gen}, {card}",
        },
    )
    king, queen = (_(NOWHERE).format(card=names.card(Card(rank, "S"))) for rank in (13, 12))
    assert (king, queen) == ("Den Pik-König, Pik-Königs, Pik-König", "Die Pik-Dame, Pik-Dame, Pik-Dame")
    assert _(NOWHERE).format(card="K♠") == "K♠, K♠, K♠"


def test_plurals_and_numbers_follow_the_language_and_what_is_missing_is_english(speak):
    class Spaced(Conventions):
        def number(self, value):
            return f"{value:_}".replace("_", " ")

    speak("ru", {(MOVES, None): ("{count:,} ход", "{count:,} хода", "{count:,} ходов")}, Spaced())
    assert [names.moves(count) for count in (1021, 3, 11)] == ["1 021 ход", "3 хода", "11 ходов"]
    assert names.card(Card(12, "H")) == "queen of hearts"


def test_sentences_run_on_as_their_script_does():
    assert (sentences(["One.", "", "Two."]), sentences(["一。", "二。"])) == ("One. Two.", "一。二。")
