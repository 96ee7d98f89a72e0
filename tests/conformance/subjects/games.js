// The calls for both games. Those for rules give no words, and those for words give only words.

import { load } from "../app.js";

const { deal } = await load("core/deals");
const { BASIC } = await load("core/rules");
const { advance, isOver, newGame } = await load("core/game");
const { closers, handsAfter, lay, opening, warning } = await load("core/choice");
const { isLost } = await load("choice/position");
const { JOBS } = await load("sitting/jobs");
const choice = await load("words/choice");
const classic = await load("words/classic");
const { spelt } = await load("words/mentions");
const numbers = await load("words/numbers");

const LETTERS = { draw: "d", suit: "s", rank: "r", shift: "-" };
export const rulesFrom = (rules) => ({ ...BASIC, ...rules });
export const cardsOf = (source) => (typeof source === "number" ? deal(source) : source.split(" "));

export const pictured = ({ cards, compared, leaving, caption }) =>
  [cards.join(" "), compared.join(" "), leaving.join(" "), caption].join(" | ");

function* moves(source, rules) {
  for (let before = newGame(cardsOf(source), rulesFrom(rules)); !isOver(before); ) {
    const [game, event] = advance(before);
    yield { before, event, game };
    before = game;
  }
}

function* lays(source, picks) {
  let before = opening(cardsOf(source));
  for (const pick of picks) {
    const [game, events] = lay(before, pick);
    yield { before, events, game };
    before = game;
  }
}

const classicRules = (sources, rules) =>
  sources.map((source) => {
    const steps = [...moves(source, rules)];
    const made = steps.map(({ event }) => LETTERS[event.move]).join("");
    const end = steps.at(-1).game;
    return `${source}: ${made} chain ${end.longestChain}, hand ${end.hand.join(" ")}`;
  });

const choiceRules = (source, picks) =>
  [...lays(source, `${picks}L`)].map(({ before, events, game }) =>
    [
      handsAfter(before.hand, events)
        .map((hand) => hand.join(" "))
        .join(" > "),
      isLost(game) ? "lost" : `closers ${closers(game).join(" ")}`,
      ...game.offer.flatMap((card) =>
        warning(game, card) ? `${card} ${warning(game, card)}` : [],
      ),
    ].join(" | "),
  );

function classicWords(source, rules) {
  const steps = [...moves(source, rules)];
  const lines = steps.flatMap(({ before, event, game }) => [
    classic.happened(before, event, game),
    classic.position(game),
    ...["suit", "rank"].map((call) => classic.mistake(game, call)),
  ]);
  const end = steps.at(-1).game;
  return [
    ...new Set([...lines, classic.score(end.hand.length, end.rules), classic.whyItEnded(end)]),
  ];
}

function choiceWords(source, picks) {
  const lines = [...lays(source, picks)].flatMap(({ events, game }) => [
    choice.happened(events),
    choice.praise(game),
    choice.position(game),
    choice.tip(game),
  ]);
  return [...new Set(lines)];
}

export const CALLS = {
  classic_rules: classicRules,
  choice_rules: choiceRules,
  classic_winner: (number, rules) => JOBS.classicWinner(number, rulesFrom(rules)),
  choice_winner: JOBS.choiceWinner,
  classic_words: classicWords,
  choice_words: choiceWords,
  lesson: (rules) => classic.lesson(rulesFrom(rules)).map(pictured),
  spelt,
  decimal: numbers.decimal,
  percent: numbers.percent,
  quantity: numbers.quantity,
  read_number: numbers.readNumber,
  read_scores: numbers.readScores,
};
