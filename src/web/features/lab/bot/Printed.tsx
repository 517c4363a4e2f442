import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { PrintedLine } from "./printLog.ts";

/** More than one move can print, and few enough to redraw at every step. */
const LINES_IN_SIGHT = 60;

interface PrintedProps {
  readonly lines: readonly PrintedLine[];
  /** How many moves have been played. */
  readonly position: number;
  readonly onSeek?: (move: number) => void;
}

/** What the bot printed up to a position. Each line's number leads to the move that it was for. */
export function Printed({ lines, position, onSeek }: PrintedProps): VNode {
  const text = inLanguage(botMessages);
  const box = useRef<HTMLElement>(null);
  const end = lines.map(({ move }) => move <= position).lastIndexOf(true) + 1;
  const start = Math.max(0, end - LINES_IN_SIGHT);
  useLayoutEffect(() => {
    // A line that is taller than the box is read from its start.
    const last = box.current?.lastElementChild;
    if (last instanceof HTMLElement) box.current?.scrollTo(0, last.offsetTop);
  }, [end]);

  return (
    <section
      ref={box}
      class="bot-printed"
      data-used={lines.length > 0}
      aria-label={text.printed}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
    >
      {end === 0 && <Prose text={lines.length === 0 ? text.nothingPrinted : text.nothingYet} />}
      {lines.slice(start, end).map((line, index) => (
        <div key={start + index} data-current={line.move === position}>
          <button type="button" tabIndex={-1} onClick={() => onSeek?.(line.move)}>
            {line.move}
          </button>
          <samp>{line.text ?? text.leftOut}</samp>
        </div>
      ))}
    </section>
  );
}
