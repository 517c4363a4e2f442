/** The built command in a process of its own, for the tests and benchmarks that stop or weigh it. */
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

export const BUILT_COMMAND = "dist/node/cli/main.js";

export interface Ending {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly errors: string;
}

export interface ServerProcess {
  readonly child: ChildProcess;
  /** Fails if the command ends without printing its address. */
  readonly url: Promise<string>;
  readonly ended: Promise<Ending>;
  stop(signal?: NodeJS.Signals): Promise<Ending>;
}

/** It listens on loopback, on a free port unless `flags` name one, and speaks English. */
export function spawnServer(
  flags: string[],
  variables: NodeJS.ProcessEnv = {},
  command = BUILT_COMMAND,
): ServerProcess {
  const child = fork(command, ["serve", "--port", "0", ...flags], {
    env: { ...process.env, DATABASE_URL: undefined, LC_ALL: "en_US.UTF-8", ...variables },
    execArgv: [],
    silent: true,
  });

  let errors = "";
  child.stderr?.on("data", (text) => {
    errors += text;
  });
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, errors }));

  const url = new Promise<string>((resolve, reject) => {
    child.stdout?.once("data", (text) => resolve(String(text).match(/http:\S+/)?.[0] ?? ""));
    ended.then(() => reject(new Error(`The server ended: ${errors}`)));
  });
  // Whoever expects a failure waits for `ended` alone.
  url.catch(() => undefined);

  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Ending> {
    child.kill(signal);
    return ended;
  }
  return { child, url, ended, stop };
}
