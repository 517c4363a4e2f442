#!/usr/bin/env node
/** The `recreio` command. Each subcommand loads only when it runs, which keeps start-up quick. */
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";

const DEFAULT_PORT = 4180;
const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

const manifest = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);
const program = new Command("recreio").description(manifest.description).version(manifest.version);

program
  .command("serve", { isDefault: true })
  .description("serve the arcade and print its address")
  .option("--port <number>", "port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
  .option("--host <address>", "address to listen on; 0.0.0.0 opens it to the network", "127.0.0.1")
  .option("--data <folder>", "where to keep online rooms (default: your data folder)")
  .addOption(
    new Option("--database <url>", "keep them in PostgreSQL (default: DATABASE_URL)").conflicts(
      "data",
    ),
  )
  .option("--trust-proxy", "take each client's address from X-Forwarded-For")
  .addHelpText("after", "\nExample:\n  recreio serve --host 0.0.0.0 --port 8080")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("solve")
  .description("say whether Caper levels can be won; exit with 0 only if all can")
  .argument("<files...>", ".map files")
  .option("--json", "print a line of JSON for each file: { file, verdict, par, leaps }")
  .addHelpText("after", "\nExample:\n  recreio solve levels/Medio03.map")
  .action(async (files, options) => (await import("./solve.ts")).solve(files, options));

await program.parseAsync();
