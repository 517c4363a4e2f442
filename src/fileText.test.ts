import { expect, test } from "vitest";
import { decodeText, hasLostLetters } from "./fileText.ts";

const TEXT = "// maçã 🍎\r\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
])("%s is read whole", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(hasLostLetters(decodeText(bytes))).toBe(false);
});

test("Latin-1 loses its accented letters, and nothing else", () => {
  const text = decodeText(Buffer.from('"café";1', "latin1"));
  expect([text, hasLostLetters(text)]).toEqual(['"caf\uFFFD";1', true]);
});

test.each([
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["an archive", Buffer.from("PK\x03\x04\x14\0")],
])("%s is refused, with how to save it", (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(/Save it as plain text, in UTF-8/);
});
