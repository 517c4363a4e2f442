/**
 * A position for deep searches. Each free spot knows its pattern for both players. A mark changes
 * only the spots in line with it, so the threats and the worth of the whole board follow from those.
 */
import type { Seat } from "../../../core/game.ts";
import { createRandom, randomBelow } from "../../../core/random.ts";
import { MARKS, type TictactoeView } from "../rules.ts";
import { type Knowledge, learntKnowledge } from "./knowledge.ts";
import { allPatterns, MAKES_FIVE, MAKES_FORK, MAKES_THREE, THREAT_COUNT } from "./patterns.ts";
import { REACH, shapeTable, WHOLE_WINDOW, WINDOW } from "./shapes.ts";
import {
  ALONG,
  DIRECTIONS,
  IN_LINE,
  LINE_AT,
  LINE_COUNT,
  NO_SPOT,
  placeBeside,
  SPOT_COUNT,
  spotOf,
} from "./spots.ts";

/** A line's bits begin with this many that are off the board, so that every window fits. */
const MARGIN = 2 * REACH;
/** The totals of a position: a count at `2 * threat + seat`, and then a worth for each seat. */
const WORTHS = 2 * THREAT_COUNT;
const TOTAL_COUNT = WORTHS + 2;
/** A mark changes at most this many patterns. */
const MOST_CHANGES = 2 * 4 * WINDOW;

const random = createRandom(0, "marks");
/** A random number for each mark. They are XORed together, so the order of the moves is no matter. */
const MARK_KEYS = new Int32Array(2 * SPOT_COUNT).map(() => randomBelow(random, 0x4000_0000));
const MARK_CHECKS = MARK_KEYS.map(() => randomBelow(random, 0x4000_0000));

export type Marks = Pick<TictactoeView, "setup" | "cells" | "turn" | "last">;

export class Position {
  readonly width: number;
  /** Every spot of the board, in the order of its cells. */
  readonly spots: Int32Array;
  turn: Seat = 0;
  freeCount: number;
  /** Together these tell positions apart, nearly always. */
  key = 0;
  check = 0;
  /** Marks made so far, taken back or not. Searches are bounded by this and not by the clock. */
  work = 0;

  readonly #knowledge: Knowledge;
  readonly #shapeTable: Uint8Array;
  readonly #numbers = allPatterns().numbers;
  readonly #threats = allPatterns().threats;

  readonly #isFree = new Uint8Array(SPOT_COUNT);
  /** At `2 * line + seat`: a bit for each of the seat's marks, and for each place off the board. */
  readonly #lines = new Int32Array(2 * LINE_COUNT).fill(-1);
  /** At `2 * spot + seat`: the spot's four shapes, and the number of their pattern. */
  readonly #shapes = new Uint16Array(2 * SPOT_COUNT);
  readonly #patterns = new Uint16Array(2 * SPOT_COUNT);

  /** Each mark works on a copy of the totals, which begins at `#now`. */
  readonly #totals: Int32Array;
  #now = 0;
  /** The old shapes that marks have replaced, each with its index in the high bits. */
  readonly #journal: Int32Array;
  #journalEnd = 0;
  /** For each mark that can be taken back: its spot, and where its part of the journal begins. */
  readonly #marks: Int32Array;
  readonly #journalStarts: Int32Array;
  /** The first two marks stand for the moves before the search. */
  #markCount = 2;

  constructor({ setup, cells, turn, last }: Marks, knowledge = learntKnowledge()) {
    this.width = setup.width;
    this.spots = Int32Array.from(cells, (_, cell) => spotOf(cell, setup.width));
    this.freeCount = cells.length;
    this.#knowledge = knowledge;
    this.#shapeTable = shapeTable(setup.line);

    // There may be a pass before every mark.
    const mostMarks = 2 * cells.length + 4;
    this.#totals = new Int32Array(mostMarks * TOTAL_COUNT);
    this.#journal = new Int32Array(mostMarks * MOST_CHANGES);
    this.#marks = new Int32Array(mostMarks);
    this.#journalStarts = new Int32Array(mostMarks);

    for (const [cell, spot] of this.spots.entries()) {
      for (const seat of [0, 1]) {
        if (cells[cell] !== MARKS[seat]) this.#flipBits(spot, seat);
      }
      if (cells[cell]) this.freeCount--;
      else this.#isFree[spot] = 1;
    }
    for (const spot of this.spots) this.#startSpot(spot);
    this.turn = turn;
    if (last !== null) this.#marks[1] = this.spots[last];
  }

