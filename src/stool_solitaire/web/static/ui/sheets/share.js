// Sending a result or a deal to a friend.

import { sharing } from "../../sitting/sheets.js";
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
  const { text, note } = sharing(sitting, location.href);
  const outcome = await offerToShare({ text });
  if (outcome === "shared" && !note) return;
  byId("link").textContent = text;
  byId("link-note").textContent = note;
  byId("copy").onclick = () => copy(text);
  openSheet("sharing");
  if (outcome === "unavailable") copy(text);
}
