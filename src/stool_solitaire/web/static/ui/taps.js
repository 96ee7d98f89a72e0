// Taps. A finger that bounces must never act on what its first tap revealed, nor act twice.

const DOUBLE_TAP = 250; // In milliseconds, on a button that plays.
const TIME_TO_READ = 400; // On anything else.
const SAME_SPOT = 40; // In pixels.

let heldUntil = 0;

/** The buttons have just changed by themselves, so take no tap until they could have been seen. */
export function holdTaps() {
  heldUntil = performance.now() + 2 * TIME_TO_READ;
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  /** @type {HTMLElement} */ (target).closest("button, label, [data-action]") ?? target;
/** @param {unknown} control */
const isMove = (control) =>
  control instanceof HTMLElement && control.matches("[data-move], [data-repeats]");

/**
 * Pass on the action of each tap that was meant, with any number that it takes.
 * @param {(action: string, isRepeat: boolean, number?: number) => void} act
 */
export function watchTaps(act) {
  let last = { control: /** @type {unknown} */ (null), x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  let isBounce = false;
  let isRepeat = false;

  addEventListener("pointerdown", (event) => {
    const tap = { control: controlOf(event), x: event.x, y: event.y, time: event.timeStamp };
    const gap = tap.time - last.time;
    const isSame = tap.control === last.control;
    const isNear = isSame || Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT;
    const isPlay = isMove(tap.control) && isMove(last.control);
    const isInField =
      isSame && /** @type {Element} */ (event.target).matches("input:focus:not([type])");
    isRepeat = isPlay && isSame && Math.round(gap) <= DOUBLE_TAP;
    const isHasty = !isPlay && !isInField && isNear && gap < TIME_TO_READ;
    isBounce = isHasty || tap.time < heldUntil;
    last = tap;
  });
  addEventListener("pointercancel", () => {
    last.time = Number.NEGATIVE_INFINITY; // It was a scroll.
  });

  /**
   * A click that a key or a screen reader made has no count.
   * @param {MouseEvent} event
   */
  function dropBounce(event) {
    if (!isBounce || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("mousedown", dropBounce, true); // This one would move the focus.
  addEventListener("click", dropBounce, true);

  addEventListener("click", (event) => {
    const control = /** @type {HTMLElement} */ (controlOf(event));
    // A tap beside a sheet closes it, but not a drag that ends there.
    if (control instanceof HTMLDialogElement && control === last.control) control.close();
    const { action, number } = control.dataset ?? {};
    if (action) act(action, isRepeat && event.detail > 0, number ? Number(number) : undefined);
  });
}
