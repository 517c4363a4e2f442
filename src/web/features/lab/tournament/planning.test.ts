import { expect, it } from "vitest";
import { beginTournament } from "../../../../formats/tournament.ts";
import { firstPlan, hasChangedSince, withSetup } from "./planning.ts";

const entryOf = (id, code = "") => ({ id, name: id, author: "", game: "tictactoe", bot: { code } });

it("keeps the chosen rounds until a round comes to mean something else", () => {
  const tables = withSetup(firstPlan(), "snake-battle", { players: 4 }, false);
  expect(tables.rounds).toBe(5);

  const chosen = { ...tables, rounds: 9 };
  expect(withSetup(chosen, "snake-battle", { players: 4, mode: "wrap" }, false).rounds).toBe(9);
  expect(withSetup(chosen, "snake-battle", { players: 2 }, false).rounds).toBe(2);
});

it("tells whether the plan is still the one that was run", () => {
  const [ana, bia] = [entryOf("Ana"), entryOf("Bia")];
  const plan = { ...firstPlan(), entries: [ana, bia] };
  const run = beginTournament(plan, "id");
  const broken = { ...entryOf("Caio"), problem: { kind: "no-bot" } };

  expect(hasChangedSince(run, { ...plan, entries: [bia, ana, broken] })).toBe(false);
  expect(hasChangedSince({ ...run, entries: [ana], leftOut: [bia] }, plan)).toBe(false);
  expect(hasChangedSince(run, { ...plan, seed: 2 })).toBe(true);
  expect(hasChangedSince(run, { ...plan, entries: [ana] })).toBe(true);
  expect(hasChangedSince(run, { ...plan, entries: [ana, entryOf("Bia", "new")] })).toBe(true);
});
