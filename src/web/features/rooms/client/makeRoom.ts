import * as v from "valibot";
import { GameError } from "../../../../core/errors.ts";
import type { GameId } from "../../../../games/registry.ts";
import type { Request, Room } from "../../../../online/protocol.ts";
import { readEntry, removeEntry, writeEntry } from "../../../kit/storage.ts";
import { besidePage } from "./address.ts";
import { connect } from "./connection.ts";
import { drawToken, keepToken, nameToSend } from "./seats.ts";

/** The second may go by polling, where the first WebSocket hung. */
const ATTEMPTS = 3;

const KEY = "seat:new";
const attemptSchema = v.object({ wish: v.string(), token: v.string() });

/** Asking again for the same room takes the same token, so a lost reply leaves no room behind. */
export function tokenToAskWith(wish: string): string {
  const earlier = readEntry(KEY, (attempt) => v.parse(attemptSchema, attempt));
  const token = earlier?.wish === wish ? earlier.token : drawToken();
  writeEntry(KEY, { wish, token });
  return token;
}

/** Gives the new room's code, the server's refusal, or `null` if the server did not answer. */
export async function makeRoom(game: GameId, setup: object): Promise<string | GameError | null> {
  const token = tokenToAskWith(JSON.stringify([game, setup]));
  const answer = await askForRoom({ game, setup, token, name: nameToSend() });
  if (!answer || answer instanceof GameError) return answer;

  keepToken(answer.code, token);
  removeEntry(KEY);
  return answer.code;
}

function askForRoom(request: Request<"create">): Promise<Room | GameError | null> {
  return new Promise((resolve) => {
    let attemptsLeft = ATTEMPTS;
    const connection = connect(besidePage("socket.io/"), {
      async onUp() {
        const answer = await connection.ask("create", request);
        if (answer) finish(answer);
      },
      onDown(refusal) {
        attemptsLeft--;
        if (refusal || attemptsLeft === 0) finish(refusal ?? null);
      },
      onRoom() {},
    });

    function finish(answer: Room | GameError | null): void {
      connection.close();
      resolve(answer);
    }
  });
}
