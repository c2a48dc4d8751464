// The version of a game that is being worked on, which all the lab's tabs share.

import { Refusal } from "../api.js";
import { toast } from "../ui.js";
import { Keeper } from "./keeper.js";
import { fetchVersion, ours, saveVersion, watchVersions } from "./saved.js";

/** @import { GameInfo, Setup } from "../api.js" */
/** @import { Kept } from "./keeper.js" */
/** @import { Named, Parts, Saved } from "./saved.js" */
/** @typedef {Parts & {base: Saved | null}} State */

const UNDO_STEPS = 200;
const ELSEWHERE = "This draft was changed in another window. Undo brings back what was here.";

/** Its parts are shared with the steps of Undo, so `change` them, and never alter them in place. */
export class Draft {
  /** @type {State} */
  #now;
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {string | undefined} */
  #lastEdit;
  /** @type {Set<(draft: Draft) => void>} */
  #watchers = new Set();

  /**
   * The draft that the server has kept for a game, or else ours.
   * @param {GameInfo} game
   */
  static async of(game) {
    const draft = new Draft(game);
    const kept = await draft.keeper.start();
    if (kept) draft.#now = await draft.#stateOf(kept);
    return draft;
  }

  /** @param {GameInfo} game */
  constructor(game) {
    this.game = game;
    this.#now = { ...partsOf(game, {}), base: null };
    this.keeper = new Keeper(game.id, async (kept) => {
      const state = await this.#stateOf(kept);
      if (same(state, this.#now)) return;
      this.#remember();
      this.#now = state;
      this.#tell();
      toast(ELSEWHERE);
    });
    watchVersions((id, listed) => {
      const follow = (/** @type {State} */ state) =>
        state.base?.id === id ? { ...state, base: listed && { ...state.base, ...listed } } : state;
      this.#past = this.#past.map(follow);
      this.#future = this.#future.map(follow);
      if (this.base?.id === id) this.#show(follow(this.#now));
    });
  }

  get players() {
    return this.#now.players;
  }

  get options() {
    return this.#now.options;
  }

  /** Rows by sheet, which may have faults. Null is ours. */
  get content() {
    return this.#now.content;
  }

  get loadouts() {
    return this.#now.loadouts;
  }

  /** The saved version that it came from. */
  get base() {
    return this.#now.base;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Whether it is just the version that it came from, or ours. */
  get isSaved() {
    return this.#isLike(this.base ?? ours(this.game));
  }

  /** The game as it comes, for the same players. */
  ours() {
    return ours(this.game, this.players);
  }

  isOurs() {
    return this.#isLike(this.ours());
  }

  /** @returns {Named} */
  value() {
    const { players, options, content, loadouts, base } = this.#now;
    const unsaved = this.isOurs() ? "Original" : "Your draft";
    const name = base && this.isSaved ? base.name : unsaved;
    return { name, players, options, content, loadouts };
  }

  /**
   * @param {Partial<Parts>} parts
   * @param {string} [edit] changes in a row with the same `edit`, such as a field's keystrokes,
   *   are undone together
   */
  change(parts, edit) {
    const state = { ...this.#now, ...parts };
    if (same(state, this.#now)) return;
    if (edit === undefined || edit !== this.#lastEdit) this.#remember();
    this.#lastEdit = edit;
    this.#show(state);
  }

  /**
   * Work on a saved version, or on any set-up, in place of this. It can be undone.
   * @param {Saved | Setup} version
   */
  open(version) {
    const state = { ...partsOf(this.game, version), base: "id" in version ? version : null };
    if (same(state, this.#now)) return;
    this.#remember();
    this.#show(state);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Keep it as a new version, which becomes its `base`. One with faults is refused.
   * @param {string} name
   */
  async save(name) {
    const sent = this.#now;
    const saved = await saveVersion(this.game, { ...sent, name });
    this.#lastEdit = undefined;
    // The server fills in what the rows left out.
    this.#show({ ...(this.#now === sent ? partsOf(this.game, saved) : this.#now), base: saved });
    return saved;
  }

  /**
   * @param {(draft: Draft) => void} watcher called after each change, whoever made it
   * @returns {() => void} stops it
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** @param {Parts} other */
  #isLike(other) {
    const defaults = Object.fromEntries(this.game.options.map((one) => [one.name, one.default]));
    const whole = (/** @type {Parts} */ { players, options, content, loadouts }) => [
      players,
      { ...defaults, ...options },
      content,
      loadouts,
    ];
    return same(whole(this.#now), whole(other));
  }

  /** @type {(from: State[], to: State[]) => void} */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.#now);
    this.#lastEdit = undefined;
    this.#show(state);
  }

  #remember() {
    this.#past = [...this.#past, this.#now].slice(-UNDO_STEPS);
    this.#future = [];
    this.#lastEdit = undefined;
  }

  /** @param {State} state */
  #show(state) {
    this.#now = state;
    this.keeper.keep({ ...state, base: state.base?.id ?? null });
    this.#tell();
  }

  #tell() {
    for (const watcher of [...this.#watchers]) watcher(this);
  }

  /**
   * @param {Kept} kept
   * @returns {Promise<State>}
   */
  async #stateOf(kept) {
    const gone = (/** @type {unknown} */ error) => {
      if (error instanceof Refusal && ["not_found", "damaged"].includes(error.code)) return null;
      throw error;
    };
    const base = kept.base ? await fetchVersion(kept.base).catch(gone) : null;
    return { ...partsOf(this.game, kept), base };
  }
}

/** @type {(game: GameInfo, setup: Setup) => Parts} */
function partsOf(game, { players, options, content, loadouts }) {
  const usual = ours(game);
  const preset = game.presets.find(({ name }) => name === options?.preset);
  const { preset: _, ...others } = options ?? usual.options;
  return {
    players: players ?? usual.players,
    options: preset ? { ...preset.options, ...others } : (options ?? usual.options),
    content: content ?? null,
    loadouts: loadouts ?? [],
  };
}

/**
 * Whether two JSON values are equal. What they share is not looked into, so a large deck is quick.
 * @type {(one: any, other: any) => boolean}
 */
export function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]))
  );
}
