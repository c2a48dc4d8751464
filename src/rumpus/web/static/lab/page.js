// The lab, for people who never open a terminal: a game, and the tabs that work on its draft.

import { get, server } from "../api.js";
import { dropdown, topBar } from "../frame.js";
import { loadStyles } from "../games.js";
import { h, patch, put } from "../kit.js";
import { rulesButton } from "../pages/rules.js";
import { ownerToken, recall, remember } from "../prefs.js";
import { errorBox } from "../ui.js";
import { draftBar } from "./bar.js";
import { Draft } from "./draft.js";
import { Playtest } from "./playtest.js";
import { presenceNotice, REPLACED } from "./presence.js";
import { SetupForm } from "./setup_form.js";
import { Versions } from "./versions.js";

/** @import { GameInfo } from "../api.js" */
/** @typedef {{parts: HTMLElement[], refresh?: () => unknown}} Contents */

const NOT_OWNER =
  "The lab uses this server's processor, so it opens only through the owner link. Rumpus prints that link each time it starts.";

/** @type {Record<string, (studio: Studio) => Promise<Contents>>} */
const TABS = {
  async Edit({ draft }) {
    const { Editor } = await import("./editor/editor.js");
    return { parts: [new Editor(draft).element] };
  },
  async Versions(studio) {
    const versions = new Versions(studio.draft, (tab) => studio.turnTo(tab));
    return { parts: [versions.element], refresh: () => versions.refresh() };
  },
  async Playtest({ draft, games }) {
    const form = new SetupForm(draft);
    const playtest = new Playtest(draft, games);
    return {
      parts: [form.element, playtest.element],
      refresh: () => Promise.all([form.draw(), playtest.refresh()]),
    };
  },
};

export async function show() {
  if (!server.owner) {
    const notice = h("p", { class: "notice" }, ownerToken() ? REPLACED : NOT_OWNER);
    return put(document.body, topBar("Lab", "/"), h("main", { class: "page narrow" }, notice));
  }
  const styles = ["lab", "versions"].map((name) => loadStyles(`/static/lab/${name}.css`));
  /** @type {[{games: GameInfo[]}, ...unknown[]]} */
  const [{ games }] = await Promise.all([get("/games"), ...styles]);
  const [rules, main] = [h("div"), h("main", { class: "page lab" })];
  /** @type {Map<GameInfo, Studio>} */
  const studios = new Map();
  let chosen = games.find(({ id }) => id === recall("lab", "")) ?? games[0];
  const choose = async (/** @type {GameInfo} */ game) => {
    chosen = game;
    remember("lab", game.id);
    put(main);
    try {
      const studio = studios.get(game) ?? new Studio(await Draft.of(game), games);
      if (game !== chosen) return;
      studios.set(game, studio);
      put(
        rules,
        rulesButton(game, () => studio.draft.options),
      );
      put(main, studio.element);
      await studio.turnTo(recall("lab.tab", ""));
    } catch (error) {
      put(main, errorBox(error));
    }
  };
  /** @type {[GameInfo, string][]} */
  const titles = games.map((game) => [game, game.title]);
  const picker = dropdown(titles, chosen, choose);
  picker.setAttribute("aria-label", "Game");
  const top = topBar("Lab", "/", picker, rules);
  top.classList.add("lab-top");
  await choose(chosen);
  const catchUp = async () => {
    await Promise.all([...studios.values()].map(({ draft }) => draft.keeper.catchUp()));
    const studio = studios.get(chosen);
    await (studio ? studio.refresh() : choose(chosen));
  };
  const retry = () => {
    for (const { draft } of studios.values()) draft.keeper.send();
  };
  put(document.body, top, presenceNotice(catchUp, retry), main);
}

/** One game's tabs. Each is made when it is first opened, and then stays as it was left. */
class Studio {
  #tabs = h("div", { class: "lab-tabs", role: "tablist", "aria-label": "Lab" });
  /** @type {Map<string, Promise<Contents>>} */
  #made = new Map();
  tab = "";

  /**
   * @param {Draft} draft
   * @param {GameInfo[]} games
   */
  constructor(draft, games) {
    this.draft = draft;
    this.games = games;
    this.names = Object.keys(TABS).filter((name) => name !== "Edit" || draft.game.sheets.length);
    this.panels = this.names.map((name) =>
      h("div", { class: "stack", role: "tabpanel", "aria-label": name, hidden: true }),
    );
    const head = h("div", { class: "lab-head" }, this.#tabs, draftBar(draft));
    this.element = h("div", { class: "stack" }, head, this.panels);
  }

  /** @param {string} wanted */
  async turnTo(wanted) {
    const usual = this.names.includes("Edit") ? "Edit" : "Playtest";
    const name = this.names.includes(wanted) ? wanted : usual;
    if (name === wanted) remember("lab.tab", name);
    if (name !== this.tab) scrollTo(0, 0);
    this.tab = name;
    this.#drawTabs();
    const panel = this.panels[this.names.indexOf(name)];
    for (const one of this.panels) one.hidden = one !== panel;
    const making = this.#made.get(name) ?? TABS[name](this);
    this.#made.set(name, making);
    try {
      const { parts, refresh } = await making;
      patch(panel, parts);
      await refresh?.();
    } catch (error) {
      this.#made.delete(name);
      put(panel, errorBox(error));
    }
  }

  refresh() {
    return this.turnTo(this.tab);
  }

  #drawTabs() {
    const { names } = this;
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = (names.indexOf(this.tab) + step) % names.length;
      this.turnTo(names[next]);
      /** @type {HTMLElement} */ (this.#tabs.children[next]).focus();
    };
    const tab = (/** @type {string} */ name) => {
      const isOpen = name === this.tab;
      const state = { "aria-selected": String(isOpen), tabindex: isOpen ? 0 : -1 };
      const onclick = () => this.turnTo(name);
      return h("button", { type: "button", role: "tab", ...state, onclick, onkeydown }, name);
    };
    patch(this.#tabs, names.map(tab));
  }
}
