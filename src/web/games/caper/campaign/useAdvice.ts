/** What is said to a player beside the sheet: a tip on a new block, a hint, or a dead end. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Leap, parseLeap } from "../../../../games/caper/notation.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import type { Solution } from "../../../../games/caper/solver/solve.ts";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Play } from "../usePlay.tsx";
import { blocksNewIn } from "./catalogue.ts";
import type { Attempt } from "./useAttempt.ts";

export interface Advice {
  readonly advice: string | undefined;
  readonly verdict: Solution["verdict"] | undefined;
  /** The leap to show, once it is asked for and found. */
  readonly hint: Leap | null;
  askForHint(): void;
}

export function useAdvice(levelId: string, attempt: Attempt, play: Play): Advice {
  const text = inLanguage(campaignMessages);
  const view = attempt.view(0);
  // The verdict waits for the flight, or it would give away how that ends.
  const solution = play.board.playing ? undefined : attempt.solution;

  const [hintedAt, setHintedAt] = useState<CaperView | null>(null);
  const wantsHint = hintedAt === view;
  const hintText = wantsHint ? solution?.leaps?.[0] : undefined;
  const hint = useMemo(() => (hintText ? parseLeap(hintText) : null), [hintText]);
  const newBlocks = useMemo(() => blocksNewIn(levelId), [levelId]);

  function sentence(): string | undefined {
    if (view.outcome) return undefined;
    if (solution?.verdict === "unwinnable") {
      return attempt.levelSolution?.verdict === "unwinnable" ? text.unwinnable : text.stuck;
    }
    if (wantsHint) return hintSentence(solution);
    return view.leaps === 0 ? newBlocks.map((name) => text.tips[name]).find(Boolean) : undefined;
  }
  const advice = sentence();

  useEffect(() => {
    if (advice) announce(advice);
  }, [advice]);
  useEffect(() => {
    if (!hint) return;
    attempt.markAssisted();
    play.pointAt(hint);
  }, [hint]);

  return { advice, verdict: solution?.verdict, hint, askForHint: () => setHintedAt(view) };
}

function hintSentence(solution: Solution | undefined): string {
  const text = inLanguage(campaignMessages);
  if (!solution) return text.thinking;
  if (solution.verdict !== "winnable") return text.noHint;

  const { angle, power } = parseLeap(solution.leaps[0]);
  return text.hintSentence(inLanguage(caperMessages).angle(angle), power, solution.par);
}
