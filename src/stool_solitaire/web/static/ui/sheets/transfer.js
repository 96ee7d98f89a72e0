// Handing an export to the player, and taking one from them.

import { byId, input } from "../dom.js";
import { offerToShare } from "./share.js";

/** @import {Logbook} from "../../sitting/logbook.js" */

const NAME = "stool-solitaire.jsonl";

/**
 * The share sheet comes first, as an iPhone's home-screen app may drop a download.
 * @param {Logbook} logbook
 */
export async function exportGames(logbook) {
  const file = new File([logbook.exportText()], NAME, { type: "application/jsonl" });
  if ((await offerToShare({ files: [file] })) === "shared") return "";
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: NAME }).click();
  return `Look for ${NAME} in your downloads.`;
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("that file cannot be read"));
    reader.readAsText(file);
  });

/**
 * Import the file that was chosen, and say what it added.
 * @param {Logbook} logbook
 */
export async function importGames(logbook) {
  const [file] = input("import-file").files ?? [];
  const progress = /** @type {HTMLProgressElement} */ (byId("import-progress"));
  byId("transfer-status").replaceChildren();
  Object.assign(progress, { hidden: false, value: 0 }).scrollIntoView({ block: "nearest" });
  try {
    return await logbook.importText(await textOf(file), (share) => (progress.value = share));
  } finally {
    progress.hidden = true;
    input("import-file").value = ""; // So that the same file can be chosen again.
  }
}
