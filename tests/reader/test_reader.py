import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import DeckError, parse_cards
from stool_solitaire.core.cards import DECK, SUIT_NAMES, SUIT_SYMBOLS, codes
from stool_solitaire.reader import read_deck
from tests.support import FIXTURES

DECKS = FIXTURES / "decks"
EXPECTED = json.loads((DECKS / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED["read_as_that_deck"])
def test_each_sample_gives_the_same_deck(name):
    assert codes(parse_cards((DECKS / name).read_bytes())) == EXPECTED["deck"]


@pytest.mark.parametrize(("name", "cause"), EXPECTED["refused_naming"].items())
def test_each_broken_sample_is_refused_with_its_cause(name, cause):
    with pytest.raises(DeckError, match=cause):
        parse_cards((DECKS / name).read_bytes())


SAME_THREE_CARDS = [
    "as 0h kc",
    "SAH10CK",
    "A ♤ 10 ♡ K ♧",
    "♠ A, ♥ 10, ♣ K",
    "A♠\ufe0f 10❤\ufe0f K♣\ufe0e",
    "Ace of Spades, 10 of hearts; king of club.",
    "ace_of_spades ten-of-hearts KingOfClubs",
    "['AS', 'TH', 'KC']",
    "{“AS”, “TH”, “KC”}",
    "1) AS # first\n\n2) TH\r3) KC",
    "1 AS\n2 TH\n3 KC",
    "- AS\n- TH\n- KC",
    "A,Spades\n10,Hearts\nK,Clubs",
    "\uff21\uff33\xa0TH\u200b KC\x1a",
    "card\nAS\nTH\nKC",
    "#,Card,Note\n1,AS,2D\n2,TH,\n3,KC,",
    'code;note\nAS;"two\nlines"\n;\nTH;\nKC;x',
    "sep=;\nValue;Suit\n1.0;spade\n10;H\n13;♣",
    "Card\tRank\tValue\tSuit\n1\tA\t11\tSpades\n2\t10\t10\tHearts\n3\tK\t10\tClubs",
    "card,value,suit\nAce,11,spades\n10,10,hearts\nKing,10,clubs",
    "code,value,suit\nAS,11,spades\nTH,10,hearts\nKC,10,clubs",
    "n,card\n#N/A,AS\n#2,TH\n3,KC",
    "card,suit\nace,spades\n10,hearts\nking,clubs",
    "rank,suit\nA,S\nrank,suit\n10,H\n# note\nK,C",
    '{"Deck": {"cards": ["AS", "TH", "KC"]}}',
    '{"deck": "mine", "cards": ["AS", "TH", "KC"]}',
    '[{"rank": 1, "suit": "S"}, {"Card": "0H"}, ["K", "clubs"]]',
    '```json\r\n{"cards": [\r\n  // not 2C\r\n  "AS", "TH", "KC"]}\r\n```\r\n',
    "```csv\ncard\nAS\nTH\nKC\n```",
    '# shuffled\n[{"code": "AS"}, {"code": "TH"}, {"code": "KC"}]',
]


@pytest.mark.parametrize("text", SAME_THREE_CARDS)
def test_what_people_type(text):
    assert codes(parse_cards(text)) == "AS TH KC"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("AS\nKS as", r"AS appears twice: as card 1 \(line 1\) and as card 3 \(line 2\)"),
        ("Joker\nAS", "line 1, card 1: .* joker"),
        ("AS red joker", "joker"),
        ("AS 🃏", "joker"),
        ("AS knight of spades", "knight"),
        ("AS 🂠", "not a card"),
        ("AS aces", "aces"),
        ("AS 1S", "1S"),
        ("AS 11H", "11H"),
        ("AS 2H-5H", "2H-5H"),
        ("AS K", '"K" is not'),
        ("ace of spdes\nKS", "ace of spdes"),
        ("1. thre of clubs\n2. KS", "thre"),
        ("3c9cTcAhXhQh4hJd\nKS", '"Xh" is not'),
        ("3C9CCTAH", "not a card"),
        ("AS\nMy deck\nKS", "line 2"),
        ("AS KS\ncard,note\nQS,", "above the table's header"),
        ("rank,suit\n14,hearts", "14 hearts"),
        ("rank,suit\n3,2", "suit is a number"),
        ("rank,suit\n3,", "not a suit"),
        ("card,note\n,AS", "does not line up"),
        ("card,card\nAS,KS", "names both"),
        ("rank,suit,rank,suit\nA,S,K,S", "two ranks"),
        ('card,note\nAS,"oops\nKS,x', "never closed"),
        ('[{"code": "AS", "rank": "K", "suit": "S"}]', "names both"),
        ('{"cards": ["AS"], "cards": ["KS"]}', "one list"),
        ('{"cards": ["AS", ', "JSON is broken"),
        ('["AS", null]', "card 2"),
        pytest.param("[" * 100_000, "nested|no cards", id="deep"),
        pytest.param("AS" + " " * 2**20, "1 MiB", id="long"),
        pytest.param("title\n" * 150_000, "hold no cards", id="titles"),
        ("AS".encode("utf-16-le"), "not plain text"),
        ("1H 11C 2D 1S", '"1H" is not'),
        ("card,rank,suit\nknight of hearts,12,hearts", "knight"),
        ("card,suit\nAS,hearts", "names both"),
        ("card,n\nAS,1\n#N/A,2", "#N/A"),
        ('card,note\nAS,"big\nKS,x\nQS,5" wide', "never closed"),
        ('[{"value": "A", "value": "K", "suit": "S"}]', "two ranks"),
        ("just words", 'no cards.*"just words"'),
    ],
)
def test_unclear_input_is_refused_with_its_cause_and_place(text, complaint):
    with pytest.raises(DeckError, match=complaint):
        parse_cards(text)


