import { expect, test } from "vitest";
import { linesOf } from "./lines.ts";

async function read(...chunks) {
  const lines = [];
  for await (const { number, content } of linesOf(chunks.map((chunk) => Buffer.from(chunk)))) {
    lines.push(`${number}:${content}`);
  }
  return lines;
}

test.each([
  ["a byte-order mark and CRLF", ["\uFEFFb2\r\n \r\nc3\r\n"]],
  ["a line end split between chunks", ["b2\r", "\n\r\nc", "3"]],
  ["CR alone", ["b2\r\r c3 \r"]],
  ["UTF-16", [Buffer.from("\uFEFFb2\r\n\r\nc3", "utf16le")]],
])("%s", async (_, chunks) => {
  expect(await read(...chunks)).toEqual(["1:b2", "3:c3"]);
});

test("an endless line is refused by its number", async () => {
  await expect(read("a1\n", "x".repeat(2000))).rejects.toThrow(/ 2: .*1000/);
});

test("what is not text is refused, with how to save it", async () => {
  await expect(read(Buffer.from("b2\n", "utf16le"))).rejects.toThrow(/UTF-8/);
});
