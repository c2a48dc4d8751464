// A finished game, step by step from any seat's side, with the chart of who was winning.

import { API, get } from "../api.js";
import { dropdown } from "../frame.js";
import { loadGame } from "../games.js";
import { h, patch, put } from "../kit.js";
import { showBook } from "../pages/rules.js";
import { keysOf, pauses } from "../prefs.js";
import { fixturesOf, loadBoard, sleep } from "../table/load_board.js";
import { LogPanel, lend } from "../table/log.js";
import { Screen } from "../table/screen.js";
import { attempt, button, dialog, errorBox, icon, iconButton } from "../ui.js";
import { measureOf, reviewChart } from "./chart.js";
import { Frames } from "./frames.js";

/** @import { Book, GameInfo, Review, Snapshot } from "../api.js" */
/** @import { Board } from "../board.js" */

const BETWEEN_STEPS = 250;
const LETTERS_TOLD = 120; // what the prompt holds on a phone; the log has the rest
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {string} id */
export async function show(id) {
  /** @type {Snapshot} */
  const table = await get(`/tables/${id}`);
  const [game, book] = await Promise.all([loadGame(table.game), get(`/tables/${id}/rules`)]);
  const [own] = Object.keys(keysOf(id).seats).map(Number);
  const viewer = new Viewer(game, table, await Frames.load(id, own ?? null), book);
  await viewer.begin();
}

class Viewer {
  step = 0;
  playing = false;
  log = new LogPanel();
  counter = h("span", { id: "step" });
  review = h("div", { class: "reviewing", id: "review", tabindex: 0 });
  mark = (/** @type {number} */ _) => {};
  /** @type {Board | null} */
  board = null;
  #shown = -1;
  #queue = Promise.resolve();

  /**
   * @param {GameInfo} game
   * @param {Snapshot} table
   * @param {Frames} frames
   * @param {Book} book
   */
  constructor(game, table, frames, book) {
    this.game = game;
    this.table = table;
    this.frames = frames;
    this.slider = h("input", {
      class: "grow",
      type: "range",
      max: frames.steps,
      value: 0,
      "aria-label": "Step",
    });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.player = iconButton("play", "Play", () => void this.toggle(), "primary");
    this.screen = new Screen(game.title, book, "replay");
    put(
      this.screen.nav,
      button(
        "quiet tool small-screen",
        () => lend("Review", this.review),
        icon("chart"),
        "Chances",
      ),
      iconButton("menu", "Menu", () => dialog("Menu", this.menu(book))),
    );
    put(this.screen.actions, this.transport());
    put(
      this.screen.tools,
      h("a", { class: "btn quiet tool", href: `/t/${table.id}` }, icon("flag"), "Result"),
    );
    put(this.screen.side, this.review, this.log.element);
    addEventListener("keydown", ({ key, target }) => {
      if (key in KEYS && target === document.body) this.skip(KEYS[key]);
    });
  }

  transport() {
    return h(
      "div",
      { class: "transport" },
      h("div", { class: "row scrub" }, this.slider, this.counter),
      h(
        "div",
        { class: "row" },
        iconButton("first", "To the start", () => this.jump(0)),
        iconButton("left", "Step back", () => void this.skip(-1)),
        this.player,
        iconButton("right", "Step on", () => void this.skip(1)),
        iconButton("last", "To the end", () => this.jump(this.frames.steps)),
      ),
    );
  }

  /** @param {Book} book */
  menu(book) {
    /** @type {[number | null, string][]} */
    const sides = this.table.seats.map(({ name }, seat) => [seat, `As ${name}`]);
    const choose = (/** @type {number | null} */ seat) =>
      attempt(async () => {
        this.frames = await Frames.load(this.table.id, seat);
        this.#shown = -1;
        await this.go(this.step);
      });
    const side = dropdown([[null, "As a spectator"], ...sides], this.frames.seat, choose);
    side.setAttribute("aria-label", "Whose side to watch from");
    const record = { class: "btn", href: `${API}/tables/${this.table.id}/record` };
    return [
      side,
      button("small-screen", () => lend("Game log", this.log.element), icon("list"), "Log"),
      button("", () => showBook(this.game, book), icon("book"), "How to play"),
      h("a", record, icon("download"), "Download the record"),
    ];
  }

