"""The stage of Choice: the hand above, and under it the two cards on offer."""

from collections.abc import Sequence
from textwrap import wrap

from textual.geometry import NULL_REGION, Offset, Region

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import WINDOW
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.picking import SIDES, PickingPlay
from stool_solitaire.terminal.drawing import card_art, choice_layout, hand_view, unseen_view
from stool_solitaire.terminal.drawing.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing.card_art import EDGE_WIDTH
from stool_solitaire.terminal.drawing.choice_layout import ChoiceSpots
from stool_solitaire.terminal.drawing.choice_motion import Pose, Step
from stool_solitaire.words.texts import CHAIN, CHOICE_IN_BRIEF

_TAG = Ink("text", "back", bold=True)


def draw(
    canvas: Canvas,
    stage: Region,
    play: PickingPlay,
    settings: Settings,
    motion: tuple[Step, float] | None,
) -> ChoiceSpots:
    """Draw the position on show. Only the hand lags in a motion, so the next pick never waits."""
    game, still = play.game, Pose(play.game.hand)
    step, progress = motion or (Step(still, still, 0), 1)
    shown = unseen_view.size_for(play, settings, canvas.area.size)
    settings = settings._replace(spread=settings.spread or play.shows_all)
    spots = choice_layout.spots(stage, settings, len(game.hand), shown)
    room = spots.offer[0].y - spots.slots[0].y
    rules_fit = room >= len(CHOICE_IN_BRIEF)
    if play.is_welcome and not (rules_fit or settings.taught_choice or settings.spread):
        _draw_rules(canvas, stage)  # The buttons name the two cards.
        return spots._replace(deck=NULL_REGION)
    if spots.deck and game.deck:
        canvas.paste(*spots.deck.offset, card_art.back(spots.deck.size, canvas.look))
    unseen_view.draw(canvas, spots.unseen, play)
    hand_view.draw_chips(canvas, spots.overflow, game.hand[1 : 1 - WINDOW])
    _draw_offer(canvas, spots, play)
    if play.is_welcome and rules_fit:
        _draw_rules(canvas, Region(0, spots.slots[0].y, stage.width, room))
    else:
        _draw_captions(canvas, spots, step.end)
        _draw_hand(canvas, spots, step, progress, play)
    return spots


def _draw_offer(canvas: Canvas, spots: ChoiceSpots, play: PickingPlay) -> None:
    for side, card, place, tags in zip(
        SIDES, play.game.offer, spots.offer, play.tags(), strict=True
    ):
        is_hinted = side == play.hinted
        if card and place.height == 1:
            canvas.write(place.x - 2, place.y, "✦" * is_hinted, GOLD)
            card_art.chip(canvas, *place.offset, card)
        elif card and place:
            rim = "gold" if is_hinted else "face"
            picture = card_art.face(card, place.size, canvas.look, rim, large_print=True)
            canvas.paste(*place.offset, picture)
            for y, tag in zip((place.bottom - 1, place.y), tags[::-1], strict=False):
                canvas.centre(place, y, f" {tag} " if len(tag) < place.width else tag, _TAG)
        elif place.height > 1:
            canvas.outline(place, Ink("raised"))


def _draw_rules(canvas: Canvas, area: Region) -> None:
    """Give the rules in brief, and how a game ends if that fits too."""
    (first, *rest), width = CHOICE_IN_BRIEF, max(32, min(area.width - 2, 62))
    lines = [(first, GOLD), *((line, TEXT) for line in wrap(" ".join(rest), width))]
    ending = [(line, SOFT) for line in wrap(CHAIN, width)]
    lines += ending if len(lines) + len(ending) <= area.height else []
    for y, (line, ink) in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.centre(area, y, line, ink)


def _under_the_slots(pose: Pose) -> Sequence[Card]:
    return pose.hand[: -WINDOW if pose.match else 1 - WINDOW]


def _places(spots: ChoiceSpots, pose: Pose) -> dict[Card, Offset]:
    """Place the cards that show. The bottom one always does, and a count stands in for others."""
    under, first = _under_the_slots(pose), spots.slots[0].offset
    edges: list[Card | None] = [*under]
    if len(under) > spots.edges:
        edges[1 : len(under) - spots.edges + 2] = [None]
    places = {
        card: first - Offset(EDGE_WIDTH * (len(edges) - index), 0)
        for index, card in enumerate(edges)
        if card
    }
    top, slots = pose.hand[len(under) :], spots.slots[: WINDOW if pose.match else WINDOW - 1]
    return places | {card: slot.offset for card, slot in zip(top, slots[-len(top) :], strict=False)}


def _draw_captions(canvas: Canvas, spots: ChoiceSpots, pose: Pose) -> None:
    marked, following, *_, landing = spots.slots
    places = _places(spots, pose)
    bottom = places[pose.hand[0]].x if pose.hand else None
    if hidden := len(pose.hand) - len(places):
        canvas.write((bottom or 0) + EDGE_WIDTH, marked.y + marked.height // 2, f"+{hidden}", SOFT)
    if marked.height == 1:
        if bottom is not None:
            canvas.write(bottom - len("bottom "), marked.y, "bottom", SOFT)
        if bottom is not None and bottom <= marked.x:
            canvas.write(marked.x - 1, marked.y, "[   ]", GOLD)
        return
    for slot in spots.slots[:-1]:
        canvas.outline(slot, Ink("raised"))
    y = marked.bottom
    if pose.match:
        span = marked.union(landing)
        name = f" {pose.match.move.title()} match "
        canvas.centre(span, y, name.center(span.width - 4, "━"), GOLD)
        return
    canvas.centre(marked, y, "match", GOLD if len(pose.hand) >= WINDOW - 1 else SOFT)
    if bottom is None:
        return
    if bottom > marked.x:
        canvas.write(bottom + (marked.width - len("match")) // 2, y, "bottom", SOFT)
        return
    before_match = marked.x + (marked.width - len("match")) // 2 - len("bottom, ")
    x = max(0, min(bottom - 1, before_match))
    canvas.write(x, y, "bottom," if bottom == marked.x else "bottom", SOFT)
    canvas.centre(following, y, "next", SOFT)


def _draw_hand(
    canvas: Canvas, spots: ChoiceSpots, step: Step, progress: float, play: PickingPlay
) -> None:
    start, end = _places(spots, step.start), _places(spots, step.end)
    size, under = spots.slots[0].size, _under_the_slots(step.end)
    if step.start.match and progress < 1:
        away = spots.slots[0].offset - Offset(0, size.height + 2)
        end = {card: away for card in start if card not in step.end.hand} | end
    elif progress < 1:  # The card is being laid.
        laid, (before, _) = step.end.hand[-1], play.history[play.position - 1]
        start[laid] = (spots.offer[before.offer.index(laid)] or spots.slots[-1]).offset
    marked = [card for card, place in end.items() if place == spots.slots[0].offset]
    marked += step.end.hand[-1:] if step.end.match else ()
    # The first frame is already on its way, so that a key shows at once.
    eased = 1 - (0.7 * (1 - progress)) ** 2
    for card, place in end.items():
        x, y = place.blend(start.get(card, place), 1 - eased)
        rim = "gold" if card in marked else "dull"
        if size.height == 1:
            card_art.chip(canvas, x, y, card, bright=card in marked)
        elif card in under:
            canvas.paste(x, y, card_art.edge(card, size.height, canvas.look))
        else:
            canvas.paste(x, y, card_art.face(card, size, canvas.look, rim))
