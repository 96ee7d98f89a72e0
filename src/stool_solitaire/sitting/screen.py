"""All that a screen shows of a sitting, as one plain value."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stool_solitaire.choice import puzzles
from stool_solitaire.choice.position import is_lost
from stool_solitaire.core.cards import DECK, SUIT_NAMES, Card
from stool_solitaire.core.choice import PICKS, ChoiceGame, hands_after, laid_on
from stool_solitaire.core.game import SHIFTS, WINDOW, Game
from stool_solitaire.history.replay import as_choice, as_classic
from stool_solitaire.odds.endings import LAST_CARDS, Hope
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.sitting.actions import PACES, RULES, way_back
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.sitting.table import Table
from stool_solitaire.words import choice, classic, coach, games, modes
from stool_solitaire.words import puzzles as puzzle_words
from stool_solitaire.words.actions import ACTIONS, LABELS_BY_MODE
from stool_solitaire.words.texts import SAYINGS, STATUS_ORDER, SUGGESTIONS

Cards = Sequence[Card]
SIDES = {"L": "left", "R": "right"}
FEW = 8  # So few unseen cards decide a game, so they come into view unasked.


class Entry(NamedTuple):
    """An action on offer. `is_on` is for a switch, and for the mode that is on the table."""

    action: str
    label: str
    note: str = ""
    is_on: bool = False

    @property
    def named(self) -> str:
        """The label and the note, on one line."""
        return f"{self.label}: {self.note[:1].lower()}{self.note[1:]}" if self.note else self.label


class Offered(NamedTuple):
    """The left or the right side of the offer."""

    action: str
    card: Card | None
    tags: list[str]
    is_hinted: bool = False
    chance: str = ""  # Of a win, in a review.
    favoured_by: Cards = ()  # In a review, the next cards that would make it the better pick.

    @property
    def notes(self) -> list[str]:
        return [*self.tags, self.chance] if self.chance else self.tags


class Step(NamedTuple):
    """A part of the last move, to be played out: a hand, and what then happened to it."""

    hand: Cards
    move: str
    cards: Cards


class Graph(NamedTuple):
    """For each pick, its chance of a win and the better card's; and the mistakes, from 0."""

    made: list[float]
    best: list[float]
    mistakes: list[int]


class Result(NamedTuple):
    headline: str
    is_win: bool
    remarks: list[str]  # The most important first.
    facts: list[str]
    onward: str  # The action that leads on from it.
    title: str  # Which of today's games it is, if it counts.
    today: list[int]  # The cards left in each of today's results, back from this one.
    odds: Sequence[int] = ()  # All deals by cards left (0, 2, 4...), to set a loss among.


class Welcome(NamedTuple):
    """What is shown before the first move."""

    examples: list[classic.Example]
    goal: str


class Screen(NamedTuple):
    scene: int  # It changes when another game comes to the table.
    position: int
    mode: str
    deal: str  # Its name, such as "Deal 108".
    status: dict[str, str]  # Short notes by their kind, in the order that they are read.
    actions: dict[str, str]  # Those that are open, with their labels.
    is_rewound: bool
    is_watching: bool  # Whether the position lies in a line that is only being shown.
    is_thinking: bool  # Whether a hint, a winnable deal or autoplay's next pick is on its way.
    is_paused: bool
    hand: Cards  # Bottom card first.
    discards: Cards
    deck: int
    steps: list[Step]
    message: Message = Message("")
    tip: str = ""
    counts: Mapping[str, int | str] = {}
    buttons: Sequence[str] = ()  # The actions that play: left, middle and right.
    compared: Cards = ()  # The cards of the hand that the player should look at.
    offer: Sequence[Offered] = ()  # Classic has none.
    unseen: Cards = ()  # Sorted, so that their order tells nothing.
    suits: Sequence[Cards] = ()  # All of the game's cards, a row for each suit.
    peeked: str = ""  # The pick that is shown as if it were made.
    at_risk: Cards = ()  # The cards of that hand which the kept card would then take.
    teaches_peek: bool = False  # Each screen has its own words for that.
    closers: Cards = ()
    shows_unseen: bool = False  # Whether the unseen cards belong in view, unasked.
    shows_all: bool = False  # Whether the whole hand does too.
    description: str = ""  # The hand, for a player who cannot see it.
    favours: str = ""  # What `favoured_by` shows, in words.
    suggestions: Sequence[Entry] = ()  # Where else the player might go, before or after a game.
    hope: Hope | None = None  # Of a win from Classic's last cards.
    welcome: Welcome | None = None
    graph: Graph | None = None
    result: Result | None = None


