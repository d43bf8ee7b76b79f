"""This module writes a position in a random mix of people's habits, without any code from our reader."""

from itertools import groupby, zip_longest

from spider.cards import UNKNOWN

LABELS = [
    "{}:",
    "{}.",
    "{})",
    "Pile {}:",
    "C{}:",
    "Play{}:",
    "Column {} -",
    "({})",
    "{}",
    "Spalte {} =",
    "col {}",
]
SYMBOLS = dict(zip("SHDC", ["♠\ufe0f", "♡", "♦", "♣\ufe0f"], strict=True))
MARKS = ["[{}]", "({})", "<{}>", "-{}", "*{}", "{}*", "|{}"]


class Writer:
    """A writer keeps to one choice of each habit."""

    def __init__(self, chance, sketch):
        choose = chance.choice
        self.chance, self.position, self.pool = chance, *sketch
        self.is_grid = chance.random() < 0.3
        self.spelling = choose(["{rank}{suit}", "{suit}{rank}", *["{rank}"] * (len(self.pool.deck) == 1)])
        self.ten, self.unknown = choose(["T", "10", "0"]), choose(["?", "??", "XX", "##", "x"])
        self.has_symbols, self.case = chance.random() < 0.3, choose([str.upper, str.lower, str.capitalize])
        self.range = "" if self.is_grid else choose(["", "", "..", "-"])
        self.space = " " if self.is_grid else choose([" ", ", ", "\t", ","])
        ways = [*MARKS[:-1], *([] if self.is_grid else ["bar", "group", "count", MARKS[-1]])]
        if sketch.is_known and "suit" in self.spelling and not self.has_symbols:
            ways.append("case")
        self.face_down = choose(ways if sketch.is_known else [way for way in ways if way != "|{}"])

    def card(self, card):
        if card == UNKNOWN:
            return self.unknown
        rank, suit = str(card)
        suit = SYMBOLS[suit] if self.has_symbols else suit
        name = self.spelling.format(rank=rank.replace("T", self.ten), suit=suit)
        return name if self.face_down == "case" else self.case(name)

    def face_up(self, cards):
        if not self.range:
            return list(map(self.card, cards))
        runs = groupby(enumerate(cards), lambda each: (each[0] + each[1].rank, each[1].suit))
        names = ([self.card(card) for _, card in run] for _, run in runs)
        return [self.range.join(run[:: len(run) - 1]) if len(run) > 1 else run[0] for run in names]

    def column(self, column):
        down, up = list(map(self.card, column.down)), self.face_up(column.up)
        if not down:
            return up
        if self.face_down == "count":
            return [f"({len(down)})", *([] if UNKNOWN in column.down else down), *up]
        marked = {"bar": [*down, "|"], "group": [f"[{self.space.join(down)}]"], "case": map(str.lower, down)}
        if UNKNOWN in column.down and self.face_down not in marked:
            return [*down, *up]
        return [*marked.get(self.face_down, map(self.face_down.format, down)), *up]

    def table(self):
        columns, first = list(map(self.column, self.position.columns)), self.chance.randrange(2)
        if self.is_grid:
            rows = list(zip_longest(*columns, fillvalue=""))
            if self.chance.random() < 0.7 or not all(columns):
                rows.insert(0, [str(number + first) for number in range(10)])
            line = self.chance.choice(
                ["{}\t" * 10, "{}," * 10, "{:7}" * 10, "{:>7}" * 10, "| {} " * 10 + "|"]
            )
            return [line.format(*row) for row in rows]
        label = self.chance.choice([*LABELS, "", ""])
        texts = [self.space.join(words) or self.chance.choice(["-", "(empty)"]) for words in columns]
        return [f"{label.format(number)} {text}".strip() for number, text in enumerate(texts, first)]

    def stock(self):
        cards = list(map(self.card, self.position.stock))
        rows = [self.space.join(cards[start : start + 10]) for start in range(0, len(cards), 10)]
        word, first = self.chance.choice(["Row ", "Deal", "deal "]), self.chance.randrange(2)
        return self.chance.choice(
            [
                [f"{self.chance.choice(['stock', 'Deck', 'Talon'])}: {self.space.join(cards)}"],
                [f"{word}{number}: {row}" for number, row in enumerate(rows, first)],
                ["Stock", *rows],
                rows,
                [self.space.join(cards[column::10]) for column in range(10)],
            ]
        )

    def text(self):
        lines = [*self.table(), "", *self.stock()]
        if UNKNOWN in self.position.cards:
            lines += [f"Suits: {len(self.pool.deck)}", f"Finished: {' '.join(self.pool.finished)}"]
        if self.chance.random() < 0.3:
            lines = ["Game 7: can this be won?", "", *(f"> {line}" for line in lines), "", "Thanks a lot."]
        return "\n".join(lines)
