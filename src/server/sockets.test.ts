import fc from "fast-check";
import { Server } from "socket.io";
import { expect, test } from "vitest";
import { MAX_MESSAGE_BYTES, MAX_NAME_LENGTH } from "../online/limits.ts";
import { requestSchemas } from "../online/protocol.ts";
import { Player, playInTurn, QUICK_WIN, seatPair, serve } from "./players.testing.ts";
import { encodeAsText } from "./sockets.ts";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc.constantFrom(undefined, -1, 0.5, 2 ** 53, "\ud800", "\0", { toString: 1 }, { width: {} }),
);

/** Starts a match in another room, and gives the way to finish it. */
async function startBystanders(url) {
  const { host, guest } = await seatPair(url);
  await playInTurn(host, guest, QUICK_WIN.slice(0, 2));
  return () => playInTurn(host, guest, QUICK_WIN.slice(2));
}

test("junk in any place of any request gets a named answer, and another room carries on", async () => {
  const { url } = await serve();
  const finishOtherMatch = await startBystanders(url);
  const codes = new Set();

  const name = fc.constantFrom(...Object.keys(requestSchemas), "error", "__proto__", "leave", 7);
  for (const game of ["tictactoe", "battleship"]) {
    const player = new Player(url);
    const { code } = await player.create({ game });
    const sound = { game, code, token: player.token, name: "", setup: {}, ...player.draft("B2") };
    const spoiled = fc
      .tuple(fc.constantFrom(...Object.keys(sound), "away"), junk)
      .map(([field, value]) => ({ ...sound, [field]: value }));

    const isAnswered = fc.asyncProperty(name, fc.oneof(junk, spoiled), async (...message) => {
      codes.add(await player.answerTo(...message));
    });
    await fc.assert(isAnswered, { numRuns: 280 });
  }

  expect([...codes]).toEqual(expect.arrayContaining(["message-invalid", "message-unknown"]));
  expect(codes).not.toContain("store-failed");
  await finishOtherMatch();
});

test("a refusal names the field, and a request that wants no answer does nothing", async () => {
  const { host } = await seatPair((await serve()).url);
  const fieldOf = async (...message) => (await host.send(...message)).error?.details.field;

  expect(await fieldOf("move", { ...host.draft("B2"), after: "0" })).toBe('"after"');
  expect(await fieldOf("create", { game: "snake", token: host.token })).toBe('"game"');
  expect(await fieldOf("create", { game: "tictactoe", token: "guessable" })).toBe('"token"');
  expect(await fieldOf("rename", { name: "n".repeat(MAX_NAME_LENGTH + 1) })).toBe('"name"');
  await host.ask("rename", { name: "n".repeat(MAX_NAME_LENGTH) });

  host.socket.emit("move", host.draft("B2"));
  expect(await host.socket.emitWithAck("heartbeat")).toMatchObject({ room: { number: 0 } });
});

test("a packet that is broken or too long closes its own connection and no other", async () => {
  const { url } = await serve();
  const finishOtherMatch = await startBystanders(url);
  const tooLong = `21["rename",{"name":"${"n".repeat(MAX_MESSAGE_BYTES)}"}]`;
  const broken = ["9", "2{", "2[]", "21[{}]", '21["disconnect"]', "0", "599-[]", Buffer.from([1])];

  for (const transport of ["websocket", "polling"]) {
    for (const packet of [tooLong, ...broken]) {
      const player = new Player(url, { transports: [transport] });
      await player.create();
      player.socket.io.engine.write(packet);
      expect(await player.disconnection()).toMatch(/^transport/);
    }
  }

  const player = new Player(url);
  const padding = "p".repeat(MAX_MESSAGE_BYTES - 100);
  expect(await player.answerTo("heartbeat", { padding })).toBe("not-seated");
  await finishOtherMatch();
});

test("a client of another version, or of none, is turned away", async () => {
  const { url } = await serve();
  for (const auth of [{}, { protocol: 2 }, { protocol: "1" }]) {
    expect(await new Player(url, { auth }).admission()).toBe("protocol-unsupported");
  }
});

test("every packet is written as socket.io itself would write it", () => {
  const [changed, original] = [new Server(), new Server()];
  encodeAsText(changed);
  const anyPacket = fc.record({
    type: fc.integer({ min: 0, max: 4 }),
    nsp: fc.constantFrom("/", "/other"),
    id: fc.option(fc.nat(), { nil: undefined }),
    data: fc.option(fc.array(fc.jsonValue({ maxDepth: 2 })), { nil: undefined }),
  });
  fc.assert(
    fc.property(anyPacket, (packet) => {
      expect(changed.encoder.encode(packet)).toEqual(original.encoder.encode(packet));
    }),
  );
});
