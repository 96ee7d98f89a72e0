"""Large print, drawn in half blocks, or in # signs where there are none."""

from stool_solitaire.terminal.canvas import Look

_LETTERS = {
    "A": ".#. #.# ### #.# #.#",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "1": "# # # # #",
    "0": "### #.# #.# #.# ###",
    "J": "..## ...# ...# #..# .##.",
    "Q": ".###. #...# #.#.# #..#. .##.#",
    "K": "#..# #.#. ##.. #.#. #..#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "O": ".##. #..# #..# #..# .##.",
    "U": "#..# #..# #..# #..# .##.",
    "W": "#...# #...# #.#.# #.#.# .#.#.",
    "I": "# # # # #",
    "N": "#..# ##.# #.## #..# #..#",
    "D": "###. #..# #..# #..# ###.",
    "E": "### #.. ##. #.. ###",
    "L": "#.. #.. #.. #.. ###",
    "S": ".### #... .##. ...# ###.",
    "V": "#...# #...# #...# .#.#. ..#..",
    " ": ". . . . .",
    "♣": "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
    "♦": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "♥": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "♠": "...#... ..###.. .#####. ####### ####### ...#... ..###..",
    # Smaller suits, for the pips of a big card.
    "♧": ".###. .###. ##.## ##### ..#.. .###.",
    "♢": "..#.. .###. ##### ##### .###. ..#..",
    "♡": ".#.#. ##### ##### ##### .###. ..#..",
    "♤": "..#.. .###. ##### ##### ..#.. .###.",
}


def _drawn(text: str, scale: int, look: Look) -> list[str]:
    pixels = [".".join(row) for row in zip(*(_LETTERS[c].split() for c in text), strict=True)]
    rows = [
        [dot == "#" for dot in row for _ in range(scale)] for row in pixels for _ in range(scale)
    ]
    if look.ascii_only:
        return ["".join(" #"[dot] for dot in row) for row in rows]
    rows.append([False] * len(rows[0]))
    return [
        "".join(" ▀▄█"[upper + 2 * lower] for upper, lower in zip(*rows[y : y + 2], strict=True))
        for y in range(0, len(rows) - 1, 2)
    ]


def large(text: str, width: int, height: int, look: Look) -> list[str]:
    """Return the rows of the text, as large as fits. There are none if it cannot be drawn."""
    if not _LETTERS.keys() >= set(text):
        return []
    for scale in (3, 2, 1):
        rows = _drawn(text, scale, look)
        if len(rows[0]) <= width and len(rows) <= height:
            return rows
    return []
