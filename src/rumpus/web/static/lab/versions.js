// The Versions tab: the draft, each saved version and ours, with all that can be done with one.

import { request } from "../api.js";
import { dropdown } from "../frame.js";
import { offerPrint, playAgainstBots } from "../games.js";
import { h, patch } from "../kit.js";
import { ownerToken, remember } from "../prefs.js";
import { attempt, button, confirm, dialog, download, icon, iconButton } from "../ui.js";
import { fetchDifferences, showDifferences } from "./differences.js";
import { askName } from "./naming.js";
import { orderComparison } from "./runs.js";
import {
  deleteVersion,
  fetchVersion,
  listVersions,
  ours,
  renameVersion,
  setupOf,
  watchVersions,
} from "./saved.js";

/** @import { Listed, Named } from "./saved.js" */
/** @typedef {{id: string, name: string, created?: number, fault?: string}} Entry */

/** @type {Entry} */
const OURS = { id: "ours", name: "Original" };
/** @type {Entry} */
const DRAFT = { id: "draft", name: "Your draft" };
const NONE_YET =
  "Change something, and tap Save version. Each version is kept here until you delete it.";

export class Versions {
  element = h("div", { class: "versions" });
  /** @type {Listed[]} */
  #saved = [];
  /** @type {Map<string, string>} what each is held against, where that was picked by hand */
  #picked = new Map();
  #asked = 0;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {(tab: string) => Promise<void>} turnTo
   */
  constructor(draft, turnTo) {
    this.draft = draft;
    this.game = draft.game;
    this.turnTo = turnTo;
    draft.watch(() => this.element.closest("[hidden]") || this.#draw());
    watchVersions(() => attempt(() => this.refresh()));
  }

  async refresh() {
    const asked = ++this.#asked;
    const saved = await listVersions(this.game);
    if (asked !== this.#asked) return;
    this.#saved = saved;
    this.#draw();
  }

  /** @returns {Entry[]} newest first */
  get #entries() {
    return [...(this.draft.isSaved ? [] : [DRAFT]), ...this.#saved, OURS];
  }

  #draw() {
    patch(
      this.element,
      !this.#saved.length && h("p", { class: "notice" }, NONE_YET),
      this.#entries.map((entry) => this.#card(entry)),
    );
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { base, isSaved } = this.draft;
    const isOpen = entry === DRAFT || (isSaved && entry.id === (base?.id ?? OURS.id));
    const when = new Date((entry.created ?? 0) * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = {
      ours: "The game as it comes",
      draft: `Changed from ${base?.name ?? "the original"}`,
    };
    const isKept = entry.created !== undefined;
    return h(
      "article",
      {
        class: `card stack version ${isOpen ? "open" : ""}`,
        key: entry.id,
        "aria-label": entry.name,
      },
      h(
        "div",
        { class: "version-head" },
        h(
          "div",
          { class: "grow" },
          h("h2", {}, entry.name),
          h("small", { class: "muted" }, Reflect.get(about, entry.id) ?? when),
          " ",
          isOpen && h("span", { class: "chip info" }, "Open now"),
        ),
        isKept && !entry.fault && iconButton("pencil", "Rename", () => this.#rename(entry)),
        isKept && iconButton("trash", "Delete", () => this.#delete(entry)),
      ),
      entry.fault
        ? h("p", { class: "notice bad" }, entry.fault)
        : [this.#uses(entry), this.#comparisons(entry)],
    );
  }

  /** @param {Entry} entry */
  #uses(entry) {
    const canDownload = this.game.sheets.length > 0 || entry.created !== undefined;
    return h(
      "div",
      { class: "uses" },
      use("pencil", "Edit", () => this.#edit(entry)),
      use("play", "Play", () => this.#play(entry)),
      use("people", "Invite", () => this.#invite(entry)),
      use("print", "Print", () => this.#print(entry)),
      canDownload && use("download", "Download", () => this.#download(entry)),
    );
  }

  /** @param {Entry} entry */
  #comparisons(entry) {
    const entries = this.#entries.filter(({ fault }) => !fault);
    const others = entries.filter((other) => other !== entry);
    if (!others.length) return null;
    const usual = entry === DRAFT ? (this.draft.base ?? OURS) : entries[entries.indexOf(entry) + 1];
    const named = (/** @type {string | undefined} */ id) => others.find((one) => one.id === id);
    const other = named(this.#picked.get(entry.id)) ?? named(usual?.id) ?? others[0];
    /** @type {[Entry, string][]} */
    const choices = others.map((one) => [one, one.name]);
    const picker = dropdown(choices, other, ({ id }) => {
      this.#picked.set(entry.id, id);
      this.#draw();
    });
    return h(
      "div",
      { class: "against" },
      h("label", {}, h("span", { class: "muted" }, "Against"), picker),
      h(
        "div",
        { class: "uses" },
        use("list", "Differences", () => this.#showDifferences(other, entry)),
        use("flask", "Compare", () => this.#compare(other, entry)),
        this.game.sheets.length > 0 &&
          use("print", "Print changes", () => this.#print(entry, other)),
      ),
    );
  }

  /** @type {(entry: Entry) => Promise<Named>} */
  async #setup(entry) {
    if (entry === DRAFT) return this.draft.value();
    return entry === OURS ? ours(this.game) : setupOf(await fetchVersion(entry.id));
  }

  /** @param {Entry} entry */
  async #edit(entry) {
    const { draft } = this;
    if (entry !== DRAFT) {
      const warning = `Your draft has changes that are in no version. ${entry.name} will take its place.`;
      if (!draft.isSaved && !(await confirm(warning, "Open it"))) return;
      draft.open(entry === OURS ? ours(this.game) : await fetchVersion(entry.id));
    }
    await this.turnTo("Edit");
  }

  /** @param {Entry} entry */
  async #play(entry) {
    const setup = await this.#setup(entry);
    const place = Math.min(this.game.newcomer_seat, setup.players - 1);
    await playAgainstBots(this.game, setup, { place });
  }

  /**
   * The set-up page fetches it for itself, since pictures may not fit in the browser's storage.
   * @param {Entry} entry
   */
  async #invite(entry) {
    const { keeper } = this.draft;
    if (entry === DRAFT) await keeper.arrive();
    const from = entry === DRAFT ? keeper.path : `/versions/${entry.id}`;
    remember(
      `handed.${this.game.id}`,
      entry === OURS ? ours(this.game) : { from, name: entry.name },
    );
    location.assign(`/new/${this.game.id}`);
  }

  /**
   * @param {Entry} entry
   * @param {Entry} [printed] a version whose cards need not be printed again
   */
  async #print(entry, printed) {
    const { name: _, ...setup } = await this.#setup(entry);
    const since = printed && { since: (await this.#setup(printed)).content ?? {} };
    offerPrint(
      this.game,
      { ...setup, ...since },
      printed === OURS ? "the original" : printed?.name,
    );
  }

  /** @param {Entry} entry */
  async #download(entry) {
    const [file, ending] = this.game.sheets.length ? ["content", "xlsx"] : ["setup", "json"];
    const place = entry === OURS ? `/games/${this.game.id}` : `/versions/${entry.id}`;
    const { content } = this.draft;
    const reply = await (entry === DRAFT
      ? request("POST", `/games/${this.game.id}/sheets/workbook`, { content })
      : request("GET", `${place}/${file}.${ending}`, undefined, ownerToken()));
    download(`${entry === OURS ? this.game.id : entry.name}.${ending}`, await reply.blob());
  }

  /** @type {(before: Entry, after: Entry) => Promise<void>} */
  async #compare(before, after) {
    const whole = (/** @type {Entry} */ one) =>
      one.created ? fetchVersion(one.id) : this.#setup(one);
    const [old, now] = await Promise.all([whole(before), whole(after)]);
    await orderComparison(this.game, before === OURS ? ours(this.game, now.players) : old, now);
    await this.turnTo("Playtest");
  }

  /** @type {(before: Entry, after: Entry) => Promise<void>} */
  async #showDifferences(before, after) {
    const found = await fetchDifferences(this.draft, before.id, after.id);
    const sheet = dialog(
      `${after.name} against ${before === OURS ? "the original" : before.name}`,
      h("p", { class: "notice" }, found.summary),
      showDifferences(found, [before.name, after.name]),
    );
    sheet.classList.add("wide", "differences-sheet");
  }

  /** @param {Entry} entry */
  #rename({ id, name }) {
    return askName("Rename this version", "Rename", name, (typed) => renameVersion(id, typed));
  }

  /** @param {Entry} entry */
  async #delete({ id, name }) {
    const warning = `${name} will be gone for good. Tables and runs that use it are not affected.`;
    if (await confirm(warning, "Delete it")) await deleteVersion(id);
  }
}

/** @type {(picture: string, words: string, action: () => unknown) => HTMLElement} */
const use = (picture, words, action) => button("quiet", action, icon(picture), words);
