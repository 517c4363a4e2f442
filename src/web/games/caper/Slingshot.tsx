import type { VNode } from "preact";
import { SLACK } from "./aim.ts";
import type { Pull } from "./useAim.ts";

/** The rubber band of a drag. Dragging back to its crossed ring cancels the leap. */
export function Slingshot({ pull, taut }: { pull: Pull; taut: boolean }): VNode {
  const { from, to } = pull;
  return (
    <svg class="caper-slingshot overlay penned" data-taut={taut} aria-hidden="true">
      <circle cx={from.x} cy={from.y} r={SLACK} />
      <path d={`M${from.x - 6} ${from.y - 6}l12 12m0 -12l-12 12`} />
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <circle cx={to.x} cy={to.y} r={8} fill="var(--button)" stroke="var(--ink)" />
    </svg>
  );
}
