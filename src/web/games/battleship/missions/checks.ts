/** Each check compares one of the pupil's functions with the game's own rules. */
import { createRandom } from "../../../../core/random.ts";
import { clash, type Fleet, placeFleet, randomFleet } from "../../../../games/battleship/fleet.ts";
import { cellNamed } from "../../../../games/battleship/knowledge.ts";
import { shipAt } from "../../../../games/battleship/rules.ts";
import {
  CELL_NAMES,
  isAtSea,
  SEA_SIZE,
  type Square,
  squareName,
} from "../../../../games/battleship/sea.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import {
  type Anchor,
  FLEETS,
  type Place,
  placeAt,
  SHIP_LENGTHS,
  type ShipKind,
} from "../../../../games/battleship/ships.ts";
import { shotsInto } from "../../../../games/battleship/view.ts";
import {
  battleshipProgramMessages,
  type BattleshipProgramTexts as Texts,
} from "../../../../messages/games/battleship/missionProgram.ts";
import { inEachLanguage } from "../../../../messages/language.ts";
import { CodeError, type Failure, type PupilCode } from "../../../play/missions/mission.ts";
import { showValue } from "../../../play/missions/values.ts";
import { squareNamed } from "../chart.ts";
import { cellsOf, EMPTY_SCENE, type PlainShip, type Scene, sharedCells } from "./scene.ts";

type Verdict = Promise<Failure<Scene> | null>;
type Advice = Texts["advice"];

interface WrongCase {
  readonly scene: Partial<Scene>;
  readonly expected: unknown;
  readonly got: unknown;
  asked(words: Texts["asked"]): string;
  advice(words: Advice): string | undefined;
}

/** An error counts as a wrong answer, so that the board shows the case in which it happened. */
async function ask(code: PupilCode, name: string, ...args: unknown[]): Promise<unknown> {
  try {
    return await code.call(name, ...args);
  } catch (error) {
    if (error instanceof CodeError) return error;
    throw error;
  }
}

function failure({ scene, expected, got, asked, advice }: WrongCase): Failure<Scene> {
  const texts = inEachLanguage((language) => {
    const text = battleshipProgramMessages[language];
    const question = { asked: asked(text.asked), expected: showValue(expected) };
    if (got instanceof CodeError) return { ...question, got: text.anError };
    const pointer = slipIn(got, text.advice) ?? advice(text.advice);
    return { ...question, got: showValue(got), advice: pointer };
  });
  return { scene: { ...EMPTY_SCENE, ...scene }, texts };
}

/** The slips that can happen in any mission. */
function slipIn(got: unknown, words: Advice): string | undefined {
  if (got === undefined) return words.noReturn;
  return got === "true" || got === "false" ? words.quoted : undefined;
}

const SETUP = parseSetup({ fleet: "classic" });
const LAST = SEA_SIZE - 1;

function fleetOf(seed: number): Fleet {
  return randomFleet(SETUP, createRandom(seed, "missions"));
}

function plainShip(kind: ShipKind, { row, column, direction }: Anchor): PlainShip {
  return { row, column, length: SHIP_LENGTHS[kind], across: direction === "h" };
}

function plain({ kind, anchor }: Place): PlainShip {
  return plainShip(kind, anchor);
}

// From a name to a row and a column.

function readingAdvice(
  part: keyof Square,
  name: string,
  got: unknown,
  words: Advice,
): string | undefined {
  const expected = squareNamed(name)[part];
  if (part === "row" && got === name[0]) return words.letter;
  if (part === "row" && got === -1) return words.notFound;
  if (part === "column" && Number.isNaN(got)) return words.notANumber;
  if (got === String(expected)) return words.text;
  return got === expected + 1 || got === expected - 1 ? words.fromZero : undefined;
}

export async function checkReading(code: PupilCode, part: keyof Square): Verdict {
  for (const name of ["C5", ...CELL_NAMES]) {
    const target = squareNamed(name);
    const got = await ask(code, `${part}Of`, name);
    if (got === target[part]) continue;

    const landed = { ...target, [part]: got };
    const splashes = Number.isInteger(got) && isAtSea(landed);
    return failure({
      scene: { target, marks: splashes ? [{ cell: squareName(landed), answer: "water" }] : [] },
      expected: target[part],
      got,
      asked: (words) => words.call(`\`${part}Of("${name}")\``),
      advice: (words) => readingAdvice(part, name, got, words),
    });
  }
  return null;
}

// Whether a ship fits.

/** Any value that `if` takes for true will do, but for a text: "false" would be true. */
function agrees(got: unknown, expected: boolean): boolean {
  if (typeof got === "string" || got instanceof CodeError) return false;
  return Boolean(got) === expected;
}

/** Well inside, one cell too far, right at the edge, and at both ends; in three lines each way. */
function anchorsNearEdges(kind: ShipKind): Anchor[] {
  const lastStart = SEA_SIZE - SHIP_LENGTHS[kind];
  return [3, LAST, 0].flatMap((line) =>
    [2, lastStart + 1, lastStart, LAST, 0].flatMap((start): Anchor[] => [
      { row: line, column: start, direction: "h" },
      { row: start, column: line, direction: "v" },
    ]),
  );
}

function insideAdvice(ship: PlainShip, isInside: boolean, words: Advice): string {
  if (!isInside) return ship.across ? words.pastColumn : words.pastRow;
  const end = (ship.across ? ship.column : ship.row) + ship.length - 1;
  return end === LAST ? words.atTheEdge : words.otherWay;
}