def test_skipped_titles_and_missing_cards_are_reported():
    reading = read_deck(f"Café \x1b[2J trip\n{codes(DECK[2:])}".encode("cp1252"))
    assert reading.notices == [
        r'Skipped line 1 as a title: "Café \x1b[2J trip"',
        "This deck has 50 cards, not 52: it lacks AC 2C.",
    ]
    assert read_deck(codes(DECK[5:])).notices == ["This deck has 47 cards, not 52."]
    assert read_deck(codes(DECK)).notices == []


SPELLINGS = [
    str,
    lambda card: card.name,
    lambda card: card.suit + card.rank_label,
    lambda card: card.rank_label + SUIT_SYMBOLS[card.suit],
    lambda card: f"{card.rank_label} {SUIT_NAMES[card.suit]}",
    lambda card: chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11)),
]


@given(
    st.lists(st.sampled_from(DECK), min_size=1, unique=True),
    st.data(),
    st.sampled_from([" ", ", ", ";", "\t", "\n", "\r\n", "\r"]),
    st.sampled_from(["", "Sunday in the car\n"]),
    st.sampled_from([str.upper, str.lower, str.title]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_mix_of_spellings_gives_the_deck(cards, data, between, title, case, encoding):
    words = [data.draw(st.sampled_from(SPELLINGS))(card) for card in cards]
    assert parse_cards(case(title + between.join(words)).encode(encoding)) == tuple(cards)


PIECES = [
    *[
        "AS",
        "10",
        "h",
        "of",
        "♥",
        "🂬",
        ",",
        ";",
        '"',
        "[",
        "]",
        "{",
        "}",
        ":",
        "#",
        "1.",
        "card",
        "rank",
        "suit",
        '"cards"',
        "null",
    ],
    *" \t\n",
]


@settings(max_examples=400)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_anything_gives_a_deck_or_a_printable_refusal(source):
    try:
        cards = parse_cards(source)
    except DeckError as error:
        assert str(error).isprintable()
    else:
        assert 0 < len(set(cards) & set(DECK)) == len(cards)
