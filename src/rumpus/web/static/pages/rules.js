// A game's rules, each with its origin: as a page, or over a table.

import { gameInfo, get } from "../api.js";
import { topBar } from "../frame.js";
import { h, put } from "../kit.js";
import { dialog, ORIGINS, origin } from "../ui.js";

/** @import { GameInfo } from "../api.js" */
/** @typedef {{title: string, rules: {origin: string | null, text: string}[]}} Section */

/** @param {string} id */
export async function show(id) {
  const [game, { sections }] = await Promise.all([gameInfo(id), get(`/games/${id}/rules`)]);
  const play = h("a", { class: "btn primary small", href: `/new/${id}` }, "Play");
  const card = h("div", { class: "card" }, rules(game, sections));
  put(document.body, topBar(game.title, "/", play), h("main", { class: "page narrow" }, card));
}

/**
 * The rules with a table's options filled in.
 * @param {GameInfo} game
 * @param {string} table
 */
export async function showRules(game, table) {
  const { sections } = await get(`/tables/${table}/rules`);
  dialog("Rules", rules(game, sections)).classList.add("wide");
}

/**
 * @param {GameInfo} game
 * @param {Section[]} sections
 */
function rules(game, sections) {
  const used = new Set(sections.flatMap((section) => section.rules.map((rule) => rule.origin)));
  const line = (/** @type {string} */ from, /** @type {string} */ text) =>
    h("p", { class: "rule" }, origin(from), h("span", {}, text));
  const parts = sections.map(({ title, rules: lines }) =>
    h(
      "section",
      { class: "stack" },
      title && h("h2", {}, title),
      lines.map(({ origin: from, text }) => (from ? line(from, text) : h("p", {}, text))),
    ),
  );
  const contents = sections.map(({ title }, at) => {
    const onclick = () => parts[at].scrollIntoView();
    return title && h("button", { class: "btn small", onclick }, title);
  });
  const key = Object.entries(ORIGINS).map(
    ([from, meaning]) => used.has(from) && line(from, meaning),
  );
  const opening = sections[0]?.title === "" ? 1 : 0;
  return h(
    "div",
    { class: "rules stack" },
    parts.length ? parts.slice(0, opening) : h("p", {}, "This game has no rules text."),
    h("p", { class: "muted small-text" }, game.credit),
    key.some(Boolean) && h("div", { class: "key stack small-text" }, key),
    parts.length > 3 && h("nav", { class: "row contents", "aria-label": "Sections" }, contents),
    parts.slice(opening),
  );
}
