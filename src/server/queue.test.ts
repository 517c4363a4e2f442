import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Queue } from "./queue.ts";

test("tasks run one at a time and in order, past one that fails", async () => {
  const queue = new Queue();
  const log = [];
  const add = (name) =>
    queue.run(async () => {
      log.push(`${name} starts`);
      await setImmediate();
      log.push(`${name} ends`);
      if (name === "b") throw new Error("b failed");
      return name;
    });

  // The last one comes just as the first hands over to the second.
  const results = await Promise.allSettled([add("a").then(() => add("c")), add("b")]);
  expect(log.join()).toBe("a starts,a ends,b starts,b ends,c starts,c ends");
  expect(results).toMatchObject([{ value: "c" }, { reason: { message: "b failed" } }]);
  expect(queue.isEmpty).toBe(true);
});
