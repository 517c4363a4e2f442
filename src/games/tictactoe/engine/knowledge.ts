/** What the engine has learnt by playing itself, laid out as tables by pattern. */
import { allPatterns, pairsOf } from "./patterns.ts";
import { WEIGHTS } from "./weights.ts";

/** 1,000 points multiply the odds, of winning or of being the best move, by about 2.7. */
export interface Weights {
  /** A position's worth, by pair of shapes on a free cell: the mover's shapes, and the other's. */
  readonly ownWorth: readonly number[];
  readonly otherWorth: readonly number[];
  /** A position's worth, for each kind of threat that the mover, or the other, could make. */
  readonly ownThreats: readonly number[];
  readonly otherThreats: readonly number[];
  /** A move's promise, by pair of shapes that it makes, and that it spoils. */
  readonly makes: readonly number[];
  readonly spoils: readonly number[];
  /** A move's promise, by its place beside the mover's latest mark, and the other's. */
  readonly besideOwn: readonly number[];
  readonly besideOther: readonly number[];
}

export type Knowledge = { readonly [Name in keyof Weights]: Int32Array };

export function knowledgeFrom(weights: Weights): Knowledge {
  const pairs = allPatterns().shapes.map(pairsOf);
  const byPattern = (byPair: readonly number[]): Int32Array =>
    Int32Array.from(pairs, (six) => six.reduce((sum, pair) => sum + byPair[pair], 0));

  return {
    ownWorth: byPattern(weights.ownWorth),
    otherWorth: byPattern(weights.otherWorth),
    ownThreats: Int32Array.from(weights.ownThreats),
    otherThreats: Int32Array.from(weights.otherThreats),
    makes: byPattern(weights.makes),
    spoils: byPattern(weights.spoils),
    besideOwn: Int32Array.from(weights.besideOwn),
    besideOther: Int32Array.from(weights.besideOther),
  };
}

let learnt: Knowledge | undefined;

export function learntKnowledge(): Knowledge {
  learnt ??= knowledgeFrom(WEIGHTS);
  return learnt;
}
