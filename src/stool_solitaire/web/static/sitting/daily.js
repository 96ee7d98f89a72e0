// The daily deal: one game of Choice a day, whose first try counts and is never given up.

import * as daily from "../history/daily.js";
import { dailyOf, dayOf, hasBegun, hasResult, newId, recency, statusOf } from "../history/saved.js";
import { streakInWords } from "../words/games.js";
import { decimal } from "../words/numbers.js";
import { DAILY_LESSON } from "../words/texts.js";
import { Choice, ChoicePlay } from "./choice.js";

/** @import {Played} from "../history/saved.js" */

/** @param {Played} game */
const isAtStake = (game) => game.counts && !hasResult(game);

class DailyPlay extends ChoicePlay {
  /** @returns {import("./play.js").Open} */
  actions() {
    return { ...super.actions(), replay: !isAtStake(this.saved), new: "New Choice deal" };
  }

  autoplayCost() {
    const cost = "Autoplay makes this try practice. The day will not count, and any streak ends.";
    return isAtStake(this.saved) ? cost : "";
  }

  notes() {
    return { mode: "" };
  }

  lesson() {
    return [...super.lesson(), DAILY_LESSON];
  }
}

/** Its place is the try that was left under way, or else today's. */
export class Daily extends Choice {
  name = "daily";

  /** @param {Played} saved */
  open(saved) {
    return new DailyPlay(saved);
  }

  /**
   * @param {string | null} [which]
   * @returns {Played}
   */
  place(which = null) {
    const underWay = which === null && this.#underWay();
    if (underWay) return underWay;
    const now = this.house.clock();
    const day = daily.playableDay(which ?? "", now);
    const tries = this.#tries(day);
    const result = daily.countedResults(tries).get(day);
    if (result) return result;
    const game = this.deal(daily.dealFor(day));
    if (this.#wouldCount(day)) return { ...game, counts: true, created: now };
    const unfinished = tries.filter((each) => statusOf(each) === "unfinished");
    return unfinished.find((each) => each.counts) ?? unfinished[0] ?? game;
  }

  resumed() {
    const game = this.#lastTry();
    return !game || hasBegun(game) ? game : (this.successor(game) ?? game);
  }

  otherDay() {
    const game = this.#underWay();
    const day = game ? dailyOf(game) : "";
    return day === this.#today() ? "" : day;
  }

  title() {
    const day = this.otherDay();
    return day ? `Daily ${day}` : super.title();
  }

  /** @param {Played} onTable */
  atStake(onTable) {
    const isPractice = onTable.mode === this.name && !(onTable.counts || hasResult(onTable));
    return isPractice && hasBegun(onTable) ? onTable : null;
  }

  /** @param {Played} unbegun */
  successor(unbegun) {
    const day = dailyOf(unbegun);
    if (!unbegun.counts || this.#wouldCount(day)) return null;
    return this.place(daily.isInTime(day, this.house.clock()) ? day : "");
  }

  /**
   * @param {Played} game
   * @returns {Played}
   */
  begun(game) {
    const day = dailyOf(game);
    const isFirst = this.#wouldCount(day);
    const isKnown = () =>
      this.#tries(day).some(hasBegun) ||
      this.house.autosave
        .ofDeal(Number(game.cards))
        .some((each) => hasBegun(each) && each.mode === "choice");
    const counts = isFirst && !game.autoplayed;
    const helped = game.helped || (isFirst && isKnown());
    return { ...game, id: newId(), counts, helped, created: isFirst ? this.house.clock() : "" };
  }

  calendar() {
    return daily.calendar(this.#allTries(), this.house.clock());
  }

  streak() {
    return daily.streak(this.#allTries(), this.house.clock());
  }

  suggests() {
    return ["return"];
  }

  pitch() {
    const [{ state, left }] = this.calendar().filter(({ date }) => date === this.#today());
    /** @type {Record<string, string>} */
    const states = { won: "Won", lost: `${left} left`, begun: "Under way", open: "Not played yet" };
    return states[state] ?? "Practice only";
  }

  state() {
    const [day, days] = [this.otherDay(), this.streak().current];
    const state = day ? `${day} under way` : this.pitch();
    return days ? `${state}, streak ${decimal(days)}` : state;
  }

  /** @param {Played} result */
  standing(result) {
    return result.counts ? streakInWords(this.streak()) : "This was practice.";
  }

  onward() {
    return this.house.cameFrom;
  }

  /** @param {Played} onTable */
  waiting(onTable) {
    return this.unfinished().find(
      (game) => game.id !== onTable.id && game.counts && hasBegun(game),
    );
  }

  offeredBeside() {
    return this.#wouldCount(this.#today()) ? this.name : "";
  }

  #allTries() {
    return this.house.autosave.shelf("daily").filter(hasBegun);
  }

  #today() {
    return this.house.clock().slice(0, "YYYY-MM-DD".length);
  }

  /** Return the try that was played last, unless it was finished. */
  #lastTry() {
    const [game] = this.unfinished();
    const ended = this.#allTries().filter(hasResult);
    return game && ended.every((each) => recency(game) >= recency(each)) ? game : undefined;
  }

  /** Return the try that the player left. Practice keeps its place only for that day. */
  #underWay() {
    const last = this.house.settings.mode !== this.name && this.#lastTry();
    const game = last && !last.counts ? (this.waiting(last) ?? last) : last;
    return game && hasBegun(game) && (game.counts || dayOf(game) === this.#today()) ? game : null;
  }

  /** @param {string} day */
  #tries(day) {
    return this.#allTries().filter((game) => dailyOf(game) === day);
  }

  /** @param {string} day */
  #wouldCount(day) {
    return (
      daily.isInTime(day, this.house.clock()) && !this.#tries(day).some((game) => game.created)
    );
  }
}
