// One player's time at the game: which actions are open, and doing them.
// A front end draws `play`, offers `actions`, puts any `question` to the player, and calls `do`.

import { viewOf } from "../core/choice.js";
import { playableDay } from "../history/daily.js";
import { cardsOf, counts, hasBegun, hasResult, isChoice } from "../history/saved.js";
import { localNow, timestampAfter } from "../history/times.js";
import { dealName } from "../words/games.js";
import { LABELS } from "../words/texts.js";
import { ChoicePlay } from "./choice.js";
import { ClassicPlay } from "./classic.js";
import { again, againFrom, dailyGame, freshNumber, newGame } from "./dealing.js";
import { message } from "./play.js";
import { Table } from "./table.js";

/** @import {SavedGame} from "../history/saved.js" */
/** @typedef {(job: string, args: unknown[], then: (result: any) => void) => void} Consult It runs one of jobs.js's JOBS. */

export const PACES = [1.6, 1.0, 0.6, 0.3, 0.1]; // Seconds a move, in autoplay.
const WITH_ARGUMENT = ["number", "cards", "link", "game"]; // These are always open.
const GIVING_UP = ["new", "switch", "replay", "winner", ...WITH_ARGUMENT];

export class Sitting {
  /** @type {Consult} The front end supplies this. */
  consult = () => {};
  autoplaying = false;
  /** A place in PACES. */
  pace = 2;
  /** @type {object | null} A token for the latest request to the coach. An answer to any other is dropped. */
  #awaited = null;
  /** @type {object | null} */
  #reviewed = null;

  /**
   * Take up the unfinished game that was played last, or deal.
   * @param {import("../history/store.js").Store} store
   */
  constructor(store, clock = localNow, shuffle = freshNumber) {
    this.table = new Table(store, clock, shuffle);
  }

  get play() {
    return this.table.play;
  }

  get settings() {
    return this.table.settings;
  }

  /** Whether the browser has kept every change so far. */
  get isSaving() {
    return !this.table.store.failing;
  }

  /** Whether a hint, a winnable deal or autoplay's next pick is on its way. */
  get thinking() {
    return this.#awaited !== null;
  }

  /** In how many seconds the front end should call `autoplayMove`, if at all. */
  get autoplayDelay() {
    return this.autoplaying && !this.thinking ? PACES[this.pace] : null;
  }

  /** The actions that are open, with their labels. `do` ignores any other. */
  get actions() {
    const { play, autoplaying, settings } = this;
    const [{ saved }, { waiting }] = [play, this.table];
    const isOpen = {
      ...{ pause: autoplaying, slower: autoplaying, faster: autoplaying },
      autoplay: !(autoplaying || play.over),
      back: play.position > 0 && !autoplaying,
      ...{ forward: play.rewound && !autoplaying, latest: play.rewound && !autoplaying },
      waiting,
      replay: !(saved.daily && counts(saved) && !hasResult(saved)),
      share: hasResult(saved) || saved.deal !== null,
      ...{ new: true, winner: true, number: true, daily: true },
    };
    const found = autoplaying ? {} : play.moves();
    for (const [name, holds] of Object.entries(isOpen)) if (holds) found[name] = LABELS[name];
    const [chosen, other] = settings.choice ? ["Choice", "Classic"] : ["Classic", "Choice"];
    found.switch = `Play ${other}`;
    if (isChoice(saved) !== settings.choice) found.new = `New ${chosen} deal`;
    if (waiting?.daily) found.waiting = "Back to the daily deal";
    return found;
  }

  /**
   * Return what to ask before this action, if it would cost the player anything.
   * @param {string} action
   * @param {any} [argument]
   */
  question(action, argument) {
    const { saved } = this.play;
    if (action === "autoplay" && counts(saved) && saved.status === "unfinished") {
      const text = "Autoplay makes this game practice, so it will not count.";
      return hasBegun(saved) || saved.daily ? { text, yes: "Autoplay" } : null;
    }
    const waits = action === "game" && (argument.status === "unfinished" || argument.daily);
    const isCheap = waits || (action === "link" && !counts(saved));
    if (!GIVING_UP.includes(action) || isCheap || !this.table.isAtStake) return null;
    let aim = "";
    if (action === "number" || action === "link") aim = ` for deal ${argument.deal ?? argument}`;
    if (action === "game") aim = ` for ${dealName(argument).toLowerCase()}`;
    const cost = counts(saved) ? " It will count as abandoned." : "";
    return { text: `Give up this game${aim}?${cost}`, yes: "Give it up" };
  }

