import { expect, test, vi } from "vitest";
import { printJson } from "./plainText.ts";

test("JSON escapes what a terminal would obey or hide, and reads back the same", async () => {
  const value = { "a\u202e": "\x1b[31m\x9b31m\x7f\u0085\u200f\u2066\u2028\u{e0041}\ud800 maçã 🍎" };
  let output = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
    output += text;
    done();
  });
  await printJson(value);
  write.mockRestore();

  expect(output).toMatch(/^[ -~]+ maçã 🍎"}\n$/);
  expect(JSON.parse(output)).toEqual(value);
});
