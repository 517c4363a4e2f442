import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

const SCRAPS = 44;
const COLOURS = ["blue", "red", "green", "violet", "button"];

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

function scrapStyle(index: number): Record<string, string> {
  return {
    left: `${between(0, 100)}%`,
    background: `var(--${COLOURS[index % COLOURS.length]})`,
    "--drift": `${between(-14, 14)}vw`,
    "--spin": `${between(-900, 900)}deg`,
    animationDelay: `${between(0, 0.5)}s`,
    animationDuration: `${between(1.3, 2.3)}s`,
  };
}

/** Scraps of coloured paper that fall once over the whole screen. */
export function Confetti(): VNode {
  const styles = useMemo(() => Array.from({ length: SCRAPS }, (_, index) => scrapStyle(index)), []);
  return (
    <div class="confetti" aria-hidden="true">
      {styles.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
