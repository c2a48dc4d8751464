// Sorts the moves on offer by what is tapped to make them, and keeps which figures are selected.

/** @import { Offer } from "./types" */

const WITH_A_SELECTION = ["land", "land all", "move", "move all", "sneak"];
const ON_A_HEX = ["boss", "ninja", "fight"];
const ON_A_PIRATE = ["pick", "reroll", "lose", "revive"];
const ON_A_BUTTON = ["stay", "wait", "keep", "survive", "strike", "fall", "fight on"];

export class Choices {
  /** @param {Offer[]} offers */
  constructor(offers) {
    this.offers = offers;
    this.journeys = this.withVerb(...WITH_A_SELECTION).sort(
      (a, b) => b.target.roles.length - a.target.roles.length,
    );
    const [first] = this.journeys;
    const needsATap = first?.target.verb === "sneak" && !this.journeys.every(alike(first));
    /** Any one move of the selected figures. @type {Offer | undefined} */
    this.selected = needsATap ? undefined : first;
  }

  /** @param {...string} verbs */
  withVerb(...verbs) {
    return this.offers.filter((offer) => verbs.includes(offer.target.verb));
  }

  get onHexes() {
    const { selected } = this;
    return [
      ...this.withVerb(...ON_A_HEX),
      ...(selected ? this.journeys.filter(alike(selected)) : []),
    ];
  }

  get onButtons() {
    return this.withVerb(...ON_A_BUTTON);
  }

  /** @param {number} role */
  onPirate(role) {
    return this.withVerb(...ON_A_PIRATE).find((offer) => offer.target.roles[0] === role);
  }

  /**
   * What a tap on a pirate would select: their whole group first, and then them alone.
   * @param {number} role
   */
  nextWithPirate(role) {
    const theirs = this.journeys.filter((offer) => offer.target.roles.includes(role));
    const inTheGroup = this.selected && theirs.length && alike(this.selected)(theirs[0]);
    return inTheGroup ? theirs.at(-1) : theirs[0];
  }

  /** @param {number} hex */
  withNinjaOn(hex) {
    return this.withVerb("sneak").find((offer) => offer.target.from === hex);
  }

  /** A line on how to use the board now. */
  get advice() {
    const verb = (this.selected ?? this.offers.at(-1))?.target.verb ?? "";
    if (verb.endsWith(" all")) return "Tap a ringed hex to go together, or a pirate to go alone.";
    if (verb === "sneak" && !this.selected) return "Tap a ninja, then where it should go.";
    if (verb === "sail") return "Tap an island. Fewer ninjas make an easier raid.";
    if (verb === "pick") return "Tap a pirate's card.";
    return this.onHexes.length ? "Tap a ringed hex." : "";
  }
}

/**
 * Whether two moves are made by the same figures.
 * @param {Offer} one
 * @returns {(other: Offer) => boolean}
 */
function alike({ target }) {
  return (other) =>
    other.target.from === target.from && String(other.target.roles) === String(target.roles);
}
