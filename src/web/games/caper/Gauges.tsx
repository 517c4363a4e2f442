/** What shows the aim outside the sheet. */
import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { FULL_POWER } from "../../../games/caper/tuning.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { type Aim, SLACK } from "./aim.ts";
import type { Pull } from "./useAim.ts";

export function Gauges({ aim }: { aim: Aim }): VNode {
  const text = inLanguage(caperMessages);
  const power = aim.power ?? 0;
  return (
    <div class="caper-gauges card">
      <span class="caper-angle" role="img" aria-label={text.angle(aim.angle)}>
        <ArrowUp size={20} strokeWidth={2.6} style={{ rotate: `${aim.angle}deg` }} />
        {Math.abs(aim.angle)}°
      </span>
      <label class="caper-power">
        {text.power}
        <meter
          min={0}
          max={FULL_POWER}
          value={power}
          style={{ "--notches": FULL_POWER, "--power": power }}
        />
      </label>
      <span class="caper-power-number" aria-hidden="true">
        {aim.power ?? "–"}
      </span>
    </div>
  );
}

/** The rubber band of a drag. Dragging back to its crossed ring cancels the leap. */
export function Slingshot({ pull, taut }: { pull: Pull; taut: boolean }): VNode {
  const { from, to } = pull;
  return (
    <svg class="caper-slingshot" data-taut={taut} aria-hidden="true">
      <circle cx={from.x} cy={from.y} r={SLACK} />
      <path d={`M${from.x - 6} ${from.y - 6}l12 12m0 -12l-12 12`} />
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <circle class="caper-grip" cx={to.x} cy={to.y} r={8} />
    </svg>
  );
}
