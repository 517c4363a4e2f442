import { expect, test } from "vitest";
import { formatBackup } from "../../../formats/backup.ts";
import { startMatch, tictactoe } from "../../../index.ts";
import { isBackupFile } from "./openedFile.ts";

test("a dropped backup, even cut short or in UTF-16, is told from a recording", async () => {
  const backup = formatBackup({ entries: {}, history: [] });
  const match = startMatch(tictactoe, {}, 1);
  match.meta = { note: backup };

  const contents = [
    backup,
    backup.slice(0, 50),
    Buffer.from(`\uFEFF${backup}`, "utf16le"),
    match.save(),
  ];
  const verdicts = contents.map((content) => isBackupFile(new File([content], "a.json")));
  expect(await Promise.all(verdicts)).toEqual([true, true, true, false]);
});
