/** A shell on a real pseudo-terminal, made by util-linux's `script` and read by an emulator. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import xterm from "@xterm/headless";

const PROMPT = "ready>";

export async function openShell(cwd) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const env = {
    PATH: process.env.PATH,
    SHELL: "/bin/sh",
    TERM: "xterm-256color",
    LANG: "en_US.UTF-8",
    HISTFILE: "/dev/null",
    NODE: process.execPath,
    MAIN: resolve("dist/node/cli/main.js"),
  };
  // With line editing on, the shell would set the terminal's modes itself.
  const start = `stty cols 80 rows 24; tty; PS1='${PROMPT}' exec bash --norc --noediting`;
  const script = spawn("script", ["-qfc", start, "/dev/null"], { cwd, env });
  const closed = once(script, "close");

  const shell = {
    /** All that was written, escape sequences included. */
    output: "",
    type: (keys) => script.stdin.write(keys),
    /** Leaves the command's process id in the file `pid`. */
    run: (words) => shell.type(`sh -c 'echo $$ >pid; exec "$NODE" "$MAIN" ${words}'\n`),
    screen() {
      const { active } = emulator.buffer;
      const lineAt = (_, row) => active.getLine(active.baseY + row).translateToString(true);
      return Array.from({ length: emulator.rows }, lineAt).join("\n");
    },
    see: (pattern) => expect.poll(shell.screen, { intervals: [15] }).toMatch(pattern),
    stty: (...words) => execFileSync("stty", ["-F", device, ...words], { encoding: "utf8" }),
    resize(columns, rows) {
      emulator.resize(columns, rows);
      shell.stty("cols", String(columns), "rows", String(rows));
    },
    async expectRestored() {
      await shell.see(/ready>\s*$/);
      expect(emulator.buffer.active.type).toBe("normal");
      expect(emulator.modes.wraparoundMode).toBe(true);
      expect(shell.output.lastIndexOf("[?25h")).toBeGreaterThan(shell.output.lastIndexOf("[?25l"));
      expect(shell.stty("-g")).toBe(modes);
    },
    /** As when its window is closed. */
    close() {
      script.kill("SIGKILL");
      return closed;
    },
  };

  script.stdout.setEncoding("utf8").on("data", (text) => {
    shell.output += text;
    emulator.write(text);
  });
  await shell.see(PROMPT);
  const [device] = /\/dev\/\S+/.exec(shell.output);
  const modes = shell.stty("-g");
  return shell;
}
