/** What the npm scripts share. They run before anything is installed, so they use Node alone. */
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Puts the project's own tools on the PATH.
 * @param {NodeJS.ProcessEnv} variables
 * @returns {import("node:child_process").CommonSpawnOptions}
 */
function spawnOptions(variables) {
  const path = join(root, "node_modules", ".bin") + delimiter + process.env.PATH;
  return {
    cwd: root,
    env: { ...process.env, PATH: path, ...variables },
    stdio: "inherit",
    // On Windows npm and the tools are .cmd files, which only a shell can start.
    shell: process.platform === "win32",
  };
}

/**
 * Runs a program, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {void}
 */
export function run(program, args, variables = {}) {
  const { status, error } = spawnSync(program, args, spawnOptions(variables));
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a program while this process goes on.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function runAlongside(program, args, variables = {}) {
  const child = spawn(program, args, spawnOptions(variables));
  process.once("exit", () => child.kill());
  const [status] = await once(child, "exit");
  return status === 0;
}

/**
 * Does `work` unless the file `stamp` shows that it was last done on these same `inputs`.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
export async function whenChanged(stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const fingerprint = hash.digest("hex");

  const stampPath = join(root, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === fingerprint) return;
  await work();
  writeFileSync(stampPath, fingerprint);
}

/**
 * Installs the packages unless they are those of the lock file.
 * @param {() => void} [install]
 * @returns {Promise<void>}
 */
export function installPackages(install = cleanInstall) {
  return whenChanged("node_modules/.installed", ["package-lock.json"], install);
}

/** @returns {void} */
function cleanInstall() {
  console.error("Installing packages…");
  // `npm pack --dry-run` and `npm install --global` hand their flags down to this one.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-global"]);
}
