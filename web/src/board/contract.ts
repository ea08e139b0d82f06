// The contract between the shell and a game's folder.
//
// The shell owns the connection, the seats, the pace, the log and the result. A game brings a board that
// draws a view and sends back moves, and the words for what happens on it. A board knows no rules: it is
// handed its legal moves. Its animation decides nothing: with every beat skipped, the screen ends the same.
import type { ComponentChildren, ComponentType } from "preact";
import type { Message, Person } from "../language";
import type { GlyphName } from "./kit/glyph";

/** A table's options, by the names that the game declares in Go. */
export type Options = Readonly<Record<string, string | number | boolean>>;

/** Who sits in a seat. Draw one with `<Avatar seat={…} />`; its colour is `var(--seat-N)`. */
export interface Seat {
  /** Typed by a person, so only ever shown as text. */
  name: string;
  avatar: string;
  /** The level of the bot that plays here, if one does. */
  bot?: string;
  /** Whether this screen plays the seat. */
  mine: boolean;
  /** Whether its player has lost touch with the table. `Avatar` shows it. */
  away?: boolean;
  /** Why its person is not playing it, such as "resigned". A board that draws the seats shows this. */
  absence?: string;
  /** Whether somebody else played for it in this round, so that it loses nothing that it staked. */
  spared?: boolean;
  /** The name of whoever was dealt into a seat that has been taken over. Any prize is theirs. */
  stakedBy?: string;
}

/** How a round ended. */
export interface Result {
  winners: readonly number[];
  /** As this screen feels it. Where it holds every seat or none, any winner makes it a "win". */
  outcome: "win" | "loss" | "draw";
}

/** One event while it is being shown. */
export interface Beat<View, Event> {
  /** Differs for every beat: a `key` that restarts a CSS animation. */
  id: number;
  event: Event;
  /** The view that was on screen until now. A round's opening events have none. */
  before: View | undefined;
  /** Whether the event follows from a move that the board has already drawn as `pending`. */
  own: boolean;
  /** How long the beat lasts, with the speed setting applied. */
  ms: number;
}

/** Something that a hint or a review points at. */
export interface Mark {
  /** A move, or whatever else the game's judge names, such as a cell. */
  at: string;
  /** "best" is a hint or the better move, "played" the move under review, "key" what its sentence is about. */
  kind: "best" | "played" | "key";
}

/** What a move is worth, on the analysis board. */
export interface MoveValue {
  /** Such as "wins in 7", for `say`. Its arguments have the numbers: `moves`, or the `rank` of a likely move. */
  message: Message;
  /** The message in English. */
  words: string;
  /** For the seat that would make the move. */
  outcome: "win" | "draw" | "loss" | "unknown";
  best: boolean;
}

/** A round's clock when it was last heard of. `useClock` counts it down. */
export interface Clock {
  remainingMs: number;
  paused: boolean;
  /** The `performance.now()` at which `remainingMs` was true. */
  at: number;
}

/**
 * What a board draws. It is mounted afresh for each round, inside a rounded box that it fills, scene and
 * all. The box is a CSS size container: measure in cqw, cqh and cqmin, and lay out with
 * `@container (orientation: landscape)`. It can be as small as 304×330 or 480×290, and never scrolls.
 */
export interface BoardProps<View, Event> {
  view: View;
  options: Options;
  seats: readonly Seat[];
  /** The seat through whose eyes `view` is seen; null for a spectator. */
  viewer: number | null;
  /** Null once the round is over. `turn` and `scores` change with the last beat of a move. */
  turn: number | null;
  scores: readonly number[];
  /** Null until the round is over and its last beat has been shown. */
  result: Result | null;
  /**
   * The moves that may be tapped now, during a beat too. It is empty off turn, for a spectator and in a
   * review, which is all that makes a board read-only. Mark other targets `aria-disabled`, never
   * `disabled`, which would drop the keyboard's focus.
   */
  legal: readonly string[];
  /**
   * Moves tapped but not yet in `view`, oldest first: draw them at once. Give such a piece the key that it
   * will have in the view, and it animates only once. A refused move just leaves this list.
   */
  pending: readonly string[];
  /** Whether the pending moves are not reaching the room. Draw them faint; the shell says why. */
  unsent?: boolean;
  /** Whether the round is played on from a review. Nothing is won or lost in it, whatever its options say. */
  practice?: boolean;
  /**
   * Makes a move, cutting short the beats on show. Call it for every tap: the shell drops the second half
   * of a double tap, holds a tap while the one before is on its way, and sends it if it is legal by then.
   */
  play(move: string): void;
  /** The event on show, or null at rest. See `useBeat`. */
  beat: Beat<View, Event> | null;
  marks: readonly Mark[];
  /**
   * The moves of a line that is being shown, as far as `view` has got. Draw 1, 2, 3… on the pieces that they
   * placed, and say the number in each one's label.
   */
  line?: readonly string[];
  /** A forced win from `view` on, if the game's hints or values give one. Draw its pieces faint, and numbered. */
  ahead?: readonly string[];
  /** By move; empty except on the analysis board. */
  values: Readonly<Record<string, MoveValue>>;
  /** The phone is changing hands: draw what only `viewer` may see face down, labels included. */
  covered: boolean;
  clock: Clock | null;
  /** Only in "play" may a board move by itself, as when it starts a clock. */
  mode: "play" | "review" | "analysis";
}

