"""What the coach says, briefly: chances, reasons, and how well a player picks."""

from collections.abc import Collection, Sequence

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.level import Level
from stool_solitaire.choice.reasons import Line, Reason
from stool_solitaire.choice.review import Review
from stool_solitaire.core.cards import RANK_NAMES, SUIT_NAMES, Card
from stool_solitaire.core.choice import PICKS, View
from stool_solitaire.history.saved import Played
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import capital, decimal, percent, quantity
from stool_solitaire.words.texts import SAYINGS

MOST_NAMED = 3  # Cards, ranks or suits in one list.
LUCKY = 0.1  # A card that moves the chance this far is worth a word.
SUIT_NOUNS = {suit: name.removesuffix("s") for suit, name in SUIT_NAMES.items()}
COUNTS = ("none", "one", *RANK_NAMES[1:10])
TRENDS = {
    "rising": "Your level is rising.",
    "falling": "Your level has fallen.",
    "unclear": "Your level shows no clear change yet.",
}


def chance(share: float, exact: bool) -> str:
    """Write a chance. An estimate never reads as certain, and only no chance reads as 0%."""
    return f"{'about ' * _is_rough(share, exact)}{_figure(share, exact)}"


def hint(view: View, advice: Advice) -> str:
    """Give both cards' chances, and the reason for the better."""
    card, other = _cards(view, advice.pick)
    if not advice.left and not advice.right:
        return f"No win is left. Lay {card}, to leave few cards."
    best, worst = _chances(advice, advice.pick)
    if advice.reason:
        return f"Lay {card}: {best} to win, the other {worst}. {_why(view, advice, advice.reason)}"
    if _read_alike(advice):
        return f"They are {_equal(advice)}: best play wins {best} with either."
    return f"They are about equal: best play wins {best} with {card}, and {worst} with {other}."


def verdict(view: View, advice: Advice, pick: str) -> list[str]:
    """Judge a pick that was made. The sentences that matter most come first."""
    card, other = _cards(view, pick)
    if not advice.left and not advice.right:
        return [f"You laid {card}.", "No win was left with either card."]
    made, passed = _chances(advice, pick)
    beside = "the same as" if _read_alike(advice) else f"against {passed} for"
    laid = f"You laid {card}: {made} to win, {beside} {other}."
    if not (reason := advice.reason):
        return [laid, f"They were {_equal(advice)}."]
    said = [laid if pick != advice.pick else f"Good. {laid}", _why(view, advice, reason)]
    if not (line := reason.line):
        return said
    if reason.kind != "line":
        said.append(_line(line))
    elif reason.cards:  # The line is the reason, so it stays among the sentences that matter most.
        said[-1] += f" {_line(line)}"
    if line.link:
        last, link = _the(line.laid[-1]), _the(line.link)
        said.append(capital(f"{last} matches {link} by suit, and then the bottom card by rank."))
    if reason.kind == "line":
        when = "In that order" if advice.left and advice.right else "Whatever turns"
        said.append(f"{when}, laying {_cards(view, advice.pick)[1]} first loses.")
    return said


def next_cards(view: View, advice: Advice) -> str:
    """Say which cards, by turning next, favour each pick."""
    if not view.unseen or not (advice.left or advice.right):
        return ""
    sides = zip(view.offer, advice.favours, strict=True)
    said = [_favoured(_the(card), cards, view.unseen) for card, cards in sides if cards]
    return " ".join(said if advice.pick == "L" else reversed(said)) or (
        "The next card favours neither."
    )


def luck(turned: Card, pick: str, advice: Advice, following: Advice) -> str:
    """Say what the card that turned after a pick did to the chance, if it did much."""
    before = advice.left if pick == "L" else advice.right
    after = max(following.left, following.right)
    if abs(after - before) < LUCKY:
        return ""
    kind, change = ("Good", "rose") if after > before else ("Bad", "fell")
    figures = f"from {chance(before, advice.exact)} to {chance(after, following.exact)}"
    return f"{kind} luck: {_the(turned)} turned, and your chance {change} {figures}."


def place(index: int, found: Review | None) -> str:
    """Number a pick, and say which mistake it was or why a review with none begins there."""
    pick = f"pick {index + 1}"
    mistakes = [mistake.index for mistake in found.mistakes] if found else []
    if index in mistakes:
        return f"{pick}, mistake {mistakes.index(index) + 1} of {len(mistakes)}"
    return (
        f"{pick}, your costliest" if found and not mistakes and index == found.costliest else pick
    )


def remarks(saved: Played) -> list[str]:
    """Set a result's skill apart from its luck, and the result beside the coach's."""
    if saved.autoplayed:
        return [SAYINGS["autoplayed"]]
    if saved.cost is None or saved.coach_left is None:
        return [SAYINGS["reviewing"]]
    beside = beside_the_coach(saved.left or 0, saved.coach_left, saved.mistakes)
    return [summary(saved.cost, saved.mistakes, saved.won), beside]


def summary(cost: int, mistakes: int, won: bool) -> str:
    """Set a game's skill apart from its luck."""
    points = f"{quantity(cost, 'point')} in all" if cost else "next to nothing"
    made = f"{_count(mistakes) if mistakes else 'no'} mistake"
    if mistakes:
        ending = ", but luck was kind" if won else ""
    else:
        ending = ": a win well earned" if won else ": the rest was bad luck"
    return f"Your picks gave away {points}, with {made}{'s' * (mistakes > 1)}{ending}."


