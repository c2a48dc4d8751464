// The board of Pirate Party on Ninja Island.

import { h, put } from "/static/kit.js";
import { Choices } from "./choices.js";
import { Panel } from "./panel.js";
import { Sea } from "./sea.js";
import { Story } from "./story.js";

/** @import { Board, LogEntry, Snapshot, Table } from "/static/board" */
/** @import { Catalog, Offer, View } from "./types" */

/**
 * @typedef {object} Controls
 * @property {(offer: Offer) => void} play
 * @property {(offer: Offer) => void} select the figures that would make this move
 * @property {(offer: Offer) => string} odds the viewer's chance in its fight, once known
 */

const HEX_MASTER = 0;

/**
 * @param {HTMLElement} root
 * @param {Table<Catalog>} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  /** @type {{snapshot: Snapshot<View>, story: Story, sea: Sea} | null} */
  let game = null;
  let choices = new Choices([]);
  let hinted = "";
  /** The pirates' chance after each move that has been asked about. @type {Map<string, number>} */
  let chances = new Map();
  let asked = 0;

  /** @type {Controls} */
  const controls = {
    play: (offer) => void table.play(offer.move),
    select(offer) {
      choices.selected = offer;
      draw();
    },
    odds(offer) {
      if (!chances.has(offer.move) && leadsToDice(offer)) void askOdds(offer.move);
      const chance = chances.get(offer.move) ?? Number.NaN;
      if (Number.isNaN(chance)) return "";
      return `win ${percent(game?.snapshot.seat === HEX_MASTER ? 1 - chance : chance)}`;
    },
  };
  const panel = new Panel(table.catalog, table.options.abilities, controls);
  const frame = h("div", { class: "pirate-party" });
  const resizing = new ResizeObserver(draw);
  put(root, frame);

  function draw() {
    if (!game) return;
    game.sea.draw(game.story.view, choices);
    panel.draw(game.story, choices, game.snapshot.seats);
    frame.dataset.asking = String(asked > 0);
    if (hinted) frame.querySelector(`[data-move="${hinted}"]`)?.classList.add("hinted");
  }

  /** @param {Offer} offer */
  function leadsToDice({ target }) {
    const view = game?.story.view;
    if (!view || view.fight) return Boolean(view);
    if (target.to === null || !/^(move|sneak|fight)/.test(target.verb)) return false;
    const hex = view.hexes[target.to];
    if (target.verb === "sneak") return view.party.some((pirate) => pirate.hex === target.to);
    return hex.boss || hex.ninjas > 0;
  }

  /** @param {string} move */
  async function askOdds(move) {
    const answers = chances.set(move, Number.NaN);
    asked += 1;
    const answer = await table.preview(move).catch(() => null);
    asked -= 1;
    if (answer) answers.set(move, answer.win);
    if (!asked && !game?.story.latest) draw();
  }

  /**
   * @param {Snapshot<View>} snapshot
   * @param {LogEntry[]} events
   */
  async function update(snapshot, events) {
    if (!game) {
      game = { snapshot, story: new Story(snapshot.view), sea: new Sea(snapshot.view, controls) };
      put(frame, game.sea.element, panel.element);
      resizing.observe(game.sea.element);
    }
    const before = game.snapshot;
    const samePosition = JSON.stringify(before.view) === JSON.stringify(snapshot.view);
    game.snapshot = snapshot;
    if (!events.length && samePosition && snapshot.moves.length === choices.offers.length) {
      return draw(); // such as a line of chat, which must not drop the selection
    }
    [choices, chances, hinted] = [new Choices([]), new Map(), ""];
    if (!events.length && !samePosition) game.story = new Story(snapshot.view);
    for (const [index, event] of events.entries()) {
      const pause = game.story.follow(event);
      game.sea.pieces.follow(event);
      draw();
      // The last event stays on show anyway while the viewer thinks.
      const thenMine = index === events.length - 1 && snapshot.moves.length > 0;
      await table.pause(thenMine && event.kind !== "level-up" ? Math.min(pause, 500) : pause);
    }
    game.story.endOn(snapshot.view);
    choices = new Choices(/** @type {Offer[]} */ (snapshot.moves));
    draw();
  }

  return {
    update,
    handles: () => true,
    highlight(offer) {
      hinted = offer.move;
      choices.selected = choices.journeys.find((one) => one.move === hinted) ?? choices.selected;
      draw();
    },
    destroy: () => resizing.disconnect(),
  };
}

/**
 * Never rounds a doubt to a certainty.
 * @param {number} chance
 */
function percent(chance) {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}
