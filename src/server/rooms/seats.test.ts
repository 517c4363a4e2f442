import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isCode } from "../../online/code.ts";
import { AWAY_AFTER_MS, ROOM_IDLE_MS } from "../../online/limits.ts";
import { Player, scratchDatabase, seatPair, serve } from "../players.testing.ts";

function stoppedClock() {
  const clock = { time: Date.UTC(2026, 0, 1), now: () => clock.time };
  return clock;
}

describe("seats", () => {
  test("the host has the first, a code as people type it takes the second, and that is all", async () => {
    const { url } = await serve();
    const [host, guest, third] = [new Player(url), new Player(url), new Player(url)];
    const room = await host.create({ name: " Joa\u0303o\u202e\n" });
    expect(room).toMatchObject({ seat: 0, toMove: [0], you: { name: "João" }, friend: null });
    expect(isCode(room.code)).toBe(true);

    const typed = ` ${room.code.slice(0, 3)}-${room.code.slice(3)} `.toLowerCase();
    expect(await guest.join(typed)).toMatchObject({ seat: 1, friend: { name: "João" } });
    await guest.ask("rename", { name: "'); <b>Zé</b>" });
    await host.sees({ friend: { name: "'); <b>Zé</b>" } });

    expect(await third.answerToJoining(room.code)).toBe("room-full");
    await host.play("B2");
    expect(await third.answerTo("heartbeat")).toBe("not-seated");
    expect(third.pushes).toEqual([]);
  });

  test("a token gets its own seat back, with its name, and never both", async () => {
    const { url } = await serve();
    const host = new Player(url);
    const { code } = await host.create({ name: "Ana" });
    const otherTab = new Player(url, { token: host.token });
    expect(await otherTab.join(code)).toMatchObject({
      seat: 0,
      you: { name: "Ana" },
      friend: null,
    });

    const guest = new Player(url);
    await guest.join(code);
    guest.socket.close();
    expect(await new Player(url).answerToJoining(code)).toBe("room-full");
    expect(await new Player(url, { token: guest.token }).join(code)).toMatchObject({ seat: 1 });

    await otherTab.play("B2");
    await host.sees({ number: 1 });
  });

  test("of guests who arrive together, one is seated", async () => {
    const { url } = await serve();
    const { code } = await new Player(url).create();
    const answers = [1, 2, 3].map(() => new Player(url).answerToJoining(code));
    expect((await Promise.all(answers)).sort()).toEqual(["ok", "room-full", "room-full"]);
  });

  test("asking again for a room gives the same one", async () => {
    const { url } = await serve();
    const host = new Player(url);
    const { code } = await host.create();
    await host.play("B2");
    expect(await new Player(url, { token: host.token }).create()).toMatchObject({
      code,
      number: 1,
    });
    expect((await new Player(url).create()).code).not.toBe(code);
  });

  test("a socket that enters another room hears no more of the last", async () => {
    const { url } = await serve();
    const { host, guest } = await seatPair(url);
    await guest.create();
    await host.sees({ friend: { away: true } });

    await host.play("B2");
    await guest.ask("heartbeat");
    expect(guest.pushes).toEqual([]);
  });

  test("a token is stored only as its hash, and sent to nobody", async () => {
    const { folder, file, rows } = scratchDatabase();
    const { host, guest } = await seatPair((await serve({ database: { file } })).url);
    const hashOf = ({ token }) => createHash("sha256").update(token).digest("base64url");
    const stored = rows("select token_hash from players order by place");
    expect(stored.map((row) => row.token_hash)).toEqual([host, guest].map(hashOf));

    const disk = readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
    const wire = [...host.packets, ...guest.packets].join();
    expect(wire).toContain(host.room.code);
    for (const player of [host, guest]) {
      expect(disk.join().includes(hashOf(player))).toBe(true);
      expect(disk.join().includes(player.token)).toBe(false);
      expect(wire).not.toContain(player.token);
      expect(wire).not.toContain(hashOf(player));
    }
  });
});

describe("a friend is away", () => {
  test("when they say so or hang up, until they act or return", async () => {
    const { url } = await serve();
    const { host, guest, code } = await seatPair(url);
    await host.ask("heartbeat", { away: true });
    await guest.sees({ friend: { away: true } });
    await host.play("B2");
    await guest.sees({ friend: { away: false } });

    host.socket.close();
    await guest.sees({ friend: { away: true } });
    await new Player(url, { token: host.token }).join(code);
    await guest.sees({ friend: { away: false } });
  });

  test("after a silence", async () => {
    const clock = stoppedClock();
    const { host, guest } = await seatPair((await serve({ now: clock.now })).url);
    clock.time += AWAY_AFTER_MS;
    expect((await host.ask("heartbeat")).friend.away).toBe(false);
    clock.time += 1;
    expect((await host.ask("heartbeat")).friend.away).toBe(true);

    await guest.ask("heartbeat");
    await host.sees({ friend: { away: false } });
  });

  test("but not when an old socket goes after the new one has come", async () => {
    const { url } = await serve();
    const { host, guest, code } = await seatPair(url);
    await new Player(url, { token: guest.token }).join(code);
    await guest.create();
    expect((await host.ask("heartbeat")).friend.away).toBe(false);
  });
});

describe("an idle room", () => {
  test("lasts seven days from when either player was last present", async () => {
    const clock = stoppedClock();
    const { url } = await serve({ now: clock.now });
    const { host, guest, code } = await seatPair(url);

    clock.time += ROOM_IDLE_MS - 1;
    await guest.ask("heartbeat");
    clock.time += ROOM_IDLE_MS - 1;
    await host.ask("heartbeat", { away: true });
    clock.time += 1;
    expect(await host.answerTo("move", host.draft("B2"))).toBe("room-unknown");
    expect(await guest.answerToJoining(code)).toBe("room-unknown");
    expect((await host.create()).code).not.toBe(code);
  });

  test("is swept away with all its rows, and no other is", async () => {
    const clock = stoppedClock();
    const { file, rows } = scratchDatabase();
    const options = { database: { file }, now: clock.now };
    const first = await serve(options);
    const [idle, kept] = [await seatPair(first.url), await seatPair(first.url)];
    for (const { host } of [idle, kept]) await host.play("B2");
    clock.time += 60_000;
    await kept.guest.ask("heartbeat");
    await first.close();

    clock.time += ROOM_IDLE_MS - 1;
    await serve(options);
    expect(rows("select code from rooms")).toEqual([{ code: kept.code }]);
    const counts = ["players", "matches", "moves"].map(
      (name) => rows(`select * from ${name}`).length,
    );
    expect(counts).toEqual([2, 1, 1]);
  });
});
