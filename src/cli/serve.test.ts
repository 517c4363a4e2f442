/** The built command. e2e/serve.spec.ts has its port in use and the files that it serves. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  freePort,
  healthOf,
  Player,
  runCommand,
  scratchDatabase,
  scratchFolder,
  seatPair,
  serve,
} from "../server/players.testing.ts";

async function complaintOf(flags, variables) {
  const { code, errors } = await runCommand(flags, variables).ended;
  expect(code).toBe(1);
  expect(errors).toMatch(/^recreio: .*\n$/);
  return errors;
}

test("PostgreSQL out of reach is named, without its password", { tags: "slow" }, async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const complaint = await complaintOf([], { DATABASE_URL: `postgres://ana:s3cret@${host}/db` });
  expect(complaint).toContain(`Cannot use PostgreSQL at ${host} (connect ECONNREFUSED`);
  expect(complaint).not.toContain("s3cret");
});

test("an address of another kind, or a broken one, is not shown", { tags: "slow" }, async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const other = await complaintOf(["--database", `mysql://ana:s3cret@${host}/db`]);
  const broken = await complaintOf(["--database", `postgres://ana:s3cret@${host}x/db`]);
  expect(other).toContain("must start with postgres://");
  expect(broken).toContain("Cannot use PostgreSQL (");
  expect(other + broken).not.toContain("s3cret");
});

test("a data folder that cannot be made is named", { tags: "slow" }, async () => {
  const inTheWay = join(scratchFolder(), "file");
  writeFileSync(inTheWay, "");
  expect(await complaintOf(["--data", inTheWay])).toContain(`Cannot keep rooms in ${inTheWay}`);
});

test("a damaged database is named, and left as it is", { tags: "slow" }, async () => {
  const folder = scratchFolder();
  const [file, text] = [join(folder, "recreio.db"), "Not a database. ".repeat(100)];
  writeFileSync(file, text);
  expect(await complaintOf(["--data", folder])).toContain(`${file} (file is not a database)`);
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("a newer release's database is refused", { tags: "slow" }, async () => {
  const { folder, file, connection } = scratchDatabase();
  await (await serve({ database: { file } })).close();
  connection.exec("insert into kysely_migration values ('999-future', '2999-01-01')");
  expect(await complaintOf(["--data", folder])).toContain("A newer Recreio");
});

describe.each(["arm64", "riscv64"])("where libsql has no binary (%s)", (processor) => {
  test("the arcade is served without rooms", { tags: "slow" }, async () => {
    const other = processor === process.arch ? "x64" : processor;
    const pretend = `Object.defineProperty(process,'arch',{value:'${other}'})`;
    const server = runCommand(["--data", scratchFolder()], {
      NODE_OPTIONS: `--import=data:text/javascript,${pretend}`,
    });
    const url = await server.url;
    expect(await (await fetch(url)).text()).toContain("<title>Recreio</title>");
    expect(await healthOf(url)).toEqual({ http: 200, status: "no-rooms" });
    expect(await new Player(url).admission()).toBe("websocket error");

    const { code, errors } = await server.stop();
    expect(code).toBe(0);
    expect(errors).toMatch(/^recreio: There are no online rooms, .*libsql.*--database\.\n$/);
  });
});

test("SIGTERM ends it cleanly with players seated, one of them by polling", async () => {
  const server = runCommand(["--data", scratchFolder()]);
  const { host, code } = await seatPair(await server.url);
  await new Player(await server.url, { token: host.token, transports: ["polling"] }).join(code);
  expect(await server.stop()).toEqual({ code: 0, signal: null, errors: "" });
});
