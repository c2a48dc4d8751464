// What differs between two versions: the settings, and each row with its cells and its card.

import { post } from "../api.js";
import { capital } from "../frame.js";
import { h } from "../kit.js";
import { ownerToken } from "../prefs.js";

/**
 * @typedef {{title: string, before: string, after: string, is_picture: boolean}} Cell
 * @typedef {{sheet: string, name: string, change: string, cells: Cell[], notes: string[],
 *   before: string | null, after: string | null}} Row
 * @typedef {{summary: string, settings: Cell[], rows: Row[]}} Differences
 */

/** @type {Record<string, string>} */
const LOOKS = { new: "good", changed: "info", renamed: "info", deleted: "bad" };

/**
 * @param {import("./draft.js").Draft} draft
 * @param {string} before a version's id, "ours" or "draft"
 * @param {string} after
 * @returns {Promise<Differences>}
 */
export function fetchDifferences(draft, before, after) {
  const { name: _, ...setup } = draft.value();
  const body = { before, after, ...([before, after].includes("draft") && setup) };
  return post(`/games/${draft.game.id}/differences`, body, ownerToken());
}

/**
 * @param {Differences} differences
 * @param {[string, string]} names of the earlier version and the later
 */
export function showDifferences({ settings, rows }, names) {
  const sheets = [...new Set(rows.map(({ sheet }) => sheet))];
  const group = (/** @type {string} */ title, /** @type {Node[]} */ parts) =>
    h("section", { class: "differences" }, h("h3", {}, title), parts);
  return [
    settings.length > 0 && group("Settings", [table(settings, names, ["before", "after"])]),
    ...sheets.map((sheet) =>
      group(
        capital(sheet),
        rows.filter((one) => one.sheet === sheet).map((one) => row(one, names)),
      ),
    ),
  ];
}

/**
 * @param {Row} shown
 * @param {[string, string]} names
 */
function row(shown, names) {
  const { name, change, cells, notes } = shown;
  /** @type {("before" | "after")[]} */
  const sides =
    change === "new" ? ["after"] : change === "deleted" ? ["before"] : ["before", "after"];
  const cards = sides.flatMap((side) => {
    const svg = shown[side];
    if (!svg) return [];
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    return h("img", { src, alt: `${name} in ${names[side === "before" ? 0 : 1]}` });
  });
  return h(
    "article",
    { class: "difference", "data-change": change },
    h("h4", {}, name, " ", h("span", { class: `chip ${LOOKS[change]}` }, change)),
    cards.length > 0 && h("div", { class: "faces" }, cards),
    h(
      "div",
      { class: "cells" },
      cells.length > 0 && table(cells, names, sides),
      notes.map((note) => h("p", { class: "muted small-text" }, note)),
    ),
  );
}

/**
 * @param {Cell[]} cells
 * @param {[string, string]} names
 * @param {("before" | "after")[]} sides
 */
function table(cells, names, sides) {
  const value = (/** @type {Cell} */ cell, /** @type {"before" | "after"} */ side) => {
    if (!cell[side]) return h("i", { class: "muted" }, "none");
    return cell.is_picture ? h("img", { src: cell[side], alt: "Your picture" }) : cell[side];
  };
  const line = (/** @type {Cell} */ cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, cell.title),
      sides.map((side) => h("td", { class: sides.length > 1 && side }, value(cell, side))),
    );
  const headings = names.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "data" },
    sides.length > 1 && h("thead", {}, h("tr", {}, h("td"), headings)),
    h("tbody", {}, cells.map(line)),
  );
}
