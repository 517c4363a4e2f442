import type { VNode } from "preact";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { ARROWS } from "../../../play/lesson/ArrowPad.tsx";
import { nameOf, type Snapshot } from "./trace.ts";

/** The linked list: a box for each part, with its cell and its direction. */
export function ChainList({ snapshot }: { snapshot: Snapshot }): VNode {
  const text = inLanguage(snakeLessonMessages);
  const { directions } = inLanguage(snakeMessages);
  const { beads, stack } = snapshot;

  return (
    <ol class="chain-list row" aria-label={text.list}>
      {beads.map(({ cell, direction }, part) => {
        const name = nameOf(snapshot, part);
        const Arrow = ARROWS[direction];
        return (
          <li
            key={name}
            aria-current={stack.at(-1)?.part === part ? "step" : undefined}
            data-waiting={stack.some((call) => call.part === part) || undefined}
          >
            <code>{name}</code>
            <span>
              {cell}
              <Arrow size={18} strokeWidth={3} role="img" aria-label={directions[direction]} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
