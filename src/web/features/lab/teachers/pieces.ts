/** Splits a text of the teachers' page at its links, names and code. */

export type Piece =
  | { readonly kind: "plain" | "name" | "code"; readonly words: string }
  | { readonly kind: "link"; readonly words: string; readonly address: string };

const MARKED = /(\[.+?\]\(.*?\)|\*\*.+?\*\*|`.+?`)/;

export function piecesOf(text: string): Piece[] {
  return text.split(MARKED).map((part): Piece => {
    if (part.startsWith("**")) return { kind: "name", words: part.slice(2, -2) };
    if (part.startsWith("`")) return { kind: "code", words: part.slice(1, -1) };
    if (!part.startsWith("[")) return { kind: "plain", words: part };

    const [words, route] = part.slice(1, -1).split("](");
    return { kind: "link", words, address: `#/${route}` };
  });
}
