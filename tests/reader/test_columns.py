"""Adding, renaming or reordering other columns gives the same deck or a refusal, never another."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import DeckError, deal, parse_cards
from stool_solitaire.core.cards import SUIT_NAMES, SUIT_SYMBOLS

RANK_NAMES = [lambda card: card.rank_name, lambda card: card.rank_label]
SUITS = [
    lambda card: card.suit,
    lambda card: SUIT_NAMES[card.suit].title(),
    lambda card: SUIT_SYMBOLS[card.suit],
]
OTHERS = [
    lambda card, place: place,
    lambda card, place: place + 1,
    lambda card, place: 11 if card.rank == 1 else min(card.rank, 10),  # Blackjack's points.
    lambda card, place: 14 if card.rank == 1 else card.rank,
    lambda card, place: {1: 4, 13: 3, 12: 2, 11: 1}.get(card.rank, 0),  # Bridge's points.
    lambda card, place: "CDHS".index(card.suit) + 1,
    lambda card, place: "red" if card.suit in "DH" else "black",
    lambda card, place: f"{card}.png",
    lambda card, place: card.name,
    lambda card, place: "my lucky card" * (place % 3 == 1),
]
UNKNOWN_HEADERS = ["face", "name", "n", "points", "Farbe", "kind"]
HEADERS = [*UNKNOWN_HEADERS, "rank", "value", "suit", "card", "code"]


def with_header(headers, rows):
    return "\n".join(",".join(map(str, row)) for row in [headers, *rows])


def without_header(_, rows):
    return "\n".join("\t".join(map(str, row)) for row in rows)


def as_markdown(headers, rows):
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def as_json(headers, rows):
    fields = (
        [f'"{h}": {json.dumps(c)}' for h, c in zip(headers, row, strict=True)] for row in rows
    )
    return "[" + ", ".join("{" + ", ".join(row) + "}" for row in fields) + "]"


def as_records(headers, rows):
    fields = ([f"{h}={c!r}" for h, c in zip(headers, row, strict=True)] for row in rows)
    return "\n".join(f"Card({', '.join(row)})" for row in fields)


@st.composite
def tables(draw, sizes, ranks, rank_headers, other_headers):
    """Return a deck, and the headers and rows of a table of it."""
    deck = deal(draw(st.integers(0, 10**6)))[: draw(sizes)]
    columns = [
        (draw(st.sampled_from(rank_headers)), [*map(draw(st.sampled_from(ranks)), deck)]),
        (draw(st.sampled_from(["suit", "family"])), [*map(draw(st.sampled_from(SUITS)), deck)]),
    ]
    for other in draw(st.lists(st.sampled_from(OTHERS), max_size=4)):
        cells = [other(card, place) for place, card in enumerate(deck)]
        columns.append((draw(st.sampled_from(other_headers)), cells))
    headers, cells = zip(*draw(st.permutations(columns)), strict=True)
    return deck, headers, [*zip(*cells, strict=True)]


ANY_SIZE = st.integers(2, 8) | st.just(52)


@pytest.mark.parametrize(
    ("rank_forms", "rank_headers"),
    [(RANK_NAMES[:1], HEADERS), ([lambda card: card.rank], ["rank"])],
    ids=["named ranks", "numbered ranks"],
)
def test_a_table_is_often_read_and_never_as_another_deck(rank_forms, rank_headers):
    were_read = []

    @settings(max_examples=75)
    @given(tables(ANY_SIZE, rank_forms, rank_headers, HEADERS))
    def read_in_each_form(table):
        deck, headers, rows = table
        for form in (with_header, without_header, as_json, as_records):
            were_read.append(False)
            with suppress(DeckError):
                assert parse_cards(form(headers, rows)) == deck
                were_read[-1] = True

    read_in_each_form()
    assert sum(were_read) > len(were_read) / 3


@settings(max_examples=20)
@given(tables(st.just(52), RANK_NAMES, HEADERS, [*UNKNOWN_HEADERS, "rank", "value"]))
def test_a_whole_deck_with_named_ranks_is_always_read(table):
    deck, headers, rows = table
    for form in (with_header, without_header, as_json, as_markdown):
        assert parse_cards(form(headers, rows)) == deck
