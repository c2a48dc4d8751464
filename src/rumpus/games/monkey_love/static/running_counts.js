// Keeps the counts on the table in step with the story while it is told. It decides nothing:
// each event says what moved, and the snapshot replaces all of this when the telling ends.

/** @import { Catalog, Entry, Pass, Player, View } from "./types.d.ts" */

/**
 * @param {View} view changed in place
 * @param {Entry} event
 * @param {Catalog} catalog
 * @param {number | null} viewer
 */
export function applyEvent(view, { kind, data }, catalog, viewer) {
  const { players } = view;
  const player = players[data.seat];

  /** @type {(seat: number | null, count: number, ids?: string[]) => void} */
  const hold = (seat, count, ids = []) => {
    if (seat === null) return;
    players[seat].cards += count;
    if (count < 0) for (const id of ids) takeOut(players[seat].seen, id);
    if (seat !== viewer || !view.hand) return;
    if (count > 0) view.hand.push(...ids);
    else for (const id of ids) takeOut(view.hand, id);
  };
  /** @type {(keeper: Player, id: string, change: 1 | -1) => void} */
  const keep = (keeper, id, change) => {
    if (change > 0) keeper.monkeys.push(id);
    else takeOut(keeper.monkeys, id);
    keeper.score = Math.max(0, keeper.score + change * (catalog.cards[id].counts_as ?? 1));
    keeper.feed += change * (catalog.cards[id].feed ?? 0);
  };

  switch (kind) {
    case "turn":
    case "skip":
      Object.assign(view, { phase: "lab", step: "peels", active: data.seat, order: [] });
      view.round = data.round ?? view.round;
      player.throws = 0;
      break;
    case "draw":
      view.step = "draw";
      view.deck = Math.max(0, view.deck - data.count - data.bananas.length);
      for (const value of data.bananas) player.bananas += value;
      hold(data.seat, data.count, data.cards);
      break;
    case "monkey":
      view.step = "play";
      hold(data.seat, -1, [data.card]);
      keep(player, data.card, 1);
      break;
    case "action":
    case "cancel":
      view.step = "play";
      hold(data.seat, -1, [data.card]);
      break;
    case "bananas":
      if (data.from !== null) players[data.from].bananas -= data.amount;
      if (data.to !== null) players[data.to].bananas += data.amount;
      break;
    case "monkey-moves":
      keep(players[data.from], data.card, -1);
      if (data.how === "return") hold(data.from, 1, [data.card]);
      else if (data.to !== null) keep(players[data.to], data.card, 1);
      break;
    case "cards-move":
      hold(data.from, -data.count, data.cards);
      hold(data.to, data.count, data.cards);
      break;
    case "hands-pass":
      passHands(view, data.passes, viewer);
      break;
    case "glimpse":
      if (player && data.seat === viewer) view.hand = [...data.cards];
      else if (player) player.seen = [...data.cards];
      break;
    case "lasts":
      player.lasting.push(data.card);
      break;
    case "expires":
      view.discards.push(...data.cards);
      player.lasting = [];
      break;
    case "salvage":
      takeOut(view.discards, data.card);
      hold(data.seat, 1, [data.card]);
      if (data.seat !== viewer) player.seen.push(data.card);
      break;
    case "feed":
      view.step = "feed";
      player.bananas -= data.cost;
      break;
    case "discard":
      view.step = "discard";
      view.discards.push(...data.cards);
      hold(data.seat, -data.cards.length, data.cards);
      break;
    case "throw":
      player.bananas -= catalog.throw_cost;
      player.throws += 1;
      break;
    case "knockout":
      player.state = data.dazed ? "dazed" : "out";
      break;
    case "wake":
      player.state = "awake";
      break;
    case "bribe":
      player.bananas -= data.cost;
      player.place = "lab";
      break;
    case "alarm":
      Object.assign(view, { phase: "trees", order: [...data.order] });
      for (const other of players) other.fate = null;
      break;
    case "reverse":
      view.order = [...data.order];
      break;
    case "fate":
      Object.assign(player, { fate: data.card, state: "awake" });
      takeOut(view.order, data.seat);
      view.fates -= 1;
      break;
    case "find":
      player.found += data.count;
      player.score += data.count;
      break;
    case "escape":
      Object.assign(player, { place: "outside", score: data.score });
      break;
    case "false-alarm":
      Object.assign(view, { phase: "restart", order: [] });
      break;
    case "jail":
      Object.assign(player, { place: "jail", monkeys: [], score: 0, feed: 0, cards: 0 });
      if (data.seat === viewer) view.hand = [];
      break;
    default:
      if (kind in PLACES) player.place = PLACES[kind];
  }
}

/**
 * The viewer's hand is empty until they are told what they got.
 * @param {View} view
 * @param {Pass[]} passes
 * @param {number | null} viewer
 */
function passHands(view, passes, viewer) {
  const known = view.players.map(({ seen }, seat) => (seat === viewer && view.hand) || seen);
  for (const { from, to, count } of passes) {
    Object.assign(view.players[to], { cards: count, seen: to === viewer ? [] : known[from] });
    if (to === viewer) view.hand = [];
  }
}

/** @type {Record<string, Player["place"]>} */
const PLACES = { caught: "jail", "go-in": "lab", gone: "gone" };

/**
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
function takeOut(items, item) {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}
