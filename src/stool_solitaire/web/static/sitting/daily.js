// The daily deal: one game of Choice a day, whose first try counts and is never given up.

import * as daily from "../history/daily.js";
import { counts, dayOf, hasBegun, hasResult, modeOf, newId } from "../history/saved.js";
import { streakInWords } from "../words/games.js";
import { decimal } from "../words/numbers.js";
import { DAILY_LESSON } from "../words/texts.js";
import { Choice, ChoicePlay } from "./choice.js";

/** @import {SavedGame} from "../history/saved.js" */

/** @param {SavedGame} game */
const isAtStake = (game) => counts(game) && !hasResult(game);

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

  /** @param {SavedGame} saved */
  open(saved) {
    return new DailyPlay(saved);
  }

  /**
   * @param {string | null} [which]
   * @returns {SavedGame}
   */
  place(which = null) {
    const underWay = which === null && this.#underWay();
    if (underWay) return underWay;
    const now = this.house.clock();
    const day = daily.playableDay(which ?? "", now);
    const tries = this.#tries(day);
    const result = daily.countedResults(tries).get(day);
    if (result) return result;
    const game = { ...this.deal(daily.dealFor(day)), daily: day };
    if (this.#wouldCount(day)) return { ...game, kind: "fresh", created: now };
    const unfinished = tries.filter((each) => each.status === "unfinished");
    return unfinished.find(counts) ?? unfinished[0] ?? game;
  }

  resumed() {
    const game = this.#lastTry();
    return !game || hasBegun(game) ? game : (this.successor(game) ?? game);
  }

  otherDay() {
    const day = this.#underWay()?.daily ?? "";
    return day === this.#today() ? "" : day;
  }

  title() {
    const day = this.otherDay();
    return day ? `Daily ${day}` : super.title();
  }

  /** @param {SavedGame} onTable */
  atStake(onTable) {
    const isPractice = modeOf(onTable) === this.name && !(counts(onTable) || hasResult(onTable));
    return isPractice && hasBegun(onTable) ? onTable : null;
  }

  /** @param {SavedGame} unbegun */
  successor(unbegun) {
    const day = String(unbegun.daily);
    if (!counts(unbegun) || this.#wouldCount(day)) return null;
    return this.place(daily.isInTime(day, this.house.clock()) ? day : "");
  }

  /**
   * @param {SavedGame} game
   * @returns {SavedGame}
   */
  begun(game) {
    const day = String(game.daily);
    const isFirst = this.#wouldCount(day);
    const isKnown = () =>
      this.#tries(day).some(hasBegun) || this.house.store.hasPlayed(Number(game.deal));
    const kind = isFirst && !game.autoplayed ? "fresh" : "practice";
    const helped = game.helped || (isFirst && isKnown());
    return { ...game, id: newId(), kind, helped, created: isFirst ? this.house.clock() : null };
  }

  calendar() {
    return daily.calendar(this.house.store.dailyGames(), this.house.clock());
  }

  streak() {
    return daily.streak(this.house.store.dailyGames(), this.house.clock());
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

  /** @param {SavedGame} result */
  standing(result) {
    return counts(result) ? streakInWords(this.streak()) : "This was practice.";
  }

  onward() {
    return this.house.cameFrom;
  }

  #today() {
    return this.house.clock().slice(0, "YYYY-MM-DD".length);
  }

  /** Return the try that was played last, unless it was finished. */
  #lastTry() {
    const [game] = this.unfinished();
    const ended = this.house.store.dailyGames().filter(hasResult);
    return game && ended.every(({ time }) => game.time >= time) ? game : undefined;
  }

  /** Return the try that the player left. Practice keeps its place only for that day. */
  #underWay() {
    const game = this.house.settings.mode !== this.name && this.#lastTry();
    return game && hasBegun(game) && (counts(game) || dayOf(game) === this.#today()) ? game : null;
  }

  /** @param {string} day */
  #tries(day) {
    return this.house.store.dailyGames().filter((game) => game.daily === day);
  }

  /** @param {string} day */
  #wouldCount(day) {
    return (
      daily.isInTime(day, this.house.clock()) && !this.#tries(day).some((game) => game.created)
    );
  }
}
