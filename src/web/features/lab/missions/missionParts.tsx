/** What a mission and "Make it yours" both show. */
import type { VNode } from "preact";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { PrintedLine } from "../bot/sandbox/sandboxedBot.ts";

export function Hints({ hints }: { hints: readonly string[] }): VNode {
  const text = inLanguage(missionMessages);
  return (
    <>
      {hints.map((hint, index) => (
        <div key={hint} class="mission-hint">
          <b>{text.hint(index + 1)}</b>
          <Prose text={hint} />
        </div>
      ))}
    </>
  );
}

export function PrintedLines({ lines }: { lines: readonly PrintedLine[] }): VNode | null {
  if (lines.length === 0) return null;

  const { leftOut } = inLanguage(botMessages);
  return (
    <div class="mission-printed">
      <Prose text={inLanguage(missionMessages).printed} />
      <pre>{lines.map(({ text }) => text ?? leftOut).join("\n")}</pre>
    </div>
  );
}
