/** Names a slip by the tokens around the place where the parser stopped. */
import { openerAround } from "./leftOpen.ts";
import type { Finding, SyntaxSlip } from "./slip.ts";
import { followsParameters, type Stumble } from "./stumble.ts";
import { endsValue, isOneOf, isValue, RESERVED_WORDS, type Token } from "./tokens.ts";

interface Place {
  readonly tokens: readonly Token[];
  readonly index: number;
  readonly token: Token;
  readonly before: Token | undefined;
  readonly after: Token | undefined;
  /** The index of the bracket that is open here, or -1. */
  readonly opener: number;
  /** The indexes of the tokens from the start of the line up to here. */
  readonly lineSoFar: readonly number[];
  readonly message: string;
}

const DECLARERS = ["const", "let", "var"];
const CONDITIONS = ["if", "while", "for", "switch"];
const OFTEN_MISSPELT = "return const function export default import while else".split(" ");

/** Words of other languages, and what JavaScript has for them. */
const FOREIGN_WORDS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
  ["elif", "else if"],
  ["elseif", "else if"],
  ["def", "function"],
  ["int", "let"],
  ["float", "let"],
  ["se", "if"],
  ["senao", "else"],
  ["senão", "else"],
  ["enquanto", "while"],
  ["retorne", "return"],
  ["funcao", "function"],
  ["função", "function"],
]);

/** Signs that are written back to front or in two parts. */
const SIGN_PAIRS = new Map([
  ["= <", "<="],
  ["< >", "!=="],
  ["! =", "!=="],
  ["= =", "==="],
  ["== =", "==="],
  ["=== =", "==="],
  ["< =", "<="],
  ["> =", ">="],
  ["= >", "=>"],
]);

/** The slips that the parser's own message tells apart. */
const BY_MESSAGE: readonly (readonly [RegExp, SyntaxSlip])[] = [
  [/has already been declared|Argument name clash/, "declared-twice"],
  [/'return' outside/, "return-outside"],
  [/Unsyntactic (break|continue)/, "outside-loop"],
  [/'await' outside/, "await-outside"],
  [/only appear at the top level/, "only-at-top"],
  [/Duplicate export 'default'/, "two-bots"],
];

export function findNear(tokens: readonly Token[], { position, message }: Stumble): Finding {
  const index = tokens.findIndex(({ to }) => to > position);
  if (index === -1) return { slip: "unfinished", at: tokens.at(-1) ?? { from: 0, to: 0 } };

  const token = tokens[index];
  const place: Place = {
    tokens,
    index,
    token,
    before: tokens[index - 1],
    after: tokens[index + 1],
    opener: openerAround(tokens, index),
    lineSoFar: [...tokens.keys()].filter((i) => i <= index && tokens[i].line === token.line),
    message,
  };
  const known = BY_MESSAGE.find(([pattern]) => pattern.test(message));
  if (known) return { slip: known[1], at: token };

  for (const rule of [wrongSign, wrongKeyword, wrongName, wrongStatement, missingPart]) {
    const finding = rule(place);
    if (finding) return finding;
  }
  return { slip: "unexpected", at: token };
}

function wrongSign(place: Place): Finding | null {
  const { tokens, index, token, after, lineSoFar, message } = place;
  // TypeScript reads on past `=<`, as it could be the start of a type.
  const backToFront = lineSoFar.filter((i) => tokens[i].text === "=");
  for (const first of [index - 1, index, ...backToFront]) {
    const [left, right] = [tokens[first], tokens[first + 1]];
    const wanted = SIGN_PAIRS.get(`${left?.text} ${right?.text}`);
    if (wanted) return { slip: "wrong-word", at: { from: left.from, to: right.to }, wanted };
  }
  if (token.text === "=>" && !isOneOf(after, "{"))
    return { slip: "wrong-word", at: token, wanted: ">=" };
  if (token.text === "#") return { slip: "wrong-word", at: token, wanted: "//" };
  if (message.startsWith("Shorthand property"))
    return { slip: "wrong-word", at: token, wanted: ":" };
  if (!message.startsWith("Assigning to rvalue")) return null;

  const sign = tokens.slice(index).find((each) => isOneOf(each, "=", "=>"));
  if (sign?.line !== token.line) return null;
  if (sign.text === "=>") return { slip: "wrong-word", at: sign, wanted: ">=" };
  return { slip: "assigns", at: sign };
}

