/** Puts a track-2 program together, as the text of one module. */
import type { Language } from "../../../messages/language.ts";
import type { PartMission, Program } from "./mission.ts";

/** The pupil's code that passed, by mission id. */
export type PassedCode = Readonly<Record<string, string | undefined>>;

export interface PartInHand {
  readonly mission: PartMission;
  readonly code: string;
  readonly language: Language;
  readonly passed?: PassedCode;
}

/** A part needs no `export`, but a pupil who has written bots may add one. */
function withoutExports(code: string): string {
  return code.replace(/^([ \t]*)export +(default +)?(?=function|const|let|class)/gm, "$1");
}

/** A function round each part keeps its own helpers to itself. It adds no line above the code. */
function enclose(code: string, index: number, { provides }: PartMission): string {
  return `function $part${index}() { ${withoutExports(code)}\n;return { ${provides} }; }`;
}

/**
 * The program as a mission runs it: earlier parts work, and later ones are still their starters.
 * The pupil's code stands first, so that its lines keep their numbers.
 */
export function missionProgram(program: Program, inHand: PartInHand): string {
  const { missions, given, main, probes } = program;
  const { mission, code, language, passed = {} } = inHand;
  const place = missions.indexOf(mission);

  const otherParts = missions.map((other, index) => {
    if (index === place) return "";
    const { starter, solution } = other.texts[language];
    return enclose(index < place ? (passed[other.id] ?? solution) : starter, index, other);
  });
  return [
    enclose(code, place, mission),
    ...otherParts,
    given?.[language] ?? "",
    // With `var`, a name that a part fails to declare is `undefined`, which the sandbox reports.
    ...missions.map(({ provides }, index) => `var { ${provides} } = $part${index}();`),
    `export { ${missions.flatMap(({ provides }) => provides)} };`,
    main[language],
    probes ?? "",
  ].join("\n");
}

/**
 * The finished game as one file to read and change. Here the parts share their names, so two of the
 * pupil's own helpers may clash: look for a syntax problem before using `passed`.
 */
export function wholeProgram(
  program: Program,
  language: Language,
  passed: PassedCode = {},
): string {
  const parts = program.missions.map(({ id, texts }) =>
    withoutExports(passed[id] ?? texts[language].solution),
  );
  const pieces = [program.given?.[language] ?? "", ...parts, program.main[language]];
  const trimmed = pieces.map((piece) => piece.trim()).filter((piece) => piece !== "");
  return `${trimmed.join("\n\n")}\n`;
}
