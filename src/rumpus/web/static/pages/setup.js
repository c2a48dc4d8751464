// Setting up a table: who sits where, the options, and the host's own content.

import { get } from "../api.js";
import { dropdown, nameInput, topBar } from "../frame.js";
import { GUEST, loadGame, offerPrint, startTable } from "../games.js";
import { keepForm, keptForm } from "../kept_forms.js";
import { h, patch, put } from "../kit.js";
import { optionsForm } from "../options.js";
import { contentPicker, loadoutPicker, loadoutsFor, NO_LOADOUTS } from "../pickers.js";
import { ownerToken, playerName, recall, remember } from "../prefs.js";
import { tableSettings } from "../settings.js";
import { attempt, avatar, button, icon, iconButton, segmented, toast } from "../ui.js";
import { rulesButton } from "./rules.js";

/** @import { GameInfo, Settings, Setup } from "../api.js" */
/** @typedef {{kind: string, name: string, loadout: any}} Place */
/** @typedef {Setup & {name?: string, places?: Place[], changed?: Partial<Settings>}} Filled */

const HERE = "here";
const BY_LINK = "human";
/** @type {[string, string][]} */
const KINDS = [
  [HERE, "On this device"],
  [BY_LINK, "A friend, by link"],
  ["easy", "Bot: easy"],
  ["normal", "Bot: normal"],
  ["hard", "Bot: hard"],
];

/** @param {string} id */
export async function show(id) {
  const game = await loadGame(id);
  // The lab hands over the version that it has tried, or the path to fetch it `from`.
  const { from, ...handed } = recall(`handed.${id}`, /** @type {Filled & {from?: string}} */ ({}));
  remember(`handed.${id}`, null);
  if (from) Object.assign(handed, await get(from, ownerToken()));
  const form = new TableForm(game, Object.keys(handed).length ? handed : keptForm(`setup.${id}`));
  const print = iconButton("print", "Print and play", () => offerPrint(game, form.setup()));
  const rules = rulesButton(game, form.options.value);
  // Options that are refused must still be shown, or they could never be mended.
  const refusal = await form.refresh().catch((error) => {
    form.draw();
    return error;
  });
  put(document.body, topBar(game.title, "/", rules, print), form.element);
  if (refusal) toast(refusal.message, "bad");
}

class TableForm {
  /** @type {Place[]} */
  places = [];
  loadouts = NO_LOADOUTS;
  /** @type {Partial<Settings>} */
  changed = {};
  counter = h("div");
  seats = h("div");
  clocks = h("div");

  /**
   * @param {GameInfo} game
   * @param {Filled} handed
   */
  constructor(game, handed) {
    this.game = game;
    this.content = handed.content ?? null;
    this.file = handed.name ?? "";
    this.places = handed.places ?? [];
    this.changed = handed.changed ?? {};
    this.keep = keepForm(`setup.${game.id}`, () => this.filled());
    const refresh = () => attempt(() => this.refresh());
    this.options = optionsForm(game, refresh, { given: handed.options ?? undefined });
    this.seat(handed.players ?? game.default_players, handed.loadouts);
    const own = contentPicker(
      game,
      (read, file) => this.use(read, file),
      handed.content && handed.name,
    );
    const section = (/** @type {string} */ title, /** @type {Node[]} */ ...parts) =>
      h("section", { class: "card stack" }, h("h2", {}, title), parts);
    const fold = (/** @type {string} */ title, /** @type {Node} */ body, open = false) =>
      h("details", { class: "fold", open }, h("summary", {}, title), body);
    const about = h(
      "p",
      { class: "muted small-text", hidden: !game.loadout_noun },
      game.loadout_noun &&
        `Under each player is their ${game.loadout_noun}: the pieces that they bring. Any in the list is ready to play.`,
    );
    this.element = h(
      "main",
      { class: "page" },
      h(
        "div",
        { class: "columns" },
        section("Players", this.counter, this.seats, about),
        section(
          "Game",
          this.options.element,
          fold("Hints and clocks", this.clocks),
          fold(
            game.sheets.length ? "Your own spreadsheet" : "A file from the lab",
            own,
            !!this.content,
          ),
        ),
      ),
      h(
        "div",
        { class: "launch stack" },
        button("primary big", () => this.start(), icon("play"), "Start"),
      ),
    );
  }

