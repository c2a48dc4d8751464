// The row of cards within reach: your hand, monkeys to choose among, or everyone's fates.

import { h } from "/static/kit.js";
import { back, face, mark, refill, spoken } from "./cards.js";

/** @import { Scene } from "./scene.js" */

const LABELS = { hand: "Your hand", picks: "Choose a monkey", fates: "Fates, in order of drawing" };

export class Tray {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.element = h("div", { class: "ml-tray", role: "group" });
    this.shown = "";
  }

  draw() {
    const { scene, element } = this;
    const { holds, ids } = scene.tray();
    const owners = holds === "fates" ? scene.fated() : scene.picks().map((o) => o.target.seat);
    const shown = JSON.stringify([holds, ids]);
    if (shown !== this.shown) scene.putDown();
    this.shown = shown;
    mark(element, { "data-holds": holds, "aria-label": LABELS[holds] });
    element.hidden = holds === "hand" && !scene.view.hand;
    refill(element, [holds, ids.length], () => [
      ids.map((_, place) =>
        h("button", { class: "ml-held-card", type: "button", onclick: () => scene.tap(place) }),
      ),
      !ids.length && h("p", { class: "ml-none" }, "Your hand is empty."),
    ]);
    const deciding = scene.offers("play", "done", "cancel").length > 0;
    for (const [place, button] of element.querySelectorAll("button").entries()) {
      const [id, seat] = [ids[place], owners[place]];
      const card = id ? scene.cards[id] : null;
      const owner = seat === undefined ? "" : scene.name(seat);
      const live = scene.movesWith(id).length > 0;
      refill(button, [id, owner], () => [
        owner && h("b", { class: "ml-owner", style: { "--seat": `var(--seat-${seat})` } }, owner),
        h(
          "span",
          { class: "ml-slot" },
          card ? face(scene.table, card) : back(scene.table, "trees"),
        ),
      ]);
      mark(button, {
        "data-card": id,
        "data-live": live,
        "data-idle": deciding && !live,
        "data-marked": scene.marked.has(place),
        "aria-pressed": String(scene.chosen === place || scene.marked.has(place)),
        "aria-label": `${owner && `${owner}: `}${card ? spoken(card) : "face down"}`,
      });
    }
  }
}
