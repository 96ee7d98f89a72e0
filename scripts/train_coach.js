// Learn the coach's weights, and write them to weights.json: `node scripts/train_coach.js`.
//
// The network plays by its own estimates. After each pick, its last estimate is moved a little
// towards the best one that followed (temporal-difference learning). Every run gives the same
// weights. This is JavaScript because Python would take hours.
//
// Good play never makes the long hands that people do. So their clues are learnt afterwards, with
// the other weights held still, from games that begin by shunning matches.

import { writeFileSync } from "node:fs";
import { load } from "../tests/conformance/app.js";

const { chance, clues, totalsOf, WIN } = await load("choice/estimate");
const { isDead, laid, number } = await load("choice/position");
const { orders, search } = await load("choice/search");
const { sum } = await load("core/sum");
const { deal } = await load("core/deals");

const [GAMES, LONG_GAMES] = [3_000_000, 200_000];
const FIRST_DEAL = 10 ** 10; // Far from the ladder's deals, and from any fresh shuffle.
const [FIRST_STEP, LAST_STEP] = [0.5, 0.006]; // How far a wholly wrong estimate moves a weight.
const EXPLORING = 0.05; // The share of picks that go against the estimates, to learn of those too.
const LONGEST = 22; // A hand is not made longer than this on purpose.
// With this many cards unseen the true chance is learnt. A long hand gains most from counting.
const [EXACT_FROM, LONG_EXACT_FROM] = [2, 4];

const PACKAGE = new URL("../src/stool_solitaire/", import.meta.url);
const WATCHED = [
  "the kept card",
  "the top card",
  "the card under the top",
  "the third card from the top",
  "the fourth card from the top",
  "the third card from the bottom",
  "the bottom card",
];
// The questions that `clues` answers, in its order, and how many answers each has.
const QUESTIONS = [
  ["The stage of the game", 12],
  ["The hand's size", 10],
  ["The hand's size if the kept card is laid", 10],
  ["Pairs of one rank among the unseen cards", 6],
  ...WATCHED.flatMap((card) => [
    [`Unseen cards with the rank of ${card}`, 4],
    [`Tenths of the unseen cards with the suit of ${card}`, 5],
    [`The winning rank is unseen in the suit of ${card}`, 1],
  ]),
  ...WATCHED.flatMap((one, place) =>
    WATCHED.slice(place + 1).map((other) => [`Suit, or rank, shared by ${one} and ${other}`, 2]),
  ),
];
const LONG_QUESTIONS = [
  ["A long hand's size", 12],
  ["Cards in a long hand for every four unseen", 12],
];

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

const randomRow = () => Array.from({ length: 12 }, () => 8 * (random() - 0.45));
const weights = QUESTIONS.map(([, answers]) => Array.from({ length: answers }, randomRow));
const blankRow = () => Array(12).fill(0);
weights.push(...LONG_QUESTIONS.map(([, answers]) => Array.from({ length: answers }, blankRow)));

function judge(hand, kept, unseen) {
  const answers = clues(hand, kept, unseen);
  const totals = totalsOf(answers, weights);
  return { hand, kept, answers, totals, chance: chance(totals) };
}

function learn({ answers, totals, chance }, betterChance, { step, isLong }) {
  const change = (step * (betterChance - chance)) / WIN;
  const changes = totals.map((total, place) => (total > 0 ? (place < 6 ? change : -change) : 0));
  answers.forEach((answer, question) => {
    const isForLongHands = question >= QUESTIONS.length;
    if (answer === null || isForLongHands !== isLong) return;
    const row = weights[question][answer];
    for (let place = 0; place < row.length; place++) row[place] += changes[place];
  });
}

function practise([first, ...unseen], lesson) {
  const exactFrom = lesson.isLong ? LONG_EXACT_FROM : EXACT_FROM;
  const hoardsUntil = lesson.isLong ? unseen.length * random() : Infinity;
  let last = judge([], first, unseen);
  while (unseen.length > exactFrom + 1) {
    const { hand, kept } = last;
    const turned = unseen.shift();
    const one = judge(laid(hand, turned), kept, unseen);
    const other = judge(laid(hand, kept), turned, unseen);
    learn(last, Math.max(one.chance, other.chance), lesson);
    const [better, worse] = one.chance >= other.chance ? [one, other] : [other, one];
    const isLonger = worse.hand.length > better.hand.length;
    const hoards = unseen.length > hoardsUntil && last.hand.length < LONGEST && isLonger && !isDead(worse.hand, worse.kept, unseen);
    last = hoards || random() < EXPLORING ? worse : better;
  }
  const end = search({ hand: last.hand, left: last.kept, right: unseen.shift(), unseen });
  learn(last, Math.max(...end.map(sum), 0) / orders(exactFrom), lesson);
}

function train(games, isLong) {
  for (let game = 0; game < games; game++) {
    if (game % 100_000 === 0) console.error(`${game} of ${games} games`);
    const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (game / games);
    practise(deal(FIRST_DEAL + game).map(number), { step, isLong });
  }
  for (const row of weights.flat()) row.splice(0, row.length, ...row.map(Math.round));
}

train(GAMES, false);
seed = 2;
train(LONG_GAMES, true);
const lines = [...QUESTIONS, ...LONG_QUESTIONS].map(
  ([question], place) => `${JSON.stringify(question)}: ${JSON.stringify(weights[place])}`,
);
const text = `{"command": "node scripts/train_coach.js", "clues": {\n${lines.join(",\n")}\n}}\n`;
writeFileSync(new URL("choice/weights.json", PACKAGE), text);
