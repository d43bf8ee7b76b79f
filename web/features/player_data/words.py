"""These sentences say what an import added."""

from web.i18n.catalogue import _, ngettext, sentences
from web.storage import backup


def import_summary(imported: backup.Imported) -> str:
    records, games, replays = imported.records, imported.games, imported.replays
    said = [
        (records, ngettext("Imported {count:,} record.", "Imported {count:,} records.", records)),
        (replays, ngettext("Imported {count:,} replay.", "Imported {count:,} replays.", replays)),
        (
            games,
            ngettext(
                "Imported {count:,} game under way, which New lists.",
                "Imported {count:,} games under way, which New lists.",
                games,
            ),
        ),
        (imported.settings, _("Imported your settings.")),
    ]
    counted = sentences(sentence.format(count=count) for count, sentence in said if count)
    return counted or _("Nothing new: all of that is here already.")
