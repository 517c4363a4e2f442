import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { loadMatch } from "../formats/loadMatch.ts";
import { CELL_NAMES } from "../games/battleship/sea.ts";
import { Player, runCommand, scratchDatabase } from "./players.testing.ts";

const KILLS = 10;
const ROOMS = 6;
/** Both fire at the same cells in order, and the ships lie last, so a match has nearly 200 moves. */
const SCRIPT = ["J0h J3h I6h", ...CELL_NAMES].flatMap((move) => [move, move]);

/** Two players who follow the script from one server to the next. */
class Duel {
  acknowledged = 0;
  #tokens = [randomUUID(), randomUUID()];
  #players;

  async sitDown(url) {
    this.#players = this.#tokens.map((token) => new Player(url, { token }));
    const { code } = await this.#players[0].create({ game: "battleship" });
    const { number } = await this.#players[1].join(code);
    // The move that was in flight may have been stored. Either way it is sent again.
    expect([this.acknowledged, this.acknowledged + 1]).toContain(number);
  }

  /** Gives `false` if the server died before it answered. */
  async move(move = SCRIPT[this.acknowledged]) {
    const after = this.acknowledged;
    const player = this.#players[after % 2];
    if (!player.socket.connected) return false;

    const request = { round: 1, after, id: `move-${after}`, move };
    const reply = await player.send("move", request).catch(() => undefined);
    if (!reply) return false;

    expect(reply).toMatchObject({ ok: true, room: { number: ++this.acknowledged } });
    return true;
  }

  async resignAndListMoves() {
    await this.move();
    await this.move("resign");
    return [...loadMatch((await this.#players[0].ask("heartbeat")).recording).moves];
  }
}

test("no acknowledged move is lost or doubled when the command is killed ten times", {
  tags: "slow",
}, async () => {
  const { folder, rows } = scratchDatabase();
  const duels = Array.from({ length: ROOMS }, () => new Duel());

  async function restart() {
    const server = runCommand(["--data", folder]);
    const url = await server.url;
    await Promise.all(duels.map((duel) => duel.sitDown(url)));
    return server;
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const server = await restart();
    async function playUntilKilled(duel) {
      const last = duel.acknowledged + 3 + kill;
      while (await duel.move()) if (duel.acknowledged === last) server.stop("SIGKILL");
    }
    await Promise.all(duels.map(playUntilKilled));
    expect(await server.ended).toEqual({ code: null, signal: "SIGKILL", errors: "" });
  }

  await restart();
  for (const duel of duels) {
    const moves = await duel.resignAndListMoves();
    expect(moves).toEqual([...SCRIPT.slice(0, duel.acknowledged - 1), "resign"]);
  }
  expect(rows("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
});
