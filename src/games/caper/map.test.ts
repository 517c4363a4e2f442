import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMap, GameError, parseMap } from "../../index.ts";
import { randomLevels } from "./levels.testing.ts";
import { REFERENCE_MAP as text } from "./referenceMap.ts";

const lines = text.trimEnd().split("\n");
const edited = (...change) => lines.toSpliced(...change).join("\n");
const row = (length) => Array(length).fill(0).join(" ");
const titled = `Médio 3: túnel\n\n${text}`;

test.each([
  ["on one line", lines.join(" ")],
  ["a number a line", text.replaceAll(" ", "\n")],
  ["wrapped anywhere", lines.join(" ").replace(/(\d+ ){20}/g, "$&\n")],
  ["with tabs and blank lines", text.replaceAll(" ", "\t").replaceAll("\n", " \n\n")],
  ["with old Mac line ends", text.replaceAll("\n", "\r")],
  ["by Notepad", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["by a spreadsheet", `sep=;\n${text.replace(/\d+/g, '"$&";').replace(";", ";;;;")}`],
  ["with commas and decimals", text.replace(/\d+/g, "$&.0,")],
  ["with a title", Buffer.from(titled)],
  ["with notes around the blocks", `${edited(2, 0, "# Blocos, versão 2")}\nfim`],
  ["in scientific notation", text.replace(/\d+/g, (digits) => Number(digits).toExponential())],
  ["in Latin-1", Buffer.from(titled, "latin1")],
  ["in UTF-16", Buffer.from(`\uFEFF${titled}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["as an ArrayBuffer", new TextEncoder().encode(text).buffer],
])("reads a level saved %s", (_, source) => {
  expect(formatMap(parseMap(source))).toBe(text);
});

test.each([
  ["map-empty", " \n", {}],
  ["map-invalid", 7, { value: "7" }],
  ["map-too-large", text.padEnd(64 * 1024 + 1), { kibibytes: 64 }],
  ["map-not-text", Buffer.from("PK\x03\x04\x14\0\x06\0\x08 a workbook"), {}],
  ["map-not-text", Buffer.from(text, "utf16le"), {}],
  ["map-not-text", Buffer.from(edited(4, 1, `ç ${row(19)}`), "latin1"), {}],
  ["map-not-a-number", Buffer.from(edited(4, 1, `ç ${row(19)}`)), { line: 5, value: '"ç"' }],
  ["map-not-a-number", `${lines.join(" ")}x`, { line: 1, value: '"0x"' }],
  ["map-unknown-block", edited(7, 1, `42 ${row(19)}`), { line: 8, value: "42" }],
  ["map-row-length", edited(8, 1, row(19)), { line: 9, row: 7, count: 19 }],
  ["map-row-length", edited(8, 2, row(21), row(19)), { line: 9, row: 7, count: 21 }],
  ["map-row-length", text.replace(/ \d\n/g, "\n"), { line: 3, row: 1, count: 19 }],
  ["map-row-count", edited(8, 1), { count: 13 }],
  ["map-number-count", `${lines.join(" ")} 0`, { count: 283, expected: 282 }],
  ["map-start-missing", edited(0, 2), { line: 1 }],
  ["map-start-missing", edited(0, 1), { line: 1 }],
  ["map-start-off-sheet", edited(0, 1, "20"), { line: 1, column: 20, row: 2 }],
  ["map-start-off-sheet", edited(1, 1, "-1"), { line: 2, column: 18, row: -1 }],
  ["map-start-blocked", edited(0, 2, "0 0"), { line: 1, column: 0, row: 0 }],
  ["map-start-blocked", edited(0, 2, "8 4"), { line: 1, column: 8, row: 4 }],
])("refuses a level as %s (%#)", (code, source, details) => {
  expect(() => parseMap(source)).toThrow(expect.objectContaining({ code, details }));
});

test("formatMap writes nothing that could not be read back", () => {
  const level = parseMap(text);
  for (const junk of [
    null,
    text,
    { ...level, blocks: [0] },
    { ...level, start: { column: 0, row: 0 } },
  ]) {
    expect(() => formatMap(junk)).toThrow(GameError);
  }
});

test("format then parse is identity", () => {
  fc.assert(
    fc.property(randomLevels, (level) => {
      expect(parseMap(formatMap(level))).toEqual(level);
    }),
  );
});

test("any bytes give a level or a GameError", () => {
  const damaged = fc
    .tuple(fc.nat(text.length), fc.nat(4), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, bytes]) =>
      Uint8Array.from([...Buffer.from(text)].toSpliced(at, cut, ...bytes)),
    );

  const property = fc.property(fc.oneof(fc.uint8Array(), damaged), (bytes) => {
    let level = null;
    try {
      level = parseMap(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(GameError);
    }
    if (level) expect(parseMap(formatMap(level))).toEqual(level);
  });
  fc.assert(property, { numRuns: 1000 });
});