  async begin() {
    const refuse = async () => false;
    const pause = async (/** @type {number} */ milliseconds) => {
      if (pauses() && this.step === this.#shown) await sleep(milliseconds);
    };
    const actions = { play: refuse, undo: refuse, preview: async () => null, pause };
    const silent = { ask: () => {}, explain: async () => {} };
    const fixtures = await fixturesOf(this.table);
    this.board = await loadBoard(this.game, this.screen, fixtures, { ...actions, ...silent });
    await this.go(0);
    put(
      this.review,
      h("p", { class: "row" }, h("span", { class: "spinner" }), "Reviewing the game…"),
    );
    try {
      /** @type {Review} */
      const review = await get(`/tables/${this.table.id}/review`);
      for (const swing of review.swings) swing.text = (await this.gist(swing.step)) || swing.text;
      const chart = reviewChart(review, this.frames.seat, (step) => {
        this.review.closest("dialog")?.close();
        this.jump(step);
      });
      put(this.review, h("h2", {}, measureOf(review).title), chart.element);
      this.mark = chart.mark;
      this.mark(this.step);
    } catch (error) {
      put(this.review, errorBox(error));
    }
  }

  /**
   * How a move began and how it ended, as the viewer read it.
   * @param {number} step
   */
  async gist(step) {
    const told = (await this.frames.frame(step)).log.map(({ text }) => text).filter(Boolean);
    return (told.length > 2 ? [told[0], "…", told.at(-1)] : told).join(" ");
  }

  /** @param {number} step */
  jump(step) {
    this.setPlaying(false);
    return this.go(step);
  }

  /**
   * Goes to the next step that shows something, passing over the silent ones.
   * @param {number} direction
   */
  async skip(direction) {
    return this.jump(await this.frames.nextTold(this.step, direction));
  }

  async toggle() {
    this.setPlaying(!this.playing);
    if (this.playing && this.step === this.frames.steps) await this.go(0);
    while (this.playing && this.step < this.frames.steps) {
      await this.go(await this.frames.nextTold(this.step, 1));
      await sleep(BETWEEN_STEPS);
    }
    this.setPlaying(false);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    patch(this.player, icon(playing ? "pause" : "play"));
    this.player.title = playing ? "Pause" : "Play";
    this.player.setAttribute("aria-label", this.player.title);
  }

  /** @param {number} step */
  go(step) {
    this.step = step;
    this.slider.value = String(step);
    this.#queue = this.#queue.then(() => attempt(() => this.draw()));
    return this.#queue;
  }

  async draw() {
    const { step, frames } = this;
    if (step === this.#shown) return;
    const frame = await frames.frame(step);
    const isNext = this.#shown >= 0 && step === (await frames.nextTold(this.#shown, 1));
    this.#shown = step;
    frames.lookAhead(step);
    this.screen.showGoal(frame.goal, true);
    // After a jump the board is set first, so that the move plays out from where it was made.
    if (!isNext && step > 0) {
      await this.board?.update(await frames.frame(step - 1), [], frames.logUpTo(step - 1));
    }
    await this.board?.update(frame, frame.log, frames.logUpTo(step));
    this.screen.showGoal(frame.goal);
    const told = frames.logUpTo(step).filter(({ text }) => text);
    const latest = told.filter((entry) => entry.step === told.at(-1)?.step).map(({ text }) => text);
    const [move = "", ...effects] = step
      ? latest
      : ["Press play to watch the game again. The chart of chances shows what decided it."];
    const fitting = effects.filter(
      (_, at) => latest.slice(0, at + 2).join(" ").length <= LETTERS_TOLD,
    );
    this.screen.prompt.await(frame.seats, frame.mover);
    if (frame.result) this.screen.prompt.say(frame.result.text);
    else this.screen.prompt.say(move, { note: fitting.join(" ") });
    this.log.show(frames.logUpTo(step), this.board);
    this.counter.textContent = `${step} / ${frames.steps}`;
    this.mark(step);
  }
}
