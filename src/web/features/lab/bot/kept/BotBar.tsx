/** Above the code: whose bot is open, and the ways to another. */
import { ChevronDown, Download, Pencil, Plus, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { orRefusal } from "../../../../../core/errors.ts";
import { formatBotLink } from "../../../../../formats/botLink.ts";
import { linkMessages } from "../../../../../messages/links.ts";
import { useWindowEvents } from "../../../../kit/input/useWindowEvents.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { ShareDialog } from "../../../../kit/share/ShareDialog.tsx";
import { Button } from "../../../../kit/ui/Button.tsx";
import { currentAuthor, setAuthor } from "../../../../play/author.ts";
import type { BotFile } from "../botFile.ts";
import { BotList } from "./BotList.tsx";
import { AWAY_MS, type BotDesk } from "./botDesk.ts";
import { NameDialog } from "./NameDialog.tsx";
import "./kept.css";

/** A tab can be left open from one class to the next. */
function useAskAfterAbsence(desk: BotDesk): void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function restart(): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => desk.askWhoIsHere(), AWAY_MS);
  }

  useWindowEvents(["pointerdown", "keyup"], restart);
  useEffect(() => {
    restart();
    return () => clearTimeout(timer.current);
  }, []);
}

export function BotBar({ desk }: { desk: BotDesk }): VNode {
  const { file, shelf } = desk;
  const { text } = shelf;
  const { bot } = file;
  const { Icon } = desk.subject;
  const isLocked = file.isLocked.value;
  const [dialog, setDialog] = useState<"list" | "new" | "rename" | "share" | null>(null);
  // A dialog reports its closing late, when the next one may be open already.
  const close = (): void => setDialog((open) => (open === dialog ? null : open));
  useAskAfterAbsence(desk);

  function startNew(): void {
    // Whoever leaves a locked bot to start their own is not its author.
    if (isLocked && bot.author === currentAuthor()) setAuthor("");
    desk.startNew();
    setDialog("new");
  }

  /** A new name for a friend's bot does not make that friend the one who is here. */
  function noteAuthor(): void {
    if (dialog === "new" || file.bot.author !== bot.author) desk.claim();
  }

  return (
    <div class="stack kept-top">
      <div class="bar kept-bar">
        <button
          type="button"
          class="button kept-open"
          aria-haspopup="dialog"
          title={text.bots}
          onClick={() => setDialog("list")}
        >
          <Icon size={20} strokeWidth={2.4} aria-hidden="true" />
          <span>
            <b class="one-line">{bot.name}</b>{" "}
            <small>{bot.author ? text.by(bot.author) : text.noAuthor}</small>
          </span>
          <ChevronDown size={20} strokeWidth={2.4} aria-hidden="true" />
        </button>
        <Button
          label={text.rename}
          icon={Pencil}
          iconOnly="always"
          word={text.words.rename}
          disabled={isLocked}
          onClick={() => setDialog("rename")}
        />
        <Button
          label={inLanguage(linkMessages).share}
          icon={Share2}
          iconOnly="always"
          word={text.words.share}
          onClick={() => setDialog("share")}
        />
        <Button label={text.newBot} icon={Plus} word={text.words.newBot} onClick={startNew} />
      </div>
      {isLocked && (
        <div class="row card kept-question">
          <p>{bot.author ? text.whose(bot.author) : text.whoseUnsigned}</p>
          <Button label={text.mine} onClick={() => desk.claim()} />
          <Button main label={text.startMine} onClick={startNew} />
        </div>
      )}
      {!shelf.isAllSaved && <p class="bot-problem kept-unsaved">{text.unsaved}</p>}

      {dialog === "list" && <BotList desk={desk} onNew={startNew} onClose={close} />}
      {dialog === "share" && <ShareBot file={file} onClose={close} />}
      {(dialog === "new" || dialog === "rename") && (
        <NameDialog
          shelf={shelf}
          bot={bot}
          author={dialog === "new" ? currentAuthor() : bot.author}
          onNamed={noteAuthor}
          onClose={close}
        />
      )}
    </div>
  );
}

function ShareBot({ file, onClose }: { file: BotFile; onClose: () => void }): VNode {
  const { bot, code, shelf } = file;
  const { text } = shelf;
  const route = useMemo(
    () => orRefusal(() => `${shelf.kind.linkWord}/${formatBotLink({ ...bot, code })}`),
    [bot, code],
  );
  const heading = typeof route === "string" && <p class="kept-about-link">{text.aboutLink}</p>;

  return (
    <ShareDialog title={bot.name} route={route} heading={heading} onClose={onClose}>
      <Button label={text.saveFile} icon={Download} onClick={() => file.export()} />
    </ShareDialog>
  );
}
