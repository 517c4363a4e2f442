import { randomInt } from "node:crypto";
import { quote } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { games, isGameId } from "../../games/registry.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../online/code.ts";
import { onlineError } from "../../online/errors.ts";
import { ROOM_IDLE_MS } from "../../online/limits.ts";
import { type Identity, newPlayerRow, type RoomContext } from "./roomCopy.ts";
import { firstMatchRow } from "./roomMatch.ts";

/** A game that can be played in a room, and its setup with all that a room requires. */
interface RoomGame {
  readonly game: Game;
  readonly setup: object;
}

export function checkRoomGame(id: string, input: unknown = {}): RoomGame {
  const game: Game | undefined = isGameId(id) ? games[id] : undefined;
  const required = game?.description?.onlineSetup;
  if (!game || !required) throw onlineError("message-invalid", { field: quote("game") });
  return { game, setup: { ...(game.parseSetup(input) as object), ...required } };
}

/** Gives the code. A host that has a room already gets that one, so a retry makes no second. */
export async function makeRoom(
  { store, now }: RoomContext,
  { game, setup }: RoomGame,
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

function drawCode(): string {
  const drawSign = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, drawSign).join("");
}
