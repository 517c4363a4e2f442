import { Code, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { slipMessages } from "../../../../messages/lab/slips.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { Explanation } from "./explanation.ts";
import { takeCrashMark } from "./sandbox/crashMark.ts";
import "./problemCard.css";

interface ProblemCardProps {
  readonly explanation: Explanation;
  /** The code went on running. */
  readonly isWarning?: boolean;
  /** A further sentence. */
  readonly consequence?: string;
  readonly onGoToLine?: (line: number) => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function ProblemCard(props: ProblemCardProps): VNode {
  const { explanation, isWarning, consequence, onGoToLine, children } = props;
  const { title, advice, line, details } = explanation;
  const text = inLanguage(slipMessages);
  return (
    <div class="bot-problem" data-warning={isWarning}>
      <div class="bot-problem-title">
        <Prose text={title} />
      </div>
      {advice.map((sentence) => (
        <Prose key={sentence} text={sentence} />
      ))}
      {consequence && <p>{consequence}</p>}
      <div class="lab-row">
        {line && (
          <Button label={text.goToLine(line)} icon={Code} onClick={() => onGoToLine?.(line)} />
        )}
        {children}
      </div>
      {details && (
        <details class="bot-more">
          <summary>{text.details}</summary>
          <samp lang="en">{details}</samp>
        </details>
      )}
    </div>
  );
}

/** Says so if a tab crashed while it ran a bot. */
export function CrashNote(): VNode | null {
  const [hasCrashed, setHasCrashed] = useState(false);
  useEffect(() => void takeCrashMark().then(setHasCrashed), []);
  if (!hasCrashed) return null;

  const text = inLanguage(slipMessages);
  return (
    <div class="bot-crash card" role="alert">
      <ProblemCard explanation={{ title: text.tabCrashed, advice: [text.whyTabsCrash] }}>
        <Button label={text.understood} icon={X} onClick={() => setHasCrashed(false)} />
      </ProblemCard>
    </div>
  );
}
