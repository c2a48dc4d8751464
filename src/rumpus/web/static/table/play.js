// A game in progress: the board, with the prompt, the tools and the panels around it.

import { get } from "../api.js";
import { capital } from "../frame.js";
import { h, patch, put } from "../kit.js";
import { showBook } from "../pages/rules.js";
import { button, dialog, icon, iconButton, toast } from "../ui.js";
import { Absence } from "./absence.js";
import { chime, TurnAlert } from "./alerts.js";
import { BoardDriver } from "./board_driver.js";
import { Chat } from "./chat.js";
import { hasDecision } from "./device.js";
import { Handover } from "./handover.js";
import { reasonFor } from "./hint.js";
import { fixturesOf } from "./load_board.js";
import { joinForm } from "./lobby.js";
import { LogPanel, lend } from "./log.js";
import { showMenu } from "./menu.js";
import { announceRematch, rematchButton, showResult } from "./result.js";
import { answerButton, answerTo, Screen } from "./screen.js";
import { SeatList } from "./seats.js";

/** @import { Book, Snapshot } from "../api.js" */
/** @import { Device } from "./device.js" */
/** @import { Hint } from "./hint.js" */

const NO_UNDO = "Nothing to undo. A move stands after a roll, a draw or another player's move.";
const NO_HINT = "A hint needs a decision of yours, and there is none now.";

export class Play {
  log = new LogPanel();
  thinking = false;
  /** @type {(Hint & {seat: number | null}) | null} */
  hint = null;
  noticed = "";
  ended = false;
  /** @type {HTMLElement | null} */
  joining = null;

  /** @param {Device} device */
  static async open(device) {
    const [book, fixtures] = await Promise.all([
      get(`/tables/${device.id}/rules`),
      fixturesOf(device.snapshot),
    ]);
    const play = new Play(device, book);
    await play.driver.mount(device.game, fixtures);
    device.onChange = () => play.changed();
    play.handover.begin();
    play.changed();
  }

  /**
   * @param {Device} device
   * @param {Book} book
   */
  constructor(device, book) {
    const { game } = device;
    this.device = device;
    this.sawPlay = !device.snapshot.outcome;
    this.screen = new Screen(game.title, book);
    /** @type {BoardDriver<Snapshot>} */
    this.driver = new BoardDriver(this.screen, () => device.link, this);
    this.handover = new Handover(device, this.driver);
    this.absence = new Absence(device, () => this.draw());
    this.seats = new SeatList(device);
    this.chat = new Chat(device);
    this.chat.draw();
    this.alert = new TurnAlert(game.title);
    // A tap on the board is the player's own choice, so the board gets its buttons back.
    this.screen.board.addEventListener("click", () => this.dropHint(), true);
    this.undo = tool("undo", "Undo", () =>
      this.driver.snapshot.can_undo ? this.driver.undo() : this.driver.refuse(NO_UNDO),
    );
    this.hinter = tool("hint", "Hint", () => this.askHint());
    this.menu = iconButton("menu", "Menu", () => this.showMenu());
    const showLog = () => lend("Game log", this.log.element);
    put(
      this.screen.nav,
      iconButton("list", "Game log", showLog, "quiet small-screen"),
      iconButton("book", "How to play", () => showBook(game, book)),
      this.menu,
    );
    put(this.screen.tools, this.undo, this.hinter);
    put(this.screen.side, this.seats.element, this.log.element, this.chat.element);
  }

  changed() {
    const { device } = this;
    this.alert.set(Boolean(device.wanted()) && !device.snapshot.window?.deadline);
    for (const { seat, name, text } of this.chat.draw()) {
      const unseen = !this.chat.element.offsetParent && (seat === null || !device.linkTo(seat));
      if (unseen) toast(name ? `${name}: ${text}` : text);
      if (unseen && name) this.menu.classList.add("unread");
    }
    announceRematch(device);
    this.driver.catchUp();
  }

  draw() {
    const { snapshot, busy } = this.driver;
    this.absence.watch(snapshot);
    this.drawPrompt(snapshot);
    this.drawActions(snapshot);
    const isOnlooker = snapshot.seat === null || Boolean(snapshot.outcome);
    this.undo.setAttribute("aria-disabled", String(!snapshot.can_undo));
    this.hinter.setAttribute("aria-disabled", String(busy || !hasDecision(snapshot)));
    this.hinter.hidden = !snapshot.settings.hints || isOnlooker;
    this.undo.hidden = isOnlooker;
  }

  shown() {
    const { device, driver } = this;
    const { snapshot } = driver;
    this.log.show(driver.log ?? [], driver.board);
    this.seats.draw(snapshot);
    const notice = `${snapshot.version} ${snapshot.notice}`;
    if (snapshot.notice && notice !== this.noticed) toast(snapshot.notice, "bad");
    this.noticed = notice;
    if (snapshot.outcome && !this.ended) {
      this.ended = true;
      if (this.sawPlay) chime("end");
      showResult(device, this.sawPlay);
    }
    this.handover.follow();
  }

