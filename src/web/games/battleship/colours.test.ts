import { expect, test } from "vitest";
import "../../kit/storage.testing.ts";
import { contrast } from "../../kit/contrast.testing.ts";
import { WATERS } from "./colours.ts";

test.each(Object.entries(WATERS))("on %s, a miss stands out from the sea", (_, waters) => {
  expect(contrast(waters.miss, waters.underMiss)).toBeGreaterThan(7);
  expect(contrast(waters.miss, waters.sea)).toBeGreaterThan(4.5);
  expect(contrast(waters.underMiss, waters.sea)).toBeGreaterThan(1.3);
});