/** True if one letter is missing, extra or wrong, or two neighbours have changed places. */
function isMisspelling(word: string, keyword: string): boolean {
  let same = 0;
  while (same < word.length && word[same] === keyword[same]) same++;
  const [rest, wanted] = [word.slice(same), keyword.slice(same)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return (
    [rest, rest.slice(1)].includes(wanted.slice(1)) || [rest.slice(1), swapped].includes(wanted)
  );
}

/** A keyword that is written wrongly passes for a name, so the parser stops a little after it. */
function wrongKeyword({ tokens, index, before, opener }: Place): Finding | null {
  const beforeCondition = isOneOf(before, ")") ? openerAround(tokens, index - 1) - 1 : -1;

  for (const suspect of [index - 1, beforeCondition, index, opener - 1]) {
    const [previous, at] = [tokens[suspect - 1], tokens[suspect]];
    if (at?.type !== "word" || RESERVED_WORDS.has(at.text)) continue;
    if (isOneOf(previous, ".", "function", ...DECLARERS)) continue;

    const word = at.text.toLowerCase();
    if (RESERVED_WORDS.has(word)) return { slip: "capitals", at, wanted: word };

    const startsStatement =
      previous?.line !== at.line || isOneOf(previous, "}", ")", "export", "default");
    const meant = OFTEN_MISSPELT.find((each) => startsStatement && isMisspelling(word, each));
    const wanted = FOREIGN_WORDS.get(word) ?? meant;
    if (wanted) return { slip: "wrong-word", at, wanted };
  }
  return null;
}

function wrongName({ tokens, index, token, before, after }: Place): Finding | null {
  // The parser stops at the `let` of `let class`.
  const isAtDeclarer = token.text === "let" && after?.line === token.line;
  if (isAtDeclarer && RESERVED_WORDS.has(after.text)) return { slip: "reserved-name", at: after };

  const isDeclared = isOneOf(before, "function", ...DECLARERS) && before?.line === token.line;
  const isListed = isOneOf(before, "(", ",", "{", "[") && isOneOf(after, ")", ",", "}", "]", ":");
  if (RESERVED_WORDS.has(token.text) && (isDeclared || isListed || isOneOf(after, "=")))
    return { slip: "reserved-name", at: token };
  if (before && RESERVED_WORDS.has(before.text) && token.text === "=")
    return { slip: isOneOf(before, ...DECLARERS) ? "no-name" : "reserved-name", at: before };
  if (isAtDeclarer && after.text === "=") return { slip: "no-name", at: token };
  if (before?.text === "function" && token.text === "(") return { slip: "no-name", at: before };
  if (token.type === "number" && /^0\d/.test(token.text))
    return { slip: "leading-zero", at: token };

  if (token.type === "number" && /^\d+[a-z_]/i.test(token.text) && Number.isNaN(Number(token.text)))
    return { slip: "bad-name", at: token };

  if (before?.type !== "word" || !isOneOf(tokens[index - 2], "function", ...DECLARERS)) return null;
  const goesOn = (token.type === "word" || token.text === "-") && before.line === token.line;
  if (goesOn) return { slip: "bad-name", at: { from: before.from, to: token.to } };
  if (isOneOf(token, "==", "===")) return { slip: "wrong-word", at: token, wanted: "=" };
  return tokens[index - 2].text === "const" ? { slip: "const-without-value", at: before } : null;
}

function wrongStatement(place: Place): Finding | null {
  const { tokens, index, token, before, opener, lineSoFar } = place;
  if (before && isOneOf(before, ...CONDITIONS)) return { slip: "bare-condition", at: before };
  if (token.text === "else") return { slip: "lone-else", at: token };
  if (followsParameters(tokens, index)) return { slip: "no-body", at: tokens[index - 1] };
  if (isOneOf(tokens[opener - 1], "for")) return { slip: "for-parts", at: tokens[opener - 1] };

  const beforeCondition = isOneOf(before, ")")
    ? tokens[openerAround(tokens, index - 1) - 1]
    : undefined;
  if (beforeCondition?.text === "else") return { slip: "else-condition", at: beforeCondition };
  if (beforeCondition && isOneOf(beforeCondition, ...CONDITIONS) && isOneOf(token, "&&", "||"))
    return { slip: "bare-condition", at: beforeCondition };

  const bareElse = lineSoFar.find(
    (i) => tokens[i].text === "else" && !isOneOf(tokens[i + 1], "if", "{"),
  );
  if (bareElse === undefined || token.text !== "{") return null;
  return { slip: "else-condition", at: tokens[bareElse] };
}

/** True inside an array, an object, or the brackets of a call. */
function isInList({ tokens, opener }: Place): boolean {
  const lead = tokens[opener - 1];
  if (isOneOf(tokens[opener], "(")) return !isOneOf(lead, ...CONDITIONS) && endsValue(lead);
  if (isOneOf(tokens[opener], "{"))
    return isOneOf(lead, "=", "(", "[", ",", ":", "?", "return", "import", ...DECLARERS);
  return opener !== -1;
}

function missingPart(place: Place): Finding | null {
  const { token, before } = place;
  if (!before) return null;

  if (endsValue(before)) {
    if (token.text === ";" && isInList(place))
      return { slip: "wrong-word", at: token, wanted: "," };
    if (!isValue(token) && !isOneOf(token, "{", "...")) return null;
    if (isInList(place)) return { slip: "missing-comma", at: before };
    return isValue(token) ? { slip: "missing-sign", at: token } : null;
  }
  const needsValue = before.type === "sign" && !isOneOf(before, ";", "{", ",");
  const isEnd = isOneOf(token, ";", ",", ")", "]", "}", "=") || token.line > before.line;
  return needsValue && isEnd ? { slip: "missing-value", at: before } : null;
}
