// A classic game in play: judging the player's calls, and counting slips.

import { advance, due, isOver, newGame, WINDOW } from "../core/game.js";
import { cardsOf } from "../history/saved.js";
import * as words from "../words/classic.js";
import { thoseThatHold } from "../words/games.js";
import { capital } from "../words/numbers.js";
import { CLASSIC_LESSON, LABELS } from "../words/texts.js";
import { message, Play } from "./play.js";

/** @import {Game, Move} from "../core/game.js" */

/** @extends {Play<Game>} */
export class ClassicPlay extends Play {
  /** @param {import("../history/saved.js").SavedGame} saved */
  constructor(saved) {
    super(saved, newGame(cardsOf(saved), saved.rules));
    for (let move = 0; move < saved.moves; move++) {
      const [game, event] = advance(this.latest);
      this.history.push([game, [event]]);
    }
    this.goTo(saved.moves);
  }

  /**
   * Judge a call of "draw" (which also shifts), "suit" or "rank".
   * @param {string} call
   */
  isRight(call, relaxed = false) {
    const move = due(this.game);
    return call === move || (call === "draw" && (relaxed || move === "shift"));
  }

  /**
   * Make the move if the call is right. If not, say why, and count one slip a position.
   * @param {Move} call
   * @param {boolean} relaxed
   */
  call(call, relaxed) {
    if (this.isRight(call, relaxed)) {
      if (relaxed && !this.rewound) this.change({ relaxed });
      return this.advance();
    }
    this.message = message(words.mistake(this.game, call), "slip");
    if (this.position && !(relaxed || this.rewound || this.saved.slipped))
      this.change({ slips: this.saved.slips + 1, slipped: true });
  }

  /** Make the move that is due, or step over it if it has been made before. */
  advance() {
    if (this.rewound) return this.goTo(this.position + 1);
    const [game, event] = advance(this.game);
    this.change({ slipped: false });
    this.extend(game, [event], isOver(game));
  }

  describe() {
    if (!this.position) return words.OPENING;
    return words.happened(this.history[this.position - 1][0], this.events[0], this.game);
  }

  /** @returns {Record<string, string>} */
  moves() {
    if (this.over) return {};
    // The label never gives away whether a match is due.
    const draw = this.game.rules.shift && !this.game.deck.length ? "Shift" : LABELS.draw;
    return { suit: LABELS.suit, draw, rank: LABELS.rank };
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
}
