// The front page: your games, and the games there are.

import { get, post, server } from "../api.js";
import { listed, settingsButton } from "../frame.js";
import { cover, offerPrint, playAgainstBots } from "../games.js";
import { h, put } from "../kit.js";
import { forgetTable, keysOf, myTables, recall } from "../prefs.js";
import { copySeats, restoreSeats } from "../seat_cookie.js";
import { headline } from "../table/result.js";
import { button, confirm, dialog, fileButton, icon, iconButton } from "../ui.js";

/** @import { GameInfo } from "../api.js" */
/**
 * @typedef {{id: string, game: string, status: string, names: string[], seat: number | null,
 *   your_turn: boolean, outcome: {winners: number[], scores: number[], reason: string} | null,
 *   result_kind: string | null, resigned: boolean, updated: number}} Summary
 * @typedef {{tables: Summary[], damaged: string[]}} Summaries
 */

const MOST_ASKED = 200;
const SHOWN_UNFOLDED = 6;

export async function show() {
  /** @type {[{games: GameInfo[], broken: string[]}, Summaries]} */
  const [{ games, broken }, { tables, damaged }] = await Promise.all([get("/games"), summaries()]);
  const lab = h("a", { class: "btn", href: "/lab" }, icon("flask"), "Lab");
  const openRecord = async (/** @type {File[]} */ [file]) =>
    location.assign(`/replay/${(await post("/records", file)).id}`);
  put(
    document.body,
    h(
      "main",
      { class: "page home" },
      h(
        "div",
        { class: "hero" },
        h("img", { src: "/static/logo.svg", alt: "" }),
        h("h1", {}, "Rumpus"),
        h("nav", { class: "row", "aria-label": "More" }, server.owner && lab, settingsButton()),
        h("p", {}, "Tabletop games with friends or bots. Send a link, and play."),
      ),
      damaged.map(damageNotice),
      myGames(games, tables),
      h("div", { class: "games" }, [...games].sort(byPlayingTime).map(gameCard)),
      broken.map((why) => h("p", { class: "notice bad" }, why)),
      h("footer", { class: "row" }, fileButton("Replay a record", ".json", openRecord)),
    ),
  );
}

/**
 * The games that need the least preparing come first.
 * @param {GameInfo} one
 * @param {GameInfo} other
 */
function byPlayingTime(one, other) {
  const bulk = (/** @type {GameInfo} */ game) =>
    game.files.includes("cover.svg") ? game.sheets.length : Number.MAX_SAFE_INTEGER;
  return bulk(one) - bulk(other);
}

/** One line for each table, about the seat at this device that is most wanted. */
async function summaries() {
  const keys = myTables().flatMap((id) => {
    const tokens = Object.values(keysOf(id).seats);
    return (tokens.length ? tokens : [null]).map((token) => ({ id, token }));
  });
  if (!keys.length) return { tables: [], damaged: [] };
  /** @type {Summaries} */
  const { tables, damaged } = await post("/tables/summaries", {
    tables: keys.slice(0, MOST_ASKED),
  });
  const ranked = tables.sort(
    (a, b) => Number(b.your_turn) - Number(a.your_turn) || b.updated - a.updated,
  );
  const once = ranked.filter((table, at) => ranked.findIndex(({ id }) => id === table.id) === at);
  return { tables: once, damaged };
}

/** @param {string} id */
function damageNotice(id) {
  const more = h("a", { class: "btn small", href: `/t/${id}` }, "See what you can do");
  return h("p", { class: "notice bad row" }, "One of your games is damaged on the server.", more);
}

