import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** A folder, and a file that is imported from it. `one` and `two` stand for any two games. */
const REFUSED = [
  "core games/registry.ts",
  "core library.ts",
  "games formats/link.ts",
  "games/one arena/referee.ts",
  "games/one index.ts",
  "formats messages/errors.ts",
  "arena online/code.ts",
  "messages server/server.ts",
  "web server/server.ts",
  "server cli/main.ts",
  "cli web/routes.ts",
  "web/kit web/play/session.ts",
  "web/kit/ui games/registry.ts",
  "web/kit web/features/home/Home.tsx",
  "web/play web/features/home/Home.tsx",
  "web/games/one web/features/home/Home.tsx",
  "web/play web/games/registry.ts",
  "web/play/frame web/games/registry.ts",
  "web/play games/one/game.ts",
  "web/features/home web/games/one/entry.tsx",
  "web/features/home messages/games/one/texts.ts",
  "formats games/one/game.ts",
  "games/one games/two/game.ts",
  "games/one/bots games/two/game.ts",
  "games/one games/registry.ts",
  "web/games/one/a/b web/games/two/Board.tsx",
  "web/games/one games/two/game.ts",
  "cli/games/one messages/games/two/texts.ts",
];
const ALLOWED = [
  "games games/one/game.ts",
  "games/one/bots core/game.ts",
  "games/one/bots games/one/solver/solve.ts",
  "cli server/server.ts",
  "web/play games/registry.ts",
  "web/play/frame games/registry.ts",
  "web/games web/games/one/entry.tsx",
  "web/games/one games/one/game.ts",
  "web/games/one/a web/play/session.ts",
  "web/features/home web/games/registry.ts",
];

test("the linter refuses each import against the layers, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), "recreio-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("scripts/layers.grit", join(root, "layers.grit"));
  writeFileSync(join(root, "biome.json"), JSON.stringify({ plugins: ["./layers.grit"] }));

  const cases = [...REFUSED, ...ALLOWED];
  for (const [index, [folder, target]] of cases.map((text) => text.split(" ")).entries()) {
    const file = join(root, "src", folder, `case${index}.ts`);
    const path = posix.relative(folder, target).replace(/^(?!\.)/, "./");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, index % 2 ? `import("${path}");` : `import "${path}";`);
  }

  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const command = [biome, "lint", "--only=plugin", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  expect(cases.filter((_, index) => stdout.includes(`case${index}.ts`))).toEqual(REFUSED);
});
