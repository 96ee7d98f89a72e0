// The calls for the coach's words.

import { load } from "../app.js";

const choice = await load("words/choice");

const cardsFrom = (codes) => codes.split(" ").filter(Boolean);

export const CALLS = {
  hint: (hand, offer, unseen, advice) =>
    choice.hint(
      { hand: cardsFrom(hand), offer: cardsFrom(offer), unseen: cardsFrom(unseen) },
      advice,
    ),
  beside_the_coach: choice.besideTheCoach,
};
