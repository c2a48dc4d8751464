// Opens the games that a report carries. Their text is only ever set as text.

const sheet = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const story = /** @type {HTMLElement} */ (sheet.querySelector(".story"));
const heading = /** @type {HTMLElement} */ (sheet.querySelector("h2"));
const run = /^\/api\/v1\/lab\/runs\/(\w+)\//.exec(location.pathname)?.[1];
const carriers = [...document.querySelectorAll("[data-packed]")];

/** @typedef {{record: object, rounds: {title: string, lines: string[]}[]}} Game */

/**
 * @param {string} title
 * @param {Game["rounds"]} rounds
 */
function tell(title, rounds) {
  heading.textContent = title;
  story.replaceChildren();
  for (const round of rounds) {
    const part = story.appendChild(document.createElement("div"));
    part.appendChild(document.createElement("h3")).textContent = round.title;
    for (const line of round.lines) part.appendChild(document.createElement("p")).append(line);
  }
  sheet.showModal();
  story.scrollTop = 0;
}

/** @type {Record<string, (game: Game, about: DOMStringMap, place: number) => unknown>} */
const ACTIONS = {
  read: (game, { title = "" }) => tell(title, game.rounds),
  save(game, { name }) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(game.record)]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  // A served report may send no request of its own, so a page of the site fetches the game.
  watch: (_game, _about, place) => location.assign(`/watch/${run}/${place}`),
};

for (const [place, carrier] of carriers.entries()) {
  const about = /** @type {HTMLElement} */ (carrier).dataset;
  for (const button of carrier.querySelectorAll("button")) {
    const action = ACTIONS[button.dataset.do ?? ""];
    button.hidden = action === ACTIONS.watch && !run;
    button.addEventListener("click", () => action(JSON.parse(about.packed ?? ""), about, place));
  }
}

// Nor may it send a form, even one that only closes a dialog.
sheet.querySelector("button")?.addEventListener("click", (event) => {
  event.preventDefault();
  sheet.close();
});
