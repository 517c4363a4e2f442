/** Step 1: where pupils start, and the link or the class that takes them there. */
import { DoorOpen, Download, QrCode } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../../../core/errors.ts";
import { formatTaskLink } from "../../../../../formats/taskLink.ts";
import { describeError } from "../../../../../messages/errors.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { classMessages } from "../../../../../messages/lab/class.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { linkMessages } from "../../../../../messages/links.ts";
import { saveFile } from "../../../../kit/files.ts";
import { IS_SINGLE_FILE } from "../../../../kit/offline/singleFile.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { isOnThisComputer, ShareWays } from "../../../../kit/share/ShareDialog.tsx";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { Select } from "../../../../kit/ui/Select.tsx";
import { useLoaded } from "../../../../kit/useLoaded.ts";
import type { BotMission } from "../../../../play/missions/mission.ts";
import { findServer, type NoServer } from "../../../rooms/client/address.ts";
import { botStore } from "../../bot/kept/botStore.ts";
import { fileNameOf } from "../../bot/kept/fileNames.ts";
import { titleOf } from "../../bot/kept/titles.ts";
import { type ListedMission, loadCatalog } from "../../missions/catalog.ts";
import { plan } from "../state.ts";
import { EraseClass, hasWorked } from "./classParts.tsx";
import { currentTask, start, starterBot } from "./task.ts";
import { openClass, taughtClass } from "./taught.ts";
import "./handOut.css";

export function HandOut(): VNode {
  const text = inLanguage(classMessages);
  const catalog = useLoaded(loadCatalog);
  const [server, setServer] = useState<"found" | NoServer | null>(IS_SINGLE_FILE ? "static" : null);
  const [dialog, setDialog] = useState<"link" | "erase" | null>(null);
  const taught = taughtClass();
  const code = taught?.status === "open" ? taught.code : null;
  // A dialog reports its closing late, when the next one may be open already.
  const close = (): void => setDialog((open) => (open === dialog ? null : open));

  useEffect(() => {
    if (!IS_SINGLE_FILE) void findServer().then(setServer);
  }, []);

  async function open(): Promise<void> {
    if (hasWorked(await openClass(currentTask()))) setDialog("link");
  }

  const showLink = IS_SINGLE_FILE ? text.showFileCode : text.showLink;
  const offersClass = !code && server !== null && server !== "static";
  return (
    <div class="stack hand-out">
      {catalog && <StartField catalog={catalog === "failed" ? [] : catalog} />}
      <div class="lab-row">
        {code && <b class="class-code">{code}</b>}
        {offersClass && (
          <Button
            main
            label={taught ? text.openAnother : text.open}
            icon={DoorOpen}
            onClick={taught ? () => setDialog("erase") : open}
          />
        )}
        <Button
          main={!offersClass}
          label={code ? text.showCode : showLink}
          icon={QrCode}
          onClick={() => setDialog("link")}
        />
      </div>
      {server && !code && <p class="note">{offersClass ? text.aboutClass : text.aboutNoServer}</p>}
      {offersClass && isOnThisComputer() && <p class="note">{text.onlyHere}</p>}
      {dialog === "link" && <Projected code={code} onClose={close} />}
      {dialog === "erase" && taught && (
        <EraseClass code={taught.code} onClose={close} onErased={open} />
      )}
    </div>
  );
}

function StartField({ catalog }: { catalog: readonly ListedMission[] }): VNode {
  const text = inLanguage(classMessages);
  const titles = inLanguage(gameIntroductions);
  const { game } = plan.value;
  const choices: { label: string; bot?: string; mission?: string }[] = [
    { label: text.example },
    ...botStore.of(game).map((bot) => ({ label: text.keptBot(titleOf(bot)), bot: bot.id })),
    ...catalog.map((listed) => {
      const { course, mission } = listed;
      const group = course.track === 1 ? text.firstTrack : titles[listed.game].title;
      return { label: text.mission(group, inLanguage(mission.texts).title), mission: mission.id };
    }),
  ];
  const chosen = choices.findIndex(
    ({ bot, mission }) => bot === starterBot()?.id && mission === start.value.mission,
  );

  const firstTrack = catalog.filter(({ course }) => course.track === 1);
  const endsIn = (firstTrack.at(-1)?.mission as BotMission | undefined)?.keepAsBotOf;
  const isInFirstTrack = firstTrack.some(({ mission }) => mission.id === start.value.mission);

  return (
    <>
      <div class="tournament-fields">
        <Select
          label={text.start}
          options={choices.map(({ label }) => label)}
          index={Math.max(chosen, 0)}
          onChange={(at) =>
            start.update(() => ({ bot: choices[at].bot, mission: choices[at].mission }))
          }
        />
      </div>
      {isInFirstTrack && endsIn && endsIn !== game && (
        <p class="note">{text.endsInOtherGame(titles[endsIn].title)}</p>
      )}
    </>
  );
}

/** The link, its QR code and the class's code, large enough for the back of the room. */
function Projected({ code, onClose }: { code: string | null; onClose: () => void }): VNode {
  const text = inLanguage(classMessages);
  const links = inLanguage(linkMessages);
  const task = currentTask();
  const { title } = inLanguage(gameIntroductions)[task.game];
  const route = code ? `class/${code}` : orRefusal(() => `task/${formatTaskLink(task)}`);
  const address = (location.host + location.pathname).replace(/\/$/, "");
  const pupils = taughtClass()?.pupils.filter(({ removed }) => !removed) ?? [];

  const heading = code ? (
    <div class="hand-out-words">
      <p>{text.goTo}</p>
      <b class="hand-out-address">{address}</b>
      <p>{text.typeCode}</p>
      <b class="class-code">{code}</b>
      <p>{text.pupilsIn(pupils.length)}</p>
    </div>
  ) : (
    <p class="hand-out-words">{IS_SINGLE_FILE ? text.giveCode : text.giveLink}</p>
  );

  return (
    <Dialog class="hand-out-dialog" title={title} onClose={onClose}>
      {route instanceof GameError ? (
        <StarterAsFile error={route} />
      ) : (
        <ShareWays
          title={title}
          route={route}
          heading={heading}
          wording={{ link: links.link, onlyHere: text.onlyHere }}
        />
      )}
    </Dialog>
  );
}

function StarterAsFile({ error }: { error: GameError }): VNode {
  const { name = "", code } = starterBot() ?? {};
  return (
    <div class="lab-row">
      <p>
        {describeError(error, language.value)} {inLanguage(linkMessages).sendFile}
      </p>
      {code && (
        <Button
          label={inLanguage(keptBotMessages).saveFile}
          icon={Download}
          onClick={() => saveFile(fileNameOf(name, code), code)}
        />
      )}
    </div>
  );
}
