// What the board shows at this moment, and what a tap does to that. Its parts read this.

/** @import { Card, Entry, Offer, Pointed, Snapshot, Table, Tray, View } from "./types.d.ts" */

const PAGE = 5;

export class Scene {
  #trayWas = "";

  /**
   * @param {Table} table
   * @param {Snapshot} snapshot
   * @param {() => void} redraw
   */
  constructor(table, snapshot, redraw) {
    this.table = table;
    this.cards = table.catalog.cards;
    this.snapshot = snapshot;
    this.redraw = redraw;
    /** While events are being told this lags behind the snapshot, so as to give nothing away. */
    this.view = /** @type {View} */ (snapshot.view);
    /** @type {Entry[]} */
    this.log = [];
    /** How much of the log has been told. */
    this.told = 0;
    this.telling = false;
    /** @type {number | null} The place in the tray of the card that the player has tapped. */
    this.chosen = null;
    /** @type {number | null} The rival to play that card on, or with no card to throw peels at. */
    this.rival = null;
    /** Whether what is known of that rival's hand is on show. A throw needs the stage back. */
    this.peeking = false;
    /** @type {Set<number>} The places of the cards marked for discarding. */
    this.marked = new Set();
    /** Which handful of the discards the tray shows, while one is to be taken. */
    this.page = 0;
    this.releasing = false;
    this.throwing = false;
    /** @type {Offer | null} */
    this.hinted = null;
  }

  /**
   * The moves of one kind. Only peels stay live while the story catches up.
   * @param {...string} kinds
   */
  offers(...kinds) {
    const moves = /** @type {Offer[]} */ (this.snapshot.moves);
    return moves.filter(
      (offer) => kinds.includes(offer.target.kind) && (offer.anytime || !this.telling),
    );
  }

  /** The step at which the viewer is being asked, if any. */
  asked() {
    const isAsked = !this.telling && this.snapshot.moves.some(({ anytime }) => !anytime);
    return isAsked ? this.view.step : null;
  }

  /** The log as far as it has been told. */
  past() {
    return this.log.slice(0, this.told);
  }

  /** The monkeys to choose among, when the tray shows those in place of the hand. */
  picks() {
    const mustRelease = this.releasing || !this.offers("feed").length;
    return mustRelease ? this.offers("pick", "release") : this.offers("pick");
  }

  /** The discards that may be taken, newest first. */
  takeable() {
    const ids = this.offers("salvage").map(({ target }) => target.card ?? "");
    const { discards } = this.view;
    return ids.sort((one, other) => discards.lastIndexOf(other) - discards.lastIndexOf(one));
  }

  pages() {
    return Math.ceil(this.takeable().length / PAGE);
  }

  /** Seats with a fate turned over or still to come, in the order of drawing. */
  fated() {
    const { phase, players, order } = this.view;
    if (phase === "lab") return [];
    const drawers = this.past().flatMap(({ kind, data }) => (kind === "fate" ? [data.seat] : []));
    /** @type {number[]} */
    const turned = [...players.keys()].filter((seat) => players[seat].fate);
    turned.sort((one, other) => drawers.lastIndexOf(one) - drawers.lastIndexOf(other));
    return [...new Set([...turned, ...order])];
  }

  /** @returns {Tray} */
  tray() {
    const [picks, fated] = [this.picks(), this.fated()];
    const handful = this.takeable().slice(this.page * PAGE, (this.page + 1) * PAGE);
    if (handful.length) return { holds: "discards", ids: handful, owners: [] };
    if (picks.length) {
      const owners = picks.flatMap(({ target }) => target.seat ?? []);
      return { holds: "picks", ids: picks.map(({ target }) => target.card ?? null), owners };
    }
    if (!fated.length) return { holds: "hand", ids: this.view.hand ?? [], owners: [] };
    const ids = fated.map((seat) => this.view.players[seat].fate);
    return { holds: "fates", ids, owners: fated };
  }

  chosenCard() {
    const id = this.chosen === null ? null : this.tray().ids[this.chosen];
    return id ? this.cards[id] : null;
  }

  /** The place of the card to read: the chosen one, or else a hinted one, unless a card waits. */
  placeRead() {
    const { card, kind } = this.hinted?.target ?? {};
    const hinted =
      card && kind !== "cancel" && kind !== "pick" ? this.tray().ids.indexOf(card) : -1;
    return this.chosen ?? hinted;
  }

  /** @param {string | null | undefined} id */
  movesWith(id) {
    const moves = [...this.offers("play", "cancel", "salvage"), ...this.picks()];
    return moves.filter((offer) => offer.target.card === id);
  }