def screen(sitting: Sitting) -> Screen:
    """Turn a sitting into what is shown of it. This reads nothing from the store."""
    table, play = sitting.table, sitting.table.play
    actions = open_actions(table)
    shown = Screen(
        scene=table.games_shown,
        position=play.position,
        mode=play.saved.mode,
        deal=games.deal_name(play.saved),
        status=_status(table),
        actions=actions,
        suggestions=_suggestions(table, actions),
        is_rewound=play.rewound,
        is_watching=bool(play.line),
        is_thinking=table.awaited is not None,
        is_paused=table.paused,
        hand=play.game.hand,
        discards=play.game.discards,
        deck=len(play.game.deck),
        steps=_steps(play),
    )
    shown = _picking(table, shown) if play.saved.is_choice else _calling(table, shown)
    if play.peeked:
        return _peeking(play, shown)
    message = play.answer or shown.message
    is_quiet = play.game.over or table.autoplaying or shown.tip == message.text
    return shown._replace(message=message, tip="" if is_quiet else shown.tip)


def open_actions(table: Table) -> dict[str, str]:
    """Return the actions that are open, each with its label of the moment."""
    labels = LABELS_BY_MODE.get(table.mode.name, {}) | _labels(table)
    return {
        name: labels.get(name, action.label)
        for name, action in ACTIONS.items()
        if RULES[name].is_open(table)
    }


def _labels(table: Table) -> dict[str, str]:
    play, game = table.play, table.play.game
    labels = {"return": modes.back_to(way_back(table), table.mode.name)}
    if play.advice:
        labels["watch"] = "Watch it win" if play.line_to_watch else "Watch the coach"
    if play.saved.is_lesson and play.saved.cards != puzzles.LESSONS:
        labels["new"] = "Next lesson"
    if play.line:
        labels |= {
            "latest": "Back" if play.saved.has_result else "Try again",
            "autoplay": "Watch on",
        }
    elif table.paused:
        labels["autoplay"] = "Resume autoplay"
    if play.saved.has_result and not play.line:
        labels["latest"] = "Result"
    if play.rewound and play.review and play.review.mistakes:
        is_last = play.position >= play.review.mistakes[-1].index
        labels["review"] = "First mistake" if is_last else "Next mistake"
    if isinstance(game, ChoiceGame) and not game.over:
        left, right = game.offer
        labels |= {"left": choice.lay(left or right), "right": choice.lay(right or left)}
    elif isinstance(game, Game) and game.rules.shift and not game.deck:
        labels["draw"] = "Shift"
    return labels


def _status(table: Table) -> dict[str, str]:
    play, saved = table.play, table.play.saved
    notes = {
        **games.status(saved),
        "saving": table.autosave.failing and "not saving",
        "position": play.rewound and _position(play),
        "pace": table.autoplaying and not play.line and f"speed {table.pace + 1} of {len(PACES)}",
        "lost": play.is_lost and "no win left",
        "winnable": table.is_winnable and not play.is_lost and "winnable",
        "relaxed": table.house.settings.relaxed and not saved.is_choice and "relaxed",
    }
    return {kind: str(notes[kind]) for kind in STATUS_ORDER if notes.get(kind)}


def _position(play: Play) -> str:
    """Say where in the game a position that is not the latest lies."""
    if play.line:
        return "watching"
    if not play.saved.is_choice:
        return f"move {play.position} of {play.saved.moves}"
    return coach.pick_name(play.position, play.review) if play.choice.view else "last card"


def _steps(play: Play) -> list[Step]:
    hands = [play.before.hand, *hands_after(play.before.hand, play.events)]
    return [Step(hand, *event) for hand, event in zip(hands, play.events, strict=False)]


