// Classic, the game as it is handed down: the player calls the matches, and may slip.

import { advance, due, isOver, WINDOW } from "../core/game.js";
import { classicPositions } from "../history/replay.js";
import { distribution } from "../odds/tables.js";
import * as words from "../words/classic.js";
import { thoseThatHold } from "../words/games.js";
import { capital } from "../words/numbers.js";
import { CLASSIC_LESSON } from "../words/texts.js";
import { Mode } from "./mode.js";
import { message, Play } from "./play.js";

/** @import {Game, Move} from "../core/game.js" */
/** @import {Played} from "../history/saved.js" */

const INVITATIONS = 3; // How many results offer Choice to a player who has not tried it.

/** @extends {Play<Game>} */
export class ClassicPlay extends Play {
  /** @param {Played} saved */
  constructor(saved) {
    super(saved, classicPositions(saved));
    this.goTo(saved.moves);
  }

  /**
   * Offer all three calls, whichever is right, so that none gives the match away.
   * @returns {import("./play.js").Open}
   */
  actions() {
    if (this.over) return {};
    const shifts = this.game.rules.shift && !this.game.deck.length;
    return { suit: true, draw: shifts ? "Shift" : true, rank: true };
  }

  /**
   * Make the move if the call is right. If not, say why, and count one slip a position.
   * @param {string} action
   * @param {unknown} _argument
   * @param {import("./house.js").House} house
   */
  do(action, _argument, { settings: { relaxed } }) {
    if (!(this.#isRight(action) || (relaxed && action === "draw"))) {
      this.message = message(words.mistake(this.game, /** @type {Move} */ (action)), "slip");
      if (this.position && !(relaxed || this.rewound || this.saved.slipped))
        this.change({ slips: this.saved.slips + 1, slipped: true });
    } else if (this.rewound) this.goTo(this.position + 1);
    else {
      this.change({ relaxed: this.saved.relaxed || relaxed });
      this.#advance();
    }
  }

  /** @param {string} action */
  isSafeTwice(action) {
    return this.#isRight(action);
  }

  autoplay() {
    this.markAutoplayed();
    this.#advance();
  }

  /** @param {string} call */
  #isRight(call) {
    return call === (due(this.game) === "shift" ? "draw" : due(this.game));
  }

  #advance() {
    const [game, event] = advance(this.game);
    this.change({ slipped: false });
    this.extend(game, [event], isOver(game));
  }

  describe() {
    if (!this.position) return message(words.OPENING);
    const text = words.happened(this.history[this.position - 1][0], this.events[0], this.game);
    return message(text, this.game.chain > 1 ? "cheer" : "plain");
  }

  place() {
    return `move ${this.position} of ${this.saved.moves}`;
  }

  /** @returns {Record<string, number>} */
  cardCounts() {
    const { deck, hand, discards } = this.game;
    return { Deck: deck.length, Hand: hand.length, Discards: discards.length };
  }

  positionInWords() {
    return words.position(this.game);
  }

  /** @param {import("../history/settings.js").Settings} settings */
  tip({ taught, relaxed }) {
    if (taught || this.game.hand.length < WINDOW) return "";
    return relaxed ? "Draw makes every move." : "Cards 1 and 4: same suit? Same rank?";
  }

  lesson() {
    return [...words.lesson(this.game.rules), CLASSIC_LESSON.slips];
  }

  remarks() {
    const { hand, rules } = this.game;
    const standing = this.hasFullDeck && capital(words.standing(hand.length, rules));
    return thoseThatHold(standing, words.whyItEnded(this.game));
  }

  chart() {
    return this.hasFullDeck ? distribution(this.saved.rules) : [];
  }
}

/** It deals under the house rules that the player has set. */
export class Classic extends Mode {
  name = "classic";
  dealsIn = "classic";

  /** @param {Played} saved */
  open(saved) {
    return new ClassicPlay(saved);
  }

  /** @param {import("./mode.js").Cards} cards */
  deal(cards) {
    return { ...super.deal(cards), rules: this.house.settings.rules };
  }

  /** @returns {[string, unknown[]]} */
  winnerSearch() {
    return ["classicWinner", [this.house.shuffle(), this.house.settings.rules]];
  }

  suggests() {
    return ["choice", "daily"];
  }

  /** @param {Played} result */
  invitation(result) {
    const { taught, taught_choice, invitations } = this.house.settings;
    const invites = !taught_choice && invitations < INVITATIONS;
    this.house.remember({
      taught: taught || !result.autoplayed,
      invitations: invitations + Number(invites),
    });
    return invites ? "choice" : "";
  }
}
