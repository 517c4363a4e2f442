/** The two ways into a teacher's task: `#/task/DATA` with no server, and `#/class/CODE` with one. */
import { RotateCw } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../../core/errors.ts";
import { checkTask, parseTaskLink, type Task } from "../../../../formats/taskLink.ts";
import { describeError } from "../../../../messages/errors.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { tidyCode } from "../../../../online/code.ts";
import { IS_SINGLE_FILE } from "../../../kit/offline/singleFile.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { BrokenLink } from "../../../kit/ui/BrokenLink.tsx";
import { Button } from "../../../kit/ui/Button.tsx";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { MessageScreen } from "../../../kit/ui/MessageScreen.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { currentAuthor, isSameAuthor, setAuthor } from "../../../play/author.ts";
import { OpenLink } from "../../home/OpenLink.tsx";
import { askClass } from "../../rooms/client/askClass.ts";
import { botStore } from "../bot/kept/botStore.ts";
import { lastOpened, rememberOpened } from "../bot/kept/lastOpened.ts";
import { claimUnnamed } from "../missions/own/gameStore.ts";
import { allWorkOf } from "../missions/progress.ts";
import { join, placesIn } from "./membership.ts";
import { NicknameForm } from "./NicknameForm.tsx";
import { botOf, botsFrom, keepTask } from "./tasks.ts";

/** The task takes the link's place in the history, so a reload or Back never comes here again. */
function goTo({ game, mission }: Task): void {
  location.replace(mission ? `#/lab/missions/${mission}` : `#/lab/${game}/bot`);
}

/** A link does not say who opened it. So the editor asks about a bot that is there already. */
function openStarter(task: Task): void {
  const earlier = botsFrom(task);
  const last = lastOpened(botStore, task.game);
  const likeliest =
    earlier.find(({ id }) => id === last?.id) ??
    earlier.find(({ author }) => isSameAuthor(author, currentAuthor())) ??
    earlier[0];
  const opened = likeliest
    ? { id: likeliest.id, time: 0 }
    : { id: botOf("", task).id, time: Date.now() };
  rememberOpened(botStore, task.game, opened);
}

/** The screen of `#/task/DATA`. It runs nothing. */
export function loadTaskLink(data: string): FunctionComponent {
  const task = orRefusal(() => parseTaskLink(data));
  if (task instanceof GameError) return () => <BrokenLink error={task} />;

  return function TaskLinkScreen(): null {
    useLayoutEffect(() => {
      keepTask(task, null);
      if (!task.mission) openStarter(task);
      goTo(task);
    }, []);
    return null;
  };
}

/** The screen of `#/class/CODE`. */
export async function loadClassLink(argument: string): Promise<FunctionComponent> {
  const code = tidyCode(argument);
  const answer = IS_SINGLE_FILE ? null : await askClass("look", { code });
  if (!answer || answer instanceof GameError) return () => <NoClass refusal={answer} />;

  const task = orRefusal(() => checkTask(answer.class.handOut));
  if (task instanceof GameError) return () => <BrokenLink error={task} />;
  return () => <ClassDoor code={code} task={task} isClosed={answer.class.closed} />;
}

function NoClass({ refusal }: { refusal: GameError | null }): VNode {
  const text = inLanguage(pupilMessages);
  const { reload } = inLanguage(homeMessages);
  const detail = refusal ? describeError(refusal, language.value) : text.noServer;

  return (
    <MessageScreen title={text.unopened} detail={detail}>
      {refusal || IS_SINGLE_FILE ? (
        <OpenLink />
      ) : (
        <Button label={reload} icon={RotateCw} onClick={() => location.reload()} />
      )}
    </MessageScreen>
  );
}

function ClassDoor({
  code,
  task,
  isClosed,
}: {
  code: string;
  task: Task;
  isClosed: boolean;
}): VNode {
  const text = inLanguage(pupilMessages);
  const [claims, setClaims] = useState(currentAuthor() === "");
  const [known] = useState(() => {
    const others = placesIn(code).filter(({ author }) => !isSameAuthor(author, currentAuthor()));
    return [currentAuthor(), ...others.map(({ author }) => author)].filter(Boolean);
  });
  useTitle(text.classTitle(code));

  /** A closed class takes no pupil, but its task can still be done. */
  async function enter(name: string): Promise<true | GameError | null> {
    const result = isClosed || (await join(code, name));
    if (result !== true) return result;

    if (claims) claimUnnamed(name);
    setAuthor(name);
    keepTask(task, code);
    if (!task.mission) {
      rememberOpened(botStore, task.game, { id: botOf(name, task).id, time: Date.now() });
    }
    goTo(task);
    return true;
  }

  return (
    <main class="message-screen class-door card">
      <h1>{text.classTitle(code)}</h1>
      <p>{inLanguage(gameIntroductions)[task.game].title}</p>
      <NicknameForm action={text.enter} known={known} onNamed={enter}>
        <p class="note">{isClosed ? text.closedDoor : text.whatIsSent}</p>
        {allWorkOf("").length > 0 && (
          <Toggle label={inLanguage(missionMessages).claim} value={claims} onChange={setClaims} />
        )}
      </NicknameForm>
    </main>
  );
}
