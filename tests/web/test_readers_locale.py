"""These tests run language.js in Node, to check the language, dates and week that each reader gets."""

import json
import subprocess
from pathlib import Path

OFFERED = ["en", "de", "es", "pt-BR", "ru", "zh-Hans"]
MONDAY, SATURDAY, SUNDAY = 1, 6, 7


def chosen(field, readers, offered=OFFERED, **options):
    """Return that field of the outcome for each reader, who is a list of tags with spaces between them."""
    visits = [{"offered": offered, "preferred": reader.split(), **options} for reader in readers]
    command = ["node", Path(__file__).with_name("run_language_script.mjs"), json.dumps(visits)]
    outcomes = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {reader: outcome[field] for reader, outcome in zip(readers, outcomes, strict=True)}


def test_a_reader_gets_their_first_language_that_the_game_has_in_their_script():
    expected = {
        "zh-TW en": "en",
        "zh-HK de": "de",
        "zh-Hant-CN en": "en",
        "zh-TW zh en-US en": "en",
        "zh-TW zh-CN en": "zh-Hans",
        "zh-TW": "zh-Hans",
        "zh en": "zh-Hans",
        "zh-SG en": "zh-Hans",
        "pt-PT en": "pt-BR",
        "es-419 en": "es",
        "nl-NL nl": "en",
        "* de-1": "de",
        "": "en",
    }
    assert chosen("tag", expected) == expected


def test_among_several_forms_of_a_language_the_script_and_region_decide():
    offered = [*OFFERED, "pt-PT", "es-MX", "sr-Latn", "zh-Hant"]
    expected = {
        "zh-HK en": "zh-Hant",
        "pt-PT": "pt-PT",
        "pt": "pt-BR",
        "es-MX": "es-MX",
        "es-AR": "es",
        "sr-Latn-RS ru": "sr-Latn",
        "sr-ME ru": "sr-Latn",
        "sr-RS ru": "ru",
    }
    assert chosen("tag", expected, offered) == expected


def test_a_link_gets_the_other_script_if_the_game_has_no_better():
    assert chosen("tag", ["en"], query="?lang=zh_TW") == {"en": "zh-Hans"}


def test_dates_follow_the_region_of_the_readers_first_language():
    day_first = ["nl-NL", "nl-NL nl en-US en", "nl", "en-GB", "tr-TR en-US", "vi"]
    expected = dict.fromkeys(day_first, "9 March 2027") | dict.fromkeys(["en-US nl", "en"], "March 9, 2027")
    assert chosen("date", expected) == expected
    expected = {"pt-PT": "pt-PT", "es-MX": "es-MX", "de-CH": "de-CH", "zh-SG": "zh-Hans-SG"}
    assert chosen("locale", expected) == expected


def test_the_week_follows_the_region_even_where_intl_does_not_know_weeks():
    expected = {"nl-NL en-US": MONDAY, "en-GB": MONDAY, "es": MONDAY, "ar-EG en": SATURDAY}
    expected |= {"en-US": SUNDAY, "es-MX": SUNDAY, "zh-TW en-GB": SUNDAY}
    assert chosen("weekday", expected) == chosen("weekday", expected, knowsWeeks=False) == expected
