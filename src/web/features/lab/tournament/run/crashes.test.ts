import { expect, test } from "vitest";
import { BusyWatch } from "./busyWatch.ts";
import { judgeCrash } from "./crashes.ts";

const playing = ["1:0,1", "1:2,3"];
const activityOf = (entrants, isCareful = false) => ({
  playing,
  busy: entrants.map((entrant, index) => ({ entrant, position: 9 - index })),
  isCareful,
});

test("the one bot that was running is blamed, from its earliest match on", () => {
  const stop = { entrant: 2, from: 8, fault: { kind: "crashed" } };
  expect(judgeCrash(activityOf([2, 2]), false)).toEqual({ stop, doubted: [] });
});

test.each([
  [[], false],
  [[1, 2], false],
  [[1], true],
])("with %j running and hidden %s, nobody is blamed yet", (entrants, wasHidden) => {
  expect(judgeCrash(activityOf(entrants), wasHidden)).toEqual({ doubted: playing });
});

test("a careful watch runs one bot at a time, and names it first", async () => {
  const events = [];
  const watch = new BusyWatch(async (entrants) => void events.push(`told ${entrants}`), true);
  const work = (entrant) => async () => {
    await new Promise(setImmediate);
    events.push(`ran ${entrant}`);
  };
  await Promise.all([4, 7].map((entrant) => watch.during(entrant, work(entrant))));
  expect(events).toEqual(["told 4", "ran 4", "told 7", "ran 7"]);
});