  /** The side to move marks a free spot, or with `NO_SPOT` passes. */
  mark(spot: number): void {
    const totals = this.#totals;
    const now = this.#now + TOTAL_COUNT;
    for (let index = now; index < now + TOTAL_COUNT; index++)
      totals[index] = totals[index - TOTAL_COUNT];
    this.#now = now;
    this.#journalStarts[this.#markCount] = this.#journalEnd;
    this.#marks[this.#markCount++] = spot;
    this.work++;

    if (spot !== NO_SPOT) {
      for (let direction = 0; direction < 4; direction++) this.#reshapeLine(spot, direction);
      this.#toggle(spot);
    }
    this.#passTurn();
  }

  takeBack(): void {
    const spot = this.#marks[--this.#markCount];
    this.#passTurn();
    if (spot !== NO_SPOT) this.#toggle(spot);

    const start = this.#journalStarts[this.#markCount];
    for (let entry = this.#journalEnd - 1; entry >= start; entry--) {
      const index = this.#journal[entry] >> 16;
      const shapes = this.#journal[entry] & 0xffff;
      this.#shapes[index] = shapes;
      this.#patterns[index] = this.#numbers[shapes];
    }
    this.#journalEnd = start;
    this.#now -= TOTAL_COUNT;
  }

  /** The latest mark is 1 move ago. */
  markMade(movesAgo: 1 | 2): number {
    return this.#marks[this.#markCount - movesAgo];
  }

  isFree(spot: number): boolean {
    return this.#isFree[spot] === 1;
  }

  patternAt(spot: number, seat: Seat): number {
    return this.#patterns[2 * spot + seat];
  }

  /** What the seat would threaten by marking the spot. A spot that is not free has no threat. */
  threatAt(spot: number, seat: Seat): number {
    return this.#threats[this.#patterns[2 * spot + seat]];
  }

  /** How many spots would make exactly this threat. */
  count(threat: number, seat: Seat): number {
    return this.#totals[this.#now + 2 * threat + seat];
  }

  /** Whether some spot would make this threat or a greater one. */
  canMake(least: number, seat: Seat): boolean {
    for (let threat = least; threat <= MAKES_FIVE; threat++) {
      if (this.count(threat, seat) > 0) return true;
    }
    return false;
  }

  /** A spot that would make exactly this threat. It is nearly always in line with the latest mark. */
  find(threat: number, seat: Seat): number {
    const latest = this.markMade(1);
    for (let way = 0; way < IN_LINE.length && latest !== NO_SPOT; way++) {
      if (this.threatAt(latest + IN_LINE[way], seat) === threat) return latest + IN_LINE[way];
    }
    for (let cell = 0; cell < this.spots.length; cell++) {
      if (this.threatAt(this.spots[cell], seat) === threat) return this.spots[cell];
    }
    return NO_SPOT;
  }

  /** An estimate, for the side to move. */
  worth(): number {
    const { ownThreats, otherThreats } = this.#knowledge;
    // Every mover is owed the first weight: it is the worth of having the move.
    let worth = this.#totals[this.#now + WORTHS + this.turn] + ownThreats[0];
    for (let threat = MAKES_THREE; threat <= MAKES_FORK; threat++) {
      if (this.count(threat, this.turn) > 0) worth += ownThreats[threat];
      if (this.count(threat, 1 - this.turn) > 0) worth += otherThreats[threat];
    }
    return worth;
  }

