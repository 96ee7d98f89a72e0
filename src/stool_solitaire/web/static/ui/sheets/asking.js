// The record's questions, which are put inside a sheet, beside what led to them.

import { tallyQuestion } from "../../words/record.js";
import { TALLY_ANSWERS } from "../../words/record_texts.js";
import { all, button, html } from "../dom.js";

/** @typedef {(change: () => string) => unknown} Act It makes a change, and shows its effect. */

export function dropQuestions() {
  for (const box of all(".asking")) box.replaceChildren();
}

/**
 * Put a question. The focus goes to its words, so that a second Enter answers nothing.
 * @param {HTMLElement} box
 * @param {string} question
 * @param {[string, () => unknown][]} answers
 */
export function askIn(box, question, answers, takesFocus = true) {
  const words = Object.assign(html("p", "", question), { tabIndex: -1 });
  const buttons = answers.map(([label, act]) => button("", act, label));
  dropQuestions();
  box.replaceChildren(words, html("div", "pairs", ...buttons));
  if (!takesFocus) return;
  words.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
}

/**
 * Ask whether past games are among a tally's, if there are any to ask about.
 * @param {HTMLElement} box
 * @param {import("../../sitting/logbook.js").Logbook} logbook
 * @param {Act} act
 */
export function askAboutTally(box, logbook, act, takesFocus = true) {
  const tallies = logbook.unsettled();
  if (!tallies) return dropQuestions();
  /** @type {(place: "in" | "beside") => [string, () => unknown]} */
  const answer = (place) => [TALLY_ANSWERS[place], () => act(() => logbook.place(tallies, place))];
  askIn(box, tallyQuestion(tallies), [answer("in"), answer("beside")], takesFocus);
}
