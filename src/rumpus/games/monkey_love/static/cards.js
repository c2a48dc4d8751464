// Cards and the small signs that stand for bananas, monkeys and the rest.

import { h } from "/static/kit.js";

/** @import { Card, Table } from "./types.d.ts" */

const KINDS = {
  monkey: "Monkey",
  red: "Action",
  pink: "Cancel",
  alarm: "Alarm",
  banana: "Bananas",
  fate: "Fate",
};

/** @param {Card} card */
function kindOf({ kind, lasts, turns }) {
  return lasts ? "Lasting" : turns ? "Turn" : KINDS[kind];
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} [classes]
 */
export function picture(table, name, classes) {
  return h("img", { class: classes, src: table.art(name), alt: "", draggable: "false" });
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function sign(table, name) {
  return picture(table, `sign-${name}`, "ml-sign");
}

/**
 * A card's face. The stylesheet leaves out the words that its size has no room for.
 * @param {Table} table
 * @param {Card} card
 */
export function face(table, card) {
  return h(
    "span",
    { class: `ml-card ${card.kind}`, key: card.id },
    h("span", { class: "ml-name" }, h("span", {}, card.name)),
    picture(table, `card-${card.id}`, "ml-art"),
    card.feed !== undefined && h("span", { class: "ml-cost" }, card.feed, sign(table, "banana")),
    h(
      "span",
      { class: "ml-text" },
      card.kind !== "fate" && card.text ? card.text : h("i", {}, card.flavour),
    ),
    h("span", { class: "ml-kind" }, card.ability ? "★" : "", kindOf(card)),
  );
}

/**
 * @param {Table} table
 * @param {"poo" | "trees"} deck
 */
export function back(table, deck) {
  return picture(table, `back-${deck}`, "ml-back");
}

/**
 * Everything that a card says, at a size that can be read.
 * @param {Table} table
 * @param {Card} card
 * @param {string} text
 */
export function wording(table, card, text) {
  const flavour = `${card.perfume ? `Smells of ${card.perfume}.\n` : ""}${card.flavour}`;
  return [
    card.feed !== undefined &&
      h("p", { class: "ml-aside" }, `Eats ${count(card.feed, "banana")} a turn.`),
    text && h("p", { class: "ml-rule" }, table.terms(text)),
    card.kind === "alarm" && stakes(table),
    flavour && h("p", { class: "ml-flavour" }, flavour),
    card.origin === "user" && h("p", { class: "ml-own" }, "From this table's own spreadsheet"),
  ];
}

/** @param {Table} table */
export function stakes(table) {
  const { risk, ties } = table.catalog.stakes;
  return h("p", { class: "ml-aside" }, `${risk} ${ties}`);
}

/**
 * @param {Card} card
 * @param {string} text
 */
export function spoken(card, text) {
  const eats = card.feed === undefined ? "" : `, eats ${card.feed}`;
  return `${card.name}. ${kindOf(card)}${eats}. ${text}`;
}

/**
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}
