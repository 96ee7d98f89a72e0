// Before the first move: how to play, the other game, and the daily deal.

import { dailySummary } from "../sitting/showing.js";
import { goal, houseRules, matches } from "../words/classic.js";
import { CHOICE_IN_BRIEF, LABELS, WHY_CHOICE } from "../words/texts.js";
import { chip } from "./card-art.js";
import { byId, caption, html, paragraphs } from "./dom.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

const EXAMPLES = { "Same suit": ["7H", "KC", "2S", "JH"], "Same rank": ["7H", "KC", "2S", "7C"] };

/** @param {Rules} rules */
const classicBrief = (rules) => [
  html(
    "p",
    "",
    "Draw cards into your hand. Of the top four, compare ",
    html("b", "", "cards 1 and 4"),
    ".",
  ),
  html(
    "div",
    "",
    ...matches(rules).map(([match, effect]) => html("p", "", html("b", "", match), `: ${effect}.`)),
  ),
  html("p", "aside", [goal(rules), ...houseRules(rules)].join(" ")),
];

function choiceBrief() {
  const examples = Object.entries(EXAMPLES).map(([name, cards]) =>
    html(
      "div",
      "example",
      ...cards.map((card) => chip(card, card === cards[0] || card === cards.at(-1))),
      html("small", "", name),
    ),
  );
  const row = html("div", "row", ...examples);
  row.setAttribute("aria-hidden", "true");
  return [html("div", "", ...paragraphs(CHOICE_IN_BRIEF)), row];
}

/** @param {Sitting} sitting */
export function drawWelcome(sitting) {
  const { game, saved, position } = sitting.play;
  byId("welcome").hidden = position > 0;
  if (position > 0) return;
  const isChoice = "offer" in game;
  byId("title").textContent = saved.daily ? LABELS.daily : isChoice ? "Choice" : "Stool Solitaire";
  byId("brief").replaceChildren(...(isChoice ? choiceBrief() : classicBrief(saved.rules)));
  // A link or the daily deal may have put the other game on the table already.
  const action = isChoice === sitting.settings.choice ? "switch" : "new";
  byId("other-game").dataset.action = action;
  caption("other-game", sitting.actions[action], isChoice ? "" : WHY_CHOICE);
  caption("welcome-daily", LABELS.daily, dailySummary(sitting).today);
  // A daily deal offers only the way back.
  byId("other-game").hidden = byId("welcome-daily").hidden = Boolean(saved.daily);
  byId("welcome-waiting").hidden = !(saved.daily && sitting.actions.waiting);
}
