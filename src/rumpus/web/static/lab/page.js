// The lab, for people who never open a terminal: pick a game, and work on its draft.

import { get, server } from "../api.js";
import { dropdown, topBar } from "../frame.js";
import { loadStyles } from "../games.js";
import { h, put } from "../kit.js";
import { rulesButton } from "../pages/rules.js";
import { ownerToken, recall, remember } from "../prefs.js";
import { button, errorBox } from "../ui.js";
import { Draft } from "./draft.js";
import { presenceNotice, REPLACED } from "./presence.js";
import { Tabs } from "./tabs.js";

/** @import { GameInfo } from "../api.js" */

const NOT_OWNER =
  "The lab uses this server's processor, so it opens only through the owner link. Rumpus prints that link each time it starts.";

export async function show() {
  if (!server.owner) {
    const notice = h("p", { class: "notice" }, ownerToken() ? REPLACED : NOT_OWNER);
    return put(document.body, topBar("Lab", "/"), h("main", { class: "page narrow" }, notice));
  }
  const styles = ["lab", "versions"].map((name) => loadStyles(`/static/lab/${name}.css`));
  /** @type {[{games: GameInfo[]}, ...unknown[]]} */
  const [{ games }] = await Promise.all([get("/games"), ...styles]);
  const lab = new Lab(games);
  await lab.choose(lab.game);
}

class Lab {
  #rules = h("div");
  #main = h("main", { class: "page lab" });
  /** @type {Map<GameInfo, Tabs>} */
  #opened = new Map();
  /** @type {Set<GameInfo>} */
  #opening = new Set();

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.games = games;
    this.game = games.find(({ id }) => id === recall("lab", "")) ?? games[0];
    /** @type {[GameInfo, string][]} */
    const titles = games.map((game) => [game, game.title]);
    const picker = dropdown(titles, this.game, (game) => this.choose(game));
    picker.setAttribute("aria-label", "Game");
    const top = topBar("Lab", "/", picker, this.#rules);
    top.classList.add("lab-top");
    const presence = presenceNotice(
      () => this.#catchUp(),
      () => this.#keepers.map((keeper) => keeper.send()),
    );
    put(document.body, top, presence, this.#main);
    addEventListener("keydown", (event) => this.#undoByKey(event));
  }

  get #keepers() {
    return [...this.#opened.values()].map(({ draft }) => draft.keeper);
  }

  /** @param {GameInfo} game */
  async choose(game) {
    this.game = game;
    remember("lab", game.id);
    put(this.#main, h("div", { class: "centred" }, h("span", { class: "spinner" })));
    if (this.#opening.has(game)) return;
    try {
      const tabs = this.#opened.get(game) ?? new Tabs(await this.#draftOf(game), this.games);
      this.#opened.set(game, tabs);
      if (game !== this.game) return;
      const options = () => tabs.draft.options;
      put(this.#rules, rulesButton(game, options));
      put(this.#main, tabs.element);
      await tabs.turnTo(recall("lab.tab", ""));
    } catch (error) {
      const again = button("", () => this.choose(game), "Try again");
      if (game === this.game)
        put(this.#main, h("div", { class: "centred" }, errorBox(error), again));
    }
  }

  /** @param {GameInfo} game */
  #draftOf(game) {
    this.#opening.add(game);
    return Draft.of(game).finally(() => this.#opening.delete(game));
  }

  async #catchUp() {
    await Promise.all(this.#keepers.map((keeper) => keeper.catchUp()));
    await this.#opened.get(this.game)?.refresh();
  }

  /**
   * A field that is being typed in has an undo of its own.
   * @param {KeyboardEvent} event
   */
  #undoByKey(event) {
    const draft = this.#opened.get(this.game)?.draft;
    const isTaken = document.querySelector("dialog, textarea:focus, input:read-write:focus");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTaken) return;
    event.preventDefault();
    if (event.shiftKey) draft?.redo();
    else draft?.undo();
  }
}
