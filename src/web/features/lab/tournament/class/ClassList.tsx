/** The teacher's list of pupils. While it is on the page, it reads what they send. */
import { DoorClosed, DoorOpen, Trash2, Undo2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeError } from "../../../../../messages/errors.ts";
import { classMessages } from "../../../../../messages/lab/class.ts";
import { LIST_EVERY_MS } from "../../../../../online/classLimits.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { useLoaded } from "../../../../kit/useLoaded.ts";
import { type ListedMission, loadCatalog } from "../../missions/catalog.ts";
import { plan } from "../state.ts";
import { EraseClass, hasWorked } from "./classParts.tsx";
import { entryIdOf, feedEntries } from "./feed.ts";
import { currentTask } from "./task.ts";
import {
  type Done,
  type ListedPupil,
  lacksTask,
  openClass,
  readClass,
  setClosed,
  setRemoved,
  type TaughtClass,
  taughtClass,
} from "./taught.ts";
import "./classList.css";

export function ClassList(): VNode | null {
  const taught = taughtClass();
  return taught && <LiveList key={taught.code} taught={taught} />;
}

/** Gives how the last exchange with the server went. A closed class is read until that works once. */
function useKeepingInStep(isOpen: boolean): Done {
  const [done, setDone] = useState<Done>(true);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    async function exchange(): Promise<void> {
      let result = await readClass(feedEntries);
      if (result === true && lacksTask(currentTask())) result = await openClass(currentTask());
      if (isStopped) return;
      setDone(result);
      if (isOpen || result !== true) timer = setTimeout(exchange, LIST_EVERY_MS);
    }
    void exchange();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [isOpen]);

  return done;
}

function LiveList({ taught }: { taught: TaughtClass }): VNode {
  const text = inLanguage(classMessages);
  const { code, status, pupils } = taught;
  const done = useKeepingInStep(status === "open");
  const catalog = useLoaded(loadCatalog);
  const [isErasing, setErasing] = useState(false);
  const present = pupils.filter(({ removed }) => !removed);
  const handedIn = present.filter(({ bot }) => bot).length;

  return (
    <section class="stack class-list" aria-label={text.title(code)}>
      <div class="lab-row">
        <h3>{text.title(code)}</h3>
        <p role="status">
          {text.pupilsIn(present.length)} · {text.handedIn(handedIn)}
        </p>
        {status !== "gone" && (
          <Button
            label={status === "open" ? text.close : text.reopen}
            icon={status === "open" ? DoorClosed : DoorOpen}
            onClick={() => setClosed(code, status === "open", feedEntries).then(hasWorked)}
          />
        )}
        {status !== "open" && (
          <Button label={text.erase} icon={Trash2} onClick={() => setErasing(true)} />
        )}
      </div>
      {status !== "open" && <p class="note">{text[status]}</p>}
      {done !== true && (
        <p class="class-away" role="alert">
          {done ? describeError(done, language.value) : text.away}
        </p>
      )}
      <ul>
        {pupils.map((pupil) => (
          <PupilRow
            key={pupil.id}
            taught={taught}
            pupil={pupil}
            catalog={Array.isArray(catalog) ? catalog : []}
          />
        ))}
      </ul>
      {isErasing && <EraseClass code={code} onClose={() => setErasing(false)} />}
    </section>
  );
}

interface PupilRowProps {
  readonly taught: TaughtClass;
  readonly pupil: ListedPupil;
  readonly catalog: readonly ListedMission[];
}

function PupilRow({ taught, pupil, catalog }: PupilRowProps): VNode {
  const text = inLanguage(classMessages);
  const { id, name, bot, removed } = pupil;
  const entry = plan.value.entries.find((each) => each.id === entryIdOf(taught.code, id));
  const finished = catalog.filter(({ mission }) => pupil.missions.includes(mission.id));
  const furthest = finished.at(-1);

  function describeBot(): string {
    if (removed) return text.removed;
    if (!bot) return text.nothingYet;
    const time = new Date(bot.handedAt).toLocaleTimeString(language.value, { timeStyle: "short" });
    const handed = text.handedAt(bot.version, time);
    return entry && !entry.problem ? handed : `${handed} · ${text.leftOut(entry?.problem?.line)}`;
  }

  return (
    <li class="bar" data-removed={removed} data-handed={!removed && bot && !entry?.problem}>
      <div>
        <b>{name}</b>
        <p>{describeBot()}</p>
        {furthest && (
          <p>{text.progress(finished.length, inLanguage(furthest.mission.texts).title)}</p>
        )}
      </div>
      <Button
        label={removed ? text.bringBack(name) : text.remove(name)}
        icon={removed ? Undo2 : X}
        iconOnly="always"
        disabled={taught.status === "gone"}
        onClick={() => setRemoved(taught.code, id, !removed, feedEntries).then(hasWorked)}
      />
    </li>
  );
}
