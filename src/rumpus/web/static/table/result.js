// How the game ended, and what to do next.

import { API } from "../api.js";
import { listed } from "../frame.js";
import { h } from "../kit.js";
import { avatar, button, dialog, icon } from "../ui.js";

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

/** @param {Device} device */
export function showResult(device) {
  const { id, seats, outcome } = device.snapshot;
  if (!outcome) return;
  const { winners, scores, text } = outcome;
  const wonHere = winners.some((seat) => device.linkTo(seat));
  const names = listed(winners.map((seat) => seats[seat].name));
  const theirs = winners.length ? `${names} win${winners.length > 1 ? "" : "s"}` : "Nobody wins";
  const crowned = winners.map((seat) => h("span", {}, avatar(seat, seats[seat]), icon("crown")));
  const ranked = [...seats.keys()].sort(
    (a, b) => Number(winners.includes(b)) - Number(winners.includes(a)) || scores[b] - scores[a],
  );
  const rows = ranked.map((seat) =>
    h(
      "li",
      { class: `seat${winners.includes(seat) ? " on-turn" : ""}` },
      avatar(seat, seats[seat]),
      h("b", { class: "grow" }, seats[seat].name),
      winners.includes(seat) && h("span", { class: "chip sun" }, "Winner"),
      h("span", { class: "figure" }, scores[seat]),
    ),
  );
  const sheet = dialog(
    wonHere && device.links.length === 1 ? "You win!" : theirs,
    winners.length > 0 && h("div", { class: "laurel" }, crowned, wonHere ? confetti() : []),
    h("p", { class: "verdict" }, text),
    h("ol", { class: "bare", "aria-label": "Scores" }, rows),
    h(
      "div",
      { class: "row" },
      rematchButton(device),
      h("a", { class: "btn grow", href: `/replay/${id}` }, icon("chart"), "Review"),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "btn quiet grow", href: `${API}/tables/${id}/record` },
        icon("download"),
        "Record",
      ),
      h("a", { class: "btn quiet grow", href: "/" }, "All games"),
    ),
  );
  sheet.id = "result";
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, at) => {
    const [angle, reach] = [(at / CONFETTI) * 2 * Math.PI, 70 + 45 * (at % 3)];
    const style = {
      "--seat": `var(--seat-${at % 6})`,
      "--x": `${Math.cos(angle) * reach}px`,
      "--y": `${Math.sin(angle) * reach * 0.5}px`,
    };
    return h("i", { style });
  });
}
