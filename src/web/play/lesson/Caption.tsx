import type { VNode } from "preact";
import { Prose } from "./Lesson.tsx";
import "./caption.css";

/** Says what just happened. While `busy` it changes too fast for a screen reader, which waits. */
export function Caption({ text, busy = false }: { text: string; busy?: boolean }): VNode {
  return (
    <div class="caption" role="status" aria-busy={busy}>
      <Prose text={text} />
    </div>
  );
}
