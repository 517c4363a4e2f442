import { conditionsIn } from "../../../core/description.ts";
import type { Seat } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import { peopleAmong } from "../../../core/players.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { SnakeBattleSetup } from "../../../games/snake-battle/setup.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import { describeExits } from "../../../messages/games/snake-battle/narration.ts";
import { snakeBattleTerminalMessages } from "../../../messages/games/snake-battle/terminal.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { describeResult } from "../../../messages/narration.ts";
import { playerMessages } from "../../../messages/players.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { type Input, isConfirmation, type Seating } from "../../input/input.ts";
import { Steering } from "../../input/steering.ts";
import type { KeyHint } from "../../screen/page.ts";
import { language } from "../../terminal.ts";
import { NO_BOT, type TerminalGame } from "../terminalGame.ts";
import { drawBattle } from "./board.ts";

/** Between turns, once the rest of a match is skipped. */
const SKIPPING_MS = 1;

const text = snakeBattleTerminalMessages[language];
const battleText = snakeBattleMessages[language];
const { occupants, snakeCount } = battleText;
const { keys } = terminalMessages[language];
const { you } = playerMessages[language];

function turnMsOf({ game, meta }: Match): number {
  return 1000 / Number(conditionsIn(game, meta).speed);
}

export const snakeBattleTerminal: TerminalGame<SnakeBattleSetup, SnakeBattleView> = {
  isRealTime: true,
  draw: (view) =>
    drawBattle(
      view,
      view.snakes.map((_, seat) => (seat === view.seat ? you : "")),
    ),
  drawReplay: ([view], names) => drawBattle(view, names),
  restMs: (_, match) => turnMsOf(match),
  createInput,

  seatingQuestions: [
    {
      message: text.opponents,
      answers: [
        { label: occupants.easy, flags: { bot: "easy" } },
        { label: occupants.medium, flags: { bot: "medium" } },
        { label: occupants.best, flags: { bot: "best" } },
        { label: text.people, flags: { bot: NO_BOT } },
      ],
    },
    {
      message: text.howMany,
      answers: [2, 3, 4].map((count) => ({
        label: snakeCount(count),
        flags: { set: [`players=${count}`] },
      })),
    },
  ],
};

function createInput(match: Match, { names, players }: Seating): Input<SnakeBattleView> {
  const people = peopleAmong(players);
  const steering = new Steering(people);
  let isSkipping = false;

  /** The people whose snakes are not out. */
  function peopleIn({ snakes }: SnakeBattleView): Seat[] {
    return people.filter((seat) => !snakes[seat].out);
  }

  /** A person who has chosen no way sets off away from the nearer side. */
  function headingOf(seat: Seat, { snakes, setup }: SnakeBattleView): Direction {
    const { direction, body } = snakes[seat];
    const inwards = body[0] % setup.width < setup.width / 2 ? "R" : "L";
    return direction ?? steering.firstHeadingOf(seat) ?? inwards;
  }

  return {
    step: (view) => steering.take(view.seat, headingOf(view.seat, view)),
    pause: () => steering.pause(),

    press(key, view): undefined {
      const playing = peopleIn(view);
      if (playing.length === 0 && isConfirmation(key)) isSkipping = true;
      else steering.press(key, new Map(playing.map((seat) => [seat, view.snakes[seat].direction])));
    },

    waitMs() {
      if (isSkipping) return SKIPPING_MS;
      return steering.isMoving ? turnMsOf(match) : null;
    },

    /** Before the first turn, each person's snake already points the way that it will go. */
    draw(view) {
      const snakes = view.snakes.map((snake, seat) =>
        people.includes(seat) ? { ...snake, direction: headingOf(seat, view) } : snake,
      );
      return drawBattle({ ...view, snakes }, names);
    },

    status(view) {
      const exits = describeExits(view, battleText, language);
      if (view.outcome) return `${exits}\n${describeResult(match, language)}`;

      const playing = peopleIn(view);
      const goal = playing.length > 0 ? text.goal : text.botsPlayOn;
      if (isSkipping || steering.isMoving) return exits || goal;
      if (view.turn > 0) return joinParts(text.paused, playing.length > 1 && text.allToResume);
      return playing.length > 1 ? text.allToStart : text.toStart(battleText.snakes[playing[0]]);
    },

    keys(view) {
      const playing = peopleIn(view);
      if (playing.length === 0) return [[keys.space, keys.skip]];

      const labelOf = (seat: Seat): string =>
        people.length > 1 ? battleText.snakes[seat] : keys.turn;
      const turning = playing.map((seat): KeyHint => [steering.keysOf(seat), labelOf(seat)]);
      const toGo = view.turn === 0 ? text.start : keys.resume;
      return [...turning, [keys.space, steering.isMoving ? keys.pause : toGo]];
    },
  };
}
