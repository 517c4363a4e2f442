/** Turning and pausing in a real-time game, for up to four people at one keyboard. */
import type { Seat } from "../../core/game.ts";
import type { Direction } from "../../core/grid.ts";
import { TurnQueue } from "../../core/turnQueue.ts";
import type { Key } from "../screen/screen.ts";
import { ARROWS, isConfirmation, withNumberPad } from "./input.ts";

interface KeySet {
  readonly name: string;
  /** In the order of `KEY_DIRECTIONS`. */
  readonly keys: readonly Key[];
}

const KEY_DIRECTIONS: readonly Direction[] = ["U", "L", "D", "R"];
const KEY_SETS: readonly KeySet[] = [
  { name: ARROWS, keys: ["up", "left", "down", "right"] },
  { name: "WASD", keys: ["w", "a", "s", "d"] },
  { name: "IJKL", keys: ["i", "j", "k", "l"] },
  { name: "TFGH", keys: ["t", "f", "g", "h"] },
];

/** One person's keys, and the turns that they have asked for. */
interface Driver {
  readonly keySets: readonly KeySet[];
  readonly turns: TurnQueue;
  /** The way chosen before the first step, when every way is open. */
  firstHeading?: Direction;
  /** They have pressed a direction since the game last stopped. */
  isReady?: boolean;
}

function directionOf(key: Key, keySets: readonly KeySet[]): Direction | undefined {
  const keySet = keySets.find(({ keys }) => keys.includes(key));
  return keySet && KEY_DIRECTIONS[keySet.keys.indexOf(key)];
}

export class Steering {
  readonly #drivers = new Map<Seat, Driver>();
  #isMoving = false;

  /** `people` has their seats, from player 1 on. Someone who is alone gets the first two key sets. */
  constructor(people: readonly Seat[]) {
    for (const [index, seat] of people.entries()) {
      const keySets = people.length === 1 ? KEY_SETS.slice(0, 2) : [KEY_SETS[index]];
      this.#drivers.set(seat, { keySets, turns: new TurnQueue() });
    }
  }

  get isMoving(): boolean {
    return this.#isMoving;
  }

  /**
   * `headings` has each person who is still playing, with `null` for one who has not moved yet.
   * A stopped game goes on when all of them have pressed a direction, or with a pause key.
   */
  press(key: Key, headings: ReadonlyMap<Seat, Direction | null>): void {
    if (isConfirmation(key) || key === "p" || key === "escape") {
      if (this.#isMoving) this.pause();
      else this.#isMoving = true;
      return;
    }

    for (const [seat, heading] of headings) {
      const driver = this.#driver(seat);
      const direction = directionOf(withNumberPad(key), driver.keySets);
      if (!direction) continue;

      if (heading) driver.turns.add(direction, heading);
      else driver.firstHeading = direction;
      driver.isReady = true;
      this.#isMoving ||= [...headings.keys()].every((each) => this.#driver(each).isReady);
    }
  }

  /** The next step of this seat, which is now going `heading`. */
  take(seat: Seat, heading: Direction): Direction {
    return this.#driver(seat).turns.take(heading);
  }

  firstHeadingOf(seat: Seat): Direction | undefined {
    return this.#driver(seat).firstHeading;
  }

  /** As the hints show them. */
  keysOf(seat: Seat): string {
    const { keySets } = this.#driver(seat);
    return keySets.map(({ name }) => name).join(" ");
  }

  pause(): void {
    this.#isMoving = false;
    for (const driver of this.#drivers.values()) {
      driver.turns.clear();
      driver.isReady = false;
    }
  }

  #driver(seat: Seat): Driver {
    return this.#drivers.get(seat) as Driver;
  }
}
