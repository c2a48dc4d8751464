// Why a hinted move is the one, as far as the bot's trial games show.

import { figure, percent } from "../replay/chart.js";

/**
 * @typedef {{move: string, label: string, chance: number, reliable: boolean,
 *   next_best: number | null, clear_lead: boolean, played_for: string, exact: boolean,
 *   draws: boolean, version: number}} Hint
 */

/** @param {Hint} hint */
export function reasonFor(hint) {
  const { chance, reliable, next_best, clear_lead, exact } = hint;
  if (!reliable) return "The bot's best guess: it had no time to work out odds.";
  const [odds, worded] = [prospect(hint), hint.played_for === "score" ? figure : percent];
  if (next_best === null)
    return exact ? `${odds}.` : `${odds}. No other move made the bot's shortlist.`;
  if (exact && clear_lead && hint.played_for === "win" && next_best === 0)
    return `${odds}. Any other move loses.`;
  return clear_lead && worded(chance) !== worded(next_best)
    ? `${odds}, against ${worded(next_best)} with the next best move.`
    : `${odds}. The next best move is ${exact && !clear_lead ? "" : "about "}as good.`;
}

/** @param {Hint} hint */
function prospect({ chance, played_for, exact, draws }) {
  const about = exact ? "With best play," : "About";
  if (played_for === "score")
    return `${exact ? "With best play, expect" : "Expect"} to score ${figure(chance)} on average`;
  if (draws) return `${about} ${percent(chance)}, counting a draw as a shared win`;
  return `${about} ${percent(chance)} to win the game`;
}
