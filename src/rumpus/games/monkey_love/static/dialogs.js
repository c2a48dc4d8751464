// What opens over the board: a card, one player's monkeys, the discards, and the whole deck.

import { h } from "/static/kit.js";
import { dialog, origin } from "/static/ui.js";
import { count, stakes, wording } from "./cards.js";

/** @import { Scene } from "./scene.js" */
/** @import { Card, Mishap } from "./types.d.ts" */

const GROUPS = {
  red: "Red actions: one on your turn",
  pink: "Pink cards: cancel at any time",
  alarm: "The alarm",
  monkey: "Monkeys",
  fate: "Fates, drawn at the alarm",
};
const MOST_UNFOLDED = 12;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function showPlayer(scene, seat) {
  const player = scene.view.players[seat];
  const facts = [
    `${count(player.bananas, "banana")}, and ${count(player.cards, "card")} in hand.`,
    player.monkeys.length > 0
      ? `Feeding the monkeys takes ${count(player.feed, "banana")} a turn.`
      : "No monkey cards in play.",
    player.found > 0 && `Found ${count(player.found, "more monkey")} on the way out.`,
    player.knockouts > 0 && `Knocked out ${count(player.knockouts, "time")}.`,
    player.place === "jail" && `The bribe is ${count(scene.view.bribe, "banana")}.`,
  ];
  const { seen, lasting } = player;
  dialog(
    seat === scene.snapshot.seat ? "Your monkeys" : scene.name(seat),
    h("p", {}, facts.filter(Boolean).join(" ")),
    list(scene, player.monkeys, { holder: seat }),
    lasting.length > 0 && [h("h3", {}, "Also in play"), list(scene, lasting, { holder: seat })],
    seen.length > 0 && [h("h3", {}, "You know that they hold"), list(scene, seen)],
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function showHand(scene, seat) {
  dialog(`In ${scene.name(seat)}'s hand`, list(scene, scene.view.players[seat].seen));
}

/**
 * @param {Scene} scene
 * @param {Card} card
 */
export function showCard(scene, card) {
  dialog("The card as printed", list(scene, [card.id]));
}

/** @param {Scene} scene */
export function showDiscards(scene) {
  const { discards } = scene.view;
  const words = discards.length ? "The newest is first." : "Nothing has been discarded.";
  dialog("Discards", h("p", {}, words), list(scene, [...discards].reverse()));
}

/** @param {Scene} scene */
export function showDeck(scene) {
  const { note, cards } = scene.table.catalog;
  const groups = Object.entries(GROUPS).map(([kind, title]) => {
    const ids = Object.keys(cards).filter((id) => cards[id].kind === kind);
    return fold(
      title,
      kind === "fate" && stakes(scene.table),
      list(scene, ids, { withCopies: true }),
    );
  });
  const discards = fold("The discards", list(scene, [...scene.view.discards].reverse()));
  const designed = Object.keys(cards).filter((id) => cards[id].origin === "user");
  const own = fold("New or changed in this deck", list(scene, designed, { withCopies: true }));
  own.toggleAttribute("open", designed.length <= MOST_UNFOLDED);
  dialog(
    "The cards",
    designed.length > 0 && own,
    h("div", {}, groups, scene.view.discards.length > 0 && discards),
    h("p", { class: "muted small-text" }, LEGEND),
    h("p", { class: "muted small-text" }, note),
  );
}

/** @param {Mishap} mishap */
export function mishapWords({ cause, text }) {
  return h("span", {}, cause && h("b", {}, `${cause}: `), text);
}

/**
 * @param {string} lead
 * @param {Mishap[]} mishaps
 * @param {string[]} opening
 */
export function showRecap(lead, mishaps, opening) {
  const lines = [...mishaps.map(mishapWords), ...opening].map((words) => h("p", {}, words));
  dialog("While you waited", h("p", {}, lead), lines);
}

const LEGEND =
  "The number on a monkey is what it eats each turn, and a star marks a power. One marked ×2 scores as two.";

/**
 * @param {string} title
 * @param {...(Node | false)} contents
 */
function fold(title, ...contents) {
  return h("details", { class: "fold" }, h("summary", {}, title), contents);
}

/**
 * @param {Scene} scene
 * @param {string[]} ids
 * @param {{withCopies?: boolean, holder?: number}} [how]
 */
function list(scene, ids, { withCopies = false, holder } = {}) {
  const { table, cards } = scene;
  const entry = (/** @type {Card} */ card) =>
    h(
      "li",
      {},
      // A deck may hold hundreds of cards, and a folded group needs none of its pictures.
      h("img", { loading: "lazy", src: table.art(`card-${card.id}`), alt: "" }),
      h(
        "div",
        {},
        h("b", {}, card.name, withCopies && card.copies > 1 && ` × ${card.copies}`),
        " ",
        origin(card.origin),
        wording(table, card, scene.textOf(card, holder)),
      ),
    );
  return h(
    "ul",
    { class: "ml-list" },
    ids.map((id) => entry(cards[id])),
  );
}
