import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { entries, replaceEntries } from "../../../../kit/storage.testing.ts";
import { notSaving, removeEntry } from "../../../../kit/storage.ts";
import { checkEntries, entriesToBackUp } from "../../../../play/backupPart.ts";
import { botBackupParts, botStore, migrateReleasedBot } from "./botStore.ts";

const sample = (file) => JSON.parse(readFileSync(`e2e/samples/${file}`, "utf8"));
const OLD_KEY = "recreio:lab:bot:snake";
const OLD_TEXT = sample("storage-1.json").localStorage.find(({ name }) => name === OLD_KEY).value;
const OLD_BACKUP = { "lab:bot:snake": sample("backup-1.json").entries["lab:bot:snake"] };
const FIRST_BOT = {
  code: '// Robô do João\nexport default () => "U";\n',
  versions: [{ code: 'export default () => "D";\n' }],
};

const names = () => botStore.of("snake").map(({ name, author }) => `${author}/${name}`);

function add(name, author, code = name) {
  const bot = botStore.make({ game: "snake", name, author, code });
  botStore.add(bot);
  return bot;
}

function importBackup(backup) {
  for (const merge of checkEntries(botBackupParts, backup)) merge([]);
}

function fillStorage() {
  const setItem = () => {
    throw new Error("QuotaExceededError");
  };
  vi.stubGlobal(
    "localStorage",
    new Proxy(localStorage, { get: (real, key) => (key === "setItem" ? setItem : real[key]) }),
  );
}

afterEach(() => {
  vi.unstubAllGlobals();
  for (const id of botStore.members.keys()) removeEntry(botStore.prefix + id);
  replaceEntries([]);
  notSaving.value = false;
});

test("release 1's bot becomes the first, and its backup does not double it", () => {
  replaceEntries([[OLD_KEY, OLD_TEXT]]);
  migrateReleasedBot("snake");
  expect(botStore.of("snake")).toMatchObject([FIRST_BOT]);
  expect(entries.has(OLD_KEY)).toBe(false);

  botStore.change(botStore.of("snake")[0], (bot) => ({ ...bot, code: "later", changed: 1 }));
  importBackup(OLD_BACKUP);
  expect(botStore.of("snake")).toMatchObject([{ code: "later" }]);
});

test("release 1's backups of two computers give two bots, however often they are merged", () => {
  const other = { "lab:bot:snake": { code: "other", earlier: [] } };
  for (const backup of [OLD_BACKUP, other, OLD_BACKUP, other]) importBackup(backup);
  expect(botStore.of("snake")).toMatchObject([FIRST_BOT, { code: "other" }]);
});

test("with storage full, release 1's entry stays, and all is saved once there is room", () => {
  replaceEntries([[OLD_KEY, OLD_TEXT]]);
  const spare = add("Spare", "Ana");
  fillStorage();
  migrateReleasedBot("snake");
  expect(botStore.isAllSaved).toBe(false);
  expect(entries.get(OLD_KEY)).toBe(OLD_TEXT);

  vi.unstubAllGlobals();
  botStore.remove(spare.id);
  expect(botStore.isAllSaved).toBe(true);
  replaceEntries([...entries]);
  expect(botStore.of("snake")).toMatchObject([FIRST_BOT]);
});

test("bots go by author, and one author's bots never share a name", () => {
  add("Zig", "Rui");
  add("Zig", "João");
  add("zig", "joao");
  botStore.rename(add("Other", "João"), " Zig\n", "João");
  expect(names()).toEqual(["João/Zig", "joao/zig 2", "João/Zig 3", "Rui/Zig"]);
});

test("a backup holds every bot, and brings back one that was deleted since", () => {
  const [kept, deleted] = [add("Kept", "Ana"), add("Deleted", "Rui")];
  botStore.setDeleted(deleted, true);
  const before = botStore.members;
  const backup = entriesToBackUp(botBackupParts);

  replaceEntries([]);
  importBackup(backup);
  botStore.setDeleted(kept, true);
  expect(names()).toEqual([]);
  importBackup(backup);
  expect(botStore.members).toEqual(before);
  expect(() => importBackup({ "lab:bots:another": kept })).toThrow("lab:bots:another");
});

test("a link's bot replaces nothing, and is copied again only once its copy was edited", () => {
  const shared = { game: "snake", name: "Zig", author: "Ana", code: "sent" };
  add("Zig", "Ana", "sent");
  const copy = botStore.addLinked(shared);
  expect(botStore.addLinked(shared).id).toBe(copy.id);

  botStore.change(copy, (bot) => ({ ...bot, code: "edited" }));
  botStore.addLinked(shared);
  expect(botStore.of("snake").map(({ code }) => code)).toEqual(["sent", "edited", "sent"]);
});
