import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, open, plainTest, test } from "./arcade.ts";

const COMMAND = "dist/node/cli/main.js";
const command = (port) => [COMMAND, "--port", port, "--data", test.info().outputPath()];
const env = { ...process.env, LC_ALL: "en_US.UTF-8", FORCE_COLOR: undefined };

plainTest(
  "the command prints its address, serves there, and stops cleanly",
  async ({ request }) => {
    const server = spawn(process.execPath, command("0"), { env });
    try {
      const [output] = await once(server.stdout, "data");
      const [url] = String(output).match(/http:\/\/127\.0\.0\.1:\d+\//);
      expect(await (await request.get(url)).text()).toContain("<title>Recreio</title>");
    } finally {
      server.kill();
    }
    expect(await once(server, "exit")).toEqual([0, null]);
  },
);

plainTest("a port in use is named in one line", { tag: "@slow" }, ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const { status, stderr } = spawnSync(process.execPath, command(port), { env });
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(new RegExp(`^recreio: Port ${port} is in use.*\n$`));
});

plainTest("files are compressed, and only hashed ones are cached for good", async ({ request }) => {
  const page = await request.get("./");
  expect(page.headers()["cache-control"]).toBe("no-cache");

  const [script] = (await page.text()).match(/assets\/[\w-]+\.js/);
  for (const encoding of ["br", "gzip"]) {
    const response = await request.get(script, { headers: { "accept-encoding": encoding } });
    expect(response.headers()).toMatchObject({
      "content-encoding": encoding,
      "cache-control": "public, max-age=31536000, immutable",
    });
  }
  expect((await request.get("assets/missing.js")).status()).toBe(404);

  const types = {
    "sw.js": "text/javascript",
    "manifest.webmanifest": "application/manifest+json",
  };
  for (const [file, type] of Object.entries(types)) {
    expect((await request.get(file)).headers()).toMatchObject({
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-cache",
      "content-security-policy": page.headers()["content-security-policy"],
    });
  }
});

test("the home page is light, and three.js loads only for Batalha Naval", async ({ page }) => {
  const scripts = [];
  // Read from the build, because a response's body is gone once its worker has been ended.
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".js")) scripts.push(readFileSync(`dist/web${pathname}`));
  });
  const hasThree = () => scripts.some((body) => body.includes("WebGLRenderer"));

  await page.goto("./", { waitUntil: "networkidle" });
  const sizes = scripts.map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(40_000);

  for (const route of ["tictactoe", "snake", "caper"]) {
    await open(page, route);
    await expect(page.locator(".stage")).toBeVisible();
  }
  expect(hasThree()).toBe(false);

  await open(page, "battleship");
  await expect.poll(hasThree).toBe(true);
});
