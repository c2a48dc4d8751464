// Each player's monkeys and bananas. A rival's tile is also the target for cards and peels.

import { h } from "/static/kit.js";
import { icon } from "/static/ui.js";
import { count, percent, picture, sign } from "./cards.js";
import { showPlayer } from "./dialogs.js";

/** @import { Scene } from "./scene.js" */
/** @import { Player } from "./types.d.ts" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function rivalTile(scene, seat) {
  const { table, view } = scene;
  const player = view.players[seat];
  const [status, look] = standing(scene, seat);
  const aim = scene.aims().find((offer) => offer.target.seat === seat);
  const chance = aim?.target.chance;
  const here = aim?.target.kind === "cancel" ? "Turn here" : "Play here";
  const offer = aim && (chance === undefined ? here : percent(chance));
  const facts = [
    `${scene.name(seat)}: ${count(player.score, "monkey")}, ${count(player.bananas, "banana")}`,
    ...player.lasting.map((id) => `${scene.cards[id].name} is in play`),
    player.seen.length > 0 && `You know ${player.seen.length} of their cards`,
  ];
  return h(
    "button",
    {
      ...marks(scene, seat, look),
      "data-aim": Boolean(aim),
      "data-pointed": scene.pointed().seat === seat,
      "aria-pressed": String(scene.rival === seat),
      "aria-label": [...facts, status, offer].filter(Boolean).join(". "),
      onclick: () => scene.tapRival(seat),
    },
    h("b", { class: "ml-head" }, scene.name(seat)),
    h(
      "span",
      { class: "ml-stats" },
      h("span", { class: "ml-score" }, sign(table, "monkey"), player.score),
      h("span", { class: "ml-bananas" }, sign(table, "banana"), player.bananas),
      h("span", { class: "ml-held" }, sign(table, "cards"), player.cards),
    ),
    troop(scene, player),
    foot(scene, player, status),
    offer && h("span", { class: "ml-tag ml-aim" }, offer),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function ownPanel(scene, seat) {
  const { table, view } = scene;
  const player = view.players[seat];
  const { score, bananas, feed, throws, safe_throws: safe } = player;
  const [status, look] = standing(scene, seat);
  const isShort = feed > bananas && player.place === "lab" && view.phase === "lab";
  const left = Math.max(0, safe - throws);
  return h(
    "div",
    { class: "ml-me" },
    h(
      "button",
      {
        ...marks(scene, seat, look),
        "data-pointed": scene.pointed().part === "you",
        "data-tagged": Boolean(status) || player.lasting.length > 0,
        onclick: () => showPlayer(scene, seat),
      },
      h("b", { class: "ml-head" }, "You"),
      h(
        "span",
        { class: "ml-stats" },
        h(
          "span",
          { class: "ml-score" },
          sign(table, "monkey"),
          count(score, "monkey"),
          feed > 0 &&
            h(
              "small",
              { "data-short": isShort },
              isShort && icon("warn"),
              `eat${score > 1 ? "" : "s"} ${feed}`,
            ),
        ),
        h("span", { class: "ml-bananas" }, sign(table, "banana"), count(bananas, "banana")),
      ),
      troop(scene, player),
      foot(scene, player, status),
    ),
    h(
      "button",
      {
        class: "ml-eaten",
        type: "button",
        "data-risky": left === 0,
        "data-pointed": scene.pointed().part === "peels",
        onclick: () => table.define("safe throw"),
      },
      h("b", {}, left),
      left === 1 ? " safe throw left" : " safe throws left",
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string | null} look
 */
function marks({ view }, seat, look) {
  return {
    class: "ml-seat",
    type: "button",
    "data-seat": seat,
    "data-active": view.active === seat && view.phase === "lab",
    "data-look": look,
    style: { "--seat": `var(--seat-${seat})` },
  };
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function troop({ table, cards }, { monkeys, found }) {
  // Powers come first, since the last faces may have no room.
  const freed = monkeys
    .map((id) => cards[id])
    .sort((one, other) => Number(Boolean(other.ability)) - Number(Boolean(one.ability)));
  const total = freed.length + found;
  const faces = Array.from({ length: total }, (_, at) => {
    const { id, ability, counts_as: worth } = freed[at] ?? {};
    const after = total - at - 1;
    return h(
      "span",
      { class: "ml-monkey", "data-power": Boolean(ability), "data-more": after > 0 && `+${after}` },
      picture(table, id ? `face-${id}` : "sign-monkey"),
      worth && h("b", { class: "ml-worth" }, `×${worth}`),
    );
  });
  return h("span", { class: "ml-troop", style: { "--faces": Math.max(1, total) } }, faces);
}

/**
 * What else there is to know at a glance: cards that stay in play, cards seen, and a status.
 * @param {Scene} scene
 * @param {Player} player
 * @param {string} status
 */
function foot({ table, cards }, { lasting, seen }, status) {
  const kept =
    lasting.length > 0 &&
    h(
      "span",
      { class: "ml-lasting" },
      picture(table, `card-${lasting.at(-1)}`),
      lasting.length > 1 && h("b", {}, `+${lasting.length - 1}`),
      lasting.length === 1 && h("span", {}, cards[lasting[0]].name),
    );
  const known = seen.length > 0 && h("span", { class: "ml-seen" }, icon("eye"), seen.length);
  return h(
    "span",
    { class: "ml-foot" },
    (kept || known) && h("span", { class: "ml-pins" }, kept, known),
    status && h("span", { class: "ml-tag" }, status),
  );
}

/**
 * How a player stands, in words and as the name of a look.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {[string, string | null]}
 */
function standing({ view, snapshot, telling }, seat) {
  const player = view.players[seat];
  const fleeing = view.phase === "trees" || view.phase === "over";
  if (!telling && snapshot.outcome?.winners.includes(seat)) return ["Winner", "star"];
  if (player.place === "gone") return ["Sent home", "dizzy"];
  if (player.place === "jail") return [fleeing ? "Caught" : "In jail", "lock"];
  if (player.place === "outside") return [fleeing ? "Escaped" : "Outside", "tree"];
  if (player.state === "out") return ["Knocked out", "dizzy"];
  if (player.state === "dazed") return ["Dazed", "dizzy"];
  return [player.protected ? "Just woke" : "", null];
}
