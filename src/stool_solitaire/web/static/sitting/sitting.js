// One player's time at the game: which actions are open, and doing them.
// A front end draws `play`, offers `actions`, puts any `question` to the player, and calls `do`.

import { rulesName } from "../core/rules.js";
import { hasResult, statusOf } from "../history/saved.js";
import { localNow } from "../history/times.js";
import { dealName } from "../words/games.js";
import { ACTIONS } from "../words/texts.js";
import { freshNumber } from "./house.js";
import { message } from "./play.js";
import { Table } from "./table.js";

/** @import {Open, Request} from "./play.js" */
/** @typedef {{mode: string, deal: number, rules: import("../core/rules.js").Rules}} Link */

export const PACES = [1.6, 1.0, 0.6, 0.3, 0.1]; // Seconds a move, in autoplay.
const WATCHING = 3; // A line that is shown in order to teach goes this many times more slowly.
const UNLISTED = ["cards", "link", "game"]; // These take an argument, and are always open.
const DEALING = ["new", "winner", "number", "cards", "link", "replay", "retry"];
const ALWAYS_OPEN = ["switch", "new", "replay", "winner", "result"];

export class Sitting {
  /** @type {(...request: Request) => void} The front end supplies this. */
  consult = () => {};
  autoplaying = false;
  /** Whether autoplay stopped, and the player has only looked since. */
  paused = false;
  /** A place in PACES. */
  pace = 2;
  /** @type {Request | null} An answer to any other request is dropped. */
  #awaited = null;
  /** @type {Map<string, () => unknown>} By the game under review. */
  #afterReview = new Map();

  /** @param {import("../history/autosave.js").Autosave} autosave */
  constructor(autosave, clock = localNow, shuffle = freshNumber) {
    this.table = new Table(autosave, clock, shuffle);
  }

  get play() {
    return this.table.play;
  }

  get settings() {
    return this.table.settings;
  }

  /** Whether a hint, a winnable deal or autoplay's next pick is on its way. */
  get thinking() {
    return this.#awaited !== null;
  }

  /** In how many seconds the front end should call `autoplayMove`, if at all. */
  get autoplayDelay() {
    const seconds = PACES[this.pace] * (this.play.isWatching ? WATCHING : 1);
    return this.autoplaying && !this.thinking ? seconds : null;
  }

  /** The actions that are open, with their labels. `do` ignores any other. */
  get actions() {
    const { play, table, autoplaying: isAuto } = this;
    /** @type {Open} */
    const found = {
      ...{ pause: isAuto, slower: isAuto, faster: isAuto },
      autoplay: !(isAuto || play.over) && (this.paused ? "Resume autoplay" : true),
      back: play.position > 0 && !isAuto,
      forward: play.hasNext && !isAuto,
      latest: play.rewound && !isAuto && (hasResult(play.saved) ? "Result" : true),
      list: false,
      return: table.wayBack[1],
      share: hasResult(play.saved) || typeof play.saved.cards === "number",
    };
    const own = play.actions();
    /** @type {Record<string, string>} */
    const labels = {};
    for (const [name, { label, place, is_dialog }] of Object.entries(ACTIONS)) {
      const isAlways =
        is_dialog || ["mode", "switch"].includes(place) || ALWAYS_OPEN.includes(name);
      const usual = found[name] ?? isAlways;
      // Autoplay closes the game's moves, but not what it says of the other actions.
      const state = usual || !isAuto ? (own[name] ?? usual) : false;
      if (state) labels[name] = state === true ? label : state;
    }
    return labels;
  }

  /**
   * Return what to ask before this action, if it would cost the player anything.
   * @param {string} action
   * @param {any} [argument]
   */
  question(action, argument) {
    const { play } = this;
    if (action === "autoplay" && play.autoplayCost())
      return { text: play.autoplayCost(), yes: ACTIONS.autoplay.label };
    const meant = this.#meaning(action, argument);
    const lost =
      DEALING.includes(meant[0]) &&
      !this.#liesBeside(...meant) &&
      this.#dealer(...meant).atStake(play.saved);
    if (!lost) return null;
    const isHere = lost.id === play.saved.id;
    const which = isHere ? "this game" : `your game of ${ACTIONS[lost.mode].label}`;
    let aim = "";
    if (action === "number" || action === "link") aim = ` for deal ${argument.deal ?? argument}`;
    if (action === "game") aim = ` for ${dealName(argument).toLowerCase()}`;
    const cost = lost.counts ? " It will count as abandoned." : "";
    return { text: `Give up ${which}${aim}?${cost}`, yes: "Give it up" };
  }

