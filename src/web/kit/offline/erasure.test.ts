import { expect, test } from "vitest";
import { risksErasure } from "./erasure.ts";

const safari = {
  vendor: "Apple Computer, Inc.",
  isInstalled: false,
  storedKeys: ["records"],
  gameKeys: ["caper:levels"],
};

test.each(["records", "history:changed", "caper:levels", "lab:bot:snake", "lab:bots:1"])(
  "%s is something to lose",
  (key) => expect(risksErasure({ ...safari, storedKeys: ["settings", key] })).toBe(true),
);

test("choices alone, an installed copy and other engines are not at risk", () => {
  const storedKeys = ["settings", "learned", "options:snake", "caper:editing", "nickname"];
  expect(risksErasure({ ...safari, storedKeys })).toBe(false);
  expect(risksErasure({ ...safari, isInstalled: true })).toBe(false);
  expect(risksErasure({ ...safari, vendor: "Google Inc." })).toBe(false);
  expect(risksErasure({ ...safari, vendor: "" })).toBe(false);
});
