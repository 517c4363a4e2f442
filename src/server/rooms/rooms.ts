/** The rooms that have a socket on this server: whose request is next, and who must hear of it. */
import { GameError } from "../../core/errors.ts";
import { isCode } from "../../online/code.ts";
import { onlineError } from "../../online/errors.ts";
import type { Room } from "../../online/protocol.ts";
import { Queue } from "../queue.ts";
import type { Place } from "../store/schema.ts";
import { type RoomContext, RoomCopy } from "./roomCopy.ts";

/** A socket in its place. */
export interface Member {
  readonly code: string;
  readonly place: Place;
  readonly send: (room: Room) => void;
}

interface OpenRoom {
  readonly queue: Queue;
  /** Each with the stamp of the room as it last got it. */
  readonly members: Map<Member, string>;
  copy?: RoomCopy;
  /** The stamp of the room as other servers last had word of it. */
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

    return this.#visit(code, async (copy, { members }) => {
      const member = { code, place: await admit(copy), send };
      members.set(member, copy.stamp);
      return { member, room: copy.describe(member.place) };
    });
  }

  /** Gives the room as the member's action left it. The action refreshes the copy if it must. */
  act(member: Member, action: (copy: RoomCopy) => Promise<void>): Promise<Room> {
    return this.#inTurn(member.code, async (room) => {
      // A room with a member has been loaded.
      const copy = room.copy as RoomCopy;
      await action(copy);
      room.members.set(member, copy.stamp);
      return copy.describe(member.place);
    });
  }

  async leave(member: Member, socketId: string): Promise<void> {
    this.#open.get(member.code)?.members.delete(member);
    await this.#visit(member.code, (copy) => copy.markAway(socketId)).catch(unlessExpired);
  }

  /** Another server has changed the room. Its word is only a nudge to read the database. */
  async reread(code: string): Promise<void> {
    if (!this.#open.has(code)) return;

    await this.#visit(code, async (copy, room) => {
      room.announced = copy.stamp;
    }).catch(unlessExpired);
  }

  /** Runs a task on the room as the database has it now. */
  #visit<Result>(
    code: string,
    task: (copy: RoomCopy, room: OpenRoom) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(code, async (room) => {
      await room.copy?.refresh();
      room.copy ??= await RoomCopy.load(this.#context, code);
      return task(room.copy, room);
    });
  }

  /** Runs a task after the room's earlier ones, and tells everyone of what it changed. */
  async #inTurn<Result>(code: string, task: (room: OpenRoom) => Promise<Result>): Promise<Result> {
    const room: OpenRoom = this.#open.get(code) ?? { queue: new Queue(), members: new Map() };
    this.#open.set(code, room);

    try {
      return await room.queue.run(() => task(room).finally(() => this.#announce(room)));
    } finally {
      if (room.queue.isEmpty && room.members.size === 0) this.#open.delete(code);
    }
  }

  /** Also of a change that was only read: its write may have timed out, or its server died. */
  #announce(room: OpenRoom): void {
    const { copy } = room;
    if (!copy) return;

    const { stamp } = copy;
    if (stamp !== room.announced) this.#tellOtherServers(copy.code);
    room.announced = stamp;

    for (const [member, known] of room.members) {
      if (known === stamp) continue;
      room.members.set(member, stamp);
      member.send(copy.describe(member.place));
    }
  }
}

function unlessExpired(error: unknown): void {
  if (!(error instanceof GameError && error.code === "room-unknown")) throw error;
}
