/** What the scoreboard shows in a run, in practice and in a replay. */
import { Heart } from "lucide-preact";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { frameMessages } from "../../../../messages/frame.ts";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Stat } from "../../../play/frame/GameFrame.tsx";
import { gemsOf, type Run } from "./scoring.ts";

export function runStats({ points, lives }: Run): Stat[] {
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

export function practiceStats(view: CaperView, best: number | null): Stat[] {
  return [gemStat(view), { label: inLanguage(frameMessages).record, value: best ?? "–" }];
}
