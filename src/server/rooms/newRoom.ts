import { randomInt } from "node:crypto";
import type { Game } from "../../core/game.ts";
import { games } from "../../games/registry.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../online/code.ts";
import { ROOM_IDLE_MS } from "../../online/limits.ts";
import type { OnlineGameId } from "../../online/protocol.ts";
import { newPlayerRow, type RoomContext, type Visitor } from "./roomCopy.ts";
import { firstMatchRow } from "./round.ts";

/** What makes each game a duel, whatever the setup says. */
const DUEL: Readonly<Record<OnlineGameId, object>> = {
  tictactoe: {},
  battleship: { mode: "duel" },
};

export function duelSetup(id: OnlineGameId, input: unknown = {}): unknown {
  const game: Game = games[id];
  return { ...(game.parseSetup(input) as object), ...DUEL[id] };
}

/** Gives the code. A host that has a room already gets that one, so a retry makes no second. */
export async function makeRoom(
  { store, now }: RoomContext,
  game: OnlineGameId,
  setup: unknown,
  host: Visitor,
): Promise<string> {
  const earlier = await store.findRoomMadeBy(host.tokenHash, now() - ROOM_IDLE_MS);
  if (earlier) return earlier;

  for (;;) {
    const code = drawCode();
    const added = await store.addRoom({
      room: { code, game, setup: JSON.stringify(setup) },
      players: [newPlayerRow(code, 0, host, now())],
      match: firstMatchRow(code, games[game]),
    });
    if (added) return code;
  }
}

function drawCode(): string {
  const drawSign = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, drawSign).join("");
}
