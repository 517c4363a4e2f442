/** The class that this browser's teacher has opened, kept in step with the server. */
import * as v from "valibot";
import { GameError } from "../../../../../core/errors.ts";
import { checksumOf } from "../../../../../formats/checksum.ts";
import type { Task } from "../../../../../formats/taskLink.ts";
import type { ClassList, Pupil } from "../../../../../online/classes.ts";
import { stored } from "../../../../kit/storage.ts";
import { askClass } from "../../../rooms/client/askClass.ts";
import { drawToken } from "../../../rooms/client/seats.ts";

/** A pupil without their bot's code, which goes to the tournament's entries. */
const listedSchema = v.object({
  id: v.number(),
  name: v.string(),
  missions: v.array(v.string()),
  bot: v.nullable(v.object({ name: v.string(), version: v.number(), handedAt: v.number() })),
  removed: v.boolean(),
});
export type ListedPupil = v.InferOutput<typeof listedSchema>;

const classSchema = v.object({
  code: v.string(),
  /** `gone` is a class that the server no longer has. */
  status: v.picklist(["open", "closed", "gone"]),
  /** The checksum of the task that the server has. */
  taskMark: v.string(),
  /** How far the server's list has been read. */
  revision: v.number(),
  pupils: v.array(listedSchema),
});
export type TaughtClass = v.InferOutput<typeof classSchema>;

const state = stored(
  "class:taught",
  v.object({ token: v.string(), class: v.nullable(classSchema) }),
  { token: "", class: null },
);

/** `true`, the server's refusal, or `null` if the server did not answer. */
export type Done = true | GameError | null;

/** Takes the pupils whose bot, nickname or removal is new. Gives `false` to be asked again. */
export type Feed = (code: string, pupils: readonly Pupil[]) => Promise<boolean>;

export function taughtClass(): TaughtClass | null {
  return state.value.class;
}

function change(code: string, changes: (known: TaughtClass) => Partial<TaughtClass>): void {
  state.update((current) => {
    const known = current.class;
    return known?.code === code ? { ...current, class: { ...known, ...changes(known) } } : current;
  });
}

/** Makes a class, or gives the open one this task. */
export async function openClass(task: Task): Promise<Done> {
  // The token is stored before it is sent, so a lost reply does not make two classes.
  state.update((current) => ({ ...current, token: current.token || drawToken() }));
  const { token } = state.value;
  const answer = await askClass("open", { token, handOut: task });
  if (!answer || answer instanceof GameError) return answer;

  const { code } = answer.class;
  const fresh: TaughtClass = { code, status: "open", taskMark: "", revision: 0, pupils: [] };
  state.update((current) => {
    if (current.token !== token) return current;
    const known = current.class?.code === code ? current.class : fresh;
    return { token, class: { ...known, taskMark: markOf(task) } };
  });
  return true;
}

function markOf(task: Task): string {
  return checksumOf(JSON.stringify(task));
}

export function lacksTask(task: Task): boolean {
  const known = taughtClass();
  return known?.status === "open" && known.taskMark !== markOf(task);
}

function isNews(pupil: Pupil, known: ListedPupil | undefined): boolean {
  if (!known) return true;
  const isSameBot = pupil.bot?.version === known.bot?.version;
  return !isSameBot || pupil.name !== known.name || pupil.removed !== known.removed;
}

function withList(known: TaughtClass, list: ClassList): Partial<TaughtClass> {
  const byId = new Map(known.pupils.map((pupil) => [pupil.id, pupil]));
  for (const pupil of list.pupils) byId.set(pupil.id, v.parse(listedSchema, pupil));
  const pupils = [...byId.values()].sort((one, other) => one.id - other.id);
  if (!list.class) return { pupils, revision: list.revision };
  return { pupils, revision: list.revision, status: list.class.closed ? "closed" : "open" };
}

/** Reads all that is new. The list moves on only once `feed` has kept the bots. */
export async function readClass(feed: Feed): Promise<Done> {
  const asked = taughtClass();
  if (!asked || asked.status === "gone") return true;
  const { code, revision } = asked;
  const list = await askClass("list", { code, token: state.value.token, since: revision });
  if (list instanceof GameError && list.code === "class-unknown") {
    change(code, () => ({ status: "gone" }));
    return true;
  }
  if (!list || list instanceof GameError) return list;

  // Another tab, or another call, may have read further meanwhile.
  const known = taughtClass();
  if (known?.code !== code || list.revision <= known.revision) return true;

  const listed = new Map(known.pupils.map((pupil) => [pupil.id, pupil]));
  const news = list.pupils.filter((pupil) => isNews(pupil, listed.get(pupil.id)));
  if (news.length > 0 && !(await feed(code, news))) return null;
  change(code, (latest) => (list.revision > latest.revision ? withList(latest, list) : {}));
  return list.more ? readClass(feed) : true;
}

export async function setRemoved(
  code: string,
  pupil: number,
  removed: boolean,
  feed: Feed,
): Promise<Done> {
  const answer = await askClass("remove", { code, token: state.value.token, pupil, removed });
  return !answer || answer instanceof GameError ? answer : readClass(feed);
}

export async function setClosed(code: string, closed: boolean, feed: Feed): Promise<Done> {
  const answer = await askClass("close", { code, token: state.value.token, closed });
  return !answer || answer instanceof GameError ? answer : readClass(feed);
}

/** Deletes it from the server and from this list, once its last bots have been read. */
export async function eraseClass(code: string, feed: Feed): Promise<Done> {
  const read = await readClass(feed);
  if (read !== true) return read;
  if (taughtClass()?.status !== "gone") {
    const answer = await askClass("erase", { code, token: state.value.token });
    if (!answer || answer instanceof GameError) return answer;
  }
  state.update((current) => (current.class?.code === code ? { token: "", class: null } : current));
  return true;
}
