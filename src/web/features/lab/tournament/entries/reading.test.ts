import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { formatBotLink } from "../../../../../formats/botLink.ts";
import { makeEntry, withAdded, withRenamed, withReplaced } from "./entryList.ts";
import { readFiles, readLinks } from "./reading.ts";
import { MEBIBYTE } from "./unpack.ts";

const GAME = "tictactoe";
const CODE = "export default function bot(view) {\n  return view.legal[0];\n}\n";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, each]) => [name, bytesOf(each)])));
const namesIn = ({ entries }) => entries.map(({ name }) => name);
const linkOf = (bot) =>
  `https://example.org/#/bot/${formatBotLink({ game: GAME, author: "", code: CODE, ...bot })}`;

function read(files) {
  const given = Object.entries(files).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return readFiles(given, GAME);
}

/** The zip with `#` in its names turned into these bytes, one for each. */
function withNameByte(zip, byte) {
  const text = Buffer.from(zip).toString("latin1");
  return Buffer.from(text.replaceAll("Jo#o", `Jo${String.fromCharCode(byte)}o`), "latin1");
}

describe("files", () => {
  it("names a Moodle export's entries after the pupils", async () => {
    const reading = await read({
      "turma.zip": zipOf({
        "Ana Lima_101_assignsubmission_file_/bot.js": CODE,
        "Ana Lima_101_assignsubmission_file_/foto.png": "\0",
        "__MACOSX/Ana Lima_101_assignsubmission_file_/._bot.js": "\0",
        "Bia_102_assignsubmission_file_cobra.ts": CODE,
        "Caio_103_assignsubmission_file_/meu.zip": zipOf({ "src\\bot.js": CODE }),
        "Davi_104_assignsubmission_onlinetext_/onlinetext.html": `<p>${linkOf({ name: "Bot 1" })}</p>`,
        "leia-me.txt": "Boa sorte",
      }),
    });
    expect(namesIn(reading)).toEqual(["Ana Lima", "Bia", "Caio", "Davi"]);
    expect(reading.entries.filter(({ problem }) => problem)).toEqual([]);
    expect(reading.strays).toHaveLength(3);
  });

  it.each([
    [
      ["Drive/Ana Lima - bot.js", "Drive/robô - Bia.js"],
      ["Ana Lima", "Bia"],
    ],
    [
      ["8A/Ana/src/bot.js", "8A/Bia/a.js", "8A/Bia/b.js"],
      ["Ana", "Bia: a", "Bia: b"],
    ],
    [
      ["Ana/Tarefa/Versão 1/bot.js", "Ana/Tarefa/Versão 2/bot.js", "Bia/Tarefa/Versão 1/bot.js"],
      ["Ana: Versão 1", "Ana: Versão 2", "Bia"],
    ],
    [
      ["8A/Ana/bot.js", "8A/Bia/src/a.js", "8A/Bia/src/b.js"],
      ["Ana", "Bia: a", "Bia: b"],
    ],
    [
      ["8A/Ana/bot.js", "8A/Bia/bot.js", "8B/Caio/bot.js", "8B/Davi/bot.js"],
      ["Ana", "Bia", "Caio", "Davi"],
    ],
    [["Tarefa 3_ana.lima_attempt_2025-03-10-09-41-07_bot.js"], ["ana.lima"]],
    [["Ana/src/bot.js"], ["Ana"]],
    [["Ana/bot.js"], ["Ana"]],
    [["Joa\u0303o (1).js.txt"], ["João"]],
  ])("names %j", async (paths, names) => {
    expect(namesIn(await read(Object.fromEntries(paths.map((path) => [path, CODE]))))).toEqual(
      names,
    );
  });

  it("reads a name as Windows writes it", async () => {
    const zip = withNameByte(zipOf({ "Jo#o.js": CODE }), 0xc6);
    expect(namesIn(await read({ "a.zip": zip }))).toEqual(["João"]);
  });

  it("says why a bot cannot play", async () => {
    const { entries } = await read({
      "a.js": CODE.replace("}", ""),
      "b.py": "print(1)",
      "c.js": "function bot() {}",
      "d.js": `\nimport fs from "node:fs";\n${CODE}`,
      "e.js": "function bot() {}\nexport { bot as default };",
    });
    expect(entries.map(({ problem }) => problem)).toMatchObject([
      { slip: "open-bracket", line: 1 },
      { slip: "python" },
      { kind: "no-bot" },
      { kind: "foreign-import", line: 2 },
      undefined,
    ]);
  });

  it("refuses what is past a limit or damaged, and takes the rest", async () => {
    const reading = await read({
      "ana.js": CODE,
      "big.zip": zipOf({ "big.js": new Uint8Array(MEBIBYTE + 1) }),
      "cut.zip": zipOf({ "a.js": CODE }).slice(0, 40),
      "1.zip": zipOf({ "2.zip": zipOf({ "3.zip": zipOf({ "4.zip": zipOf({ "a.js": CODE }) }) }) }),
      "bia.rar": "Rar!",
    });
    expect(namesIn(reading)).toEqual(["ana"]);
    expect(reading.refused.map(({ fault }) => fault)).toEqual([
      "bot-too-large",
      "zip-damaged",
      "zip-too-deep",
      "other-archive",
    ]);
  });

  it("inflates no more than a zip declares", async () => {
    const zip = Buffer.from(zipOf({ "a.js": " ".repeat(2 * MEBIBYTE) }));
    zip.writeUInt32LE(100, zip.indexOf("PK\x01\x02") + 24);
    const { entries } = await read({ "a.zip": zip });
    expect(entries[0].bot.code).toHaveLength(100);
  });
});

