// Sending a result or a deal to a friend.

import { isPublic, linkTo } from "../../sitting/links.js";
import { shareText } from "../../sitting/showing.js";
import { ACTIONS } from "../../words/texts.js";
import { openSheet } from "../dialogs.js";
import { byId } from "../dom.js";

/**
 * Offer something through the share sheet. A browser gives the same answer, "closed", when the
 * player closes the sheet and when nothing can take the data.
 * @param {ShareData} data
 * @returns {Promise<"shared" | "closed" | "unavailable">}
 */
export async function offerToShare(data) {
  if (!navigator.share || (data.files && !navigator.canShare?.(data))) return "unavailable";
  return navigator.share(data).then(
    () => "shared",
    (error) => (error.name === "AbortError" ? "closed" : "unavailable"),
  );
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    byId("link-status").textContent = "It is copied.";
  } catch {
    getSelection()?.selectAllChildren(byId("link"));
    byId("link-status").textContent = "This browser will not copy it. It is selected for you.";
  }
}

/** @param {import("../controls.js").Controls} controls */
export async function share({ sitting }) {
  const { saved } = sitting.play;
  const hasLink = isPublic(location.href);
  const text = shareText(sitting, hasLink ? linkTo(saved, location.href) : "");
  const number = typeof saved.cards === "number" ? saved.cards : null;
  const where = ACTIONS[sitting.table.mode.dealsIn].label;
  const way = `go to ${sitting.actions.number.toLowerCase()} ${number} in ${where}`;
  const note =
    hasLink || number === null
      ? ""
      : `No friend can open this address, so there is no link. They can ${way}.`;
  const outcome = await offerToShare({ text });
  if (outcome === "shared" && !note) return;
  byId("link").textContent = text;
  byId("link-note").textContent = note;
  byId("copy").onclick = () => copy(text);
  openSheet("sharing");
  if (outcome === "unavailable") copy(text);
}
