import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { sketch } from "../src/games/caper/levels.testing.ts";
import { formatMap } from "../src/index.ts";
import { expect, plainTest as test } from "./arcade.ts";

function solve(LC_ALL, ...args) {
  const options = { env: { LC_ALL }, encoding: "utf8" };
  return spawnSync(process.execPath, ["dist/node/cli/main.js", "solve", ...args], options);
}

test("recreio solve judges each file, and exits with 0 only if all are winnable", () => {
  const [open, shut, broken] = ["open", "shut", "broken"].map((name) =>
    test.info().outputPath(name),
  );
  writeFileSync(open, formatMap(sketch("T", "1")));
  writeFileSync(shut, formatMap(sketch("111", "1T1", "111")));
  writeFileSync(broken, formatMap(sketch("T", "1")).replace("\n1 ", "\n42 "));

  expect(solve("en", open)).toMatchObject({ status: 0, stdout: expect.stringContaining("par 1") });
  expect(solve("en", open, shut).status).toBe(1);

  const { status, stdout, stderr } = solve("pt_BR.UTF-8", "--json", broken, open, shut);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: broken, verdict: "invalid" },
    { file: open, verdict: "winnable", par: 1, leaps: [expect.any(String)] },
    { file: shut, verdict: "unwinnable", par: null, leaps: null },
  ]);
  expect(stderr).toMatch(/^recreio: .*broken: Linha 4: não existe o bloco 42\..*\n$/);
  expect(status).toBe(1);
});

test("it takes shipped levels by name, and stops quietly when its reader does", async () => {
  const command = spawn(process.execPath, ["dist/node/cli/main.js", "solve", "Facil01", "Facil01"]);
  command.stdout.destroy();
  expect(await once(command, "exit")).toEqual([0, null]);
});
