"""This module draws the suits, pips, card backs and emblem as SVG, and writes the CSS that uses them."""

from math import cos, radians, sin
from urllib.parse import quote

from spider.cards import RANKS, SUITS

_STEM = "C5 34 9 42 17 48H-17C-9 42-5 34-4 21"
# Each suit fills a square of 100 around the origin.
SHAPES = {
    "S": f'<path d="M0-49C10-32 44-13 44 11C44 25 34 32 24 32C15 32 8 28 4 21{_STEM}'
    'C-8 28-15 32-24 32C-34 32-44 25-44 11C-44-13-10-32 0-49Z"/>',
    "H": '<path d="M0 47C-10 30-46 9-46-19C-46-35-35-45-23-45C-12-45-3-38 0-27'
    'C3-38 12-45 23-45C35-45 46-35 46-19C46 9 10 30 0 47Z"/>',
    "D": '<path d="M0-50Q18-22 40 0Q18 22 0 50Q-18 22-40 0Q-18-22 0-50Z"/>',
    "C": '<circle cy="-26" r="22"/><circle cx="-26" cy="11" r="22"/><circle cx="26" cy="11" r="22"/>'
    f'<path d="M0-15 14 5 4 21{_STEM}L-14 5Z"/>',
}
INKS = {"S": "#171a21", "H": "#c4161f", "D": "#c4161f", "C": "#171a21"}
FOUR_COLOUR_INKS = {"D": "#1553c9", "C": "#0b7433"}
BACK_COLOURS = {
    "ruby": "#a52435 30%,#6d1322",
    "ocean": "#215fa8 30%,#14376b",
    "plum": "#6d3a94 30%,#401d5c",
    "onyx": "#363b45 30%,#15171c",
}
GOLD, FELT = "#f3cf73", "#12603f"

# The same condition as in web/styles/small.css.
PHONE = "(orientation:portrait) and (max-width:600px),(orientation:landscape) and (max-height:500px)"
_COURTS = '[data-face^="J"],[data-face^="Q"],[data-face^="K"]'


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(side, row) for row in rows for side in (-1, 1)]


