/** One socket's side of the protocol: what each checked request does. */
import { GameError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { games, isGameId } from "../games/registry.ts";
import { onlineError } from "../online/errors.ts";
import { ROOM_IDLE_MS } from "../online/limits.ts";
import type { CheckedRequest, RequestName, Room } from "../online/protocol.ts";
import type { Quotas } from "./quotas.ts";
import { invalidField } from "./requests.ts";
import { type Identity, newPlayerRow, type RoomContext, type RoomCopy } from "./rooms/roomCopy.ts";
import { firstMatchRow } from "./rooms/roomMatch.ts";
import type { Member, Rooms } from "./rooms/rooms.ts";
import { drawCode, hashToken } from "./secrets.ts";
import type { Place } from "./store/schema.ts";

export interface Services extends RoomContext {
  readonly rooms: Rooms;
  readonly quotas: Quotas;
}

export interface Peer {
  readonly socketId: string;
  readonly address: string;
  readonly send: (room: Room) => void;
}

export type Handlers = {
  readonly [Name in RequestName]: (request: CheckedRequest<Name>) => Promise<Room>;
};

/** Its methods run one at a time. A request names no seat: the token decided that on entry. */
export class Connection implements Handlers {
  readonly #services: Services;
  readonly #peer: Peer;
  #member: Member | undefined;

  constructor(services: Services, peer: Peer) {
    this.#services = services;
    this.#peer = peer;
  }

  async create({ game, setup, token, name }: CheckedRequest<"create">): Promise<Room> {
    const checked = checkRoomGame(game, setup);
    await this.#services.quotas.rooms.spend(this.#peer.address);

    const host = this.#identity(token, name);
    const code = await makeRoom(this.#services, checked, host);
    return this.#enter(code, (copy) => copy.admit(host));
  }

  /** An address that tried too many wrong codes gets no new seat, but its players can come back. */
  async join({ code, token, name }: CheckedRequest<"join">): Promise<Room> {
    const { wrongCodes } = this.#services.quotas;
    const identity = this.#identity(token, name);

    try {
      return await this.#enter(code, async (copy) => {
        const refusal = await wrongCodes.refusalOf(this.#peer.address);
        if (refusal && copy.placeOf(identity.tokenHash) === undefined) throw refusal;
        return copy.admit(identity);
      });
    } catch (error) {
      const isWrong = error instanceof GameError && error.code === "room-unknown";
      if (isWrong) await wrongCodes.spend(this.#peer.address);
      throw error;
    }
  }

  move(request: CheckedRequest<"move">): Promise<Room> {
    return this.#act((copy, place) => copy.play(place, this.#peer.socketId, request));
  }

  rematch({ round }: CheckedRequest<"rematch">): Promise<Room> {
    return this.#actAsPresent((copy, place) => copy.askRematch(place, round));
  }

  cancelRematch({ round }: CheckedRequest<"cancelRematch">): Promise<Room> {
    return this.#actAsPresent((copy, place) => copy.cancelRematch(place, round));
  }

  rename({ name }: CheckedRequest<"rename">): Promise<Room> {
    return this.#actAsPresent((copy, place) => copy.rename(place, name));
  }

  heartbeat({ away }: CheckedRequest<"heartbeat">): Promise<Room> {
    const { socketId } = this.#peer;
    return this.#act(async (copy, place) => {
      await copy.refresh();
      await (away ? copy.markAway(socketId) : copy.markPresent(place, socketId));
      await copy.startRematchIfAgreed();
    });
  }

  async leave(): Promise<void> {
    const member = this.#member;
    this.#member = undefined;
    if (member) await this.#services.rooms.leave(member, this.#peer.socketId);
  }

  #identity(token: string, name: string | undefined): Identity {
    return { socketId: this.#peer.socketId, tokenHash: hashToken(token), name };
  }

  /** A socket sits in one room, so it leaves the last one first. */
  async #enter(code: string, admit: (copy: RoomCopy) => Promise<Place>): Promise<Room> {
    await this.leave();
    const { member, room } = await this.#services.rooms.enter(code, admit, this.#peer.send);
    this.#member = member;
    return room;
  }

  #act(action: (copy: RoomCopy, place: Place) => Promise<void>): Promise<Room> {
    const member = this.#member;
    if (!member) throw onlineError("not-seated");
    return this.#services.rooms.act(member, (copy) => action(copy, member.place));
  }

  /** Whoever acts is present. That is noted first, so that nothing can fail after the action. */
  #actAsPresent(action: (copy: RoomCopy, place: Place) => Promise<void>): Promise<Room> {
    return this.#act(async (copy, place) => {
      await copy.refresh();
      await copy.markPresent(place, this.#peer.socketId);
      await action(copy, place);
    });
  }
}

/** A game that can be played in a room, and its setup with all that a room requires. */
function checkRoomGame(id: string, input: unknown = {}): { game: Game; setup: object } {
  const game: Game | undefined = isGameId(id) ? games[id] : undefined;
  const required = game?.description?.onlineSetup;
  if (!game || !required) throw invalidField("game");
  return { game, setup: { ...(game.parseSetup(input) as object), ...required } };
}

/** Gives the code. A host that has a room already gets that one, so a retry makes no second. */
async function makeRoom(
  { store, now }: RoomContext,
  { game, setup }: { game: Game; setup: object },
  host: Identity,
): Promise<string> {
  const earlier = await store.findRoomMadeBy(host.tokenHash, now() - ROOM_IDLE_MS);
  if (earlier) return earlier;

  for (;;) {
    const code = drawCode();
    const added = await store.addRoom({
      room: { code, game: game.id, setup: JSON.stringify(setup) },
      players: [newPlayerRow(code, 0, host, now())],
      match: firstMatchRow(code, game),
    });
    if (added) return code;
  }
}
