/** Shows a match step by step: a recording, or a bot as it plays. */
import { printable } from "../core/errors.ts";
import { RESIGN } from "../core/notation.ts";
import { Playback, REAL_TIME_SPEEDS, TURN_SPEEDS } from "../core/playback.ts";
import { type Position, Timeline } from "../core/timeline.ts";
import { describeMove } from "../messages/narration.ts";
import { replayMessages } from "../messages/replay.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { terminalGameOf } from "./games/registry.ts";
import { FRAME_MS, REST_MS, type TerminalGame } from "./games/terminalGame.ts";
import { isConfirmation } from "./input/input.ts";
import type { TerminalSeat } from "./play/terminalSeat.ts";
import { fitStatus, type KeyHint, type Page } from "./screen/page.ts";
import type { Key, Screen } from "./screen/screen.ts";
import { language } from "./terminal.ts";
import { drawPosition, playerNames, resultLine, titleOf } from "./transcript.ts";

const text = replayMessages[language];
const { keys, wentNowhere } = terminalMessages[language];

function formatNumber(number: number): string {
  return number.toLocaleString(language);
}

/** A solo match that its bot plays only as far as it is watched. */
export class LiveTimeline extends Timeline {
  readonly #seat: TerminalSeat;
  #isStalled = false;
  /** How far a written bot is to play. It answers later, so it keeps a step ahead of the screen. */
  #wanted = 0;
  #isPlayingAhead = false;

  constructor(seat: TerminalSeat) {
    super(seat.match);
    this.#seat = seat;
  }

  override get length(): number {
    return this.#isStalled || this.match.outcome ? super.length : Infinity;
  }

  get failure(): string | undefined {
    return this.#seat.finalFailure;
  }

  /** A written bot has yet to make the step after this one. */
  isWaitingAfter(step: number): boolean {
    return this.#isPlayingAhead && super.length <= step;
  }

  override at(step: number): Position {
    if (this.#seat.plan.writtenBots) void this.#playAhead(step + 1);
    else while (this.#isShortOf(step)) this.#isStalled = !this.#seat.playBot();
    return super.at(Math.min(step, super.length));
  }

  #isShortOf(step: number): boolean {
    return this.length === Infinity && super.length < step;
  }

  async #playAhead(step: number): Promise<void> {
    this.#wanted = step;
    if (this.#isPlayingAhead) return;

    this.#isPlayingAhead = true;
    while (this.#isShortOf(this.#wanted)) {
      await this.#seat.waitForWrittenBots();
      if (this.#seat.plan.writtenBots?.isClosed) return;
      this.#isStalled = !this.#seat.playBot();
    }
    this.#isPlayingAhead = false;
  }
}

export class PlaybackScreen implements Screen {
  readonly #game: TerminalGame;
  readonly #playback: Playback;

  constructor(timeline: Timeline) {
    const game = terminalGameOf(timeline.match);
    this.#game = game;
    this.#playback = new Playback(timeline, {
      speeds: game.isRealTime ? REAL_TIME_SPEEDS : TURN_SPEEDS,
      durationMs: (shown) =>
        this.#framesOf(shown) * FRAME_MS +
        (game.restMs?.(shown.views[0], timeline.match) ?? REST_MS),
    });
    this.#playback.play();
  }

  page(): Page {
    const { shown, timeline } = this.#playback;
    return {
      title: titleOf(timeline.match),
      draw: (roomy) => drawPosition(shown, timeline.match, { roomy, frame: this.#frame }),
      status: this.#failure() ?? `${this.#progress()}\n${this.#caption()}`,
      keys: this.#keys(),
    };
  }

  press(key: Key): void {
    const playback = this.#playback;
    const { shown, timeline } = playback;
    const last = Math.min(timeline.length, timeline.match.moves.length);

    if (isConfirmation(key) || key === "p") playback.toggle();
    else if (key === "left") playback.seek(shown.step - 1);
    else if (key === "right") playback.seek(shown.step + 1);
    else if (key === "home") playback.seek(0);
    else if (key === "end") playback.seek(last);
    else if (/^\d$/.test(key)) playback.seek(Math.round((last * Number(key)) / 10));
    else if (key === "up" || key === "+") playback.shiftSpeed(1);
    else if (key === "down" || key === "-") playback.shiftSpeed(-1);
  }

  waitMs(): number | null {
    if (this.#frame !== undefined) return FRAME_MS;
    const { playing, msToNextStep } = this.#playback;
    return playing ? Math.max(msToNextStep, FRAME_MS) : null;
  }

  tick(): void {
    const { shown, timeline } = this.#playback;
    const isWaiting = timeline instanceof LiveTimeline && timeline.isWaitingAfter(shown.step);
    if (isWaiting && this.#frame === undefined) return;
    this.#playback.advance(this.waitMs() ?? 0);
  }

  interrupt(): void {
    this.#playback.pause();
  }

  #framesOf({ move, views }: Position): number {
    return move && move.text !== RESIGN ? (this.#game.frames?.(views[0]) ?? 0) : 0;
  }

  /** The frame of the latest move's animation, or `undefined` once that is over. */
  get #frame(): number | undefined {
    const { shown, progress, durationMs, speed } = this.#playback;
    const frame = (progress * durationMs * speed) / FRAME_MS;
    return frame < this.#framesOf(shown) ? Math.floor(frame) : undefined;
  }

  #failure(): string | undefined {
    const { timeline, atEnd } = this.#playback;
    const failure = atEnd && timeline instanceof LiveTimeline ? timeline.failure : undefined;
    return failure && fitStatus(failure);
  }

  #progress(): string {
    const { shown, timeline, speed } = this.#playback;
    const step = formatNumber(shown.step);
    const where =
      timeline.length === Infinity
        ? `${text.move} ${step}`
        : text.position(step, formatNumber(timeline.length));
    return `${where} · ${formatNumber(speed)}×`;
  }

  #caption(): string {
    const { shown, timeline, atEnd } = this.#playback;
    const { match } = timeline;
    if (atEnd && this.#frame === undefined) {
      return timeline instanceof LiveTimeline && !match.outcome ? wentNowhere : resultLine(match);
    }
    if (shown.step === 0) return playerNames(match).join(" × ");
    return printable(describeMove(shown, match, language));
  }

  #keys(): KeyHint[] {
    return [
      [keys.space, this.#playback.playing ? keys.pause : keys.play],
      ["←→", keys.step],
      ["↑↓", keys.speed],
      ["0–9 End", keys.jump],
    ];
  }
}
