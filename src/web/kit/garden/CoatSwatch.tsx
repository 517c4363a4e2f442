import type { VNode } from "preact";
import { COLOURS, PATTERNS } from "./coats.ts";
import type { Coat } from "./look.ts";
import "./board.css";

/** The centres of a swatch's markings, in radii of the body. */
const CLOSE_MARKINGS = [-1.45, 0, 1.45];
const FAR_MARKINGS = [-1.1, 1.1];

/** A piece of a body, with its colour and pattern. */
export function CoatSwatch({ coat }: { coat: Coat }): VNode {
  const colours = COLOURS[coat.colour];
  const pattern = PATTERNS[coat.pattern];
  return (
    <svg class="garden-swatch" viewBox="-2.7 -1.2 5.4 2.4" aria-hidden="true">
      <rect x="-2.55" y="-1.05" width="5.1" height="2.1" rx="1.05" fill={colours.skin} />
      {(pattern.spacing > 0.5 ? FAR_MARKINGS : CLOSE_MARKINGS).map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d={pattern.marking} fill={colours.markings} />
          <path d={pattern.heart} fill={colours.spots} />
        </g>
      ))}
    </svg>
  );
}
