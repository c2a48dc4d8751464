// What the rules send to the board, and what the board's parts share.

import type * as Shell from "/static/board.d.ts";

export interface Card {
  id: string;
  kind: "monkey" | "red" | "pink" | "alarm" | "banana" | "fate";
  name: string;
  text: string;
  /** The text once the card is in play, with `{holder}` and `{target}` for names. */
  retold?: { theirs: string; yours?: string; at_you?: string; turned?: string };
  flavour: string;
  copies: number;
  origin: string;
  perfume?: string;
  feed?: number;
  ability?: string | null;
  /** How many monkeys it scores as, if more than one. */
  counts_as?: number;
  icon?: string;
  /** A red card that stays in play. */
  lasts?: boolean;
  /** A red card whose row says whom it is played on, unless there is a tie. */
  aims_itself?: boolean;
  /** What a pink card does to a red one, if it does not cancel it. */
  turns?: "back" | "aside";
}

export interface Catalog {
  cards: Record<string, Card>;
  note: string;
  /** What the alarm puts at stake: how many fates catch a player, and who wins a tie. */
  stakes: { risk: string; ties: string };
  throw_cost: number;
}

export interface Player {
  bananas: number;
  cards: number;
  /** The cards of their hand that the viewer knows. */
  seen: string[];
  monkeys: string[];
  /** The red cards that stay in play in front of them. */
  lasting: string[];
  found: number;
  score: number;
  feed: number;
  place: "lab" | "outside" | "jail" | "gone";
  state: "awake" | "dazed" | "out";
  protected: boolean;
  knockouts: number;
  throws: number;
  safe_throws: number;
  fate: string | null;
}

/** A card on the table, with who played it and at whom. */
export interface Played {
  card: string;
  seat: number;
  target?: number | null;
  turned?: boolean;
  stamp?: string;
}

export interface View {
  round: number;
  phase: "lab" | "trees" | "restart" | "over";
  step: string;
  active: number;
  plays: { monkey: number; action: number };
  hand: string[] | null;
  players: Player[];
  deck: number;
  discards: string[];
  fates: number;
  chain: Played[];
  order: number[];
  bribe: number;
}

export interface Target {
  kind: string;
  card?: string;
  seat?: number;
  chance?: number;
  cost?: number;
}

/** The cards within reach, and for monkeys and fates whose each is. */
export interface Tray {
  holds: "hand" | "picks" | "discards" | "fates";
  ids: (string | null)[];
  owners: number[];
}

export type Offer = Shell.Offer<Target> & { target: Target };
export type Entry = Shell.LogEntry;
export type Snapshot = Shell.Snapshot<View>;
export type Table = Shell.Table<Catalog>;

/** One hand on its way round the table. */
export interface Pass {
  from: number;
  to: number;
  count: number;
}

/** One line of the story. It tells the log's events from `first` to `last`. */
export interface Beat {
  kind: string;
  text: string;
  dice?: number[];
  first: number;
  last: number;
}

/** What one card or peel did to the viewer. With no cause, the text names it. */
export interface Mishap {
  cause: string;
  text: string;
}

/** What is pointed out: a place in the tray, a rival, a move's button or a part of the table. */
export interface Pointed {
  place?: number;
  seat?: number;
  move?: string;
  part?: string;
}
