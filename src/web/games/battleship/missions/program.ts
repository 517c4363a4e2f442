/** Batalha Naval as a short program, and the six functions of it that the pupil writes. */
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipProgramMessages } from "../../../../messages/games/battleship/missionProgram.ts";
import {
  type BattleshipMissionTexts,
  battleshipMissionMessages,
} from "../../../../messages/games/battleship/missions.ts";
import { inEachLanguage } from "../../../../messages/language.ts";
import type { PartMission, Program } from "../../../play/missions/mission.ts";
import { checkAnswer, checkFits, checkInside, checkReading, checkShipAt } from "./checks.ts";
import { readScene, type Scene } from "./scene.ts";
import { givenSource, mainSource } from "./source.ts";

/** One function. `starter` and `solution` are the lines of its body. */
interface Part {
  readonly key: keyof BattleshipMissionTexts;
  readonly name: string;
  readonly parameters: string;
  readonly starter: readonly string[];
  readonly solution: readonly string[];
  readonly topic: "matrix" | "click" | "counting";
  readonly check: PartMission<Scene>["check"];
}

const PARTS: readonly Part[] = [
  {
    key: "row",
    name: "rowOf",
    parameters: "name",
    starter: ["return 0;"],
    solution: ["return LETTERS.indexOf(name[0]);"],
    topic: "matrix",
    check: (code) => checkReading(code, "row"),
  },
  {
    key: "column",
    name: "columnOf",
    parameters: "name",
    starter: ["return 0;"],
    solution: ["return Number(name[1]);"],
    topic: "click",
    check: (code) => checkReading(code, "column"),
  },
  {
    key: "inside",
    name: "isInside",
    parameters: "ship",
    starter: ["return true;"],
    solution: [
      "if (ship.across) {",
      "  return ship.column + ship.length - 1 <= 9;",
      "}",
      "return ship.row + ship.length - 1 <= 9;",
    ],
    topic: "counting",
    check: checkInside,
  },
  {
    key: "fits",
    name: "fits",
    parameters: "ship, fleet",
    starter: ["if (!isInside(ship)) return false;", "", "return true;"],
    solution: [
      "if (!isInside(ship)) return false;",
      "for (const other of fleet) {",
      "  for (const cell of cellsOf(other)) {",
      "    if (cellsOf(ship).includes(cell)) return false;",
      "  }",
      "}",
      "return true;",
    ],
    topic: "counting",
    check: checkFits,
  },
  {
    key: "hit",
    name: "shipAt",
    parameters: "fleet, cell",
    starter: ["", "return null;"],
    solution: [
      "for (const ship of fleet) {",
      "  if (cellsOf(ship).includes(cell)) return ship;",
      "}",
      "return null;",
    ],
    topic: "matrix",
    check: checkShipAt,
  },
  {
    key: "sunk",
    name: "answer",
    parameters: "ship, shots",
    starter: ['if (ship === null) return "water";', "", 'return "hit";'],
    solution: [
      'if (ship === null) return "water";',
      "for (const cell of cellsOf(ship)) {",
      '  if (!shots.includes(cell)) return "hit";',
      "}",
      'return "sunk";',
    ],
    topic: "matrix",
    check: checkAnswer,
  },
];

function functionText(
  { name, parameters }: Part,
  comment: string,
  body: readonly string[],
): string {
  const lines = body.map((line) => `  ${line}\n`).join("");
  return `// ${comment}\nfunction ${name}(${parameters}) {\n${lines}}\n`;
}

function missionOf(part: Part): PartMission<Scene> {
  const texts = inEachLanguage((language) => {
    const { comment, ...words } = battleshipMissionMessages[language][part.key];
    const starter = functionText(part, comment, part.starter);
    return { ...words, starter, solution: functionText(part, comment, part.solution) };
  });
  const topic = inEachLanguage((language) => battleshipLessonMessages[language][part.topic].title);
  return {
    id: `battleship-${part.key}`,
    provides: [part.name],
    texts,
    lesson: { game: "battleship", topic },
    check: part.check,
  };
}

export const program: Program<Scene> = {
  given: inEachLanguage((language) => givenSource(battleshipProgramMessages[language])),
  missions: PARTS.map(missionOf),
  main: inEachLanguage((language) => mainSource(battleshipProgramMessages[language])),
  // A mission opens with the fleet in sight, so that wrong code shows. The finished game hides it.
  probes: "peeking = true;",
  twists: inEachLanguage((language) => battleshipProgramMessages[language].twists),
  readScene,
};
