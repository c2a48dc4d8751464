// Whose seat a device shows, and the curtain that hides a hand from everyone else.
// When it changes hands depends on who is asked and what people press, never on what they hold.

import { h } from "../kit.js";
import { recall, remember } from "../prefs.js";
import { copySeatsQuietly } from "../seat_cookie.js";
import { avatar, button, confirm } from "../ui.js";
import { hasDecision } from "./device.js";

/** @import { Snapshot } from "../api.js" */
/** @import { BoardDriver } from "./board_driver.js" */
/** @import { Device } from "./device.js" */
/** @import { Link } from "./link.js" */

/** @param {Link} link */
const nameOf = ({ snapshot }) => snapshot.seats[snapshot.seat ?? 0].name;

export class Handover {
  /** @type {HTMLElement | null} */
  #curtain = null;
  /** What the curtain says, so that it is not drawn again under a finger. */
  #saying = "";
  /** @type {Link | null} Whose hand may be shown. */
  #holder;
  /** The window that the seat on show has asked to answer in private. */
  #answering = "";

  /**
   * @param {Device} device
   * @param {BoardDriver<Snapshot>} driver
   */
  constructor(device, driver) {
    this.device = device;
    this.driver = driver;
    this.isShared = device.links.length > 1;
    // A reload must not show a hand to whoever happens to be holding a shared device.
    this.#holder = this.isShared ? null : device.link;
  }

  begin() {
    this.device.link = this.device.wanted() ?? this.device.link;
    this.#drawCurtain();
  }

  /** Goes to whoever is wanted here, once the board and every seat have caught up. */
  follow() {
    const { device, driver } = this;
    const { version } = driver.snapshot;
    if (driver.busy || device.links.some(({ snapshot }) => snapshot.version !== version)) return;
    if (!hasDecision(device.snapshot)) this.#answering = "";
    const wanted = device.wanted();
    const isPublic = this.#askedAloud().length || this.#choosingAloud();
    if (wanted && wanted !== device.link && !isPublic) this.passTo(wanted);
    else this.#drawCurtain();
  }

  /** @param {Link} link */
  passTo(link) {
    const { device, driver } = this;
    if (link !== device.link && device.game.has_secrets) {
      [this.#holder, driver.log] = [null, null];
      for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    }
    device.link = link;
    this.#drawCurtain();
    driver.catchUp();
  }

  /**
   * On a shared device, a prompt names whom it means by "you".
   * @param {string} prompt
   */
  addressed(prompt) {
    const { seat, seats } = this.driver.snapshot;
    return this.isShared && seat !== null ? `${seats[seat].name}: ${prompt}` : prompt;
  }

  /** The seats here that a window still asks, unless the holder is to answer it alone. */
  #askedAloud() {
    const { game, link, links, snapshot } = this.device;
    if (!game.has_secrets || !snapshot.window || snapshot.window.sealed) return [];
    if (snapshot.window.about === this.#answering) return [];
    const asked = links.filter((each) => hasDecision(each.snapshot));
    return asked.some((each) => each !== link) ? asked : [];
  }

  /** Another seat here, if all that it must choose between can be shown to everyone. */
  #choosingAloud() {
    const wanted = this.device.wanted();
    const isOpen = wanted?.snapshot.moves.every(({ aloud, anytime }) => aloud || anytime);
    return isOpen && wanted !== this.device.link ? wanted : undefined;
  }

  #drawCurtain() {
    const { game, id, link, snapshot } = this.device;
    const { seat, seats, outcome, window } = snapshot;
    if (!game.has_secrets || seat === null || outcome) return this.#hang("");
    const asked = this.#askedAloud();
    if (window && asked.length) return this.#askAloud(window.about, asked);
    const chooser = this.#choosingAloud();
    if (chooser) return this.#chooseAloud(chooser);
    const hasMoved = recall(`moved.${id}`, -1) === seat;
    if (link === this.#holder && !hasMoved) return this.#hang("");
    const { name } = seats[seat];
    const [title, words, claim] = this.isShared
      ? [`Pass to ${name}`, window?.about ?? "No peeking, everyone else.", `I am ${name}`]
      : ["Your hand is hidden here", "Carry on with your other device.", "Play here"];
    const take = () => {
      if (hasMoved) {
        remember(`moved.${id}`, null);
        copySeatsQuietly();
      }
      this.#holder = link;
      this.#drawCurtain();
    };
    this.#hang(
      title + words,
      avatar(seat, seats[seat]),
      h("h2", {}, title),
      h("p", { class: "muted" }, words),
      button("primary big", take, claim),
    );
  }

  /**
   * The holder keeps the device, which shows no hand, unless somebody wants to look at theirs.
   * @param {string} about
   * @param {Link[]} asked
   */
  #askAloud(about, asked) {
    const { version } = this.device.snapshot;
    const pass = { move: "pass", version };
    const passAll = async () => {
      await Promise.all(asked.map((link) => link.send("move", pass)));
      this.#drawCurtain();
    };
    const looks = asked.map((link) => {
      const look = () => {
        this.#answering = about;
        this.passTo(link);
      };
      return button("", look, `${link === this.#holder ? "I am" : "Pass to"} ${nameOf(link)}`);
    });
    const keep = this.#holder ? `${nameOf(this.#holder)}, keep the device and ask aloud. ` : "";
    this.#hang(
      `${version} ${asked.map(nameOf)}`,
      h("p", {}, h("b", {}, about)),
      h("h2", {}, "Does anyone answer?"),
      h("p", { class: "muted" }, `${keep}Anyone may look at their hand first.`),
      h("div", { class: "row" }, looks),
      button("primary big", passAll, "Let it happen"),
    );
  }

  /** @param {Link} link */
  #chooseAloud(link) {
    const { version, moves, view } = link.snapshot;
    const choices = moves.map(({ move, label, warning, aloud }) => {
      const choose = async () =>
        (!warning || (await confirm(warning, label))) && link.send("move", { move, version });
      return aloud && button("primary", choose, label);
    });
    this.#hang(
      `${version} ${nameOf(link)}`,
      h("p", { class: "muted" }, "No hand is needed for this."),
      h("h2", {}, `${nameOf(link)} chooses aloud`),
      h("p", {}, h("b", {}, view.prompt)),
      h("div", { class: "row" }, choices),
      button("", () => this.passTo(link), `Pass to ${nameOf(link)}`),
    );
  }

  /**
   * @param {string} saying nothing, for no curtain
   * @param {...Node} parts
   */
  #hang(saying, ...parts) {
    if (saying === this.#saying) return;
    const { element } = this.driver.screen;
    const style = { "--seat": `var(--seat-${(this.device.snapshot.seat ?? 0) % 6})` };
    this.#saying = saying;
    this.#curtain?.remove();
    this.#curtain = saying ? h("div", { class: "handover centred", style }, parts) : null;
    if (this.#curtain) element.append(this.#curtain);
    element.classList.toggle("curtained", Boolean(saying));
  }
}