  /**
   * Do an action, if it is open. "daily" throws for a day that has no deal.
   * @param {string} action
   * @param {any} [argument]
   */
  do(action, argument) {
    if (!Object.hasOwn(this.actions, action) && !WITH_ARGUMENT.includes(action)) return;
    if (action === "slower" || action === "faster") {
      const pace = this.pace + (action === "faster" ? 1 : -1);
      this.pace = Math.max(0, Math.min(pace, PACES.length - 1));
      return;
    }
    [this.autoplaying, this.#awaited] = [action === "autoplay", null];
    const { play } = this;
    const step = { back: -1, forward: 1, latest: play.saved.moves }[action];
    if (step) play.goTo(play.position + step);
    else if (!(action in play.moves())) this.#changeGame(action, argument);
    else if (play instanceof ChoicePlay) this.#doInChoice(play, action);
    else play.call(/** @type {"draw"} */ (action), this.settings.relaxed);
    this.#settle();
  }

  /**
   * Take a second tap that may be a finger's bounce. Only a draw or a right call acts.
   * @param {string} action
   */
  repeat(action) {
    const isRightCall = this.play instanceof ClassicPlay && this.play.isRight(action);
    if (isRightCall || !["left", "right", "undo", "suit", "rank"].includes(action)) this.do(action);
  }

  /**
   * Change and remember settings.
   * @param {import("../history/settings.js").Changes} changes
   */
  changeSettings(changes) {
    this.table.changeSettings(changes);
  }

  /** Take up whatever another tab, or an import, has made of the game in play. */
  catchUp() {
    const before = this.play;
    this.table.catchUp();
    if (this.play === before) return;
    [this.autoplaying, this.#awaited] = [false, null];
    this.#settle();
  }

  /** Make one move for the player. A new one makes the game practice. */
  autoplayMove() {
    const { play } = this;
    if (this.autoplayDelay === null) return;
    const mark = () => play.change({ kind: "practice", autoplayed: true });
    if (play.rewound) play.goTo(play.position + 1);
    else if (play instanceof ClassicPlay) {
      mark();
      play.advance();
    } else {
      /** @param {{pick: "L" | "R"}} advice */
      const follow = ({ pick }) => {
        mark();
        play.lay(pick);
      };
      const view = viewOf(play.game);
      if (view) this.#await("advise", [view], follow);
      else follow({ pick: "L" });
    }
    this.#settle();
  }

  /**
   * @param {ChoicePlay} play
   * @param {string} action
   */
  #doInChoice(play, action) {
    const view = viewOf(play.game);
    if (action === "left" || action === "right") play.lay(action === "left" ? "L" : "R");
    if (action === "undo") play.undo(timestampAfter(play.saved.revised, this.table.clock()));
    if (action === "costliest") play.showCostliest();
    if (action === "hint" && view) {
      play.change({ helped: true });
      this.#await("advise", [view], (advice) => play.showHint(view, advice));
    }
    if (action === "retry") {
      this.table.start(againFrom(play.saved, play.game));
      this.play.message = message("Practice: try again from here.");
    }
  }

  /**
   * @param {string} action
   * @param {any} argument
   */
  #changeGame(action, argument) {
    const { table } = this;
    if (action === "switch") this.changeSettings({ choice: !this.settings.choice });
    const rules = table.nextRules;
    /** @param {number | string[]} cards */
    const practise = (cards) => table.start(newGame("practice", rules, cards));
    if (action === "new" || action === "switch") table.start(table.freshGame());
    if (action === "number" || action === "cards") practise(argument);
    if (action === "link") table.start(newGame("practice", argument.rules, argument.deal));
    if (action === "replay") table.start(again(this.play.saved));
    if (action === "game" || action === "waiting") this.#takeUp(argument ?? table.waiting);
    if (action === "winner") {
      this.play.message = message("Looking for a deal that can be won.");
      this.#await("winnerFrom", [table.shuffle(), rules], practise);
    }
    if (action === "daily") {
      const now = table.clock();
      const day = playableDay(argument ?? "", now);
      table.start(dailyGame(day, table.store.dailyGames(), now), false);
    }
  }

  /**
   * Go on with a game if it is still unfinished, or else replay it.
   * @param {SavedGame} listed
   */
  #takeUp(listed) {
    const game = this.table.store.game(listed.id) ?? listed;
    if (game.status === "unfinished") this.table.start(game, false);
    else this.table.start(again(game), !(game.daily || listed.status === "unfinished"));
  }

  /**
   * Consult the coach, and drop its answer if the player has done something else by then.
   * @type {Consult}
   */
  #await = (job, args, then) => {
    const ticket = {};
    this.#awaited = ticket;
    this.consult(job, args, (result) => {
      if (this.#awaited !== ticket) return;
      this.#awaited = null;
      then(result);
      this.#settle();
    });
  };

  /** Save what has changed, and have the coach go over a game of Choice that is finished. */
  #settle() {
    this.table.saveMove();
    const { play } = this;
    this.autoplaying &&= !play.over;
    if (!(play instanceof ChoicePlay && hasResult(play.saved)) || this.#reviewed === play) return;
    this.#reviewed = play;
    this.consult("review", [cardsOf(play.saved), play.saved.picks], (verdict) => {
      play.takeReview(verdict);
      this.table.saveReview(play);
    });
  }
}
