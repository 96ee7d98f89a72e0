// Before the first move: how to play, and where else to go.

import { suggestions } from "../sitting/showing.js";
import { goal, houseRules, matches } from "../words/classic.js";
import { ACTIONS, CHAIN, CHOICE_IN_BRIEF } from "../words/texts.js";
import { chip, paragraphs } from "./card-art.js";
import { actionButton, byId, html, show, write } from "./dom.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

// Each card has its marks: the two that are compared, and those that leave.
const [MARKED, LEAVING, BOTH] = ["marked", "leaving", "marked leaving"];
const EXAMPLES = {
  "Suit: two leave": { "7H": MARKED, KC: LEAVING, "2S": LEAVING, JH: MARKED },
  "Rank: all leave": { "7H": BOTH, KC: LEAVING, "2S": LEAVING, "7C": BOTH },
};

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
      ...Object.entries(cards).map(([card, marks]) => chip(card, marks)),
      html("small", "", name),
    ),
  );
  const row = html("div", "row", ...examples);
  row.setAttribute("aria-hidden", "true");
  return [html("div", "", ...paragraphs(CHOICE_IN_BRIEF)), row, html("p", "aside chain", CHAIN)];
}

/** @param {Sitting} sitting */
export function drawWelcome(sitting) {
  const { game, saved, isWelcome } = sitting.play;
  byId("welcome").hidden = !isWelcome;
  if (!isWelcome) return;
  write(byId("title").children[1], ACTIONS[sitting.table.mode.name].label);
  byId("brief").replaceChildren(...("offer" in game ? choiceBrief() : classicBrief(saved.rules)));
  show(byId("suggestions"), suggestions(sitting), (entries) => entries.map(actionButton));
}
