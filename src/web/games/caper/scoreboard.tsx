/** The stats, the stars and the ending card of the play screen. */
import { ArrowRight, Gem, Heart, Star as StarIcon, Target } from "lucide-preact";
import type { VNode } from "preact";
import type { CaperView } from "../../../games/caper/rules.ts";
import { campaignMessages } from "../../../messages/games/caper/campaign.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import type { CaperSession, LevelResult } from "./campaign/attempt.ts";
import { gemsOf, pointsFor, type SeriesRun, starsFor } from "./campaign/scoring.ts";
import { STARS, type Star } from "./campaign/stars.ts";

/** Each star has its own shape, so that a missing one shows what is left to do. */
const ICONS = { win: StarIcon, gems: Gem, par: Target };

export function runStats({ points, lives }: SeriesRun): Stat[] {
  const text = inLanguage(campaignMessages);
  const hearts = (
    <span class="caper-lives">
      <Heart size="0.62em" aria-hidden="true" />
      {lives}
    </span>
  );
  return [
    { label: text.points, value: points },
    { label: text.lives, value: hearts },
  ];
}

export function gemStat(view: CaperView): Stat {
  const { taken, total } = gemsOf(view);
  return { label: inLanguage(campaignMessages).gems, value: total > 0 ? `${taken}/${total}` : "–" };
}

type EndingCard = Omit<EndingProps, "onAgain">;

export function lossCard({ flight, leaps }: CaperView, run?: SeriesRun | null): EndingCard {
  const text = inLanguage(campaignMessages);
  const { exploded, fell, tryAgain } = inLanguage(caperMessages);
  const { title, detail } = flight.ending === "exploded" ? exploded : fell;
  const card = { mood: "loss", title, againLabel: tryAgain } as const;

  // The first fall was fatal, and it will be in every try.
  if (leaps === 0) return { ...card, detail: `${detail} ${text.unwinnable}` };
  if (!run) return { ...card, detail };
  if (run.lives > 0) return { ...card, detail: `${detail} ${text.livesLeft(run.lives)}` };
  return {
    mood: "loss",
    title: text.gameOver,
    detail: `${detail} ${text.gameOverDetail(run.points)}`,
    againLabel: text.continueHere,
  };
}

/** `result` is given in the campaign, and `hasNext` if the main button leaves this level. */
export function winCard(
  session: CaperSession,
  result: LevelResult | null,
  hasNext: boolean,
): EndingCard {
  const text = inLanguage(campaignMessages);
  const { escaped, escapedIn, leapCount } = inLanguage(caperMessages);
  const detail = escapedIn(leapCount(session.view().leaps));
  const card = { mood: "win", title: escaped, detail } as const;
  if (!result?.win) return card;

  const { win, run, runComparison } = result;
  const wasHelped = session.match.meta.assisted;
  const nextLabel = runComparison ? text.seeEnding : text.nextLevel;
  return {
    ...card,
    ...(hasNext && { againLabel: nextLabel, againIcon: ArrowRight }),
    ...(run && { detail: `${detail} +${text.pointCount(pointsFor(win))}.` }),
    ...(run && !wasHelped && { record: undefined }),
    badge: !wasHelped && <Stars earned={starsFor(win)} />,
  };
}

export function Stars({ earned }: { earned: readonly Star[] }): VNode {
  const text = inLanguage(campaignMessages);
  const label = text.starCount(earned.map((star) => text.stars[star]));
  return (
    <span class="caper-stars" role="img" aria-label={label}>
      {STARS.map((star) => {
        const Icon = earned.includes(star) ? StarIcon : ICONS[star];
        return <Icon key={star} size="1em" data-earned={earned.includes(star)} />;
      })}
    </span>
  );
}
