// The battlefield of Monkeys With Guns.

import { h, put } from "/static/kit.js";
import { icon } from "/static/ui.js";
import { AT_AN_ENEMY, Commander } from "./field/commander.js";
import { Field } from "./field/field.js";
import { Panel } from "./field/panel.js";

/** @import { Board } from "/static/board.d.ts" */
/** @import { At, Entry, Offer, Snapshot, Table, Unit, View } from "./field/types.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  /** @type {Battle | null} */
  let battle = null;
  return {
    update(snapshot, events) {
      battle ??= new Battle(root, table, snapshot);
      return battle.update(snapshot, events);
    },
    handles: () => true,
    highlight: (offer) => battle?.highlight(/** @type {Offer} */ (offer)),
  };
}

/** @param {Unit[]} units */
const squaresOf = (units) => units.flatMap(({ figures }) => figures.map(({ at }) => at));

class Battle {
  score = h("div", { class: "mg-score" });
  telling = false;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {Snapshot} snapshot
   */
  constructor(root, table, snapshot) {
    this.commander = new Commander(table, snapshot, () => this.draw());
    this.field = new Field(this.commander);
    this.panel = new Panel(this.commander, (unit) => {
      this.field.camera.follow(squaresOf([unit]));
      this.commander.select(unit.id);
    });
    const { field, panel } = this;
    this.element = h(
      "div",
      { class: "monkey-guns" },
      this.score,
      field.element,
      field.report.element,
      panel.element,
    );
    put(root, this.element);
    const own = snapshot.view.units.filter(({ side }) => side === (snapshot.seat ?? 0));
    field.camera.begin(squaresOf(own));
    new ResizeObserver(() => field.camera.zoom(1, undefined, false)).observe(field.frame);
  }

  draw() {
    if (this.telling) return;
    const { snapshot, asking } = this.commander;
    this.element.dataset.asking = String(asking > 0);
    put(this.score, scoreboard(snapshot));
    this.field.draw();
    this.panel.draw();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Entry[]} events
   */
  async update(snapshot, events) {
    const { commander, field } = this;
    const before = commander.selected;
    if (events.length) {
      if (commander.offers.length || snapshot.seat === null) field.report.turnOver();
      commander.standBy();
      this.draw();
      this.telling = true;
      try {
        for (const event of events) await commander.table.pause(field.show(event));
      } finally {
        this.telling = false;
      }
    } else if (snapshot.version !== commander.snapshot.version) {
      field.report.hide();
    }
    commander.take(snapshot);
    const unit = commander.unit();
    if (unit && unit.id !== before) field.camera.follow(squaresOf([unit]));
    this.draw();
  }

  /** @param {Offer} offer */
  async highlight(offer) {
    const { commander, field } = this;
    const { verb, unit, at } = offer.target;
    if (unit && !commander.view.step?.unit) await commander.select(unit);
    if (at || AT_AN_ENEMY.includes(verb)) await commander.propose(offer);
    field.camera.follow(
      at ? [at] : squaresOf(commander.view.units.filter(({ id }) => id === unit)),
    );
  }
}

/** @param {Snapshot} snapshot */
function scoreboard({ view, seats }) {
  const [gold, teal] = view.sides.map(({ points, scrap, claiming }, side) =>
    h(
      "div",
      { class: `mg-side side-${side}${claiming ? " claiming" : ""}` },
      h("i"),
      h(
        "span",
        { class: "grow" },
        h("b", {}, seats[side].name),
        h("small", {}, claiming ? "about to win" : `${scrap} scrap`),
      ),
      view.points.length > 0 &&
        h(
          "span",
          {
            role: "img",
            "aria-label": `holds ${points} of the ${view.points_needed} points needed`,
          },
          icon("flag"),
          `${points}/${view.points_needed}`,
        ),
    ),
  );
  const round = view.phase === "deploy" ? "Deploy" : `Round ${view.round}/${view.max_rounds}`;
  return [gold, h("b", { class: "mg-round" }, round), teal];
}
