/** The rooms that have a socket on this server: their queues, and who is told of a change. */
import { GameError } from "../../core/errors.ts";
import { isCode } from "../../online/code.ts";
import { onlineError } from "../../online/errors.ts";
import type { Room } from "../../online/protocol.ts";
import { Queue } from "../queue.ts";
import type { Place } from "../store/schema.ts";
import { type RoomContext, RoomCopy } from "./roomCopy.ts";

/** A socket that has joined a room. */
export interface Member {
  readonly code: string;
  readonly place: Place;
  readonly send: (room: Room) => void;
}

interface OpenRoom {
  readonly queue: Queue;
  /** Each with the fingerprint of the room as it last got it. */
  readonly members: Map<Member, string>;
  copy?: RoomCopy;
  /** The fingerprint of the room when other servers were last told of it. */
  announced?: string;
}

export class Rooms {
  readonly #context: RoomContext;
  readonly #tellOtherServers: (code: string) => void;
  readonly #open = new Map<string, OpenRoom>();

  constructor(context: RoomContext, tellOtherServers: (code: string) => void) {
    this.#context = context;
    this.#tellOtherServers = tellOtherServers;
  }

  /** `admit` gives the newcomer's place, or throws. */
  async enter(
    code: string,
    admit: (copy: RoomCopy) => Promise<Place>,
    send: Member["send"],
  ): Promise<{ member: Member; room: Room }> {
    if (!isCode(code)) throw onlineError("room-unknown");

    return this.#withFreshCopy(code, async (copy, { members }) => {
      const member = { code, place: await admit(copy), send };
      members.set(member, copy.fingerprint);
      return { member, room: copy.describe(member.place) };
    });
  }

  /** Gives the room as the member's action left it. The action refreshes the copy if it must. */
  act(member: Member, action: (copy: RoomCopy) => Promise<void>): Promise<Room> {
    return this.#enqueue(member.code, async (room) => {
      // A room with a member has been loaded.
      const copy = room.copy as RoomCopy;
      await action(copy);
      room.members.set(member, copy.fingerprint);
      return copy.describe(member.place);
    });
  }

  async leave(member: Member, socketId: string): Promise<void> {
    this.#open.get(member.code)?.members.delete(member);
    await this.#withFreshCopy(member.code, (copy) => copy.markAway(socketId)).catch(ignoreIfClosed);
  }

  /** Another server has changed the room. It sends only the code, so this one reads the database. */
  async reread(code: string): Promise<void> {
    if (!this.#open.has(code)) return;

    await this.#withFreshCopy(code, async (copy, room) => {
      room.announced = copy.fingerprint;
    }).catch(ignoreIfClosed);
  }

  /** Runs a task on the room as the database has it now. */
  #withFreshCopy<Result>(
    code: string,
    task: (copy: RoomCopy, room: OpenRoom) => Promise<Result>,
  ): Promise<Result> {
    return this.#enqueue(code, async (room) => {
      await room.copy?.refresh();
      room.copy ??= await RoomCopy.load(this.#context, code);
      return task(room.copy, room);
    });
  }

  /** Runs a task after the room's earlier ones, and tells everyone of what it changed. */
  async #enqueue<Result>(code: string, task: (room: OpenRoom) => Promise<Result>): Promise<Result> {
    const room: OpenRoom = this.#open.get(code) ?? { queue: new Queue(), members: new Map() };
    this.#open.set(code, room);

    try {
      return await room.queue.run(async () => {
        try {
          return await task(room);
        } finally {
          this.#announce(room);
        }
      });
    } finally {
      if (room.queue.isEmpty && room.members.size === 0) this.#open.delete(code);
    }
  }

  /** It also announces a change that it only read, since the server that wrote it may have died. */
  #announce(room: OpenRoom): void {
    const { copy } = room;
    if (!copy) return;

    const { fingerprint } = copy;
    if (fingerprint !== room.announced) this.#tellOtherServers(copy.code);
    room.announced = fingerprint;

    for (const [member, known] of room.members) {
      if (known === fingerprint) continue;
      room.members.set(member, fingerprint);
      member.send(copy.describe(member.place));
    }
  }
}

/** A room that has expired, or moved on to newer rules, has nothing left for this server to do. */
function ignoreIfClosed(error: unknown): void {
  const code = error instanceof GameError ? error.code : null;
  if (code !== "room-unknown" && code !== "room-newer") throw error;
}
