// The host's settings for a table: hints and clocks.

import { checkbox, dropdown, settingRow } from "./frame.js";

/** @import { GameInfo, Settings } from "./api.js" */

/** @type {[number | null, string][]} */
const TURNS = [
  [null, "No limit"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
  [600, "10 minutes"],
  [86_400, "1 day"],
];
/** @type {[number | null, string][]} */
const WINDOWS = [
  [3, "3 seconds"],
  [5, "5 seconds"],
  [10, "10 seconds"],
  [null, "Wait for all"],
];

/**
 * @param {GameInfo} game
 * @param {Settings} settings
 * @param {(change: Partial<Settings>) => void} onChange
 */
export function tableSettings(game, settings, onChange) {
  /** @type {(choices: [number | null, string][], key: "turn_seconds" | "window_seconds") => HTMLElement} */
  const clock = (choices, key) => {
    const now = settings[key];
    const all = choices.some(([value]) => value === now)
      ? [...choices]
      : [...choices, [now, `${now} s`]];
    return dropdown(/** @type {typeof choices} */ (all), now, (value) =>
      onChange({ [key]: value }),
    );
  };
  const hints = checkbox(settings.hints, (on) => onChange({ hints: on }));
  return [
    settingRow("Hints", "Anyone may ask what the bot would do in their seat.", hints),
    settingRow(
      "Turn timer",
      "A bot stands in for whoever takes longer.",
      clock(TURNS, "turn_seconds"),
    ),
    game.has_secrets &&
      settingRow("Time to react", "For answering out of turn.", clock(WINDOWS, "window_seconds")),
  ];
}
