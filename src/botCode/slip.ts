import type { Token } from "./tokens.ts";

/** The kinds of slip that keep code from being read. Each has a sentence in `messages/lab/syntax.ts`. */
export type SyntaxSlip =
  | "python"
  | "curly-quotes"
  | "pasted-sign"
  | "pasted-space"
  | "open-quote"
  | "open-comment"
  | "open-bracket"
  | "extra-bracket"
  | "wrong-bracket"
  | "capitals"
  | "wrong-word"
  | "else-condition"
  | "lone-else"
  | "bare-condition"
  | "for-parts"
  | "assigns"
  | "declared-twice"
  | "reserved-name"
  | "bad-name"
  | "leading-zero"
  | "const-without-value"
  | "no-body"
  | "no-name"
  | "return-outside"
  | "outside-loop"
  | "await-outside"
  | "only-at-top"
  | "two-bots"
  | "missing-comma"
  | "missing-sign"
  | "missing-value"
  | "unfinished"
  | "unexpected";

export interface Finding {
  readonly slip: SyntaxSlip;
  /** The part of the code to point at. */
  readonly at: Pick<Token, "from" | "to">;
  /** What should stand there, if that is known. */
  readonly wanted?: string;
}
