/** Plain path finding: all that `easy` has, and what `best` falls back on when it is on no tour. */
import { afterEating, type Ground, neighboursOf } from "./ground.ts";

/** By cell reached, the cell before it on a shortest way from the head. The tail moves on meanwhile. */
function explore(ground: Ground, body: readonly number[]): Map<number, number> {
  const freeAfter = new Uint16Array(ground.width * ground.height);
  for (const [part, cell] of body.entries()) freeAfter[cell] = body.length - part;

  const cameFrom = new Map<number, number>();
  let edge = [body[0]];
  for (let steps = 1; edge.length > 0; steps++) {
    edge = edge.flatMap((cell) => {
      const onward = neighboursOf(ground, cell).filter(
        (next) => freeAfter[next] <= steps && next !== body[0] && !cameFrom.has(next),
      );
      for (const next of onward) cameFrom.set(next, cell);
      return onward;
    });
  }
  return cameFrom;
}

/** To whichever of `goals` takes the fewest steps. */
export function shortestRoute(
  ground: Ground,
  body: readonly number[],
  goals: readonly number[],
): number[] | null {
  const cameFrom = explore(ground, body);
  const to = [...cameFrom.keys()].find((cell) => goals.includes(cell));
  const route: number[] = [];
  for (let cell = to; cell !== body[0]; cell = cameFrom.get(cell)) {
    if (cell === undefined) return null;
    route.push(cell);
  }
  return route.reverse();
}

/** The cells that the head can enter now and live. */
export function safeSteps(ground: Ground, body: readonly number[]): number[] {
  return neighboursOf(ground, body[0]).filter(
    (cell) => cell === body.at(-1) || !body.includes(cell),
  );
}

/**
 * Goes for an apple if the tail can be reached afterwards. Otherwise it takes one step, the long
 * way round to its tail, to gain time. If it cannot, it steps towards the most room.
 */
export function cautiousRoute(
  ground: Ground,
  body: readonly number[],
  apples: readonly number[],
): number[] {
  const wayToTail = (snake: readonly number[]): number[] | null =>
    shortestRoute(ground, snake, snake.slice(-1));

  const direct = shortestRoute(ground, body, apples);
  if (direct && wayToTail(afterEating(body, direct))) return direct;

  function prospectOf(cell: number): number {
    const moved = [cell, ...(apples.includes(cell) ? body : body.slice(0, -1))];
    const toTail = wayToTail(moved);
    return toTail ? ground.floor.length + toTail.length : explore(ground, moved).size;
  }
  const steps = safeSteps(ground, body).map((cell) => ({ cell, prospect: prospectOf(cell) }));
  steps.sort((one, other) => other.prospect - one.prospect);
  return steps.slice(0, 1).map(({ cell }) => cell);
}
