/** A view in the words of Battlesnake's API, version 1, and its answers in ours. */
import * as v from "valibot";
import type { Direction } from "../../core/grid.ts";
import type { ServerApi, ServerMatch } from "../../core/serverApi.ts";
import { APPLE_CHANCE, type SnakeBattleView } from "./rules.ts";

const LONGEST_TEXT = 256;

/** A server's own words are passed on to the others. What is missing or wrong gets a plain value. */
const LOOK_NAME = v.fallback(
  v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_TEXT)),
  "default",
);
const LOOK = v.object({
  color: v.fallback(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)), "#888888"),
  head: LOOK_NAME,
  tail: LOOK_NAME,
});
const SHOUT = v.object({ shout: v.string() });
const PROFILE = v.object({ apiversion: v.picklist(["1", 1]) });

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

function shoutIn(answer: unknown): string {
  return v.is(SHOUT, answer) ? [...answer.shout].slice(0, LONGEST_TEXT).join("") : "";
}

function requestFor(view: SnakeBattleView, match: ServerMatch): object {
  const { width, height, mode } = view.setup;
  // The API's `y` grows upwards, and ours downwards.
  const pointOf = (cell: number): object => ({
    x: cell % width,
    y: height - 1 - Math.floor(cell / width),
  });

  const snakes = view.snakes.map((snake, seat) => {
    const { name, profile = {}, answer, latencyMs = 0 } = match.seats[seat];
    // A snake that is out still hears of the end, as `you`.
    const body = (snake.exit?.body ?? snake.body).map(pointOf);
    return {
      id: `seat-${seat}`,
      name,
      health: snake.health,
      body,
      latency: String(Math.round(latencyMs)),
      head: body[0],
      length: body.length,
      shout: shoutIn(answer),
      squad: "",
      customizations: v.parse(LOOK, profile),
    };
  });

  const name = mode === "wrap" ? "wrapped" : "standard";
  return {
    game: {
      id: match.id,
      ruleset: { name, version: "v1.2.3", settings: SETTINGS },
      map: "standard",
      timeout: match.timeoutMs,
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

export const battlesnakeApi: ServerApi<SnakeBattleView> = {
  name: "Battlesnake API 1",
  timeoutMs: 500,
  acceptsProfile: (profile) => v.is(PROFILE, profile),
  requestFor,
  moveIn: (answer) => MOVES.get(Object(answer).move),
  // The snake goes straight on, and in the first turn it goes up.
  moveWithoutAnAnswer: ({ snakes, seat }) => snakes[seat].direction ?? "U",
};
