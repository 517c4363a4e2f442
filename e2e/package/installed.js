/** Installs the package outside the checkout, in each way that the docs give, and uses it there. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";

/** As in a user's shell: nothing of the npm script that runs this test. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST|DATABASE_URL)/.test(name)),
  ),
  LC_ALL: "en_US.UTF-8",
};

function runIn(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

const sources = {
  "from npm pack": (folder) => {
    runIn(root, "npm", "pack", "--pack-destination", folder);
    return `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`;
  },
  // This installs the last commit, and not the working tree.
  "from a git URL": () => `git+${pathToFileURL(root)}`,
};

for (const [how, source] of Object.entries(sources)) {
  describe(`installed ${how}`, () => {
    const folder = mkdtempSync(join(tmpdir(), "recreio installed ç-"));
    const command = join(folder, "node_modules/.bin/recreio");
    const shipped = (path) => join("node_modules/recreio", path);

    before(() => {
      writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
      runIn(folder, "npm", "install", "--prefer-offline", "--no-audit", source(folder));
    });
    after(() => rmSync(folder, { recursive: true }));

    test("it serves the arcade, with rooms", async () => {
      const flags = ["serve", "--port", "0", "--data", "data"];
      const server = spawn(command, flags, { cwd: folder, env, stdio: ["ignore", "pipe", 2] });
      const exited = once(server, "exit");
      try {
        const [output] = await Promise.race([once(server.stdout, "data"), exited]);
        const [url] = String(output).match(/http:\S+/);
        const page = await (await fetch(url)).text();
        const script = await fetch(new URL(page.match(/assets\/[\w-]+\.js/)[0], url));

        assert.match(page, /<title>Recreio<\/title>/);
        assert.equal(script.status, 200);
        assert.equal((await (await fetch(`${url}healthz`)).json()).status, "ok");
      } finally {
        server.kill();
      }
      assert.deepEqual(await exited, [0, null]);
    });

    test("it solves a level", () => {
      assert.match(runIn(folder, command, "solve", shipped("levels/Medio03.map")), /par 8/);
    });

    test("it runs an arena", () => {
      const bots = [shipped("examples/tictactoe.js"), "random"];
      const flags = ["--games", "20", "--seed", "1", "--json"];
      const report = JSON.parse(runIn(folder, command, "arena", "tictactoe", ...bots, ...flags));

      assert.deepEqual(
        report.bots.map(({ name, matches, forfeits }) => [name, matches, forfeits]),
        bots.map((name) => [name, 20, 0]),
      );
    });

    test("it runs bots in Python and TypeScript", () => {
      writeFileSync(join(folder, "up.ts"), 'export default (): string => "U";');
      const bots = [shipped("examples/snake.py"), "up.ts"];
      const flags = ["--games", "2", "--seed", "1", "--json"];
      const report = JSON.parse(runIn(folder, command, "arena", "snake", ...bots, ...flags));

      assert.deepEqual(
        report.bots.map(({ name, matches, forfeits }) => [name, matches, forfeits]),
        bots.map((name) => [name, 2, 0]),
      );
    });

    test("a program type-checks against the library, and runs", () => {
      copyFileSync(join(root, "e2e/package/program.ts"), join(folder, "program.ts"));
      const compilerOptions = { strict: true, module: "nodenext", lib: ["es2022"], types: [] };
      const settings = { compilerOptions, files: ["program.ts"] };
      writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
      runIn(folder, join(root, "node_modules/.bin/tsc"));

      const probe = 'console.log((await import("./program.js")).par)';
      assert.equal(runIn(folder, process.execPath, "--input-type=module", "-e", probe), "8\n");
    });
  });
}
