// Learn the coach's weights, and write them to weights.json: `node scripts/train_coach.js`.
//
// The network plays by its own estimates. After each pick, its last estimate is moved a little
// towards the best one that followed (temporal-difference learning). Every run gives the same
// weights. This is JavaScript because Python would take hours.

import { writeFileSync } from "node:fs";
import { load } from "../tests/conformance/app.js";

const { chance, clues, totalsOf, WIN } = await load("choice/estimate");
const { laid, number } = await load("choice/position");
const { search, sum } = await load("choice/search");
const { deal } = await load("core/deals");

const GAMES = 3_000_000;
const FIRST_DEAL = 10 ** 10; // Far from the ladder's deals, and from any fresh shuffle.
const [FIRST_STEP, LAST_STEP] = [0.5, 0.006]; // How far a wholly wrong estimate moves a weight.
const EXPLORING = 0.05; // The share of picks that go against the estimates, to learn of those too.
const EXACT_FROM = 2; // With two cards unseen, and so two orders, the true chance is learnt.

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

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

const randomRow = () => Array.from({ length: 12 }, () => 8 * (random() - 0.45));
const weights = QUESTIONS.map(([, answers]) => Array.from({ length: answers }, randomRow));

function judge(hand, kept, unseen) {
  const answers = clues(hand, kept, unseen);
  const totals = totalsOf(answers, weights);
  return { hand, kept, answers, totals, chance: chance(totals) };
}

function learn({ answers, totals, chance }, betterChance, step) {
  const change = (step * (betterChance - chance)) / WIN;
  const changes = totals.map((total, place) => (total > 0 ? (place < 6 ? change : -change) : 0));
  answers.forEach((answer, question) => {
    if (answer === null) return;
    const row = weights[question][answer];
    for (let place = 0; place < row.length; place++) row[place] += changes[place];
  });
}

function practise([first, ...unseen], step) {
  let last = judge([], first, unseen);
  while (unseen.length > EXACT_FROM + 1) {
    const { hand, kept } = last;
    const turned = unseen.shift();
    const one = judge(laid(hand, turned), kept, unseen);
    const other = judge(laid(hand, kept), turned, unseen);
    learn(last, Math.max(one.chance, other.chance), step);
    const [better, worse] = one.chance >= other.chance ? [one, other] : [other, one];
    last = random() < EXPLORING ? worse : better;
  }
  const end = search({ hand: last.hand, left: last.kept, right: unseen.shift(), unseen });
  learn(last, Math.max(...end.map(sum), 0) / end[0].length, step);
}

function write() {
  const lines = weights.map((rows, question) => {
    const whole = rows.map((row) => row.map(Math.round));
    return `${JSON.stringify(QUESTIONS[question][0])}: ${JSON.stringify(whole)}`;
  });
  const text = `{"command": "node scripts/train_coach.js", "clues": {\n${lines.join(",\n")}\n}}\n`;
  writeFileSync(new URL("choice/weights.json", PACKAGE), text);
}

for (let game = 0; game < GAMES; game++) {
  if (game % 100_000 === 0) console.error(`${game} of ${GAMES} games`);
  const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (game / GAMES);
  practise(deal(FIRST_DEAL + game).map(number), step);
}
write();
