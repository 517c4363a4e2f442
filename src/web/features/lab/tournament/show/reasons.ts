/** Why a bot lost, in words that its author can act on. */
import type { Seat } from "../../../../../core/game.ts";
import type { Match } from "../../../../../core/match.ts";
import { RESIGN } from "../../../../../core/notation.ts";
import type { Position } from "../../../../../core/timeline.ts";
import type { Entry, Result } from "../../../../../formats/tournament.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { gameTexts } from "../../../../../messages/games/registry.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import type { Language } from "../../../../../messages/language.ts";
import { shortened } from "../../../../../messages/narration.ts";
import { explainProblem } from "../../bot/explanation.ts";
import type { Problem } from "../../bot/sandbox/protocol.ts";

type StoredProblem = NonNullable<Entry["problem"]>;

export function describeStoredProblem(problem: StoredProblem, language: Language): string {
  try {
    const { title, details } = explainProblem(problem as Problem, language);
    const sentence = title.replaceAll("`", "");
    return problem.kind === "threw" ? `${sentence} (${details})` : sentence;
  } catch {
    // It may come from a file, and be of a kind that this version does not know.
    return showMessages[language].forfeited;
  }
}

const LONGEST_RIVAL = 14;

/** Beside a board each rival is named in full, so a reason can use a first name that none shares. */
export function shortNames(names: readonly string[]): string[] {
  const firstNames = names.map((name) => name.split(" ")[0]);
  return names.map((name, seat) => {
    const isShared = firstNames.filter((first) => first === firstNames[seat]).length > 1;
    return shortened(isShared ? name : firstNames[seat], LONGEST_RIVAL);
  });
}

/** A match, with what the referee noted and the players' names by seat. */
export interface Story {
  readonly match: Match;
  readonly result: Result;
  readonly names: readonly string[];
}

/** How `seat` had gone out by `position`, or how its solo match ended. Until then it is empty. */
export function describeFate(
  { match, result, names }: Story,
  { moveCount, views, outcome }: Position,
  seat: Seat,
  language: Language,
): string {
  const forfeit = result.forfeits.find((each) => each.seat === seat && each.move <= moveCount);
  if (forfeit) return describeStoredProblem(forfeit.fault, language);

  let left = match.moves.indexOf(RESIGN);
  while (left !== -1 && match.moverOf(left) !== seat) left = match.moves.indexOf(RESIGN, left + 1);
  if (left !== -1 && left < moveCount) return showMessages[language].gaveUp;

  const texts = gameTexts[match.game.id as GameId][language];
  if (views.length > 1) return texts.describeLoss?.(views[seat], names) ?? "";
  return outcome ? (texts.describeEnd?.(views[seat]) ?? "") : "";
}