export async function checkInside(code: PupilCode): Verdict {
  for (const kind of ["destroyer", "boat", "submarine", "battleship"] as const) {
    for (const anchor of anchorsNearEdges(kind)) {
      const ship = plainShip(kind, anchor);
      const expected = placeAt(kind, anchor) !== null;
      const got = await ask(code, "isInside", ship);
      if (agrees(got, expected)) continue;

      return failure({
        scene: { ships: [ship], held: ship },
        expected,
        got,
        asked: (words) => words.inside(showValue(ship)),
        advice: (words) => insideAdvice(ship, expected, words),
      });
    }
  }
  return null;
}

/** Three ships, which a ship started in rows C and E may cross, touch, continue or miss. */
const HARBOUR = placeFleet(parseSetup({}), [
  { row: 2, column: 1, direction: "h" },
  { row: 4, column: 3, direction: "h" },
  { row: 3, column: 8, direction: "v" },
]);

function* fittingCases(): Generator<[Fleet, ShipKind, Anchor]> {
  yield [[], "destroyer", { row: 2, column: 2, direction: "h" }];
  yield [HARBOUR, "battleship", { row: 2, column: 4, direction: "v" }];
  for (const row of [2, 4, 8]) {
    for (let column = 0; column < SEA_SIZE; column++) {
      const kind = FLEETS.classic[(column + row) % FLEETS.classic.length];
      yield [HARBOUR, kind, { row, column, direction: "v" }];
      yield [HARBOUR, kind, { row, column, direction: "h" }];
      yield [HARBOUR, "battleship", { row: 2, column: 4, direction: "v" }];
    }
  }
  for (let seed = 1; seed <= 6; seed++) {
    const fleet = fleetOf(seed).slice(1);
    for (const { kind, anchor } of fleetOf(100 + seed)) yield [fleet, kind, anchor];
  }
}

export async function checkFits(code: PupilCode): Verdict {
  for (const [fleet, kind, anchor] of fittingCases()) {
    const ship = plainShip(kind, anchor);
    const place = placeAt(kind, anchor);
    const expected = place !== null && !fleet.some((other) => clash(place, other, SETUP.touching));
    const got = await ask(code, "fits", ship, fleet.map(plain));
    if (agrees(got, expected)) continue;

    const ships = [...fleet.map(plain), ship];
    return failure({
      scene: { ships, held: ship },
      expected,
      got,
      asked: (words) => words.fits(showValue(ship), cellsOf(ship).join(", ")),
      advice(words) {
        if (!place) return words.keepInside;
        return expected ? words.free : words.shared(sharedCells(ships)[0]);
      },
    });
  }
  return null;
}

// What a shot finds.

function isShip(got: unknown, ship: PlainShip): boolean {
  return Object.entries(ship).every(([field, value]) => Object(got)[field] === value);
}

export async function checkShipAt(code: PupilCode): Verdict {
  for (const fleet of [HARBOUR, fleetOf(1)]) {
    const ships = fleet.map(plain);
    for (const [cell, name] of CELL_NAMES.entries()) {
      const place = shipAt(fleet, cell);
      const expected = place ? plain(place) : null;
      const got = await ask(code, "shipAt", ships, name);
      // `undefined` and `false` say "no ship" as well as `null` does.
      if (expected ? isShip(got, expected) : !got) continue;

      return failure({
        scene: { ships, target: squareNamed(name), held: expected ?? undefined },
        expected,
        got,
        asked: (words) => words.shipAt(name),
        advice(words) {
          if (!got) return words.keepLooking;
          return typeof got === "object" && !Array.isArray(got) ? undefined : words.theShip;
        },
      });
    }
  }
  return null;
}

/** Short games. Ships are hit from either end and from the middle, and by turns. */
const VOLLEYS = [
  "C1 A0 C2 E5 E3 D8 F8 G8 H8 E4 E8",
  "J9 E4 G8 E8 F8 C2 E3 D8 C3 E5 C1",
  "E3 E4 D8 E8 F8 E5 G8",
].map((volley) => volley.split(" "));

export async function checkAnswer(code: PupilCode): Verdict {
  const games = [
    ...VOLLEYS.map((volley) => ({ fleet: HARBOUR, struck: volley.map(cellNamed) })),
    { fleet: fleetOf(2), struck: fleetOf(2).flatMap((ship) => ship.cells) },
  ];
  for (const game of games) {
    const allShots = shotsInto(game);
    for (const [index, { cell, answer: expected }] of allShots.entries()) {
      const marks = allShots.slice(0, index + 1);
      const shots = marks.map((mark) => mark.cell);
      const place = shipAt(game.fleet, cellNamed(cell));
      const ship = place ? plain(place) : null;
      const got = await ask(code, "answer", ship, shots);
      if (got === expected) continue;

      const cells = ship ? cellsOf(ship) : [];
      const spared = cells.find((one) => !shots.includes(one));
      return failure({
        scene: { ships: game.fleet.map(plain), marks, held: ship ?? undefined },
        expected,
        got,
        asked: (words) =>
          ship ? words.answer(cells.join(", "), showValue(shots)) : words.water(cell),
        advice(words) {
          if (got !== "water" && got !== "hit" && got !== "sunk") return words.words;
          if (!ship) return undefined;
          return spared ? words.afloat(spared) : words.allHit;
        },
      });
    }
  }
  return null;
}
