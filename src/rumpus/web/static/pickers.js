// What a player brings of their own: edited spreadsheets, and a loadout such as a troop.

import { API, post, readFiles } from "./api.js";
import { capital, dropdown } from "./frame.js";
import { h, patch } from "./kit.js";
import { savedLoadouts } from "./prefs.js";
import { button, errorBox, fileButton, icon, toast } from "./ui.js";

/** @import { GameInfo, Setup } from "./api.js" */

export const SHEET_FILES = ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.json,.png,.jpg,.jpeg,.webp";

/**
 * Has the server read spreadsheets, or a result of tuning.
 * @param {GameInfo} game
 * @param {File[]} files
 */
export async function readSheets(game, files) {
  const read = await readFiles(game.id, files);
  if (read.kind === "loadout") {
    throw new Error(`That is a ${game.loadout_noun}. Choose it for a seat instead.`);
  }
  return read;
}

/** @param {{message: string, place?: string}[]} findings */
export const warnings = (findings) =>
  findings.map(({ place, message }) =>
    h("p", { class: "notice warn" }, place && h("b", {}, `${place}: `), message),
  );

/**
 * Download the game's sheets, and upload them changed, or a result of tuning.
 * @param {GameInfo} game
 * @param {(read: Setup | null, name: string) => void} onChange null is the game's own content
 * @param {string} [given] the name of content that is already in use
 */
export function contentPicker(game, onChange, given) {
  const status = h("div", { class: "stack" });
  /** @type {(text: string, notes?: {message: string}[]) => void} */
  const using = (text, notes = []) => {
    const undo = button("small", () => {
      patch(status);
      onChange(null, "");
    });
    undo.append("Use ours");
    const line = h("div", { class: "notice good row" }, h("span", { class: "grow" }, text), undo);
    patch(status, line, warnings(notes));
  };
  const upload = async (/** @type {File[]} */ files) => {
    const name = files.map((file) => file.name).join(", ");
    try {
      const read = await readSheets(game, files);
      using(`Using ${name}${read.summary ? `: ${read.summary}` : ""}.`, read.findings);
      onChange(read, name);
    } catch (error) {
      // An earlier file, often of the same name, must not be played in place of this one.
      const outcome = `${name} was refused, so the game is ours until you upload one that is mended.`;
      patch(status, h("p", { class: "notice warn" }, outcome), errorBox(error));
      onChange(null, "");
    }
  };
  if (given) using(`Using ${given}.`);
  const href = `${API}/games/${game.id}/content.xlsx`;
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      game.sheets.length > 0 && h("a", { class: "btn", href }, icon("download"), "Download ours"),
      fileButton("Upload yours", SHEET_FILES, upload, { multiple: true }),
    ),
    status,
  );
}

/**
 * @typedef {object} Loadouts
 * @property {Record<string, any>} ready
 * @property {[string, any][]} own those saved in this browser that are legal
 * @property {string[]} unfit the others, as JSON
 */

/** @type {Loadouts} */
export const NO_LOADOUTS = { ready: {}, own: [], unfit: [] };

/**
 * The ready loadouts under a set-up, and which of this browser's own are legal under it.
 * @param {GameInfo} game
 * @param {Setup} setup
 * @returns {Promise<Loadouts>}
 */
export async function loadoutsFor(game, { options, content }) {
  if (!game.loadout_noun) return NO_LOADOUTS;
  const path = `/games/${game.id}/loadouts`;
  const ready = await post(path, { options, content });
  /** @type {Loadouts} */
  const found = { ready, own: [], unfit: [] };
  for (const [name, loadout] of Object.entries(savedLoadouts(game.id).all())) {
    /** @type {import("./board.js").LoadoutCheck} */
    const { findings } = await post(`${path}/check`, { loadout, options, content });
    if (findings.some(({ severity }) => severity === "error"))
      found.unfit.push(JSON.stringify(loadout));
    else found.own.push([name, loadout]);
  }
  return found;
}

/**
 * Choose a ready loadout, one that this browser has saved, or a file.
 * @param {GameInfo} game
 * @param {Loadouts} loadouts
 * @param {Setup} setup
 * @param {any} chosen a ready loadout's name, or a loadout
 * @param {(loadout: any) => void} onChoose
 * @param {() => unknown} redraw called once a file is chosen, which adds to the list
 */
export function loadoutPicker(game, { ready, own, unfit }, setup, chosen, onChoose, redraw) {
  const noun = game.loadout_noun ?? "";
  const upload = async (/** @type {File[]} */ files) => {
    const read = await readFiles(game.id, files, setup);
    if (read.kind !== "loadout") throw new Error(`${files[0].name} is not a ${noun}.`);
    onChoose(read.loadouts?.[0]);
    await redraw();
    toast(`${capital(noun)} loaded.`, "good");
  };
  /** @type {[any, string][]} */
  const choices = Object.entries(ready).map(([name, one]) => [name, one.name ?? name]);
  for (const [name, one] of own) {
    choices.push([JSON.stringify(one) === JSON.stringify(chosen) ? chosen : one, `Yours: ${name}`]);
  }
  if (!choices.some(([value]) => value === chosen)) {
    choices.unshift([chosen, chosen?.name ?? "As the host chose"]);
  }
  const select = dropdown(choices, chosen, onChoose);
  select.setAttribute("aria-label", capital(noun));
  if (unfit.length) {
    const left = `${unfit.length} of yours ${unfit.length > 1 ? "do" : "does"} not fit this game`;
    select.append(h("option", { disabled: true }, left));
  }
  return [select, fileButton("File", ".json,application/json", upload)];
}
