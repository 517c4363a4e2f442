/** What the editor suggests at a place in the code. */
import { tokensOf } from "../../../../../botCode/tokens.ts";
import type { Game } from "../../../../../core/game.ts";
import { createBot, startMatch } from "../../../../../library.ts";
import type { BotGuide } from "../../../../../messages/lab/botGuide.ts";
import { editorMessages } from "../../../../../messages/lab/editor.ts";
import type { Language } from "../../../../../messages/language.ts";

export interface Vocabulary extends Pick<BotGuide, "helpers"> {
  readonly language: Language;
  /** The meaning of each field of the view, the most useful first. */
  readonly fields: Readonly<Record<string, string>>;
  /** Any view of the game, which shows what lies inside those fields. */
  readonly view: unknown;
}

export interface Suggestion {
  readonly name: string;
  readonly meaning: string;
  /** It works only once it is imported from the library. */
  readonly isHelper?: boolean;
}

/** By then a view's lists, such as the shots fired, have something in them. */
const SAMPLE_MOVES = 2;

/** A name with its fields and items, such as `view.players[view.seat].cells`. */
const PATH = String.raw`[\w$]+(?:\??\.[\w$]+|\[[^\]\n]*\])*`;
const PATH_AND_DOT = new RegExp(String.raw`(?:^|[^\w$.]|\.\.\.)(${PATH})\??\.$`);
const STEP = /[\w$]+|\[[^\]]*\]/g;
const BOT_PARAMETER = /export default (?:function\b *[\w$]* *)?\( *([\w$]+)/;
const LIBRARY_IMPORT = /^(import *\{)([^}]*)\} *from *["']recreio["']/m;

export function sampleView(game: Game, setup: object): unknown {
  const match = startMatch(game, setup, 1);
  const bot = createBot(game, "random", 1);
  for (let count = 0; count < SAMPLE_MOVES && !match.outcome; count++)
    match.play(bot(match.view()));
  return match.view();
}

/** The suggestions that begin like `word`, which is being typed after the code in `before`. */
export function suggest(before: string, word: string, vocabulary: Vocabulary): Suggestion[] {
  const tokens = tokensOf(`${before}${word || "x"}`);
  if (tokens.at(-1)?.type !== "word") return [];

  const path = PATH_AND_DOT.exec(before.slice(before.lastIndexOf("\n") + 1))?.[1];
  const isNewName = ["const", "let", "var", "function", ".", "?."].includes(
    tokens.at(-2)?.text ?? "",
  );
  const fits = ({ name }: Suggestion): boolean =>
    name !== word && name.toLowerCase().startsWith(word.toLowerCase());

  if (path) return fieldsAt(stepsFromView(path, before), vocabulary).filter(fits);
  // One letter is most often a whole name, such as `x`.
  if (isNewName || word.length < 2) return [];
  return vocabulary.helpers
    .map(({ name, call, meaning }) => ({ name, meaning: `\`${call}\` ${meaning}`, isHelper: true }))
    .filter(fits);
}

/** It also follows a name that was given to a part of the view, as in `const me = view.players[0]`. */
function stepsFromView(path: string, code: string): string[] | null {
  const [root = "", ...steps] = path.match(STEP) ?? [];
  if (root === "view" || root === BOT_PARAMETER.exec(code)?.[1]) return steps;

  const declarations = new RegExp(
    String.raw`(?:const|let) ([\w$]+) *(=|of) *(${PATH}) *[;)\n]`,
    "g",
  );
  const declared = [...code.matchAll(declarations)].filter(([, name]) => name === root).at(-1);
  if (!declared) return null;
  const [, , sign, source] = declared;
  const start = stepsFromView(
    sign === "of" ? `${source}[0]` : source,
    code.slice(0, declared.index),
  );
  return start && [...start, ...steps];
}

function fieldsAt(steps: string[] | null, { view, fields, language }: Vocabulary): Suggestion[] {
  const listed = (meanings: Readonly<Record<string, string>>): Suggestion[] =>
    Object.entries(meanings).map(([name, meaning]) => ({ name, meaning }));
  if (!steps) return [];
  if (steps.length === 0) return listed(fields);

  let value = view;
  for (const step of steps) {
    value = (value as Record<string, unknown> | null)?.[step.startsWith("[") ? 0 : step];
  }
  if (Array.isArray(value)) return listed(editorMessages[language].lists);
  if (typeof value !== "object" || value === null) return [];

  // The guide explains an inner field within the meaning of the outer one.
  const sentences = (fields[steps[0]] ?? "").split(/\.(?: |$)/);
  return Object.keys(value).map((name) => {
    const sentence = sentences.find((each) => each.includes(`\`${name}\``));
    return { name, meaning: sentence ? `${sentence}.` : "" };
  });
}

/** The change that imports a helper, or `null` if it is imported or the cursor is in that import. */
export function importOf(
  name: string,
  code: string,
  cursor: number,
): { from: number; insert: string } | null {
  const found = LIBRARY_IMPORT.exec(code);
  const isDeclared = new RegExp(String.raw`\b(?:const|let|function) ${name}\b`).test(code);
  if (isDeclared) return null;
  if (!found) {
    const isImporting = /^import *\{[^}]*$/m.test(code.slice(0, cursor).split("\n").at(-1) ?? "");
    return isImporting ? null : { from: 0, insert: `import { ${name} } from "recreio";\n` };
  }

  const [whole, lead, names] = found;
  const isInside = cursor > found.index && cursor < found.index + whole.length;
  if (isInside || names.split(/[\s,]+/).includes(name)) return null;
  return { from: found.index + lead.length, insert: ` ${name},` };
}
