import { GameError, orRefusal } from "../../core/errors.ts";
import type { Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { playersOf as seatPlayers } from "../../core/players.ts";
import { describeError } from "../../messages/errors.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { playersOf, terminalGameOf, titleOf } from "../games/registry.ts";
import { FRAME_MS, type TerminalGame } from "../games/terminalGame.ts";
import { type Input, isConfirmation } from "../input/input.ts";
import type { KeyHint, Page } from "../screen/page.ts";
import type { Key, Screen } from "../screen/screen.ts";
import { language } from "../terminal.ts";
import { coverFor } from "./cover.ts";
import type { Table } from "./table.ts";

/** Long enough to see one's own move land before the reply. */
const BOT_MS = 450;
/** Long enough to read a shot's answer before the cover comes down. */
const HANDOVER_MS = 1200;
/** A key that was meant for the game must not sweep its ending away. */
const ENDING_MS = 500;

const { keys } = terminalMessages[language];

type Phase = "choosing" | "flying" | "handingOver" | "covered" | "ending" | "over";

/** One match at the keyboard. */
export class MatchScreen implements Screen {
  readonly #table: Table;
  readonly #match: Match;
  readonly #board: TerminalGame;
  readonly #input: Input;
  #phase: Phase = "choosing";
  /** Whose view is on the screen. */
  #seat: Seat;
  #frame = 0;
  #refusal = "";
  /** Its pause is over, and it is still thinking. */
  #isBotLate = false;

  constructor(table: Table) {
    const { match, people } = table;
    this.#table = table;
    this.#match = match;
    this.#board = terminalGameOf(match);
    this.#seat = table.personToMove ?? table.seat;

    const seating = {
      names: playersOf(match),
      players: seatPlayers(match),
      hasTwoPeople: people.length > 1,
    };
    this.#input = this.#board.createInput(match, seating);
    this.#playOut();
  }

  /** Whether a key may start the next match. */
  get isOver(): boolean {
    return this.#phase === "over";
  }

  get offersRestart(): boolean {
    return this.#input.offersRestart === true;
  }

  page(): Page {
    const title = titleOf(this.#match);
    if (this.#phase === "covered") return coverFor(title, playersOf(this.#match)[this.#nextSeat]);

    const view = this.#view;
    const frame = this.#phase === "flying" ? this.#frame : undefined;
    return {
      title,
      draw: (roomy) => this.#input.draw(view, { roomy, frame }),
      status: frame === undefined ? this.#refusal || this.#input.status(view) : "",
      keys: this.#keys(view),
    };
  }

  press(key: Key): void {
    if (this.#phase === "covered") {
      if (isConfirmation(key)) this.#handOver();
    } else if (this.#phase === "flying" && isConfirmation(key)) {
      this.#settle();
    } else if (key === "u" && this.#input.offersUndo) {
      this.#undo();
    } else if (this.#phase === "choosing" || this.#phase === "flying") {
      const move = this.#input.press(key, this.#view);
      // The Enter that ends a typed cell leaves its refusal in sight.
      if (key !== "enter") this.#refusal = "";
      if (move !== undefined) this.#play(move);
    }
  }

  waitMs(): number | null {
    if (this.#phase === "flying") return FRAME_MS;
    if (this.#phase === "handingOver") return HANDOVER_MS;
    if (this.#phase === "ending") return ENDING_MS;
    if (this.#phase !== "choosing") return null;
    if (this.#table.botToMove === undefined) return this.#input.waitMs?.(this.#view) ?? null;
    return this.#isBotLate ? FRAME_MS : BOT_MS;
  }

  tick(): void {
    if (this.#phase === "flying") {
      this.#frame++;
      if (this.#frame >= this.#frames) this.#settle();
    } else if (this.#phase === "handingOver") this.#phase = "covered";
    else if (this.#phase === "ending") this.#phase = "over";
    else if (this.#table.isBotThinking()) this.#isBotLate = true;
    else if (this.#table.playBot()) this.#playOut();
    else if (this.#input.step) this.#play(this.#input.step(this.#view));
  }

  interrupt(): void {
    this.#input.pause?.();
  }

  get #view(): unknown {
    return this.#match.view(this.#seat);
  }

  get #frames(): number {
    return this.#board.frames?.(this.#view) ?? 0;
  }

  get #nextSeat(): Seat {
    return this.#table.personToMove ?? this.#seat;
  }

  #keys(view: unknown): KeyHint[] {
    if (this.#phase === "flying") return [[keys.space, keys.skip]];
    if (this.#phase === "handingOver") return [];

    const hints = this.#match.outcome ? [] : this.#input.keys(view);
    return this.#input.offersUndo ? [...hints, ["U", keys.undo]] : hints;
  }

  #play(move: string): void {
    // A quick player does not wait for the bot's pause, and loses no move by that.
    while (this.#table.playBot());

    const result = this.#match.outcome ?? orRefusal(() => this.#table.play(move, this.#seat));
    this.#refusal = result instanceof GameError ? describeError(result, language) : "";
    if (!this.#refusal) this.#playOut();
  }

  #playOut(): void {
    this.#frame = 0;
    if (this.#frames > 0) this.#phase = "flying";
    else this.#settle();
  }

  #settle(): void {
    if (this.#match.outcome) this.#phase = "ending";
    else if (this.#board.hasSecrets && this.#nextSeat !== this.#seat) this.#phase = "handingOver";
    else this.#handOver();
  }

  #handOver(): void {
    this.#seat = this.#nextSeat;
    this.#phase = "choosing";
    // Asking now lets the bot think during its pause.
    this.#table.isBotThinking();
    this.#isBotLate = false;
  }

  /** Goes back to before a person's latest move, if there is one. */
  #undo(): void {
    const { people } = this.#table;
    for (let count = this.#match.moves.length - 1; count >= 0; count--) {
      if (!people.includes(this.#match.at(count).toMove[0])) continue;

      while (this.#match.moves.length > count) this.#match.undo();
      this.#match.meta.assisted = true;
      this.#refusal = "";
      this.#settle();
      return;
    }
  }
}
