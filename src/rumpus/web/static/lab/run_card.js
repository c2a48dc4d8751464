// One of the lab's runs: its progress, and then its findings and what can be done with them.

import { API, call, get, post } from "../api.js";
import { dropdown, settingRow } from "../frame.js";
import { offerPrint } from "../games.js";
import { h, patch } from "../kit.js";
import { ownerToken, remember } from "../prefs.js";
import { button, confirm, errorBox, icon, iconButton, toast } from "../ui.js";
import { askName } from "./naming.js";
import { saveVersion } from "./saved.js";

/** @import { GameInfo } from "../api.js" */
/**
 * @typedef {{id: string, name: string, kind: string, game: string, names: string[],
 *   created: number, status: string, stage: string, share: number, time_left: string,
 *   figures: [string, string][], error: string, files: string[], setups: [string, string][],
 *   findings: {level: string, headline: string, detail: string}[]}} Run
 */

const FINDINGS_SHOWN = 4;
/** @type {Record<string, string>} */
const LOOKS = { problem: "bad", watch: "warn", change: "info", fine: "good" };

export const isOver = (/** @type {Run} */ { status }) =>
  ["done", "stopped", "failed"].includes(status);

export class RunCard {
  element = h("article", { class: "card stack run" });
  #question = h("div");
  /** The file of the set-up to play, print or keep. A sweep has several. */
  #picked = "setup.json";

  /**
   * @param {Run} run
   * @param {GameInfo | undefined} game nothing, if it is no longer installed
   * @param {{game: GameInfo, refresh: () => Promise<void>, reveal: (run: Run) => void}} list
   */
  constructor(run, game, list) {
    this.run = run;
    this.game = game;
    this.list = list;
    this.path = `/lab/runs/${run.id}`;
  }

  /** @param {Run} run */
  draw(run) {
    this.run = run;
    const { game } = this;
    const when = new Date(run.created * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const more = run.findings.length - FINDINGS_SHOWN;
    const then = (/** @type {() => Promise<unknown>} */ act) => () =>
      act().then(() => this.list.refresh());
    const stop = then(() => post(`${this.path}/stop`, undefined, ownerToken()));
    const [rename, again, erase] = [this.#rename, this.#again, this.#erase].map(then);
    this.element.dataset.status = run.status;
    patch(
      this.element,
      h(
        "div",
        { class: "row" },
        h(
          "div",
          { class: "grow" },
          h("h3", {}, run.name),
          h(
            "small",
            { class: "muted" },
            game === this.list.game ? when : `${game?.title ?? run.game} · ${when}`,
          ),
        ),
        isOver(run) ? iconButton("trash", "Delete this run", erase) : button("small", stop, "Stop"),
      ),
      !isOver(run) && progress(run),
      run.error && h("p", { class: "notice bad" }, run.error),
      run.status === "stopped" && h("p", { class: "notice warn" }, "This run was stopped early."),
      run.findings.length > 0 &&
        h("ul", { class: "bare findings" }, run.findings.slice(0, FINDINGS_SHOWN).map(finding)),
      more > 0 && h("p", { class: "muted small-text" }, `The report has ${more} more.`),
      game && run.files.length > 0 && this.#uses(game),
      h(
        "div",
        { class: "chores" },
        isOver(run) && button("small", again, "Run again"),
        button("small", rename, "Rename"),
        game && this.#downloads(game),
      ),
      h(
        "details",
        { class: "fold asked", ontoggle: this.#fetchQuestion },
        h("summary", {}, "What it asked"),
        this.#question,
      ),
    );
  }

  #rename = () =>
    askName("Rename this run", "Rename", this.run.name, (name) =>
      call("PATCH", this.path, { name }, ownerToken()),
    );

  #again = async () => this.list.reveal(await post(`${this.path}/again`, undefined, ownerToken()));

  #erase = async () =>
    (await confirm(`“${this.run.name}” and its report will be deleted.`, "Delete it")) &&
    call("DELETE", this.path, undefined, ownerToken());

  #fetchQuestion = async () => {
    if (this.#question.querySelector("dl")) return;
    patch(this.#question, h("p", { class: "muted" }, "Looking it up…"));
    try {
      /** @type {[string, string][]} */
      const facts = await get(`${this.path}/question`, ownerToken());
      const pairs = facts.flatMap(([title, words]) => [h("dt", {}, title), h("dd", {}, words)]);
      patch(this.#question, h("dl", {}, pairs));
    } catch (error) {
      patch(this.#question, errorBox(error));
    }
  };

  /** @param {GameInfo} game */
  #uses(game) {
    const { kind, files, setups } = this.run;
    const fetchSetup = () => get(`${this.path}/${this.#picked}`);
    const play = () => {
      remember(`handed.${game.id}`, { from: `${this.path}/${this.#picked}` });
      location.assign(`/new/${game.id}`);
    };
    const print = async () => {
      const { name: _, ...setup } = await fetchSetup();
      offerPrint(game, setup);
    };
    const keep = async () => {
      const setup = await fetchSetup();
      const isNew = !this.run.names.includes(setup.name);
      await askName(
        "Keep as a version",
        "Keep",
        isNew ? setup.name : this.run.name,
        async (name) => {
          const saved = await saveVersion(game, { ...setup, name });
          toast(`${saved.name} is on the Versions tab.`, "good");
        },
      );
    };
    const picker = dropdown(setups, this.#picked, (file) => {
      this.#picked = file;
    });
    picker.classList.add("roomy");
    // A sweep from the first release kept only the version that it started from.
    const isOld = kind === "sweep" && !setups.length;
    const it = isOld ? "the starting version" : kind === "price" ? "at that price" : "it";
    const href = `${API}${this.path}/report.html`;
    return [
      h("a", { class: "btn primary", href, target: "_blank" }, icon("chart"), "Open the report"),
      setups.length > 0 && settingRow("Which one", null, picker),
      files.includes("setup.json") &&
        h(
          "div",
          { class: "row uses" },
          button("", play, icon("play"), `Play ${it}`),
          button("", print, icon("print"), `Print ${it}`),
          button("", keep, icon("plus"), "Keep as a version"),
        ),
    ];
  }

  /** @param {GameInfo} game */
  #downloads(game) {
    const stem = this.run.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
    const links = [
      ["report.html", "Save the report", `${stem || "report"}.html`],
      ["games.csv", "Games as CSV"],
      ["tuned.json", "Tuned file"],
      ["loadout.json", `Download the ${game.loadout_noun}`],
    ];
    return links
      .filter(([file]) => this.run.files.includes(file))
      .map(([file, words, name]) =>
        h(
          "a",
          { class: "btn small", href: `${API}${this.path}/${file}`, download: name ?? true },
          icon("download"),
          words,
        ),
      );
  }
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