  /** @param {Snapshot} snapshot */
  drawPrompt(snapshot) {
    const { view, outcome, seats, turn, window, deadline, settings } = snapshot;
    const { hint, device } = this;
    const { prompt } = this.screen;
    const { question, telling, refusal, log } = this.driver;
    const whole = window?.deadline ? settings.window_seconds : settings.turn_seconds;
    prompt.await(seats, turn);
    prompt.count(window?.deadline ?? deadline, whole ?? 1, () => device.link.now());
    if (!device.link.online)
      return prompt.say("Reconnecting… Your game is safe.", { look: "offline" });
    if (refusal) return prompt.say(refusal, { look: "refusing" });
    if (telling && !window?.deadline) return prompt.say(question.prompt ?? telling, question);
    if (this.thinking) return prompt.say("Thinking of a hint…", { look: "hinting" });
    if (hint && this.hinted(snapshot)) {
      const note = reasonFor(hint);
      return prompt.say(`Hint: ${capital(hint.label)}`, { look: "hinting", note });
    }
    const isMine = hasDecision(snapshot);
    if (window?.sealed && window.answered) {
      const note = this.absence.note() || `You chose in secret: ${window.answered}.`;
      return prompt.say("Waiting for the others to choose.", { note });
    }
    const absence = !isMine && this.absence.note();
    const note = absence || question.note || (isMine || outcome ? "" : log?.at(-1)?.text);
    const text = snapshot.result?.text ?? question.prompt ?? view.prompt;
    prompt.say(isMine ? this.handover.addressed(text) : text, { look: isMine ? "mine" : "", note });
  }

  /** @param {Snapshot} snapshot */
  drawActions(snapshot) {
    const { seat, seats, outcome } = snapshot;
    const { device, driver, screen } = this;
    const hinted = this.hinted(snapshot);
    const benched = seat !== null && seats[seat].stand_in && !seats[seat].resigned;
    const vacancy = seat === null && seats.some(({ open }) => open);
    if (outcome && !driver.telling) {
      patch(
        screen.actions,
        rematchButton(device),
        button("grow", () => showResult(device), "Result"),
      );
    } else if (benched) {
      const back = button(
        "primary",
        () => device.link.ask("DELETE", `/seats/${seat}/bot`),
        "Take it back",
      );
      patch(screen.actions, h("p", {}, "A bot is playing your seat."), back);
    } else if (vacancy) {
      this.joining ??= joinForm(device);
      patch(screen.actions, h("p", {}, "A seat is free."), this.joining);
    } else if (hinted) {
      const decline = () => {
        this.dropHint();
        return driver.catchUp(); // which takes the pointer off the board
      };
      screen.offer([
        { label: "No, thanks", press: decline },
        { label: "Do it", look: "sun", press: () => driver.playUnseen(hinted) },
      ]);
    } else {
      screen.offer([...driver.answers(), ...this.absence.answers()]);
    }
  }

  async askHint() {
    const { driver } = this;
    const { seat } = driver.snapshot;
    if (driver.busy) return;
    if (!hasDecision(driver.snapshot)) return driver.refuse(NO_HINT);
    try {
      if (!this.hinted(driver.snapshot)) {
        this.thinking = true;
        this.draw();
        this.hint = { ...(await this.device.link.ask("POST", "/hint")), seat };
      }
    } catch (error) {
      // Whoever has moved in the meantime has no use for the hint.
      if (/** @type {{code?: string}} */ (error).code !== "stale") throw error;
    } finally {
      this.thinking = false;
      this.draw();
    }
    const offer = this.hinted(driver.snapshot);
    if (offer) driver.board?.highlight?.(offer);
  }

  dropHint() {
    if (!this.hint) return;
    this.hint = null;
    this.draw();
  }

  /** @param {Snapshot} snapshot */
  hinted({ version, seat, moves }) {
    const { hint } = this;
    const holds = hint?.version === version && hint.seat === seat;
    return holds ? moves.find(({ move }) => move === hint.move) : undefined;
  }

  showMenu() {
    const { device } = this;
    /** @type {import("./seats.js").Action[]} */
    const first = [["list", "All my moves, as a list", () => this.listMoves()]];
    if (!this.screen.side.offsetParent) {
      first.unshift(
        ["people", "Players", () => lend("Players", this.seats.element)],
        ["chat", "Chat", () => lend("Chat", this.chat.element)],
      );
    }
    this.menu.classList.remove("unread");
    for (const link of device.links) {
      const { seat, seats } = link.snapshot;
      if (link === device.link || seat === null || device.wanted()) continue;
      first.push(["people", `Pass to ${seats[seat].name}`, () => this.handover.passTo(link)]);
    }
    showMenu(device, first);
  }

  listMoves() {
    const play = (/** @type {string} */ move) => {
      sheet.close();
      return this.driver.play(move);
    };
    const buttons = this.driver.snapshot.moves.map((offer) => answerButton(answerTo(offer, play)));
    const none = !buttons.length && h("p", {}, "You have no move to make now.");
    const sheet = dialog("Your moves", none, h("div", { class: "stack move-list" }, buttons));
  }
}

/**
 * @param {string} name
 * @param {string} words
 * @param {() => unknown} action
 */
function tool(name, words, action) {
  const element = button("quiet tool", action, icon(name), words);
  element.id = name;
  return element;
}
