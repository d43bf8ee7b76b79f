"""This module reads the English sentences about a move, and checks each against the rules.

It works from the words alone, so it catches a wrong template as well as a wrong claim. A sentence that it
does not know is a failure.
"""

import re
from itertools import pairwise

from spider import DEAL, Column, History, Move, parse_card

CARD = r"((?:10|[2-9AJQK])[♠♥♦♣])"
PARTS = {
    "RUN": r"((?:10|[2-9AJQK])[♠♥♦♣](?:–\S+?[♠♥♦♣])?)",
    "NAMED": r"(\S+[♠♥♦♣](?: \(column \d+\))?)",
    "CARD": CARD,
    "NUM": r"(\d+)",
}
CHECKS = {}


def check(pattern):
    def register(function):
        CHECKS[re.compile(re.sub("|".join(PARTS), lambda found: PARTS[found[0]], pattern))] = function
        return function

    return register


def verify(text, position, line, better=()):
    """Assert that every sentence is true of the line and the better line, and return the checks used."""
    used, own, other = set(), Line(position, line), Line(position, better)
    for sentence in re.split(r"(?<=\.) ", text.replace("\u2060", "")):
        matches = [(each, found) for each in CHECKS if (found := each.fullmatch(sentence.removesuffix(".")))]
        assert len(matches) == 1, f"no single check for {sentence!r}"
        [(pattern, found)] = matches
        words = [int(word) if word and word.isdigit() else word for word in found.groups()]
        assert CHECKS[pattern](own, other, *words), f"{sentence!r} is false of\n{position}\n{line}\n{better}"
        used.add(pattern)
    return used


class Line:
    """A line holds the moves up to the first new card, and follows each card by its first column and row."""

    def __init__(self, start, moves):
        history = History(start)
        piles = [[(n, row) for row in range(column.height)] for n, column in enumerate(start.columns)]
        self.piles, self.deals = [piles], False
        for move in moves:
            if move == DEAL or history.position.face_down < start.face_down:
                self.deals = history.position.face_down == start.face_down
                break
            history.play(move)
            piles = [list(pile) for pile in piles]
            piles[move.target] += piles[move.source][-move.size :]
            piles = [
                pile[: column.height] for pile, column in zip(piles, history.position.columns, strict=True)
            ]
            self.piles.append(piles)
        self.start, self.end, self.moves, self.positions = (
            start,
            history.position,
            history.moves,
            history.positions,
        )

    def card(self, label):
        down, up = self.start.columns[label[0]]
        return (down + up)[label[1]]

    def labels(self, name):
        """Return the face-up cards that a name can mean, which must all be in one column."""
        card, column = re.fullmatch(rf"{CARD}(?: \(column (\d+)\))?", name).groups()
        found = [
            (n, len(down) + row)
            for n, (down, up) in enumerate(self.start.columns)
            for row, each in enumerate(up)
            if each == parse_card(card) and column in (None, str(n + 1))
        ]
        assert len(found) == 1 or (found and column), f"{name} is ambiguous in\n{self.start}"
        return found

    def landing(self, index):
        """Return the highest card that a move takes, and the card that it lands on or None."""
        move, piles = self.moves[index], self.piles[index]
        return piles[move.source][-move.size], (piles[move.target] or [None])[-1]

    @property
    def landings(self):
        return [self.landing(index) for index in range(len(self.moves))]

    def links(self, index, upper, lower):
        moved, onto = self.landing(index)
        return moved in self.labels(upper) and onto in self.labels(lower)

    def turned(self, count=None):
        """Return the numbers of the columns in which a card is turned over by that many moves, or by all."""
        after = self.end if count is None else self.positions[count]
        pairs = enumerate(zip(self.start.columns, after.columns, strict=True), 1)
        return [number for number, (old, new) in pairs if len(new.down) < len(old.down)]

    def finishes(self, count, run):
        before, after = self.positions[count - 1 : count + 1]
        suit = self.card(self.landing(count - 1)[0]).suit
        return after.runs_finished > before.runs_finished and ends(run) == [(13, suit), (1, suit)]

    def counts(self):
        """Return the runs finished, the cards turned over, the empty columns and the cards joined in suit."""

        def joined(position):
            pairs = (pair for column in position.columns for pair in pairwise(column.up))
            return 12 * position.runs_finished + sum(Column((), pair).run == 2 for pair in pairs)

        runs, joins = self.end.runs_finished - self.start.runs_finished, joined(self.end) - joined(self.start)
        return runs, len(self.turned()), sum(not column.height for column in self.end.columns), joins

    def alternatives(self, upper=None, lower=None):
        """Return each other first move as a line, or those that put one named card on the other."""
        lines = [Line(self.start, [move]) for move in self.start.legal_moves() if move != DEAL]
        return [line for line in lines if not upper or line.links(0, upper, lower)]


def ends(run):
    names = run.split("–")
    return [parse_card(names[0]), parse_card(names[-1])]


def last_run(column):
    return [column.up[-column.run], column.up[-1]]


@check("(?:Move|First move|You moved) the RUN from column NUM to (?:column NUM|an empty column)")
def _(line, _better, run, source, target):
    move = line.moves[0]
    up, is_empty = line.start.columns[move.source].up, move.target in line.start.gaps
    named = ends(run) == [up[-move.size], up[-1]] and source == move.source + 1
    return named and target == (None if is_empty else move.target + 1)


@check("Deal a row|You dealt a row")
def _(line, _better):
    return line.deals and not line.moves


@check("(?:That finishes|In NUM moves, you can finish) the run RUN")
def _(line, _better, count, run):
    return line.finishes(count or 1, run)


