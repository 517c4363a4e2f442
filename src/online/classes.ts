/**
 * A class's requests and replies. Each is a POST of JSON to `classes/NAME` beside the page, and is
 * safe to send twice. docs/protocol.md describes them.
 */
import * as v from "valibot";
import type { Refusal } from "../core/errors.ts";
import { tidyName as tidyBotName } from "../formats/names.ts";
import { MAX_MISSIONS } from "./classLimits.ts";
import { codeSchema, countSchema, nameSchema, tokenSchema } from "./protocol.ts";

/** A server that has classes gives this as `classes` in its `/healthz`. */
export const CLASSES_VERSION = 1;
export const CLASSES_FOLDER = "classes/";

/** Of a game or a mission. The server keeps it without looking it up. */
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const handOutSchema = v.object({
  game: id,
  /** The server keeps it as it came, so the page that gets it must check it. */
  setup: v.optional(v.record(v.string(), v.unknown()), {}),
  /** The code that pupils start from. Without it or a mission, they get the game's own. */
  starter: v.optional(v.string()),
  mission: v.optional(id),
});
export type HandOut = v.InferOutput<typeof handOutSchema>;

const botSchema = v.object({
  game: id,
  name: v.pipe(v.string(), v.transform(tidyBotName)),
  code: v.string(),
});

/** The class's code, and the secret of its teacher or of one pupil. */
const member = { code: codeSchema, token: tokenSchema };

/** Unknown fields are ignored, so that a newer page can talk to an older server. */
export const classRequestSchemas = {
  /** Makes a class. If the token has one already, that class gets this hand-out. */
  open: v.object({ token: tokenSchema, handOut: handOutSchema }),
  /** The pupils that changed after the revision `since`. 0 gives them all. */
  list: v.object({ ...member, since: v.optional(countSchema, 0) }),
  /** Takes a pupil's entry off the list, or with `removed: false` puts it back. */
  remove: v.object({ ...member, pupil: countSchema, removed: v.optional(v.boolean(), true) }),
  /** Takes nothing more from pupils, or with `closed: false` does so again. */
  close: v.object({ ...member, closed: v.optional(v.boolean(), true) }),
  /** Deletes the class and all that was handed in, for good. */
  erase: v.object(member),

  /** What anyone with the code may know. A pupil's token also gets that pupil's own entry. */
  look: v.object({ code: codeSchema, token: v.optional(tokenSchema) }),
  /** Adds a pupil, or changes the nickname of the one with this token. */
  join: v.object({ ...member, name: v.pipe(nameSchema, v.nonEmpty()) }),
  /** Adds to the missions that the pupil has finished. */
  progress: v.object({ ...member, missions: v.pipe(v.array(id), v.maxLength(MAX_MISSIONS)) }),
  /** Replaces the pupil's bot. */
  handIn: v.object({ ...member, bot: botSchema }),
};

export type ClassRequestName = keyof typeof classRequestSchemas;
type SchemaOf<Name extends ClassRequestName> = (typeof classRequestSchemas)[Name];
/** As a page sends it. */
export type ClassRequest<Name extends ClassRequestName> = v.InferInput<SchemaOf<Name>>;
/** As the server has it, once checked. */
export type CheckedClassRequest<Name extends ClassRequestName> = v.InferOutput<SchemaOf<Name>>;

export interface ClassInfo {
  readonly code: string;
  readonly handOut: HandOut;
  readonly closed: boolean;
}

export interface HandedBot {
  readonly game: string;
  readonly name: string;
  readonly code: string;
  /** From 1. Handing in the same bot again does not count. */
  readonly version: number;
  /** In milliseconds since 1970, by the server's clock. */
  readonly handedAt: number;
}

export interface Pupil {
  /** From 1, in the order of joining. It tells equal nicknames apart. */
  readonly id: number;
  readonly name: string;
  /** The ids of the finished ones, sorted. */
  readonly missions: readonly string[];
  readonly bot: HandedBot | null;
  /** A removed pupil comes back by handing in a changed bot, or by changing nickname. */
  readonly removed: boolean;
}

/** A pupil is never sent code that was handed in, not even their own. */
export interface OwnEntry extends Omit<Pupil, "bot"> {
  readonly bot: Omit<HandedBot, "code"> | null;
}

export interface ClassList {
  /** The next request's `since`. */
  readonly revision: number;
  /** Left out while nothing has changed. */
  readonly class?: ClassInfo;
  /** Each replaces the one with its id. Removed pupils are here too. */
  readonly pupils: readonly Pupil[];
  /** Whether to ask again at once, for the rest. */
  readonly more: boolean;
}

interface PupilAnswer {
  readonly class: ClassInfo;
  readonly you: OwnEntry;
}

export interface ClassAnswers {
  open: { readonly class: ClassInfo };
  list: ClassList;
  remove: { readonly pupil: Pupil };
  close: { readonly class: ClassInfo };
  erase: Record<never, never>;
  look: { readonly class: ClassInfo; readonly you: OwnEntry | null };
  join: PupilAnswer;
  progress: PupilAnswer;
  handIn: PupilAnswer;
}

/** A refusal comes with HTTP 200 too, but for a body that is too large. */
export type ClassReply<Name extends ClassRequestName> =
  ({ readonly ok: true } & ClassAnswers[Name]) | { readonly ok: false; readonly error: Refusal };
