/** A view in the words of Battlesnake's API, version 1, and its answers in ours. */
import type { SnakeBattleView } from "./rules.ts";
import { APPLE_CHANCE } from "./rules.ts";

/** What the API tells of a snake, beside what the board shows. */
export interface SnakeDetails {
  readonly name: string;
  /** Of its last answer, in milliseconds. */
  readonly latency: number;
  readonly shout: string;
  readonly customizations: { readonly color: string; readonly head: string; readonly tail: string };
}

export interface GameDetails {
  readonly id: string;
  readonly timeoutMs: number;
  /** By seat. What is left out gets a plain value. */
  readonly snakes: readonly Partial<SnakeDetails>[];
}

const PLAIN_LOOK = { color: "#888888", head: "default", tail: "default" };
const MOVES: ReadonlyMap<unknown, Direction> = new Map([
  ["up", "U"],
  ["down", "D"],
  ["left", "L"],
  ["right", "R"],
]);

/** The API always sends every setting, also those of rule sets that are not in use. */
const SETTINGS = {
  foodSpawnChance: 100 * APPLE_CHANCE,
  minimumFood: 1,
  hazardDamagePerTurn: 0,
  royale: { shrinkEveryNTurns: 0 },
  squad: {
    allowBodyCollisions: false,
    sharedElimination: false,
    sharedHealth: false,
    sharedLength: false,
  },
};

/** The body of `/start`, `/move` and `/end`. */
export function requestFor(view: SnakeBattleView, game: GameDetails): object {
  const { width, height, mode } = view.setup;
  // The API's `y` grows upwards, and ours downwards.
  const pointOf = (cell: number): object => ({
    x: cell % width,
    y: height - 1 - Math.floor(cell / width),
  });

  const snakes = view.snakes.map((snake, seat) => {
    const details = game.snakes[seat] ?? {};
    // A snake that is out still hears of the end, as `you`.
    const body = (snake.exit?.body ?? snake.body).map(pointOf);
    return {
      id: `seat-${seat}`,
      name: details.name ?? `Snake ${seat + 1}`,
      health: snake.health,
      body,
      latency: String(Math.round(details.latency ?? 0)),
      head: body[0],
      length: body.length,
      shout: details.shout ?? "",
      squad: "",
      customizations: details.customizations ?? PLAIN_LOOK,
    };
  });

  const name = mode === "wrap" ? "wrapped" : "standard";
  return {
    game: {
      id: game.id,
      ruleset: { name, version: "v1.2.3", settings: SETTINGS },
      map: "standard",
      timeout: game.timeoutMs,
      source: "custom",
    },
    turn: view.turn,
    board: {
      height,
      width,
      food: view.apples.map(pointOf),
      hazards: [],
      snakes: snakes.filter((_, seat) => !view.snakes[seat].out),
    },
    you: snakes[view.seat],
  };
}

/** The move in the parsed body of an answer to `/move`, if it holds one. */
export function moveIn(answer: unknown): Direction | undefined {
  return MOVES.get((answer as { move?: unknown } | null)?.move);
}

/** After a late or broken answer a snake goes straight on, and in the first turn it goes up. */
export function moveWithoutAnAnswer({ snakes, seat }: SnakeBattleView): Direction {
  return snakes[seat].direction ?? "U";
}
