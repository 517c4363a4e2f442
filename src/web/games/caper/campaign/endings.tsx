/** What the ending card says, in practice and in a run. */
import { ArrowRight } from "lucide-preact";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { EndingProps } from "../../../play/frame/Ending.tsx";
import { describeEnd } from "../usePlay.tsx";
import { Stars } from "./Stars.tsx";
import { pointsFor, starsFor } from "./scoring.ts";
import type { Attempt } from "./useAttempt.ts";

export interface Ways {
  readonly retry: () => void;
  /** To the next level; `null` where there is none. */
  readonly goOn: (() => void) | null;
}

export function endingOf(view: CaperView, attempt: Attempt, { retry, goOn }: Ways): EndingProps {
  const text = inLanguage(campaignMessages);
  const words = describeEnd(view);
  const { win, run, runComparison } = attempt.result ?? {};

  if (!win) {
    // The first fall was fatal, which no further try will change.
    if (view.leaps === 0)
      return { ...words, detail: `${words.detail} ${text.unwinnable}`, onAgain: retry };

    if (run?.lives === 0) {
      const detail = `${words.detail} ${text.gameOverDetail(run.points)}`;
      return {
        mood: "loss",
        title: text.gameOver,
        detail,
        againLabel: text.continueHere,
        onAgain: retry,
      };
    }
    const detail = run ? `${words.detail} ${text.livesLeft(run.lives)}` : words.detail;
    return { ...words, detail, anyPress: true, onAgain: retry };
  }

  const { comparison } = attempt.session;
  const assisted = comparison?.verdict === "assisted";
  const { leapCount } = inLanguage(caperMessages);
  const onward = {
    againLabel: runComparison ? text.seeEnding : text.nextLevel,
    againIcon: ArrowRight,
  };
  return {
    ...words,
    ...(goOn && onward),
    badge: !assisted && <Stars earned={starsFor(win)} />,
    detail: run ? `${words.detail} +${text.pointCount(pointsFor(win))}.` : words.detail,
    record: run && !assisted ? undefined : { comparison, format: leapCount },
    onAgain: goOn ?? retry,
  };
}
