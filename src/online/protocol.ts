/** The messages that server and browser exchange. docs/protocol.md describes them. */
import * as v from "valibot";
import type { Refusal } from "../core/errors.ts";
import type { Seat, SeatView } from "../core/game.ts";
import type { GameId } from "../games/registry.ts";
import { tidyCode } from "./code.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";

/** A client names it in socket.io's `auth`, as `{ protocol: 1 }`. */
export const PROTOCOL_VERSION = 1;

/** Drops what is invisible or would turn the text around, but keeps the joiner inside emoji. */
export function tidyName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .trim();
}

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const nameSchema = v.pipe(v.string(), v.transform(tidyName), v.maxLength(MAX_NAME_LENGTH));
/** The client draws it, so that a lost reply cannot lose the seat: 128 random bits or more. */
export const tokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/));
export const codeSchema = v.pipe(v.string(), v.transform(tidyCode));

/** Unknown fields are ignored, so that a newer client can talk to an older server. */
export const requestSchemas = {
  /** Makes a room and takes its first seat. */
  create: v.object({
    game: v.string(),
    setup: v.optional(v.unknown()),
    token: tokenSchema,
    name: v.optional(nameSchema),
  }),
  /** Gives the token its seat back, or else takes the free one. */
  join: v.object({
    code: codeSchema,
    token: tokenSchema,
    name: v.optional(nameSchema),
  }),
  /** `round` and `after` are the `round` and `number` of the room as the player saw it. */
  move: v.object({
    round: countSchema,
    after: countSchema,
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
    move: v.string(),
  }),
  /** Asks for the round after `round`, which starts when both have asked and are present. */
  rematch: v.object({ round: countSchema }),
  /** Takes that request back, unless the next round has begun. */
  cancelRematch: v.object({ round: countSchema }),
  rename: v.object({ name: nameSchema }),
  /** Says whether the player is looking, and fetches the room as the database has it. */
  heartbeat: v.object({ away: v.optional(v.boolean(), false) }),
};

export type RequestName = keyof typeof requestSchemas;
/** As a client sends it. */
export type Request<Name extends RequestName> = v.InferInput<(typeof requestSchemas)[Name]>;
/** As the server has it, once checked. */
export type CheckedRequest<Name extends RequestName> = v.InferOutput<(typeof requestSchemas)[Name]>;

export interface RoomPlayer {
  /** Empty without a nickname. */
  readonly name: string;
  readonly away: boolean;
  /** In this room's finished rounds. */
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** A room as one seat may know it. It is always sent whole, so missing one does no harm. */
export interface Room<View = SeatView> {
  readonly code: string;
  readonly game: GameId;
  /** From 1. Each round is one match, and the seats swap between rounds. */
  readonly round: number;
  /** How many moves this round has. */
  readonly number: number;
  readonly seat: Seat;
  readonly toMove: readonly Seat[];
  readonly view: View;
  readonly you: RoomPlayer;
  /** `null` while the seat is free. */
  readonly friend: RoomPlayer | null;
  /** `null` until the match is over. */
  readonly recording: string | null;
}

export type Reply =
  { readonly ok: true; readonly room: Room } | { readonly ok: false; readonly error: Refusal };

export type ClientEvents = {
  [Name in RequestName]: (request: Request<Name>, answer: (reply: Reply) => void) => void;
};

export interface ServerEvents {
  /** Something changed that this socket did not ask for. */
  room: (room: Room) => void;
}

/** The body of `GET /healthz`, which also tells a page that its host has a server. */
export type Health =
  | {
      readonly status: "ok" | "database-unreachable";
      readonly protocol: number;
      /** The version of the classes' requests. A release 1 server has none. */
      readonly classes?: number;
    }
  // It names no protocol, so a page takes this host for a static one.
  | { readonly status: "no-rooms" };
