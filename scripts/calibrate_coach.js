// Fit the curves that turn the coach's estimates into chances: `node scripts/calibrate_coach.js`.
//
// The coach plays until the count is exact, and in every other game it sometimes errs, as people
// do. One game in five begins carelessly, to make long hands.
// Then, from the end backwards, each count of unseen cards gets the logistic curve that best
// tells, from a pick's estimate, the chance that followed it. Every run gives the same curves.

import { writeFileSync } from "node:fs";
import { load } from "../tests/conformance/app.js";

const { WIN } = await load("choice/estimate");
const { EXACT_FROM, positionOf } = await load("choice/position");
const { betterPick, orders, search, worth } = await load("choice/search");
const { sum } = await load("core/sum");
const { lay, opening, viewOf } = await load("core/choice");
const { deal } = await load("core/deals");

const GAMES = 10_000;
const FIRST_DEAL = 2 * 10 ** 10; // Far from the deals that train the network, and that check it.
const ERRING = 0.15;
const FORESIGHT = 0.7; // The weight of all later picks, beside the next one, in what followed.
const LEAST_SLOPE = 1; // Early estimates vary too little to show a slope, so they keep their own.
const FILE = new URL("../src/stool_solitaire/choice/calibration.json", import.meta.url);

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Return a game's estimates of the better pick and of the one made, by the count unseen. */
function played(cards, erring, carefulFrom) {
  const estimates = [];
  for (let game = opening(cards); game.deck.length >= EXACT_FROM; ) {
    const unseen = game.deck.length;
    const outlooks = search(positionOf(viewOf(game)));
    const whole = orders(unseen) * (unseen > EXACT_FROM ? WIN : 1);
    const [L, R] = outlooks.map((outlook) => worth(sum(outlook)) / whole);
    const better = betterPick(outlooks);
    const isCareless = unseen > carefulFrom;
    const pick = random() < (isCareless ? 0.7 : erring) && L && R ? { L: "R", R: "L" }[better] : better;
    estimates[unseen] = { best: Math.max(L, R), made: { L, R }[pick] };
    [game] = lay(game, pick);
  }
  return estimates;
}

const logit = (share) => Math.log(share / (1 - share));
const curveOf = (lift, slope) => (share) => 1 / (1 + Math.exp(-lift - slope * logit(share)));

/** Fit a curve to pairs of an estimate and what followed, by Newton's method. */
function fitted(pairs) {
  let [lift, slope] = [0, 1];
  for (let round = 0; round < 20; round++) {
    const curve = curveOf(lift, slope);
    const weighed = (of) => sum(pairs.map(([x]) => curve(x) * (1 - curve(x)) * of(logit(x))));
    const missed = (of) => sum(pairs.map(([x, y]) => (y - curve(x)) * of(logit(x))));
    const centre = weighed((x) => x) / weighed(() => 1);
    const steeper = missed((x) => x - centre) / weighed((x) => (x - centre) ** 2);
    const change = Math.max(steeper, LEAST_SLOPE - slope);
    lift += missed(() => 1) / weighed(() => 1) - change * centre;
    slope += change;
  }
  return curveOf(lift, slope);
}

const games = Array.from({ length: GAMES }, (_, game) => {
  if (game % 1000 === 0) console.error(`${game} of ${GAMES} games`);
  const carefulFrom = game % 5 ? Infinity : 30 * random();
  return played(deal(FIRST_DEAL + game), game % 2 ? ERRING : 0, carefulFrom);
});
const lines = [];
let followed = games.map((game) => game[EXACT_FROM].best);
for (let unseen = EXACT_FROM + 1; unseen < games[0].length; unseen++) {
  const picks = games.map((game) => game[unseen]);
  const pairs = picks.map(({ made }, game) => [made, followed[game]]);
  const curve = fitted(pairs.filter(([made]) => made > 0 && made < 1));
  // What followed an error says nothing of the better pick.
  followed = picks.map(({ best, made }, game) =>
    made === best ? FORESIGHT * followed[game] + (1 - FORESIGHT) * curve(best) : curve(best),
  );
  const knots = Array.from({ length: 11 }, (_, tenths) => Math.round(1000 * curve(tenths / 10)));
  lines.push(`"${unseen}": ${JSON.stringify(knots)}`);
}
const command = "node scripts/calibrate_coach.js";
writeFileSync(FILE, `{"command": "${command}", "curves": {\n${lines.join(",\n")}\n}}\n`);
