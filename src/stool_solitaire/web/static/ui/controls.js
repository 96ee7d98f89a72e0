// Do what the player asks of the sitting, show what came of it, and keep autoplay going.

import { screenOf } from "../sitting/screen.js";
import { ask, closeSheets } from "./dialogs.js";
import { byId } from "./dom.js";
import { draw, tell } from "./screen.js";
import { holdTaps } from "./taps.js";

/** @import {Changes} from "../history/settings.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

export class Controls {
  #timer = 0;
  #wasAutoplaying = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  /** Show the sitting as it is now, and return any warning about saving, which is shown too. */
  update() {
    const { sitting } = this;
    const { autoplayDelay } = sitting;
    clearTimeout(this.#timer);
    if (autoplayDelay !== null) {
      this.#timer = setTimeout(() => {
        sitting.autoplayMove();
        this.update();
      }, 1000 * autoplayDelay);
    }
    const { actions, result } = draw(sitting);
    if (this.#wasAutoplaying && result) holdTaps(); // A finger may be on its way to Slower.
    this.#wasAutoplaying = Boolean(actions.pause);
    this.#keepAwake(this.#wasAutoplaying);
    requestAnimationFrame(() => setTimeout(() => sitting.thinkAhead()));
    const warning = sitting.autosave.takeNotices().join(" ");
    if (warning) tell(warning);
    return warning;
  }

  /**
   * Nobody touches the screen while the game plays itself, so it could go to sleep.
   * @param {boolean} isPlayingItself
   */
  #keepAwake(isPlayingItself) {
    if (isPlayingItself) {
      this.#wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
      return;
    }
    this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = undefined;
  }

  /**
   * Do one of the sitting's actions, asking first if it has a cost.
   * @param {string} action
   * @param {unknown} [argument]
   */
  do(action, argument) {
    const { sitting } = this;
    if (!screenOf(sitting).actions[action] && argument === undefined) return this.pause();
    const question = sitting.question(action);
    if (question) this.pause();
    ask(question, () => {
      sitting.do(action, argument);
      closeSheets();
      this.update();
    });
  }

  /**
   * Take a second tap on a button that plays.
   * @param {string} action
   */
  repeat(action) {
    this.sitting.repeat(action);
    this.update();
  }

  /** @param {string} pick The one to show, or none. */
  peek(pick) {
    if (pick === screenOf(this.sitting).peeked) return;
    this.sitting.do("peek", pick);
    this.update();
  }

  pause() {
    if (screenOf(this.sitting).actions.pause) this.do("pause");
  }

  /** @param {Changes} changes */
  changeSettings(changes) {
    this.sitting.changeSettings(changes);
    return this.update();
  }

  catchUp() {
    this.sitting.catchUp();
    this.update();
    byId("calendar").dispatchEvent(new Event("change")); // It may now be another day.
  }
}
