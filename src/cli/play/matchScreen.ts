import { GameError, orRefusal } from "../../core/errors.ts";
import type { Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { describeError } from "../../messages/errors.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGameOf } from "../games/registry.ts";
import { FRAME_MS, type TerminalGame } from "../games/terminalGame.ts";
import { type Input, isConfirmation } from "../input/input.ts";
import { fitStatus, type KeyHint, type Page } from "../screen/page.ts";
import { bold } from "../screen/paint.ts";
import type { Key, Screen } from "../screen/screen.ts";
import { language } from "../terminal.ts";
import { playerNames, titleOf } from "../transcript.ts";
import type { TerminalSeat } from "./terminalSeat.ts";

/** Long enough to see one's own move land before the reply. */
const BOT_MS = 450;
/** Long enough to read a move's result before the board is hidden. */
const HANDOVER_MS = 1200;
/** A key that was meant for the game must not start the next one before the ending is seen. */
const ENDING_MS = 500;

const { keys, cover } = terminalMessages[language];

type Phase = "choosing" | "animating" | "handingOver" | "covered" | "ending" | "over";

/** Hides a game with secrets while people change places. */
function coverPage(title: string, name: string): Page {
  return {
    title,
    draw: () => ({ board: ["", "", bold(cover.title(name))], notes: [] }),
    status: cover.noPeeking,
    keys: [["Enter", cover.lift(name)]],
  };
}

/** One match at the keyboard. */
export class MatchScreen implements Screen {
  readonly #seat: TerminalSeat;
  readonly #game: TerminalGame;
  readonly #input: Input;
  #phase: Phase = "choosing";
  /** Whose view is on the screen. */
  #shownSeat: Seat;
  #frame = 0;
  #refusal = "";
  /** The bot's pause is over, and it is still thinking. */
  #isBotLate = false;

  constructor(seat: TerminalSeat) {
    const { match, players } = seat;
    this.#seat = seat;
    this.#game = terminalGameOf(match);
    this.#shownSeat = seat.peopleToMove[0] ?? seat.ownSeat;
    this.#input = this.#game.createInput(match, { names: playerNames(match), players });
    this.#animate();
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
    if (this.#phase === "covered")
      return coverPage(title, playerNames(this.#match)[this.#nextSeat]);

    const view = this.#view;
    const frame = this.#phase === "animating" ? this.#frame : undefined;
    return {
      title,
      draw: (roomy) => this.#input.draw(view, { roomy, frame }),
      status:
        frame === undefined ? this.#refusal || this.#failure() || this.#input.status(view) : "",
      keys: this.#keys(view),
    };
  }

  press(key: Key): void {
    if (this.#phase === "covered") {
      if (isConfirmation(key)) this.#handOver();
    } else if (this.#phase === "animating" && isConfirmation(key)) {
      this.#afterMove();
    } else if (key === "u" && this.#match.game.description?.offersUndo) {
      this.#undo();
    } else if (this.#phase === "choosing" || this.#phase === "animating") {
      const move = this.#input.press(key, this.#view);
      // The Enter that ends a typed cell leaves its refusal in sight.
      if (key !== "enter") this.#refusal = "";
      if (move !== undefined) this.#play(move);
    }
  }

  waitMs(): number | null {
    if (this.#phase === "animating") return FRAME_MS;
    if (this.#phase === "handingOver") return HANDOVER_MS;
    if (this.#phase === "ending") return ENDING_MS;
    if (this.#phase !== "choosing") return null;
    if (this.#input.waitMs) {
      const turnMs = this.#input.waitMs(this.#view);
      return turnMs !== null && this.#isBotLate ? FRAME_MS : turnMs;
    }
    if (this.#seat.botToMove === undefined) return null;
    return this.#isBotLate ? FRAME_MS : BOT_MS;
  }

  tick(): void {
    if (this.#phase === "animating") {
      this.#frame++;
      if (this.#frame >= this.#frames) this.#afterMove();
    } else if (this.#phase === "handingOver") this.#phase = "covered";
    else if (this.#phase === "ending") this.#phase = "over";
    else if (this.#seat.isWrittenBotThinking()) this.#isBotLate = true;
    else if (this.#input.step) this.#playRealTimeTurn();
    else if (this.#seat.isBotThinking()) this.#isBotLate = true;
    else if (this.#seat.playBot()) this.#animate();
  }

  interrupt(): void {
    this.#input.pause?.();
  }

  get #match(): Match {
    return this.#seat.match;
  }

  get #view(): unknown {
    return this.#seat.view(this.#shownSeat);
  }

  get #frames(): number {
    return this.#game.frames?.(this.#view) ?? 0;
  }

  get #nextSeat(): Seat {
    return this.#seat.peopleToMove[0] ?? this.#shownSeat;
  }

  /** A written bot's latest failure. One that the others have played on from yields to the result. */
  #failure(): string {
    const failure = this.#match.outcome
      ? this.#seat.finalFailure
      : this.#seat.failuresAfter().at(-1);
    return failure ? fitStatus(failure) : "";
  }

  #keys(view: unknown): KeyHint[] {
    if (this.#phase === "animating") return [[keys.space, keys.skip]];
    if (this.#phase === "handingOver") return [];

    const hints = this.#match.outcome ? [] : this.#input.keys(view);
    return this.#match.game.description?.offersUndo ? [...hints, ["U", keys.undo]] : hints;
  }

  #play(move: string): void {
    // A quick player does not wait for the bot's pause, and loses no move by that.
    while (this.#seat.playBot());

    const result = this.#match.outcome ?? orRefusal(() => this.#seat.play(move, this.#shownSeat));
    this.#refusal = result instanceof GameError ? describeError(result, language) : "";
    if (!this.#refusal) this.#animate();
  }

  /** Each seat that may move does so once. */
  #playRealTimeTurn(): void {
    for (const seat of [...this.#match.toMove]) {
      if (!this.#match.toMove.includes(seat) || this.#seat.playBot(seat)) continue;
      const move = this.#input.step?.(this.#seat.view(seat));
      if (move !== undefined) this.#seat.play(move, seat);
    }
    this.#animate();
  }

  #animate(): void {
    this.#frame = 0;
    if (this.#frames > 0) this.#phase = "animating";
    else this.#afterMove();
  }

  #afterMove(): void {
    if (this.#match.outcome) this.#phase = "ending";
    else if (this.#match.game.description?.hasSecrets && this.#nextSeat !== this.#shownSeat)
      this.#phase = "handingOver";
    else this.#handOver();
  }

  #handOver(): void {
    this.#shownSeat = this.#nextSeat;
    this.#phase = "choosing";
    // Asking now lets the bot think during its pause.
    this.#seat.isBotThinking();
    this.#isBotLate = false;
  }

  #undo(): void {
    const { undo } = this.#seat;
    if (!undo) return;
    undo();
    this.#refusal = "";
    this.#afterMove();
  }
}
