"""This module works out what the games in an imported file add to those on the device."""

from spider.cards import UNKNOWN
from spider.game.records import Kind, Outcome
from web.storage.game_store import GAME
from web.storage.player_data import PlayerData
from web.storage.saves import Save

_CONTINUED = "next"  # ends the key of a continuation, so that importing it twice makes only one


class GameMerger:
    """The merger collects the saves that an import changes, without writing any."""

    def __init__(self, data: PlayerData) -> None:
        self._data = data
        self._all_dailies = [save for save in data.games.saves() if save.attempt.daily]
        self._open_dailies = {_day(save): save.key for save in self._all_dailies if _is_open_daily(save)}
        self.changed: dict[str, Save] = {}

    def add(self, save: Save) -> None:
        """Merge one imported game. Raise `Unreadable` if its key belongs to a different deal here."""
        if not save.has_own_work or self._data.documents.is_locked(GAME + save.key, Save.parse):
            return
        stored = self._data.games.find(save.key)
        if stored and stored._replace(opened=save.opened).fields() == save.fields():
            return  # Comparing is far quicker than replaying both.
        if not self._find(save.key):
            if self._has_later_revision(save) or self._is_in_ended_daily(save):
                return
            save = self._as_recorded(save)
            if _is_open_daily(save):  # A date's game is one game, whichever device it was started on.
                key = self._open_dailies.setdefault(_day(save), save.key)
                save = save._replace(attempt=save.attempt._replace(key=key))
        if here := self._find(save.key):
            self._merge(here, save)
        else:
            self.changed[save.key] = save

    def _find(self, attempt: str) -> Save | None:
        save = self.changed.get(attempt) or self._data.games.find(attempt)
        return save if save and self._data.games.restore(save) else None

    def _has_later_revision(self, save: Save) -> bool:
        """Return whether this entered game is here with all its moves, and with cards changed since."""
        if save.number:
            return False
        old, games = save.restore(), self._data.games
        for revision in games.revisions(save.key):
            if not (new := games.restore(revision)):
                continue
            pairs = zip(old.start.given.position.cards, new.start.given.position.cards, strict=False)
            is_later = revision.opened >= save.opened or all(was in (UNKNOWN, now) for was, now in pairs)
            if is_later and not old.tree.count_missing_from(new.tree):
                return True
        return False

    def _is_in_ended_daily(self, save: Save) -> bool:
        """Return whether this daily game is under way in the file, and has ended here with all its moves."""
        if not _is_open_daily(save):
            return False
        tree = save.restore().tree
        ended = (each for each in self._all_dailies if _day(each) == _day(save) and each.attempt.ending)
        games = filter(None, map(self._data.games.restore, ended))
        return any(not tree.count_missing_from(game.tree) for game in games)

    def _merge(self, here: Save, imported: Save) -> None:
        lost = next((save for save in (here, imported) if save.attempt.is_lost), None)
        if here.attempt.strict and here.attempt.ending:
            imported = imported._replace(attempt=imported.attempt._replace(ending=here.attempt.ending))
        if (merged := here.merged(imported)) is here:
            return
        if lost and merged.attempt.is_lost and len(merged.restore().tree) > len(lost.restore().tree):
            self._continue(merged)
            if lost is here:
                return  # It stays as it was recorded.
        self.changed[here.key] = merged

    def _as_recorded(self, save: Save) -> Save:
        """Return the save with the ending of its record, since its replay here may have been removed."""
        record = self._data.records[save.suits].find(save.key)
        if not record or record.outcome is Outcome.PLAYING:
            return save
        if record.kind is Kind.STRICT:
            ended = save.ended_as(record)
            if ended.attempt.is_lost and save.length > record.moves:
                self._continue(ended)
            return ended
        is_stale = (
            record.outcome is Outcome.ABANDONED and record.when >= save.opened and save.attempt.under_way
        )
        return save.ended_as(record) if is_stale else save

    def _continue(self, lost: Save) -> None:
        """Add an ordinary game that holds the moves made in a copy of a game that is lost."""
        game = lost.restore().continuation(lost.key[:28] + _CONTINUED)
        game.end_if_won(lost.opened)
        self.add(Save.of(game, lost.opened)._replace(attempt=game.attempt._replace(played=True)))


def _day(save: Save) -> tuple[int, str]:
    return save.suits, save.attempt.daily


def _is_open_daily(save: Save) -> bool:
    return bool(save.attempt.daily) and not save.attempt.ending