  /** An estimate of how good a move is, before any search. */
  promiseOf(spot: number): number {
    const { besideOwn, besideOther } = this.#knowledge;
    return (
      this.roughPromiseOf(spot) +
      besideOwn[placeBeside(spot, this.markMade(2))] +
      besideOther[placeBeside(spot, this.markMade(1))]
    );
  }

  /** The greater part of the promise: the shapes that the move makes and spoils. */
  roughPromiseOf(spot: number): number {
    const { makes, spoils } = this.#knowledge;
    return makes[this.patternAt(spot, this.turn)] + spoils[this.patternAt(spot, 1 - this.turn)];
  }

  #passTurn(): void {
    this.turn = 1 - this.turn;
    this.key ^= MARK_KEYS[NO_SPOT];
  }

  /** Puts the mover's mark on a free spot, or takes it away. */
  #toggle(spot: number): void {
    this.#flipBits(spot, this.turn);
    this.#isFree[spot] ^= 1;
    this.freeCount += this.isFree(spot) ? 1 : -1;
    this.key ^= MARK_KEYS[2 * spot + this.turn];
    this.check ^= MARK_CHECKS[2 * spot + this.turn];
  }

  #flipBits(spot: number, seat: Seat): void {
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      this.#lines[2 * LINE_AT[at] + seat] ^= 1 << (ALONG[at] + MARGIN);
    }
  }

  #startSpot(spot: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const at = 4 * spot + direction;
      const crosses = this.#lines[2 * LINE_AT[at]] >> (ALONG[at] + REACH);
      const noughts = this.#lines[2 * LINE_AT[at] + 1] >> (ALONG[at] + REACH);
      const both =
        this.#shapeTable[(crosses & WHOLE_WINDOW) | ((noughts & WHOLE_WINDOW) << WINDOW)];
      this.#reshape(spot, 0, (both & 15) << (4 * direction));
      this.#reshape(spot, 1, (both >> 4) << (4 * direction));
    }
  }

  /** Slides a window along one line, over every spot that the mover's new mark is in reach of. */
  #reshapeLine(spot: number, direction: number): void {
    const shapeTable = this.#shapeTable;
    const at = 4 * spot + direction;
    let crosses = this.#lines[2 * LINE_AT[at]] >> ALONG[at];
    let noughts = this.#lines[2 * LINE_AT[at] + 1] >> ALONG[at];
    let newMark = 1 << (MARGIN + WINDOW * this.turn);

    for (let steps = -REACH; steps <= REACH; steps++) {
      const before = (crosses & WHOLE_WINDOW) | ((noughts & WHOLE_WINDOW) << WINDOW);
      const change = shapeTable[before] ^ shapeTable[before | newMark];
      const other = spot + steps * DIRECTIONS[direction];
      if (change & 15) this.#reshape(other, 0, (change & 15) << (4 * direction));
      if (change >> 4) this.#reshape(other, 1, (change >> 4) << (4 * direction));
      crosses >>= 1;
      noughts >>= 1;
      newMark >>= 1;
    }
  }

  /** `change` has the bits of the four shapes that flip. */
  #reshape(spot: number, seat: Seat, change: number): void {
    const { ownWorth, otherWorth } = this.#knowledge;
    const index = 2 * spot + seat;
    const oldShapes = this.#shapes[index];
    const old = this.#patterns[index];
    const pattern = this.#numbers[oldShapes ^ change];
    this.#journal[this.#journalEnd++] = (index << 16) | oldShapes;
    this.#shapes[index] = oldShapes ^ change;
    this.#patterns[index] = pattern;

    const totals = this.#totals;
    const now = this.#now;
    totals[now + 2 * this.#threats[old] + seat]--;
    totals[now + 2 * this.#threats[pattern] + seat]++;
    totals[now + WORTHS + seat] += ownWorth[pattern] - ownWorth[old];
    totals[now + WORTHS + 1 - seat] += otherWorth[pattern] - otherWorth[old];
  }
}
