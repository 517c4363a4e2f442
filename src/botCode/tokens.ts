/** Cuts code into tokens. A parser gives up at the first slip, but this always reaches the end. */

export interface Token {
  /** A `string` is also a piece of a template, or a regular expression. */
  readonly type: "word" | "number" | "string" | "comment" | "sign";
  readonly text: string;
  readonly from: number;
  readonly to: number;
  /** Counts from 1. */
  readonly line: number;
  /** A string or comment that is never closed. */
  readonly isOpen: boolean;
}

/** Each family of quotes has the straight one first, and then those that documents put for it. */
export const QUOTE_FAMILIES = ['"“”„«»″', "'‘’´′"];

export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  `await break case catch class const continue debugger default delete do else enum export extends
  false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof var void while
  with yield`.split(/\s+/),
);
const RESERVED_VALUES = ["true", "false", "null", "this"];

const SPACE = /[ \t\r\n]*/y;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//y;
const TO_THE_END = /[\s\S]*/y;
const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/uy;
const NUMBER = /\d[\w.]*/y;
const REGULAR_EXPRESSION = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/[\\\n])+\/\w*/y;
const TEMPLATE_PIECE = /[`}](?:\\[\s\S]|[^`\\])*?(?:`|\$\{)/y;
const SIGN = /=>|[=!]==?|[<>]=|&&|\|\||\+\+|--|\?\?|\?\.|\.\.\.|[\s\S]/uy;

type Piece = Pick<Token, "type" | "text"> & { readonly isOpen?: boolean };

/** False for a comment and for an odd space, which a parser passes over. */
export function isCode({ type, text }: Token): boolean {
  return type !== "comment" && text.trim() !== "";
}

export function isOneOf(token: Token | undefined, ...texts: string[]): boolean {
  return token !== undefined && texts.includes(token.text);
}

/** True for a name, a number, a string and the like. */
export function isValue(token: Token | undefined): boolean {
  if (!token || token.type === "sign") return false;
  return !RESERVED_WORDS.has(token.text) || RESERVED_VALUES.includes(token.text);
}

export function endsValue(token: Token | undefined): boolean {
  return isValue(token) || isOneOf(token, ")", "]", "}", "++", "--");
}

export function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  /** The `{` and `${` that are open. */
  const braces: string[] = [];
  let line = 1;
  let from = 0;

  const match = (pattern: RegExp): string => {
    pattern.lastIndex = from;
    return pattern.exec(code)?.[0] ?? "";
  };
  const pass = (text: string): void => {
    from += text.length;
    line += text.split("\n").length - 1;
  };
  const closedBy = (type: Token["type"], pattern: RegExp): Piece => {
    const text = match(pattern);
    return text ? { type, text } : { type, text: match(TO_THE_END), isOpen: true };
  };

  function read(): Piece {
    const first = code[from];
    const quotes = QUOTE_FAMILIES.find((family) => family.includes(first));
    if (quotes) return readString(code, from, quotes);
    if (first === "`" || (first === "}" && braces.pop() === "${")) {
      const piece = closedBy("string", TEMPLATE_PIECE);
      if (piece.text.endsWith("${")) braces.push("${");
      return piece;
    }
    if (first === "{") braces.push("{");
    if (first === "/" && /[/*]/.test(code[from + 1])) return closedBy("comment", COMMENT);
    if (first === "/" && !endsValue(tokens.at(-1)) && match(REGULAR_EXPRESSION))
      return { type: "string", text: match(REGULAR_EXPRESSION) };
    if (match(WORD)) return { type: "word", text: match(WORD) };
    if (match(NUMBER)) return { type: "number", text: match(NUMBER) };
    return { type: "sign", text: match(SIGN) };
  }

  for (pass(match(SPACE)); from < code.length; pass(match(SPACE))) {
    const { type, text, isOpen = false } = read();
    tokens.push({ type, text, from, to: from + text.length, line, isOpen });
    pass(text);
  }
  return tokens;
}

/** A curly quote closes a string that began with one, or one that its own quote does not close. */
function readString(code: string, from: number, quotes: string): Piece {
  const upTo = (closers: string): string | undefined => {
    const pattern = new RegExp(`.(?:\\\\[\\s\\S]|[^\\\\\\n${closers}])*[${closers}]`, "y");
    pattern.lastIndex = from;
    return pattern.exec(code)?.[0];
  };
  const straight = code[from] === quotes[0] ? upTo(quotes[0]) : undefined;
  const runsIntoWord = straight && /\w/.test(code.charAt(from + straight.length));
  const text = straight && !runsIntoWord ? straight : upTo(quotes);
  if (text) return { type: "string", text };

  const lineEnd = code.indexOf("\n", from);
  const rest = code.slice(from, lineEnd === -1 ? undefined : lineEnd);
  return { type: "string", text: rest, isOpen: true };
}
