// The lab's runs: ordering one, and the list that follows them.

import { get, post } from "../api.js";
import { h, patch } from "../kit.js";
import { ownerToken } from "../prefs.js";
import { button } from "../ui.js";
import { same } from "./draft.js";
import { isOver, RunCard } from "./run_card.js";
import { setupOf } from "./saved.js";

/** @import { GameInfo } from "../api.js" */
/** @import { Run } from "./run_card.js" */
/** @import { Named, Saved } from "./saved.js" */

const POLL = 500;
const PAGE = 10;

/** The run that was just ordered, which the list is to bring into view. */
let awaited = "";

/**
 * Queues a run. It appears on the Playtest tab.
 * @param {GameInfo} game
 * @param {(Named | Saved)[]} setups
 * @param {object} question
 */
export async function order(game, setups, question) {
  // Two versions with all their pictures would not fit in one request.
  const versions = setups.map((setup) => ("id" in setup ? { saved: setup.id } : setupOf(setup)));
  const body = { game: game.id, versions, ...question };
  awaited = (await post("/lab/runs", body, ownerToken())).id;
}

/**
 * Asks what changed from one whole set-up to another.
 * @param {GameInfo} game
 * @param {Named | Saved} before
 * @param {Named | Saved} after
 * @param {object} [question] how hard to look, if not to suit the question
 */
export async function orderComparison(game, before, after, question = {}) {
  if (same(setupOf({ ...before, name: "" }), setupOf({ ...after, name: "" }))) {
    throw new Error(
      `This version is the same as “${before.name}”. Change something, or compare it with another.`,
    );
  }
  await order(game, [before, after], { kind: "compare", games: null, ...question });
}

/** One game's runs, with any other's that hold up the queue or that no game's tab would show. */
export class Runs {
  #list = h("div", { class: "stack" });
  #timer = 0;
  #asked = 0;
  #shown = PAGE;
  /** @type {Run[]} */
  #runs = [];
  /** @type {Map<string, RunCard>} */
  #cards = new Map();
  element = h("section", { class: "stack", id: "runs" }, h("h2", {}, "Results"), this.#list);

  /**
   * @param {GameInfo} game
   * @param {GameInfo[]} games
   */
  constructor(game, games) {
    this.game = game;
    this.games = games;
  }

  refresh() {
    return this.#update(() => get("/lab/runs", ownerToken()));
  }

  /** @param {Run} run */
  reveal({ id }) {
    awaited = id;
  }

  /** The list may be long, so only the runs in hand are asked for. */
  #poll() {
    const latest = (/** @type {Run} */ run) =>
      isOver(run) ? run : get(`/lab/runs/${run.id}`, ownerToken());
    return this.#update(() => Promise.all(this.#runs.map(latest)));
  }

  /** @param {() => Promise<Run[]>} fetchRuns */
  async #update(fetchRuns) {
    clearTimeout(this.#timer);
    const asked = ++this.#asked;
    const runs = await fetchRuns().catch(() => null);
    if (asked !== this.#asked) return;
    if (!runs) {
      this.#timer = setTimeout(() => this.refresh(), 4 * POLL);
      return;
    }
    this.#runs = runs;
    this.#draw();
    if (!runs.every(isOver)) this.#timer = setTimeout(() => this.#poll(), POLL);
  }

  #draw() {
    const gameOf = (/** @type {Run} */ run) => this.games.find(({ id }) => id === run.game);
    const runs = this.#runs.filter(
      (run) => run.game === this.game.id || !isOver(run) || !gameOf(run),
    );
    const cards = runs.slice(0, this.#shown).map((run) => {
      const card = this.#cards.get(run.id) ?? new RunCard(run, gameOf(run), this);
      if (card.run !== run || !this.#cards.has(run.id)) card.draw(run);
      this.#cards.set(run.id, card);
      return card.element;
    });
    const older = runs.length - cards.length;
    const showOlder = () => {
      this.#shown += PAGE;
      this.#draw();
    };
    const others = this.#runs.length - runs.length;
    const note = (/** @type {string} */ words) => h("p", { class: "muted" }, words);
    patch(
      this.#list,
      cards,
      !runs.length && note("Bots play your version many times, and what they find appears here."),
      older > 0 && button("", showOlder, `Show older runs (${older})`),
      others > 0 && note("To see another game's runs, pick it at the top of the page."),
    );
    const fresh = this.#cards.get(awaited);
    if (!fresh) return;
    fresh.element.scrollIntoView({ block: "nearest" });
    awaited = "";
  }
}
