// How the game ended, and what to do next.

import { API } from "../api.js";
import { listed } from "../frame.js";
import { h, patch } from "../kit.js";
import { figure } from "../replay/chart.js";
import { avatar, button, dialog, icon, toast } from "../ui.js";

/** @import { Device } from "./device.js" */

const CONFETTI = 28;

/** @param {Device} device */
export function rematchButton(device) {
  const { token, snapshot } = device.link;
  const joins = token ? "Join the rematch" : "Watch the rematch";
  const words = snapshot.rematch ? joins : "Rematch";
  return (
    Boolean(token || snapshot.rematch) && button("primary grow", () => device.rematch(), words)
  );
}

/** @type {WeakSet<Device>} */
const told = new WeakSet();

/**
 * Says once that there is a rematch, in the result too if that is open.
 * @param {Device} device
 */
export function announceRematch(device) {
  if (!device.snapshot.rematch || told.has(device)) return;
  told.add(device);
  toast("A rematch has been set up.");
  const next = document.querySelector("#result .next");
  if (next instanceof HTMLElement) patch(next, nextSteps(device));
}

/**
 * The result in a few words: for the player in `seat`, or by name if that is null.
 * @param {{winners: number[], scores: number[], reason: string}} outcome
 * @param {string | null} kind
 * @param {string[]} names
 * @param {number | null} seat
 * @param {boolean} resigned
 */
export function headline({ winners, scores, reason }, kind, names, seat, resigned) {
  if (seat !== null && resigned) return "You resigned";
  if (reason === "ended") return "The host ended it";
  if (reason === "unfinished") return "Unfinished";
  if (kind === "draw") return "A draw";
  if (kind === "score")
    return seat === null ? "Final scores" : `You scored ${figure(scores[seat])}`;
  if (kind === "together" && (seat === null || winners.includes(seat) || !winners.length)) {
    const solo = seat === null ? names[0] : "You";
    const players = names.length === 1 ? solo : seat === null ? "The players" : "You all";
    return `${players} ${winners.length ? "won" : "lost"}`;
  }
  if (seat !== null && winners.includes(seat))
    return winners.length > 1 ? "You shared the win" : "You won";
  if (!winners.length) return "Nobody won";
  return seat === null ? `${listed(winners.map((one) => names[one]))} won` : "You lost";
}

/**
 * @param {Device} device
 * @param {boolean} [isNews] whether the game has just ended before the player's eyes
 */
export function showResult(device, isNews = false) {
  const { seats, outcome, result } = device.snapshot;
  if (!outcome || !result) return;
  const { scores } = outcome;
  const winners = result.kind === "draw" ? [] : outcome.winners;
  /** @param {number} seat */
  const rank = (seat) => Number(result.kind !== "score" && winners.includes(seat));
  const isShared = device.links.length > 1;
  const own = isShared ? null : device.snapshot.seat;
  const ranked = [...seats.keys()].sort((a, b) => rank(b) - rank(a) || scores[b] - scores[a]);
  const rows = ranked.map((seat) => {
    const { name, resigned } = seats[seat];
    const line = [resigned && "Resigned", result.lines[seat]].filter(Boolean).join(" · ");
    return h(
      "li",
      { class: `seat${winners.includes(seat) ? " on-turn" : ""}` },
      avatar(seat, seats[seat]),
      h(
        "span",
        { class: "grow" },
        h("b", {}, seat === own ? `${name} (you)` : name),
        " ",
        h("small", {}, line),
      ),
      winners.includes(seat) && h("span", { class: "chip sun" }, "Winner"),
    );
  });
  const names = seats.map(({ name }) => name);
  const hasWon = winners.some((seat) => device.linkTo(seat));
  const sheet = dialog(
    headline(outcome, result.kind, names, own, own !== null && seats[own].resigned),
    isNews && hasWon && h("div", { class: "laurel" }, confetti()),
    h("p", { class: "verdict" }, isShared ? outcome.text : result.text),
    h("ol", { class: "bare", "aria-label": "Scores" }, rows),
  );
  sheet.append(h("div", { class: "next" }, nextSteps(device)));
  sheet.id = "result";
}

/** @param {Device} device */
function nextSteps(device) {
  return [
    rematchButton(device),
    h("a", { class: "btn grow", href: `/replay/${device.id}` }, "Review"),
    h(
      "a",
      {
        class: "btn icon quiet",
        href: `${API}/tables/${device.id}/record`,
        "aria-label": "Record",
      },
      icon("download"),
    ),
  ];
}

/** It flies up from the top edge of the sheet, so it covers none of the words. */
function confetti() {
  return Array.from({ length: CONFETTI }, (_, at) => {
    const [angle, reach] = [((at + 0.5) / CONFETTI) * Math.PI, 70 + 45 * (at % 3)];
    const style = {
      "--seat": `var(--seat-${at % 6})`,
      "--x": `${Math.cos(angle) * reach}px`,
      "--y": `${-Math.sin(angle) * reach}px`,
    };
    return h("i", { style });
  });
}
