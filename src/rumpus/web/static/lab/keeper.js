// Sends a draft to the server as it changes, and holds on to it until it has arrived.

import { call, get, Refusal, requestId } from "../api.js";
import { keepForm, keptForm } from "../kept_forms.js";
import { ownerToken } from "../prefs.js";
import { toast } from "../ui.js";

/** @typedef {import("../api.js").Setup & {base: string | null}} Kept */

const PAUSE = 400;
const AWAY = "They will be kept once the server is back.";

export class Keeper {
  /** Why the server does not have the draft as it stands, if it has refused it. */
  trouble = "";
  onTrouble = () => {};
  #writer = requestId();
  #edits = 0;
  /** @type {Kept | null} */
  #unsent = null;
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {string} game
   * @param {(kept: Kept) => Promise<void>} onOvertaken given the draft that another window has kept
   */
  constructor(game, onOvertaken) {
    this.path = `/drafts/${game}`;
    this.onOvertaken = onOvertaken;
  }

  /**
   * The draft to carry on with. A change that a reload cut off waited in the browser.
   * @returns {Promise<Kept | null>}
   */
  async start() {
    const kept = await get(this.path, ownerToken());
    if (kept.fault) toast(kept.fault, "bad");
    const left = keptForm(this.path);
    keepForm(this.path, () =>
      this.#unsent ? { unsent: this.#unsent, writer: this.#writer, edits: this.#edits } : {},
    );
    // beyond the floor: with no warning, the bar has still said where the changes are
    addEventListener("beforeunload", (event) => this.trouble && event.preventDefault());
    this.#edits = kept.edits;
    // One of its changes may have been on the way. More than that, and it is out of date.
    const isStale = kept.writer === left.writer && kept.edits > left.edits + 1;
    if (!left.unsent || isStale) return kept.edits ? kept : null;
    [this.#writer, this.#edits] = [left.writer, left.edits];
    this.keep(left.unsent);
    return left.unsent;
  }

  /** @param {Kept} draft */
  keep({ players, options, content, loadouts, base }) {
    this.#unsent = { players, options, content, loadouts, base };
    this.send();
  }

  /** Send what is waiting. After a refusal, it waits for the next change or the next call. */
  send() {
    if (this.#unsent) this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  /** Wait until the server has the draft as it stands. */
  async arrive() {
    await this.send();
    if (this.trouble)
      throw new Error(`Your latest changes are only in this window. ${this.trouble}`);
  }

  async #sendAll() {
    try {
      while (this.#unsent) {
        await this.#put(this.#unsent);
        this.#report("");
        await new Promise((resolve) => setTimeout(resolve, PAUSE));
      }
    } catch (error) {
      const { code, message } = /** @type {Refusal} */ (error);
      this.#report(code === "offline" ? AWAY : message);
    }
    this.#sending = null;
  }

  /** Take up whatever another window has kept since this one last looked. */
  async catchUp() {
    await this.send();
    const seen = this.#edits;
    const kept = await get(this.path, ownerToken());
    if (!this.#unsent && seen === this.#edits && kept.edits > seen) await this.#giveWay(kept);
  }

  /** @param {Kept} draft */
  async #put(draft) {
    try {
      const body = { ...draft, writer: this.#writer, edits: this.#edits };
      this.#edits = (await call("PUT", this.path, body, ownerToken())).edits;
      if (this.#unsent === draft) this.#unsent = null;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "conflict")) throw error;
      await this.#giveWay(await get(this.path, ownerToken()));
    }
  }

  /** @param {Kept & {edits: number}} kept */
  async #giveWay(kept) {
    await this.onOvertaken(kept);
    // Sending it back would have the two windows overtake each other for ever.
    [this.#unsent, this.#edits] = [null, kept.edits];
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onTrouble();
  }
}
