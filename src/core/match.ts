import { coreError } from "./coreErrors.ts";
import { GameError, quote } from "./errors.ts";
import { createOutcome, type GameOf, type Outcome, rankedOutcome, type Seat } from "./game.ts";
import { RESIGN } from "./notation.ts";
import { checkSeed } from "./random.ts";
import {
  formatRecording,
  MAX_MOVES,
  type Meta,
  type ParsedRecording,
  type Run,
} from "./recording.ts";
import { unguarded } from "./views.ts";

/** A state is kept every so many moves: undo and seeking replay fewer than this many. */
const CHECKPOINT_GAP = 512;
const RESIGNATION = /^\s*resign\s*$/i;

const READ_ONLY: ProxyHandler<string[]> = {
  defineProperty: () => false,
  deleteProperty: () => false,
  preventExtensions: () => false,
  setPrototypeOf: () => false,
};

/** One playing of a game: its setup, its seed and the moves so far. */
export class Match<Setup = unknown, View = unknown> {
  /** Saved with the recording, and without effect on play. */
  meta: Meta = {};

  readonly #game: GameOf<Setup, View>;
  readonly #rules: GameOf<Setup, View>;
  readonly #setup: Setup;
  readonly #seed: number;
  /** The state that an imagined match starts from. */
  readonly #imagined: unknown;
  #texts: string[] = [];
  #movers: Seat[] = [];
  #checkpoints: unknown[];
  #state: unknown;

  constructor(game: GameOf<Setup, View>, setup: unknown, seed: number, imagined?: unknown) {
    this.#game = game;
    this.#rules = unguarded(game);
    this.#setup = game.parseSetup(setup);
    this.#seed = checkSeed(seed);
    this.#imagined = imagined;
    this.#state = imagined ?? game.start(this.#setup, this.#seed);
    this.#checkpoints = [this.#state];
  }

  get game(): GameOf<Setup, View> {
    return this.#game;
  }

  get setup(): Setup {
    return this.#setup;
  }

  get seed(): number {
    return this.#seed;
  }

