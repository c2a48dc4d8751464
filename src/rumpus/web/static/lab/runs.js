// The lab's runs: their progress, and then their findings and what can be done with them.

import { API, call, get, post } from "../api.js";
import { dropdown, settingRow } from "../frame.js";
import { offerPrint } from "../games.js";
import { h, patch } from "../kit.js";
import { ownerToken, remember } from "../prefs.js";
import { button, confirm, icon, iconButton } from "../ui.js";
import { KINDS } from "./question.js";

/** @import { GameInfo, Setup } from "../api.js" */
/**
 * @typedef {{id: string, kind: string, game: string, names: string[], item: string,
 *   created: number, status: string, stage: string, share: number, time_left: string,
 *   figures: [string, string][], error: string, files: string[], setups: [string, string][],
 *   findings: {level: string, headline: string, detail: string}[]}} Run
 */

const POLL = 500;
const FINDINGS_SHOWN = 4;
const OVER = ["done", "stopped", "failed"];
/** @type {Record<string, string>} */
const LOOKS = { problem: "bad", watch: "warn", change: "info", fine: "good" };

/** @type {Runs | undefined} */
let shown;

/**
 * Queues a run, and shows it in the list.
 * @param {GameInfo} game
 * @param {(Setup & {name: string})[]} setups
 * @param {object} question
 */
export async function order(game, setups, question) {
  const versions = setups.map(({ name, players, options, content, loadouts }) => ({
    name,
    players,
    options: options ?? {},
    content,
    loadouts: loadouts ?? [],
  }));
  await post("/lab/runs", { game: game.id, versions, ...question }, ownerToken());
  await shown?.refresh();
}

/**
 * Asks what changed from one whole set-up to another. The run appears on the Playtest tab.
 * @param {GameInfo} game
 * @param {Setup & {name: string}} before
 * @param {Setup & {name: string}} after
 */
export function orderComparison(game, before, after) {
  return order(game, [before, after], { kind: "compare", games: null });
}

export class Runs {
  #list = h("div", { class: "stack" });
  #timer = 0;
  /** @type {Map<string, string>} the file of the set-up that is picked, for each sweep */
  #picked = new Map();
  element = h("section", { class: "stack", id: "runs" }, h("h2", {}, "Results"), this.#list);

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.games = games;
    shown = this;
  }

