"""All the figures of one suit count, added up an entry at a time."""

import json
from collections import deque
from collections.abc import Iterable
from datetime import date
from zlib import crc32

from solver.bank import BANK_SIZE
from spider.game.records import Outcome, Record, Totals
from web.storage.rows import read_row, write_row

RECENT_KEPT = 100

_VERSION = 1
_BY_MERIT = "-" + "".join(outcome.value[0] for outcome in Outcome)


class Tally:
    def __init__(self, entries: Iterable[Record] = ()) -> None:
        self.ordinary = self.strict = Totals()
        self.played = [0] * (BANK_SIZE + 1)  # by banked number, so that a grade can be looked up later
        self.won = [0] * (BANK_SIZE + 1)
        self._months: dict[str, str] = {}  # a letter for each daily game's best outcome
        self._recent: deque[str] = deque(maxlen=RECENT_KEPT)
        self.latest = 0  # when the last of them ended
        for entry in sorted(entries, key=lambda entry: (entry.when, entry.attempt)):
            self.add(entry)

    def can_add(self, entry: Record) -> bool:
        """Streaks need the endings in order."""
        return entry.outcome is Outcome.PLAYING or entry.when > self.latest

    def add(self, entry: Record) -> None:
        if entry.strict:
            self.strict = self.strict.after(entry)
        else:
            self.ordinary = self.ordinary.after(entry)
            if entry.number <= BANK_SIZE:
                self.played[entry.number] += 1
                self.won[entry.number] += entry.outcome.is_win
        if entry.daily:
            month, day = entry.daily[:7], int(entry.daily[8:])
            days = self._months.get(month, "-" * 32)
            best = max(days[day], entry.outcome.value[0], key=_BY_MERIT.index)
            self._months[month] = days[:day] + best + days[day + 1 :]
        if entry.outcome is not Outcome.PLAYING:
            self._recent.append(write_row(entry))
            self.latest = entry.when

    def daily_outcome(self, day: date) -> Outcome | None:
        days = self._months.get(day.isoformat()[:7])
        return (None, *Outcome)[_BY_MERIT.index(days[day.day])] if days else None

    def recent(self) -> list[Record]:
        return list(map(read_row, self._recent))

    def dumps(self, source: int) -> str:
        """`source` stands for the entries that went into it. The checksum spares checking each field."""
        counts = (self.ordinary, self.strict, self.played, self.won)
        figures = [_VERSION, source, *counts, self._months, list(self._recent), self.latest]
        text = json.dumps(figures, separators=(",", ":"))
        return f"{crc32(text.encode())} {text}"

    @classmethod
    def loads(cls, stored: str) -> "tuple[Tally, int] | None":
        """The tally and its source, unless it is damaged or of another version."""
        checksum, _, text = stored.partition(" ")
        if checksum != str(crc32(text.encode(errors="replace"))) or not text.startswith(f"[{_VERSION},"):
            return None
        tally = cls()
        source, ordinary, strict, tally.played, tally.won, tally._months, recent, tally.latest = json.loads(
            text
        )[1:]
        tally.ordinary, tally.strict = Totals(*ordinary), Totals(*strict)
        tally._recent.extend(recent)
        return tally, source