def _calling(table: Table, shown: Screen) -> Screen:
    """Add what is shown of Classic."""
    play, settings = table.play, table.house.settings
    game = play.classic
    shown = shown._replace(
        buttons=("suit", "draw", "rank"),
        counts={"Deck": len(game.deck), "Hand": len(game.hand)},
        compared=game.window[:: WINDOW - 1],
        description=classic.position(game),
    )
    if game.fruitless_shifts:
        shifts = f"{game.fruitless_shifts} of {SHIFTS}"
        shown = shown._replace(counts={"Shift": shifts, "Hand": len(game.hand)})
    if not play.position and game.rules == table.known_rules:
        return shown._replace(message=Message(SAYINGS["shuffled"]), suggestions=[])
    if not play.position:
        return shown._replace(message=Message(SAYINGS["draw"]), welcome=_welcome(play))
    said = classic.happened(as_classic(play.before), play.events[0], game)
    shown = shown._replace(
        message=Message(said, "cheer" if game.chain > 1 else "plain"),
        tip="" if settings.taught else _classic_tip(play, settings.relaxed),
        hope=play.hopes.get(len(game.deck)) if len(game.deck) <= LAST_CARDS else None,
    )
    if not play.over:
        return shown
    if game.won:
        return shown._replace(result=_result(table, []))
    nearness = classic.nearness(play.hopes[min(play.hopes)]) if play.hopes else ""
    odds = list(stored_odds(game.rules).left.values()) if game.size == len(DECK) else []
    result = _result(table, [nearness or classic.why_it_ended(game)])
    return shown._replace(result=result._replace(odds=odds))


def _classic_tip(play: Play, relaxed: bool) -> str:
    is_first_slip = play.saved.slips == 1 and play.saved.slipped
    return SAYINGS["first slip"] if is_first_slip else classic.tip(play.classic, relaxed)


def _picking(table: Table, shown: Screen) -> Screen:
    """Add what is shown of Choice, and then of a puzzle or a review."""
    play, settings = table.play, table.house.settings
    game = play.choice
    counts = {"Unseen": len(game.deck), "Hand": len(game.hand)}
    if game.hand and not (game.over or play.is_lost):
        counts["Closers"] = len(game.closers)
    is_few = len(game.deck) <= FEW and not settings.lap
    shown = shown._replace(
        buttons=("left", "finish" if play.is_lost else "spread", "right"),
        counts=counts,
        compared=[game.marked] if game.marked and not game.over else [],
        offer=_offer(play),
        unseen=sorted(game.deck),
        suits=_suits(play),
        teaches_peek=play.position == play.teaches_peek_at and not (play.rewound or play.hint),
        closers=game.closers,
        shows_unseen=is_few or play.saved.short or settings.spread,
        description=choice.position(game),
        message=_after_a_pick(play),
    )
    if play.line:
        return _watching(play, shown)
    if play.saved.mode == "puzzle":
        return _puzzle(table, shown)
    if play.saved.has_result:
        return _review(table, shown)
    if not (play.position or play.is_lost or settings.taught or settings.taught_choice):
        # One who has yet to learn the matches has enough to look at.
        message = Message(SAYINGS["lay"])
        return shown._replace(welcome=_welcome(play), message=message, shows_unseen=settings.spread)
    if play.rewound or play.is_lost or play.hint:
        return shown
    return shown._replace(tip=choice.advice(game, is_learning=not settings.taught_choice))


def _suits(play: Play) -> list[Cards]:
    start = play.history[0][0]
    cards = sorted(start.deck if play.saved.mode == "puzzle" else play.saved.deck)
    rows = ([card for card in cards if card.suit == suit] for suit in SUIT_NAMES)
    return [row for row in rows if row]


def _peeking(play: Play, shown: Screen) -> Screen:
    """Show the hand after a pick. The card that would turn stays unseen."""
    game = play.choice
    assert game.view
    card, kept = game.view.offer if play.peeked == "L" else reversed(game.view.offer)
    after, _ = game.lay(play.peeked)
    then, _ = laid_on(after.hand, kept)
    taken, taken_next = len(game.hand) + 1 - len(after.hand), len(after.hand) + 1 - len(then)
    return shown._replace(
        peeked=play.peeked,
        hand=after.hand,
        discards=after.discards,
        counts={**shown.counts, "Hand": len(after.hand)},
        compared=[after.marked] if after.marked else [],
        at_risk=[held for held in after.hand if held not in then],
        description=choice.position(after),
        message=Message(choice.peek(card, taken, kept, taken_next), "hint"),
        tip="",
        teaches_peek=False,
        welcome=None,
    )


def _offer(play: Play) -> list[Offered]:
    # A lesson teaches one idea, and a tag would bring in another.
    advice, is_warned = play.advice, not (play.is_lost or play.line or play.saved.is_lesson)
    better = advice.pick if advice and advice.reason else ""
    return [
        Offered(
            SIDES[pick], card, choice.tags(play.choice, card) if is_warned else [], pick == better
        )
        for pick, card in zip(PICKS, play.choice.offer, strict=True)
    ]


