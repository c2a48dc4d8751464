// What a tuning aims at.

import { h } from "../kit.js";
import { choice, numberField, pickedList } from "./picked_list.js";

/**
 * @typedef {{label: string, unit: string}} Figure A rate has no unit.
 * @typedef {Figure & {relation: string, low: number | null, high: number | null}} Target
 */

const MOST = 8;
/** @type {[string, string][]} */
const RELATIONS = ["about", "at least", "at most", "between"].map((words) => [words, words]);

/** @type {(label: string) => boolean} Only a score can be below zero. */
const isScore = (label) => label.endsWith(" score");

/** @type {(figure: Figure) => Target} A length has no usual value, so it starts empty. */
const targetOn = (figure) => ({
  ...figure,
  relation: "about",
  low: figure.label.endsWith("win rate") ? 50 : null,
  high: null,
});

/** @type {(targets: Target[], figures: Figure[]) => Target[]} */
export function suitedTargets(targets, figures) {
  const suited = targets.filter(({ label }) => figures.some((one) => one.label === label));
  return suited.length ? suited : [targetOn(figures[0])];
}

/**
 * @param {Target[]} targets
 * @param {Figure[]} figures
 * @param {() => void} redraw
 */
export function targetList(targets, figures, redraw) {
  /** @type {[string, string][]} */
  const labels = figures.map(({ label }) => [label, label]);
  const fields = (/** @type {Target} */ target) => {
    const change = (/** @type {Partial<Target>} */ parts) => {
      Object.assign(target, parts);
      redraw();
    };
    const aim = (/** @type {string} */ label) =>
      change(targetOn(/** @type {Figure} */ (figures.find((one) => one.label === label))));
    /** @type {Parameters<typeof numberField>[3]} */
    const limits = {
      min: isScore(target.label) ? null : 0,
      max: target.unit ? null : 100,
      step: "any",
    };
    const isRange = target.relation === "between";
    const relation = choice("Should be", RELATIONS, target.relation, (words) =>
      change({ relation: words }),
    );
    const amounts = [
      numberField(isRange ? "Least" : "Amount", target, "low", limits),
      ...(isRange ? [h("span", {}, "and"), numberField("Most", target, "high", limits)] : []),
      h("span", {}, target.unit || "%"),
    ];
    return [
      [choice("Figure", labels, target.label, aim)],
      ...(isRange ? [[relation], amounts] : [[relation, ...amounts]]),
    ];
  };
  const fresh = () => {
    const free = figures.find(({ label }) => !targets.some((one) => one.label === label));
    return free && targetOn(free);
  };
  const title = "What to aim at";
  return pickedList({ title, noun: "target", lines: targets, most: MOST, fresh, fields, redraw });
}

/**
 * As an order takes it, and as the report will quote it.
 * @param {Target} target
 */
export function targetText({ label, unit, relation, low, high }) {
  const amounts = relation === "between" ? [low, high] : [low];
  if (
    amounts.some(
      (amount) => amount === null || (amount < 0 && !isScore(label)) || (!unit && amount > 100),
    )
  ) {
    throw new Error(`${label}: give ${unit ? `a number of ${unit}` : "a rate from 0 to 100"}.`);
  }
  return `${label} ${relation} ${amounts.join(" and ")}${unit ? ` ${unit}` : "%"}`;
}
