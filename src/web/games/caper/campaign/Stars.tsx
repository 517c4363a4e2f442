import { Gem, Star as StarIcon, Target } from "lucide-preact";
import type { VNode } from "preact";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { STARS, type Star } from "./scoring.ts";

/** Each star has its own shape, so that a missing one shows what is left to do. */
const ICONS = { win: StarIcon, gems: Gem, par: Target };

function describeStars(earned: readonly Star[]): string {
  const text = inLanguage(campaignMessages);
  return text.starCount(earned.map((star) => text.stars[star]));
}

export function Stars({ earned }: { earned: readonly Star[] }): VNode {
  return (
    <span class="caper-stars" role="img" aria-label={describeStars(earned)}>
      {STARS.map((star) => {
        const Icon = earned.includes(star) ? StarIcon : ICONS[star];
        return <Icon key={star} size="1em" data-earned={earned.includes(star)} />;
      })}
    </span>
  );
}