@check("That turns over a card")
def _(line, _better):
    return line.turned(1)


@check("In NUM moves, you can turn over a card in column NUM")
def _(line, _better, count, column):
    return column in line.turned(count) and not line.turned(count - 1)


@check("(?:That leaves|In NUM moves, you can empty) column NUM(?: empty)?")
def _(line, _better, count, column):
    before, after = line.positions[(count or 1) - 1 : (count or 1) + 1]
    return column - 1 in set(after.gaps) - set(before.gaps)


@check("In NUM moves, the NAMED can (join|go on) the NAMED")
def _(line, _better, count, upper, verb, lower):
    moved, onto = map(line.card, line.landing(count - 1))
    return line.links(count - 1, upper, lower) and (verb == "go on" or moved.suit == onto.suit)


@check("That turns over a card, and the NAMED can follow")
def _(line, _better, name):
    after, target = line.positions[1], line.moves[0].target
    follows = (Move(n, target, after.columns[n].height - row) for n, row in line.labels(name))
    return line.turned(1) and any(not after.refusal(move) for move in follows)


@check("That (turns over a card and )?makes the run RUN")
def _(line, _better, turns, run):
    made = line.positions[1].columns[line.moves[0].target]
    return ends(run) == last_run(made) and made.run > line.moves[0].size and (not turns or line.turned(1))


@check("That turns over a card where the fewest are face down")
def _(line, _better):
    [column] = line.turned(1)
    hidden = [len(each.down) for each in line.start.columns]
    return hidden[column - 1] == min(filter(None, hidden))


@check("That uncovers the CARD beneath")
def _(line, _better, card):
    return not line.turned(1) and line.positions[1].columns[line.moves[0].source].up[-1] == parse_card(card)


@check("You cannot deal while a column is empty")
def _(line, _better):
    return line.start.stock and line.start.refusal(DEAL) and line.moves[0].target in line.start.gaps


@check("Moving the NAMED onto the NAMED would leave an empty column to fill")
def _(line, _better, upper, lower):
    return any(other.end.gaps and other.end.refusal(DEAL) for other in line.alternatives(upper, lower))


@check("Moving the NAMED onto the NAMED would mix two suits")
def _(line, _better, upper, lower):
    return any(
        len({line.card(each).suit for each in other.landing(0)}) == 2
        for other in line.alternatives(upper, lower)
    )


@check("Moving the NAMED onto the NAMED would split a run")
def _(line, _better, upper, lower):
    moves = [other.moves[0] for other in line.alternatives(upper, lower)]
    return any(move.size < line.start.columns[move.source].run for move in moves)


@check("No single move turns over a card or puts one in order")
def _(line, _better):
    def is_in_order_already(move):
        up = line.start.columns[move.source].up
        return move.size < len(up) and up[-move.size].fits_on(up[-move.size - 1])

    return all(not other.turned() and is_in_order_already(other.moves[0]) for other in line.alternatives())


@check("You dealt a row while there was still a better move to make")
def _(line, better):
    return line.deals and not line.moves and better.moves


@check("It was better to leave that column empty, or to use it for other cards")
def _(line, better):
    return len(line.positions[1].gaps) < len(line.start.gaps) and line.landing(0) not in better.landings


@check("That mixed two suits, when the NAMED could have joined the NAMED")
def _(line, better, upper, lower):
    moved, onto = line.landing(0)
    joins = [better.landing(index) for index in range(len(better.moves)) if better.links(index, upper, lower)]
    return line.card(moved).suit != line.card(onto).suit and any(
        line.card(a).suit == line.card(b).suit and (a == moved or b == onto) and (a, b) not in line.landings
        for a, b in joins
    )


@check("You missed the chance to turn over a card in column NUM")
def _(line, better, column):
    return column in better.turned() and not line.turned() and is_blocked(line, better)


@check("Your moves turned over a card in column NUM, but the one in column NUM was a better choice")
def _(line, better, own, other):
    return own in set(line.turned()) - set(better.turned()) and other in set(better.turned()) - set(
        line.turned()
    )


@check("It was better to make NUM other moves? before turning over that card")
def _(line, better, count):
    return line.turned(1) and set(line.turned(1)) <= set(better.turned()) and len(better.moves) == count + 1


@check("That move cannot be reversed, and it blocks the better moves")
def _(line, better):
    after = line.positions[1]
    return is_blocked(line, better) and all(after.play(move) != line.start for move in after.legal_moves())


def is_blocked(line, better):
    """Return whether no legal moves after the line's first can put each card where the better line does."""
    reached = [line.moves[:1]]
    for moved, onto in better.landings:
        onward = {}
        for moves in reached:
            now = Line(line.start, moves)
            if any((onto, moved) in pairwise([None, *pile]) for pile in now.piles[-1]):
                onward[now.end] = moves
            for move in () if now.turned() else now.end.legal_moves():
                if move != DEAL and (then := Line(line.start, [*moves, move])).landing(len(moves)) == (
                    moved,
                    onto,
                ):
                    onward[then.end] = then.moves
        reached = list(onward.values())
    return not reached


MEASURES = ["finish NUM more runs?", "turn over NUM more cards?", "leave NUM more columns? empty"]


@check(f"(The better|Your) moves (?:{'|'.join(MEASURES)}|leave NUM more cards? joined in suit)")
def _(line, better, whose, *amounts):
    sign = 1 if whose == "The better" else -1
    leads = [sign * (theirs - ours) for ours, theirs in zip(line.counts(), better.counts(), strict=True)]
    return all(amount in (None, lead) for amount, lead in zip(amounts, leads, strict=True))