  /** The moves so far, as text. The list is live and read-only: copy it to keep or send it. */
  get moves(): readonly string[] {
    return new Proxy(this.#texts, READ_ONLY);
  }

  get seats(): readonly Seat[] {
    return this.#game.seats(this.#setup);
  }

  /** The seats that may move now. */
  get toMove(): readonly Seat[] {
    return this.#rules.toMove(this.#state);
  }

  get outcome(): Outcome | null {
    return this.#rules.outcome(this.#state);
  }

  /** What `seat` may know. It defaults to the seat to move, and to seat 0 after the end. */
  view(seat: Seat = this.toMove[0] ?? 0): View {
    this.#checkSeat(seat);
    return this.#rules.view(this.#state, seat);
  }

  /** Plays a move, or throws a `GameError` and changes nothing. */
  play(move: string, seat: Seat = this.toMove[0]): void {
    if (this.outcome) throw coreError("match-over");
    if (typeof move !== "string") throw coreError("move-not-text", { value: quote(move) });
    checkMoveCount(this.#game, this.#texts.length + 1);
    this.#checkSeat(seat);

    const text = spellMove(this.#game, move);
    this.#state = this.#after(this.#state, seat, text);
    this.#texts.push(text);
    this.#movers.push(seat);
    if (this.#texts.length % CHECKPOINT_GAP === 0) this.#checkpoints.push(this.#state);
  }

  /** Takes back the last move. */
  undo(): void {
    if (this.#texts.length === 0) throw coreError("nothing-to-undo");
    this.#texts.pop();
    this.#movers.pop();
    this.#replayFromCheckpoint();
  }

  /** The seat that made the move at this index of `moves`. */
  moverOf(index: number): Seat {
    return this.#movers[index];
  }

  /** A separate match, as this one stood after `count` moves. */
  at(count: number): Match<Setup, View> {
    const length = this.#texts.length;
    if (!Number.isInteger(count) || count < 0 || count > length) {
      throw coreError("position-invalid", { value: quote(count), length });
    }

    const earlier = new Match(this.#game, this.#setup, this.#seed, this.#imagined);
    earlier.meta = { ...this.meta };
    earlier.#texts = this.#texts.slice(0, count);
    earlier.#movers = this.#movers.slice(0, count);
    earlier.#checkpoints = [...this.#checkpoints];
    earlier.#replayFromCheckpoint();
    return earlier;
  }

  /** The recording. It holds hidden fleets, so an opponent gets it only after the end. */
  save(): string {
    if (this.#imagined) throw coreError("match-imagined");
    return formatRecording({
      game: this.#game.id,
      rules: this.#game.version,
      setup: this.#setup,
      seed: this.#seed,
      runs: this.#runs(),
      meta: this.meta,
    });
  }

  #checkSeat(seat: Seat): void {
    if (!this.seats.includes(seat)) {
      throw coreError("seat-invalid", { value: quote(seat) });
    }
  }

  /** Takes the move as recordings spell it, so that live play and replay cannot drift apart. */
  #after(state: unknown, seat: Seat, text: string): unknown {
    const game = this.#rules;
    if (text === RESIGN) {
      return game.resign?.(state, seat) ?? game.end(state, resignation(this.seats, seat));
    }

    if (!game.toMove(state).includes(seat)) throw coreError("not-your-turn", { seat });
    return game.play(state, seat, game.parseMove(text));
  }

  #replayFromCheckpoint(): void {
    const latest = Math.floor(this.#texts.length / CHECKPOINT_GAP);
    this.#checkpoints.length = latest + 1;

    this.#state = this.#checkpoints[latest];
    for (let index = latest * CHECKPOINT_GAP; index < this.#texts.length; index++) {
      this.#state = this.#after(this.#state, this.#movers[index], this.#texts[index]);
    }
  }

  *#runs(): Generator<Run> {
    let count = 0;
    for (const [index, text] of this.#texts.entries()) {
      const seat = this.#movers[index];
      count++;
      if (this.#texts[index + 1] === text && this.#movers[index + 1] === seat) continue;

      yield { text, seat, count };
      count = 0;
    }
  }
}

/** Of two seats, the other wins. Of more, nobody has won, and the seat that gave up comes last. */
function resignation(seats: readonly Seat[], quitter: Seat): Outcome {
  const others = seats.filter((seat) => seat !== quitter);
  if (others.length <= 1) return createOutcome(others, "resigned");

  const ranks = seats.map((seat) => (seat === quitter ? seats.length : 1));
  return rankedOutcome(ranks, "resigned");
}

/** The game as it was played under this `version` of its rules. */
export function rulesOf<Setup, View>(
  game: GameOf<Setup, View>,
  version: number,
): GameOf<Setup, View> {
  if (version > game.version) throw coreError("recording-newer");
  // A game that lists no rules for an old version still plays that version the same way.
  return game.earlierRules?.find((rules) => rules.version === version) ?? game;
}

export function maxMovesIn(game: GameOf<unknown, unknown>): number {
  return game.maxMoves ?? MAX_MOVES;
}

function checkMoveCount(game: GameOf<unknown, unknown>, count: number): void {
  const limit = maxMovesIn(game);
  if (count > limit) throw coreError("match-too-long", { limit });
}

/** The one spelling that recordings keep of a move. */
export function spellMove(game: GameOf<unknown, unknown>, move: string): string {
  return RESIGNATION.test(move) ? RESIGN : game.formatMove(game.parseMove(move));
}

/** Plays a recording through the rules again, which also proves it legal. */
export function restoreMatch<Setup, View>(
  game: GameOf<Setup, View>,
  recording: ParsedRecording,
): Match<Setup, View> {
  if (recording.game !== game.id) {
    const names = { found: quote(recording.game), expected: quote(game.id) };
    throw coreError("recording-other-game", names);
  }
  const rules = rulesOf(game, recording.rules);
  checkMoveCount(rules, recording.moveCount);

  const match = new Match(rules, recording.setup, recording.seed);
  match.meta = recording.meta;
  for (const { text, seat, count } of recording.runs) {
    try {
      for (let played = 0; played < count; played++) match.play(text, seat);
    } catch (cause) {
      if (!(cause instanceof GameError)) throw cause;
      const details = { number: match.moves.length + 1, text: quote(text) };
      throw Object.assign(coreError("recording-bad-move", details), { cause });
    }
  }
  return match;
}

/** Catches a game's name, or anything else, given where the game itself belongs. */
export function checkGame<Given extends GameOf<unknown, unknown>>(game: Given): Given {
  if (typeof game?.start !== "function") throw coreError("game-invalid", { value: quote(game) });
  return game;
}
