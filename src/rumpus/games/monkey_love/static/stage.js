// The middle of the table: the piles, the card that matters now, the dice and the story so far.

import { die, h } from "/static/kit.js";
import { back, face, picture, wording } from "./cards.js";
import { mishapWords, showCard, showDeck, showDiscards, showRecap } from "./dialogs.js";
import { peek, peeked } from "./peek.js";
import { openingOfTurn, sinceLastTurn, whoLeads } from "./recap.js";
import { beatsOf, RECENT, spotlight } from "./story.js";

/** @import { Scene } from "./scene.js" */
/** @import { Beat, Card, Mishap, Played } from "./types.d.ts" */

const STEPS = {
  Draw: ["draw"],
  Play: ["play", "cancel", "penalty", "pick", "salvage"],
  Feed: ["feed"],
  Discard: ["discard"],
};
const PHASES = { trees: "The alarm!", restart: "False Alarm!", over: "The game is over" };
/** Once these are no longer the newest line, they make room for what mattered. */
const ROUTINE = ["first", "turn", "draw", "feed", "discard", "wake", "reshuffle"];
const MOST_LINES = 8;
const LONG_TEXT = 90;

/** @param {Scene} scene */
export function stage(scene) {
  const { table, view, cards } = scene;
  const chosen = cards[scene.tray().ids[scene.placeRead()] ?? ""];
  const rival = chosen ? null : peeked(scene);
  if (rival !== null) return peek(scene, rival);
  const mishaps = chosen ? [] : sinceLastTurn(scene);
  if (mishaps.length) return recap(scene, mishaps);
  const { played, sign } = spotlight(scene);
  const card = chosen ?? (played && cards[played.card]);
  const stamp = !chosen && played?.stamp;
  return h(
    "div",
    {
      class: "ml-stage",
      "data-phase": view.phase,
      "data-reading": Boolean(chosen),
      "data-pointed": scene.pointed().part === "stage",
    },
    h(
      "div",
      { class: "ml-progress" },
      progress(scene),
      link("Cards", () => showDeck(scene)),
    ),
    h("div", { class: "ml-piles" }, piles(scene)),
    card
      ? h(
          "button",
          { class: "ml-spot", type: "button", onclick: () => showCard(scene, card) },
          face(table, card),
          stamp && h("span", { class: "ml-stamp", key: card.id }, stamp),
        )
      : h("div", { class: "ml-spot" }, picture(table, `sign-${sign}`, `ml-emblem ${sign}`)),
    chosen ? reading(scene, chosen) : story(scene, played),
  );
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function link(label, onclick) {
  return h("button", { class: "ml-link", type: "button", "data-info": true, onclick }, label);
}

/**
 * @param {Scene} scene
 * @param {Mishap[]} mishaps
 */
function recap(scene, mishaps) {
  const lead = whoLeads(scene);
  const opening = openingOfTurn(scene).map((text, at) => (at ? text : `Now: ${text}`));
  const isLong = mishaps.length > 1 || opening.length > 1;
  const all = isLong && link("See all", () => showRecap(lead, mishaps, opening));
  return h(
    "div",
    { class: "ml-stage ml-recap", "data-phase": scene.view.phase },
    h("div", { class: "ml-progress" }, h("h2", {}, "While you waited"), all),
    h("div", { class: "ml-piles" }, piles(scene)),
    h(
      "ol",
      { class: "ml-story", "aria-label": "While you waited" },
      h("li", { class: "ml-lead" }, lead),
      mishaps.map((one) => h("li", { class: "ml-mishap" }, mishapWords(one))),
      opening.map((text) => h("li", {}, text)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Card} card
 */
function reading(scene, card) {
  const text = scene.textOf(card, scene.tray().owners[scene.placeRead()]);
  return h(
    "div",
    { class: "ml-words", tabindex: 0, "data-long": text.length > LONG_TEXT },
    h("h2", {}, card.name),
    wording(scene.table, card, text),
  );
}

/**
 * The newest line is first, unless a card waits for an answer: then its text is.
 * @param {Scene} scene
 * @param {Played | null} played
 */
function story(scene, played) {
  const { table, told, view } = scene;
  const line = (/** @type {Beat} */ { first, last, text, dice }) => {
    const rolled = dice?.map((pips) => die(6, pips, table.animate && scene.telling));
    const shown = rolled && h("span", { class: "ml-dice", key: last }, rolled);
    const newest = last === told - 1;
    return h("li", { key: first, "data-newest": newest }, shown, h("span", {}, text));
  };
  const beats = beatsOf(scene, told - RECENT, told)
    .reverse()
    .filter(({ kind }, at) => at === 0 || !ROUTINE.includes(kind));
  // Rivals' misses go last, and so are the first to be left out.
  const givesWay = (/** @type {Beat} */ { kind, first, last }) =>
    kind === "misses" && last < told - 1 && scene.log[first].data.seat !== scene.snapshot.seat;
  const [newest, ...older] = [...beats.filter((one) => !givesWay(one)), ...beats.filter(givesWay)]
    .slice(0, MOST_LINES)
    .map(line);
  const isLive = view.phase !== "over" && played?.stamp !== "Cancelled";
  const card = played && isLive ? scene.cards[played.card] : null;
  const text = card && scene.textOf(card, played?.seat, played?.target);
  const flavour = card?.kind === "fate" && h("li", { class: "ml-flavour" }, card.flavour);
  const rule = text ? h("li", { class: "ml-does" }, h("span", {}, table.terms(text))) : null;
  const isWaiting = !scene.telling && view.chain.length > 0;
  const lines = isWaiting ? [rule, newest] : [newest, rule];
  return h("ol", { class: "ml-story", "aria-label": "What just happened" }, lines, flavour, older);
}

/** @param {Scene} scene */
function piles(scene) {
  const { table, view, cards } = scene;
  const inLab = view.phase === "lab";
  const top = view.discards.at(-1);
  return [
    h(
      "span",
      { class: "ml-pile deck" },
      back(table, inLab ? "poo" : "trees"),
      h("b", {}, `Deck ${inLab ? view.deck : view.fates}`),
    ),
    h(
      "button",
      { class: "ml-pile discards", type: "button", onclick: () => showDiscards(scene) },
      h("span", { class: "ml-slot", "aria-hidden": "true" }, top && face(table, cards[top])),
      h("b", {}, `Discards ${view.discards.length}`),
    ),
  ];
}

/** @param {Scene} scene */
function progress({ view }) {
  if (view.phase !== "lab") return [h("b", {}, PHASES[view.phase])];
  const steps = Object.entries(STEPS).map(([name, covers]) =>
    h("li", { "aria-current": covers.includes(view.step) && "step" }, name),
  );
  return [h("b", {}, `Round ${view.round}`), h("ol", { "aria-label": "Steps of a turn" }, steps)];
}
