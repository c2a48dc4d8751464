// What several pages do with a game: show its cover, load its scripts, start it and print it.

import { gameInfo, post, request } from "./api.js";
import { checkbox, settingRow } from "./frame.js";
import { h } from "./kit.js";
import { keep, playerName, recall, remember } from "./prefs.js";
import { button, dialog, download, icon, segmented } from "./ui.js";

/** @import { GameInfo, Settings, Setup } from "./api.js" */

export const GUEST = "Guest";

/** @param {GameInfo} game */
export function cover(game) {
  if (game.files.includes("cover.svg")) {
    return h("img", { class: "cover", src: `/games/${game.id}/static/cover.svg`, alt: "" });
  }
  const style = { "--seat": `var(--seat-${game.title.length % 6})` };
  return h("span", { class: "cover", style, "aria-hidden": "true" }, [...game.title][0]);
}

/** @param {string} href */
export function loadStyles(href) {
  return new Promise((resolve) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });
}

/**
 * A game whose seats the page will show, once its own colours for them are in place.
 * @param {string} id
 */
export async function loadGame(id) {
  const game = await gameInfo(id);
  if (game.files.includes("colours.css")) await loadStyles(`/games/${id}/static/colours.css`);
  return game;
}

/**
 * One of a game's scripts, once its stylesheet is in place.
 * @param {GameInfo} game
 * @param {string} name
 */
export async function loadScript(game, name) {
  const path = `/games/${game.id}/static/${name}`;
  const styles = game.files.includes(`${name}.css`) && loadStyles(`${path}.css`);
  return (await Promise.all([import(`${path}.js`), styles]))[0];
}

/**
 * Makes a table, seats the people at this device, and goes there.
 * @param {GameInfo} game
 * @param {{kind: string, name?: string}[]} seats a seat with a name is taken from this device
 * @param {Setup} setup
 * @param {Partial<Settings>} [settings]
 */
export async function startTable(game, seats, { options, content, loadouts }, settings) {
  const body = { game: game.id, seats: seats.map(({ kind }) => kind), options, content, loadouts };
  const { id, host_token: host } = await post("/tables", { ...body, settings });
  keep(id, { host });
  for (const [seat, { name }] of seats.entries()) {
    if (!name) continue;
    const { token } = await post(`/tables/${id}/join`, { name, seat }, host);
    keep(id, { seats: { [seat]: token } });
  }
  location.assign(`/t/${id}`);
}

/**
 * @param {GameInfo} game
 * @param {Setup} [setup] the game's first preset, unless it is given
 * @param {{own?: unknown, place?: number}} [player] their loadout, and their seat
 */
export async function playAgainstBots(
  game,
  setup = { options: game.presets[0]?.options },
  { own, place = game.newcomer_seat } = {},
) {
  const seats = Array.from({ length: setup.players ?? game.default_players }, (_, seat) =>
    seat === place ? { kind: "human", name: playerName() || GUEST } : { kind: "normal" },
  );
  let { loadouts } = setup;
  if (game.loadout_noun && !loadouts?.length) {
    const { options, content } = setup;
    const [first, ...others] = Object.keys(
      await post(`/games/${game.id}/loadouts`, { options, content }),
    );
    const anyOther = () => others[Math.floor(Math.random() * others.length)] ?? first;
    loadouts = seats.map(({ name }) => (name ? (own ?? first) : anyOther()));
  }
  await startTable(game, seats, { ...setup, loadouts });
}

/**
 * Asks for the paper, and downloads the print-and-play PDF.
 * @param {GameInfo} game
 * @param {(Setup & {since?: object}) | string} source a set-up, or the id of a table
 * @param {string} [earlier] the name of the version that `since` holds
 */
export function offerPrint(game, source, earlier = "the last version") {
  let paper = recall("paper", /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  let backs = true;
  const fetchPdf = async (roster = false) => {
    const response = await (typeof source === "string"
      ? request("GET", `/tables/${source}/print?paper=${paper}&backs=${backs}&roster=${roster}`)
      : request("POST", `/games/${game.id}/print`, { ...source, paper, backs, roster }));
    download(`${game.id}-${roster ? "roster" : paper}.pdf`, await response.blob());
    sheet.close();
  };
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const choosePaper = (/** @type {string} */ chosen) => {
    paper = chosen;
    remember("paper", chosen);
  };
  const withBacks = checkbox(backs, (on) => {
    backs = on;
  });
  const isPart = typeof source !== "string" && Boolean(source.since);
  const what = isPart
    ? `Only what is new or changed since ${earlier}`
    : "The rules and everything to cut out";
  const sheet = dialog(
    isPart ? "Print the changes" : "Print and play",
    h("p", {}, `${what}. Print it at 100%, not scaled to fit.`),
    h(
      "div",
      {},
      settingRow("Paper", null, segmented("Paper", papers, paper, choosePaper)),
      settingRow("Backs", "For printing on both sides, turned on the long edge.", withBacks),
    ),
    button("primary big", () => fetchPdf(), icon("download"), "Download the PDF"),
    !isPart &&
      game.loadout_noun &&
      button("", () => fetchPdf(true), icon("list"), "Only the roster"),
  );
}