  /**
   * Do an action, if it is open. Throw if its argument names nothing.
   * @param {string} action
   * @param {any} [argument]
   */
  do(action, argument) {
    const isAboutAnotherGame = UNLISTED.includes(action) || (action === "replay" && argument);
    if (!isAboutAnotherGame && !Object.hasOwn(this.actions, action)) return;
    if (action === "slower" || action === "faster") {
      const pace = this.pace + (action === "faster" ? 1 : -1);
      this.pace = Math.max(0, Math.min(pace, PACES.length - 1));
    } else if (ACTIONS[action]?.place === "switch")
      this.changeSettings({ [action]: !this.settings[/** @type {"lap"} */ (action)] });
    else {
      [this.autoplaying, this.#awaited] = [false, null];
      this.#act(...this.#meaning(action, argument));
      this.#settle();
    }
  }

  /**
   * Take a second tap that may be a finger's bounce, unless it could do harm.
   * @param {string} action
   */
  repeat(action) {
    const isMove = action in this.play.actions() && !(action === "draw" && this.settings.relaxed);
    if (!isMove || this.play.isSafeTwice(action)) this.do(action);
  }

  /** @param {import("../history/settings.js").Changes} changes */
  changeSettings(changes) {
    this.table.changeSettings(changes);
  }

  /** Take up whatever another tab, an import or the clock has made of the game in play. */
  catchUp() {
    const before = this.play;
    this.table.catchUp();
    if (this.play === before) return;
    [this.autoplaying, this.paused, this.#awaited] = [false, false, null];
    this.#settle();
  }

  /**
   * Act now or, if the coach is going over the game on the table, when that is done.
   * @param {() => unknown} act
   */
  onceReviewed(act) {
    if (this.#afterReview.has(this.play.saved.id)) this.#afterReview.set(this.play.saved.id, act);
    else act();
  }

  /** The coach will not answer, so nothing is to wait for it. */
  giveUpOnCoach() {
    const waiting = this.#afterReview.get(this.play.saved.id);
    this.#afterReview.clear();
    waiting?.();
  }

  /** Make one move for the player. A new one makes the game practice. */
  autoplayMove() {
    const { play } = this;
    if (this.autoplayDelay === null) return;
    if (play.hasNext) play.goTo(play.position + 1);
    else this.#await(play.autoplay());
    this.#settle();
  }

  /**
   * Turn an action that stands for another into that one.
   * @type {(action: string, argument: any) => [string, any]}
   */
  #meaning = (action, argument) => {
    const { table } = this;
    if (action === "switch") return [table.otherGame, null];
    if (action === "return" && table.waiting && table.wayBack[0] === table.mode.name)
      return ["game", table.waiting];
    if (action === "return") return [table.wayBack[0], null];
    if (action === "result") return ["game", table.autosave.shelf("results", 1)[0]];
    if (action === "link") {
      const held = table.modes[argument.mode].atStake(this.play.saved);
      if (
        held &&
        held.cards === argument.deal &&
        rulesName(held.rules) === rulesName(argument.rules)
      )
        return ["game", held];
    }
    if (action !== "game") return [action, argument];
    const game = table.autosave.game(argument.id) ?? argument;
    return [game.abandoned ? "replay" : "game", game];
  };

  /** @type {(action: string, argument: any) => boolean} */
  #liesBeside(action, argument) {
    return (
      ["replay", "retry"].includes(action) && statusOf(argument ?? this.play.saved) !== "unfinished"
    );
  }

  /**
   * Return the mode in which an action deals.
   * @param {string} action
   * @param {any} argument
   */
  #dealer(action, argument) {
    const { modes, mode, play } = this.table;
    if (action === "link") return modes[argument.mode];
    const isAgain = action === "replay" || action === "retry";
    return modes[isAgain ? (argument ?? play.saved).mode : mode.dealsIn];
  }

  /**
   * @param {string} action
   * @param {any} argument
   */
  #act(action, argument) {
    const { table, play } = this;
    const { position, saved } = play;
    const step = { back: position - 1, forward: position + 1, latest: saved.moves }[action];
    this.paused = action === "pause" || (this.paused && step !== undefined);
    if (step !== undefined) play.goTo(step);
    else if (action in table.modes) table.put(table.modes[action].place(argument));
    else if (DEALING.includes(action)) this.#deal(action, argument);
    else if (action === "game" && argument) table.put(argument);
    else if (action === "game") play.message = message("No game has been finished yet.");
    else if (action === "autoplay") this.autoplaying = !table.giveWay();
    else if (action in play.actions() && !table.giveWay()) {
      this.#await(play.do(action, argument, table));
      this.autoplaying = play.isWatching;
    }
  }

  /**
   * @param {string} action
   * @param {any} argument
   */
  #deal(action, argument) {
    const [mode, { play }] = [this.#dealer(action, argument), this];
    if (action === "winner") {
      play.message = message("Looking for a deal that can be won.");
      /** @param {number} number */
      const dealWinner = (number) => {
        this.#start(mode.deal(number));
        this.table.markWinnable();
      };
      this.#await([...mode.winnerSearch(), dealWinner]);
    } else if (action === "new") this.#start(mode.fresh(play.saved));
    else if (action === "link") this.#start({ ...mode.deal(argument.deal), rules: argument.rules });
    else if (action === "replay" && this.#liesBeside(action, argument))
      this.table.put((argument ? mode.open(argument) : play).again());
    else if (action === "replay") this.#start((argument ? mode.open(argument) : play).again());
    else if (action === "retry") {
      this.table.put(play.againFromHere());
      this.play.message = message("Practice: try again from here.");
    } else this.#start(mode.deal(argument));
  }

  /** @param {import("../history/saved.js").Played} game */
  #start(game) {
    const lost = this.table.deal(game);
    if (lost) this.#followUp(this.table.modes[lost.mode].open(lost));
  }

  /**
   * Consult the coach, and drop its answer if the player has done something else by then.
   * @param {Request | void} request
   */
  #await(request) {
    if (!request) return;
    const [job, args, then] = request;
    this.#awaited = request;
    this.consult(job, args, (result) => {
      if (this.#awaited !== request) return;
      this.#awaited = null;
      then(result);
      this.#settle();
    });
  }

  #settle() {
    this.table.saveMove();
    const { play } = this;
    this.autoplaying &&= play.hasNext || !(play.over || play.isWatching);
    this.#followUp(play);
  }

  /**
   * Have the coach go over a game that has ended, whatever the player does meanwhile.
   * @param {Table["play"]} play
   */
  #followUp(play) {
    const request = play.followUp();
    if (!request) return;
    const [job, args, then] = request;
    this.#afterReview.set(play.saved.id, () => {});
    this.consult(job, args, (result) => {
      then(result);
      this.table.keep(play);
      const act = this.#afterReview.get(play.saved.id);
      this.#afterReview.delete(play.saved.id);
      if (play === this.play) act?.();
    });
  }
}
