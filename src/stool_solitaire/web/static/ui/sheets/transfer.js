// Handing an export to the player, and taking one from them.

import { report } from "../dialogs.js";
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
  const outcome = await offerToShare({ files: [file] });
  // A sheet that closes may have been dismissed, or may have had nothing that takes the file.
  byId("download").hidden = outcome !== "closed";
  byId("download").onclick = () => report(byId("transfer-status"), () => download(file));
  if (outcome === "unavailable") return download(file);
  if (outcome === "shared") return "";
  byId("download").scrollIntoView({ block: "center" });
  return "The export was not sent anywhere. You can download it instead.";
}

/** @param {File} file */
function download(file) {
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
