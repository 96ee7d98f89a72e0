// The calls for the coach.

import { load } from "../app.js";

const { advise, coachGame } = await load("choice/advice");
const { opening } = await load("core/choice");
const { level } = await load("choice/level");
const { positionOf } = await load("choice/position");
const { review } = await load("choice/review");
const { search } = await load("choice/search");
const { sum } = await load("core/sum");
const { deal } = await load("core/deals");
const coach = await load("words/coach");

const CARDS = /^[A2-9TJQK][CDHS]\b/;
const cardsFrom = (text) => text.match(/\w+/g) ?? [];

/** A case holds each list of cards as one text. */
const joined = (_, value) => (Array.isArray(value) && isCard(value[0]) ? value.join(" ") : value);
const isCard = (value) => typeof value === "string" && CARDS.test(value);

function viewFrom(text) {
  const [hand, offer, unseen] = text.split("|").map(cardsFrom);
  return { hand, offer, unseen };
}

function adviceAndScores(text) {
  const view = viewFrom(text);
  const scores = search(positionOf(view)).map(sum);
  return { ...JSON.parse(JSON.stringify(advise(view), joined)), scores };
}

function reviewed(number, size, picks) {
  const { advice, made, best, ...result } = review(deal(number).slice(0, size), picks);
  const reasons = result.mistakes.map(({ index }) => advice[index].reason.kind);
  return { ...result, reasons, advised: advice.map(({ pick }) => pick).join("") };
}

function adviceInWords(text) {
  const view = viewFrom(text);
  const advice = advise(view);
  const [L, R] = [..."LR"].map((pick) => coach.verdict(view, advice, pick));
  return { hint: coach.hint(view, advice), L, R, next: coach.nextCards(view, advice) };
}

export const CALLS = {
  advise: adviceAndScores,
  coach_game(number, size) {
    const { picks, hand } = coachGame(opening(deal(number).slice(0, size)));
    return { picks, left: hand.length };
  },
  review: reviewed,
  level,
  advice_in_words: adviceInWords,
  chance: coach.chance,
  review_in_words: (number, size, picks, won) =>
    coach.summary(review(deal(number).slice(0, size), picks), won),
  against_the_coach: coach.againstTheCoach,
  level_in_words: coach.levelInWords,
};
