/** The files in `examples/`, as a beginner should meet them. */
import type { Language } from "../../../../messages/language.ts";
import type { LabGame } from "../../../play/labGame.ts";

const TYPE_COMMENT = /^ *\/\*\*[\s\S]*?\*\/\n/gm;
const COMMENT = /^( *\/\/ )(.*)$/gm;

/** The same code, without the types that only a checker reads, and with comments in `language`. */
export function presentExample({ example, guide }: LabGame, language: Language): string {
  const translations = guide[language].exampleComments;
  return example
    .replace(TYPE_COMMENT, "")
    .replace(COMMENT, (_, lead, comment) => lead + (translations?.[comment] ?? comment));
}

/** `null` if the code has the idea already, or no longer has the line that it replaces. */
export function withIdea(
  { guide }: LabGame,
  code: string,
): { code: string; lastLine: number } | null {
  const { replaces, lines } = guide.en.ideaCode;
  const rows = code.split("\n");
  const index = rows.findIndex((row) => row.trimStart().startsWith(replaces));
  if (index === -1 || code.includes(lines[0])) return null;

  const indent = rows[index].slice(0, rows[index].indexOf(replaces));
  rows.splice(index, 1, ...lines.map((line) => indent + line));
  return { code: rows.join("\n"), lastLine: index + lines.length };
}
