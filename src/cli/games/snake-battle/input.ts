import type { Seat } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import { describeExits } from "../../../messages/games/snake-battle/narration.ts";
import { snakeBattleTerminalMessages } from "../../../messages/games/snake-battle/terminal.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { describeResult } from "../../../messages/narration.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { type Input, isConfirmation, type Seating } from "../../input/input.ts";
import { Steering } from "../../input/steering.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import { drawBattle } from "./board.ts";

/** Between turns, once the rest of a match is skipped. */
const SKIPPING_MS = 1;

const text = snakeBattleTerminalMessages[language];
const battleText = snakeBattleMessages[language];
const { keys } = terminalMessages[language];

export class SnakeBattleInput implements Input<SnakeBattleView> {
  readonly #match: Match;
  readonly #names: readonly string[];
  readonly #turnMs: number;
  readonly #people: readonly Seat[];
  readonly #steering: Steering;
  #isSkipping = false;

  constructor(match: Match, { names, players }: Seating, turnMs: number) {
    this.#match = match;
    this.#names = names;
    this.#turnMs = turnMs;
    this.#people = match.seats.filter((seat) => players[seat].kind === "person");
    this.#steering = new Steering(this.#people);
  }

  press(key: Key, view: SnakeBattleView): undefined {
    const playing = this.#peopleIn(view);
    if (playing.length === 0 && isConfirmation(key)) this.#isSkipping = true;
    else
      this.#steering.press(
        key,
        new Map(playing.map((seat) => [seat, view.snakes[seat].direction])),
      );
  }

  waitMs(): number | null {
    if (this.#isSkipping) return SKIPPING_MS;
    return this.#steering.isMoving ? this.#turnMs : null;
  }

  step(view: SnakeBattleView): string {
    return this.#steering.take(view.seat, this.#headingOf(view.seat, view));
  }

  pause(): void {
    this.#steering.pause();
  }

  /** Before the first turn, each person's snake already points the way that it will go. */
  draw(view: SnakeBattleView): Drawing {
    const snakes = view.snakes.map((snake, seat) =>
      this.#people.includes(seat) ? { ...snake, direction: this.#headingOf(seat, view) } : snake,
    );
    return drawBattle({ ...view, snakes }, this.#names);
  }

  status(view: SnakeBattleView): string {
    const exits = describeExits(view, battleText, language);
    if (view.outcome) return `${exits}\n${describeResult(this.#match, language)}`;

    const playing = this.#peopleIn(view);
    if (this.waitMs() !== null) {
      const goal = playing.length > 0 ? text.goal : text.botsPlayOn;
      return exits || goal;
    }
    if (view.turn > 0) return joinParts(text.paused, playing.length > 1 && text.allToResume);
    return playing.length > 1 ? text.allToStart : text.toStart(battleText.snakes[playing[0]]);
  }

  keys(view: SnakeBattleView): KeyHint[] {
    const playing = this.#peopleIn(view);
    if (playing.length === 0) return [[keys.space, keys.skip]];

    const turning = playing.map(
      (seat): KeyHint => [
        this.#steering.keysOf(seat),
        this.#people.length > 1 ? battleText.snakes[seat] : keys.turn,
      ],
    );
    const toGo = view.turn === 0 ? text.start : keys.resume;
    return [...turning, [keys.space, this.#steering.isMoving ? keys.pause : toGo]];
  }

  /** The people whose snakes are not out. */
  #peopleIn({ snakes }: SnakeBattleView): Seat[] {
    return this.#people.filter((seat) => !snakes[seat].out);
  }

  /** A person who has chosen no way sets off away from the nearer side. */
  #headingOf(seat: Seat, { snakes, setup }: SnakeBattleView): Direction {
    const { direction, body } = snakes[seat];
    const inwards = body[0] % setup.width < setup.width / 2 ? "R" : "L";
    return direction ?? this.#steering.firstHeadingOf(seat) ?? inwards;
  }
}
