/**
 * The snake as a linked list. Each part knows only its own cell, the way it goes next and the
 * part behind it, and one call to the head's `follow` passes down to the tail. This is the version
 * to read: rules.ts plays the same game in constant time, and tests check that they agree.
 */
import { type Direction, neighbour, OPPOSITE, OUTSIDE } from "../../core/grid.ts";
import { type SnakeSetup, START_DIRECTION, startingBody } from "./board.ts";

/** What every part is told about the step under way. */
export interface Step {
  readonly setup: SnakeSetup;
  readonly apple: number | null;
  /** The head sets it, for the tail to read. */
  eats: boolean;
  readonly watch?: Watcher;
}

/** Hears each `follow` call begin and end, so that a step can be shown one call at a time. */
export type Watcher = (part: Part, moment: "called" | "done") => void;

export abstract class Part {
  cell: number;
  direction: Direction;

  constructor(cell: number, direction: Direction) {
    this.cell = cell;
    this.direction = direction;
  }

  /** Takes one step. `lead` is the way the part ahead goes. Gives the part now right behind it. */
  follow(lead: Direction, step: Step): Part {
    step.watch?.(this, "called");
    const follower = this.move(lead, step);
    step.watch?.(this, "done");
    return follower;
  }

  protected abstract move(lead: Direction, step: Step): Part;

  protected cellAhead({ setup }: Step): number {
    return neighbour(setup, this.cell, this.direction);
  }
}

/** Any part but the tail. */
abstract class Link extends Part {
  next: Part;

  constructor(cell: number, direction: Direction, next: Part) {
    super(cell, direction);
    this.next = next;
  }
}

/** Turns, and then moves. What it follows is the player. */
export class Head extends Link {
  protected move(turn: Direction, step: Step): Part {
    if (turn !== OPPOSITE[this.direction]) this.direction = turn;
    this.cell = this.cellAhead(step);
    step.eats = this.cell === step.apple;

    this.next = this.next.follow(this.direction, step);
    return this;
  }
}

/** Tells the next part to follow, moves, and only then takes the direction of the part ahead. */
export class Body extends Link {
  protected move(lead: Direction, step: Step): Part {
    this.next = this.next.follow(this.direction, step);
    this.cell = this.cellAhead(step);
    this.direction = lead;
    return this;
  }
}

/** Moves like the body or, on an apple, stays and puts a new body part in the gap. */
export class Tail extends Part {
  protected move(lead: Direction, step: Step): Part {
    if (step.eats) return new Body(this.cellAhead(step), lead, this);

    this.cell = this.cellAhead(step);
    this.direction = lead;
    return this;
  }
}

export function startChain(setup: SnakeSetup): Head {
  const [head, body, tail] = startingBody(setup);
  const rest = new Body(body, START_DIRECTION, new Tail(tail, START_DIRECTION));
  return new Head(head, START_DIRECTION, rest);
}

/** Head first. */
export function partsOf(head: Head): Part[] {
  const parts: Part[] = [head];
  for (const part of parts) {
    if (part instanceof Link) parts.push(part.next);
  }
  return parts;
}

/** Asked once every part has moved, which is why the cell that the tail left is safe. */
export function collisionOf(head: Head, walls: readonly number[]): "edge" | "wall" | "self" | null {
  if (head.cell === OUTSIDE) return "edge";
  if (walls.includes(head.cell)) return "wall";
  return partsOf(head).some((part) => part !== head && part.cell === head.cell) ? "self" : null;
}
