import { beforeEach, expect, test } from "vitest";
import { replaceEntries } from "../../../kit/storage.testing.ts";
import { checkEntries, entriesToBackUp } from "../../../play/backupPart.ts";
import {
  changeWork,
  claimUnnamedWork,
  finishedMissions,
  missionsBackupPart,
  nextToDo,
  workOn,
} from "./progress.ts";

beforeEach(() => replaceEntries([]));

function importBackup(backup) {
  for (const merge of checkEntries([missionsBackupPart], backup)) merge([]);
}

test("progress is kept by author, and unnamed work can be claimed", () => {
  changeWork("one", "João", { passed: "a" });
  changeWork("two", "", { passed: "b" });
  changeWork("three", "Ana", { code: "c" });
  expect(finishedMissions("Ana")).toEqual([]);

  claimUnnamedWork("joao");
  expect(finishedMissions("JOÃO")).toEqual(["one", "two"]);
  expect(finishedMissions("")).toEqual([]);
});

test("a backup adds what was finished, and the older code can be brought back", () => {
  changeWork("one", "Ana", { code: "old", passed: "old", changed: 1 });
  const backup = entriesToBackUp([missionsBackupPart]);
  replaceEntries([]);
  changeWork("one", "Ana", { code: "new", changed: 2 });

  importBackup(backup);
  const merged = workOn("one", "Ana");
  expect(merged).toMatchObject({ code: "new", passed: "old", replaced: "old" });
  importBackup(backup);
  expect(workOn("one", "Ana")).toEqual(merged);
  expect(() => importBackup({ "lab:missions:one:bia": merged })).toThrow();
});

test("a pupil goes on from the mission last worked on, and then to those skipped", () => {
  const missions = [{ id: "one" }, { id: "two" }, { id: "three" }];
  expect(nextToDo(missions, "").id).toBe("one");
  changeWork("two", "", { passed: "b", changed: 1 });
  expect(nextToDo(missions, "").id).toBe("three");
  changeWork("three", "", { passed: "c", changed: 2 });
  expect(nextToDo(missions, "").id).toBe("one");
});
