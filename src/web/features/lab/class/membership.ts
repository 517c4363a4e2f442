/**
 * A pupil's place in a class, and the sending of their bot and progress. A place belongs to an
 * author, so pupils who share a computer never hand in over each other.
 */
import * as v from "valibot";
import { GameError, orRefusal, refusalOf } from "../../../../core/errors.ts";
import { checksumOf } from "../../../../formats/checksum.ts";
import { checkTask } from "../../../../formats/taskLink.ts";
import type { ClassAnswers, ClassInfo } from "../../../../online/classes.ts";
import { MAX_NAME_LENGTH } from "../../../../online/limits.ts";
import { tidyName } from "../../../../online/protocol.ts";
import { StoredGroup } from "../../../kit/storedGroup.ts";
import { authorKey, isSameAuthor } from "../../../play/author.ts";
import { askClass } from "../../rooms/client/askClass.ts";
import { drawToken } from "../../rooms/client/seats.ts";
import { finishedMissions } from "../missions/progress.ts";
import { keepTask, taskFor } from "./tasks.ts";

const botSchema = v.object({ game: v.string(), name: v.string(), code: v.string() });
export type BotToHandIn = v.InferOutput<typeof botSchema>;

const placeSchema = v.object({
  code: v.string(),
  author: v.string(),
  token: v.string(),
  /** When the pupil last entered, or 0 until the server has let them in. */
  entered: v.number(),
  /** The finished missions that the server is known to have. */
  missions: v.array(v.string()),
  /** The bot that is on its way. */
  waiting: v.nullable(botSchema),
  /** Set only by the server's answer. `mark` is from `markOfBot`. */
  arrived: v.nullable(v.object({ mark: v.string(), time: v.number() })),
  isRemoved: v.boolean(),
  /** The class is closed or gone. */
  isOver: v.boolean(),
  /** Why the last bot sent was not taken. */
  refusal: v.nullable(
    v.object({ code: v.string(), message: v.string(), details: v.looseObject({}) }),
  ),
});
export type Place = v.InferOutput<typeof placeSchema>;

const places = new StoredGroup("class:pupils:", placeSchema);

function idOf({ code, author }: Pick<Place, "code" | "author">): string {
  return `${code}:${authorKey(author)}`;
}

function change(place: Place, changes: (stored: Place) => Partial<Place>): void {
  places.update(idOf(place), (stored = place) => ({ ...stored, ...changes(stored) }));
}

/** The one entered last comes first. */
export function enteredPlaces(): Place[] {
  const entered = [...places.members.values()].filter((place) => place.entered > 0);
  return entered.sort((one, other) => other.entered - one.entered);
}

export function placesIn(code: string): Place[] {
  return enteredPlaces().filter((place) => place.code === code);
}

export function placeIn(code: string, author: string): Place | undefined {
  return placesIn(code).find((place) => isSameAuthor(place.author, author));
}

/** Progress goes only to the class that its author entered last. */
export function latestPlaceOf(author: string): Place | undefined {
  return enteredPlaces().find((place) => isSameAuthor(place.author, author));
}

export function markOfBot({ game, name, code }: BotToHandIn): string {
  return checksumOf(JSON.stringify([game, name, code]));
}

/** Gives `true`, the server's refusal, or `null` if the server did not answer. */
export async function join(code: string, author: string): Promise<true | GameError | null> {
  const blank: Place = {
    code,
    author,
    token: drawToken(),
    entered: 0,
    missions: [],
    waiting: null,
    arrived: null,
    isRemoved: false,
    isOver: false,
    refusal: null,
  };
  // The token is stored before it is sent, so a lost reply does not make two pupils.
  change(blank, () => ({}));
  const place = places.members.get(idOf(blank)) ?? blank;

  const name = tidyName(tidyName(place.author).slice(0, MAX_NAME_LENGTH));
  const answer = await askClass("join", { code, token: place.token, name });
  if (!answer || answer instanceof GameError) return answer;
  noteAnswer(place, answer, { entered: Date.now(), refusal: null });
  return true;
}

/** It is sent by the next `sendAll`. */
export function handIn(place: Place, bot: BotToHandIn): void {
  change(place, () => ({ waiting: bot, refusal: null }));
}

/** Learns what the teacher has changed. */
export async function refresh(place: Place): Promise<void> {
  const answer = await askClass("look", { code: place.code, token: place.token });
  if (answer instanceof GameError) change(place, () => ({ isOver: meansOver(answer) }));
  else if (answer) noteAnswer(place, answer, {});
}

function noteAnswer(place: Place, answer: ClassAnswers["look"], more: Partial<Place>): void {
  const isOver = answer.class.closed;
  change(place, ({ refusal }) => ({
    missions: [...(answer.you?.missions ?? [])],
    isRemoved: answer.you?.removed ?? false,
    isOver,
    refusal: refusal?.code === "class-closed" && !isOver ? null : refusal,
    ...more,
  }));
  followTask(answer.class);
}

/** The teacher may choose another setup or game during the class. */
function followTask({ code, handOut }: ClassInfo): void {
  const task = orRefusal(() => checkTask(handOut));
  if (task instanceof GameError) return;
  if ((taskFor(task.game)?.classCode ?? code) === code) keepTask(task, code);
}

function meansOver({ code }: GameError): boolean {
  return ["class-closed", "class-unknown", "not-joined"].includes(code);
}

function unsentMissions(place: Place): string[] {
  if (place.isOver || latestPlaceOf(place.author)?.code !== place.code) return [];
  return finishedMissions(place.author).filter((id) => !place.missions.includes(id));
}

export function hasUnsent(): boolean {
  return enteredPlaces().some((place) => place.waiting || unsentMissions(place).length > 0);
}

async function sendBot(place: Place, bot: BotToHandIn): Promise<boolean> {
  const answer = await askClass("handIn", { code: place.code, token: place.token, bot });
  if (!answer) return false;

  const mark = markOfBot(bot);
  if (answer instanceof GameError) {
    const refusal = { ...refusalOf(answer), details: { ...answer.details } };
    change(place, () => ({ isOver: meansOver(answer), refusal }));
  } else {
    noteAnswer(place, answer, { arrived: { mark, time: Date.now() }, refusal: null });
  }
  // A newer bot may have been handed in meanwhile.
  change(place, ({ waiting }) => (waiting && markOfBot(waiting) === mark ? { waiting: null } : {}));
  return true;
}

async function sendMissions(place: Place, missions: string[]): Promise<boolean> {
  const answer = await askClass("progress", { code: place.code, token: place.token, missions });
  if (!answer) return false;

  if (answer instanceof GameError) {
    change(place, () => ({ isOver: meansOver(answer) }));
    return meansOver(answer);
  }
  noteAnswer(place, answer, {});
  return missions.every((id) => answer.you.missions.includes(id));
}

/** Sends what waits, for every pupil of this computer. Gives `false` if some must be tried again. */
export async function sendAll(): Promise<boolean> {
  let isAllSent = true;
  for (const id of enteredPlaces().map(idOf)) {
    const place = places.members.get(id);
    if (!place) continue;
    const missions = unsentMissions(place);
    if (place.waiting && !(await sendBot(place, place.waiting))) isAllSent = false;
    if (missions.length > 0 && !(await sendMissions(place, missions))) isAllSent = false;
  }
  return isAllSent;
}
