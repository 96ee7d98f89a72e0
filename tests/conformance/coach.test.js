// The JavaScript coach passes the cases that test_coach.py puts to the Python one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./app.js";

const { advise, coachGame, search } = await load("choice/advice");
const { positionOf } = await load("choice/position");
const { review } = await load("choice/review");

const cases = JSON.parse(readFileSync(new URL("coach.json", import.meta.url)));
const cardsOf = (codes) => codes.match(/\w+/g) ?? [];

for (const [index, { hand, offer, unseen, expected }] of cases.views.entries()) {
  test(`view ${index} gets its advice, whatever the order of the unseen cards`, () => {
    for (const order of [cardsOf(unseen), cardsOf(unseen).reverse()]) {
      const view = { hand: cardsOf(hand), offer: cardsOf(offer), unseen: order };
      assert.deepEqual(advise(view), expected.advice);
      assert.deepEqual(search(positionOf(view)), expected.scores);
    }
  });
}

for (const [index, { cards, expected }] of cases.decks.entries()) {
  test(`deck ${index} gets the coach's picks`, () => {
    const game = coachGame(cardsOf(cards));
    assert.equal(game.picks, expected.picks);
    assert.equal(game.hand.length, expected.left);
  });
}

for (const [index, { cards, picks, expected }] of cases.games.entries()) {
  test(`finished game ${index} gets its review`, () => {
    assert.deepEqual(review(cardsOf(cards), picks), expected);
  });
}
