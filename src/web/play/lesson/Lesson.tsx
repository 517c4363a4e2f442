/** What every "Under the hood" page is made of. */
import { Code, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { labMessages } from "../../../messages/lab/lab.ts";
import { stepperMessages } from "../../../messages/lab/stepper.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { LabPage } from "./LabPage.tsx";
import { Source } from "./Source.tsx";

export function Lesson({ game, children }: { game: GameId; children: ComponentChildren }): VNode {
  const text = inLanguage(labMessages);

  return (
    <LabPage game={game} page="lesson">
      {children}
      <section class="topic card">
        <h2>{text.yourTurn}</h2>
        <p>{text.invitation}</p>
        <div class="lab-row">
          <Button label={text.bot} icon={Code} href={`#/lab/${game}/bot`} main />
        </div>
      </section>
    </LabPage>
  );
}

interface TopicProps {
  readonly title: string;
  /** Two or three sentences, the last of which says what to try. */
  readonly lead: string;
  /** The file that does this in the game, from `src/`. */
  readonly source: string;
  /** A board takes room, so the captions get less. */
  readonly hasBoard?: true;
  readonly children: ComponentChildren;
}

let askedTopic = "";

/** Has the lesson that opens next scroll to the topic with this title. */
export function askForTopic(title: string): void {
  askedTopic = title;
}

/** One idea, with something to play with. */
export function Topic({ title, lead, source, hasBoard, children }: TopicProps): VNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (title !== askedTopic) return;
    askedTopic = "";
    section.current?.scrollIntoView();
  }, [title]);

  return (
    <section ref={section} class="topic card" data-has-board={hasBoard} aria-label={title}>
      <h2>{title}</h2>
      <Prose text={lead} />
      {children}
      <Source path={source} />
    </section>
  );
}

export function RestartButton({ onClick }: { onClick: () => void }): VNode {
  const label = inLanguage(stepperMessages).again;
  return <Button label={label} icon={RotateCcw} word={label} onClick={onClick} />;
}

/** A paragraph in which what stands between backticks is code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split("`");
  return <p>{parts.map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</p>;
}
