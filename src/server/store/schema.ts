/** The tables, which are the same in both databases. docs/formats.md describes them. */
import { type Kysely, type Migration, type RawBuilder, sql } from "kysely";
import type { Seat } from "../../core/game.ts";

/** 0 is the host and 1 the guest. A player keeps a place, while seats swap each round. */
export type Place = number;

export interface RoomRow {
  code: string;
  game: string;
  /** As JSON, with every default filled in. */
  setup: string;
}

/** Times are in milliseconds since 1970. */
export interface PlayerRow {
  room: string;
  place: Place;
  token_hash: string;
  name: string;
  seen_at: number;
  /** The socket on which the player was last seen, or `null` once that one has left. */
  seen_on: string | null;
  /** The latest round that the player has agreed to play. */
  wants_round: number;
}

export interface MatchRow {
  id: string;
  room: string;
  round: number;
  rules: number;
  seed: number;
  /** The score as this round began, so that showing it replays no earlier round. */
  host_wins: number;
  guest_wins: number;
}

export interface MoveRow {
  match_id: string;
  /** From 1. */
  number: number;
  seat: Seat;
  text: string;
  /** The client's, by which a retry is recognised. */
  id: string;
  played_at: number;
}

export interface ClassRow {
  code: string;
  teacher_hash: string;
  /** As JSON. */
  hand_out: string;
  /** 0 or 1. */
  closed: number;
  /** Goes up with each change to the class or to one of its pupils. */
  revision: number;
  used_at: number;
}

export interface PupilRow {
  class: string;
  /** From 1, in the order of joining. */
  id: number;
  token_hash: string;
  name: string;
  /** 0 or 1. */
  removed: number;
  /** The class's, when this row last changed. */
  revision: number;
  /** As JSON. */
  missions: string;
  /** A `HandedBot` or `null`, as JSON: its escapes keep a NUL, which PostgreSQL's text cannot. */
  bot: string;
}

export interface Tables {
  rooms: RoomRow;
  players: PlayerRow;
  matches: MatchRow;
  moves: MoveRow;
  classes: ClassRow;
  pupils: PupilRow;
}

/** Every step can run twice, since SQLite keeps the half of a migration that a crash cut short. */
const FIRST_TABLES = [
  sql`create table if not exists rooms (
    code text primary key,
    game text not null,
    setup text not null
  )`,
  sql`create table if not exists players (
    room text not null references rooms (code) on delete cascade,
    place integer not null,
    token_hash text not null,
    name text not null,
    seen_at bigint not null,
    seen_on text,
    wants_round integer not null,
    primary key (room, place),
    unique (token_hash, room)
  )`,
  sql`create table if not exists matches (
    id text primary key,
    room text not null references rooms (code) on delete cascade,
    round integer not null,
    rules integer not null,
    seed bigint not null,
    host_wins integer not null,
    guest_wins integer not null,
    unique (room, round)
  )`,
  sql`create table if not exists moves (
    match_id text not null references matches (id) on delete cascade,
    number integer not null,
    seat integer not null,
    text text not null,
    id text not null,
    played_at bigint not null,
    primary key (match_id, number)
  )`,
];

const CLASS_TABLES = [
  sql`create table if not exists classes (
    code text primary key,
    teacher_hash text not null unique,
    hand_out text not null,
    closed integer not null,
    revision bigint not null,
    used_at bigint not null
  )`,
  sql`create table if not exists pupils (
    class text not null references classes (code) on delete cascade,
    id bigint not null,
    token_hash text not null,
    name text not null,
    removed integer not null,
    revision bigint not null,
    missions text not null,
    bot text not null,
    primary key (class, id),
    unique (class, token_hash)
  )`,
];

function migrationOf(statements: readonly RawBuilder<unknown>[]): Migration {
  return {
    async up(database: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await statement.execute(database);
    },
  };
}

/** They run in the order of their names. A released one never changes: add another. */
export const migrations: Readonly<Record<string, Migration>> = {
  "001-rooms": migrationOf(FIRST_TABLES),
  "002-classes": migrationOf(CLASS_TABLES),
};