  async refresh() {
    clearTimeout(this.#timer);
    /** @type {Run[] | null} */
    const runs = await get("/lab/runs", ownerToken()).catch(() => null);
    if (runs) this.#draw(runs);
    if (runs?.every(({ status }) => OVER.includes(status))) return;
    this.#timer = setTimeout(() => this.refresh(), runs ? POLL : 10 * POLL);
  }

  /** @param {Run[]} runs */
  #draw(runs) {
    const none = h(
      "p",
      { class: "muted" },
      "Bots play your version many times, and what they find appears here.",
    );
    patch(this.#list, runs.length ? runs.map((run) => this.#card(run)) : none);
  }

  /** @param {Run} run */
  #card(run) {
    const game = this.games.find(({ id }) => id === run.game);
    const path = `/lab/runs/${run.id}`;
    const then = (/** @type {() => Promise<unknown>} */ act) => () =>
      act().then(() => this.refresh());
    const erase = then(
      async () =>
        (await confirm("Its report goes too.", "Delete it")) &&
        call("DELETE", path, undefined, ownerToken()),
    );
    const stop = then(() => post(`${path}/stop`, undefined, ownerToken()));
    const when = new Date(run.created * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = [game?.title ?? run.game, run.names.join(" and "), when].join(" · ");
    const sheet = game?.sheets.find(({ name }) => run.item.startsWith(`${name}.`));
    const item = sheet ? run.item.slice(sheet.name.length + 1) : run.item;
    const isOver = OVER.includes(run.status);
    const more = run.findings.length - FINDINGS_SHOWN;
    const picked = () => this.#picked.get(run.id) ?? "setup.json";
    const pick = (/** @type {string} */ file) => this.#picked.set(run.id, file);
    return h(
      "article",
      { class: "card stack run", key: run.id, "data-status": run.status },
      h(
        "div",
        { class: "row" },
        h(
          "div",
          { class: "grow" },
          h("h3", {}, KINDS[run.kind][0], item && `: ${item}`),
          h("small", { class: "muted" }, about),
        ),
        isOver ? iconButton("trash", "Delete this run", erase) : button("small", stop, "Stop"),
      ),
      !isOver && progress(run),
      run.error && h("p", { class: "notice bad" }, run.error),
      run.status === "stopped" && h("p", { class: "notice warn" }, "This run was stopped early."),
      run.findings.length > 0 &&
        h("ul", { class: "bare findings" }, run.findings.slice(0, FINDINGS_SHOWN).map(finding)),
      more > 0 && h("p", { class: "muted small-text" }, `The report has ${more} more.`),
      run.setups.length > 0 && settingRow("Play or print", null, roomy(run.setups, picked(), pick)),
      game && run.files.length > 0 && h("div", { class: "row" }, uses(game, run, path, picked)),
    );
  }
}

/** @type {typeof dropdown} */
function roomy(choices, chosen, onChoose) {
  const select = dropdown(choices, chosen, onChoose);
  select.classList.add("roomy");
  return select;
}

/** @param {Run} run */
function progress({ status, stage, share, time_left, figures }) {
  const doing =
    { waiting: "Waiting its turn", stopping: "Stopping" }[status] ?? (stage || "Starting");
  const figure = (/** @type {[string, string]} */ [name, value]) =>
    h("li", { key: name }, h("b", {}, name), " ", h("span", { class: "muted" }, value));
  return [
    h(
      "label",
      { class: "field" },
      h("span", {}, `${doing}…`),
      h("progress", share ? { max: 1, value: share } : {}),
      h("small", { class: "muted" }, status === "running" && time_left),
    ),
    figures.length > 0 &&
      h(
        "div",
        { class: "so-far small-text" },
        "So far",
        h("ul", { class: "bare" }, figures.map(figure)),
      ),
  ];
}

/** @param {Run["findings"][number]} found */
function finding({ level, headline, detail }) {
  return h(
    "li",
    {},
    h("span", { class: `chip ${LOOKS[level] ?? ""}` }, level),
    h("span", {}, h("b", {}, headline), h("small", { class: "muted" }, detail)),
  );
}

/**
 * @param {GameInfo} game
 * @param {Run} run
 * @param {string} path
 * @param {() => string} picked the file of the set-up to play or print
 */
function uses(game, { kind, files, setups }, path, picked) {
  const link = (/** @type {string} */ name, /** @type {string} */ words) =>
    files.includes(name) &&
    h(
      "a",
      { class: "btn quiet small", href: `${API}${path}/${name}`, download: true },
      icon("download"),
      words,
    );
  const play = async () => {
    remember(`handed.${game.id}`, await get(`${path}/${picked()}`));
    location.assign(`/new/${game.id}`);
  };
  const print = async () => {
    const { name: _, ...setup } = await get(`${path}/${picked()}`);
    offerPrint(game, setup);
  };
  // A sweep from the first release kept only the version that it started from.
  const isOld = kind === "sweep" && !setups.length;
  const it = isOld ? "the starting version" : kind === "price" ? "at that price" : "it";
  const report = { class: "btn primary", href: `${API}${path}/report.html`, target: "_blank" };
  return [
    h("a", report, icon("chart"), "Open the report"),
    ...(files.includes("setup.json")
      ? [
          button("", play, icon("play"), `Play ${it}`),
          button("", print, icon("print"), `Print ${it}`),
        ]
      : []),
    link("games.csv", "Games as CSV"),
    link("tuned.json", "Tuned file"),
    link("loadout.json", `Download the ${game.loadout_noun}`),
  ];
}
