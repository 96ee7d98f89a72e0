"""What the coach says, briefly: chances, reasons, and how well a player picks."""

from collections import Counter
from collections.abc import Collection, Sequence
from textwrap import wrap

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.level import Level
from stool_solitaire.choice.reasons import Reason
from stool_solitaire.choice.review import Review
from stool_solitaire.core.cards import RANK_NAMES, SUIT_NAMES, Card
from stool_solitaire.core.choice import PICKS, View
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import capital, decimal, in_words, percent, with_article
from stool_solitaire.words.texts import REASONS, SAYINGS, SQUARES

MOST_NAMED = 4  # Cards, ranks or suits in one list.
SQUARES_IN_A_ROW = 10
LUCKY = 0.1  # A card that moves the chance this far is worth a word.
NARROW = 1 / 3  # A win from a chance this low was lucky.
SUIT_NOUNS = {suit: name.removesuffix("s") for suit, name in SUIT_NAMES.items()}
TRENDS = {
    "rising": "Your level is rising.",
    "falling": "Your level has fallen.",
    "unclear": "Your level shows no clear change yet.",
}


def chance(share: float, exact: bool) -> str:
    """Write a chance. An estimate never reads as certain, and only no chance reads as 0%."""
    figure = _figure(share, exact)
    return f"about {figure}" if _is_rough(share, exact) else figure


def hint(view: View, advice: Advice) -> str:
    """Give both cards' chances, and the reason for the better."""
    card, other = _cards(view, advice.pick)
    if not advice.can_win:
        return SAYINGS["lost"]
    best, worst = _chances(advice, advice.pick)
    if advice.reason:
        return f"Lay {card}: {best} to win, the other {worst}. {_why(view, advice, advice.reason)}"
    if _figure(advice.left, advice.exact) == _figure(advice.right, advice.exact):
        return f"They are {_equal(advice)}: {best} to win with either."
    return f"They are about equal: {best} to win with {card}, and {worst} with {other}."


def verdict(view: View, advice: Advice, pick: str) -> str:
    """Judge a pick that was made, in a sentence."""
    if not advice.can_win:
        return "No win was left."
    if not advice.reason:
        return f"They were {_equal(advice)}."
    why = _why(view, advice, advice.reason)
    return f"Good. {why}" if pick == advice.pick else why


def next_cards(view: View, advice: Advice) -> str:
    """Say which cards, by turning next, favour each pick."""
    if not view.unseen or not advice.can_win:
        return ""
    sides = zip(view.offer, advice.favours, strict=True)
    said = [_favoured(_the(card), cards, view.unseen) for card, cards in sides if cards]
    return " ".join(said if advice.pick == "L" else reversed(said)) or (
        "The next card favours neither."
    )


def luck(turned: Card, pick: str, advice: Advice, following: Advice) -> str:
    """Say what the card that turned after a pick did to the chance, if it did much."""
    before = advice.chance(pick)
    after = max(following.left, following.right)
    if abs(after - before) < LUCKY:
        return ""
    kind, change = ("Good", "rose") if after > before else ("Bad", "fell")
    figures = f"from {chance(before, advice.exact)} to {chance(after, following.exact)}"
    return f"{kind} luck: {_the(turned)} turned, and your chance {change} {figures}."


def pick_name(index: int, found: Review | None) -> str:
    """Number a pick, and say which mistake it was."""
    pick = f"pick {index + 1}"
    mistakes = [mistake.index for mistake in found.mistakes] if found else []
    if index in mistakes:
        return f"{pick}, mistake {mistakes.index(index) + 1} of {len(mistakes)}"
    return pick


def summary(found: Review, won: bool, helped: bool = False) -> str:
    """Speak of a game's mistakes, and say whether a win was earned."""
    lowest = min(found.made, default=1)
    if won and lowest <= NARROW:
        fall = _figure(lowest, found.advice[found.made.index(lowest)].exact)
        return f"{_mistakes(found)} A lucky escape: you were down to {fall}."
    if found.mistakes or (won and helped):
        return _mistakes(found)
    return f"No mistakes{': a win well earned' if won else _excuse(found)}."


