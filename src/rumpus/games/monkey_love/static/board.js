// The table for Monkeys Need Love Too: rivals at the top, the stage, then you and your hand.

import { h, patch, put } from "/static/kit.js";
import { EventPlayer } from "./event_player.js";
import { question } from "./question.js";
import { Scene } from "./scene.js";
import { ownPanel, rivalTile } from "./seats.js";
import { stage } from "./stage.js";
import { tray } from "./tray.js";

/** @import { Board } from "/static/board.d.ts" */
/** @import { Entry, Offer, Snapshot, Table, View } from "./types.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  /** @type {Layout | null} */
  let layout = null;
  return {
    update(snapshot, events, log) {
      if (layout?.viewer !== snapshot.seat) {
        layout = new Layout(table, snapshot);
        put(root, layout.element);
        return layout.update(snapshot, [], log);
      }
      return layout.update(snapshot, events, log);
    },
    handles: () => true,
    highlight: (offer) => layout?.scene.pointOut(/** @type {Offer} */ (offer)),
  };
}

class Layout {
  /**
   * @param {Table} table
   * @param {Snapshot} snapshot
   */
  constructor(table, snapshot) {
    const rivals = snapshot.seats.length - (snapshot.seat === null ? 0 : 1);
    this.viewer = snapshot.seat;
    this.scene = new Scene(table, snapshot, () => this.draw());
    this.element = h("div", { class: "monkey-love", style: { "--rivals": rivals } });
    this.eventPlayer = new EventPlayer(this.scene, this.element);
  }

  draw() {
    const { scene, viewer, element } = this;
    const { seats } = scene.snapshot;
    scene.putDownIfMoved();
    // Rivals read in the order that they play after you.
    const first = viewer === null ? 0 : viewer + 1;
    const rivals = seats.map((_, at) => (first + at) % seats.length).filter((at) => at !== viewer);
    patch(
      element,
      h(
        "div",
        { class: "ml-rivals", "data-pointed": scene.pointed().part === "rivals" },
        rivals.map((seat) => rivalTile(scene, seat)),
      ),
      stage(scene),
      viewer !== null && ownPanel(scene, viewer),
      tray(scene),
      [...element.querySelectorAll(".ml-flight")],
    );
    scene.table.ask(question(scene));
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Entry[]} events
   * @param {Entry[]} log
   */
  async update(snapshot, events, log) {
    const { scene } = this;
    const before = scene.snapshot;
    Object.assign(scene, { snapshot, log, hinted: null });
    if (events.length) await this.eventPlayer.play(log.length - events.length);
    Object.assign(scene, { view: snapshot.view, told: log.length });
    if (decision(snapshot) !== decision(before)) {
      scene.putDown();
      Object.assign(scene, { rival: null, releasing: false, page: 0 });
    }
    this.draw();
  }
}

/**
 * Tells one decision of the viewer's from the next.
 * @param {Snapshot} snapshot
 */
function decision({ moves, view }) {
  const isAsked = moves.some(({ anytime }) => !anytime);
  return isAsked ? `${view.round} ${view.step} ${view.chain.length}` : "";
}
