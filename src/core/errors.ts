/** What bad input throws. The message is English; front ends translate by `code` and `details`. */
export class GameError extends Error {
  override readonly name = "GameError";
  /** Stable across releases. */
  readonly code: string;
  readonly details: object;

  constructor(code: string, message: string, details: object = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** A `GameError` as plain data, which can cross to another thread or machine. */
export type Refusal = Pick<GameError, "code" | "message" | "details">;

export function refusalOf({ code, message, details }: GameError): Refusal {
  return { code, message, details };
}

export function errorOf({ code, message, details }: Refusal): GameError {
  return new GameError(code, message, details);
}

/** A sentence for each error code, in one language. */
export type ErrorSentences = Readonly<Record<string, (details: never) => string>>;

/** The same codes and details as `English`, in another language. A missing one is a type error. */
export type Translated<English extends ErrorSentences> = {
  readonly [Code in keyof English]: English[Code];
};

type ErrorMaker<Sentences extends ErrorSentences> = <Code extends keyof Sentences & string>(
  code: Code,
  ...details: Parameters<Sentences[Code]>
) => GameError;

/** Turns a table of English sentences into a function that makes their errors. */
export function errorMaker<Sentences extends ErrorSentences>(
  sentences: Sentences,
): ErrorMaker<Sentences> {
  return (code, ...[details]) => new GameError(code, sentences[code](details as never), details);
}

/** What `attempt` gives, or the `GameError` that it throws. */
export function orRefusal<Value>(attempt: () => Value): Value | GameError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

const LONGEST_QUOTE = 40;

/** Shows a user's value inside a message: short, and with nothing that a terminal would obey. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";

  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return printable(typeof value === "string" ? `"${short}"` : short);
}

/** Replaces the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "\uFFFD");
}