/** What a game needs to put an event or a move into words. */
export interface Telling<View> {
  /** The latest view, for what stays the same all round. It may be later than the event. */
  view: View;
  options: Options;
  /** A seat as an argument of a message, which can then say "you" in its own grammar. */
  who(seat: number): Person;
  /** The one seat that this screen plays. Null if it plays none or several: then tell no secrets. */
  you: number | null;
  /** Whether somebody else played for a seat, which then loses nothing that it staked. */
  spared?(seat: number): boolean;
  /** The name of whoever was dealt into a seat that has been taken over. Any prize is theirs. */
  stakedBy?(seat: number): string | undefined;
  /** Whether the round is played on from a review, so that nothing is won or lost in it. */
  practice?: boolean;
}

/** What a player would lose by giving up a round, besides the round. */
export interface Stake {
  /** A whole sentence, such as "Bo takes your Kraken." */
  words: string;
  /** The same once it is lost, for when the round has left the screen. */
  after?: string;
  /** The same for a player who cannot read, such as the cards. It gets a row about 80px high. */
  picture?: ComponentChildren;
}

/** A set of options that one tap chooses. */
export interface Preset {
  label: string;
  /** It is a function where the other options change what the preset means. */
  help?: string | ((options: Options) => string);
  options: Options;
  /** Stands for whatever the player sets by hand, and remembers it. `options` is only where that starts. */
  custom?: boolean;
}

/** Whose piece to draw. The analysis board has no `seats`. */
export interface PieceProps {
  seat: number;
  seats?: readonly Seat[];
  /** The view on show, if there is one, for a game in which a seat's piece changes from round to round. */
  view?: unknown;
}

/** How the set-up form words an option that the game declares in Go. */
export interface OptionWords {
  label: string;
  help?: string;
  /** A label for each value of a choice. */
  values?: Readonly<Record<string, string>>;
  /** Hides the option while it does not apply. A hidden option is not sent. */
  when?(options: Options, seats: number): boolean;
}

/** What a game's own part of the set-up form is given. */
export interface SetupProps {
  options: Options;
  /** As the API spells them: "me", "open" or "bot:LEVEL". */
  seats: readonly string[];
  /** Changes the given options and keeps the rest. */
  change(options: Options): void;
}

/** What an editor of analysis positions is given. */
export interface EditorProps {
  /** In the game's own notation. */
  position: string;
  options: Options;
  change(position: string, options?: Options): void;
}

/** A page of the game's own, at `g/GAME/SLUG`. The shell draws the heading and the way back. */
export interface GamePage {
  title: string;
  glyph: GlyphName;
  load(): Promise<{ default: ComponentType }>;
}

/** A game's client: the default export of `games/ID/index.tsx`, through `defineGame`. */
export interface Game<View, Event> {
  Board: ComponentType<BoardProps<View, Event>>;
  /** A few short paragraphs or a list, without a heading. */
  HowToPlay: ComponentType<{ options: Options }>;

