/** Against stand-ins on this computer. Whole runs use the built command: `npm run build` comes first. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { Match } from "../../core/match.ts";
import { games } from "../../games/registry.ts";
import { askServer } from "./askServer.ts";
import { readEntrants } from "./entrants.ts";
import { ServerBot } from "./serverBot.ts";

const battle = games["snake-battle"];
const PROFILE = { apiversion: "1", color: "#26CF04", head: "smile", tail: 7 };

/** `onMove` gives the answer to `/move`, or writes to the response itself. */
async function standIn(onMove, profile = PROFILE) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : undefined;
    requests.push({ path: request.url, ...body });
    const answer = request.url.includes("/move") ? await onMove(body, response) : profile;
    if (answer) response.end(JSON.stringify(answer));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

function arena(line, env = {}) {
  const args = ["dist/node/cli/main.js", "arena", ...line.split(" ")];
  return new Promise((done) => {
    execFile(process.execPath, args, { env: { LC_ALL: "en", ...env } }, (_, stdout, stderr) =>
      done(stdout + stderr),
    );
  });
}

test("all seats are asked at once, and hear of each other in the next turn", async () => {
  // No seat gets an answer until the other has been asked too.
  const waiting = [];
  const { address, requests } = await standIn(({ turn, you }, response) => {
    const answer = { move: turn < 2 ? "up" : "down", shout: `${you.id} ${turn}`.padEnd(300, "!") };
    waiting.push(() => response.end(JSON.stringify(answer)));
    if (waiting.length === 2) for (const send of waiting.splice(0)) send();
  });
  const proxy = await standIn(() => null);
  const env = { NODE_USE_ENV_PROXY: "1", HTTP_PROXY: proxy.address };
  const bot = `${address}/bot/?key=1`;
  const line = `snake-battle ${bot} ${bot} --games 2 --cores 1 --timeout 20 --json`;
  const report = JSON.parse(await arena(line, env));

  const clean = { moves: 6, late: 0, broken: 0, missing: 0, first: null };
  expect(report.servers).toEqual([
    { bot, ...clean },
    { bot: `${bot} (2)`, ...clean },
  ]);
  expect(proxy.requests).toEqual([]);

  const ids = new Set(requests.flatMap(({ game }) => game?.id ?? []));
  expect(ids.size).toBe(2);
  const own = requests.filter(({ game, you }) => game?.id === [...ids][0] && you.id === "seat-0");
  expect(own.map(({ path, turn }) => `${path} ${turn}`)).toEqual(
    ["start 0", "move 0", "move 1", "move 2", "end 3"].map(
      (each) => `/bot/${each.replace(" ", "?key=1 ")}`,
    ),
  );

  const [, first, second] = own;
  expect(first.game).toMatchObject({ timeout: 20_000, ruleset: { name: "standard" } });
  expect(first.board.snakes.map(({ shout }) => shout)).toEqual(["", ""]);
  expect(second.you.head).toEqual({ x: first.you.head.x, y: first.you.head.y + 1 });
  expect(second.board.snakes[1]).toMatchObject({
    name: `${bot.replace("http://", "")} (2)`,
    shout: "seat-1 0".padEnd(256, "!"),
    latency: expect.stringMatching(/^\d+$/),
    customizations: { color: "#26CF04", head: "smile", tail: "default" },
  });
});

test("at a table of four the report counts broken answers, and a server's text stays text", {
  tags: "slow",
}, async () => {
  const { address, requests } = await standIn(() => ({ move: "\x1b[2Jup" }));
  const line = `snake-battle ${address} easy random --set players=4 --games 1 --seed 1 --cores 1`;
  const output = await arena(line);

  // On a busy machine some answers may be late instead, which changes no move.
  const [, moves, late, broken] = / (\d+) +(\d+) +(\d+) +0\n.*last move was repeated/.exec(output);
  expect(Number(late) + Number(broken)).toBe(Number(moves));
  expect(output).toMatch(new RegExp(`3 +${address} +0/4`));
  expect(output).toMatch(/answered "\uFFFD\[2Jup", which is no move|no answer in 500 ms/);
  expect(requests[1].game.timeout).toBe(500);
});

test.each([
  ["late", "late", () => null],
  ["late", "late", (_, response) => void response.write("{")],
  ["missing", "no-connection", (_, response) => void response.destroy()],
  ["broken", "bad-status", (_, response) => void response.writeHead(307, { location: "/" }).end()],
  ["broken", "too-large", () => ({ move: "up", shout: "!".repeat(70_000) })],
  ["broken", "not-json", (_, response) => void response.end("up")],
  ["broken", "no-move", (_, response) => void response.end("null")],
  ["broken", "no-move", () => ({ move: "UP" })],
])("a %s answer (%s) goes up at first, and later straight on", async (count, kind, misbehave) => {
  const { address } = await standIn(misbehave);
  const match = new Match(battle, {}, 1);
  const seats = [{ name: "one" }, { name: "two" }];
  const serverMatch = { id: "a", timeoutMs: count === "late" ? 20 : 20_000, seats };
  const place = { seat: 0, view: () => match.view(0), serverMatch };
  const bot = new ServerBot(address, battle.description.serverApi);

  const move = await bot.startMatch(0, place);
  expect(await move()).toBe("U");
  for (const each of ["L", "L"]) match.play(each);
  expect(await move()).toBe("L");
  expect(seats[0].latencyMs === serverMatch.timeoutMs).toBe(count === "late");
  expect(await bot.endMatch(place)).toMatchObject({
    [count]: 2,
    first: { move: 1, problem: { kind } },
  });
});

test("a connection that the server closed while it was idle costs no move", async () => {
  const used = new Set();
  const { address } = await standIn((_, { socket }) => {
    if (used.has(socket)) return void socket.destroy();
    used.add(socket);
    return { move: "up" };
  });
  const ask = () => askServer(address, { path: "move", body: {}, timeoutMs: 20_000 });
  expect([await ask(), await ask()]).toEqual(Array(2).fill({ answer: { move: "up" } }));
});

test("an address that cannot play is named before the run", async () => {
  const read = (address, game = battle) => readEntrants(game, [address], 5);
  const { address, requests, stop } = await standIn(() => null, { apiversion: "2" });

  await expect(read(address, games.snake)).rejects.toThrow(/Snake Battle|Batalha de Cobrinhas/);
  await expect(read(address.replace("http://", ""))).rejects.toThrow("http://127.0.0.1:8000");
  await expect(read(address.replace("//", "//a:b@"))).rejects.toThrow(/password|senha/);
  expect(requests).toEqual([]);

  await expect(read(address)).rejects.toThrow("Battlesnake API 1");
  stop();
  await expect(read(address)).rejects.toThrow(new RegExp(`${address} .*ECONNREFUSED`));
});
