// A rival's hand on the stage: as you look at it, and later whenever you tap them.

import { h } from "/static/kit.js";
import { back, face } from "./cards.js";
import { showHand } from "./dialogs.js";
import { isSideshow, RECENT } from "./story.js";

/** @import { Scene } from "./scene.js" */

const MOST_SHOWN = 6;
/** What the rest of the same card may do, without taking the hand out of view. */
const MINOR = ["bananas", "draw", "nothing"];

/**
 * The rival whose hand is on show, if any.
 * @param {Scene} scene
 * @returns {number | null}
 */
export function peeked(scene) {
  const { snapshot, view } = scene;
  const last = scene
    .past()
    .slice(-RECENT)
    .filter((event) => !MINOR.includes(event.kind) && !isSideshow(event, snapshot.seat))
    .at(-1);
  const tapped = scene.peeking ? scene.rival : null;
  const seat = tapped ?? (last?.kind === "glimpse" ? last.data.seat : null);
  return view.players[seat]?.seen.length ? seat : null;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function peek(scene, seat) {
  const { table, cards, view } = scene;
  const { seen, cards: held } = view.players[seat];
  const slots = Array.from({ length: Math.min(held, MOST_SHOWN) }, (_, at) =>
    h("span", { class: "ml-slot" }, seen[at] ? face(table, cards[seen[at]]) : back(table, "poo")),
  );
  const hint = held > MOST_SHOWN ? `Tap to read all ${seen.length}` : "Tap to read";
  return h(
    "button",
    {
      class: "ml-stage ml-peek",
      type: "button",
      "data-phase": view.phase,
      onclick: () => showHand(scene, seat),
    },
    h(
      "span",
      { class: "ml-progress" },
      h("b", {}, `${scene.name(seat)}'s hand`),
      h("span", { class: "ml-link" }, hint),
    ),
    h("span", { class: "ml-peeked" }, slots),
  );
}
