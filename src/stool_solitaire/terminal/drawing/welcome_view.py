"""The stage before the first draw, which teaches the game."""

from textwrap import wrap

from textual.geometry import Region

from stool_solitaire.core.cards import BY_CODE
from stool_solitaire.core.rules import Rules
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.canvas import GOLD, SOFT, TEXT, Canvas
from stool_solitaire.terminal.drawing.hand_view import COMPARED
from stool_solitaire.terminal.drawing.layout import SMALLEST_CARD
from stool_solitaire.words import classic

EXAMPLES = ("7H KC 2S JH", "5H 9C KD 5S", "QS 3D 8C 4H")
PICTURE_WIDTH = 4 * (SMALLEST_CARD.width + 1)


def _draw_in_words(canvas: Canvas, stage: Region, cases: list[str], asides: list[str]) -> None:
    """List the cases, and as many whole asides as fit."""
    lines = [("Compare cards 1 and 4.", GOLD), *((case, TEXT) for case in cases), ("", TEXT)]
    for aside in asides:
        more = [(line, SOFT) for line in wrap(aside, stage.width - 2)]
        lines += more if len(lines) + len(more) <= stage.height else []
    for y, (line, ink) in enumerate(lines, stage.y + max(0, stage.height - len(lines)) // 2):
        canvas.centre(stage, y, line, ink)


def draw(canvas: Canvas, stage: Region, rules: Rules, relaxed: bool) -> None:
    """Show the three cases in pictures, or where there is no room in words."""
    cases = [*classic.matches(rules), ("Neither", "draw again")]
    asides = [f"Matches chain. {classic.goal(rules)}", *classic.house_rules(rules)]
    height = 12 + len(asides)
    if stage.width < 64 or stage.height < height:
        lines = [f"{case}: {effect}" for case, effect in cases]
        _draw_in_words(canvas, stage, lines, asides[::-1])
        return

    top, left = stage.y + (stage.height - height) // 2, (stage.width - 56) // 2
    canvas.centre(stage, top, "Draw cards into your hand. Of the top four, compare 1 and 4.", GOLD)
    calls = ("draw",) * 3 if relaxed else ("suit", "rank", "draw")
    for row, (example, (case, effect), call) in enumerate(zip(EXAMPLES, cases, calls, strict=True)):
        y = top + 2 + 3 * row
        for index, code in enumerate(example.split()):
            rim = "gold" if index in COMPARED else "dull"
            picture = card_art.face(BY_CODE[code], SMALLEST_CARD, canvas.look, rim)
            canvas.paste(left + index * (SMALLEST_CARD.width + 1), y, picture)
        x = canvas.write(left + PICTURE_WIDTH + 1, y + 1, f"{case}: ", TEXT._replace(bold=True))
        x = canvas.write(x, y + 1, f"{effect} ")
        canvas.write(x, y + 1, f"({keys.key_of(call).title()})", GOLD)
    for y, line in enumerate(asides, top + 12):
        canvas.centre(stage, y, line, SOFT)