def _after_a_pick(play: Play) -> Message:
    game = play.choice
    if play.is_lost:
        if not (play.events and play.has_no_win(as_choice(play.before))):
            return Message(choice.died(as_choice(play.before), game), "slip")
        return Message(SAYINGS["lost"])
    if not play.events:
        return Message(SAYINGS["same for all" if play.saved.daily else "first pick"])
    praise = "" if play.line or is_lost(game) else choice.praise(game)
    said = choice.happened(play.events)
    return Message(f"{said} {praise}", "cheer") if praise else Message(said)


def _watching(play: Play, shown: Screen) -> Screen:
    shown = shown._replace(shows_unseen=True, shows_all=True)
    if not play.game.over:
        return shown
    advice = play.review.advice[play.fork] if play.review else None
    if advice and not (advice.reason and advice.reason.line):
        return shown._replace(message=Message(coach.played_on(len(play.game.hand)), "hint"))
    if play.game.won:
        return shown._replace(message=Message(SAYINGS["line wins"], "hint"))
    lost = puzzle_words.lost(play.events[0].cards[0], len(play.game.hand))
    return shown._replace(message=Message(lost, "slip"))


def _puzzle(table: Table, shown: Screen) -> Screen:
    play = table.play
    lesson = puzzles.lesson(int(play.saved.cards))
    shown = shown._replace(shows_unseen=True, shows_all=True)
    if play.over:
        return shown._replace(result=_result(table, [])._replace(facts=[]))
    if not play.position:
        shown = shown._replace(message=Message(lesson or SAYINGS["puzzle"]))
    tip = lesson or choice.caution(play.choice)
    return shown._replace(tip=tip if play.choice.view else SAYINGS["last card"])


def _review(table: Table, shown: Screen) -> Screen:
    """Once a game is finished, each earlier position shows the coach's view of its pick."""
    play, found, advice = table.play, table.play.review, table.play.advice
    mistakes = [mistake.index for mistake in found.mistakes] if found else []
    if found and found.advice:
        shown = shown._replace(graph=Graph(found.made, found.best, mistakes))
    if play.over:
        return shown._replace(result=_result(table, _remarks(play)))
    shown = shown._replace(shows_unseen=play.shows_next_cards, shows_all=True)
    if not (found and advice and (view := play.choice.view)):
        return shown
    made = play.saved.picks[play.position]
    offer = [
        offered._replace(
            tags=["laid"] if pick == made else [],
            chance=coach.chance(advice.chance(pick), advice.exact),
            favoured_by=cards,
        )
        for pick, offered, cards in zip(PICKS, shown.offer, advice.favours, strict=True)
    ]
    said = coach.verdict(view, advice, made)
    if view.unseen and not advice.reason:
        said = coach.luck(play.game.deck[0], made, advice, found.advice[play.position + 1]) or said
    message = Message(said, "slip" if play.position in mistakes else "plain")
    return shown._replace(offer=offer, message=message, favours=coach.next_cards(view, advice))


def _remarks(play: Play) -> list[str]:
    """Set a result's skill apart from its luck, and the result beside the coach's."""
    if play.saved.autoplayed:
        return [SAYINGS["autoplayed"]]
    if not (found := play.review):
        return [SAYINGS["reviewing"]] if play.is_under_review else []
    beside = coach.against_the_coach(len(play.game.hand), found.coach_left, len(found.mistakes))
    return [coach.summary(found, play.saved.won, play.saved.helped), beside]


def _welcome(play: Play) -> Welcome:
    rules = play.saved.rules
    said = [classic.goal(rules), *classic.house_rules(rules)]
    return Welcome(classic.matches(rules), " ".join(said))


def _suggestions(table: Table, labels: dict[str, str]) -> list[Entry]:
    play = table.play
    if play.over:
        names = table.recap.invitations
    elif table.paused:
        names = ["autoplay"]
    elif play.saved.has_begun or table.autoplaying:
        names = []
    else:
        names = ["return"] if table.waiting else table.mode.elsewhere()
    entries = (Entry(*SUGGESTIONS.get(name, (name, labels.get(name, ""), ""))) for name in names)
    return [entry for entry in entries if entry.action in labels]


def _result(table: Table, remarks: list[str]) -> Result:
    saved, recap = table.play.saved, table.recap
    onward = "return" if table.waiting or saved.mode == "daily" else "new"
    return Result(
        headline=games.headline(saved),
        is_win=saved.won,
        remarks=[remark for remark in (*remarks, *recap.remarks) if remark],
        facts=games.facts(saved),
        onward="graduate" if RULES["graduate"].is_open(table) else onward,
        title=f"Game {len(recap.today)} today" if recap.today else "",
        today=[left for left in recap.today if left is not None],
    )
