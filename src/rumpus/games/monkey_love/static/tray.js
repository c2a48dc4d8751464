// The cards within reach: your hand, monkeys or discards to choose among, or everyone's fates.

import { h } from "/static/kit.js";
import { back, face, spoken } from "./cards.js";

/** @import { Scene } from "./scene.js" */

const LABELS = {
  hand: "Your hand",
  picks: "Choose a monkey",
  discards: "Choose from the discards",
  fates: "Fates, in order of drawing",
};
const MOST_IN_A_ROW = 6;

/** @param {Scene} scene */
export function tray(scene) {
  const { table, snapshot } = scene;
  const { holds, ids, owners } = scene.tray();
  const step = scene.asked();
  const isUrged = step !== "cancel" || !scene.isOwnCard();
  const deciding = step === "play" || (step === "cancel" && isUrged);
  const pointed = scene.pointed();
  const buttons = ids.map((id, place) => {
    const [card, seat] = [id ? scene.cards[id] : null, owners[place]];
    const owner = holds === "fates" && (seat === snapshot.seat ? "You" : scene.name(seat));
    const live = isUrged && scene.movesWith(id).length > 0;
    const words = card ? spoken(card, scene.textOf(card, seat)) : "face down";
    return h(
      "button",
      {
        class: "ml-held-card",
        type: "button",
        "data-card": id,
        "data-live": live,
        "data-idle": deciding && !live,
        "data-marked": scene.marked.has(place),
        "data-pointed": pointed.place === place,
        "aria-pressed": String(scene.chosen === place || scene.marked.has(place)),
        "aria-label": owner ? `${owner}: ${words}` : words,
        onclick: () => (card ? scene.tapCard(place) : table.define("fate")),
      },
      owner && h("b", { class: "ml-owner", style: { "--seat": `var(--seat-${seat})` } }, owner),
      h("span", { class: "ml-slot" }, card ? face(table, card) : back(table, "trees")),
    );
  });
  const rows = ids.length > MOST_IN_A_ROW ? 2 : 1;
  return h(
    "div",
    {
      class: "ml-tray",
      role: "group",
      "data-holds": holds,
      "data-rows": rows,
      "aria-label": LABELS[holds],
      hidden: holds === "hand" && !scene.view.hand,
      style: { "--columns": Math.max(1, Math.ceil(ids.length / rows)) },
    },
    ids.length ? buttons : h("p", { class: "ml-none" }, "No cards"),
  );
}