  /** The ways to play the chosen card on one rival, or to turn a card on one with it. */
  aims() {
    return this.movesWith(this.chosenCard()?.id).filter((offer) => this.isAimed(offer));
  }

  /** @param {Offer} offer */
  isAimed({ target: { kind, card = "", seat } }) {
    return seat !== undefined && (kind === "play" || this.cards[card]?.turns === "aside");
  }

  /** Whether the card that could be cancelled now is the viewer's own. */
  isOwnCard() {
    return this.view.chain.at(-1)?.seat === this.snapshot.seat;
  }

  /** @param {number} place */
  tapCard(place) {
    const discarding = this.asked() === "discard";
    const again = discarding ? this.marked.delete(place) : this.chosen === place;
    if (discarding && !again) this.marked.add(place);
    this.chosen = again ? null : place;
    const aims = this.aims();
    const isForegone = this.view.players.length === 2 || this.chosenCard()?.aims_itself;
    this.rival = (isForegone && aims.length === 1 ? aims[0].target.seat : null) ?? null;
    this.redraw();
    const card = this.chosenCard();
    const isIdle = card && !discarding && !this.movesWith(card.id).length;
    if (isIdle && !this.telling && this.tray().holds === "hand") this.explain(card);
  }

  /** @param {number} seat */
  tapRival(seat) {
    const card = this.chosenCard();
    const isAiming = this.asked() === "play" ? card?.kind === "red" : this.aims().length > 0;
    if (!card || !isAiming) this.chosen = null;
    else if (!this.aims().some(({ target }) => target.seat === seat)) {
      return this.table.explain(`${card.kind === "red" ? "play" : "cancel"} ${card.id} ${seat}`);
    }
    this.rival = this.rival === seat ? null : seat;
    this.peeking = true;
    return this.redraw();
  }

  /** @param {Card} card */
  explain({ id, kind }) {
    return this.table.explain(`${kind === "monkey" ? "free" : "play"} ${id}`);
  }

  putDown() {
    if (this.chosen !== null) this.rival = null;
    this.chosen = null;
    this.marked.clear();
  }

  /** A card is chosen by its place, which means nothing once the tray holds other cards. */
  putDownIfMoved() {
    const now = JSON.stringify(this.tray());
    if (now !== this.#trayWas) this.putDown();
    this.#trayWas = now;
  }

  /** @param {Offer} offer */
  pointOut(offer) {
    const { kind, card = "", seat } = offer.target;
    this.hinted = offer;
    this.page = Math.floor(Math.max(0, this.takeable().indexOf(card)) / PAGE);
    this.releasing = kind === "release";
    this.putDown();
    if (kind !== "throw" || seat !== this.rival) this.rival = null;
    this.putDownIfMoved();
    if (kind === "discard-hand") this.marked = new Set(this.tray().ids.keys());
    this.redraw();
  }

  /** @returns {Pointed} The next thing to tap for the hinted move, or what a lesson speaks of. */
  pointed() {
    if (!this.hinted) return {};
    const { move, target } = this.hinted;
    const { kind, card, seat } = target;
    const place = card ? this.tray().ids.indexOf(card) : -1;
    if (!move) return { part: kind, place, seat };
    if (kind === "throw") return this.rival === seat && this.chosen === null ? { move } : { seat };
    if (kind === "discard") return this.marked.has(place) ? { move } : { place };
    const isAimed = this.isAimed(this.hinted);
    if (card && (kind !== "cancel" || isAimed) && this.chosenCard()?.id !== card) return { place };
    return isAimed && this.rival !== seat ? { seat } : { move };
  }

  /** @param {number} seat */
  name(seat) {
    return this.snapshot.seats[seat].name;
  }

  /**
   * A card's text, as it reads to the viewer when this seat has it.
   * @param {Card} card
   * @param {number | undefined} holder
   * @param {number | null} [target]
   */
  textOf({ text, retold }, holder, target = null) {
    const { seat } = this.snapshot;
    if (holder === undefined || !retold) return text;
    const isAtYou = target !== null && target === seat;
    const side = holder === seat ? "yours" : isAtYou ? "at_you" : "theirs";
    // A card for each rival has one target only once it has been turned.
    const told = (target === null ? null : retold.turned) ?? retold[side] ?? text;
    return told.replace(/\{(holder|target)\}/g, (_, part) =>
      this.name(part === "holder" ? holder : (target ?? holder)),
    );
  }
}
