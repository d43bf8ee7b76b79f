"""These sentences say what an import added."""

from web.i18n.catalogue import _, ngettext, sentences
from web.storage import backup


def import_summary(imported: backup.Imported) -> str:
    records, games, replays = imported.records, imported.games, imported.replays
    said = [
        (records, ngettext("Imported {count:,} record.", "Imported {count:,} records.", records)),
        (
            replays,
            ngettext("Imported {count:,} finished game.", "Imported {count:,} finished games.", replays),
        ),
        (
            games,
            ngettext(
                "Imported {count:,} unfinished game, which you will find under New.",
                "Imported {count:,} unfinished games, which you will find under New.",
                games,
            ),
        ),
        (imported.progress, _("Imported your progress in Learn.")),
        (imported.settings, _("Imported your settings.")),
    ]
    counted = sentences(sentence.format(count=count) for count, sentence in said if count)
    return counted or _("Nothing was new. Everything in that file is here already.")