it("finds the bots in a chat, and says which links it cannot use", async () => {
  const ana = linkOf({ name: "Bot 1", author: "Ana" });
  const chat = [
    `[10:02] Ana: aqui, prof! ${ana}.`,
    `[10:03] Bia: https://mail.example/?u=${encodeURIComponent(linkOf({ name: "Raio" }))}&x=1`,
    `[10:03] Ana: de novo ${ana}`,
    `[10:04] Caio: ${linkOf({ name: "Cobra", game: "snake" })}`,
    `[10:05] Davi: ${linkOf({ name: "Meio" }).slice(0, -9)}`,
  ].join("\n");
  const reading = await readLinks(chat, GAME);
  expect(namesIn(reading)).toEqual(["Ana", "Raio"]);
  expect(reading.refused).toMatchObject([
    { what: "Cobra", otherGame: "snake" },
    { what: 4, error: { code: "link-cut" } },
  ]);
});

describe("the list", () => {
  const entryOf = (name, code = CODE) => makeEntry({ game: GAME, name, author: "", bot: { code } });

  it("tells equal names apart, and lets two pupils enter the same code", () => {
    const entries = withAdded([], [entryOf("Ana"), entryOf("ana", `${CODE};`), entryOf("Bia")]);
    expect(namesIn({ entries })).toEqual(["Ana", "ana (2)", "Bia"]);
  });

  it("knows a bot again after it was renamed", () => {
    const renamed = withRenamed([entryOf("Ana")], entryOf("Ana").id, "Aninha");
    expect(namesIn({ entries: withAdded(renamed, [entryOf("Ana")]) })).toEqual(["Aninha"]);
  });

  it("keeps the teacher's name for a pupil who hands in again, and else takes the new one", () => {
    const [ana, bia] = [entryOf("Ana"), entryOf("Bia")];
    const again = ({ id }, name) => ({ ...entryOf(name, `${CODE};`), id });
    let entries = withRenamed([ana, bia], ana.id, "Ana Lima");
    for (const name of ["Raio", "Trovão"]) entries = withReplaced(entries, again(ana, name));
    entries = withReplaced(entries, again(bia, "Flecha"));
    expect(namesIn({ entries })).toEqual(["Ana Lima", "Flecha"]);
    expect(entries[0].bot.code).toBe(`${CODE};`);
  });

  it("takes 300 entries, and none of an addition that would pass that", () => {
    const many = Array.from({ length: 301 }, (_, index) => entryOf(`n${index}`));
    expect(withAdded([], many.slice(1))).toHaveLength(300);
    expect(withAdded([many[0]], many)).toHaveLength(1);
  });
});
