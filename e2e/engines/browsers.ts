/**
 * Starts the system's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's
 * commands, each by its own transport, and `send(command, parameters)` hides the difference.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

const LOOPBACK = "127.0.0.1";
const PATIENCE = { timeout: 90_000, interval: 200 };

/** Firefox knows each command by its name, and WebKit by its method and path. */
const COMMANDS = {
  Navigate: "POST url",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  GetWindowHandle: "GET window",
  NewWindow: "POST window/new",
  SwitchToWindow: "POST window",
  CloseWindow: "DELETE window",
  SetWindowRect: "POST window/rect",
};

async function listen(server) {
  await once(server.listen(0, LOOPBACK), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A browser's surroundings: an empty home folder, and a proxy that lets nothing off this machine. */
async function makeSurroundings() {
  const home = mkdtempSync(join(tmpdir(), "recreio-engine-"));
  const deadEnd = createServer((socket) => socket.destroy());
  const proxyPort = await listen(deadEnd);
  const proxy = `http://${LOOPBACK}:${proxyPort}`;
  const env = {
    PATH: process.env.PATH,
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: process.env.XAUTHORITY,
    HOME: home,
    LANG: "en_US.UTF-8",
    NO_AT_BRIDGE: "1",
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: `${LOOPBACK},localhost`,
  };
  let child = null;

  return {
    home,
    proxyPort,
    async run(program, args) {
      // A group of its own, so that the browser's other processes end with it.
      child = spawn(program, args, { env, stdio: "ignore", detached: true });
      await once(child, "spawn");
    },
    async close() {
      if (child?.pid && child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, "SIGKILL");
        await once(child, "exit");
      }
      deadEnd.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Firefox's own transport, Marionette: each message is `LENGTH:JSON`, and each command is answered. */
async function connectToFirefox(port) {
  const socket = connect(port, LOOPBACK);
  await once(socket, "connect");
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  async function read() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.toString("latin1", 0, start), 10);
      if (end <= unread.length) {
        const message = JSON.parse(unread.toString("utf8", start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { value, done } = await chunks.next();
      if (done) throw new Error("Firefox closed the connection.");
      unread = Buffer.concat([unread, value]);
    }
  }

  async function exchange(command, parameters) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await read();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result && "value" in result ? result.value : result;
  }

  // The first message is a greeting. After it, commands take turns.
  let queue = read();
  return (command, parameters = {}) => {
    const answer = queue.then(() => exchange(command, parameters));
    queue = answer.catch(() => undefined);
    return answer;
  };
}

async function startFirefox({ home, proxyPort, run }) {
  const port = await freePort();
  const preferences = {
    "marionette.port": port,
    "intl.accept_languages": "en-US",
    "network.proxy.type": 1,
    "network.proxy.http": LOOPBACK,
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": LOOPBACK,
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "webgl.force-enabled": true,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(home, "user.js"), lines.join(""));

  const program = process.env.FIREFOX_PATH ?? "firefox-esr";
  await run(program, ["--marionette", "--no-remote", "--profile", home, "about:blank"]);
  const send = await vi.waitFor(() => connectToFirefox(port), PATIENCE);
  await send("NewSession");
  return send;
}

async function startWebKit({ run }) {
  const port = await freePort();
  async function request(method, path, parameters = {}) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://${LOOPBACK}:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await run("WebKitWebDriver", [`--host=${LOOPBACK}`, `--port=${port}`]);
  await vi.waitFor(() => request("GET", "status"), PATIENCE);
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, parameters) => {
    const [method, path] = COMMANDS[command].split(" ");
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

export async function startBrowser(engine) {
  const surroundings = await makeSurroundings();
  try {
    return { send: await ENGINES[engine](surroundings), close: surroundings.close };
  } catch (error) {
    await surroundings.close();
    throw error;
  }
}
