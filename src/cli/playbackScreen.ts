/** Shows a match move by move: a recording, or a bot as it plays. */
import { printable } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import { RESIGN } from "../core/notation.ts";
import { clamp } from "../core/numbers.ts";
import type { Position } from "../core/timeline.ts";
import { describeMove } from "../messages/narration.ts";
import { replayMessages } from "../messages/replay.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { drawPosition, playersOf, terminalGameOf, titleOf } from "./games/registry.ts";
import { FRAME_MS, type TerminalGame } from "./games/terminalGame.ts";
import { isConfirmation } from "./input/input.ts";
import type { KeyHint, Page } from "./screen/page.ts";
import type { Key, Screen } from "./screen/screen.ts";
import { language } from "./terminal.ts";
import { resultLine } from "./transcript.ts";

export interface Film {
  readonly match: Match;
  /** In moves; `null` while that is not yet known. */
  readonly length: number | null;
  /** A position beyond either end gives that end. */
  at(position: number): Position;
}

const TURN_SPEEDS = [0.5, 1, 2, 4];
const REAL_TIME_SPEEDS = [...TURN_SPEEDS, 16, 64, 256];

const text = replayMessages[language];
const { keys, wentNowhere } = terminalMessages[language];

function formatNumber(number: number): string {
  return number.toLocaleString(language);
}

export class PlaybackScreen implements Screen {
  readonly #film: Film;
  readonly #board: TerminalGame;
  readonly #isLive: boolean;
  #position: Position;
  /** How far the latest move has played out; `undefined` once it has. */
  #frame: number | undefined;
  #speed = 1;
  #isPlaying: boolean;

  constructor(film: Film) {
    this.#film = film;
    this.#board = terminalGameOf(film.match);
    this.#isLive = film.length === null;
    this.#position = film.at(0);
    this.#isPlaying = !this.#isAtEnd;
  }

  page(): Page {
    const { match } = this.#film;
    return {
      title: titleOf(match),
      draw: (roomy) => drawPosition(this.#position, match, { roomy, frame: this.#frame }),
      status: `${this.#progress()}\n${this.#caption()}`,
      keys: this.#keys(),
    };
  }

  press(key: Key): void {
    const { step: position } = this.#position;
    const { length, match } = this.#film;
    const known = length ?? match.moves.length;

    if (isConfirmation(key) || key === "p") this.#toggle();
    else if (key === "left" || key === "right") this.#seek(position + (key === "left" ? -1 : 1));
    else if (key === "home" || key === "end") this.#seek(key === "home" ? 0 : known);
    else if (/^\d$/.test(key)) this.#seek(Math.round((known * Number(key)) / 10));
    else if (key === "up" || key === "+") this.#shiftSpeed(1);
    else if (key === "down" || key === "-") this.#shiftSpeed(-1);
  }

  waitMs(): number | null {
    if (!this.#isPlaying) return null;
    return this.#frame === undefined ? Math.max(this.#restMs, FRAME_MS) : FRAME_MS;
  }

  tick(): void {
    if (this.#frame === undefined) {
      // Faster than the frames come, each frame takes several moves.
      const moves = Math.max(1, Math.round(FRAME_MS / this.#restMs));
      const { step: position } = this.#position;
      this.#position = this.#film.at(position + moves);
      const hasMoved = this.#position.step > position && this.#position.move?.text !== RESIGN;
      this.#frame = hasMoved ? 0 : undefined;
    } else {
      this.#frame += this.#speed;
    }

    const frames = this.#board.frames?.(this.#position.views[0]) ?? 0;
    if (this.#frame !== undefined && this.#frame >= frames) this.#frame = undefined;
    if (this.#isAtEnd) this.#isPlaying = false;
  }

  interrupt(): void {
    this.#isPlaying = false;
  }

  get #isAtEnd(): boolean {
    return this.#position.step === this.#film.length && this.#frame === undefined;
  }

  get #restMs(): number {
    return this.#board.restMs(this.#position.views[0], this.#film.match) / this.#speed;
  }

  #toggle(): void {
    if (this.#isAtEnd) this.#seek(0);
    this.#isPlaying = !this.#isPlaying;
  }

  #seek(position: number): void {
    this.#position = this.#film.at(position);
    this.#frame = undefined;
    this.#isPlaying = false;
  }

  #shiftSpeed(notches: number): void {
    const speeds = this.#board.isRealTime ? REAL_TIME_SPEEDS : TURN_SPEEDS;
    this.#speed = speeds[clamp(speeds.indexOf(this.#speed) + notches, 0, speeds.length - 1)];
  }

  #progress(): string {
    const { length } = this.#film;
    const position = formatNumber(this.#position.step);
    const where =
      length === null ? `${text.move} ${position}` : text.position(position, formatNumber(length));
    return `${where} · ${formatNumber(this.#speed)}×`;
  }

  #caption(): string {
    const { match } = this.#film;
    if (this.#isAtEnd) return this.#isLive && !match.outcome ? wentNowhere : resultLine(match);
    if (this.#position.step === 0) return playersOf(match).join(" × ");
    return printable(describeMove(this.#position, match, language));
  }

  #keys(): KeyHint[] {
    return [
      [keys.space, this.#isPlaying ? keys.pause : keys.play],
      ["←→", keys.step],
      ["↑↓", keys.speed],
      ["0–9 End", keys.jump],
    ];
  }
}
