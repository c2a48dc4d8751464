// What befell the viewer between their turns, read from the log, so that a reload shows it too.

import { count } from "./cards.js";
import { isSideshow } from "./story.js";

/** @import { Scene } from "./scene.js" */
/** @import { Entry, Mishap, Pass } from "./types.d.ts" */

/** Events of the viewer's that need no cause beside their own words. */
const PLAIN = ["caught", "escape", "jail", "expires"];
/** A knock-out, and the events that may be to blame for one. */
const FALLS = ["knockout", "throw", "action", "turned", "expires"];
/** What happens by itself as a turn begins, the doings of a card that stays in play included. */
const OPENING = [
  ...["draw", "reshuffle", "bananas", "wait"],
  ...["acts", "roll", "worst", "nothing", "more", "monkey-moves", "cards-move"],
];
const LIST = new Intl.ListFormat("en-GB");

/**
 * One line for each card or peel that reached the viewer. There are none once their turn is under
 * way.
 * @param {Scene} scene
 * @returns {Mishap[]}
 */
export function sinceLastTurn(scene) {
  const me = scene.snapshot.seat;
  /** @type {Mishap[]} */
  const lines = [];
  const blame = (/** @type {number} */ seat, /** @type {string} */ what) => ({
    cause: `${seat === me ? "Your" : `${scene.name(seat)}'s`} ${what}`,
    text: "",
  });
  /** @type {Mishap | null} */
  let card = null;
  /** @type {Mishap | null} */
  let peels = null;
  const events = betweenTurns(scene);
  for (const [at, event] of events.entries()) {
    const { kind, data, text } = event;
    if (["turn", "skip", "monkey", "alarm", "false-alarm"].includes(kind)) card = null;
    const title = () => `“${scene.cards[data.card].name}”`;
    if (["action", "acts", "fate"].includes(kind)) card = blame(data.seat, title());
    if (kind === "turned") {
      const turner = data.seat === me ? "you" : scene.name(data.seat);
      card = { cause: `${title()}, turned by ${turner}`, text: "" };
    }
    if (kind === "throw") peels = blame(data.seat, "peels");
    const harm = effectOn(scene, event, events[at - 1]);
    const line = kind === "knockout" && data.why !== "card" ? peels : card;
    if (harm && line) {
      if (!line.text) lines.push(line);
      line.text = line.text ? `${line.text.slice(0, -1)}; ${harm}.` : `${harm}.`;
    } else if (harm || (PLAIN.includes(kind) && data.seat === me)) lines.push({ cause: "", text });
  }
  return lines;
}

/**
 * What the viewer drew as this turn began, and what their cards in play then did.
 * @param {Scene} scene
 */
export function openingOfTurn({ log, snapshot }) {
  const since = log.slice(log.map(({ kind }) => kind).lastIndexOf("turn") + 1);
  const acting = since.findIndex(({ kind }) => kind === "acts");
  const drawn = since.filter(({ kind }, at) => kind === "draw" && (acting < 0 || at < acting));
  const deeds = acting < 0 ? [] : since.slice(acting);
  return [drawn, deeds.filter((event) => !isSideshow(event, snapshot.seat))]
    .map((events) => events.map(({ text }) => text).join(" "))
    .filter(Boolean);
}

/**
 * Who has the most monkeys, of those who could win as things stand.
 * @param {Scene} scene
 */
export function whoLeads(scene) {
  const me = scene.snapshot.seat;
  const scores = scene.view.players.map(({ place, score }) =>
    place === "lab" || place === "outside" ? score : 0,
  );
  const best = Math.max(...scores);
  if (!best) return "Nobody leads: no monkeys are free.";
  const names = [...scores.keys()]
    .filter((seat) => scores[seat] === best && seat !== me)
    .map((seat) => scene.name(seat));
  const isMine = me !== null && scores[me] === best;
  if (isMine) names.unshift("You");
  const verb = names.length > 1 ? "share the lead" : isMine ? "lead" : "leads";
  return `${LIST.format(names)} ${verb} with ${count(best, "monkey")}.`;
}

/**
 * The events from the end of the viewer's last turn to the start of this one, if it has just begun.
 * @param {Scene} scene
 */
function betweenTurns(scene) {
  const { log, snapshot } = scene;
  if (!scene.asked() || scene.view.chain.length) return [];
  const turns = [...log.keys()].filter((at) => ["turn", "skip"].includes(log[at].kind));
  const own = turns.filter((at) => log[at].kind === "turn" && log[at].data.seat === snapshot.seat);
  const [now, last = -1] = own.reverse();
  const isIdle = (/** @type {Entry} */ event) =>
    OPENING.includes(event.kind) || isSideshow(event, snapshot.seat);
  if (now === undefined || !log.slice(now + 1).every(isIdle)) return [];
  const start = turns.find((at) => at > last);
  // A knock-out in or just after the viewer's own turn cost them the next, so it belongs here too.
  const falls = log.slice(last + 1, start).filter(({ kind }) => FALLS.includes(kind));
  return [...falls, ...log.slice(start, now)];
}

/**
 * What an event did to the viewer, if anything.
 * @param {Scene} scene
 * @param {Entry} event
 * @param {Entry} before which says where a glimpsed card went
 */
function effectOn(scene, { kind, data }, before) {
  const [me, cards] = [scene.snapshot.seat, scene.cards];
  const named = (/** @type {string[]} */ ids) =>
    LIST.format(ids.map((id) => `“${cards[id].name}”`));
  if (kind === "glimpse" && before?.kind === "cards-move") {
    const what = named(data.cards);
    return before.data.from === me ? `you lost ${what} from your hand` : `you got ${what}`;
  }
  if (kind === "look" && data.target === me) return `${scene.name(data.seat)} saw your hand`;
  if (kind === "hands-pass") return handsPassed(scene, data.passes);
  if (data.seat === me) {
    if (kind === "look") return `you saw ${scene.name(data.target)}'s hand`;
    if (kind === "salvage") return `you took ${named([data.card])} from the discards`;
    if (kind === "knockout") return "you were knocked out, and missed a turn";
    if (kind === "draw") return `you drew ${count(data.count, "card")}`;
    if (kind === "discard") return `you lost ${count(data.cards.length, "card")} from your hand`;
  }
  if (data.from !== me && data.to !== me) return "";
  const change = data.from === me ? "you lost" : "you got";
  if (kind === "bananas") return `${change} ${count(data.amount, "banana")}`;
  if (kind !== "monkey-moves") return "";
  const { name } = cards[data.card];
  return data.how === "return" ? `${name} went back to your hand` : `${change} ${name}`;
}

/**
 * @param {Scene} scene
 * @param {Pass[]} passes
 */
function handsPassed(scene, passes) {
  const me = scene.snapshot.seat;
  const [given, got] = [passes.find(({ from }) => from === me), passes.find(({ to }) => to === me)];
  if (!given || !got) return "";
  const [taker, giver] = [scene.name(given.to), scene.name(got.from)];
  if (given.to === got.from) return `you swapped hands with ${taker}`;
  return `your hand went to ${taker}, and you got ${giver}'s`;
}
