import json
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import DeckError, deal, parse_cards, reader
from stool_solitaire.core.cards import DECK, SUIT_NAMES, SUIT_SYMBOLS, codes
from stool_solitaire.reader import read_deck
from tests.support import FIXTURES

DECKS = FIXTURES / "decks"
EXPECTED = json.loads((DECKS / "expected.json").read_text())
AWKWARD = FIXTURES / "awkward-decks"
AWKWARD_EXPECTED = json.loads((AWKWARD / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED["read_as_that_deck"])
def test_each_sample_gives_the_same_deck(name):
    assert codes(parse_cards((DECKS / name).read_bytes())) == EXPECTED["deck"]


@pytest.mark.parametrize(("name", "cause"), EXPECTED["refused_naming"].items())
def test_each_broken_sample_is_refused_with_its_cause(name, cause):
    with pytest.raises(DeckError, match=cause):
        parse_cards((DECKS / name).read_bytes())


@pytest.mark.parametrize(("name", "deck"), AWKWARD_EXPECTED["read_as"].items())
def test_each_awkward_sample_gives_its_deck(name, deck):
    assert codes(parse_cards((AWKWARD / name).read_bytes())) == deck


@pytest.mark.parametrize(("name", "cause"), AWKWARD_EXPECTED["refused_naming"].items())
def test_each_awkward_broken_sample_is_refused_with_its_cause(name, cause):
    with pytest.raises(DeckError, match=cause):
        parse_cards((AWKWARD / name).read_bytes())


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
    "Ace of spades. Ten of hearts. King of clubs.",
    "- 1. Ace of spades.\n- 2. Ten of hearts.\n- 3. King of clubs.",
    "Sunday's deck\n  * 1) AS\n  + (2) TH\n• 3: KC",
    "– 1: AS\n◦ 2 TH\n- KC",
    "A,Spades\n10,Hearts\nK,Clubs",
    "\uff21\uff33\xa0TH\u200b KC\x1a",
    "\x1b[1;30mAce of spades\x1b[0m\nTH\nKC",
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
    # Markdown.
    "## My deck\n\n| **Card** | Note |\n|:--|--:|\n| `AS` | top |\n| **TH** | |\n| KC | |",
    "Rank | Suit\n--- | :---:\nA | ♠\n10 | ♥\nK | ♣",
    "| Card |\n| --- |\n| AS |\n| TH |\n| KC |",
    "| Nr | Karte |\n|-|-|\n| 1 | AS |\n| 2 | TH |\n| 3 | KC |",
    "| Wert | Farbe | Punkte |\n|---|---|---|\n| A | ♠ | 11 |\n| 10 | ♥ | 10 |\n| K | ♣ | 4 |",
    # Only a position says anything about the order.
    "position,card\n0,AS\n9,TH\n10,KC",
    "position,card\ntop,AS\n,TH\nbottom,KC",
    "id,index,card\n3,2,AS\n1,1,TH\n2,0,KC",
    # Columns that are known by what they hold.
    "face,suit,rank\nace,spades,14\nten,hearts,10\nking,clubs,13",
    "name,suit,value\nAce of Spades,spades,11\n10 of Hearts,hearts,10\nKing of Clubs,clubs,10",
    "Wert;Farbe;Punkte\nA;♠;11\n10;♥;10\nK;♣;4",
    "Sunday's game\n1\tspades\tace\tblack\n2\thearts\t10\tred\n3\tclubs\tking\tblack",
    "Ace,Spades,my lucky card of old\n10,Hearts,\nKing,Clubs,",
    "card,Ace,Spades\ncard,10,Hearts\ncard,King,Clubs",
    "rank,suit,suit_name\nA,4,spades\n10,3,hearts\nK,1,clubs",
    "rank,suit,trumps\nA,S,H\n10,H,H\nK,C,H",
    "rank,value,suit\n1,11,S\n10,10,H\n13,10,C",
    "rank,suit,note\n1,S,\n10,H,a\n13,C,",
    "value,suit,note\n1,S,\n10,H,ace\n13,C,",
    "value,suit,note,comments\n1,S,king,\n10,H,,\n13,C,,two",
    "value,suit,note\n1,S,ace\n10,H,\n13,C,",
    "face,suit,value\n,S,1\n,H,10\nking,C,",
    "value,suit,points\n1,S,11\n10,H,10\n13,C,10",
    "ace of spades,14,♠\nten of hearts,10,♥\nking of clubs,13,♣",
    "rank,suit,value\nA,S,\n10,H,3\nK,C,2",
    "n,value,suit\n1,1,S\n2,10,H\n3,13,C",
    "card,beaten by\nAS,2S\nTH,JH\nKC,AC",
    "number,suit\nA,S\n10,H\nK,C",
    '[{"face": "ace", "suit": "S", "value": 11}, {"face": 10, "suit": "H"}, {"code": "KC"}]',
    # Lists that look like tables.
    "A,Spades,10,Hearts\nK,Clubs",
    "Ace,Spades;Ten,Hearts\nKing,Clubs",
    "A,Spades # first\nTH\nK,Clubs",
    # Labels, comments and what programs print.
    "My deck from that long trip: AS TH KC",
    "Deck 2:\nAS TH KC",
    "d=AS,TH,KC",
    "deck: list[str] = ['AS', 'TH', 'KC']  // shuffled",
    "Dealt at 10:30\nRoom 4B\nTrump suit today: hearts\nhttps://example.org/deck\nAS TH KC",
    "Deck as of May\nAS TH KC",
    "[Card(A, spades), Card('10', 'hearts'), Card(KC)]",
    "deck = [{'rank': 'A', 'suit': 'S'}, {'suit': 'H', 'rank': 10.0}, {'rank': 13, 'suit': '♣'}]",
    "[\n{ face: 'A', suit: 'S', value: 11 },\n{ face: 'T', suit: 'H' },\n{ face: 'K', suit: 'C' }]",
    "Card { rank: Ace, suit: Spades } Card[rank=TEN, suit=Suit.HEARTS] {Rank:13 Suit:Suit::Clubs}",
    "Card(rank=<Rank.ACE: 14>, suit=<Suit.SPADES: 1>) (rank=10, suit=H) (rank=K, suit=C)",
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
        ("rank,suit\n14,hearts", '"14" is not a rank'),
        ("rank,suit\n3,2", "suit is a number"),
        ("rank,suit\n3,", "there is no suit"),
        ("rank,suit\n3,cups", '"cups" is not a suit'),
        ("card,note\n,AS", "does not line up"),
        ("card,trumps,level\nAS,H,K\nAX,H,Q", '"AX" is not'),
        ("card,face,suit\n1,6,D\n2,5,H", "two ranks"),
        ("face,suit,value\nqueen,H,10\n,C,10\nfour,C,4", "line 3, card 2: there is no rank"),
        ("player,rank,suit\nA,7,H\nA,9,C", "two ranks"),
        ("face,suit,value\n,C,7\nking,H,10\n,C,4", 'line 3, card 2: .* two ranks, "king"'),
        ("face,suit,value\nace,H,4\n,C,0\n,D,0", "line 3, card 2: there is no rank"),
        ("suit,value,notes\nS,8,\nD,4,ace\nC,N/A,", 'line 4, card 3: "N/A" is not a rank'),
        ("face,suit,value\n,D,10\n,C,7\nking,S,4", "line 4, card 3: .* two ranks"),
        ("notes,suit,value\n,D,9\n,C,7\nking,S,10", "line 4, card 3: .* two ranks"),
        ("value,suit,more\n1,S,\n10,H,\n13,C,two", 'two ranks, "two" under "more" and "13"'),
        ("notes,suit,value\nace,H,4\n,C,0\n,D,0", "line 3, card 2: there is no rank"),
        ("1. AS 2. H 3. KC", 'card 2: "2." is not a card'),
        ("Five of hearts. Lucky!", 'card 2: "Lucky!" is not a card'),
        ("Position,card\n1,AS\n3,KC\n2,TH", r"card 2 \(line 3\), .* KC TH, but .* gives TH KC;"),
        ("position;rank;suit\n2nd;A;S\n1st;K;C", 'AS KC, but "position" gives KC AS'),
        ("| position | face | suit |\n|-|-|-|\n| 52 | A | S |\n| 51 | K | C |", "gives KC AS"),
        ('[{"position": 1, "code": "AS"}, {"position": 0, "code": "KC"}]', "gives KC AS"),
        ("(rank=A, suit=S, position=10) (rank=K, suit=C, position=9)", "gives KC AS"),
        ("AS KS\n---\nQS", "line 2"),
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
        ("5X 9X 2D\n8S KC", '"5X" is not'),
        ("XH ZD 2D\n8S KC", '"XH" is not'),
        ("KX QX\n8S KC", '"KX" is not'),
        ("My deck: 5X 2D\n8S KC", '"5X" is not'),
        ("ace of spades: KS", "not a card"),
        ("North:\nAS KS\nSouth:\nQS", "line 3: .* several piles"),
        ("North: AS KS South: QS", "several piles"),
        ("face,name,suit\nace,king,S", 'two ranks, "ace" under "face" and "king" under "name"'),
        ("face,suit,value\n12,H,10\n4,C,4", "two ranks"),
        ("rank,suit,value\n10,H,12\n4,C,4", "two ranks"),
        ("A,S,11,H,x\nK,C,10,H,x", "two suits"),
        ("face,suit,value\nquen,H,10\nfour,C,4", '"quen" is not a rank'),
        ("face,suit,value\nking,H,10\nqueen,H,10\nking,H,10", "KH appears twice"),
        ("face,suit\nace,1\nking,2", "suit is a number"),
        ("face,suit,points\nDame,H,10\nAss,C,11", "there is no rank"),
        ("Quen,Herts,10\nAce,Clubs,11\nKing,Clubs,10", 'line 1, card 1: "Herts" is not a suit'),
        ("Joker,red,0\nAce,Clubs,11\nKing,Clubs,10", "line 1, card 1: .* joker"),
        ("A,S,KH,7X", '"7X" is not'),
        ("[Card(rank='4', suit='C'), Card(rank='5', su", "outside the records"),
        ("Card(rank='4', suit='C')\nAS", '"AS" is outside the records'),
        ("[Card(rank='4', suit='C'), Card(rank='joker', suit=None)]", "card 2: .* joker"),
        ("[Card(rank=4, suit=2)]", "suit is a number"),
        ("just words", '"just" is not a card'),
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


def test_old_names_for_ranks():
    assert codes(parse_cards("Deuce Clubs, trey of hearts, knave-of-spades")) == "2C 3H JS"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_bytes_read_as_their_text_does(encoding):
    text = "Café trip\r\n“AS”\xa0“TH”"
    assert read_deck(text.encode(encoding)).notices == read_deck(text).notices


def test_bytes_of_an_unknown_encoding_may_be_in_a_title():
    assert codes(parse_cards("今日のデッキ\nAS TH".encode("shift-jis"))) == "AS TH"


def test_accents_are_normalised_a_few_at_a_time_as_a_long_run_would_take_minutes(monkeypatch):
    def normalize(form, text):
        assert len(text) <= 100
        pieces.append(text)
        return text

    pieces = []
    monkeypatch.setattr(reader, "unicodedata", SimpleNamespace(normalize=normalize))
    assert codes(parse_cards("AS # " + "\u0301\u0316" * 1000)) == "AS"
    assert pieces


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


@given(st.permutations(range(4)), st.sampled_from(["position", "id"]))
def test_rows_out_of_position_are_never_played(numbers, header):
    rows = (f"{number},{card}" for number, card in zip(numbers, DECK, strict=False))
    text = "\n".join([f"{header},card", *rows])
    if header == "id" or numbers == sorted(numbers):
        assert parse_cards(text) == DECK[:4]
    else:
        with pytest.raises(DeckError, match="sort the rows"):
            parse_cards(text)


PIECES = [
    *("AS", "10", "h", "of", "ace", "♥", "🂬", "1.", "card", "rank", "suit", "value", "face"),
    *('"cards"', "null", "//", *" \t\n,;\"'[]{}():=#|-*"),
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


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Fvie of Hearts\nNine of Clubs", 'line 1, card 1: "Fvie" is not a card'),
        ("Fvie of Haerts\nNine of Clubs", 'line 1, card 1: "Fvie" is not a card'),
        ("5Hearst\n9Clubs", 'line 1, card 1: "5Hearst" is not a card'),
        ("Fvie♥\nNine♣", 'line 1, card 1: "Fvie♥" is not a card'),
        ("5 H\n9 C\n12 D", "write the ranks 1, 11, 12 and 13 as A, J, Q and K"),
        ("[('5', 'Coeur'), ('Dame', 'Carreau')]", '"Coeur" is not a card; write cards in English'),
    ],
)
def test_a_card_that_is_nearly_right_is_named_with_its_remedy(text, said):
    with pytest.raises(DeckError) as refusal:
        parse_cards(text)
    assert said in str(refusal.value)


def test_no_slip_of_one_key_in_a_spelt_first_card_drops_it():
    for name in (card.name for card in deal(1)[:6]):
        swapped = (name[:n] + name[n + 1] + name[n] + name[n + 2 :] for n in range(len(name) - 1))
        dropped = (name[:n] + name[n + 1 :] for n in range(len(name)))
        for typo in (*swapped, *dropped):
            with suppress(DeckError):
                assert len(parse_cards(f"{typo}\nace of clubs")) == 2, typo


@pytest.mark.parametrize("points", ["(point value = 5)", "[value: 5]", "(5 points)", "(5pts)"])
def test_points_in_brackets_are_passed_over(points):
    assert codes(parse_cards(f"Five of Hearts {points}\nFive of Clubs {points}")) == "5H 5C"


@pytest.mark.parametrize("text", ["3\n3 5\n1 9\n2 2", "3,5\n1,9", "My deck\n(3, 5),\n(1, 13)"])
def test_pairs_of_numbers_are_refused_for_their_numbered_suits(text):
    with pytest.raises(DeckError, match="sources number suits differently"):
        parse_cards(text)
