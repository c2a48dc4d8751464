// Tells events one after another, slowly enough to follow: a line, a card, things in flight.

import { h } from "/static/kit.js";
import { picture } from "./cards.js";
import { applyEvent } from "./running_counts.js";
import { beatsOf, RECENT } from "./story.js";

/** @import { Scene } from "./scene.js" */
/** @import { Entry, Pass } from "./types.d.ts" */

const FLIGHT = 550;
const SUSPENSE = 700;
const USUAL_PAUSE = 600;

/** @type {Record<string, number>} Milliseconds for which each kind of event holds the stage. */
const PAUSES = {
  turn: 200,
  draw: 400,
  feed: 350,
  discard: 250,
  wake: 300,
  monkey: 950,
  action: 1400,
  cancel: 1400,
  cancelled: 900,
  turned: 1300,
  lasts: 800,
  expires: 900,
  "hands-pass": 1300,
  glimpse: 1400,
  salvage: 1100,
  roll: 1000,
  throw: 450,
  misses: 1100,
  skip: 1100,
  knockout: 1100,
  alarm: 1900,
  fate: 2300,
  escape: 1000,
  caught: 1200,
  "false-alarm": 1800,
};

/** What befalls the viewer is left in view for longer. */
const GRAVE = ["skip", "knockout"];

export class EventPlayer {
  /**
   * @param {Scene} scene
   * @param {HTMLElement} board
   */
  constructor(scene, board) {
    this.scene = scene;
    this.board = board;
  }

  /** @param {number} start where the new events begin in the log */
  async play(start) {
    const { scene } = this;
    const { table, snapshot, log } = scene;
    const beats = beatsOf(scene, start - RECENT, log.length).filter(({ last }) => last >= start);
    Object.assign(scene, { telling: true, told: start, view: structuredClone(scene.view) });
    for (const { kind, first, last } of beats) {
      if (kind === "fate") await table.pause(SUSPENSE);
      const events = log.slice(Math.max(first, start), last + 1);
      const flights = table.animate ? this.flights(events[0]) : [];
      for (const event of events) applyEvent(scene.view, event, table.catalog, snapshot.seat);
      scene.told = last + 1;
      scene.redraw();
      for (const launch of flights) launch();
      const isYourMove = scene.told === log.length && snapshot.moves.some((one) => !one.anytime);
      const isGrave = GRAVE.includes(kind) && events[0].data.seat === snapshot.seat;
      // A run that an earlier update began has had its pause.
      if (isYourMove || first < start) continue;
      await table.pause((PAUSES[kind] ?? USUAL_PAUSE) * (isGrave ? 2 : 1));
    }
    scene.telling = false;
  }

  /**
   * What flies where. It is measured before the board is redrawn, and launched after.
   * @param {Entry} event
   */
  flights({ kind, data }) {
    const seat = (/** @type {number | null} */ at, part = "") =>
      at === null ? ".ml-spot" : `.ml-seat[data-seat="${at}"] ${part}`;
    const purse = (/** @type {number | null} */ at) => seat(at, ".ml-bananas");
    const troop = (/** @type {number | null} */ at) => seat(at, ".ml-troop");
    const hand = (/** @type {number} */ at) =>
      at === this.scene.snapshot.seat ? ".ml-tray" : seat(at);
    switch (kind) {
      case "draw":
        return [
          this.flight("back-poo", ".ml-spot", seat(data.seat, ".ml-stats"), data.count),
          this.flight("sign-banana", ".ml-spot", purse(data.seat), data.bananas.length),
        ];
      case "monkey":
        return [this.flight(`face-${data.card}`, ".ml-spot", troop(data.seat))];
      case "action":
      case "turned":
        return [this.flight(`card-${data.card}`, seat(data.seat), seat(data.target))];
      case "lasts":
        return [this.flight(`card-${data.card}`, ".ml-spot", seat(data.seat, ".ml-foot"))];
      case "acts":
        return [this.flight(`card-${data.card}`, seat(data.seat, ".ml-foot"), ".ml-spot")];
      case "expires":
        return [this.flight(`card-${data.cards[0]}`, seat(data.seat, ".ml-foot"), ".ml-spot")];
      case "bananas":
        return [this.flight("sign-banana", purse(data.from), purse(data.to), data.amount)];
      case "monkey-moves":
        return [this.flight(`face-${data.card}`, troop(data.from), troop(data.to))];
      case "cards-move":
        return [this.flight("back-poo", seat(data.from), seat(data.to), data.count)];
      case "hands-pass":
        return /** @type {Pass[]} */ (data.passes).map(({ from, to, count }) =>
          this.flight("back-poo", hand(from), hand(to), count),
        );
      case "look":
        return [this.flight("sign-cards", hand(data.target), seat(data.seat))];
      case "salvage":
        return [this.flight(`card-${data.card}`, ".ml-spot", hand(data.seat))];
      case "feed":
        return [this.flight("sign-banana", purse(data.seat), troop(data.seat), data.cost)];
      case "bribe":
        return [this.flight("sign-banana", purse(data.seat), ".ml-spot", data.cost)];
      case "throw":
        return [this.flight("sign-peel", purse(data.seat), troop(data.target), 2)];
      case "roll":
        return data.why === "rocks" ? [this.flight("sign-rock", seat(data.seat), ".ml-spot")] : [];
      default:
        return [];
    }
  }

  /**
   * @param {string} art
   * @param {string} from
   * @param {string} to
   * @param {number} [copies]
   */
  flight(art, from, to, copies = 1) {
    const [start, end] = [this.middle(from), this.middle(to)];
    return () => {
      for (let copy = 0; copy < Math.min(copies, 5); copy++) {
        const thing = picture(this.scene.table, art, "ml-flying");
        const holder = h("span", { class: "ml-flight" }, thing);
        this.board.append(holder);
        const path = [
          { translate: start, scale: 0.6, rotate: "-25deg", opacity: 0 },
          { scale: 1.25, opacity: 1, offset: 0.3 },
          { opacity: 1, offset: 0.85 },
          { translate: end, scale: 0.7, rotate: "15deg", opacity: 0 },
        ];
        const timing = { duration: FLIGHT, delay: copy * 70, easing: "ease-in-out" };
        holder.animate(path, timing).onfinish = () => holder.remove();
      }
    };
  }

  /** @param {string} selector */
  middle(selector) {
    const frame = this.board.getBoundingClientRect();
    const box = this.board.querySelector(selector)?.getBoundingClientRect() ?? frame;
    return `${box.x + box.width / 2 - frame.x}px ${box.y + box.height / 2 - frame.y}px`;
  }
}