  /**
   * @param {number} players
   * @param {any[] | null} [loadouts]
   */
  seat(players, loadouts) {
    this.places = Array.from({ length: players }, (_, seat) => {
      const isMine = seat === Math.min(this.game.newcomer_seat, players - 1);
      const fresh = {
        kind: isMine ? HERE : BY_LINK,
        name: isMine ? playerName() : "",
        loadout: null,
      };
      const place = this.places[seat] ?? fresh;
      return { ...place, loadout: loadouts?.[seat] ?? loadouts?.[0] ?? place.loadout };
    });
  }

  /**
   * @param {Setup | null} read
   * @param {string} file
   */
  use(read, file) {
    this.file = file;
    this.content = read?.content ?? null;
    this.seat(read?.players ?? this.places.length, read?.loadouts);
    this.options.set(read?.options ?? this.options.value());
    this.keep();
  }

  /** @returns {Filled} */
  filled() {
    return { ...this.setup(), name: this.file, places: this.places, changed: this.changed };
  }

  /** @returns {Setup} */
  setup() {
    const loadouts = this.game.loadout_noun ? this.places.map(({ loadout }) => loadout) : null;
    const players = this.places.length;
    return { players, options: this.options.value(), content: this.content, loadouts };
  }

  /** @returns {Settings} */
  settings() {
    // A device cannot be passed round against a countdown.
    const shared = this.places.filter(({ kind }) => kind === HERE).length > 1;
    return { hints: true, turn_seconds: null, window_seconds: shared ? null : 5, ...this.changed };
  }

  async refresh() {
    this.loadouts = await loadoutsFor(this.game, this.setup());
    const names = Object.keys(this.loadouts.ready);
    for (const [seat, place] of this.places.entries()) {
      const gone =
        typeof place.loadout === "string"
          ? !names.includes(place.loadout)
          : this.loadouts.unfit.includes(JSON.stringify(place.loadout));
      if (names.length && (gone || !place.loadout)) place.loadout = names[seat % names.length];
    }
    this.draw();
  }

  draw() {
    const counts = Object.keys(this.game.roles).map(Number);
    const choose = (/** @type {number} */ players) => {
      this.seat(players);
      this.draw();
    };
    /** @type {[number, string][]} */
    const choices = counts.map((count) => [count, String(count)]);
    this.counter.hidden = counts.length === 1;
    patch(this.counter, segmented("How many players", choices, this.places.length, choose));
    patch(
      this.seats,
      this.places.map((place, seat) => this.row(place, seat)),
    );
    const onChange = (/** @type {object} */ change) => Object.assign(this.changed, change);
    patch(this.clocks, tableSettings(this.game, this.settings(), onChange));
    this.nameSeats();
  }

  nameSeats() {
    const roles = this.game.roles[this.places.length];
    this.options.setSeats(
      this.places.map(({ kind, name }, at) => (kind === HERE && name) || roles[at]),
    );
  }

  /**
   * @param {Place} place
   * @param {number} seat
   */
  row(place, seat) {
    const role = this.game.roles[this.places.length][seat];
    const name = nameInput("Name", place.name, (text) => {
      place.name = text;
      this.nameSeats();
    });
    const kind = dropdown(KINDS, place.kind, (chosen) => {
      place.kind = chosen;
      const here = this.places.filter((other) => other.kind === HERE);
      if (here.length === 1) here[0].name ||= playerName();
      this.draw();
    });
    kind.setAttribute("aria-label", `Who plays ${role}`);
    const choose = (/** @type {any} */ loadout) => {
      place.loadout = loadout;
    };
    return h(
      "div",
      { class: "seat-row" },
      avatar(seat, { name: String(seat + 1) }),
      h("b", {}, role),
      kind,
      h("div", { class: "extra", hidden: place.kind !== HERE }, name),
      this.game.loadout_noun &&
        h(
          "div",
          { class: "extra" },
          loadoutPicker(this.game, this.loadouts, this.setup(), place.loadout, choose, () =>
            this.draw(),
          ),
        ),
    );
  }

  async start() {
    const here = this.places.filter(({ kind }) => kind === HERE);
    if (here.length === 1 && here[0].name) remember("name", here[0].name);
    const seats = this.places.map(({ kind, name }) =>
      kind === HERE ? { kind: "human", name: name || GUEST } : { kind },
    );
    await startTable(this.game, seats, this.setup(), this.settings());
  }
}