# Across and down, each from -1 to 1.
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -0.85), (0, 0.85)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _pairs(-0.9, 0.9),
    "5": [*_pairs(-0.9, 0.9), (0, 0)],
    "6": _pairs(-1, 0, 1),
    "7": [*_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def _svg(view_box: str, body: str, fit: str = "xMidYMid") -> str:
    frame = f'viewBox="{view_box}" preserveAspectRatio="{fit}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{body}</svg>'


def _url(svg: str) -> str:
    return 'url("data:image/svg+xml,{}")'.format(quote(svg.replace('"', "'"), safe=" '=:/,()"))


def _pips(rank: str, suit: str, ink: str) -> str:
    places = _PIPS.get(rank, [(0, -0.12)])
    scale = 0.58 if rank == "A" else 0.215 if rank in "789T" else 0.25
    uses = "".join(
        f'<use href="#s" transform="translate({50 + 24 * x:g} {84 + 36 * y:.1f})'
        f' scale({-scale if y > 0 else scale})"/>'
        for x, y in places
    )
    return _svg("0 32 100 104", f'<defs><g id="s" fill="{ink}">{SHAPES[suit]}</g></defs>{uses}')


def _suit_rules(scope: str, suit: str, ink: str) -> list[str]:
    mark = _url(_svg("-50 -50 100 100", f'<g fill="{ink}">{SHAPES[suit]}</g>'))
    of_suit = f'[data-face$="{suit}"]'
    pips = {rank: _url(_pips(rank, suit, ink)) for rank in ["A", *_PIPS]}
    return [
        f"{scope}{of_suit}{{color:{ink}}}",
        f"{scope}{of_suit}::before{{background-image:{mark}}}",
        *(f'{scope}[data-face="{rank}{suit}"]{{background-image:{url}}}' for rank, url in pips.items()),
        # Pips this small are a blur, and one large suit reads better.
        f"@media {PHONE}{{{scope}#table {of_suit}:not({_COURTS}){{background-image:{mark}}}}}",
        f"{scope.strip()}.large-print #table {of_suit}{{background-image:{mark}}}",
    ]


def spider(colour: str = "currentColor") -> str:
    """Draw the emblem, a spade with eight legs that hangs from its thread."""
    legs = "M4 11Q25 9 29-5T27-37M5 13Q32 16 39 5T47-17M5 16Q28 19 35 26T42 42M4 18Q17 24 19 33T14 48"
    return (
        f'<g fill="none" stroke="{colour}" stroke-width="3.4" stroke-linecap="round"><path d="{legs}"/>'
        f'<path d="{legs}" transform="scale(-1 1)"/><path d="M0-49V-30" stroke-width="1.4"/></g>'
        f'<g fill="{colour}" stroke="none"><ellipse cy="15" rx="8" ry="7.5"/><circle cy="24" r="4.8"/>'
        f'<g transform="translate(0 -12) scale(.45 .5)">{SHAPES["S"]}</g></g>'
    )


def icon(*, full_bleed: bool) -> str:
    """Draw the app's icon. The system crops a full-bleed one, so its emblem stays near the middle."""
    felt = (
        '<radialGradient id="f" cy=".3" r=".9"><stop stop-color="#23905f"/>'
        '<stop offset="1" stop-color="#0a3d29"/></radialGradient>'
        f'<rect x="-50" y="-50" width="100" height="100" rx="{0 if full_bleed else 22}" fill="url(#f)"/>'
    )
    return _svg(
        "-50 -50 100 100", f'{felt}<g transform="scale({0.66 if full_bleed else 0.82})">{spider(GOLD)}</g>'
    )


def grain() -> str:
    """Draw the felt's texture, which is shipped as a bitmap because a live filter is slow to paint."""
    noise = (
        '<filter id="n" x="0" y="0" width="1" height="1">'
        '<feTurbulence type="fractalNoise" baseFrequency=".8" stitchTiles="stitch"/>'
        f'<feColorMatrix values="{"0 " * 15}.3 0 0 0 -.07"/></filter>'
    )
    return _svg("0 0 96 96", f'{noise}<rect width="96" height="96" filter="url(#n)"/>')


def _polar(radius: float, degrees: float) -> str:
    return f"{radius * cos(radians(degrees)):.1f} {radius * sin(radians(degrees)):.1f}"


def _back_patterns() -> dict[str, str]:
    spokes = range(0, 360, 30)
    threads = "".join(
        f"M{_polar(radius, angle)}Q{_polar(radius * 0.87, angle + 15)} {_polar(radius, angle + 30)}"
        for radius in range(30, 90, 9)
        for angle in spokes
    )
    return {
        "ruby": threads + "".join(f"M0 0L{_polar(90, angle)}" for angle in spokes),
        "ocean": "".join(
            f"M{-60 + row % 2 * 6} {row * 7}" + "a6 6 0 0 0 12 0" * 10 for row in range(-10, 10)
        ),
        "plum": "".join(f"M{x} -70l100 140M{-x} -70l-100 140" for x in range(-150, 60, 10)),
        "onyx": "".join(f"M0 0L{_polar(90, angle)}" for angle in range(0, 360, 6)),
    }


def _back(pattern: str) -> str:
    """Draw the pattern that goes over the colour of a card's back."""
    return _svg(
        "-50 -70 100 140",
        '<clipPath id="c"><path clip-rule="evenodd"'
        ' d="M-50-70h100v140h-100zM-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0"/>'
        f'</clipPath><g fill="none" stroke="{GOLD}"><path d="{pattern}" clip-path="url(#c)" opacity=".42"'
        ' stroke-width=".8"/>'
        f'<circle r="23" fill="#0003" stroke-width="1.2"/></g><g transform="scale(.36)">{spider(GOLD)}</g>',
        fit="xMidYMid slice",
    )


def local_ranks(language: str, printed: list[str]) -> str:
    """Write the CSS for a language whose cards have letters of their own."""
    return "".join(
        f'.card[data-face^="{rank}"]:lang({language})::before{{content:"{letter}"/""}}'
        for rank, letter in zip(RANKS, printed, strict=True)
        if letter != rank.replace("T", "10")
    )


def card_styles() -> str:
    """Write a CSS rule for each picture. In a variable, a picture would be parsed again at every restyle."""
    rules = [
        f'.card[data-face^="{rank}"]::before{{content:"{rank.replace("T", "10")}"/""}}' for rank in RANKS
    ]
    for suit, ink in INKS.items():
        rules += _suit_rules("", suit, ink)
    for suit, ink in FOUR_COLOUR_INKS.items():
        rules += _suit_rules(".four-colours ", suit, ink)
    courts = {rank + suit: f"url(courts/{rank}{suit}.svg)" for rank in "JQK" for suit in SUITS}
    rules += [f'[data-face="{name}"]{{background-image:{url}}}' for name, url in courts.items()]
    for name, pattern in _back_patterns().items():
        picture = f"{_url(_back(pattern))},radial-gradient({BACK_COLOURS[name]})"
        rules.append(f".back-{name}{{--back:{BACK_COLOURS[name].split()[0]}}}")
        rules.append(f".back-{name} .card>i,.swatch.back-{name} .card>i{{background-image:{picture}}}")
    return "\n".join(rules)
