// What every front end shows of a sitting, beside its cards and its message.

import { rulesName } from "../core/rules.js";
import { calendar, streak } from "../history/daily.js";
import { counts, isChoice } from "../history/saved.js";
import { distribution } from "../odds/tables.js";
import * as games from "../words/games.js";
import { quantity } from "../words/numbers.js";
import { INVITATION } from "../words/texts.js";
import { PACES } from "./sitting.js";

/** @import {Sitting} from "./sitting.js" */

/**
 * Return the notes for a status line, the most important first.
 * @param {Sitting} sitting
 */
export function status({ play, table, autoplaying, pace, settings }) {
  const { saved } = play;
  return games.thoseThatHold(
    isChoice(saved) && !saved.daily && "Choice",
    games.dealName(saved),
    table.store.failing && "not saving",
    play.rewound &&
      (isChoice(saved)
        ? `before pick ${play.position + 1}`
        : `move ${play.position} of ${saved.moves}`),
    autoplaying && `speed ${pace + 1} of ${PACES.length}`,
    saved.slips && quantity(saved.slips, "slip"),
    rulesName(saved.rules) !== "basic" && rulesName(saved.rules),
    !counts(saved) && "practice",
    saved.helped && "with help",
    settings.relaxed && !isChoice(saved) && "relaxed",
  );
}

/**
 * Return a line that teaches a newcomer, unless the message already does.
 * @param {Sitting} sitting
 */
export function tip({ play, autoplaying, settings }) {
  const isQuiet = play.over || autoplaying || ["slip", "hint"].includes(play.message.tone);
  return isQuiet ? "" : play.tip(settings);
}

/**
 * Return the result, if it is on show. For a daily deal this reads the store.
 * @param {Sitting} sitting
 */
export function result(sitting) {
  const { play } = sitting;
  const { saved } = play;
  if (!play.over) return null;
  const remarks = play.remarks();
  if (saved.daily)
    remarks.splice(1, 0, counts(saved) ? dailySummary(sitting).streak : "This was practice.");
  return {
    headline: play.headline,
    remarks,
    facts: games.facts(saved),
    chart: play.hasFullDeck && !isChoice(saved) ? distribution(saved.rules) : [],
    invitation: sitting.table.invites ? INVITATION : "",
  };
}

/**
 * Read the state of the daily deal from the store. `today` says whether it is done.
 * @param {Sitting} sitting
 */
export function dailySummary({ table }) {
  const [tries, now] = [table.store.dailyGames(), table.clock()];
  const days = calendar(tries, now);
  const [{ state, left }] = days.filter((day) => now.startsWith(day.date));
  /** @type {Record<string, string>} */
  const states = {
    won: "done: you won",
    lost: `done: ${left} left`,
    begun: "under way",
    open: "not played yet",
    missed: "practice only",
  };
  return { today: states[state], streak: games.streakInWords(streak(tries, now)), calendar: days };
}

/**
 * Return a result to send, or before the end just the deal, with a link if there is one.
 * @param {Sitting} sitting
 */
export function shareText({ play }, link = "") {
  const sizes = play.history.slice(1).map(([game]) => game.hand.length);
  return games.shareText(play.saved, sizes, link);
}

/**
 * Return any warnings about saving that the player has yet to see.
 * @param {Sitting} sitting
 */
export const takeNotices = (sitting) => sitting.table.store.takeNotices();