def beside_the_coach(left: int, coach_left: int, mistakes: int) -> str:
    """Set a result beside the coach's on the same deal."""
    if left < coach_left:
        return f"You beat the coach, who left {coach_left} cards."
    if not left:
        return "The coach won too."
    if not coach_left:
        return "The coach won this deal." if mistakes else "The coach's picks happened to win."
    return f"The coach {'also ' * (left == coach_left)}left {coach_left}."


def level_in_words(level: Level) -> str:
    """Say what a level means, where it stands on the ladder, and which way it is going."""
    games = "game" if level.games == 1 else f"{level.games} games"
    said = [
        f"Picks like those of your last {games} without help win {_share(level.share)} of deals."
    ]
    if level.trend:
        said.append(TRENDS[level.trend])
    if step := level.next_rung:
        past = f'You are past "{level.rung.name}". ' if level.rung else ""
        said.append(f'{past}Next on the ladder: "{step.name}", at {percent(step.share)}.')
        said.append(step.habit)
    else:
        said.append("That is the coach's level." if level.rung else "It is too soon to be sure.")
    return " ".join(said)


def _read_alike(advice: Advice) -> bool:
    return _figure(advice.left, advice.exact) == _figure(advice.right, advice.exact)


def _equal(advice: Advice) -> str:
    return "equal" if advice.exact and advice.left == advice.right else "about equal"


def _is_rough(share: float, exact: bool) -> bool:
    return not exact and share >= 0.01


def _figure(share: float, exact: bool) -> str:
    if _is_rough(share, exact):
        return f"{decimal(100 * min(share, 0.99), 0)}%"
    return percent(share) if exact or not share else "under 1%"


def _share(share: float) -> str:
    return chance(share, exact=False) if share else "almost none"


def _count(number: int) -> str:
    """Write a small number as a word, since digits beside a card read as its rank."""
    return COUNTS[number] if number < len(COUNTS) else str(number)


def _the(card: Card) -> str:
    return f"the {mention(card)}"


def _cards(view: View, pick: str) -> list[str]:
    """Name a pick's card, and then the other."""
    return [*map(_the, view.offer if pick == "L" else reversed(view.offer))]


def _chances(advice: Advice, pick: str) -> tuple[str, str]:
    """Write a pick's chance, and then the other's. One "about" does for both."""
    one, other = (advice.left, advice.right) if pick == "L" else (advice.right, advice.left)
    second = _figure if _is_rough(one, advice.exact) else chance
    return chance(one, advice.exact), second(other, advice.exact)


def _why(view: View, advice: Advice, reason: Reason) -> str:
    side = PICKS.index(advice.pick)
    better, worse = _cards(view, advice.pick)
    rank = view.offer[1 - side].rank_name
    more, fewer = map(_count, reason.counts or (0, 0))
    match reason.kind:
        case "last closer":
            said = f"{worse} is the last {rank}, and your bottom card needs one."
        case "dead bottom":
            said = f"no other {rank} is left, so {worse} can never leave the bottom."
        case "line" if reason.cards:
            said = f"keep {worse} to match {_the(reason.cards[0])}."
        case "line" if reason.line:
            said = _line(reason.line)
        case "shorter":
            said = f"{better} removes {more} cards, and {worse} {fewer}."
        case "set up":
            said = f"{better} sets up {worse}, which then removes {more} cards."
        case "closers":
            said = f"{better} leaves {more} closers, and {worse} only {fewer}."
        case "match ahead":
            said = f"keep {worse}: two picks from now, it can match {_the(reason.cards[0])}."
        case "chain":
            closer, third = map(_the, reason.cards)
            start = "later" if third == better else f"after {better}"
            said = f"{start}, {closer} can chain through {third} to the bottom."
        case "easier":
            said = f"more unseen cards can match {better} than {worse}: {more} to {fewer}."
        case _:
            said = _favoured(better, advice.favours[side], view.unseen)
    return capital(said)


def _line(line: Line) -> str:
    *first, last = map(mention, line.laid)
    start = "In one possible order" if len(line.turned) > 2 else "To win"
    if len(line.turned) == 2:
        start = f"If the next card is {_the(line.turned[0])}"
    ending = "chains to the bottom" if line.link else "takes all four"
    return f"{start}: lay {', '.join(first)}, then {last} {ending}."


def _favoured(pick: str, cards: Sequence[Card], unseen: Collection[Card]) -> str:
    names = _grouped(cards, unseen)
    if len(cards) == len(unseen):
        when = "whatever the next card is"
    elif len(names) <= MOST_NAMED:
        when = f"if the next card is {_either(names)}"
    else:
        when = f"with {len(cards)} of the {len(unseen)} possible next cards, such as {names[0]}"
    return capital(f"{pick} does better {when}.")


def _grouped(cards: Sequence[Card], unseen: Collection[Card]) -> list[str]:
    """Name some of the unseen cards: by whole suits and ranks first, and then one by one."""
    names, rest = [], list(cards)
    for noun in (*SUIT_NOUNS.values(), *RANK_NAMES):
        group = {card for card in unseen if noun in (SUIT_NOUNS[card.suit], card.rank_name)}
        if group <= set(cards) and len(group.intersection(rest)) > 1:
            names.append(f"{'an' if noun in ('ace', 'eight') else 'a'} {noun}")
            rest = [card for card in rest if card not in group]
    return [*names, *map(_the, rest)]


def _either(names: Sequence[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} or {last}" if first else last
