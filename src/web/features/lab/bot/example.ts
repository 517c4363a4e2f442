/** The files in `examples/`, as a beginner should meet them. */
import { exampleComments } from "../../../../messages/lab/botExamples.ts";
import type { Language } from "../../../../messages/language.ts";

const TYPE_COMMENT = /^ *\/\*\*[\s\S]*?\*\/\n/gm;
const COMMENT = /^( *\/\/ )(.*)$/gm;

/** The same code, without the types that only a checker reads, and with comments in `language`. */
export function presentExample(source: string, language: Language): string {
  return source
    .replace(TYPE_COMMENT, "")
    .replace(COMMENT, (_, lead, comment) => lead + (exampleComments[language][comment] ?? comment));
}
