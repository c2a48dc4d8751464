// Each side's chances through a game, with its biggest swings.

import { h, s } from "../kit.js";
import { icon } from "../ui.js";

/** @typedef {import("../api.js").Review} Review */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 190, 50, 12, 12, 26];
const DASHES = ["none", "7 4", "2 4", "10 3 2 3", "4 2", "1 6"];

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} score */
export function figure(score) {
  const size = Math.abs(score);
  const digits = size.toLocaleString("en", { maximumFractionDigits: size < 10 ? 2 : 0 });
  return score < 0 && digits !== "0" ? `−${digits}` : digits;
}

/**
 * What the chart measures: its words, and the values of its rules from bottom to top.
 * @param {Review} review
 */
export function measureOf(review) {
  if (review.played_for !== "score") {
    const rules = [0, 0.25, 0.5, 0.75, 1];
    return { title: "Chances of winning the game", noun: "chance", worded: percent, rules };
  }
  const scores = review.points.flatMap(({ chances }) => chances);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const rough = Math.max(high - low, 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(low / gap);
  const length = Math.max(Math.ceil(high / gap) - first, 1) + 1;
  const rules = Array.from({ length }, (_, at) => (first + at) * gap);
  return { title: "Expected scores", noun: "expected score", worded: figure, rules };
}

/** @param {string} name */
const possessive = (name) => `${name}'s`.replace(/s's$/, "s'");

/**
 * What the estimates rest on, and what there was no time for.
 * @param {Review} review
 */
function method({ points, draws, sampled: { steps, playouts, finished } }) {
  const [fewest, most] = playouts.map((count) => count.toLocaleString("en"));
  const times = fewest === most ? most : `${fewest} to ${most}`;
  const reached = points[points.length - 1].step;
  const positions = `${points.length} of the game's ${(steps + 1).toLocaleString("en")} positions`;
  return [
    playouts[1]
      ? `These are estimates, from ${positions}. Bots played on from each ${times} ` +
        `${most === "1" ? "time" : "times"}, with nothing hidden.`
      : `These are rough estimates, from how things stood in ${positions}. ` +
        "There was no time for bots to play on from each.",
    draws && "A draw counts as a shared win.",
    reached < steps && `Time ran out, so the chart stops at move ${reached} of ${steps}.`,
    !finished && "There was no time to look for every swing.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Review} review
 * @param {number | null} seat whose side is called "You"
 * @param {(step: number) => void} goTo
 */
export function reviewChart(review, seat, goTo) {
  const { sides: names, seats, points, swings } = review;
  const { noun, worded, rules } = measureOf(review);
  const [low, high] = [rules[0], rules[rules.length - 1]];
  const own = seat === null ? null : seats[seat];
  const sides = names.map((name, side) => (side === own ? "You" : name));
  /** @type {(step: number, side: number) => number} */
  const chanceAt = (step, side) => points.find((point) => point.step >= step)?.chances[side] ?? 0.5;
  const last = Math.max(1, points[points.length - 1].step);
  const x = (/** @type {number} */ step) => LEFT + (step / last) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ chance) =>
    TOP + ((high - chance) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const pen = (/** @type {number} */ side) => ({
    class: "chance",
    "stroke-dasharray": DASHES[side % 6],
    style: { "--seat": `var(--seat-${side % 6})` },
  });

  const grid = rules.flatMap((chance) => [
    s("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${WIDTH - RIGHT}` }),
    s("text", { x: LEFT - 5, y: y(chance) + 4, "text-anchor": "end" }, worded(chance)),
  ]);
  const axis = [
    s("text", { x: LEFT, y: HEIGHT - 4 }, "Start"),
    s("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, `Move ${last}`),
  ];
  const lines = sides.map((_, side) => {
    const path = points.map(({ step, chances }) => `${x(step)},${y(chances[side])}`);
    return s("polyline", { ...pen(side), points: path.join(" ") });
  });
  const pins = swings.map(({ step, side, cause }, index) => {
    return s(
      "g",
      { class: `pin ${cause}`, transform: `translate(${x(step)} ${y(chanceAt(step, side))})` },
      s("circle", { r: 10 }),
      s("text", { y: 5, "text-anchor": "middle" }, index + 1),
    );
  });
  const cursor = s("path", { class: "cursor", d: `M0 ${TOP}V${HEIGHT - BOTTOM}` });
  const label = `Each side's ${noun}, move by move. The biggest swings are listed below.`;
  const chart = s(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [...grid, ...axis, cursor, ...lines, ...pins],
  );
  chart.addEventListener("click", (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const along = (((event.clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - RIGHT);
    goTo(Math.round(Math.min(1, Math.max(0, along)) * last));
  });

  const legend = sides.map((name, side) => {
    const stroke = s("path", { ...pen(side), d: "M2 4H26" });
    return h("li", {}, s("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, stroke), name);
  });
  const list = swings.map(({ step, side, cause, mover, text }, index) => {
    const [from, to] = [step - 1, step].map((at) => worded(chanceAt(at, side)));
    const whose = side === own ? "Your" : possessive(sides[side]);
    const chooser = mover.seat === seat ? "your" : possessive(mover.name);
    const kind =
      cause === "luck"
        ? [icon("dice"), "Mostly luck, not anyone's choice"]
        : [icon("hint"), `Mostly ${chooser} choice of move`];
    const button = h(
      "button",
      { class: `swing ${cause}`, type: "button", onclick: () => goTo(step) },
      h("span", { class: "number" }, index + 1),
      h("b", {}, `${whose} ${noun}: ${from} to ${to}`),
      h("small", {}, text),
      h("span", { class: "cause" }, kind),
    );
    return h("li", {}, button);
  });

  const element = h(
    "div",
    { class: "review stack" },
    chart,
    h("ul", { class: "bare legend" }, legend),
    list.length
      ? h("ol", { class: "bare" }, list)
      : h("p", {}, "The review found no one move that swung this game."),
    h("p", { class: "muted small-text" }, method(review)),
  );
  const mark = (/** @type {number} */ step) =>
    cursor.setAttribute("transform", `translate(${x(step)})`);
  return { element, mark };
}
