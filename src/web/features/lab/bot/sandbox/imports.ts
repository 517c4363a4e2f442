/** A worker has no import map, so a bot's `"recreio"` is replaced in its text. */

const LIBRARY = "recreio";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const IMPORT = /(from\s*|import\s*\(?\s*)(["'])(.*?)\2/;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`/;
const NAME = /\.?[\w$]+/;
/** Comments, strings and names are matched too, so that no part of one is taken for an import. */
const TOKEN = new RegExp(
  [COMMENT, IMPORT, STRING, NAME].map(({ source }) => source).join("|"),
  "g",
);

export interface ForeignImport {
  readonly name: string;
  readonly line: number;
}

/** Every line stays where it was. */
export function linkLibrary(code: string, address: string): string {
  return code.replace(TOKEN, (token, lead, _quote, name) =>
    name === LIBRARY ? `${lead}"${address}"` : token,
  );
}

/** The first import of anything but the library. */
export function findForeignImport(code: string): ForeignImport | null {
  for (const { 3: name, index } of code.matchAll(TOKEN)) {
    if (name === undefined || name === LIBRARY) continue;
    return { name, line: code.slice(0, index).split("\n").length };
  }
  return null;
}
