/** Runs the linked list beside the rules, and takes a picture of it at every `follow` call. */

import type { Direction } from "../../../../core/grid.ts";
import { Match } from "../../../../core/match.ts";
import type { SnakeSetup } from "../../../../games/snake/board.ts";
import { pilots } from "../../../../games/snake/bots/pilots.ts";
import { type Part, partsOf, type Step, startChain } from "../../../../games/snake/chain.ts";
import { snake } from "../../../../games/snake/game.ts";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import type { Kind } from "../drawing/beads.ts";

export const GARDEN: SnakeSetup = { width: 8, height: 6, mode: "walls" };
/** Its first apple lies two cells above the head: the snake turns, and then eats. */
const SEED = 103;

export type Bead = Readonly<Pick<Part, "cell" | "direction">>;

export interface Call {
  /** A place in the list, from the head. */
  readonly part: number;
  readonly lead: Direction;
}

export interface Snapshot {
  /** Head first. */
  readonly beads: readonly Bead[];
  /** The calls under way, the outermost first. A call that is `done` is still on top. */
  readonly stack: readonly Call[];
  readonly moment: "rest" | "called" | "done";
  /** Whether the head has met the apple in this step. */
  readonly eats: boolean;
  /** The rules' view: from before the step, until the step is over. */
  readonly view: SnakeView;
}

function beadOf({ cell, direction }: Part): Bead {
  return { cell, direction };
}

export class Tracer {
  readonly #match = new Match(snake, GARDEN, SEED);
  readonly #head = startChain(GARDEN);

  get rest(): Snapshot {
    const beads = partsOf(this.#head).map(beadOf);
    return { beads, stack: [], moment: "rest", eats: false, view: this.#match.view() };
  }

  /** Takes a step, and gives every moment of it. A fatal one leaves the snake where it was. */
  step(turn: Direction): Snapshot[] {
    const view = this.#match.view();
    this.#match.play(turn);
    if (this.#match.view().crash) return [this.rest];

    const parts = partsOf(this.#head);
    const snapshots: Snapshot[] = [];
    const stack: Call[] = [];
    const step: Step = {
      setup: GARDEN,
      apple: view.apple,
      eats: false,
      watch(part, moment) {
        const index = parts.indexOf(part);
        if (moment === "called")
          stack.push({ part: index, lead: parts[index - 1]?.direction ?? turn });
        snapshots.push({
          beads: parts.map(beadOf),
          stack: [...stack],
          moment,
          eats: step.eats,
          view,
        });
        if (moment === "done") stack.pop();
      },
    };
    this.#head.follow(turn, step);

    const { rest } = this;
    const newborn = rest.beads[parts.length - 1];
    const withNewborn = (snapshot: Snapshot): Snapshot =>
      snapshot.eats && snapshot.moment === "done" ? grown(snapshot, newborn) : snapshot;
    return [...snapshots.map(withNewborn), rest];
  }
}

/** The tail makes the new part as its call ends, and so moves one place down the list. */
function grown(snapshot: Snapshot, newborn: Bead): Snapshot {
  const tail = snapshot.beads.length - 1;
  return {
    ...snapshot,
    beads: [...snapshot.beads.slice(0, tail), newborn, ...snapshot.beads.slice(tail)],
    stack: snapshot.stack.map((call) => (call.part === tail ? { ...call, part: tail + 1 } : call)),
  };
}

/** From the start to the first apple, as the greedy bot goes. */
export function traceFirstMeal(): Snapshot[] {
  const tracer = new Tracer();
  const pilot = pilots.easy();
  const snapshots = [tracer.rest];
  while (tracer.rest.view.score === 0)
    snapshots.push(...tracer.step(pilot.steer(tracer.rest.view)));
  return snapshots;
}

export function kindOf({ beads }: Snapshot, part: number): Kind {
  if (part === 0) return "Head";
  return part === beads.length - 1 ? "Tail" : "Body";
}

/** A part never changes its name, because new ones come just before the tail. */
export function nameOf(snapshot: Snapshot, part: number): string {
  const kind = kindOf(snapshot, part);
  return kind === "Body" ? `${kind}${part}` : kind;
}