/** @param {GameInfo} game */
function gameCard(game) {
  const { id, min_players: least, max_players: most } = game;
  const isNew = game.has_lesson && !recall(`learnt.${id}`, false);
  const others = game.presets.length - 1;
  const link = (/** @type {string} */ page, /** @type {string} */ title) =>
    h("a", { class: "btn quiet small", href: `/games/${id}/${page}` }, title);
  const otherRoles = (game.has_roles ? game.roles[game.default_players] : []).map((role, place) => {
    const play = () => playAgainstBots(game, undefined, { place });
    return place !== game.newcomer_seat && button("", play, icon("play"), `Play as ${role}`);
  });
  return h(
    "section",
    { class: "card game", "data-game": id },
    cover(game),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, game.title),
      h(
        "p",
        { class: "blurb" },
        game.blurb,
        " ",
        h("span", { class: "chip" }, `${least === most ? least : `${least}–${most}`} players`),
      ),
      isNew &&
        h(
          "a",
          { class: "btn primary big", href: `/learn/${id}` },
          icon("hint"),
          "Learn to play",
          h("small", {}, "3 minutes"),
        ),
      button(
        isNew ? "" : "primary big",
        () => playAgainstBots(game),
        icon("play"),
        "Play against bots",
      ),
      otherRoles,
      others > 0 &&
        button(
          "",
          () => offerPresets(game),
          icon("list"),
          `${others} more way${others > 1 ? "s" : ""} to play`,
        ),
      h(
        "a",
        { class: "btn", href: `/new/${id}` },
        icon("people"),
        "Set up a table",
        h("small", {}, "friends or bots"),
      ),
      h(
        "div",
        { class: "row links" },
        link("rules", "How to play"),
        game.has_lesson &&
          !isNew &&
          h("a", { class: "btn quiet small", href: `/learn/${id}` }, "Lesson"),
        Object.entries(game.pages).map(([page, title]) => link(page, title)),
        button("quiet small", () => offerPrint(game, {}), "Print"),
      ),
    ),
  );
}

/** @param {GameInfo} game */
function offerPresets(game) {
  const ways = game.presets.map(({ title, help, options }) =>
    button(
      "way",
      () => playAgainstBots(game, { options }),
      icon("play"),
      h("span", {}, h("b", {}, title), h("small", { class: "muted" }, help)),
    ),
  );
  const table = h("a", { href: `/new/${game.id}` }, "set up a table");
  dialog("Ways to play", h("p", {}, "Tap one to play against bots, or ", table, "."), ...ways);
}

/**
 * @param {GameInfo[]} games
 * @param {Summary[]} tables
 */
function myGames(games, tables) {
  const cards = (/** @type {Summary[]} */ some) =>
    h(
      "ul",
      { class: "bare my-games" },
      some.map((table) => {
        const game = games.find(({ id }) => id === table.game);
        return game && tableCard(game, table);
      }),
    );
  const open = tables.filter(({ status }) => status !== "over").slice(0, SHOWN_UNFOLDED);
  const rest = tables.filter((table) => !open.includes(table));
  return (
    tables.length > 0 &&
    h(
      "section",
      { class: "stack", id: "my-games" },
      open.length > 0 && [h("h2", {}, "Your games"), cards(open)],
      rest.length > 0 &&
        h(
          "details",
          { class: "fold" },
          h("summary", {}, `Earlier games (${rest.length})`),
          cards(rest),
        ),
    )
  );
}

/**
 * @param {GameInfo} game
 * @param {Summary} table
 */
function tableCard(
  game,
  { id, status, names, seat, your_turn: wanted, outcome, result_kind: kind, resigned, updated },
) {
  const own = Object.keys(keysOf(id).seats).length > 1 ? null : seat;
  const when = new Date(1000 * updated).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const states = {
    lobby: "Waiting for players",
    playing: "In play",
    over: outcome && headline(outcome, kind, names, own, resigned),
  };
  const state = wanted ? "Your turn" : states[/** @type {keyof typeof states} */ (status)];
  const forget = async () => {
    const warning = "This game is not over. Without its private link you will lose your seat.";
    if (status !== "over" && !(await confirm(warning, "Forget it"))) return;
    await restoreSeats();
    forgetTable(id);
    await copySeats();
    card.remove();
  };
  const card = h(
    "li",
    { class: `card my-game${wanted ? " wanted" : ""}` },
    h(
      "a",
      { class: "grow", href: `/t/${id}` },
      h("span", { class: "thumb" }, cover(game)),
      h(
        "span",
        { class: "grow" },
        h("b", {}, game.title),
        h("small", { class: "muted" }, listed(names)),
        h("small", { class: "muted" }, when),
        h("span", { class: `chip${wanted ? " sun" : ""}` }, state),
      ),
    ),
    iconButton("close", `Forget this game of ${game.title}`, forget),
  );
  return card;
}
