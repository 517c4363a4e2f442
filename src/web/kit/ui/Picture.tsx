/** The frame and shared parts of the picture that stands for a game. */
import type { ComponentChildren, VNode } from "preact";
import "./picture.css";

export function Picture({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="art penned" viewBox="0 0 200 180" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Eyes({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle class="art-eye" cx="-5.5" r="6" />
      <circle class="art-eye" cx="5.5" cy="-1" r="6" />
      <circle class="art-pupil" cx="-3.5" r="2.6" />
      <circle class="art-pupil" cx="7.5" cy="-1" r="2.6" />
    </g>
  );
}
