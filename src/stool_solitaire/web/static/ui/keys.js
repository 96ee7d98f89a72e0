// The one table of keys, for a desktop. Its letters are the terminal's.

import { all } from "./dom.js";

/** Each row has its keys, the actions that they try in turn, and its help. */
export const KEYS = [
  ["Space D ↓ Enter", "draw latest pause", "Draw or shift"],
  ["S ← 1", "suit left", "Call Suit, or lay the left card"],
  ["R → 2", "rank right", "Call Rank, or lay the right card"],
  ["H", "hint costliest help", "Hint, or the pick that cost most"],
  ["U", "undo retry", "Undo, or try again from that pick"],
  ["Z", "back slower", "Rewind, or slower"],
  ["X", "forward faster", "Step forward, or faster"],
  ["A", "autoplay pause", "Autoplay, or pause"],
  ["N", "new", "New deal"],
  ["O", "switch", "The other game"],
  ["Y", "daily", "Daily deal"],
  ["J", "waiting", "Back to a waiting game"],
  ["B", "replay", "Replay this deal"],
  ["W", "winner", "Deal a winner"],
  ["T", "dealNumber", "Go to a deal number"],
  ["C", "rules", "Rules for Classic"],
  ["K", "share", "Share"],
  ["E", "relaxed", "Relaxed"],
  ["F", "spread", "All the cards"],
  ["L", "lap", "Lap"],
  ["G", "glasses", "Glasses"],
  ["V", "record", "Your record"],
  ["M ↑", "menu", "Menu"],
  ["?", "help", "Help"],
].map(([keys, actions, help]) => ({ keys: keys.split(" "), actions: actions.split(" "), help }));

/** @type {Record<string, string>} */
const NAMES = { " ": "Space", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑" };

/**
 * Name a key as the table does. A letter of another alphabet goes by its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^(?![a-z])\p{L}$/iu.test(key)) return code.replace("Key", "");
  return NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase());
}

/**
 * @param {(action: string) => boolean} isOpen
 * @param {(action: string) => void} act
 */
export function watchKeys(isOpen, act) {
  for (const button of all("[data-move]")) {
    const row = KEYS.find(({ actions }) => actions.includes(String(button.dataset.action)));
    if (row) button.setAttribute("aria-keyshortcuts", row.keys[0]);
  }
  // Space and Enter play, unless the player has tabbed to a button in order to press it.
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false), true);

  addEventListener("keydown", (event) => {
    const [name, target] = [nameOf(event), /** @type {Element} */ (event.target)];
    const isPress = name === "Space" || name === "Enter";
    if (isPress && event.repeat && target.matches("button")) event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    isTabbing ||= name === "Tab";
    const row = KEYS.find(({ keys }) => keys.includes(name));
    if (!row || (isPress && target.matches(isTabbing ? "button" : ".offer"))) return;
    event.preventDefault();
    const action = row.actions.find(isOpen);
    // A key that is held down may draw and step, but makes no pick and deals no game.
    const repeats = ["draw", "back", "forward"].includes(action ?? "");
    if (action && (repeats || !event.repeat)) act(action);
  });
}
