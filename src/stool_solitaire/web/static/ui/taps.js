// Taps. Every one that is meant lands, however the hand shakes. But a finger that bounces must
// never act on what its first tap revealed, nor act twice.

import { byId } from "./dom.js";

const DOUBLE_TAP = 250; // In milliseconds, on a button that plays.
const TIME_TO_READ = 400; // On anything else.
const HOLD = 250;
const SAME_SPOT = 40; // In pixels.
// Nothing scrolls under these, so a finger may slide on them. page.css has the same selector.
const ON_THE_TABLE = "#app :is(button, .back):not(#pane *)";

/** @typedef {ReturnType<typeof pressAt>} Press */

let heldUntil = 0;
/** The latest press that ended as a tap. A finger that rests or scrolls is none. */
let lastTap = { control: document.body, x: 0, y: 0, time: Number.NEGATIVE_INFINITY };

/** The buttons have just changed by themselves, so take no tap until they could have been seen. */
export function holdTaps() {
  heldUntil = performance.now() + 2 * TIME_TO_READ;
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  const element = /** @type {HTMLElement} */ (target ?? document.body);
  return /** @type {HTMLElement} */ (element.closest("button, label, [data-action]") ?? element);
}

/** @param {Touch} touch */
const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);
/** @param {HTMLElement} control */
const isMove = (control) => control.matches("[data-move], [data-repeats]");

/**
 * Judge a press as it begins, by the tap before it.
 * @param {EventTarget | null} target
 * @param {{clientX: number, clientY: number}} spot
 * @param {number} time
 */
function pressAt(target, { clientX: x, clientY: y }, time) {
  const control = controlOf(target);
  const gap = time - lastTap.time;
  const isSame = control === lastTap.control;
  const isNear = isSame || Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
  const isPlay = isMove(control) && isMove(lastTap.control);
  const isInField =
    isSame && target instanceof Element && target.matches("input:focus:not([type])");
  const isHasty = !isPlay && !isInField && isNear && gap < TIME_TO_READ;
  const isRepeat = isPlay && isSame && Math.round(gap) <= DOUBLE_TAP;
  return { control, x, y, time, isRepeat, isBounce: isHasty || time < heldUntil };
}

/** @typedef {(action: string, isRepeat: boolean, number?: number) => void} Act */

/**
 * Show the pick of a card that a finger holds, or that the mouse is over.
 * @param {(pick: string) => void} peek
 */
export function watchHolds(peek) {
  for (const [pick, card] of Object.entries({ L: byId("left"), R: byId("right") })) {
    let timer = 0;
    const letGo = () => {
      clearTimeout(timer);
      peek("");
    };
    card.addEventListener("touchstart", () => (timer = setTimeout(() => peek(pick), HOLD)));
    card.addEventListener("touchmove", ({ targetTouches: [touch] }) => {
      if (controlOf(under(touch)) !== card) letGo();
    });
    // This waits for the tap that the lift makes, so that the hand does not jump back first.
    card.addEventListener("touchend", () => {
      clearTimeout(timer);
      timer = setTimeout(letGo);
    });
    card.addEventListener("touchcancel", letGo);
    // A card that appears under a resting mouse has not been pointed at.
    card.onpointerenter = ({ pointerType }) =>
      pointerType === "mouse" &&
      card.addEventListener("pointermove", () => peek(pick), { once: true });
    card.onpointerleave = ({ pointerType }) => pointerType === "mouse" && letGo();
  }
}

/**
 * A browser makes no click of a finger that slides, or that has company. So each is followed here.
 * @param {Act} act
 */
function watchFingers(act) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  addEventListener("touchstart", ({ changedTouches, timeStamp }) => {
    for (const touch of changedTouches)
      presses.set(touch.identifier, pressAt(under(touch), touch, timeStamp));
  });
  addEventListener("touchend", (event) => {
    for (const touch of event.changedTouches) {
      const press = presses.get(touch.identifier);
      presses.delete(touch.identifier);
      if (!press?.control.matches(ON_THE_TABLE)) continue;
      if (event.cancelable) event.preventDefault(); // Or a click could follow.
      if (controlOf(under(touch)) !== press.control) continue;
      lastTap = press;
      if (!press.isBounce) act(String(press.control.dataset.action), press.isRepeat);
    }
  });
}

/**
 * Take the mouse, keys and screen readers, and any tap where the page may scroll.
 * @param {Act} act
 */
function watchClicks(act) {
  /** @type {Press | undefined} */
  let press;
  addEventListener("pointerdown", (event) => {
    press = pressAt(event.target, event, event.timeStamp);
  });

  /** @param {MouseEvent} event A click that a key or a screen reader made has no count. */
  function dropBounce(event) {
    if (!(press && event.detail)) return;
    if (event.type === "click") lastTap = press;
    if (!press.isBounce) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("mousedown", dropBounce, true); // This one would move the focus.
  addEventListener("click", dropBounce, true);

  addEventListener("click", (event) => {
    const control = controlOf(event.target);
    // A tap beside a sheet closes it, but not a drag that ends there.
    if (control instanceof HTMLDialogElement && control === press?.control) control.close();
    const { action, number } = control.dataset;
    const isRepeat = Boolean(event.detail && press?.isRepeat);
    if (action) act(action, isRepeat, number ? Number(number) : undefined);
  });
}

/**
 * Pass on the action of each tap that was meant, with any number that it takes.
 * @param {Act} act
 */
export function watchTaps(act) {
  watchFingers(act);
  watchClicks(act);
}
