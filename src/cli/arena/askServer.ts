/** One request to a bot's server. It goes to the given address only: no redirect, and no proxy. */
import http from "node:http";
import https from "node:https";
import type { ServerProblem } from "../../arena/serverProblems.ts";
import { quote } from "../../core/errors.ts";
import { MAX_ANSWER_BYTES } from "./limits.ts";

export type ServerReply =
  | { readonly answer: unknown; readonly problem?: undefined }
  | { readonly answer?: undefined; readonly problem: ServerProblem };

/** Node's own agents may take a proxy from the environment. These never do. */
const AGENTS = {
  plain: new http.Agent({ keepAlive: true }),
  secure: new https.Agent({ keepAlive: true }),
};

/** `path` is added to the address. It is a POST if there is a `body`, and else a GET. */
export async function askServer(
  address: string,
  { path, body, timeoutMs }: { path: string; body?: object; timeoutMs: number },
): Promise<ServerReply> {
  const url = new URL(address);
  if (path) url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;

  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await readReply(await send(url, body && JSON.stringify(body), signal));
  } catch (error) {
    if (signal.aborted) return { problem: { kind: "late", milliseconds: timeoutMs } };
    const { code, message } = error as NodeJS.ErrnoException;
    return { problem: { kind: "no-connection", code: code ?? quote(message) } };
  }
}

function send(
  url: URL,
  json: string | undefined,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const isSecure = url.protocol === "https:";
  const request = (isSecure ? https : http).request(url, {
    method: json ? "POST" : "GET",
    headers: json ? { "Content-Type": "application/json" } : {},
    agent: isSecure ? AGENTS.secure : AGENTS.plain,
    signal,
  });

  return new Promise((resolve, reject) => {
    let hasResponse = false;
    request.on("response", (response) => {
      hasResponse = true;
      resolve(response);
    });
    request.on("error", (error: NodeJS.ErrnoException) => {
      // A server may close an idle connection just as it is used again. That is no fault of the bot.
      const wasIdle = !hasResponse && request.reusedSocket && error.code === "ECONNRESET";
      if (wasIdle) resolve(send(url, json, signal));
      else reject(error);
    });
    request.end(json);
  });
}

async function readReply(response: http.IncomingMessage): Promise<ServerReply> {
  const status = response.statusCode ?? 0;
  if (status !== 200) {
    response.destroy();
    return { problem: { kind: "bad-status", status } };
  }

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return { problem: { kind: "too-large", bytes: MAX_ANSWER_BYTES } };
    chunks.push(chunk);
  }

  const text = new TextDecoder().decode(Buffer.concat(chunks));
  try {
    return { answer: JSON.parse(text) };
  } catch {
    return { problem: { kind: "not-json", text: quote(text) } };
  }
}