def _mistakes(found: Review) -> str:
    if not found.mistakes:
        return "No mistakes."
    index, _ = max(found.mistakes, key=lambda mistake: mistake.cost)
    shares = found.best[index], found.made[index]
    before, after = (_figure(share, found.advice[index].exact) for share in shares)
    fall = f"took your chance from {before} to {after}"
    if len(found.mistakes) == 1:
        return f"One mistake: pick {index + 1} {fall}."
    return (
        f"{capital(in_words(len(found.mistakes)))} mistakes. The worst, pick {index + 1}, {fall}."
    )


def _excuse(found: Review) -> str:
    index = found.costliest
    reason = found.advice[index].reason if found.advice else None
    if not reason or found.made[index] == found.best[index]:
        return ": the cards were against you"
    fault = "was a risky clear" if reason.kind == "risky clear" else "cost a little"
    return f", but pick {index + 1} {fault}"


def against_the_coach(left: int, coach_left: int, mistakes: int) -> str:
    if left < coach_left:
        return f"You beat the coach, who left {coach_left} cards."
    if not left:
        return "The coach won too."
    if not coach_left:
        return "The coach won this deal." if mistakes else "The coach's picks happened to win."
    return f"The coach {'also left' if left == coach_left else 'left'} {coach_left} cards."


def played_on(left: int) -> str:
    """End a line in which the coach played on with the real deck."""
    if left:
        return f"With the real deck, even that leaves {left} cards."
    return SAYINGS["coach wins"]


def squares(found: Review, won: bool) -> list[str]:
    """Give the shape of a game, in rows that name no card and no side."""

    def mark(index: int, advice: Advice) -> str:
        if index in dict(found.mistakes):
            return "mistake"
        if not advice.can_win:
            return "lost"
        return "poorer" if advice.reason and found.made[index] < found.best[index] else "good"

    marks = [*(mark(*each) for each in enumerate(found.advice)), "won" if won else "lost"]
    return wrap("".join(SQUARES[each] for each in marks), SQUARES_IN_A_ROW)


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
    card = _the(reason.card) if reason.card else ""
    counts = dict(zip(("more", "fewer"), map(in_words, reason.counts), strict=False))
    if reason.kind == "next cards":
        said = _favoured(better, advice.favours[side], view.unseen)
    else:
        # The sentence can depend on the count, as a last card chains on any hand but three.
        sentence = REASONS.get(f"{reason.kind}: {counts.get('more')}", REASONS[reason.kind])
        rank = view.offer[1 - side].rank_name
        parts = {"rank": rank, "card": card, "safe": _safe_clear(view.unseen), **counts}
        said = capital(sentence.format(better=better, worse=worse, **parts))
    return f"Let the match wait. {said}" if reason.waits else said


def _safe_clear(unseen: Collection[Card]) -> str:
    """Name the cards that would be safe to keep through a clear: those with a closer to come."""
    counts = Counter(with_article(card.rank_name) for card in sorted(unseen))
    pairs = [rank for rank in counts if counts[rank] > 1]
    singles = [rank for rank in counts if counts[rank] == 1]
    if len(pairs) > max(MOST_NAMED, len(singles)):
        return f"any other{f' but {_either(singles)}' if singles else ''}"
    return _either(pairs) if pairs else "only the last card"


def _favoured(pick: str, cards: Sequence[Card], unseen: Collection[Card]) -> str:
    names = _grouped(cards, unseen)
    exceptions = _grouped([card for card in sorted(unseen) if card not in cards], unseen)
    if not (names and exceptions):
        when = "whatever the next card is" if names else "on the whole"
    elif len(names) <= MOST_NAMED:
        when = f"if the next card is {_either(names)}"
    elif len(exceptions) <= MOST_NAMED:
        when = f"unless the next card is {_either(exceptions)}"
    else:
        when = f"after {len(cards)} of the {len(unseen)} possible next cards"
    return capital(f"{pick} does better {when}.")


def _grouped(cards: Sequence[Card], unseen: Collection[Card]) -> list[str]:
    """Name some of the unseen cards: by whole suits and ranks first, and then one by one."""
    names, rest = [], list(cards)
    for noun in (*SUIT_NOUNS.values(), *RANK_NAMES):
        group = {card for card in unseen if noun in (SUIT_NOUNS[card.suit], card.rank_name)}
        if group <= set(cards) and len(group.intersection(rest)) > 1:
            names.append(with_article(noun))
            rest = [card for card in rest if card not in group]
    return [*names, *map(_the, rest)]


def _either(names: Sequence[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} or {last}" if first else last
