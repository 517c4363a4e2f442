import { countingScore, judgeChallenge } from "../../../formats/challenge.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { linkMessages } from "../../../messages/links.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { EndingProps } from "./Ending.tsx";

const MOODS = { beaten: "win", equalled: "draw", short: "loss" } as const;

/** A game's own ending, made to speak of the score to beat instead of the record. */
export function challengeEnding(ending: EndingProps, toBeat: number): EndingProps {
  const { match } = ending;
  if (!match) return ending;

  const text = inLanguage(linkMessages).challenge;
  const { score: format = String } = inLanguage(gameIntroductions)[match.game.id as GameId];
  const verdict = judgeChallenge(match, toBeat);
  const score = countingScore(match);
  const own = score === null ? ending.detail : text.yours(format(score));

  return {
    againLabel: text.tryAgain,
    ...ending,
    mood: MOODS[verdict],
    title: text.verdicts[verdict],
    detail: `${own} ${text.theirs(format(toBeat))}`,
    record: undefined,
  };
}
