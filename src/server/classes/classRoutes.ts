/** Answers `POST /classes/NAME`: the checks that every request passes first, and its reply. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { GameError, refusalOf } from "../../core/errors.ts";
import {
  type CheckedClassRequest,
  CLASSES_FOLDER,
  type ClassRequestName,
  classRequestSchemas,
} from "../../online/classes.ts";
import { MAX_BODY_BYTES } from "../../online/classLimits.ts";
import { onlineError } from "../../online/errors.ts";
import { addressOf } from "../address.ts";
import { ClassQuotas } from "../quotas.ts";
import { checkBody, checkName, invalidField } from "../requests.ts";
import { pathOf, refuse, sendJson } from "../webServer.ts";
import { type ClassHandlers, type ClassServices, Visit } from "./visit.ts";

const PREFIX = `/${CLASSES_FOLDER}`;

export function isClassRequest(request: IncomingMessage): boolean {
  return request.method === "POST" && pathOf(request)?.startsWith(PREFIX) === true;
}

export class ClassRoutes {
  readonly #services: ClassServices;
  readonly #trustProxy: boolean;
  readonly #unfinished = new Set<Promise<unknown>>();
  #closing = false;

  constructor(services: Omit<ClassServices, "quotas">, trustProxy: boolean) {
    this.#services = { ...services, quotas: new ClassQuotas() };
    this.#trustProxy = trustProxy;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    let text: string | undefined;
    try {
      text = await readBody(request);
    } catch {
      // The client left before it had sent everything.
      return;
    }

    if (text === undefined) {
      // The rest is dropped as it comes. Hanging up could hide the reply from a browser.
      request.resume();
      const error = onlineError("too-large", { kibibytes: MAX_BODY_BYTES / 1024 });
      return sendJson(response, 413, this.#refusal(error));
    }
    if (this.#closing) return refuse(response, 503, { Connection: "close" });

    const reply = this.#handle(request, text).catch((error) => this.#refusal(error));
    this.#unfinished.add(reply);
    sendJson(response, 200, await reply);
    this.#unfinished.delete(reply);
  }

  /** Answers the requests in hand. One that comes too late is refused, and is sent again. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#unfinished);
  }

  async #handle(request: IncomingMessage, text: string): Promise<object> {
    const { quotas } = this.#services;
    const { socket, headers } = request;
    const address = addressOf({ address: socket.remoteAddress ?? "", headers }, this.#trustProxy);

    const name = checkName(classRequestSchemas, pathOf(request)?.slice(PREFIX.length));
    const body = checkBody(classRequestSchemas[name], name, parseJson(request, text));
    const checked = body as CheckedClassRequest<ClassRequestName>;
    // The token goes first, so that what a runaway tab is refused costs its school nothing.
    if (checked.token) await quotas.tokenRequests.spend(checked.token);
    await quotas.requests.spend(address);

    return { ok: true, ...(await dispatch(new Visit(this.#services, address), name, checked)) };
  }

  /** Any fault but a `GameError` is the server's own: its details go to the log alone. */
  #refusal(error: unknown): object {
    if (error instanceof GameError) return { ok: false, error: refusalOf(error) };
    this.#services.report(error);
    return this.#refusal(onlineError("class-store-failed"));
  }
}

function dispatch<Name extends ClassRequestName>(
  handlers: ClassHandlers,
  name: Name,
  request: CheckedClassRequest<Name>,
): Promise<object> {
  return handlers[name](request);
}

/** Gives nothing as soon as the body is known to be too large. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return undefined;

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseJson({ headers }: IncomingMessage, text: string): unknown {
  // A browser lets no other site's page send this type here.
  const isJson = /^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "");
  if (!isJson) throw invalidField("Content-Type");
  try {
    return JSON.parse(text);
  } catch {
    throw invalidField("body");
  }
}
