// The contract between the page shell and a game's own scripts.
//
// `static/board.js` exports `mount(root, table): Board`. A page named in `Game.pages` exports
// `mount(root, page): void`. Both are served from `/games/<id>/static/`, and may import their
// neighbours by relative path and the shell's kit from `/static/kit.js`. A stylesheet of the same
// name (`board.css`) is loaded first if there is one, and `colours.css` on every page that shows the
// seats. The content security policy allows no inline script and no `style` attribute in markup:
// set styles through `element.style` or classes.

export interface Offer<Target = any> {
  move: string;
  label: string;
  /** Where the move is on the board, in the game's own terms. */
  target?: Target;
  /** May be made out of turn; it does not answer the pending decision. */
  anytime?: boolean;
  /** The shell asks the player to confirm this sentence before it sends the move. */
  warning?: string;
  /** It and its prompt hold no secret, so a shared device need not be passed for it. */
  aloud?: boolean;
}

export interface LogEntry<Data = any> {
  step: number;
  kind: string;
  text: string;
  data: Data;
}

export interface Seat {
  name: string;
  /** The seat's name in the game, such as "Hex Master". */
  role: string;
  bot: string | null;
}

export interface Snapshot<View = any> {
  version: number;
  /** The viewer's seat, or null for a spectator. */
  seat: number | null;
  seats: Seat[];
  /** Null in a timed window, and when the game is over. */
  turn: number | null;
  /** `deadline` is in seconds since 1970 by the server's clock, or null when no clock runs. */
  window: { about: string; deadline: number | null; answered: string | null; sealed?: true } | null;
  moves: Offer[];
  view: View & { prompt: string };
  /** The shell shows it. */
  goal?: Goal | null;
  can_undo: boolean;
  outcome: { winners: number[]; scores: number[]; reason: string; text: string } | null;
}

export interface Goal {
  text: string;
  progress: string;
}

/** A button under the prompt. A phone has room for five short ones; the rest go behind "More". */
export interface Answer {
  label: string;
  /** A few words in smaller type, under the label. */
  detail?: string;
  picture?: Node;
  press(): unknown;
  /** `sun` points it out, and `chosen` shows it as selected. */
  look?: "primary" | "sun" | "chosen" | "quiet";
  /** The move that it makes, if it makes one at once. */
  move?: string;
  /** It looks out of use, and `press` should `explain` why. */
  barred?: boolean;
}

/** What a board puts in the shell's one place for asking. A phone has room for 120 letters. */
export interface Question {
  /** In place of the view's prompt, such as once a piece is selected, or to tell an event. */
  prompt?: string;
  /** In smaller type, under the prompt. */
  note?: string;
  answers?: Answer[];
}

/** What the shell gives a board. */
export interface Table<Catalog = any> {
  catalog: Catalog;
  options: Record<string, any>;
  /** Resolves once the result has been drawn: false if it was refused or not confirmed. */
  play(move: string): Promise<boolean>;
  /** Takes back the viewer's last move or unfinished pick. Resolves like `play`. */
  undo(): Promise<boolean>;
  /** If it has a `warning`, the shell asks with that before it makes the move for a hint. */
  preview(move: string): Promise<any>;
  /** From `Game.overlay`. Only one who holds a seat in a game under way is given it. */
  overlay?(about: string): Promise<any>;
  /** Sets the prompt and its buttons. They stand until it is called again, or events arrive. */
  ask(question: Question): void;
  /** Says in the prompt, from `Game.why_not`, why this move is not on offer. */
  explain(move: string): Promise<void>;
  /** The text, with each of the game's terms in it ready to explain itself on a tap. */
  terms(text: string): (string | HTMLElement)[];
  /** Explains one of the game's terms. */
  define(term: string): void;
  /** The URL of `Game.art(name)`, for an `<img>` or an SVG `<image>`. */
  art(name: string): string;
  /** Waits out a pause for show. It is instant at pace 0, while catching up and after a tap. */
  pause(milliseconds: number): Promise<void>;
  /** False under reduced motion or at pace 0: jump instead of animating. */
  readonly animate: boolean;
}

export interface Board<View = any> {
  /**
   * Show `events`, which are new since the last call, and end on `snapshot`. The shell waits for
   * the promise before the next call. `events` is empty on the first call, after an undo and after
   * a jump in a replay, so the snapshot alone must be enough to draw everything. `log` is what the
   * viewer has read so far, ending with `events`, for a board that shows what just happened.
   */
  update(snapshot: Snapshot<View>, events: LogEntry[], log: LogEntry[]): void | Promise<void>;
  /**
   * Whether the board itself gives a way to make this move. The shell shows buttons under the
   * board for the others, and always has the whole list folded away for keyboards.
   */
  handles?(offer: Offer): boolean;
  /**
   * Point out a hinted move, or what a lesson speaks of: then `move` may be empty. Until the next
   * update, mark the next thing to tap with `data-pointed`, or give its answer the look `sun`.
   */
  highlight?(offer: Offer): void;
  /** Whose doing a line of the log is. The shell marks it in that seat's colour. */
  seatOf?(entry: LogEntry): number | null;
  destroy?(): void;
}

/** What the shell gives one of a game's extra pages, such as a troop builder. */
export interface Page<Catalog = any> {
  game: string;
  /** `Game.catalog` for these options and the game's own content. */
  catalog(options: Record<string, any>): Promise<Catalog>;
  readyLoadouts(options: Record<string, any>): Promise<Record<string, any>>;
  checkLoadout(loadout: unknown, options: Record<string, any>): Promise<LoadoutCheck>;
  /** Loadouts kept in this browser, which the table's set-up also offers. */
  saved: {
    all(): Record<string, any>;
    put(name: string, loadout: unknown): void;
    remove(name: string): void;
  };
  /** Starts a game against a bot with this loadout. */
  playWith(loadout: unknown, options: Record<string, any>): Promise<void>;
  /** Offers a link to this page that ends in `hash`, such as `#troop=…`. */
  share(name: string, hash: string): void;
  /** Downloads the print-and-play PDF for this loadout. */
  print(loadout: unknown, options: Record<string, any>): Promise<void>;
}

export interface Finding {
  message: string;
  path: (string | number)[];
  place: string;
  rule: string;
  severity: "error" | "warning";
}

export interface LoadoutCheck {
  loadout: any | null;
  findings: Finding[];
  summary: any;
}
