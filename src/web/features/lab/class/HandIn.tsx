/** Hand in, and what became of it. It shows only for a game that a teacher has handed out. */
import { Check, Download, Send } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type GameError, orRefusal } from "../../../../core/errors.ts";
import { formatBotLink } from "../../../../formats/botLink.ts";
import { describeError } from "../../../../messages/errors.ts";
import { keptBotMessages } from "../../../../messages/lab/keptBots.ts";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { saveFile } from "../../../kit/files.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { ShareDialog } from "../../../kit/share/ShareDialog.tsx";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { currentAuthor } from "../../../play/author.ts";
import { explainProblem } from "../bot/explanation.ts";
import { botStore } from "../bot/kept/botStore.ts";
import { fileNameOf } from "../bot/kept/fileNames.ts";
import type { KeptBot } from "../bot/kept/keptBot.ts";
import { ProblemCard } from "../bot/ProblemCard.tsx";
import type { Problem } from "../bot/sandbox/protocol.ts";
import { problemIn } from "../tournament/entries/reading.ts";
import { handIn, join, markOfBot, type Place, placeIn, refresh } from "./membership.ts";
import { NicknameForm } from "./NicknameForm.tsx";
import { isServerAway, startSending } from "./sending.ts";
import { taskFor } from "./tasks.ts";

interface HandInProps {
  readonly bot: KeptBot;
  readonly code: string;
  /** The bot may be someone else's. */
  readonly isLocked?: boolean;
  readonly onGoToLine?: (line: number) => void;
  /** The pupil has given the bot an author. */
  readonly onSigned?: () => void;
}

type Step = "slip" | "name" | "link";

export function HandIn({ bot, code, isLocked, onGoToLine, onSigned }: HandInProps): VNode | null {
  const text = inLanguage(pupilMessages);
  const [step, setStep] = useState<Step | null>(null);
  const given = taskFor(bot.game);
  const classCode = given?.classCode;
  const place = classCode ? placeIn(classCode, bot.author) : undefined;

  useEffect(() => {
    startSending();
    if (place) void refresh(place);
  }, [place?.token]);
  if (!given || isLocked) return null;

  // A dialog reports its closing late, when the next one may be open already.
  const close = (): void => setStep((open) => (open === step ? null : open));

  function sendAs(author: string): void {
    botStore.change(bot, (stored) => stored);
    const found = classCode ? placeIn(classCode, author) : undefined;
    if (found) handIn(found, { game: bot.game, name: bot.name, code });
    if (classCode) setStep(found ? null : "name");
    else setStep(author ? "link" : "name");
  }

  async function signAndSend(author: string): Promise<true | GameError | null> {
    const result = classCode ? await join(classCode, author) : true;
    if (result !== true) return result;
    botStore.rename(bot, bot.name, author);
    onSigned?.();
    sendAs(author);
    return true;
  }

  const slip = step === "slip" ? (problemIn(code) as Problem | undefined) : undefined;
  const status = classCode ? statusOf(classCode, place, bot, code) : { words: text.byLink };

  return (
    <div class="bar class-hand-in" data-tone={status.tone}>
      {status.tone === "good" && <Check strokeWidth={3} aria-hidden="true" />}
      <p role="status">{status.words}</p>
      {place?.refusal?.code === "class-other-game" && (
        <Button label={text.openTask} href={`#/class/${classCode}`} />
      )}
      <Button
        label={text.handIn}
        icon={Send}
        onClick={() => (problemIn(code) ? setStep("slip") : sendAs(bot.author))}
      />
      {slip && (
        <Dialog title={text.hasSlip} onClose={close}>
          <ProblemCard
            explanation={explainProblem(slip, language.value)}
            consequence={text.slipCosts}
            onGoToLine={(line) => {
              close();
              onGoToLine?.(line);
            }}
          >
            <Button label={text.anyway} icon={Send} onClick={() => sendAs(bot.author)} />
          </ProblemCard>
        </Dialog>
      )}
      {step === "name" && (
        <Dialog title={text.handIn} onClose={close}>
          <NicknameForm
            action={text.handIn}
            known={[bot.author || currentAuthor()].filter(Boolean)}
            onNamed={signAndSend}
          >
            <p class="note">{classCode ? text.whatIsSent : text.whyName}</p>
          </NicknameForm>
        </Dialog>
      )}
      {step === "link" && <HandInByLink bot={bot} code={code} onClose={close} />}
    </div>
  );
}

interface Status {
  readonly words: string;
  readonly tone?: "good" | "bad";
}

function statusOf(classCode: string, place: Place | undefined, bot: KeptBot, code: string): Status {
  const text = inLanguage(pupilMessages);
  if (!place) return { words: text.notYet(classCode) };

  const { waiting, refusal, arrived, isOver, isRemoved } = place;
  if (waiting && isServerAway.value) return { words: text.retrying, tone: "bad" };
  if (waiting) return { words: text.sending };
  if (refusal) return { words: text.refused(describeError(refusal, language.value)), tone: "bad" };
  if (isRemoved) return { words: text.removed, tone: "bad" };
  if (!arrived) return { words: isOver ? text.closed : text.notYet(classCode) };

  const time = new Date(arrived.time).toLocaleTimeString(language.value, { timeStyle: "short" });
  const isSame = arrived.mark === markOfBot({ game: bot.game, name: bot.name, code });
  return isSame ? { words: text.arrived(time), tone: "good" } : { words: text.changedSince(time) };
}

function HandInByLink(props: { bot: KeptBot; code: string; onClose: () => void }): VNode {
  const { bot, code, onClose } = props;
  const route = orRefusal(() => `bot/${formatBotLink({ ...bot, code })}`);
  const heading = <p class="kept-about-link">{inLanguage(pupilMessages).howToSend}</p>;
  // The teacher gets many files, and knows each by its name alone.
  const save = (): void => saveFile(fileNameOf(bot.author, code), code);

  return (
    <ShareDialog title={bot.name} route={route} heading={heading} onClose={onClose}>
      <Button label={inLanguage(keptBotMessages).saveFile} icon={Download} onClick={save} />
    </ShareDialog>
  );
}