  /** One sentence for the log and the screen reader, or null to say nothing. */
  describe(event: Event, telling: Telling<View>): string | null;
  /** What a screen reader hears of an event in place of that sentence, where the log must say less. */
  heard?(event: Event, telling: Telling<View>): string | undefined;
  /** A move as a short phrase, such as "column 4", for hints and reviews. */
  describeMove(move: string, telling: Telling<View>): string;
  /** A sentence on any rule in force that the board does not show. A puzzle says it after its goal. */
  rule?(view: View): string | null;
  /** Replaces "Your turn" with what to do, such as "Pick a card". On a shared screen it goes under the name. */
  prompt?(view: View, options: Options): string | null;
  /** A line under the headline of a finished round, in place of the score or the last move. */
  verdict?(result: Result, telling: Telling<View>): string | undefined;

  /**
   * Whether there is play to lose, once a person has moved. Until then the shell restarts without asking,
   * and offers no hint. Leave it out unless the board makes moves by itself, as when it starts a clock.
   */
  begun?(view: View): boolean;
  /** Whether the round is won, and only awaits its winner's choice. The winner cannot give it up then. */
  decided?(view: View): boolean;
  /** What `telling.you` would lose by giving up a round for keeps now. The shell shows it before they do. */
  stake?(telling: Telling<View>): Stake | null;
  /** A sentence on what a hint would cost, if anything. The shell asks before a round's first hint. */
  hintCost?(options: Options, seats: number): string | null;
  /** Whether such a round is for players who cannot read. The shell then speaks turns, results and questions. */
  speaks?(options: Options): boolean;

  /** How many milliseconds an event stays on show at normal speed. With 0 it gets no beat. */
  duration(event: Event): number;
  /**
   * The view to draw during an event's beat, given the one before it and the one that the move ends in.
   * Without it, a move's first beat already draws its final view; its last beat always does.
   */
  advance?(before: View, event: Event, after: View): View;

  /** Whether such a round hides cards from its players, which its review then offers to show. */
  hides?(options: Options): boolean;
  /** Set if a pending move cannot be drawn without the room's answer. No tap is then taken while offline. */
  needsRoom?: boolean;
  /** Where a round's result is shown over the board for a moment. By default it is at the top. */
  banner?: "top" | "middle";
  /** Set if the board draws the players itself. Otherwise the shell does, beside it. */
  drawsSeats?: boolean;
  /** What a seat plays with, such as its token, drawn beside its name in a square that it fills. */
  Piece?: ComponentType<PieceProps>;
  /** Set if the shell should show each seat's score. */
  scored?: boolean;

  /** Options left out here are left out of the form: a preset or `Setup` sets them. */
  options?: Readonly<Record<string, OptionWords>>;
  /** One-tap sets of options. Where there are any, the single options fold away under them. */
  presets?: readonly Preset[];
  /** Shown in the set-up form, above the options. */
  Setup?: ComponentType<SetupProps>;
  /** Set if the game casts its bots by seat, so that a level has no name or face of its own. */
  ownCast?: boolean;
  /** Words for the bots, by level. */
  bots?: Readonly<Record<string, { label?: string; help?: string }>>;
  /** Choices for this device, such as tokens, kept with `remembered`. Shown in the settings at a table. */
  Settings?: ComponentType;
  /** By slug. Linked from the set-up form and the table's menu. */
  pages?: Readonly<Record<string, GamePage>>;
  /**
   * Present if the game has an analysis board. `help` says how a position is written, and `sides` names the
   * seats where they are not Blue and Red.
   */
  analysis?: { help: string; sides?: readonly string[]; Editor?: ComponentType<EditorProps> };
}

/** A game whose types the shell does not know. */
export type AnyGame = Game<unknown, unknown>;

/** Checks a game against the contract and erases its types. The server sends each game only its own. */
export function defineGame<View, Event>(game: Game<View, Event>): AnyGame {
  return game as AnyGame;
}

/** The little of a game that the home page needs before the rest is fetched: `games/ID/tile.tsx`. */
export interface Tile {
  name: string;
  tagline: string;
  /** The inside of a 320×240 SVG. Its edges may be cropped, by up to 40 on each side. */
  Art: ComponentType;
  /** A few words that tell two of the game's tables apart, such as "15×15". Its messages are `GAME.tile.*`. */
  variant?(options: Options, view: unknown): string | undefined;
  /** The slug of one of the game's `pages`, which the tile then leads to in place of starting a round. */
  page?: string;
  /** The seats of the round that one tap starts. */
  seats: readonly string[];
  load(): Promise<{ default: AnyGame }>;
}
