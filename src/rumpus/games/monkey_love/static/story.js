// What just happened, read from the end of the log, so that a reload shows the same as live play.

/** @import { Scene } from "./scene.js" */
/** @import { Beat, Entry, Played } from "./types.d.ts" */

/** How many events are looked back over. */
export const RECENT = 80;

/** @type {Record<string, string>} Events that take the stage with a sign in place of a card. */
const SIGNS = {
  turn: "monkey",
  feed: "banana",
  throw: "peel",
  skip: "dizzy",
  alarm: "siren",
  jail: "lock",
  bribe: "guard",
  stay: "tree",
  gone: "dizzy",
};
/** @type {Record<string, string>} Events that put their card on the stage, and any stamp on it. */
const CARD_STAMPS = {
  monkey: "",
  action: "",
  cancel: "",
  fate: "",
  acts: "",
  lasts: "In play",
  turned: "Turned",
  cancelled: "Cancelled",
};
/** @type {Record<string, string>} */
const STAMPS = { escape: "Escaped", caught: "Caught" };
/** @type {Record<string, string>} */
const CAUSES = { peel: "peels", potassium: "potassium", card: "a card" };

/**
 * Whether this is only a rival's throw, or a miss, which takes nothing off the stage.
 * @param {Entry} event
 * @param {number | null} viewer
 */
export function isSideshow({ kind, data }, viewer) {
  return (kind === "throw" && data.seat !== viewer) || (kind === "roll" && data.slips === false);
}

/**
 * A beat for each event of the log from `start` up to `end`, but one for a run of missed peels.
 * @param {Scene} scene
 * @param {number} start
 * @param {number} end
 */
export function beatsOf(scene, start, end) {
  const { log, snapshot } = scene;
  const isMiss = (/** @type {number} */ at) =>
    at + 1 < end && log[at].kind === "throw" && log[at + 1].data.slips === false;
  const isRivals = (/** @type {number} */ at) => log[at].data.seat !== snapshot.seat;
  /** @type {Beat[]} */
  const beats = [];
  for (let first = Math.max(0, start); first < end; first = beats[beats.length - 1].last + 1) {
    let next = first;
    while (isMiss(next) && isRivals(next)) next += 2;
    if (next === first && isMiss(first)) next += 2;
    const { kind, text, data } = log[first];
    if (next > first) {
      const [run, last] = [log.slice(first, next), next - 1];
      beats.push({
        kind: "misses",
        text: misses(scene, run),
        dice: log[last].data.dice,
        first,
        last,
      });
      continue;
    }
    // Throws that wait for a card are declared in runs too.
    while (kind === "aim" && next + 1 < end && log[next + 1].text === text) next += 1;
    const times = next > first ? ` (${next - first + 1} times)` : "";
    beats.push({ kind, text: text + times, dice: data.dice, first, last: next });
  }
  return beats;
}

/**
 * @param {Scene} scene
 * @param {Entry[]} run
 */
function misses(scene, run) {
  const throws = run.filter(({ kind }) => kind === "throw").map(({ data }) => data);
  const name = (/** @type {number} */ at) => (at === scene.snapshot.seat ? "you" : scene.name(at));
  const [throwers, targets] = ["seat", "target"].map((part) =>
    [...new Set(throws.map((one) => one[part]))].map(name),
  );
  const listed = (/** @type {string[]} */ names) => new Intl.ListFormat("en-GB").format(names);
  const [who, verb] =
    throws[0].seat === scene.snapshot.seat
      ? ["You", "throw"]
      : [listed(throwers), throwers.length > 1 ? "throw" : "throws"];
  const few = [": no doubles, so a miss", " twice: both miss"];
  const result = few[throws.length - 1] ?? ` ${throws.length} times: all miss`;
  return `${who} ${verb} peels at ${listed(targets)}${result}.`;
}

/**
 * The card that matters now, or else a sign.
 * @param {Scene} scene
 * @returns {{played: Played | null, sign: string}}
 */
export function spotlight(scene) {
  /** @type {Played | null} */
  let played = null;
  let sign = "monkey";
  let active = -1;
  for (const { kind, data } of scene.past().slice(-RECENT)) {
    if (kind === "turn") active = data.seat;
    // A rival's discard is the card's doing, but the player's own ends their turn.
    if (kind === "discard" && data.seat === active) [played, sign] = [null, "monkey"];
    const isFall = kind === "knockout" && data.why !== "card";
    const shown = kind === "roll" && data.why === "rocks" ? "rock" : isFall ? "dizzy" : SIGNS[kind];
    if (kind in CARD_STAMPS) played = { ...data, stamp: CARD_STAMPS[kind] };
    else if (kind in STAMPS && played) played = Object.assign({}, played, { stamp: STAMPS[kind] });
    else if (shown) [played, sign] = [null, shown];
  }
  const waiting = !scene.telling && scene.view.chain.at(-1);
  if (waiting) played = { ...waiting, stamp: waiting.turned ? CARD_STAMPS.turned : "" };
  return { played, sign };
}

/**
 * Says so if the viewer missed the turn before this one.
 * @param {Scene} scene
 */
export function missedTurn(scene) {
  const own = scene.past().filter(({ data }) => data.seat === scene.snapshot.seat);
  const missed = own.filter(({ kind }) => kind === "turn" || kind === "skip").at(-2);
  if (missed?.kind !== "skip") return null;
  const falls = own.slice(0, own.indexOf(missed)).filter(({ kind }) => kind === "knockout");
  return `You missed a turn, knocked out by ${CAUSES[falls.at(-1)?.data.why]}.`;
}
