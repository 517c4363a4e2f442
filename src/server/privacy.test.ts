import { expect, onTestFinished, test, vi } from "vitest";
import { Match } from "../core/match.ts";
import { HOST_FLEET, Player, playInTurn, seatPair, serve } from "./players.testing.ts";

/** The boat, which is sunk, and the carrier's cell D9, which is hit, are the same in both. */
const GUEST_FLEETS = ["A9v D9v F7v", "A9v D7h G1h"];

/** Every packet that the host gets, on two sockets, until just before the end. */
async function recordHost(guestFleet) {
  const { url } = await serve({ now: () => 0 });
  const { host, guest, code } = await seatPair(url, { game: "battleship" });
  const tryMove = (player, change) => player.send("move", { ...player.draft("J5"), ...change });

  const placing = { ...guest.draft(guestFleet), id: "fleet" };
  await guest.ask("move", placing);
  await host.sees({ number: 1 });
  await tryMove(host, { move: "F7" });
  // The guest's id, with one of the two fleets, must not tell whether the guess was right.
  await tryMove(host, { id: "fleet", after: 5, move: GUEST_FLEETS[0] });
  await playInTurn(host, guest, [HOST_FLEET]);
  await playInTurn(host, guest, ["A9", "A0", "B9", "J1", "D9"]);
  await tryMove(host, { move: "G1" });
  await host.ask("heartbeat");

  host.socket.close();
  await guest.sees({ friend: { away: true } });
  await guest.ask("move", placing);
  await guest.play("A1");

  const back = new Player(url, { token: host.token });
  await back.join(code);
  await back.create();
  const refused = [{ move: "A9" }, { move: "K1" }, { move: "F7", after: 0 }, { move: HOST_FLEET }];
  for (const change of refused) expect((await tryMove(back, change)).ok).toBe(false);
  await back.send("rematch", { round: 1 });
  await back.send("view", { seat: 1 });
  await back.ask("heartbeat", { seat: 1 });
  await playInTurn(back, guest, ["J9", "J2"]);
  guest.socket.close();
  await back.sees({ friend: { away: true } });

  const socketId = /"sid":"[\w-]+"/;
  return [...host.packets, ...back.packets].map((packet) =>
    packet.replaceAll(code, "CODE").replace(socketId, "ID"),
  );
}

test("nothing sent to a seat depends on where the other's unhit ships lie", async () => {
  const [one, other] = [await recordHost(GUEST_FLEETS[0]), await recordHost(GUEST_FLEETS[1])];
  expect(one).toEqual(other);
  for (const part of ['"sunk"', '"hit"', '"water"', "shot-repeated", "not-your-turn"]) {
    expect(one.join()).toContain(part);
  }
});

test("the comparison does notice a view that leaks", async () => {
  const { view } = Match.prototype;
  const leak = vi.spyOn(Match.prototype, "view").mockImplementation(function (seat) {
    return { ...view.call(this, seat), lastCell: view.call(this, 1).fleet.at(-1)?.cells.at(-1) };
  });
  onTestFinished(() => leak.mockRestore());
  expect(await recordHost(GUEST_FLEETS[0])).not.toEqual(await recordHost(GUEST_FLEETS[1]));
});
